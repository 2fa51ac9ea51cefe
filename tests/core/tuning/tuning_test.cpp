#include "core/compare/playability.hpp"
#include "core/engine/play.hpp"
#include "core/solver/shot_map.hpp"
#include "core/tuning/goal.hpp"
#include "core/tuning/review.hpp"
#include "core/tuning/sites.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/solver_scenes.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// A planet of one hole whose mean is a formula of the value, and which breaks above `limit`.
GoalAnswer seek(double now, double mean, const std::function<double(double)>& formula, double limit = 99) {
    const auto attempt = [&](double value) {
        using enum HoleScore::Standing;
        return Trial{value, {}, {{value > limit ? Broken : Sound, formula(value), {}, "it is too long"}}};
    };
    std::vector<Trial> trials;
    for (const double value : {0, 4, 8, 12, 16, 20})
        trials.push_back(attempt(value));
    return seekGoal({Constant::Gravity, now, mean, 7}, trials, attempt);
}

BakedHole weakly(const Hole& hole) {
    return bake(hole, planetWith(heavyGravity), weakStrength).hole;
}

}  // namespace

TEST_CASE("of two values that give a mean, the nearer to the planet's own is found") {
    const auto valley = [](double value) { return 2 + std::abs(value - 10); };
    // The mean is 7 at 5 and at 15, and within the tolerance for 0.25 either side.
    CHECK(Range{5.1, 5.25}.contains(seek(8, 7, valley).found.value().value));
    CHECK(Range{14.75, 14.9}.contains(seek(12, 7, valley).found.value().value));
    CHECK(seek(12, 4.2, valley).found.value().value == 12);
    CHECK(seek(12, 7, valley, 13).found.value().value < 10);
}

TEST_CASE("a mean that no value gives comes with the reason") {
    const auto rising = [](double value) { return 2 + value; };
    const GoalAnswer beyond = seek(4, 30, rising);
    CHECK_FALSE(beyond.found);
    CHECK(beyond.text ==
          "No gravity from 0 to 20 m/s² gives a mean of 30. The nearest is 22.00, with gravity 20.");
    const GoalAnswer breaks = seek(4, 18, rising, 12);
    CHECK_FALSE(breaks.found);
    CHECK(breaks.text.ends_with(
        "The nearest is 14.00, with gravity 12. The trouble is at gravity 16, which gives 18.00. "
        "Hole 7 breaks: it is too long."));
}

TEST_CASE("a sweep's values are round, and reach past both ends of the playable band") {
    CHECK(Scale{{5, 15}}.values(5) == std::vector{5.0, 7.5, 10.0, 12.5, 15.0});
    CHECK(Scale{{1, 100}, Scale::Spacing::Ratios}.values(5) == std::vector{1.0, 3.2, 10.0, 32.0, 100.0});
    CHECK(Scale{{2, 2}}.values(5) == std::vector{2.0});
    const Planet planet = planetWith(9.81);
    for (const Constant constant : {Constant::Gravity, Constant::Wind}) {
        const Range range = usualScale(planet, constant, 10).range;
        CHECK(range.contains(valueOf(planet, constant, 10)));
        for (const double end : {range.min, range.max})
            CHECK_FALSE(assessPlayability(withValue(planet, constant, end), 10).playable());
    }
}

TEST_CASE("a stroke that the fences let by meets no element, and ends as it does without them") {
    int clean = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const BakedHole hole = randomHoleWithIdeas(seed).bake.hole;
        const std::optional<BakedHole> fenced = withElementsFencedOff(hole);
        Dice dice(seed);
        for (int i = 0; fenced && i < 60; ++i) {
            const Lie lie{randomPlace(*fenced, dice)};
            const Shot shot = dice.shot();
            const Ball end = playShot(*fenced, lie, shot);
            if (isPenalty(end.status))
                continue;
            ++clean;
            const ShotTrace trace = traceShot(hole, lie, shot);
            Ball real = trace.frames.back();
            real.state &= ~coinBits;
            REQUIRE(real == end);
            for (const Contact& contact : trace.contacts)
                REQUIRE(contact.origin == Origin());
        }
    }
    CHECK(clean > 200);
}

TEST_CASE("a hole is flagged if par can be made past its elements") {
    Hole hole = sandyHole(35);
    CHECK_FALSE(reviewHole(weakly(hole), {}).bypass.exists());
    hole.pegs = {{.at = {200, 100}}};
    const Route bypass = reviewHole(weakly(hole), {}).bypass;
    REQUIRE(bypass.exists());
    CHECK(traceShots(weakly(hole), {weakly(hole).tee}, bypass.shots).back().outcome() == Outcome::Holed);
    CHECK_FALSE(reviewHole(weakly(hole), bypass.strokes - 1).bypass.exists());
    hole.zones = {{.points = box("", 45, 0, 50, 200).points, .drag = 0.1}};
    CHECK_FALSE(reviewHole(weakly(hole), 9).bypass.exists());
}

TEST_CASE("a hole is flagged if over a hundredth of the shots ace it") {
    for (const double distance : {9, 60}) {
        const BakedHole hole = weakly(sandyHole(distance));
        int aces = 0;
        for (int index = 0; index < shotCount; ++index)
            aces += playShot(hole, {hole.tee}, shotAt(index)).status == Outcome::Holed;
        const HoleReview review = reviewHole(hole, {});
        CHECK(review.aceShare * shotCount == aces);
        REQUIRE(review.easyAce.has_value() == (distance == 9));
        CHECK(review.easyAce.has_value() == (aces > 163));
        if (review.easyAce)
            CHECK(playShot(hole, {hole.tee}, *review.easyAce).status == Outcome::Holed);
    }
}

TEST_CASE("sites lie on the ground and on ledges, but not on water") {
    Hole hole = sandyHole(35);
    hole.shapes.push_back(box("water", 240, 180, 320, 200));
    hole.shapes.push_back(box("rock", 100, 100, 180, 110));
    const Planet planet = planetWith(heavyGravity);
    std::map<double, int> atHeight;
    for (const Stretch& site : findSites(hole, planet, weakStrength)) {
        CHECK(site.at.x < 243);
        ++atHeight[std::round(site.floor[site.floor.size() / 2].y / 10) * 10];
    }
    CHECK(atHeight == std::map<double, int>{{100, 11}, {180, 29}});
    const double near = difficultyOf(sandyHole(20), planet, weakStrength, {}).mean;
    CHECK(difficultyOf(sandyHole(80), planet, weakStrength, {}).mean > near + 2);
}
