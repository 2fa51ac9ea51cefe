#include "c64export/pack/hole_image.hpp"
#include "core/engine/play.hpp"
#include "core/terrain/bake.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

// The `sixiron` program as users' scripts see it: its JSON, its streams and its exit statuses.

namespace sixiron {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::StartsWith;
using Json = nlohmann::json;
using test::has;

/// A good use of each command. FILE is the project, and ./NAME is a file beside it.
const std::vector<std::pair<std::string, std::string>> uses{
    {"check FILE", R"({"problems": [], "holes": [{"hole": 0, "normal_bytes": 0, "packed_bytes": 0}]})"},
    {"diverge FILE --hole 1", R"({"holes": [{"hole": 0, "flight": {"median": 0, "p95": 0},
        "first_contact": {"median": 0, "p95": 0}, "rest": {"median": 0, "p95": 0}}]})"},
    {"galaxy --seed 0123456789AB --number 08",
     R"({"planets": [{"index": 0, "name": "", "x": 0, "y": 0, "gravity": 0}]})"},
    {"generate --index 7 --holes 1 -o ./out", R"({"files": [""]})"},
    {"export FILE -o ./out --hole 1", R"({"files": [""]})"},
    {"verify FILE --hole 1", R"({"holes": [{"hole": 0, "matches": true}]})"},
    {"import ./hill.svg -o ./out", R"({"files": [""]})"},
    {"render FILE --hole 1 -o ./out", R"({"files": [""], "width": 0})"},
    {"planets FILE", R"({"planets": [{"name": "", "carry_screens": 0, "playable": true}]})"},
    {"run ./edit.lua FILE -o ./out", R"({"files": [""], "output": [""], "changed": true})"},
    {"shoot FILE --hole 1 --shots 32:40,20:8@512", R"({"shots": [{"outcome": "",
        "frames": [{"x": 0, "y": 0, "state": ""}],
        "contacts": [{"frame": 0, "x": 0, "y": 0, "normal_deg": 0, "material": ""}]}]})"},
    {"solve FILE --hole 1 --threads 1 --quick",
     R"({"holes": [{"hole": 0, "verdict": "", "shots": "", "simulated": 0, "suggested_par": 0}]})"},
};

/// Whether `value` has at least the keys of `shape`, with the same types. A list in a shape with an item
/// stands for one or more of it.
bool hasShape(const Json& value, const Json& shape) {
    if (shape.is_number() ? !value.is_number() : value.type() != shape.type())
        return false;
    if (shape.is_array() && !shape.empty())
        return !value.empty() && std::all_of(value.begin(), value.end(),
                                             [&](const Json& item) { return hasShape(item, shape[0]); });
    if (shape.is_object())
        for (const auto& [key, inner] : shape.items())
            if (!value.contains(key) || !hasShape(value[key], inner))
                return false;
    return true;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A folder with a project, under a name with spaces and accents.
struct Folder {
    test::TempDir dir;
    std::string file = dir / "Mon parcours d'été.golf.json";
    std::string clean = test::savedCourse("first-tee");

    Folder() {
        test::writeFile(file, clean);
        test::writeFile(dir / "hill.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 200">
            <path d="M0 160H120L160 130L200 160H320V200H0Z" fill="green"/></svg>)");
        test::writeFile(dir / "edit.lua", "project.title = 'Edited'; print('hello')");
    }

    void edit(std::string_view from, std::string_view to) const {
        test::writeFile(file, replaced(clean, from, to));
    }

    test::ProgramResult run(const std::string& line) const {
        std::vector<std::string> command{
            "env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", test::buildPath("bin/sixiron")};
        std::istringstream words(line);
        for (std::string word; words >> word;)
            command.push_back(word == "FILE"           ? file
                              : word.starts_with("./") ? (dir / word.substr(2)).string()
                                                       : word);
        return test::runProgram(command);
    }

    /// Standard output must be one JSON value and nothing else.
    Json json(const std::string& line, int status = 0) const {
        const test::ProgramResult result = run(line + " --json");
        CAPTURE(line, result.err);
        REQUIRE(result.status == status);
        return Json::parse(result.out);
    }
};

std::string commandOf(const std::string& line) {
    return line.substr(0, line.find(' '));
}

TEST_CASE_METHOD(Folder, "each command's --json gives the promised keys, with no display") {
    for (const auto& [line, shape] : uses) {
        const Json printed = json(line);
        CAPTURE(line, printed.dump().substr(0, 500));
        CHECK(hasShape(printed, Json::parse(shape)));
        fs::remove(dir / "out");
    }
    CHECK(test::readFile(file) == clean);
}

TEST_CASE_METHOD(Folder, "--help lists the commands, each has examples, and --version gives the version") {
    const test::ProgramResult help = run("--help");
    CHECK(help.status == 0);
    for (const auto& use : uses) {
        const std::string name = commandOf(use.first);
        CAPTURE(name);
        CHECK(has(help.out, "\n  " + name + ' '));
        CHECK(has(run(name + " --help").out, "Examples:\n  sixiron " + name));
    }
    CHECK(run("help").out == help.out);
    CHECK(run("help shoot").out == run("shoot --help").out);
    CHECK(run("--version").out == "sixiron " SIXIRON_VERSION "\n");
    CHECK(json("--version")["version"] == SIXIRON_VERSION);
}

TEST_CASE_METHOD(Folder, "a broken project gets one message with file, place and cause, and status 2") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"9.81,", "9.81", "line 9, column 12: unexpected string literal"},
        {"9.81", "true", "planets[0].gravity: expected a number"},
        {"9.81", "-1", "planets[0].gravity: -1 is out of range"},
        {"\"sand\"", "\"snad\"", "planets[0].holes[1].shapes[2].material: unknown material"},
    }));
    edit(from, to);
    for (const auto& use : uses)
        if (has(use.first, "FILE")) {
            CAPTURE(use.first);
            const test::ProgramResult result = run(use.first);
            CHECK(result.status == 2);
            CHECK(result.out.empty());
            CHECK_THAT(result.err, StartsWith("sixiron: " + file + ": " + message));
            CHECK(std::count(result.err.begin(), result.err.end(), '\n') == 1);
        }
    CHECK(json("check FILE", 2)["problems"][0]["path"] == message.substr(0, message.find(':')));
}

TEST_CASE_METHOD(Folder, "a hole that cannot be played gives status 1 and the path of its fault") {
    edit("[28, 140]", "[28, 190]");
    for (const auto& use : uses)
        if (const std::string name = commandOf(use.first);
            has(use.first, "FILE") && name != "run" && name != "planets") {
            const Json problem = json(use.first, 1)["problems"][0];
            CHECK(problem["severity"] == "error");
            CHECK(problem["path"] == "planets[0].holes[0].tee");
        }
    CHECK_FALSE(fs::exists(dir / "out"));
    CHECK(run("shoot FILE --hole 2 --shots 32:10").status == 0);
}

TEST_CASE_METHOD(Folder, "bad usage gives status 2 and names the cause") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"", "name a command"},
        {"chekc FILE", "did you mean \"check\"?"},
        {"check", "FILE is required"},
        {"check ./none.golf.json", "none.golf.json: cannot be read: No such file"},
        {"check FILE --slove", "--slove"},
        {"shoot FILE --shots 1:1", "--hole is required"},
        {"shoot FILE --hole 4 --shots 1:1", "--hole must be a whole number from 1 to 3"},
        {"shoot FILE --hole 0 --shots 1:1", "--hole must be a whole number from 1 to 3"},
        {"shoot FILE --hole 1.5 --shots 1:1", "--hole must be a whole number"},
        {"galaxy --number 010", "--number must be a whole number from 1 to 8"},
        {"shoot FILE --hole 1 --shots 256:1", "angle must be a whole number from 0 to 255"},
        {"shoot FILE --hole 1 --shots 1:0", "power must be a whole number from 1 to 64"},
        {"shoot FILE --hole 1 --shots 1:1@1024", "clock must be a whole number from 0 to 1023"},
        {"shoot FILE --hole 1 --shots 1:1 --from 5", "--from must be X,Y"},
        {"shoot FILE --hole 1 --shots 1:1 --from 100,190", "in the ground"},
        {"shoot FILE --hole 1 --shots 1:1 --engine bullet", "fixed or box2d"},
        {"export FILE -o ./out --format tap", "--format must be d64,"},
        {"export FILE -o ./out --shots 1:1", "--hole"},
        {"galaxy --number 9", "--number must be a whole number from 1 to 8"},
        {"galaxy --seed 12345", "12345"},
        {"generate --index 256 -o ./out", "--index must be a whole number from 0 to 255"},
        {"import ./edit.lua -o ./out", "edit.lua"},
        {"import ./hill.svg -o ./hill.svg", "replace the input"},
        {"solve FILE --threads 0", "--threads must be"},
        {"run ./none.lua", "none.lua: cannot be read"},
    }));
    CAPTURE(line);
    CHECK(has(run(line).err, cause));
    CHECK(has(json(line, 2)["error"].get<std::string>(), cause));
}

TEST_CASE_METHOD(Folder,
                 "an output that is the input, or cannot be written, gives status 2 and loses nothing") {
    fs::create_symlink(file, dir / "link");
    for (const auto& use : uses)
        if (has(use.first, "./out")) {
            CAPTURE(use.first);
            CHECK(run(replaced(use.first, "./out", "./none/out")).status == 2);
            if (has(use.first, "FILE"))
                CHECK(has(json(replaced(use.first, "./out", "./link"), 2)["error"].dump(),
                          "replace the input"));
        }
    CHECK(test::readFile(file) == clean);
}

TEST_CASE_METHOD(Folder, "shoot reports the engine's ball on every frame, and goes on from where it rests") {
    const Json shots = json("shoot FILE --hole 1 --shots 32:40,20:8")["shots"];
    const BakedHole hole = bake(test::loadCourse("first-tee"), {0, 0}).hole;
    const std::vector<ShotTrace> traces = traceShots(hole, {hole.tee}, parseShots("32:40,20:8"));
    REQUIRE(shots.size() == 2);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        std::vector<std::string> printed, expected;
        for (const Json& frame : shots[i]["frames"])
            printed.push_back(frame["state"]);
        for (const Ball& ball : traces[i].frames)
            expected.push_back(ballHex(ball));
        CHECK(printed == expected);
    }
    CHECK(shots[0]["outcome"] == "rest");
    CHECK(shots[1]["from"][0] == std::floor(shots[0]["frames"].back()["x"].get<double>()) + 0.5);
    CHECK(shots[1]["from"][1] == std::floor(shots[0]["frames"].back()["y"].get<double>()) + 0.5);
}

TEST_CASE_METHOD(
    Folder, "in either engine, a dropped ball meets level ground at 90 degrees, and water costs a stroke") {
    const std::string engine = GENERATE(" --engine fixed", " --engine Box2D");
    const Json contact =
        json("shoot FILE --hole 1 --shots 192:1 --from 30,100" + engine)["shots"][0]["contacts"][0];
    CHECK(contact["normal_deg"].get<double>() == Approx(90).margin(0.01));
    CHECK(contact["material"] == "grass");
    CHECK(contact["y"].get<double>() == Approx(160 - ballRadius).margin(1));

    const Json wet = json("shoot FILE --hole 2 --shots 192:1,128:64 --from 150,100" + engine);
    CHECK(wet["shots"][0]["outcome"] == "hazard");
    CHECK(wet["shots"][1]["from"] == wet["shots"][0]["from"]);
    CHECK(wet["shots"][1]["outcome"] == "out");
    CHECK(wet["strokes"] == 4);
}

TEST_CASE_METHOD(Folder, "check gives each hole's size, and fails a hole that the C64 cannot hold") {
    const BakedHole meadow = bake(test::loadCourse("first-tee"), {0, 0}).hole;
    const Json fine = json("check FILE");
    CHECK(fine["problems"].empty());
    CHECK(fine["holes"][0]["normal_bytes"] == encodeHole(meadow).normalBytes);
    CHECK(fine["holes"][0]["packed_bytes"] > 0);

    test::writeFile(dir / "rubble.lua", R"(local hole = sixiron.hole(1)
        hole.screens = 4
        for x = 330, 1260, 13 do for y = 20, 180, 13 do
          local function near(dx, dy) return {x + dx + 3 * math.random(), y + dy + 3 * math.random()} end
          table.insert(hole.shapes, {material = "rock", points = {near(0, 0), near(4, 1), near(1, 4)}})
        end end)");
    json("run ./rubble.lua FILE -o ./rubble");
    const Json failed = json("check ./rubble", 1);
    CHECK(has(failed["problems"].back()["message"].dump(), failed["hole_budget"].dump()));
    CHECK(failed["problems"].back()["severity"] == "error");
    CHECK_THAT(failed["problems"].back()["path"].get<std::string>(), StartsWith("planets[0].holes[0]"));
}

TEST_CASE_METHOD(Folder, "check finds a missing picture and an unknown look") {
    edit("\"planets\"", R"("game": {"title_picture": "none.koa"}, "planets")");
    CHECK(json("check FILE", 1)["problems"][0]["path"] == "game.title_picture");
    edit("\"drag\"", R"("look": {"backdrop": "cheese"}, "drag")");
    CHECK(json("check FILE")["problems"][0]["path"] == "planets[0].look.backdrop");
}

TEST_CASE_METHOD(Folder, "the shots that solve gives are holed by shoot") {
    const std::string shots = json("solve FILE --hole 2 --quick")["holes"][0]["shots"];
    CHECK(json("shoot FILE --hole 2 --shots " + shots)["shots"].back()["outcome"] == "holed");
}

TEST_CASE_METHOD(Folder,
                 "a shape that hangs off the screen, is wound the other way or crosses itself plays alike") {
    const std::string shoot = "shoot FILE --hole 1 --shots 32:40,20:8,100:20";
    const Json expected = json(shoot);
    const std::string outline =
        "[[0, 160], [56, 160], [96, 148], [132, 152], [176, 172], [216, 166], [248, 150], "
        "[320, 150], [320, 200], [0, 200]]";
    Json reversed = Json::parse(outline);
    std::reverse(reversed.begin(), reversed.end());
    const std::string corner = "[320, 150], [320, 200], [0, 200]";
    for (const std::string& points :
         {reversed.dump(), replaced(outline, corner, "[900, 150], [900, 700], [-500, 700], [-500, 160]"),
          replaced(outline, corner,
                   "[320, 150], [320, 200], [90, 200], [120, 180], [80, 180], [110, 200], [0, 200]")}) {
        CAPTURE(points);
        edit(outline, points);
        CHECK((json(shoot) == expected));
    }
}

TEST_CASE_METHOD(Folder, "a misspelt key is a warning, and never spoils the JSON") {
    edit("\"drag\"", "\"darg\"");
    CHECK(json("check FILE")["problems"][0]["severity"] == "warning");
    const test::ProgramResult result = run("shoot FILE --hole 1 --shots 1:1 --json");
    CHECK(has(result.err, "did you mean \"drag\"?"));
    CHECK(Json::accept(result.out));
}

TEST_CASE_METHOD(Folder, "run saves the script's edits only if it succeeds") {
    CHECK(run("run ./edit.lua FILE -o ./out").out == "hello\n");
    const std::string saved = test::readFile(dir / "out");
    CHECK(saved == replaced(clean, "First Tee", "Edited"));

    const auto [script, status] = GENERATE(
        table<std::string, int>({{"error('no')", 1}, {"x = = 1", 2}, {"project.strength = 'high'", 2}}));
    test::writeFile(dir / "bad.lua", "project.title = 'Spoilt'\n" + script);
    CHECK(has(json("run ./bad.lua FILE -o ./out", status)["error"].dump(), "bad.lua:"));
    CHECK(test::readFile(dir / "out") == saved);
}

TEST_CASE_METHOD(Folder, "standard output on a full disk gives status 2") {
    test::writeFile(dir / "flood.lua", "while true do print(1) end");
    for (const auto& [command, argument] : {std::pair("check", file), {"run", dir / "flood.lua"}})
        CHECK(test::runProgram(
                  {"sh", "-c", R"("$@" >/dev/full)", "sh", test::buildPath("bin/sixiron"), command, argument})
                  .status == 2);
}

TEST_CASE_METHOD(Folder, "run stops a script at its time limit") {
    test::writeFile(dir / "loop.lua", "\nwhile true do end");
    CHECK(has(json("run ./loop.lua FILE --timeout 1 -o ./out", 1)["error"].dump(), "loop.lua:2: cancelled"));
    CHECK_FALSE(fs::exists(dir / "out"));
}

}  // namespace
}  // namespace sixiron
