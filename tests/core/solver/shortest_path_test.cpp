#include "core/solver/shortest_path.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/solver_scenes.hpp"

#include <cmath>

using namespace sixiron;
using namespace sixiron::test;

namespace {

BakedHole baked(const Hole& hole) {
    const Bake result = bake(hole, planetWith(9.81), 10);
    REQUIRE(result.playable());
    return result.hole;
}

double lengthOf(const Hole& hole) {
    const BakedHole from = baked(hole);
    return shortestPath(from, from.tee).length;
}

}  // namespace

TEST_CASE("over level ground the shortest path is the distance to the cup, and the drop into it") {
    CHECK(lengthOf(sandyHole(200)) == Approx(200 + 4).margin(3));
    CHECK(lengthOf(sandyHole(200)) - lengthOf(sandyHole(100)) == Approx(100).margin(0.01));
}

TEST_CASE("the shortest path is pulled taut around a wall, through the sky if need be") {
    const double top = GENERATE(100, 1);
    Hole hole = sandyHole(200);
    hole.shapes.push_back(box("rock", 120, top, 140, 180));
    // Two tangents and the top, for a wall that has grown by the ball's radius; then the drop into the cup.
    const double side = std::hypot(90 - ballRadius, 180 - top);
    CHECK(lengthOf(hole) == Approx(2 * side + 20 + 2 * ballRadius + 4).margin(5));

    const BakedHole walled = baked(hole);
    const CupDistance distance(walled);
    CHECK(double(distance.at(walled.tee)) / CupDistance::unit == Approx(lengthOf(hole)).epsilon(0.09));
    CHECK_FALSE(distance.reaches({130, 150}));
}

TEST_CASE("a wall that reaches the top seals the cup off") {
    Hole hole = sandyHole(200);
    hole.edges = GENERATE(Edges::Wall, Edges::Out);
    hole.shapes.push_back(box("rock", 120, GENERATE(0, -400), 140, 180));
    const BakedHole walled = baked(hole);
    CHECK(cupIsSealed(walled));
    CHECK(shortestPath(walled, walled.tee).corners.empty());
    CHECK_FALSE(CupDistance(walled).reaches({30, -100}));
}

TEST_CASE("a cup is sealed unless a gap lets the ball through") {
    Hole hole = sealedHole();
    const double gap = GENERATE(0, 4, 7);
    if (gap > 0)
        hole.shapes.push_back(box("air", 95, 160, 115, 160 + gap));
    const BakedHole lidded = baked(hole);
    const bool sealed = gap < 2 * ballRadius;
    CHECK(cupIsSealed(lidded) == sealed);
    CHECK(shortestPath(lidded, lidded.tee).corners.empty() == sealed);
    CHECK((openArea(lidded, {lidded.tee}).open[lidded.grid.index(130, 165)] == 0) == sealed);
}

TEST_CASE("pixels that meet only at a corner are joined") {
    BakedHole hole = baked(sealedHole());
    for (int step = 0; step < 20; ++step)
        hole.grid.cells[hole.grid.index(95 + step, 145 + step)] = {};
    CHECK_FALSE(cupIsSealed(hole));
    CHECK(CupDistance(hole).reaches(hole.tee));
}

TEST_CASE("pegs and movers are open space") {
    Hole hole = sandyHole(100);
    const double plain = lengthOf(hole);
    hole.pegs = {{{130, 176}, 12}};
    hole.movers = {{.path = {{80, 176}}, .radius = 12}};
    CHECK(lengthOf(hole) == plain);
}
