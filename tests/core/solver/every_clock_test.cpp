#include "core/solver/every_clock.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/solver_scenes.hpp"

using namespace sixiron;
using namespace sixiron::test;

TEST_CASE("the shots that are not played again at a clock end as they would have") {
    Hole hole = sandyHole(100);
    hole.pegs = {{.at = {14, 170}, .radius = 2}};
    // One passes over the tee, so that some strokes wait, and the other turns.
    hole.movers = {{.path = {{20, 150}, {34, 178}, {80, 150}}, .period = 64, .radius = 2},
                   {.path = {{52, 168}}, .period = 128, .radius = 1, .length = 12, .turns = 3}};
    const Bake baked = bake(hole, planetWith(heavyGravity), weakStrength);
    REQUIRE(baked.playable());
    const Lie tee{baked.hole.tee};
    const SearchControl control;
    solver::Simulator simulator(baked.hole, control);
    const CupDistance distance(baked.hole);
    const ShotMap unused;
    const solver::Search search{baked.hole, distance, unused, simulator};
    const solver::MoverShadow shadow(baked.hole);
    solver::EveryClock every(search, shadow, tee, 0);
    const BatchEngine engine(baked.hole);

    // For each shot, the ends that have been told.
    std::vector<std::vector<ShotEnd>> told(shotCount);
    std::size_t count = 0;
    int wrong = 0;
    REQUIRE(search.clocks == 128);
    for (int clock = 0; clock < search.clocks; ++clock) {
        const std::vector<ShotEnd> ends = engine.play(allStrokes(tee, clock));
        const auto [strokes, played] = every.next();
        count += strokes.size();
        for (std::size_t i = 0; i < strokes.size(); ++i) {
            const auto index = static_cast<std::size_t>(shotIndex(strokes[i].shot));
            wrong += played[i] != ends[index] || strokes[i].shot.clock != clock;
            told[index].push_back(played[i]);
        }
        for (std::size_t index = 0; index < ends.size(); ++index)
            wrong += std::find(told[index].begin(), told[index].end(), ends[index]) == told[index].end();
    }
    CHECK(wrong == 0);
    CHECK(simulator.simulated() == 128 * shotCount);
    CHECK(count < 128 * shotCount / 3);
}
