#include "core/compare/twin.hpp"
#include "core/terrain/constants.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace sixiron {
namespace {

Shape block(std::string material, double left, double top, double right, double bottom) {
    return {std::move(material), {{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

Hole plain() {
    return {
        .screens = 4, .tee = {40, 100}, .cup = {1260, 100}, .shapes = {block("grass", 0, 160, 1280, 200)}};
}

Bake baked(const Hole& hole, const Planet& planet = {}) {
    Bake result = bake(hole, planet, 10);
    REQUIRE(result.playable());
    return result;
}

Trajectory fromTee(const Bake& bake, Shot shot, TwinOptions options = {}) {
    return Twin(bake, options).trace({bake.hole.tee}, shot);
}

double launchSpeed(int power) {
    return 10 * speedScale * power / maxPower;
}

TEST_CASE("Box2D's ball carries as far as the parabola") {
    const double gravity = GENERATE(3.73, 9.81, 24.79);
    const Trajectory path = fromTee(baked(plain(), {.gravity = gravity}), {32, 60});
    const double range = launchSpeed(60) * launchSpeed(60) / (gravity * accelerationScale);
    CHECK(path.impacts.front().at.x - path.launched.at.x == Approx(range).margin(launchSpeed(60)));
    CHECK(path.impacts.front().normalDegrees() == Approx(90));
    CHECK(path.outcome == Outcome::Rest);
    CHECK(path.end().y == Approx(160 - ballRadius).margin(0.1));
}

TEST_CASE("Box2D's flight under drag and wind is the engine's, at any step") {
    const Bake windy = baked(plain(), {.gravity = 3.73, .drag = 0.8, .wind = 1.2});
    const Trajectory fixed = toTrajectory(traceShot(windy.hole, {windy.hole.tee}, {40, 64}));
    const Trajectory path = fromTee(windy, {40, 64}, {.stepsPerFrame = GENERATE(1, 20)});
    const int landing = fixed.impacts.front().frame;
    REQUIRE(landing > 100);
    CHECK(path.after(landing - 1).at.x == Approx(fixed.after(landing - 1).at.x).margin(0.05));
    CHECK(path.after(landing - 1).at.y == Approx(fixed.after(landing - 1).at.y).margin(0.05));
}

TEST_CASE("Box2D's ball falls no faster than the engine's limit") {
    const Bake heavy = baked(plain(), {.gravity = 60});
    const Trajectory path = Twin(heavy).trace({{40, -2000}}, {192, 64});
    CHECK(path.impacts.front().before.y == Approx(20).margin(0.001));
}

TEST_CASE("each material gives Box2D's ball its own restitution and friction") {
    const auto [name, restitution, friction] = GENERATE(table<std::string, double, double>(
        {{"sand", 0.10, 0.90}, {"rubber", 0.85, 0.50}, {"ice", 0.50, 0.04}}));
    Hole hole = plain();
    hole.shapes.push_back(block(name, 100, 160, 600, 170));
    const Bake mixed = baked(hole);
    const Impact impact = fromTee(mixed, {16, 64}).impacts.front();
    CHECK(mixed.hole.materials[std::size_t(impact.material)].name == name);
    CHECK(-impact.after.y / impact.before.y == Approx(restitution).margin(0.004));
    CHECK(impact.before.x - impact.after.x ==
          Approx(friction * (1 + restitution) * impact.before.y).epsilon(0.03));
}

TEST_CASE("a putt in Box2D runs v²/2μg, and with spin it rolls on at two thirds of its speed") {
    const Bake flat = baked(plain());
    const Trajectory putt = fromTee(flat, {0, 40});
    CHECK(putt.end().x - putt.launched.at.x ==
          Approx(launchSpeed(40) * launchSpeed(40) / (2 * 0.4 * 9.81 * accelerationScale)).epsilon(0.03));
    CHECK(fromTee(flat, {0, 40}, {.spin = true}).after(100).velocity.x ==
          Approx(launchSpeed(40) * 2 / 3).epsilon(0.03));
}

TEST_CASE("a stroke in Box2D ends in a hazard, out of the picture, in the cup or in a timeout") {
    Hole hole = plain();
    hole.shapes.push_back(block("water", 200, 160, 400, 170));
    const Bake pond = baked(hole);
    const Trajectory wet = fromTee(pond, {32, 56});
    CHECK(wet.outcome == Outcome::Hazard);
    CHECK(wet.impacts.size() == 1);

    const Trajectory out = fromTee(pond, {100, 64});
    CHECK(out.outcome == Outcome::Out);
    CHECK(out.end().x == Approx(0).margin(1e-6));

    const TwinEnd holed = Twin(pond).play({{1260, 20}}, {192, 64});
    CHECK(holed.outcome == Outcome::Holed);
    CHECK(holed.at.y == Approx(164));

    hole = plain();
    hole.edges = Edges::Wall;
    hole.cup = {12, 100};
    const Bake light = baked(hole, {.gravity = 0.05});
    const TwinEnd endless = Twin(light).play({light.hole.tee}, {64, 64});
    CHECK(endless.outcome == Outcome::Timeout);
    CHECK(endless.frames == timeoutFrames);
}

TEST_CASE("Box2D's walls stand far above the picture") {
    Hole hole = plain();
    hole.edges = Edges::Wall;
    const Bake box = baked(hole, {.gravity = 0.62});
    const int angle = GENERATE(0, 128);
    const Impact impact = Twin(box).trace({{angle == 0 ? 1200 : 80, -5000}}, {angle, 64}).impacts.front();
    CHECK(impact.material == wallMaterial);
    CHECK(impact.after.x * impact.before.x < 0);
}

TEST_CASE("ground that reaches the top stops Box2D's ball at any height, from either side") {
    Hole hole = plain();
    hole.shapes.push_back(block("rock", 600, 0, 620, 160));
    const Bake wall = baked(hole, {.gravity = 0.62});
    const int angle = GENERATE(0, 128);
    const Impact impact =
        Twin(wall).trace({{angle == 0 ? 580 : 640, GENERATE(-18, -5000)}}, {angle, 64}).impacts.front();
    CHECK(impact.at.x == Approx(angle == 0 ? 600 - ballRadius : 620 + ballRadius).margin(0.3));
    CHECK(impact.after.x == Approx(-0.65 * impact.before.x).epsilon(0.01));
}

TEST_CASE("a fast ball with spin rolls on at two thirds of its speed too") {
    const Bake flat = bake(plain(), {.gravity = 40}, strengthRange.max);
    CHECK(fromTee(flat, {0, 64}, {.spin = true}).after(60).velocity.x == Approx(20.0 * 2 / 3).epsilon(0.03));
}

TEST_CASE("bounces and slides die away in Box2D as they do in the engine") {
    Hole hole = plain();
    hole.edges = Edges::Wall;
    hole.shapes[0].material = GENERATE("rubber", "ice");
    const Bake light = baked(hole, {.gravity = 0.62});
    const Shot shot = hole.shapes[0].material == "ice" ? Shot{128, 12} : Shot{64, 60};
    const Ball ball = playShot(light.hole, {light.hole.tee}, shot);
    const TwinEnd end = Twin(light).play({light.hole.tee}, shot);
    CHECK(ball.frames > 1536);
    CHECK(end.outcome == Outcome::Rest);
    CHECK(end.frames == Approx(ball.frames).epsilon(0.02));
}

TEST_CASE("a peg bounces Box2D's ball once and stays broken for the next stroke") {
    Hole hole = plain();
    hole.pegs = {{{600, 20}}, {{40, 100}, 8}};
    const Bake pegged = baked(hole);
    const std::array<Shot, 2> shots{{{64, 50}, {64, 50}}};
    const std::vector<Trajectory> paths = traceTwinShots(pegged, {pegged.hole.tee}, shots);
    const Impact& hit = paths[0].impacts.front();
    CHECK(hit.origin.kind == "peg");
    CHECK(hit.origin.index == 1);
    CHECK(hit.at.y == Approx(100 + 8 + ballRadius).margin(0.5));
    CHECK(hit.normalDegrees() == Approx(270).margin(4));
    CHECK(paths[1].launched.at.x == Approx(paths[0].end().x).margin(0.5));
    CHECK(paths[1].states.back() == 2);
    CHECK(paths[1].impacts.front().origin.kind.empty());
}

TEST_CASE("a mover passes its speed on to Box2D's ball") {
    Hole hole = plain();
    hole.movers = {{.path = {{300, 60}, {556, 60}}, .period = 256, .radius = 12}};
    const Bake moving = baked(hole, {.gravity = 0.05});
    const Impact hit = Twin(moving).trace({{360, 60}}, {128, 10}).impacts.front();
    REQUIRE(hit.origin.kind == "mover");
    const double restitution = moving.hole.materials[bumperMaterial].restitution / 256.0;
    CHECK(hit.after.x == Approx(2 + restitution * (2 + launchSpeed(10))).epsilon(0.02));
}

TEST_CASE("a twin plays a shot the same after others, traced or not") {
    Hole hole = plain();
    hole.pegs = {{{100, 110}, 10}};
    const Bake pegged = baked(hole);
    const Trajectory fresh = fromTee(pegged, {32, 60});
    Twin twin(pegged);
    for (int angle = 20; angle < 44; ++angle)
        twin.play({pegged.hole.tee}, {angle, 64});
    const TwinEnd end = twin.play({pegged.hole.tee}, {32, 60});
    CHECK(end.at == fresh.end());
    CHECK(end.frames == fresh.length());
    CHECK(end.state == 1);
}

}  // namespace
}  // namespace sixiron
