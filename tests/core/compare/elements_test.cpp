#include "core/compare/doubles.hpp"
#include "core/engine/rules.hpp"
#include "core/terrain/constants.hpp"
#include "tests/core/compare/element_holes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"

#include <cmath>
#include <numbers>

// Each element in every model of the ladder, against a formula.

namespace sixiron {
namespace {

using test::box;

constexpr double earth = 9.81 * accelerationScale;
const Planet weightless{.gravity = gravityRange.min};

double speedOf(int power) {
    return 10 * speedScale * power / maxPower;
}

double speedOf(Point velocity) {
    return std::hypot(velocity.x, velocity.y);
}

/// A walled lawn at y = 180 with these elements on it.
Bake lawnWith(Hole hole, const Planet& planet = {}) {
    hole.screens = 2;
    hole.edges = Edges::Wall;
    hole.tee = {30, 170};
    hole.cup = {12, 170};
    hole.shapes.insert(hole.shapes.begin(), box("grass", 0, 180, 640, 200));
    Bake baked = bake(hole, planet, 10);
    REQUIRE(baked.playable());
    return baked;
}

void inEveryModel(const Bake& baked, Lie lie, Shot shot,
                  const std::function<void(const Trajectory&)>& check) {
    const PerModel<Trajectory> paths = Ladder(baked).trace(lie, shot);
    for (const Model model : allModels) {
        INFO(modelName(model).title);
        check(paths[model]);
    }
}

std::string eventsOf(const Trajectory& path) {
    std::string text;
    for (const Event& event : path.events)
        text += std::string(event.name()) + std::to_string(event.origin.index) + ' ';
    return text;
}

TEST_CASE("in every model a zone's force and drag give the terminal velocity a/k, above the picture too") {
    const Bake baked = lawnWith({.zones = {{box("", 100, -10, 600, 150).points, {6, -3.81}, 5}}});
    inEveryModel(baked, {{200, -300}}, {0, 1}, [](const Trajectory& path) {
        // Drag comes after the frame's force, which leaves 1 - k/100 of a/k.
        CHECK(path.after(100).velocity.x == Approx(0.95 * 6 / 5 * speedScale).epsilon(0.01));
        CHECK(path.after(100).velocity.y == Approx(0.95 * 6 / 5 * speedScale).epsilon(0.01));
    });
}

TEST_CASE("in every model a ball with v² = a r circles a well") {
    const double pull = speedOf(32) * speedOf(32) / 50 / accelerationScale;
    const Bake baked = lawnWith({.wells = {{{300, 90}, 70, pull}}}, weightless);
    inEveryModel(baked, {{300, 139}}, {0, 32}, [](const Trajectory& path) {
        for (int frame = 0; frame <= 100; frame += 10)
            CHECK(std::hypot(path.after(frame).at.x - 300, path.after(frame).at.y - 90) ==
                  Approx(50).margin(3));
        CHECK(path.after(49).at.y == Approx(40).margin(3));
    });
}

TEST_CASE("in every model a black hole swallows even the fastest ball") {
    const Bake baked = lawnWith({.wells = {{{300, 90}, 40, 10, true}}}, {.gravity = 0.05, .strength = 31});
    inEveryModel(baked, {{110, 90}}, {0, 64}, [&](const Trajectory& path) {
        CHECK(hazardOf(baked.hole, path) == "black hole");
        CHECK(path.end().x == Approx(300 - coreRadius).margin(1.1));
    });
}

TEST_CASE("in every model a portal turns the ball and keeps its speed, and one way is one way") {
    const Bake baked = lawnWith({.portals = {{{200, 90}, {500, 120}, 8, 90, false}}}, weightless);
    inEveryModel(baked, {{100, 90}}, {0, 64}, [](const Trajectory& path) {
        REQUIRE(eventsOf(path).starts_with("portal0 "));
        CHECK(path.events[0].frame == int((192 - 100.5) / speedOf(64)));
        const Motion out = path.after(path.events[0].frame + 1);
        CHECK(out.at == Point{500, 120});
        CHECK(out.velocity.x == Approx(0).margin(0.02));
        CHECK(out.velocity.y == Approx(-speedOf(64)).epsilon(0.001));
    });
    inEveryModel(baked, {{400, 120}}, {0, 64},
                 [](const Trajectory& path) { CHECK(path.after(25).at.x > 550); });
}

TEST_CASE("in every model a fall through portals, or a hover in a zone, ends once the hole is calm") {
    const Bake loop = lawnWith({.portals = {{{200, 150}, {200, 40}, 10, 0, false}}});
    const Bake hover = lawnWith({.zones = {{box("", 100, 20, 300, 170).points, {0, -9.81}, 10}}});
    for (const Bake* baked : {&loop, &hover})
        inEveryModel(*baked, {{200, 90}}, {192, 1}, [](const Trajectory& path) {
            CHECK(path.outcome == Outcome::Rest);
            CHECK(path.length() > calmFrom);
            CHECK(path.end().y == Approx(180 - ballRadius).margin(0.6));
        });
}

TEST_CASE("in every model a belt speeds the ball up by μg until it has the belt's speed") {
    const double belt = GENERATE(3, -3);
    const Bake baked = lawnWith({.shapes = {box("tread", 100, 180, 600, 190)}},
                                {.materials = {{"tread", {.friction = 0.5, .belt = belt}}}});
    inEveryModel(baked, {{350, 177}}, {192, 1}, [&](const Trajectory& path) {
        CHECK(path.after(20).velocity.x == Approx(std::copysign(20 * 0.5 * earth, belt)).margin(0.2));
        CHECK(path.after(60).velocity.x == Approx(belt * speedScale).epsilon(0.01));
        CHECK(path.outcome == Outcome::Rest);
    });
}

TEST_CASE("in every model a spring adds its kick to the rebound, and nothing to the friction") {
    const Bake baked = lawnWith({.shapes = {box("pad", 100, 180, 600, 190)}},
                                {.materials = {{"pad", {.restitution = 0.5, .friction = 0.25, .kick = 5}}}});
    inEveryModel(baked, {{150, GENERATE(150, 177)}}, {0, 64}, [](const Trajectory& path) {
        const Impact& hit = path.impacts.front();
        CHECK(-hit.after.y == Approx(0.5 * hit.before.y + 5 * speedScale).epsilon(0.01));
        CHECK(hit.before.x - hit.after.x == Approx(0.25 * 1.5 * hit.before.y).margin(0.01));
    });
}

TEST_CASE("in every model a capsule is flat along its side, and a hazard mover ends the stroke") {
    Hole hole{.movers = {{.path = {{300, 90}}, .radius = 4, .length = 80, .angle = 45}}};
    inEveryModel(lawnWith(hole, weightless), {{200, 70}}, {0, 64}, [](const Trajectory& path) {
        const Impact& hit = path.impacts.front();
        CHECK(hit.origin == Origin{"mover", 0});
        CHECK(hit.normalDegrees() == Approx(135).margin(0.5));
        CHECK(hit.at.x == Approx(319.5 - (4 + ballRadius) * std::numbers::sqrt2).margin(1.5));
    });
    hole.movers[0].hazard = true;
    const Bake deadly = lawnWith(hole, weightless);
    inEveryModel(deadly, {{200, 70}}, {0, 64}, [&](const Trajectory& path) {
        CHECK(hazardOf(deadly.hole, path) == "mover");
        CHECK(path.impacts.size() == 1);
    });
}

TEST_CASE("in every model a turning blade throws a still ball at (1 + e) ω r") {
    const int turns = GENERATE(2, -2);
    const Bake baked =
        lawnWith({.movers = {{.path = {{300, 90}}, .radius = 2, .length = 120, .turns = turns}}}, weightless);
    inEveryModel(baked, {{300, 40}}, {64, 1}, [&](const Trajectory& path) {
        const Impact& hit = path.impacts.front();
        const double arm = std::hypot(hit.at.x - 300, hit.at.y - 90);
        CHECK(speedOf(hit.after) == Approx(1.8 * 2 * std::numbers::pi * 2 / 256 * arm).epsilon(0.05));
        CHECK(hit.after.x * turns < 0);
    });
}

TEST_CASE("in every model a switch opens a door within the frame, and coins are taken in order") {
    Hole hole{.shapes = {box("rock", 300, 40, 310, 180)},
              .switches = {{{298, 90}, "a", 1}},
              .coins = {{{250, 90}}, {{200, 90}}, {{200, 40}}}};
    hole.shapes[0].openedBy = "a";
    const Bake baked = lawnWith(hole, {.gravity = 0.05, .strength = 31});
    inEveryModel(baked, {{130, 90}}, {0, 64}, [](const Trajectory& path) {
        CHECK(eventsOf(path).starts_with("coin1 coin0 switch0 "));
        CHECK(path.impacts.front().material == wallMaterial);
        CHECK(path.states[12] == (HoleState{3} << firstCoinBit | HoleState{1} << firstSwitchBit));
    });
    inEveryModel(baked, {{130, 120}}, {0, 64}, [](const Trajectory& path) {
        CHECK(path.impacts.front().origin == Origin{"shape", 1});
        CHECK(path.impacts.front().after.x == Approx(-0.65 * path.impacts.front().before.x).epsilon(0.01));
    });
}

TEST_CASE("in every model a bridge holds the ball once it is closed, and lets out one that it closes on") {
    Hole hole{.shapes = {box("sand", 200, 119.8, 400, 140)},
              .switches = {{{250, 80}, "a"}, {{350, 130}, "a", 1}}};
    hole.shapes[0].closedBy = "a";
    const Bake baked = lawnWith(hole);
    for (const auto& [x, floor] : {std::pair(250, 119.8), {300, 180.0}, {350, 180.0}})
        inEveryModel(baked, {{x, 50}}, {192, 1}, [floor = floor](const Trajectory& path) {
            CHECK(path.outcome == Outcome::Rest);
            CHECK(path.end().y == Approx(floor - ballRadius).margin(1));
        });
    const std::array<Shot, 2> shots{{{192, 1}, {0, 5}}};
    CHECK(traceTwinShots(baked, {{250, 50}}, shots).back().end().y == Approx(119.8 - ballRadius).margin(0.2));
}

TEST_CASE("in every model a breakable shape bounces the ball once, however gently it comes") {
    Hole hole{.shapes = {box("rubber", 200, 120, 400, 130)}};
    hole.shapes[0].breakable = true;
    inEveryModel(lawnWith(hole), {{300, GENERATE(60, 117)}}, {192, 1}, [](const Trajectory& path) {
        CHECK(eventsOf(path) == "break1 ");
        CHECK(-path.impacts[0].after.y == Approx(0.85 * path.impacts[0].before.y).epsilon(0.02));
        CHECK(path.impacts[1].origin == Origin{});
        CHECK(path.end().y == Approx(180 - ballRadius).margin(0.6));
    });
}

TEST_CASE("the models on the true shapes meet a door and a zone where they are drawn, not at their pixels") {
    Hole hole{.shapes = {box("rock", 300.4, 40, 310, 120)},
              .zones = {{box("", 400.45, 0, 500, 170).points, {0, 50}}}};
    hole.shapes[0].breakable = true;
    const Bake baked = lawnWith(hole, weightless);
    const PerModel<Trajectory> door = Ladder(baked).trace({{290, 60}}, {0, 1});
    const PerModel<Trajectory> zone = Ladder(baked).trace({{399, 60}}, {0, 1});
    for (const Model model : {Model::Box2d, Model::Rules}) {
        CHECK(door[model].impacts.front().at.x == Approx(300.4 - ballRadius - 0.05).margin(0.09));
        CHECK(zone[model].after(10).velocity.y < 0.1);
        CHECK(zone[model].after(11).velocity.y > 0.6);
    }
    CHECK(zone[Model::Mask].after(10).velocity.y > 0.6);
}

TEST_CASE("a split is put down to the element that only one ball meets, or that both met last") {
    const auto lawn = [](Hole hole, double kick) {
        hole.shapes = {box("pad", 280, 180, 320, 190)};
        return lawnWith(hole, {.materials = {{"pad", {.kick = kick}}}});
    };
    const auto drop = [](const Bake& baked, int x) { return Twin(baked).trace({{x, 50}}, {192, 1}); };
    const Bake portal = lawn({.portals = {{{500, 40}, {600, 40}}, {{100, 100}, {200, 40}}}}, 3);
    const std::optional<Split> missed = findSplit(portal, drop(portal, 108), drop(portal, 107));
    REQUIRE(missed);
    // The rim is 46.72 px down, and after 26 frames the ball has fallen 46.67.
    CHECK(explainSplit(*missed) == "They split in frame 27 at portal 2, which only one of them meets.");

    const auto chip = [](const Bake& baked) { return Twin(baked).trace({{270, 150}}, {0, 14}); };
    const std::optional<Split> kicked = findSplit(portal, chip(portal), chip(lawn({}, 6)));
    REQUIRE(kicked);
    CHECK(kicked->element == "the spring \"pad\"");
    CHECK_FALSE(kicked->missed);

    CHECK_FALSE(findSplit(portal, drop(portal, 107), drop(portal, 106)));
    Twin twin(portal);
    CHECK_FALSE(findSplit(portal, twin.trace({{400, 177}}, {0, 10}), twin.trace({{400, 177}}, {0, 15})));
}

TEST_CASE(
    "with each element the engines' balls end a median of under 1.5 px apart, also where they meet it") {
    for (const test::ElementHole& hole : test::elementHoles()) {
        INFO(hole.name);
        REQUIRE(hole.baked.problems.empty());
        const test::ElementHole::Figures figures = hole.measure();
        CHECK(figures.all.rest.median < 1.5);
        CHECK(figures.all.sameOutcome > 0.95);
        CHECK(figures.met.count >= 80);
        CHECK(figures.met.median < 1.5);
    }
}

TEST_CASE("on random holes with all the elements together the models still end near each other") {
    std::vector<Gap> box2d;
    std::vector<Gap> rules;
    for (unsigned seed = 1; seed <= 30; ++seed) {
        const Bake baked = test::randomHoleWithIdeas(seed).bake;
        const TrueGround ground(baked);
        Twin twin(baked);
        test::Dice dice(seed);
        for (int i = 0; i < 15; ++i) {
            const Lie lie{baked.hole.tee, test::randomState(baked.hole, dice)};
            const Shot shot = dice.shot();
            const Trajectory path = twin.trace(lie, shot);
            box2d.push_back(measureGap(toTrajectory(traceShot(baked.hole, lie, shot)), path, ground));
            rules.push_back(
                measureGap(traceInDoubles(baked, ground, GroundDetail::Outline, lie, shot), path, ground));
            REQUIRE(std::isfinite(box2d.back().end + rules.back().end));
        }
    }
    for (const Agreement& agreement : {summarise(box2d), summarise(rules)}) {
        CHECK(agreement.rest.median < 1.5);
        CHECK(agreement.sameOutcome > 0.9);
    }
}

}  // namespace
}  // namespace sixiron
