// The contract's rules for the world, and the properties that hold for every shot.

#include "core/engine/play.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

BakedHole onEarth(const Hole& hole, double strength = 10) {
    const Bake result = bake(hole, planetWith(9.81), strength);
    REQUIRE(result.playable());
    return result.hole;
}

long count(const ShotTrace& trace, std::string_view kind) {
    return std::count_if(trace.contacts.begin(), trace.contacts.end(),
                         [=](const Contact& contact) { return contact.origin.kind == kind; });
}

}  // namespace

TEST_CASE("a ball is holed once its centre is 4 px below the lip, even in thin ground") {
    Hole hole = flatHole();
    hole.shapes.push_back(box("grass", 100, 100, 200, 101));
    hole.cup = {150, 90};
    const ShotTrace trace = traceShot(onEarth(hole), {{150, 80}}, {192, 1});
    CHECK(trace.outcome() == Outcome::Holed);
    CHECK(trace.frames.back().pixel().y == 104);
    CHECK(playShot(onEarth(hole), {{150, 130}}, {64, 40}).status == Outcome::Rest);
}

TEST_CASE("the sides are out, or walls of endless height") {
    Hole hole = flatHole("grass", 1);
    const Shot lob{GENERATE(56, 72), 64};
    CHECK(playShot(onEarth(hole, 31.25), {{160, 170}}, lob).status == Outcome::Out);

    hole.edges = Edges::Wall;
    const ShotTrace trace = traceShot(onEarth(hole, 31.25), {{160, 170}}, lob);
    CHECK_FALSE(isPenalty(trace.outcome()));
    CHECK(trace.contacts.at(0).material == wallMaterial);
    CHECK(trace.contacts.at(0).at.y.floor() < -300);
}

TEST_CASE("a hazard, out or timeout sends the ball back to where it was hit") {
    Hole hole = flatHole();
    hole.shapes.push_back(box("water", 100, 180, 200, 200));
    hole.shapes.push_back(box("air", 300, 170, 400, 200));
    const BakedHole baked = onEarth(hole);
    for (const auto& [x, outcome] : {std::pair{150, Outcome::Hazard}, {350, Outcome::Out}}) {
        const Lie lie{{x, 100}};
        const Ball ball = playShot(baked, lie, {192, 10});
        CHECK(ball.status == outcome);
        CHECK(nextLie(lie, ball) == lie);
    }
    const Ball lost = playShot(bake(hole, planetWith(0.05), 31.25).hole, {baked.tee}, {64, 64});
    CHECK(lost.status == Outcome::Timeout);
    CHECK(lost.frames == 3000);
    CHECK(lost.y.toDouble() == Approx(177.5 - 20 * 3000 + 0.05 * 32 / 2500 * 3000 * 3000 / 2).epsilon(0.001));
}

TEST_CASE("a ball at 20 px a frame does not pass a wall one pixel thick") {
    Hole hole = flatHole();
    hole.shapes.push_back(box("rock", 400, 0, 401, 180));
    const BakedHole baked = onEarth(hole, 31.25);
    for (int x = 300; x < 320; ++x) {
        const ShotTrace trace = traceShot(baked, {{x, 100}}, {0, 64});
        CHECK((trace.frames[0].x - trace.launched.x).toDouble() == Approx(20).margin(0.01));
        for (const Ball& ball : trace.frames)
            REQUIRE(ball.x.toDouble() < 400);
    }
}

TEST_CASE("a peg bounces the ball once, and a penalty does not bring it back") {
    Hole hole = flatHole();
    hole.pegs = {{{600, 50}}, {{60, 100}}};
    const BakedHole baked = onEarth(hole);
    const std::array shots{Shot{0, 64}, Shot{0, 64}};
    const std::vector<ShotTrace> traces = traceShots(baked, {{40, 99}}, shots);
    CHECK(traces[0].contacts.at(0).origin.kind == "peg");
    CHECK(traces[0].outcome() == Outcome::Out);
    CHECK(traces[1].lie == Lie{{40, 99}, 0b10});
    CHECK(count(traces[1], "peg") == 0);
}

TEST_CASE("a mover passes its speed on to a ball that enters it") {
    Hole hole = flatHole();
    hole.movers = {{.path = {{500, 100}, {244, 100}}, .period = 256, .radius = 20}};
    const ShotTrace trace = traceShot(bake(hole, planetWith(0.05), 10).hole, {{400, 99}}, {0, 30});
    const Contact& hit = trace.contacts.at(0);
    REQUIRE(hit.origin.kind == "mover");
    // It comes at 2 px a frame and the ball at 3; they part at 0.8 of that.
    CHECK(hit.after.x.toDouble() == Approx(-2 - 0.8 * 5).epsilon(0.01));
    CHECK(trace.frames.at(static_cast<std::size_t>(hit.frame)).x <= hit.at.x);
}

TEST_CASE("a mover leaves alone a ball that starts inside it") {
    Hole hole = flatHole();
    hole.movers = {{.path = {{30, 175}, {34, 175}}, .radius = 20}};
    const BakedHole baked = onEarth(hole);
    hole.movers.clear();
    const ShotTrace trace = traceShot(baked, {baked.tee}, {10, 40, 77});
    CHECK(count(trace, "mover") == 0);
    CHECK(trace.frames.back().x == playShot(onEarth(hole), {baked.tee}, {10, 40}).x);
}

TEST_CASE("the ball never enters the ground, never gains energy from a still surface, and always ends") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const RandomHole made = randomHole(seed);
        Auditor auditor(made.bake);
        Dice dice(seed);
        for (int i = 0; i < 100; ++i) {
            const Lie lie{randomPlace(made.bake.hole, dice)};
            const Shot shot = dice.shot();
            const Audit audit = auditor.play(lie, shot);
            CAPTURE(seed, i);
            REQUIRE_FALSE(audit.tunnelled);
            // A normal's parts have eight bits, so its square is within 0.6% of 1; the top speed is 28.
            REQUIRE(audit.gain <= 28 * 2 * 0.006);
            REQUIRE(audit.ended.frames <= timeoutFrames);
            REQUIRE(audit.ended == playShot(made.bake.hole, lie, shot));
        }
    }
}

TEST_CASE("on built-in materials no contact speeds the ball up, and it rests only where it is held") {
    const std::string material = GENERATE("grass", "rock", "sand", "ice", "rubber");
    int shots = 0;
    int faults = 0;
    for (const double gravity : {3.73, 9.81, 24.79})
        for (unsigned seed = 0; seed < 5; ++seed) {
            const RandomHole made = randomHole(seed, material, gravity);
            Auditor auditor(made.bake);
            Dice dice(seed);
            for (int i = 0; i < 100; ++i, ++shots) {
                const Audit audit = auditor.play({randomPlace(made.bake.hole, dice)}, dice.shot());
                REQUIRE(audit.gain <= 1.0 / 256);
                faults += audit.slipped || audit.ended.status == Outcome::Timeout;
            }
        }
    CHECK(faults * 1000 < shots);
}

TEST_CASE("a bounce off a straight edge leaves within 0.31° of exact arithmetic, on average") {
    CHECK(meanBounceError(2000, 25) <= 0.31);
}

TEST_CASE("the auditor knows a slope that cannot hold a ball from a pit that can") {
    Hole hole = flatHole("ice");
    hole.shapes.push_back({"ice", {{100, 100}, {150, 140}, {200, 100}, {200, 180}, {100, 180}}});
    const Bake result = bake(hole, planetWith(9.81), 10);
    const Auditor auditor(result);
    CHECK_FALSE(auditor.holds(dropBall(result.hole, {125, 0})));
    CHECK(auditor.holds(dropBall(result.hole, {150, 0})));
}

TEST_CASE("shots are read and written as ANGLE:POWER@CLOCK") {
    const std::vector<Shot> shots{{0, 1, 0}, {255, 64, 1023}};
    CHECK(parseShots("0:1, 255:64@1023") == shots);
    CHECK(formatShots(shots) == "0:1,255:64@1023");
    CHECK_THROWS_WITH(parseShots("3:65"), "shot \"3:65\": the power must be a whole number from 1 to 64");
    for (const char* text : {"", "3", "256:1", "1:0", "1:1@1024", "1:1,", "1.5:2", "1:2@"})
        CHECK_THROWS_AS(parseShots(text), std::invalid_argument);
}
