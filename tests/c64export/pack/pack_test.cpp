#include "c64export/media/d64.hpp"
#include "c64export/pack/game.hpp"
#include "c64export/pack/scores.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/every_element.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/tours.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

Hole smallHole() {
    return flatHole("grass", 1);
}

bool says(const std::vector<Problem>& problems, const std::string& path, const std::string& words) {
    return std::any_of(problems.begin(), problems.end(), [&](const Problem& problem) {
        return problem.path == path && problem.message.find(words) != std::string::npos;
    });
}

}  // namespace

TEST_CASE("the grand tour keeps to its sizes, and gives the same bytes twice") {
    const Project tour = tourOfHoles();
    const Game game = buildGame(tour, {}, {});
    REQUIRE(game.disks.size() == 1);
    CHECK(game.disks[0][0].bytes.size() <= 10 * blockBytes);
    const Game again = buildGame(tour, {}, {});
    int blocks = 0;
    for (std::size_t i = 0; i < game.disks[0].size(); ++i) {
        CHECK((game.disks[0][i].bytes == again.disks.at(0).at(i).bytes));
        blocks += blocksFor(game.disks[0][i].bytes.size());
    }

    // Fifty of its one-screen holes, each on its own planet, and what the editor's meters would say.
    Project fifty = tour;
    for (Planet& planet : fifty.planets)
        planet.holes.clear();
    const std::vector<HoleRef> refs = allHoles(tour);
    std::size_t packed = 0;
    int estimate = measureGame(tour, {}).blocks;
    for (std::size_t i = 0, count = 0; count < 50; ++i) {
        const HoleRef ref = refs[i % refs.size()];
        const Hole& hole = tour.planets[ref.planet].holes[ref.hole];
        estimate += i < refs.size() ? blocksFor(game.holes[i].packedBytes) : 0;
        if (hole.screens == 1) {
            fifty.planets[ref.planet].holes.push_back(hole);
            packed += game.holes[i % refs.size()].packedBytes;
            ++count;
        }
    }
    CHECK(packed / 50 <= 2500);
    CHECK(buildGame(fifty, {}, {}).disks.size() == 1);
    CHECK(estimate >= blocks);
    CHECK(estimate <= blocks + 50);
}

TEST_CASE("the most holes and planets go on to further disks, and one more is refused") {
    Project project;
    for (std::size_t i = 0; i < maxGameHoles; ++i) {
        if (i < maxGamePlanets)
            project.planets.push_back({.name = "World " + std::to_string(i)});
        project.planets[i % maxGamePlanets].holes.push_back(smallHole());
    }
    const Game game = buildGame(project, {}, {});
    CHECK(game.disks.size() > 1);
    const std::vector<std::uint8_t> scores(scoreLayout(project).fileBytes());
    for (const std::vector<GameFile>& side : game.disks) {
        std::vector<DiskFile> files;
        for (const GameFile& file : side)
            files.push_back({file.name, file.bytes});
        if (&side == &game.disks.front())
            files.insert(files.end(), {{"SCORES A", scores}, {"SCORES B", scores}, {"THEIR COPY", scores}});
        CHECK_NOTHROW(writeD64("TEST", "01", files));
    }
    project.planets.push_back({.name = "Last", .holes = {smallHole()}});
    CHECK(says(checkGame(project), "planets", "256 holes, 1 more than the C64 game's limit of 255"));
    CHECK(says(checkGame(project), "planets", "100 planets, 1 more than the C64 game's limit of 99"));
    CHECK(buildGame(project, {}, {}).disks.empty());
}

TEST_CASE("a hole with as many as it may have of every element fits") {
    Project project = everyElement();
    Hole& hole = project.planets[0].holes[0] = flatHole("grass", 2);
    for (int i = 0; i < 8; ++i) {
        const double x = 50 + 72 * i;
        const std::string name = std::to_string(i / 2);
        hole.zones.push_back(zoneBox(x, 130, x + 40, 180, {0, -5}, i % 2));
        hole.wells.push_back({{x, 50}, 30, 10, i % 2 == 0});
        hole.coins.push_back({{x, 90}});
        hole.pegs.push_back({{x + 20, 90}});
        hole.shapes.push_back(breakable(box("sand", x + 30, 20, x + 46, 36)));
        if (i % 2 != 0)
            continue;
        hole.portals.push_back({{x, 115}, {x + 72, 115}});
        hole.switches.push_back({{x + 30, 115}, name});
        hole.shapes.push_back(door(box("rock", x + 50, 120, x + 58, 180), name));
        hole.movers.push_back({.path = {{x + 40, 70}}, .radius = 3, .length = 48, .turns = 1});
    }
    const Game game = buildGame(project, {}, {});
    CAPTURE(game.holes.at(0).memoryBytes(), game.holes.at(0).pictureBytes);
    CHECK(!hasErrors(game.problems));
}

TEST_CASE("a hole that does not fit is refused with the limit, the excess and what to simplify") {
    Hole hole = flatHole();
    Dice dice(3);
    for (int i = 0; i < 400; ++i) {
        const Point at{dice.real(80, 1250), dice.real(20, 150)};
        hole.shapes.push_back({"rock", {at, {at.x + dice.real(5, 20), at.y + 3}, {at.x + 4, at.y + 15}}});
    }
    const Project project{.planets = {{.name = "Rubble", .holes = {smallHole(), hole}}}};
    const std::size_t budget = holeBudget(project);
    const HoleCost cost = measureHole(hole, bake(project, {0, 1}), project.planets[0], budget);
    REQUIRE(cost.memoryBytes() > budget);
    const std::string excess =
        std::to_string(cost.memoryBytes() - budget) + " more than the limit of " + std::to_string(budget);
    CHECK(says(cost.problems, "shapes", excess));
    CHECK(says(cost.problems, "shapes", "make it narrower"));
    const Game game = buildGame(project, {}, {});
    CHECK(game.disks.empty());
    CHECK(says(game.problems, "planets[0].holes[1].shapes", excess));
}

TEST_CASE("a project too large for one file is told to use a disk") {
    const Game game = buildGame(tourOfHoles(), {}, {.singleFile = true});
    CHECK(game.disks.empty());
    CHECK(says(game.problems, "planets", "export a disk"));
}

TEST_CASE("planets without holes are left out, and no title can take a pack's name") {
    Project project{.title = "Pack 001",
                    .planets = {{.name = "Empty"}, {.name = "Full", .holes = {smallHole()}}}};
    const Game game = buildGame(project, {}, {});
    CHECK(game.disks.at(0).at(0).name == "PACK 001 GOLF");
    project.planets.erase(project.planets.begin());
    CHECK((buildGame(project, {}, {}).disks.at(0).at(0).bytes == game.disks[0][0].bytes));
    CHECK_THROWS_AS(buildGame(project, {}, {.startHole = 2}), std::invalid_argument);
}

TEST_CASE("an unknown look, a sprite that nothing uses and a par over the stroke limit are warned of") {
    Project project{.planets = {{.name = "Earth", .holes = {smallHole()}}}};
    project.planets[0].holes[0].movers = {{.look = "Saucer"}, {.look = "dragon"}, {.look = "Cow"}};
    project.game.sprites = {{"cow", "cow.png"}, {"flagg", "flag.png"}};
    project.planets[0].holes[0].par = 13;
    const std::vector<Problem> problems = checkGame(project);
    CHECK(problems.size() == 3);
    CHECK(says(problems, "planets[0].holes[0].par", "after 12 strokes"));
    CHECK(says(problems, "planets[0].holes[0].movers[1].look", "dragon"));
    CHECK(says(problems, "game.sprites.flagg", "never shown"));
}
