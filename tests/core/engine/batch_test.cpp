// The batch engine against the scalar one, which is its definition.

#include "core/engine/batch.hpp"
#include "core/engine/batch/tables.hpp"
#include "core/engine/batch/targets.hpp"
#include "core/engine/play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

#include <hwy/targets.h>
#include <map>
#include <tbb/global_control.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// Some strokes, and how the scalar engine ends them.
struct Sample {
    Sample(BakedHole baked, std::vector<Stroke> played) : hole(std::move(baked)), strokes(std::move(played)) {
        for (const Stroke& stroke : strokes)
            ends.push_back(ShotEnd::of(playShot(hole, stroke.lie, stroke.shot)));
    }

    void check(int threads = 1) const {
        const std::vector<ShotEnd> batch = BatchEngine(hole, threads).play(strokes);
        REQUIRE(batch.size() == ends.size());
        const auto differs = std::mismatch(ends.begin(), ends.end(), batch.begin()).first;
        if (differs != ends.end()) {
            const auto& [lie, shot] = strokes[static_cast<std::size_t>(differs - ends.begin())];
            FAIL("shot " << formatShots({&shot, 1}) << " from " << lie.at.x << "," << lie.at.y << " differs");
        }
    }

    BakedHole hole;
    std::vector<Stroke> strokes;
    std::vector<ShotEnd> ends;
};

Sample randomSample(unsigned seed, int count) {
    const BakedHole hole = randomHole(seed).bake.hole;
    Dice dice(seed);
    std::vector<Stroke> strokes;
    Lie lie;
    for (int i = 0; i < count; ++i) {
        if (i % 8 == 0) {
            const int broken = dice.oneIn(2) ? 0 : dice.between(0, int(hole.stateBits()));
            lie = {randomPlace(hole, dice), static_cast<std::uint16_t>(broken)};
        }
        strokes.push_back({lie, dice.shot()});
    }
    return {hole, strokes};
}

/// Terraces of level ground between slopes and steps, on a planet with any constants.
BakedHole randomTerraces(Dice& dice) {
    Planet planet = planetWith(dice.oneIn(4) ? dice.real(0.3, gravityRange.max) : dice.real(1, 12));
    planet.drag = dice.oneIn(3) ? 0 : dice.real(0, dice.oneIn(4) ? 3 : 0.6);
    planet.wind = dice.oneIn(2) ? 0 : planet.gravity * dice.real(-0.4, 0.4);
    Hole hole = flatHole("grass", dice.between(1, 2));
    hole.edges = dice.oneIn(2) ? Edges::Wall : hole.edges;
    for (int index = 0, x = 50; x < hole.screens * screenWidth; ++index) {
        const std::string name = "own" + std::to_string(index % 5);
        planet.materials[name] = {.restitution = dice.real(0, dice.oneIn(3) ? 0.12 : 1),
                                  .friction = dice.real(0, dice.oneIn(3) ? frictionRange.max : 0.4)};
        const double left = x, right = x += dice.between(14, 150), top = dice.between(168, 180);
        const double foot = dice.between(0, 30);
        hole.shapes.push_back({name, {{left - foot, 181}, {left, top}, {right, top}, {right + foot, 181}}});
    }
    if (dice.oneIn(2))
        hole.shapes.push_back(box("rock", 100, 140, 220, dice.between(144, 158)));
    return bake(hole, planet, dice.oneIn(3) ? strengthRange.max : dice.real(2, 12)).hole;
}

/// Calls `check` once with each instruction set that this CPU has.
void onEveryTarget(const std::function<void()>& check) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    } restore;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        INFO(hwy::TargetName(target));
        REQUIRE(BatchEngine::instructionSet() == hwy::TargetName(target));
        check();
    }
}

}  // namespace

TEST_CASE("the batch engine ends strokes among fields, triggers, gates and capsules as the scalar one does") {
    std::map<std::string, int> census;
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const BakedHole hole = randomHoleWithIdeas(seed).bake.hole;
        Dice dice(seed);
        std::vector<Stroke> strokes;
        for (int i = 0; i < 120; ++i) {
            const Stroke& stroke =
                strokes.emplace_back(Stroke{{randomPlace(hole, dice), randomState(hole, dice)}, dice.shot()});
            for (const std::string& name : ideasMet(hole, traceShot(hole, stroke.lie, stroke.shot)))
                ++census[name];
        }
        const Sample sample(hole, strokes);
        onEveryTarget([&] { sample.check(); });
    }
    for (const std::string& name : ideaNames()) {
        INFO(name);
        CHECK(census[name] >= 100);
    }
}

TEST_CASE("the batch engine ends every stroke as the scalar one does, on every SIMD target") {
    std::map<Outcome, int> outcomes;
    int pegsBroken = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Sample sample = randomSample(seed, 1000);
        onEveryTarget([&] { sample.check(); });
        for (std::size_t i = 0; i < sample.ends.size(); ++i) {
            ++outcomes[sample.ends[i].outcome];
            pegsBroken += sample.ends[i].state != sample.strokes[i].lie.state;
        }
    }
    for (const Outcome outcome :
         {Outcome::Rest, Outcome::Holed, Outcome::Hazard, Outcome::Out, Outcome::Timeout})
        CHECK(outcomes[outcome] >= 100);
    CHECK(pegsBroken >= 100);
}

TEST_CASE("the batch engine hops and coasts over lawns, and off their ends, as the scalar one does") {
    int withLawns = 0;
    for (unsigned seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const BakedHole hole = randomTerraces(dice);
        withLawns += !batch::Tables(hole).lawns.empty();
        std::vector<Stroke> strokes;
        for (int i = 0; i < 1000; ++i)
            strokes.push_back({{randomPlace(hole, dice)}, dice.shot()});
        const Sample sample(hole, strokes);
        onEveryTarget([&] { sample.check(); });
    }
    CHECK(withLawns >= 60);
}

TEST_CASE("the batch engine's results do not depend on the thread count") {
    // More threads than cores are allowed here, so the test is the same on a small machine.
    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, 8);
    const Sample sample = randomSample(GENERATE(101U, 102U, 103U), 12000);
    for (const int threads : {0, 1, 2, 3, 8, 1000}) {
        CAPTURE(threads);
        sample.check(threads);
    }
}

TEST_CASE("the batch engine takes any number of strokes") {
    const int count = GENERATE(0, 1, 7, 8, 9, 17, 1279, 1281, 1537);
    const Sample sample = randomSample(7, count);
    onEveryTarget([&] { sample.check(); });
}

TEST_CASE("the batch engine plays more strokes than a ball's tag can count") {
    Hole hole = flatHole("sand", 1);
    std::vector<Stroke> strokes;
    for (int i = 0; i < 540'000; ++i)
        strokes.push_back({{{20 + i % 283, 177}}, {192, 1}});
    Sample(bake(hole, planetWith(25), 10).hole, strokes).check(2);
}

TEST_CASE("the batch engine follows a ball that flies higher than its words hold") {
    Hole hole = flatHole("rubber", 1);
    hole.edges = Edges::Wall;
    std::vector<Stroke> strokes;
    for (int angle = 0; angle <= 128; ++angle)
        strokes.push_back({{{160, 170}}, {angle, maxPower}});
    const Sample sample(bake(hole, planetWith(gravityRange.min), strengthRange.max).hole, strokes);
    REQUIRE(playShot(sample.hole, {{160, 170}}, {64, maxPower}).y.floor() < INT16_MIN);
    onEveryTarget([&] { sample.check(); });
}

TEST_CASE("the batch engine follows the fastest balls through strong fields that reach the sky") {
    Hole hole = flatHole("rubber", 1);
    hole.edges = Edges::Wall;
    hole.wells = {{.at = {120, 20}, .radius = 90, .pull = 75}, {.at = {150, 60}, .radius = 90, .pull = -75}};
    hole.zones = {
        {.points = box("", 220, -40, 300, 120).points, .force = {-60, -70}, .drag = GENERATE(0.0, 9.0)}};
    hole.pegs = {{.at = {60, 4}, .radius = 20}};
    const BakedHole baked = bake(hole, planetWith(20), strengthRange.max).hole;
    REQUIRE(baked.wells.size() + baked.zones.size() + baked.bodies.size() == 4);
    std::vector<Stroke> strokes;
    for (int angle = 0; angle < 128; ++angle)
        for (const int power : {20, 40, 60, 64})
            strokes.push_back({{{160, 170}}, {angle, power}});
    Sample(baked, strokes).check();
}

TEST_CASE("the batch engine refuses a stroke that is out of range") {
    const BakedHole hole = bake(flatHole("grass", 1), planetWith(9.81), 10).hole;
    const Stroke stroke = GENERATE(Stroke{{{30, 170}}, {256, 1}}, Stroke{{{30, 170}}, {0, 0}},
                                   Stroke{{{400, 170}}, {}}, Stroke{{{30, 300}}, {}});
    CHECK_THROWS_AS(BatchEngine(hole).play({&stroke, 1}), std::invalid_argument);
}
