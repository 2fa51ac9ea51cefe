// Pegs and movers.

#include "core/compare/twin.hpp"
#include "core/engine/rules.hpp"
#include "core/terrain/bodies.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

Bake bakeOnEarth(const Hole& hole) {
    Bake result = bake(hole, {.gravity = 9.81, .drag = 0.15}, 10);
    REQUIRE(result.playable());
    return result;
}

Hole withMovers(std::vector<Mover> movers) {
    Hole hole = flatHole("grass", 1);
    hole.movers = std::move(movers);
    return hole;
}

long count(const ShotTrace& trace, std::string_view kind) {
    return std::ranges::count(trace.contacts, kind,
                              [](const Contact& contact) { return contact.origin.kind; });
}

/// The nearest that the ball came to a place, px along the farther axis.
int closest(const ShotTrace& trace, Point place) {
    double least = 1e9;
    for (const Ball& ball : trace.frames)
        least = std::min(
            least, std::max(std::abs(ball.x.toDouble() - place.x), std::abs(ball.y.toDouble() - place.y)));
    return static_cast<int>(least);
}

TEST_CASE("a peg bounces the ball once, and a penalty does not bring it back") {
    Hole hole = flatHole();
    hole.pegs = {{{600, 50}}, {{60, 100}}};
    const std::array shots{Shot{0, 64}, Shot{0, 64}};
    const std::vector<ShotTrace> traces = traceShots(bakeOnEarth(hole).hole, {{40, 99}}, shots);
    CHECK(traces[0].contacts.at(0).origin.kind == "peg");
    CHECK(traces[0].outcome() == Outcome::Out);
    CHECK(traces[1].lie == Lie{{40, 99}, 0b10});
    CHECK(count(traces[1], "peg") == 0);
}

TEST_CASE("a peg goes only when it has bounced the ball") {
    Hole hole = flatHole();
    hole.pegs = {{{95, 100}, 12}};
    CHECK(playShot(bakeOnEarth(hole).hole, {{100, 99}}, {0, 40}).state == 0);

    long bounces = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        const BakedHole baked = randomHole(seed).bake.hole;
        Dice dice(seed);
        for (int i = 0; i < 100; ++i) {
            const ShotTrace trace = traceShot(baked, {randomPlace(baked, dice)}, dice.shot());
            REQUIRE(std::popcount(trace.frames.back().state) == count(trace, "peg"));
            bounces += count(trace, "peg");
        }
    }
    CHECK(bounces > 300);
}

TEST_CASE("pegs and movers that a shot never nears leave all its frames the same") {
    int compared = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        RandomHole made = randomHole(seed);
        made.hole.pegs.clear();
        made.hole.movers.clear();
        const BakedHole bare = bake(made.hole, made.planet, strengthRange.max).hole;
        Dice dice(seed);
        const Point place{dice.real(120, bare.width - 20), dice.real(20, 180)};
        made.hole.pegs.assign(std::size_t(dice.between(0, maxPegs)), {place});
        made.hole.movers.assign(std::size_t(dice.between(1, maxMovers)),
                                {.path = {place, {place.x + 6, place.y}}, .radius = 4});
        const BakedHole full = bake(made.hole, made.planet, strengthRange.max).hole;
        for (int i = 0; i < 50; ++i) {
            const Lie lie{randomPlace(bare, dice)};
            const Shot shot = dice.shot();
            const ShotTrace trace = traceShot(bare, lie, shot);
            if (closest(trace, place) < 6 + 7 + maxSubsteps)
                continue;
            CAPTURE(seed, i);
            REQUIRE(traceShot(full, lie, shot).frames == trace.frames);
            ++compared;
        }
    }
    CHECK(compared > 1500);
}

TEST_CASE("a mover passes its speed on to a ball that meets it") {
    Hole hole = flatHole();
    hole.movers = {{.path = {{500, 100}, {244, 100}}, .period = 256, .radius = 20}};
    const ShotTrace trace = traceShot(bake(hole, planetWith(0.05), 10).hole, {{400, 99}}, {0, 30});
    const Contact& hit = trace.contacts.at(0);
    REQUIRE(hit.origin.kind == "mover");
    // It comes at 2 px a frame and the ball at 3; they part at 0.8 of that.
    CHECK(hit.after.x.toDouble() == Approx(-2 - 0.8 * 5).epsilon(0.01));
    CHECK(trace.frames.at(static_cast<std::size_t>(hit.frame)).x <= hit.at.x);
}

TEST_CASE("a small mover at top speed does not jump over the ball") {
    const Bake light = bake(withMovers({{.path = {{40, 100}, {292, 100}}, .period = 64, .radius = 1}}),
                            planetWith(0.05), 10);
    for (int x = 100; x < 108; ++x)
        CHECK(traceShot(light.hole, {{x, 99}}, {64, 1}).contacts.at(0).origin.kind == "mover");
}

TEST_CASE("a ball that rolls under a still mover stops before it, where Box2D's does") {
    const Bake bumper = bakeOnEarth(withMovers({{.path = {{150, 164}}, .radius = 12}}));
    const Lie lie{{293, 177}};
    const ShotTrace trace = traceShot(bumper.hole, lie, {119, 60});
    CHECK(count(trace, "mover") > 0);
    CHECK(trace.outcome() == Outcome::Rest);
    CHECK(trace.frames.back().x.toDouble() > 150);
    CHECK(Twin(bumper).play(lie, {119, 60}).at.x > 150);
}

TEST_CASE("a ball that two movers hold is soon lost, in either engine") {
    const Bake pair =
        bakeOnEarth(withMovers({{.path = {{100, 130}}, .radius = 20}, {.path = {{136, 130}}, .radius = 20}}));
    const Lie lie{{117, 110}};
    const Audit audit = Auditor(pair).play(lie, {192, 10});
    CHECK(audit.ended.status == Outcome::Hazard);
    CHECK(audit.ended.restRule == RestRule::Crushed);
    CHECK(audit.ended.frames < 500);
    CHECK_FALSE(audit.inMover);
    CHECK_FALSE(isCovered(pair.hole, audit.ended.pixel(), 0));
    const TwinEnd twin = Twin(pair).play(lie, {192, 10});
    CHECK(twin.outcome == Outcome::Hazard);
    CHECK(twin.frames < 500);
}

TEST_CASE("a mover crushes a ball against a wall, in either engine") {
    Hole hole = withMovers({{.path = {{170, 176}, {234, 176}}, .period = 128, .radius = 20}});
    hole.shapes.push_back(box("ice", 100, 180, 220, 190));
    hole.shapes.push_back(box("sand", 220, 100, 240, 180));
    hole.shapes.push_back(box("sand", 100, 160, 240, 172));
    const Bake press = bakeOnEarth(hole);
    const Lie lie{{200, 177}};
    const Ball ball = playShot(press.hole, lie, {0, 4});
    CHECK(ball.status == Outcome::Hazard);
    CHECK(ball.restRule == RestRule::Crushed);
    // The mover's front goes from 190 at a pixel a frame, and the ball is 5 px wide.
    CHECK(ball.frames == Approx(220 - 5 - 190).margin(2));
    CHECK(nextLie(lie, ball) == lie);
    const TwinEnd twin = Twin(press).play(lie, {0, 4});
    CHECK(twin.outcome == Outcome::Hazard);
    CHECK(twin.frames == Approx(ball.frames).margin(3));
}

TEST_CASE("a mover passes over a resting ball, and a stroke waits until it has") {
    const Bake patrol =
        bakeOnEarth(withMovers({{.path = {{30, 177}, {158, 177}}, .period = 256, .radius = 10}}));
    const Lie lie{patrol.hole.tee};
    // The ball's centre is at 30.5, and the mover goes a pixel a frame.
    CHECK(launch(patrol.hole, lie, {64, 20, 0}).clock == 13);
    CHECK(launch(patrol.hole, lie, {64, 20, 1020}).clock == 13);
    CHECK(launch(patrol.hole, lie, {64, 20, 14}).clock == 14);
    CHECK(playShot(patrol.hole, lie, {40, 30, 0}) == playShot(patrol.hole, lie, {40, 30, 13}));

    const Bake parked = bake(withMovers({{.path = {{30, 175}, {34, 175}}, .radius = 20}}), {}, 10);
    CHECK(parked.problems.at(0).message == "a mover is always over the tee");
}

TEST_CASE("no low shot passes into a patrolling mover, and in Box2D none is inside one either") {
    const Bake patrol = bakeOnEarth(withMovers({{.path = {{60, 172}, {250, 172}}, .radius = 8}}));
    Auditor auditor(patrol);
    Twin twin(patrol);
    Dice dice(1);
    int met = 0;
    constexpr int shots = 500;
    for (int i = 0; i < shots; ++i) {
        const Shot shot{dice.between(0, 12), dice.between(10, 64), dice.between(0, clockCount - 1)};
        const Audit audit = auditor.play({patrol.hole.tee}, shot);
        REQUIRE_FALSE(audit.inMover);
        met += audit.metBody;
        const Trajectory path = twin.trace({patrol.hole.tee}, shot);
        // On level ground there is always room to push the ball ahead.
        REQUIRE(audit.ended.status != Outcome::Hazard);
        REQUIRE(path.outcome != Outcome::Hazard);
        for (int frame = 1; frame < path.length(); ++frame) {
            const Pixel centre = poseAt(patrol.hole.bodies[0], shot.clock + frame).centre;
            REQUIRE(std::hypot(path.after(frame).at.x - centre.x, path.after(frame).at.y - centre.y) >
                    8 + ballRadius - 1.01);
        }
    }
    CHECK(met > shots / 3);
}

}  // namespace
