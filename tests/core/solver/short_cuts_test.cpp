// The searches' short cuts, against playing every shot.

#include "core/engine/play.hpp"
#include "core/solver/every_clock.hpp"
#include "core/solver/fences.hpp"
#include "core/solver/side_by_side.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/solver_scenes.hpp"

using namespace sixiron;
using namespace sixiron::test;

TEST_CASE("the shots that are not played again at a clock end as they would have") {
    Hole hole = sandyHole(100);
    hole.pegs = {{.at = {14, 170}, .radius = 2}};
    // One passes over the tee, so that some strokes wait, and the other turns.
    hole.movers = {{.path = {{20, 150}, {34, 178}, {80, 150}}, .period = 64, .radius = 2},
                   {.path = {{52, 168}}, .period = 128, .radius = 1, .length = 12, .turns = 2}};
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

TEST_CASE("a stroke that meets no change ends as much further right as it starts") {
    constexpr int shift = 5;
    int shared = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const BakedHole hole = randomHoleWithIdeas(seed).bake.hole;
        const BakedHole fenced = solver::fenceChanges(hole, shift);
        Dice dice(seed);
        for (int i = 0; i < 200; ++i) {
            const Pixel at = randomPlace(hole, dice);
            const Shot shot{dice.between(0, angleCount - 1), dice.between(1, 12),
                            dice.between(0, clockCount - 1)};
            if (fenced.grid.at(at.x, at.y).solid())
                continue;
            ShotEnd end = ShotEnd::of(playShot(fenced, {at}, shot));
            if (end.outcome == Outcome::Holed)
                continue;
            ++shared;
            const int right = dice.between(0, shift);
            end.x = static_cast<std::int16_t>(end.x + right);
            end.state = randomState(hole, dice);
            REQUIRE(ShotEnd::of(playShot(hole, {{at.x + right, at.y}, end.state}, shot)) == end);
        }
    }
    CHECK(shared > 200);
}

TEST_CASE("the shots from a row of lies end as they do when each is played") {
    Hole hole = yardHole();
    hole.pegs = {{.at = {14, 165}, .radius = 2}};
    const BakedHole baked = bake(hole, planetWith(heavyGravity), weakStrength).hole;
    const SearchControl control;
    solver::Simulator simulator(baked, control);
    const CupDistance distance(baked);
    const ShotMap unused;
    const solver::Search search{baked, distance, unused, simulator};
    std::vector<Lie> lies;
    for (int x = 40; x > 20; --x)
        lies.push_back({{x, baked.tee.y}, HoleState(x % 2)});
    solver::SideBySide rows(search);
    rows.expect(lies);
    for (const Lie lie : lies)
        CHECK((rows.play(lie, 0) == mapShots(baked, lie).ends));
    CHECK(simulator.simulated() == 20 * shotCount);
}
