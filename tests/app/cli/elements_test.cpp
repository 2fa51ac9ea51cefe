#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <nlohmann/json.hpp>

// What the `sixiron` program says about a hole's elements.

namespace sixiron {
namespace {

using Catch::Matchers::Contains;
using Json = nlohmann::json;

Json box(int left, int top, int right, int bottom, Json shape = Json::object()) {
    shape["points"] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    return shape;
}

Json rock(int left, int top, int right, int bottom, Json shape = Json::object()) {
    shape["material"] = "rock";
    return box(left, top, right, bottom, shape);
}

/// A project of one hole, whose ground is level at y = 180.
struct OneHole {
    test::TempDir dir;
    Json planet{{"name", "Earth"}, {"gravity", 9.81}};
    Json hole{{"tee", {20, 100}}, {"cup", {300, 100}}, {"shapes", Json::array({rock(0, 180, 320, 200)})}};

    std::string run(std::vector<std::string> words, int status = 0) {
        planet["holes"] = Json::array({hole});
        const Json project{{"format", "sixiron"}, {"version", 2}, {"planets", Json::array({planet})}};
        test::writeFile(dir / "a.golf.json", project.dump());
        words.insert(words.begin() + 1, dir / "a.golf.json");
        words.insert(words.begin(), test::buildPath("bin/sixiron"));
        const test::ProgramResult result = test::runProgram(words);
        CAPTURE(result.out, result.err);
        REQUIRE(result.status == status);
        return result.out;
    }

    /// What `shoot` says of a ball dropped from 100, 10: its JSON for the shot, and its text.
    std::pair<Json, std::string> drop(const std::string& engine) {
        std::vector<std::string> words{"shoot",  "--hole", "1",        "--shots", "192:1",
                                       "--from", "100,10", "--engine", engine};
        const std::string text = run(words);
        words.emplace_back("--json");
        return {Json::parse(run(words))["shots"][0], text};
    }

    Json onlyProblem(int status) {
        const Json problems = Json::parse(run({"check", "--json"}, status))["problems"];
        CAPTURE(problems.dump());
        REQUIRE(problems.size() == 1);
        return problems[0];
    }
};

TEST_CASE_METHOD(OneHole, "shoot lists each event with its frame, in either engine") {
    hole["coins"] = Json::parse(R"([{"at": [50, 50]}, {"at": [100, 32]}])");
    hole["switches"] = Json::parse(R"([{"at": [100, 61], "name": "a"}])");
    hole["portals"] = Json::parse(R"([{"from": [100, 100], "to": [200, 40], "both_ways": false}])");
    hole["shapes"].push_back(rock(90, 75, 110, 80, {{"opened_by", "a"}}));
    hole["shapes"].push_back(rock(190, 120, 210, 125, {{"breakable", true}}));
    const auto [shot, text] = drop(GENERATE("fixed", "box2d"));

    // After n frames the ball has fallen 0.1 n + g n (n + 1) / 2: 16 px to the coin, 44 to the switch
    // and 81.5 to the portal. It leaves that at 4.5 px a frame, 77.5 px over the shape.
    CHECK(shot["events"] == Json::parse(R"([{"frame": 14, "kind": "coin", "index": 1},
        {"frame": 25, "kind": "switch", "index": 0}, {"frame": 34, "kind": "portal", "index": 0},
        {"frame": 49, "kind": "break", "index": 2}])"));
    CHECK(shot["frames"][34]["x"] == 200);
    CHECK(shot["contacts"][0]["material"] == "rock");
    CHECK_FALSE(shot.contains("hazard"));
    CHECK_THAT(text, Contains("\n  frame 15: takes coin 2\n  frame 26: sets switch 1\n"
                              "  frame 35: goes through portal 1\n  frame 50: breaks shape 3\n"));
}

TEST_CASE_METHOD(OneHole, "shoot names the hazard, in either engine") {
    const auto [patch, hazard, words] = GENERATE(table<std::string, std::string, std::string>({
        {R"({"wells": [{"at": [100, 90], "hazard": true}]})", "black hole", "is swallowed by a black hole"},
        {R"({"movers": [{"path": [[100, 90]], "hazard": true}]})", "mover", "touches a hazard mover"},
        {R"({"movers": [{"path": [[100, -30], [100, -30], [100, 200], [100, -30]], "timed": true, "length": 100}]})",
         "crushed", "is crushed by a mover"},
        {R"({"shapes": [{"material": "rock", "points": [[0, 180], [320, 180], [320, 200], [0, 200]]},
                        {"material": "lava", "points": [[90, 170], [110, 170], [100, 190]]}]})",
         "lava", "touches lava"},
    }));
    hole.update(Json::parse(patch));
    const auto [shot, text] = drop(GENERATE("fixed", "box2d"));
    CHECK(shot["outcome"] == "hazard");
    CHECK(shot["hazard"] == hazard);
    CHECK(shot["events"] == Json::array());
    CHECK_THAT(text, Contains("  frame " + std::to_string(shot["frames"].size()) + ": " + words + '\n'));
}

TEST_CASE_METHOD(OneHole, "check takes a hole at each limit, and names the one that is passed") {
    const auto [key, limit, element] = GENERATE(table<std::string, int, Json>({
        {"zones", 8, box(100, 50, 120, 70, {{"drag", 1}})},
        {"wells", 8, {{"at", {100, 50}}}},
        {"portals", 4, {{"from", {100, 50}}, {"to", {200, 50}}}},
        {"switches", 4, {{"at", {100, 50}}, {"name", "a"}}},
        {"coins", 8, {{"at", {100, 50}}}},
        {"pegs", 16, {{"at", {100, 50}}}},
        {"movers", 4, {{"path", Json::array({{100, 50}})}}},
    }));
    if (key == "switches")
        hole["shapes"].push_back(rock(150, 100, 160, 120, {{"opened_by", "a"}}));
    hole[key] = std::vector(std::size_t(limit), element);
    CHECK(Json::parse(run({"check", "--json"}))["problems"] == Json::array());
    hole[key].push_back(element);
    const Json problem = onlyProblem(1);
    CHECK(problem["path"] == "planets[0].holes[0]." + key);
    CHECK(problem["message"] == "the hole has " + std::to_string(limit + 1) + ' ' + key +
                                    ", and the C64's limit is " + std::to_string(limit) + "; remove 1");
}

TEST_CASE_METHOD(OneHole, "check counts pegs and breakable shapes together, and doors by their switches") {
    SECTION("breakable") {
        hole["pegs"] = std::vector(16, Json{{"at", {100, 50}}});
        hole["shapes"].push_back(rock(150, 100, 160, 120, {{"breakable", true}}));
        CHECK_THAT(onlyProblem(1)["message"].get<std::string>(),
                   Contains("17 breakable shapes and pegs, and the C64's limit is 16"));
    }
    SECTION("doors") {
        for (const std::string name : {"a", "b", "c"}) {
            hole["switches"].push_back({{"at", {100, 50}}, {"name", name}});
            for (const std::string other : {"a", "b", "c"})
                hole["shapes"].push_back(rock(
                    150, 100, 160, 120, {{"opened_by", name}, {"closed_by", other == name ? "" : other}}));
        }
        CHECK_THAT(onlyProblem(1)["message"].get<std::string>(),
                   Contains("9 kinds of door, and the C64's limit is 8"));
    }
}

TEST_CASE_METHOD(OneHole,
                 "check gives the place of an unused switch, a door without one and a buried portal") {
    const auto expect = [&](int status, const std::string& path, const std::string& words, int x, int y) {
        const Json problem = onlyProblem(status);
        CHECK(problem["path"] == "planets[0].holes[0]." + path);
        CHECK_THAT(problem["message"].get<std::string>(), Contains(words));
        CHECK(problem["x"] == x);
        CHECK(problem["y"] == y);
        CHECK_THAT(run({"check"}, status), Contains(path) && Contains(words));
    };
    SECTION("switch") {
        hole["switches"].push_back({{"at", {100, 50}}, {"name", "red"}});
        expect(0, "switches[0].name", "no shape is opened or closed by the switch \"red\"", 100, 50);
    }
    SECTION("door") {
        hole["shapes"].push_back(rock(150, 100, 160, 120, {{"opened_by", "red"}}));
        expect(1, "shapes[1].opened_by", "no switch called \"red\"", 150, 100);
    }
    SECTION("portal") {
        hole["portals"].push_back({{"from", {100, 50}}, {"to", {200, 190}}});
        expect(1, "portals[0].to", "the portal ends in the ground", 200, 190);
    }
}

TEST_CASE_METHOD(OneHole, "import gives the planet the material of a belt") {
    run({"check"});
    test::writeFile(dir / "belt.svg", R"(<svg viewBox="0 0 320 200"><rect y="170" width="320" height="30"/>
        <rect id="belt" x="140" y="170" width="40" height="4"/></svg>)");
    CHECK(test::runProgram({test::buildPath("bin/sixiron"), "import", dir / "belt.svg", "-o",
                            dir / "a.golf.json", "--add"})
              .status == 0);
    const Json saved = Json::parse(test::readFile(dir / "a.golf.json"))["planets"][0];
    CHECK(saved["holes"][1]["shapes"][1]["material"] == "rock belt 2");
    CHECK(saved["materials"]["rock belt 2"]["belt"] == 2);
}

TEST_CASE_METHOD(OneHole, "planets measures a planet with its own strength") {
    planet["strength"] = 20;
    CHECK(Json::parse(run({"planets", "--json"}))["planets"][0]["carry_screens"].get<double>() ==
          Approx(20 * 20 / 9.81 / 10).epsilon(0.02));
}

TEST_CASE_METHOD(OneHole, "diverge names the element at which most shots split") {
    hole["edges"] = "wall";
    hole["movers"] = Json::parse(R"([{"path": [[60, 130]], "length": 60, "radius": 4, "turns": 1}])");
    CHECK_THAT(run({"diverge"}), Contains("split at mover 1."));
}

}  // namespace
}  // namespace sixiron
