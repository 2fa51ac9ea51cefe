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

TEST_CASE("ground that reaches the top carries on upward") {
    Hole hole = flatHole("grass", 1);
    hole.edges = Edges::Wall;
    hole.shapes.push_back(box("rock", 150, GENERATE(0, -400), 170, 180));
    const BakedHole moon = bake(hole, planetWith(1.62), 10).hole;
    const ShotTrace trace = traceShot(moon, {moon.tee}, {50, 63});
    CHECK(moon.materials.at(std::size_t(trace.contacts.at(0).material)).name == "rock");
    CHECK(trace.contacts.at(0).normal == 512);
    CHECK(trace.contacts.at(0).at.y.floor() < -100);
    for (const Ball& ball : trace.frames)
        REQUIRE(ball.x.toDouble() < 150 - ballRadius + 1);

    hole.tee = {160, -50};
    CHECK(bake(hole, {}, 10).problems.at(0).message.find("reaches the top") != std::string::npos);
}

TEST_CASE("under one stroke in a thousand times out on a light world, on any built-in material") {
    const std::string material = GENERATE("grass", "rock", "sand", "ice", "rubber");
    Hole hole = flatHole(material, GENERATE(1, 4));
    hole.edges = Edges::Wall;
    const BakedHole baked = bake(hole, planetWith(GENERATE(0.62, 1.62)), 10).hole;
    Dice dice(1);
    int timeouts = 0;
    for (int i = 0; i < 1000; ++i)
        timeouts += playShot(baked, {baked.tee}, dice.shot()).status == Outcome::Timeout;
    CHECK(timeouts == 0);
}

TEST_CASE("a bounce keeps its restitution until the stroke is long, and then takes half the time left") {
    const BakedHole baked = bake(flatHole("rubber"), planetWith(0.62), 10).hole;
    const ShotTrace trace = traceShot(baked, {{300, 177}}, {192, 64});
    CHECK(-trace.contacts.at(0).after.y.toDouble() == Approx(0.85 * 6.4).epsilon(0.01));
    const Contact& late = trace.contacts.at(1);
    REQUIRE(late.frame / 256 == 5);
    CHECK(trace.contacts.at(2).frame - late.frame == Approx((2560 - 5 * 256) / 2).epsilon(0.01));
}

TEST_CASE(
    "the ball never enters the ground or a mover, never gains energy from a still surface, and always ends") {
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
            REQUIRE_FALSE(audit.inMover);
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

TEST_CASE("a bounce off a straight edge leaves within 0.3° of exact arithmetic, on average") {
    CHECK(meanBounceError(2000, 25) <= 0.3);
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
