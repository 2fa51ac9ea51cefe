#include "core/course/tangle.hpp"
#include "core/course/validate.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

std::string firstTee() {
    return test::savedCourse("first-tee");
}

std::string everyKey(int version = formatVersion) {
    return test::readFile(test::sourcePath(fmt::format("tests/core/course/version-{}.golf.json", version)));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    REQUIRE(at != std::string::npos);
    for (; at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string refusal(std::string_view text) {
    try {
        readProject(text);
    } catch (const ReadError& error) {
        return error.what();
    }
    return "accepted";
}

std::string repeated(std::string_view item, std::size_t count) {
    std::string list;
    for (std::size_t i = 0; i < count; ++i)
        list.append(i == 0 ? "" : ",").append(item);
    return list;
}

std::string projectOf(std::string_view planets) {
    return fmt::format(R"({{"format": "sixiron", "version": 1, "planets": [{}]}})", planets);
}

std::string planetOf(std::string_view holes) {
    return fmt::format(R"({{"name": "P", "gravity": 1, "holes": [{}]}})", holes);
}

std::string holeOf(std::string_view shapes) {
    return fmt::format(R"({{"tee": [9, 9], "cup": [99, 9], "shapes": [{}]}})", shapes);
}

std::string shapeOf(std::size_t points) {
    return fmt::format(R"({{"material": "ice", "points": [[0, 0], {}]}})", repeated("[1,0]", points - 1));
}

Project everyKeyOfVersion1() {
    const Hole hole{
        .name = "Kraken",
        .par = 4,
        .screens = 2,
        .edges = Edges::Wall,
        .tee = {24, 100.5},
        .cup = {600, 120},
        .shapes = {{"ice", {{0, 160}, {640, 160}, {640, 200}, {0, 200}}},
                   {"tar", {{200, 160}, {230, 140.25}, {260, 160}}, true, true}},
        .pegs = {{{300, 90}, 6}},
        .movers = {{{{400, 60}, {460, 80}, {400, 60}}, 512, 7, "pigeon", true}},
        .pinned = {{"Lay up", Point{40, 150}, {{32, 40}, {10, 8, 256}}, Outcome::Rest, {312.5, 157.5}}}};
    const PlanetLook look{8, "stars", "titan.png", {{"tar", {11, 0, "waves"}}}};
    const Planet planet{"Titan", 1.35, 0.6, -0.25, 1.1, {{"tar", {0.05, 1.5, true}}}, look, {hole}};
    const GameSettings game{"title.koa", {{"flag", "flag.png"}}, 9, "moon"};
    return {"Every Key", "Équipe \"Six\"", 12.5, game, {planet}, {{"$schema", "\"golf.schema.json\""}}};
}

TEST_CASE("every key of version 1 is read, and saving changes only the version") {
    const ProjectFile file = readProject(everyKey(1));
    CHECK(file.warnings.empty());
    CHECK_FALSE(file.hadComments);
    CHECK(file.project == everyKeyOfVersion1());
    CHECK(writeProject(file.project) == replaced(everyKey(1), "\"version\": 1", "\"version\": 2"));
}

TEST_CASE("every key of version 2 is read, and saving changes nothing") {
    Project expected = everyKeyOfVersion1();
    Planet& planet = expected.planets[0];
    planet.strength = 6.5;
    planet.materials["tar"] = {0.05, 1.5, true, -2.5, 4};
    Hole& hole = planet.holes[0];
    hole.wind = 0.75;
    hole.shapes.back().corners = {0, 2};
    hole.shapes.back().listing = {"Tar heap", true, true};
    hole.shapes.push_back({"rock", {{500, 100}, {510, 100}, {510, 160}}, false, false, "Red", "blue", true});
    hole.movers = {{hole.movers[0].path, 512, 7, "pigeon", true, true, 40, 22.5, -2}};
    hole.zones = {{{{100, 60}, {140, 60}, {120, 160}}, {1.5, -20}, 2}};
    hole.wells = {{{350, 50}, 30, -4, true}};
    hole.portals = {{{60, 40}, {560, 40}, 10, 90, false}};
    hole.switches = {{{180, 120}, "Red", 5}, {{280, 120}, "blue"}};
    hole.coins = {{.at = {320, 130.5}, .look = "gem"}};
    hole.stamps = {{.picture = "tree.png", .at = {100, 120}, .front = true}};
    hole.hint = "Mind the tar";
    planet.look.backdropColours = {6, 1, 14};
    planet.blurb = "Thick air and seas of tar.";
    planet.music = "titan.mid";
    planet.speech = Speech{.say = "Tie tan"};
    planet.unlock = {40, Medal::Silver, 3};
    GameSettings& game = expected.game;
    game.font = "font.png";
    game.dither = true;
    game.credits = "Made by the team";
    game.ending = "Well played.";
    game.music = {"title.sid", "play.mid", "none"};
    game.speech = {Speech{.say = "Welcome"}, Speech{.file = "cheer.wav"}, Speech{.say = "Oh dear"},
                   Speech{.say = "Goodbye"}};
    game.films = {{"Lift-off", "lift-off.gif", "title.sid"}};
    game.explore =
        Explore{"5A4A0248B753", "babababababababababababababababababababababababababababababababa"};

    const ProjectFile file = readProject(everyKey());
    CHECK(file.warnings.empty());
    CHECK(file.project == expected);
    CHECK(writeProject(file.project) == everyKey());
    // Someone who adds to an old file by hand may not think of its version.
    CHECK(readProject(replaced(everyKey(), "\"version\": 2", "\"version\": 1")).project == expected);
}

TEST_CASE("a user's key in a file of version 1 that version 2 has taken is kept under another name") {
    const auto [before, key, value] = GENERATE(table<std::string, std::string, std::string>({
        {"gravity", "strength", R"("mighty")"},
        {"restitution", "belt", R"("black")"},
        {"restitution", "kick", "-1"},
        {"par", "wind", R"([1,2])"},
        {"par", "coins", "3"},
        {"par", "zones", R"(["rough","green"])"},
        {"par", "wells", R"([{"at":[1,2],"depth":9},{"depth":3}])"},
        {"par", "portals", R"([{"from":[1,2],"to":[3,4],"turn":10}])"},
        {"par", "switches", "true"},
        {"smooth", "opened_by", "7"},
        {"smooth", "closed_by", R"({"who":"Ann"})"},
        {"smooth", "breakable", R"("no")"},
        {"period", "hazard", R"("beak")"},
        {"period", "length", "500"},
        {"period", "angle", R"("steep")"},
        {"period", "turns", "1.5"},
    }));
    CAPTURE(key);
    const auto with = [anchor = '"' + before + '"'](const std::string& members) {
        return replaced(everyKey(1), anchor, members + ", " + anchor);
    };
    const std::string text = with(fmt::format(R"("{}": {})", key, value));
    const ProjectFile file = readProject(text);
    CHECK(file.project == readProject(with(fmt::format(R"("x-{}": {})", key, value))).project);
    REQUIRE(file.warnings.size() == 1);
    CHECK(file.warnings[0].path.ends_with('.' + key));
    CHECK(file.warnings[0].message.ends_with(fmt::format(R"(is saved as "x-{}")", key)));
    CHECK(readProject(writeProject(file.project)).project == file.project);

    CHECK(readProject(with(fmt::format(R"("{0}": {1}, "x-{0}": 0)", key, value))).project ==
          readProject(with(fmt::format(R"("x-x-{0}": {1}, "x-{0}": 0)", key, value))).project);
    CHECK(refusal(replaced(text, "\"version\": 1", "\"version\": 2")).find('.' + key) != std::string::npos);
}

TEST_CASE("a file as people write it gives the same project as a clean one") {
    const auto [from, to] = GENERATE(table<std::string, std::string>({
        {"{\n  \"format\"", "\xEF\xBB\xBF{\n  \"format\""},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"  ", "\t"},
        {"\"par\": 2,", "\"par\": 2.0,"},
        {"\"version\": 2,", "\"version\": 2.0,"},
        {"9.81", "981e-2"},
        {"\"grass\"", "\"GRASS\""},
        {"\"material\": \"dust\"", "\"material\": \"Dust \""},
        {"\"dust\": {", "\"DUST\": {"},
        {"\"wall\"", "\"Wall\""},
        {"[116, 184]]", "[116, 184], [104, 166]]"},
        {"\"par\": 2,", "\"par\": 2, \"pegs\": null, \"movers\": [], \"screens\": 1,"},
        {"\"name\": \"Mars\",\n      \"gravity\": 3.73", "\"gravity\": 3.73, \"name\": \"Mars\""},
    }));
    CAPTURE(to);
    const ProjectFile file = readProject(replaced(firstTee(), from, to));
    CHECK(file.project == test::loadCourse("first-tee"));
    CHECK(file.warnings.empty());
    CHECK_FALSE(file.hadComments);
}

TEST_CASE("comments are skipped and reported, and slashes in text are not comments") {
    for (const char* comment : {"// \"thin air\n", "/* one\n two */"}) {
        const ProjectFile file =
            readProject(replaced(firstTee(), "\"drag\"", comment + std::string("\"drag\"")));
        CHECK(file.project == test::loadCourse("first-tee"));
        CHECK(file.hadComments);
    }
    const ProjectFile file = readProject(replaced(firstTee(), "First Tee", R"(\\\" // /* \\)"));
    CHECK(file.project.title == R"(\" // /* \)");
    CHECK_FALSE(file.hadComments);
}

TEST_CASE("a misspelt key gets a warning with the nearest known one, and is kept") {
    const ProjectFile file = readProject(replaced(firstTee(), "\"edges\"", "\"egdes\""));
    REQUIRE(file.warnings.size() == 1);
    CHECK(describe(file.warnings[0]) ==
          R"(warning: planets[1].holes[0].egdes: unknown key "egdes" has no effect; did you mean "edges"?)");
    CHECK(file.warnings[0].hole == HoleRef{1, 0});
    CHECK(writeProject(file.project).find(R"("egdes": "wall")") != std::string::npos);
}

TEST_CASE("unknown keys are kept in every kind of object") {
    const std::string mine = R"("x-mine": {"a":[1,null,"é",{}],"b":18446744073709551615})";
    const std::string key = GENERATE("\"title\"", "\"stroke_limit\"", "\"gravity\"", "\"hazard\"", "\"sky\"",
                                     "\"accent\"", "\"par\"", "\"smooth\"", "\"at\"", "\"period\"",
                                     "\"force\"", "\"pull\"", "\"turn\"", "\"outcome\"");
    const ProjectFile file = readProject(replaced(everyKey(), key, mine + ", " + key));
    CHECK(file.warnings.empty());
    const std::string saved = writeProject(file.project);
    CHECK(saved.find(mine) != std::string::npos);
    CHECK(writeProject(readProject(saved).project) == saved);
}

TEST_CASE("what is wrong or ambiguous is refused with its place and cause") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"9.81", "\"9,81\"",
         "planets[0].gravity: expected a number with a decimal point and without quotes, found the text "
         "\"9,81\""},
        {"9.81", "9,81", "line 8, column 21: a key must follow the comma; if this is one number"},
        {"9.81", "-9.81", "planets[0].gravity: -9.81 is out of range; it must be from 0.05 to 75 m/s²"},
        {"9.81", "1e999", "line 8, column 22: this number is too large"},
        {"9.81", "null", "planets[0].gravity: this is null, and it needs a value"},
        {"9.81", "NaN", "line 8, column 18: this is not JSON"},
        {"9.81,", "9.81", "line 9, column 12: unexpected string literal; expected '}' or a comma before it"},
        {"\"drag\": 0.15", "\"gravity\": 1", "line 9, column 15: the key \"gravity\" is repeated"},
        {"\"gravity\": 3.73", "\"gravty\": 3.73",
         "planets[1]: the key \"gravity\" is missing; is \"gravty\" a misspelling of it?"},
        {"\"version\": 2", "\"version\": 3", "version: version 3 is from a newer Sixiron"},
        {"\"sixiron\"", "\"tiled\"", "format: not a Sixiron project"},
        {"\"sand\"", "\"snad\"",
         "planets[0].holes[1].shapes[2].material: unknown material \"snad\"; did you mean \"sand\"?"},
        {"\"sand\"", "\"dust\"",
         "planets[0].holes[1].shapes[2].material: unknown material \"dust\"; use grass,"},
        {"\"dust\": {", "\"Dust\": {}, \"dust\": {",
         "planets[1].materials.dust: the material \"dust\" is given twice"},
        {"\"dust\": {", "\"air\": {", "planets[1].materials.air: air cuts"},
        {"\"par\": 2", "\"par\": 2.5", "planets[0].holes[0].par: expected a whole number, found 2.5"},
        {"[28, 140]", "[28, 140, 0]", "planets[0].holes[0].tee: expected a point, [x, y], found a list of 3"},
        {"[28, 140]", "[28, 1e9]", "planets[0].holes[0].tee[1]: 1000000000 is out of range"},
        {"[28, 140]", "[28, 140,]", "line 14, column 27: a comma stands before this ']'"},
        {", [240, 158], [216, 166]", "",
         "planets[0].holes[1].shapes[2].points: needs at least 3 points, found 2"},
        {"\"Mars\"", "'Mars'", "line 46, column 15: JSON takes straight double quotes"},
        {"\"Mars\"", "“Mars”", "line 46, column 15: JSON takes straight double quotes"},
        {"\"Mars\"", "\"Mars", "line 46, column 21: the closing quote is missing"},
        {"\"Mars\"", "\"M\xE4rs\"", "line 46, column 18: this is not UTF-8"},
        {"  \"title\"", "<<<<<<< HEAD\n  \"title\"", "line 4, column 1: this is a merge conflict"},
        {"  ]\n}\n", "  ]\n", "line 83, column 4: the text ends before the JSON does"},
        {"  ]\n}\n", std::string("  ]\n}\0{}", 8), "line 84, column 2: a zero byte"},
    }));
    CHECK(refusal(replaced(firstTee(), from, to)).substr(0, message.size()) == message);
}

TEST_CASE("a file cut short anywhere is refused") {
    const std::string text = everyKey();
    std::size_t accepted = 0;
    for (std::size_t length = 0; length < text.rfind('}'); length += 7)
        accepted += refusal(text.substr(0, length)) == "accepted";
    CHECK(accepted == 0);
}

TEST_CASE("a project at a limit is read, and one past it is refused") {
    const auto holds = [](std::size_t limit, const auto& make) {
        CHECK(refusal(make(limit)) == "accepted");
        const std::string message = refusal(make(limit + 1));
        CAPTURE(message);
        CHECK(message.find("limit") != std::string::npos);
        CHECK(message.find(std::to_string(limit)) != std::string::npos);
    };
    holds(maxPlanets, [](std::size_t n) { return projectOf(repeated(planetOf(""), n)); });
    holds(maxHoles, [](std::size_t n) {
        return projectOf(planetOf(holeOf("")) + "," + planetOf(repeated(holeOf(""), n - 1)));
    });
    holds(maxShapesInHole,
          [](std::size_t n) { return projectOf(planetOf(holeOf(repeated(shapeOf(3), n)))); });
    holds(maxPointsInHole,
          [](std::size_t n) { return projectOf(planetOf(holeOf(shapeOf(3) + "," + shapeOf(n - 3)))); });
    holds(maxEdgesAcrossRow, [](std::size_t n) {
        // A zigzag has an even count of upright edges.
        return projectOf(
            planetOf(holeOf(fmt::format(R"({{"material": "ice", "points": [[0, 0], [9, 9], {}]}})",
                                        repeated("[1, 0], [9, 9]", (n - 1) / 2)))));
    });
    holds(maxCrossings, [](std::size_t n) {
        // The edges of a thin upright shape and a thin level one cross four times.
        const auto strip = [](const char* points) {
            return fmt::format(R"({{"material": "ice", "points": {}}})", points);
        };
        return projectOf(planetOf(holeOf(repeated(strip("[[50, 0], [51, 99], [50, 99]]"), 100) + "," +
                                         repeated(strip("[[0, 50], [99, 51], [99, 50]]"), (n + 399) / 400))));
    });
    holds(maxNesting, [](std::size_t n) {
        return "{\"_\":" + std::string(n - 1, '[') + std::string(n - 1, ']') + "," + projectOf("").substr(1);
    });
    CHECK(refusal(projectOf("") + std::string(maxFileBytes, ' ')) == "larger than 16 MB; that is the limit");
    CHECK(refusal(projectOf(repeated("0", maxJsonValues))).find("more than 1500000") != std::string::npos);
}

TEST_CASE("a planet may use eight materials besides air") {
    Project project = test::loadCourse("first-tee");
    Planet& mars = project.planets[1];
    for (const char* name : {"grass", "sand", "ice", "rubber", "water", "lava"})
        mars.holes[0].shapes.push_back({name});
    CHECK(validatePlanets(project).empty());

    mars.materials["moss"] = {};
    mars.holes.emplace_back().shapes.push_back({"moss"});
    const std::vector<Problem> problems = validatePlanets(project);
    REQUIRE(problems.size() == 1);
    CHECK(describe(problems[0]).starts_with("error: planets[1]: \"Mars\" uses 9 materials"));
}

TEST_CASE("a friction that the planet scales too far is an error, and the cure that it names works") {
    Project project = test::loadCourse("first-tee");
    project.planets[0].friction = 5;
    const std::vector<Problem> problems = validatePlanets(project);
    REQUIRE(problems.size() == 1);
    CHECK(describe(problems[0]) == "error: planets[0].friction: this scales the friction of \"sand\" to 4.5, "
                                   "and the engine holds 0 to 3.99; use 4.43 or less");
    project.planets[0].friction = 4.43;
    CHECK(validatePlanets(project).empty());
}

TEST_CASE("a project without holes is an error, and a planet without any a warning") {
    CHECK(hasErrors(validatePlanets(Project())));
    Project project = test::loadCourse("first-tee");
    project.planets[0].holes.clear();
    const std::vector<Problem> problems = validatePlanets(project);
    CHECK(problems.size() == 1);
    CHECK_FALSE(hasErrors(problems));
}

}  // namespace
}  // namespace sixiron
