// Fields, portals, belts, springs, capsules, switches, doors and coins, each against a school formula.

#include "core/engine/rules.hpp"
#include "core/terrain/constants.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

#include <cmath>
#include <numbers>

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr double earth = 9.81 * accelerationScale;

BakedHole baked(const Hole& hole, const Planet& planet = {}) {
    const Bake result = bake(hole, planet, 10);
    REQUIRE(result.playable());
    return result.hole;
}

BakedHole inSpace(const Hole& hole) {
    BakedHole result = baked(hole, planetWith(0.05));
    result.constants.gravity = {};
    return result;
}

double speedOf(int power) {
    return 10 * speedScale * power / maxPower;
}

std::vector<Point> rectangle(double left, double top, double right, double bottom) {
    return box("", left, top, right, bottom).points;
}

std::vector<std::string_view> eventNames(const ShotTrace& trace) {
    std::vector<std::string_view> names;
    for (const Event& event : trace.events)
        names.push_back(event.name());
    return names;
}

Planet withGrass(MaterialOverride grass) {
    return {.materials = {{"grass", std::move(grass)}}};
}

TEST_CASE("in a zone the ball flies the parabola of gravity and the force together") {
    Hole hole = flatHole();
    hole.zones = {{rectangle(0, -10, 1280, 200), {3, -4.905}}};
    const ShotTrace trace = traceShot(baked(hole), {{100, 177}}, {48, 64});
    const double angle = 48 * std::numbers::pi / 128;
    const double time = 2 * speedOf(64) * std::sin(angle) / (earth / 2);
    CHECK(trace.contacts.at(0).at.x.toDouble() - 100.5 ==
          Approx(speedOf(64) * std::cos(angle) * time + 3 * accelerationScale * time * time / 2)
              .epsilon(0.015));
}

TEST_CASE("in syrup the ball sinks at g over the drag") {
    Hole hole = flatHole();
    hole.zones = {{.points = rectangle(50, 20, 150, 200), .drag = 2.5}};
    const ShotTrace trace = traceShot(baked(hole, {.gravity = 3.73, .drag = 0.5}), {{100, 30}}, {192, 1});
    CHECK(trace.frames.at(100).vy.toDouble() == Approx(3.73 / 3 * speedScale).epsilon(0.04));
}

TEST_CASE("a fan keeps a ball going if it beats friction, and reversed gravity rests it on the ceiling") {
    Hole hole = flatHole();
    hole.zones = {{rectangle(100, 100, 300, 200), {0.4 * 9.81 * 1.1, 0}}};
    for (int power = 1; power < 20; ++power)
        CHECK(playShot(baked(hole), {{200, 177}}, {128, power}).x.toDouble() > 300);
    hole.zones[0].force.x = 0.4 * 9.81 * 0.9;
    const Ball held = playShot(baked(hole), {{200, 177}}, {128, 10});
    CHECK(held.status == Outcome::Rest);
    CHECK(200.5 - held.x.toDouble() == Approx(speedOf(10) * speedOf(10) / (2 * 0.4 * 1.9 * earth)).margin(1));

    hole.zones[0].force = {0, -20};
    hole.shapes.push_back(box("grass", 100, 90, 300, 110));
    const Ball hung = playShot(baked(hole), {{200, 177}}, {64, 5});
    CHECK(hung.status == Outcome::Rest);
    CHECK(hung.pixel().y == 112);
    CHECK(hung.frames < 300);
}

TEST_CASE("a ball circles a well at the radius v²/a, and a black hole swallows one that falls in") {
    Hole hole = flatHole();
    const double radius = 60;
    hole.wells = {{{300, 90}, 80, speedOf(30) * speedOf(30) / radius / accelerationScale, true}};
    const ShotTrace orbit = traceShot(inSpace(hole), {{300, 150}}, {0, 30});
    for (std::size_t i = 0; i < 500; ++i)
        REQUIRE(std::hypot(orbit.frames.at(i).x.toDouble() - 300, orbit.frames.at(i).y.toDouble() - 90) ==
                Approx(radius).margin(2.5));

    const Ball fallen = playShot(inSpace(hole), {{300, 150}}, {64, 1});
    CHECK(fallen.status == Outcome::Hazard);
    CHECK(fallen.frames == Approx(std::sqrt(2 * (radius - coreRadius) * radius) / speedOf(30)).margin(2));

    hole.wells[0].pull *= -1;
    // It turns back where its energy is spent: v²/2a, which is half the radius, into the well.
    const ShotTrace repelled = traceShot(inSpace(hole), {{200, 90}}, {0, 30});
    CHECK(std::ranges::max(repelled.frames, {}, &Ball::x).x.toDouble() == Approx(220 + radius / 2).margin(3));
}

TEST_CASE("a ball leaves a portal from the other end's centre at the same speed, turned") {
    const int turn = GENERATE(0, 45, 90, 180, -135);
    Hole hole = flatHole();
    hole.portals = {{{200, 60}, {900, 100}, 8, turn}};
    const bool back = GENERATE(false, true);
    const Lie lie{back ? Pixel{850, 100} : Pixel{150, 60}};
    const ShotTrace trace = traceShot(inSpace(hole), lie, {0, 40});
    const int frame = trace.events.at(0).frame;
    CHECK(trace.events[0].origin == Origin{"portal", 0});
    CHECK(frame == int((50 - 8) / speedOf(40)));
    const Ball& out = trace.frames.at(std::size_t(frame));
    const double angle = (back ? -turn : turn) * std::numbers::pi / 180;
    CHECK(out.pixel() == (back ? Pixel{200, 60} : Pixel{900, 100}));
    CHECK(out.vx.toDouble() == Approx(speedOf(40) * std::cos(angle)).margin(0.005));
    CHECK(out.vy.toDouble() == Approx(-speedOf(40) * std::sin(angle)).margin(0.005));
    CHECK(std::ranges::count_if(trace.events, [=](const Event& event) { return event.frame < frame + 20; }) ==
          1);

    hole.portals[0].bothWays = false;
    CHECK(traceShot(inSpace(hole), lie, {0, 40}).events.empty() == back);
}

TEST_CASE("an endless loop through portals or springs ends with the ball at rest") {
    Hole hole = flatHole();
    hole.portals = {{{200, 150}, {200, 30}, 8, 0, false}};
    const ShotTrace loop = traceShot(baked(hole), {{200, 100}}, {192, 1});
    CHECK(loop.events.size() > 100);
    CHECK(loop.outcome() == Outcome::Rest);

    const Ball sprung = playShot(baked(flatHole(), withGrass({.kick = 8})), {{200, 100}}, {192, 1});
    CHECK(sprung.frames > calmFrom);
    CHECK(sprung.status == Outcome::Rest);
}

TEST_CASE("a belt brings the ball to its own speed in v/µg, and a wall at its end stops it") {
    const double belt = GENERATE(3.0, -3.0);
    Hole hole = flatHole();
    hole.shapes.push_back(box("sand", 400, 100, 410, 180));
    hole.shapes.push_back(box("sand", 800, 100, 810, 180));
    const ShotTrace trace = traceShot(baked(hole, withGrass({.belt = belt})), {{600, 177}}, {192, 1});
    const auto time = static_cast<std::size_t>(3 * speedScale / (0.4 * earth));
    CHECK(trace.frames.at(time / 2).vx.toDouble() == Approx(belt * speedScale / 2).epsilon(0.15));
    CHECK(trace.frames.at(time + 4).vx.toDouble() == Approx(belt * speedScale).epsilon(0.01));
    CHECK(trace.outcome() == Outcome::Rest);
    CHECK(trace.frames.back().pixel().x == Approx(belt > 0 ? 797 : 412).margin(1));
    CHECK(trace.frames.size() < 500);
}

TEST_CASE("a spring adds its kick to the rebound, and throws a rolling ball too") {
    const BakedHole hole = baked(flatHole(), withGrass({.kick = 5}));
    for (const Shot shot : {Shot{192, 40}, Shot{0, 20}}) {
        const Contact hit = traceShot(hole, {{300, 177}}, shot).contacts.at(0);
        CHECK(-hit.after.y.toDouble() ==
              Approx(0.45 * hit.before.y.toDouble() + 5 * speedScale).epsilon(0.01));
    }
}

TEST_CASE("a capsule is flat along its length, and a turning one hits at ωr") {
    Hole hole = flatHole();
    hole.movers = {{.path = {{300, 100}}, .radius = 4, .length = 100, .angle = 45}};
    const Contact mirror = traceShot(inSpace(hole), {{200, 80}}, {0, 40}).contacts.at(0);
    CHECK(mirror.at.x.toDouble() == Approx(319.5 - 6.5 * std::numbers::sqrt2).margin(1.5));
    CHECK(mirror.after.x.toDouble() == Approx(0.1 * speedOf(40)).margin(0.03));
    CHECK(mirror.after.y.toDouble() == Approx(-0.9 * speedOf(40)).margin(0.03));

    const int turns = GENERATE(1, -1);
    hole.movers[0] = {.path = {{300, 100}}, .period = 128, .radius = 4, .length = 100, .turns = turns};
    const Contact swat = traceShot(inSpace(hole), {{300, 60}}, {64, 1, 24}).contacts.at(0);
    const double arm = std::sqrt(std::pow(100 - swat.at.y.toDouble(), 2) - 6.5 * 6.5);
    CHECK(std::hypot(swat.after.x.toDouble(), swat.after.y.toDouble()) ==
          Approx(1.8 * 2 * std::numbers::pi / 128 * arm).epsilon(0.05));
    CHECK(swat.after.x.negative() == (turns > 0));
}

TEST_CASE("a hazardous mover costs a stroke, whichever of the two runs into the other") {
    Hole hole = flatHole();
    hole.movers = {{.path = {{300, 100}, {428, 100}}, .hazard = true}};
    const Ball ball = GENERATE(true, false) ? playShot(inSpace(hole), {{350, 99}}, {0, 1})
                                            : playShot(inSpace(hole), {{250, 99}}, {0, 64});
    CHECK(ball.status == Outcome::Hazard);
    CHECK(std::abs(ball.x.toDouble() - 300 - ball.frames) == Approx(8 + ballRadius).margin(1.5));
}

TEST_CASE("a switch opens its door and closes its bridge at once, and for good") {
    Hole hole = flatHole();
    hole.shapes.push_back(box("air", 150, 180, 190, 200));
    hole.shapes.emplace_back(box("grass", 150, 180, 190, 186)).closedBy = "Gate";
    hole.shapes.emplace_back(box("rock", 130, 0, 134, 180)).openedBy = "gate";
    hole.switches = {{{110, 176}, "GATE"}};
    const BakedHole doors = baked(hole);
    const ShotTrace putt = traceShot(doors, {{100, 177}}, {0, 40});
    CHECK(eventNames(putt) == std::vector<std::string_view>{"switch"});
    // No seam shows: it runs as on unbroken ground.
    CHECK(putt.frames.back().x == playShot(baked(flatHole()), {{100, 177}}, {0, 40}).x);
    CHECK(putt.frames.back().x.toDouble() > 200);
    CHECK(putt.frames.back().state == 1U << firstSwitchBit);

    CHECK(playShot(doors, {{120, 177}}, {48, 64}).x.toDouble() < 130);
    CHECK(playShot(doors, {{140, 177}}, {0, 20}).status == Outcome::Out);
    CHECK(playShot(doors, {{140, 177}, putt.frames.back().state}, {0, 15}).status == Outcome::Rest);
}

TEST_CASE("a bridge that closes on the ball lets it out") {
    Hole hole = flatHole();
    hole.shapes.emplace_back(box("rock", 80, 100, 160, 180)).closedBy = "a";
    hole.switches = {{{110, 176}, "a"}};
    CHECK(playShot(baked(hole), {{100, 177}}, {0, 40}).x ==
          playShot(baked(flatHole()), {{100, 177}}, {0, 40}).x);
}

TEST_CASE("a breakable shape bounces the ball once, by its own material") {
    Hole hole = flatHole();
    hole.pegs = {{{900, 50}}};
    hole.shapes.emplace_back(box("rubber", 200, 50, 210, 150)).breakable = true;
    const std::array shots{Shot{0, 40}, Shot{0, 40}};
    const std::vector<ShotTrace> traces = traceShots(inSpace(hole), {{100, 100}}, shots);
    CHECK(traces[0].contacts.at(0).after.x.toDouble() == Approx(-0.85 * speedOf(40)).epsilon(0.01));
    CHECK(traces[0].events == std::vector<Event>{{traces[0].contacts[0].frame, {"shape", 1}}});
    CHECK(traces[0].events.at(0).name() == "break");
    CHECK(traces[1].lie.state == 0x8000);
    CHECK(traces[1].contacts.empty());
}

TEST_CASE("a coin is taken at a touch, and changes no shot") {
    Hole hole = flatHole();
    hole.coins = {{{600, 20}}, {{200, 105}}, {{300, 107}}};
    const ShotTrace trace = traceShot(inSpace(hole), {{100, 100}}, {0, 64});
    CHECK(trace.events == std::vector<Event>{{int((200 - 3 - 100) / speedOf(64)), {"coin", 1}}});
    CHECK(trace.frames.back().state == 2U << firstCoinBit);
    CHECK(inSpace(hole).stateBits() == 0);
    Ball same = trace.frames.back();
    same.state = 0;
    CHECK(same == playShot(inSpace(flatHole()), {{100, 100}}, {0, 64}));
}

TEST_CASE("a hole's wind and a planet's strength replace the planet's and the project's") {
    Hole hole = flatHole();
    hole.wind = -1;
    CHECK(baked(hole, {.wind = 2, .strength = 20}).constants ==
          bake(flatHole(), {.wind = -1}, 20).hole.constants);
}

TEST_CASE("elements of any kind that a shot never nears leave all its frames the same") {
    Hole hole = flatHole("rock");
    hole.shapes.push_back({"ice", {{100, 180}, {140, 120}, {150, 170}, {200, 100}, {260, 180}}});
    hole.shapes.push_back(box("rock", 400, 0, 420, 180));
    const BakedHole bare = bake(hole, {}, strengthRange.max).hole;
    hole.zones = {{rectangle(421, -10, 600, 200), {5, 5}, 1}};
    hole.wells = {{{470, 100}, 48, 10, true}};
    hole.portals = {{{430, 100}, {900, 100}}};
    hole.switches = {{{430, 150}, "a"}};
    hole.coins = {{{425, 170}}};
    hole.shapes.emplace_back(box("rock", 410, 0, 430, 60)).openedBy = "a";
    hole.movers = {{.path = {{470, 100}}, .length = 100, .turns = 1}};
    const BakedHole full = bake(hole, {}, strengthRange.max).hole;
    Dice dice(1);
    for (int i = 0; i < 300; ++i) {
        const Shot shot = dice.shot();
        REQUIRE(traceShot(full, {{300, 177}}, shot).frames == traceShot(bare, {{300, 177}}, shot).frames);
    }
}

TEST_CASE("among every element the ball never enters the ground or a mover") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const RandomHole made = randomHoleWithIdeas(seed);
        Auditor auditor(made.bake);
        Dice dice(seed);
        for (int i = 0; i < 60; ++i) {
            const Lie lie{randomPlace(made.bake.hole, dice), randomState(made.bake.hole, dice)};
            const Audit audit = auditor.play(lie, dice.shot());
            CAPTURE(seed, i);
            REQUIRE_FALSE(audit.tunnelled);
            REQUIRE_FALSE(audit.inMover);
        }
    }
}

}  // namespace
