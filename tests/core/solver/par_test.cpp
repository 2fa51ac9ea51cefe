#include "tests/core/solver/routes.hpp"
#include "tests/support/random_holes.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

int parOf(const BakedHole& hole) {
    return solve(hole, SolveOptions::quick()).suggestedPar.value();
}

}  // namespace

TEST_CASE("one peg in the way costs the player at most the stroke that breaks it") {
    const Project project = loadCase("par-one-peg");
    const Solution pegged = solve(bake(project, {0, 0}).hole, {.traps = false});
    const int clear = parOf(bake(project, {0, 1}).hole);
    CHECK(pegged.player.unfinished == 0);
    CHECK(pegged.safe.strokes == 4);
    CHECK(pegged.suggestedPar == 4);
    CHECK(pegged.suggestedPar.value() <= clear + 1);
}

TEST_CASE("each peg that bars a door costs about a stroke, however many others there are") {
    Project project = loadCase("peg-door");
    const int others = GENERATE(0, maxPegs - 2);
    const int open = parOf(bake(project, {0, 0}).hole);
    for (const std::size_t pegs : {1U, 2U}) {
        CAPTURE(others, pegs);
        for (int i = 0; i < others; ++i)
            project.planets[0].holes[pegs].pegs.push_back(
                {{20.0 + i % 5 * 22, 50.0 + (i - i % 5) * 28.0 / 5}});
        const Solution solution = solve(bake(project, {0, pegs}).hole, SolveOptions::quick());
        CHECK(solution.player.unfinished == 0);
        CHECK(solution.suggestedPar.value() >= open);
        CHECK(solution.suggestedPar.value() <= open + int(pegs));
    }
}

TEST_CASE("the player goes on past twenty strokes on a hole that needs them") {
    Hole hole = flatHole("sand", 2);
    hole.cup.x = 620;
    const BakedHole baked = weakly(hole);
    const Solution solution = solve(baked, SolveOptions::quick());
    REQUIRE(solution.fewest.strokes > ParEstimate::pickUpAt);
    CHECK(solution.player.unfinished == 0);
    CHECK(solution.suggestedPar == solution.player.median);
    CHECK(solution.player.median <= solution.fewest.strokes * 5 / 4);
}

TEST_CASE("where things fall up the player aims down, from ceiling to ceiling") {
    Hole hole{.edges = Edges::Wall, .tee = {24, 100}, .cup = {292, 80}};
    hole.shapes = {box("water", 48, 184, 272, 200), box("sand", 0, 0, 320, 48),
                   box("sand", 80, 48, 96, 120),    box("sand", 208, 48, 224, 120),
                   box("sand", 144, 96, 160, 200),  box("sand", 0, 136, 48, 200),
                   box("sand", 264, 104, 320, 200)};
    hole.zones = {{.points = box("air", 48, 48, 264, 184).points, .force = {0, -6}}};
    const Solution solution = solve(bake(hole, planetWith(3), 7).hole, SolveOptions::quick());
    CHECK(solution.player.unfinished == 0);
    CHECK(solution.suggestedPar <= 5);  // A stroke for each of the three bays, one to get out, and a putt.
}

TEST_CASE("a hole that only a fluke finishes has a par, four over that") {
    Hole hole = pillarHole();
    hole.shapes.push_back(box("water", 250, 88, 274, 200));
    hole.shapes.push_back(box("water", 286, 88, 310, 200));
    const Solution solution = solve(bake(hole, planetWith(9.81), 10).hole, SolveOptions::quick());
    REQUIRE(solution.fewest.strokes == 1);
    REQUIRE(solution.player.unfinished > ParEstimate::rounds / 2);
    CHECK(solution.suggestedPar == 5);
}

TEST_CASE("a random hole has a par if it has a route, and never one under the route's strokes") {
    int withPegs = 0;
    int withMovers = 0;
    for (unsigned seed = 0; withPegs < 6 || withMovers < 6; ++seed) {
        const RandomHole made = randomHole(seed);
        if (made.bake.hole.bodies.empty() || made.hole.screens > 1 || made.planet.gravity < 4)
            continue;
        CAPTURE(seed);
        const BakedHole& hole = made.bake.hole;
        const Solution solution = solve(hole, SolveOptions::quick());
        REQUIRE(solution.suggestedPar.has_value() == solution.fewest.exists());
        if (!solution.fewest.exists())
            continue;
        CHECK(scoreOf(hole, {hole.tee}, solution.fewest.shots) == solution.fewest.strokes);
        CHECK(*solution.suggestedPar >= solution.fewest.strokes);
        withPegs += made.hole.pegs.empty() ? 0 : 1;
        withMovers += made.hole.movers.empty() ? 0 : 1;
    }
}
