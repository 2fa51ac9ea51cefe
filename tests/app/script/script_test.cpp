#include "app/script/script.hpp"
#include "app/services/export.hpp"
#include "core/analysis/solver.hpp"
#include "core/engine/play.hpp"
#include "core/terrain/bake.hpp"
#include "core/terrain/bodies.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <atomic>
#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

using Catch::Matchers::StartsWith;

struct Console {
    ScriptSession session;
    Project project = test::loadCourse("first-tee");
    std::string printed;
    std::atomic<bool> stop = false;
    ScriptHost host{.print =
                        [this](std::string_view line) {
                            printed.append(line) += '\n';
                            stop = line == "stop me";
                        },
                    .control = {.cancelled = [this] { return stop.load(); }}};

    /// What the script prints.
    std::string run(const Script& script) {
        printed.clear();
        stop = false;
        project = session.run(script, project, host);
        return printed;
    }
    std::string run(const std::string& text) { return run({"test.lua", text}); }
    std::string type(const std::string& line) { return run({"console", line, true}); }
    std::string example(const std::string& name) {
        return run(loadScript(test::sourcePath("resources/scripts/" + name + ".lua")));
    }
};

TEST_CASE_METHOD(Console, "a script reads the project, with the defaults filled in") {
    CHECK(run(R"(local hole, planet, number = sixiron.hole(3)
                 print(project.title, project.strength, #sixiron.holes())
                 print(planet.name, planet.gravity, planet.wind, hole.name, number, hole.tee[2], #hole.pegs))") ==
          "First Tee\t10\t3\nMars\t3.73\t0\tLava Tube\t3\t140\t0\n");
    host.currentHole = 2;
    CHECK(run("print(sixiron.hole().name)") == "The Pond\n");
}

TEST_CASE_METHOD(Console, "a script's edits change what it edits and nothing else") {
    project = readProject(test::readFile(test::sourcePath("tests/core/course/version-2.golf.json"))).project;
    project.unknown["x-mine"] = R"({"a":[null,{},[],0.1,9007199254740993],"b":null})";
    Project expected = project;
    expected.planets[0].gravity = 0.1 + 0.2;
    expected.planets[0].holes[0].pegs.push_back({{50, 60.5}});
    run("project.planets[1].gravity = 0.1 + 0.2; table.insert(sixiron.hole(1).pegs, {at = {50, 60.5}})");
    CHECK(project == expected);
}

TEST_CASE_METHOD(Console, "a script's shots are the engine's, on the project as it has edited it") {
    const std::string said = run(R"(sixiron.shoot(1, "30:40"); project.planets[1].gravity = 12
        sixiron.shoot(2, "30:40")
        local shot = sixiron.shoot(sixiron.hole(1), "30:40", {from = {100, 50}}).shots[1]
        print(shot.outcome, #shot.frames, shot.frames[#shot.frames].state, shot.contacts[1].material))");
    const ShotTrace trace = traceShot(bake(project, {0, 0}).hole, {{100, 50}}, {30, 40});
    CHECK(said == fmt::format("{}\t{}\t{}\tgrass\n", outcomeName(trace.outcome()), trace.frames.size(),
                              ballHex(trace.frames.back())));
    CHECK(run("print(sixiron.shoot(1, '30:40', {engine = 'box2d'}).shots[1].frames[1].state)") == "nil\n");
}

TEST_CASE_METHOD(Console, "a script adds any element to an old project, and sees its shots' events") {
    CHECK(run(R"(local hole, planet = sixiron.hole(1)
        planet.strength, hole.wind = 8, 0
        planet.materials.tread = {belt = 2}
        table.insert(hole.zones, {points = {{200, 0}, {220, 0}, {220, 50}}, force = {0, -20}})
        table.insert(hole.wells, {at = {140, 90}, radius = 10, hazard = true})
        table.insert(hole.coins, {at = {40, 40}})
        table.insert(hole.switches, {at = {40, 60}, name = "gate"})
        table.insert(hole.portals, {from = {40, 90}, to = {140, 40}})
        table.insert(hole.shapes, {material = "tread", opened_by = "gate", points = {{30, 72}, {50, 72}, {40, 76}}})
        table.insert(hole.movers, {length = 30, turns = 1, path = function() return 260, 60 end})
        local shot = sixiron.shoot(1, "192:1", {from = {40, 20}}).shots[1]
        for _, event in ipairs(shot.events) do print(event.kind, event.index) end
        print(shot.hazard, shot.frames[shot.events[3].frame + 1].x == 140))") ==
          "coin\t0\nswitch\t0\nportal\t0\nblack hole\ttrue\n");
    CHECK(project.planets[0].strength == 8);
    CHECK(project.planets[0].holes[0].zones.at(0).force == Force{0, -20});
    CHECK(run("print(sixiron.hole(1).portals[1].both_ways, sixiron.hole(2).wind)") == "true\tnil\n");
    CHECK_THROWS_WITH(run("sixiron.hole(1).coins = 3"),
                      StartsWith("test.lua: project.planets[1].holes[1].coins: expected a list"));
}

TEST_CASE_METHOD(Console, "a script can check a project, and play the solver's route") {
    CHECK(run("print(sixiron.shoot(1, sixiron.solve(1, {quick = true}).shots).holed, sixiron.check().ok)") ==
          "true\ttrue\n");
    CHECK(run("sixiron.hole(2).tee = {24, 190}; local found = sixiron.check(); print(found.ok)") ==
          "false\n");
}

TEST_CASE_METHOD(Console,
                 "a script exports the project as it has edited it, and only under an export's name") {
    const test::TempDir dir;
    host.outputFolder = dir.path();
    CHECK(
        run("project.title = 'Lua'; print(sixiron.export('a.d64', {hole = 2, shots = '32:40'}).files[2])") ==
        (dir / "a.lbl").string() + '\n');
    CHECK((test::readFile(dir / "a.d64") ==
           prepareExport(project, "a.d64", {.hole = 2, .shots = {{32, 40}}}).files.front().content));
    run("sixiron.export('a.h', {hole = 1})");
    CHECK(test::readFile(dir / "a.h").find("unsigned char") != std::string::npos);

    CHECK_THROWS_WITH(run("sixiron.export('notes.txt')"),
                      StartsWith("test.lua:1: the name of this export must end in .d64,"));
    CHECK_THROWS_WITH(run("sixiron.export('b.d64', {format = 'prg'})"),
                      Catch::Matchers::EndsWith("must end in .prg"));
    CHECK_THROWS_WITH(run("sixiron.export('b.d64', {hole = 4})"),
                      StartsWith("test.lua:1: hole: 4 is out of range"));
}

TEST_CASE_METHOD(Console, "the scripts in the manual run") {
    const test::TempDir dir;
    host.outputFolder = dir.path();
    const std::string page = test::readFile(test::sourcePath("docs/scripting.md"));
    const std::string_view opening = "```lua\n";
    for (std::size_t at = 0; (at = page.find(opening, at)) != std::string::npos;) {
        at += opening.size();
        run(page.substr(at, page.find("```", at) - at));
    }
    CHECK(project.planets[0].gravity == 3.7);
    CHECK(std::filesystem::exists(dir / "pond.d64"));
}

TEST_CASE_METHOD(Console, "an error gives file and line, and leaves the project as it was") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"x = = 1", "test.lua:2: unexpected symbol"},
        {"print(project.nothing.more)", "test.lua:2: attempt to index a nil value"},
        {"error({})", "test.lua:2: error raised with a table"},
        {"error('plain', 0)", "test.lua:2: plain"},
        {"sixiron.hole(4)", "test.lua:2: there is no hole 4; the project has 3 holes"},
        {"sixiron.solve({})", "test.lua:2: this hole is not in the project"},
        {"sixiron.shoot(1, '32:65')", "test.lua:2: shot \"32:65\": the power"},
        {"sixiron.shoot(1, '32:6', {form = 1})", "test.lua:2: form: unknown option; use from or engine"},
        {"project.planets[2].gravity = 0; sixiron.check()",
         "test.lua:2: project.planets[2].gravity: 0 is out of"},
        {"project.planets = 7; sixiron.holes()", "test.lua:2: the project lacks a list of planets"},
        {"sixiron.hole(2).shapes[3].material = 'snad'",
         "test.lua: project.planets[1].holes[2].shapes[3].material: unknown material"},
        {"sixiron.hole(1).tee[1] = 0/0",
         "test.lua: project.planets[1].holes[1].tee[1]: this is infinite or not"},
        {"sixiron.hole(2).shapes[1] = nil",
         "test.lua: project.planets[1].holes[2].shapes: the list has no item 1"},
        {"project.title = ('é'):sub(1, 1)", "test.lua: project.title: this text is not UTF-8"},
        {"sixiron.shoot(1, ('64:64,'):rep(50) .. '1:1')", "test.lua:2: 51 shots; one call may play 50"},
        {"project.me = project", "test.lua: project.me: this table holds itself"},
        {"project = nil", "test.lua: project: expected an object"},
        {"sixiron.hole(1).movers[1] = {path = function() return nil + 1 end}",
         "test.lua:2: attempt to perform"},
        {"sixiron.hole(1).movers[1] = {path = function() return 1 end}",
         "test.lua: project.planets[1].holes[1].movers[1]: the path must return x, y"},
        {"local all = {} for i = 1, 1000 do all[i] = ('x'):rep(1024):rep(1024) end",
         "test.lua:2: out of memory"},
        {"local function deep() return 1 + deep() end deep()", "test.lua:2: stack overflow"},
    }));
    CHECK_THROWS_WITH(run("project.title = 'Spoilt'\n" + line), StartsWith(message));
    CHECK(run("print(project.title)") == "First Tee\n");
    CHECK(project == test::loadCourse("first-tee"));
}

TEST_CASE_METHOD(Console, "a misspelt key that a script sets gets a warning") {
    CHECK_THAT(run("project.planets[1].gravty = 3"),
               Catch::Matchers::EndsWith("did you mean \"gravity\"?\n"));
    CHECK(run("project.title = 'Other'").empty());
}

TEST_CASE_METHOD(Console, "a runaway script can be cancelled, and the session goes on") {
    const std::string loop =
        GENERATE("while true do end", "while true do pcall(function() while true do end end) end",
                 "local function again() return again() end again()",
                 "coroutine.wrap(function() while true do end end)()", "while true do sixiron.solve(2) end",
                 "string.find(('a'):rep(170), '.-.-.-.-b')  while true do end");
    CAPTURE(loop);
    CHECK_THROWS_WITH(run("project.title = 'Spoilt'; print('stop me')\n" + loop),
                      Catch::Matchers::EndsWith(": cancelled"));
    CHECK(run("print(project.title)") == "First Tee\n");
}

TEST_CASE_METHOD(Console, "scripts get no files, no system and no bytecode") {
    CHECK(run("print(os, io, package, debug, require, dofile, loadfile, string.dump)") ==
          "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\n");
    CHECK(run("print(load('return 6 * 7')(), load('return x', 'n', 't', {x = 1})())") == "42\t1\n");
    CHECK_THAT(run(R"(print(load("\27Lua", "n", "b")))"), StartsWith("nil\tattempt to load a binary chunk"));
    CHECK_THROWS_WITH(run("\x1BLua"), StartsWith("test.lua:1: attempt to load a binary chunk"));
    CHECK_THROWS_WITH(run("setmetatable({}, {__gc = print})"), "test.lua:1: scripts cannot use __gc");
    CHECK(run("print(setmetatable({}, {__index = {a = 5}}).a)") == "5\n");
}

TEST_CASE_METHOD(Console, "a console prints expressions, and its variables follow the project") {
    CHECK(type("1 + 1, 'a'") == "2\ta\n");
    CHECK(type("sixiron.hole(2).shapes[3]") ==
          "{breakable = false, closed_by = \"\", corners = {}, decor = false, hidden = false, label = \"\", "
          "locked = false, material = \"sand\", opened_by = \"\", points = {{...}, {...}, {...}, {...}}, "
          "smooth = false}\n");
    CHECK(type("hole = sixiron.hole(2)").empty());
    project.planets[0].holes[1].name = "Renamed";
    CHECK(type("hole.name") == "Renamed\n");
    type("hole.par = 5; hole.cup = hole.tee");
    CHECK(project.planets[0].holes[1].par == 5);
    project.planets[0].holes[1].cup.x = 200;
    CHECK(type("hole.tee, hole.cup") == "{24, 100}\t{200, 100}\n");
}

TEST_CASE("random numbers are the same in every new session") {
    const std::string roll = "print(math.random(1 << 40))";
    CHECK(Console().run(roll) == Console().run(roll));
}

TEST_CASE_METHOD(Console, "a path that is a function bakes to the same table as that path drawn") {
    run(R"(local movers = sixiron.hole(1).movers
           movers[1] = {period = 512, path = {{100, 50}, {228, 50}}}
           movers[2] = {period = 512, path = function(clock) return {228 - math.abs(clock - 256) / 2, 50} end})");
    const BakedHole hole = bake(project, {0, 0}).hole;
    REQUIRE(hole.clockedBodies().size() == 2);
    CHECK(hole.clockedBodies()[0].knots == hole.clockedBodies()[1].knots);
}

TEST_CASE_METHOD(Console, "the pigeon example flies a figure of eight") {
    example("pigeon-eight");
    const Bake baked = bake(project, {0, 0});
    REQUIRE(baked.playable());
    REQUIRE(baked.hole.clockedBodies().size() == 1);
    for (int clock = 0; clock < 256; clock += 5) {
        const Pixel at = poseAt(baked.hole.clockedBodies()[0], clock).centre;
        CHECK(at.x == Approx(152 + 60 * std::sin(clock * M_PI / 128)).margin(1.5));
        CHECK(at.y == Approx(80 + 20 * std::sin(clock * M_PI / 64)).margin(1.5));
    }
}

TEST_CASE_METHOD(Console, "the cave example makes a hole that can be finished") {
    project = {};
    const std::string said = example("spiral-cave");
    const Bake baked = bake(project, {0, 0});
    REQUIRE(baked.playable());
    const std::size_t route = said.rfind(' ') + 1;
    const std::vector<Shot> shots = parseShots(said.substr(route, said.size() - route - 1));
    CHECK(traceShots(baked.hole, {baked.hole.tee}, shots).back().outcome() == Outcome::Holed);
}

TEST_CASE_METHOD(Console, "a script's sweep gives the solver's means, and nil where there is no answer") {
    CHECK(run(R"(local tuned = sixiron.tune(1, "Gravity", {from = 9, to = 12, steps = 2, mean = 90})
                 project.planets[1].gravity = 12
                 local apart = tuned.values[2].holes[1].mean - sixiron.solve(1, {quick = true}).mean_score
                 print(#tuned.values, math.abs(apart) < 0.01, tuned.goal.value))") == "2\ttrue\tnil\n");
}

TEST_CASE_METHOD(Console, "the sweep example finds a gravity at which par is 3") {
    project.planets[0].gravity = 20;
    REQUIRE(solveCached(bake(project, {0, 0}).hole, SolveOptions::quick()).suggestedPar != 3);
    example("sweep-gravity");
    CHECK(project.planets[0].holes[0].par == 3);
    CHECK(solveCached(bake(project, {0, 0}).hole, SolveOptions::quick()).suggestedPar == 3);
}

}  // namespace
}  // namespace sixiron
