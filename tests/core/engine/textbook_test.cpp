// The engine against school mechanics. Every expected value is a formula in SI units.

#include "core/course/materials.hpp"
#include "core/engine/play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

#include <cmath>
#include <numbers>

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr double pi = std::numbers::pi;
constexpr double metre = 32;   // px
constexpr double second = 50;  // frames

BakedHole bakedAt(const Hole& hole, const Planet& planet, double strength) {
    const Bake result = bake(hole, planet, strength);
    REQUIRE(result.playable());
    return result.hole;
}

/// A long slope that falls to the right from (100, 10), and a ball lying near its top.
std::pair<BakedHole, Lie> slope(const std::string& material, const Planet& planet, double degrees,
                                double strength) {
    Hole hole = flatHole();
    const double run = std::min(1100.0, 170 / std::tan(degrees * pi / 180));
    hole.shapes.push_back(
        {material,
         {{100, 10}, {100 + run, 10 + run * std::tan(degrees * pi / 180)}, {100 + run, 190}, {100, 190}}});
    const BakedHole result = bakedAt(hole, planet, strength);
    return {result, {dropBall(result, {110, 0})}};
}

}  // namespace

TEST_CASE("a shot carries as far as the parabola") {
    const double gravity = GENERATE(0.62, 9.81, 24.79);
    const int angle = GENERATE(12, 32, 50);
    const int power = GENERATE(30, 64);
    CAPTURE(gravity, angle, power);
    const double strength = std::sqrt(30 * gravity);
    const BakedHole hole = bakedAt(flatHole(), planetWith(gravity), strength);
    const ShotTrace trace = traceShot(hole, {hole.tee}, {angle, power});

    const double speed = strength * power / 64;
    const double theta = angle * pi / 128;
    const double range = speed * speed * std::sin(2 * theta) / gravity * metre;
    const double carry = (trace.contacts.at(0).at.x - trace.launched.x).toDouble();
    CHECK(std::abs(carry - range) <= 0.01 * range + speed * metre / second);
}

TEST_CASE("drag and wind bring the ball to their terminal velocity along an exponential") {
    Planet planet = planetWith(1.62);
    planet.drag = GENERATE(0.02, 0.15, 1.5);
    planet.wind = -0.5;
    const BakedHole hole = bakedAt(flatHole(), planet, 10);
    const Ball ball = traceShot(hole, {{300, 20}}, {32, 64}).frames.at(99);

    const double left = std::exp(-planet.drag * 2);
    const auto expected = [&](double start, double pull) {
        return (start * left + pull / planet.drag * (1 - left)) * metre / second;
    };
    CHECK(ball.vx.toDouble() == Approx(expected(std::sqrt(50.0), planet.wind)).margin(0.02));
    CHECK(ball.vy.toDouble() == Approx(expected(-std::sqrt(50.0), planet.gravity)).margin(0.02));
}

TEST_CASE("a ball rebounds at its impact speed times the restitution") {
    const double gravity = GENERATE(0.62, 9.81, 24.79);
    const std::string material = GENERATE("grass", "rock", "sand", "ice", "rubber");
    CAPTURE(gravity, material);
    const BakedHole hole = bakedAt(flatHole(material), planetWith(gravity), 10);
    const ShotTrace trace = traceShot(hole, {{200, 100}}, {192, 30});

    const double impact = std::sqrt(std::pow(10.0 * 30 / 64, 2) + 2 * gravity * 77 / metre) * metre / second;
    const Ball& after = trace.frames.at(static_cast<std::size_t>(trace.contacts.at(0).frame));
    CHECK(-after.vy.toDouble() == Approx(builtInMaterial(material)->restitution * impact).epsilon(0.05));
}

TEST_CASE("a flat putt runs v²/2µg") {
    const double gravity = GENERATE(0.62, 9.81, 24.79);
    const std::string material = GENERATE("grass", "rock", "sand", "ice", "rubber");
    const double length = GENERATE(80.0, 500.0);
    const int angle = GENERATE(0, 128);
    CAPTURE(gravity, material, length, angle);
    const double speed = std::sqrt(2 * builtInMaterial(material)->friction * gravity * length / metre);
    const int power = speed < 5 ? 16 : 64;
    const BakedHole hole = bakedAt(flatHole(material), planetWith(gravity), speed * 64 / power);
    const Ball ball = playShot(hole, {{640, 177}}, {angle, power});

    CHECK(ball.status == Outcome::Rest);
    CHECK(std::abs(ball.x.toDouble() - 640.5) == Approx(length).epsilon(0.1));
}

TEST_CASE("a ball rests on a slope gentler than its friction angle, and slides on a steeper one") {
    const double gravity = GENERATE(0.62, 9.81, 24.79);
    const std::string material = GENERATE("grass", "rock", "sand", "ice", "rubber");
    const double excess = GENERATE(-1.0, 1.0);
    CAPTURE(gravity, material, excess);
    const double degrees = std::atan(builtInMaterial(material)->friction) * 180 / pi + excess;
    const auto [hole, lie] = slope(material, planetWith(gravity), degrees, 0.5);
    const Ball ball = playShot(hole, lie, {192, 1});

    const double travel = ball.x.toDouble() - lie.at.x;
    if (excess < 0) {
        CHECK(ball.status == Outcome::Rest);
        CHECK(travel < 2);
    } else {
        CHECK(travel > 100);
    }
}

TEST_CASE("a slide 3° or more past the friction angle runs ½g(sin θ - µ cos θ)t²") {
    const double gravity = GENERATE(0.62, 1.62, 3.73, 9.81, 24.79);
    const std::string material = GENERATE("grass", "rock", "sand", "ice", "rubber");
    const double excess = GENERATE(3.0, 3.4, 5.0, 10.0, 11.8, 14.0, 20.0, 35.0);
    CAPTURE(gravity, material, excess);
    const double friction = builtInMaterial(material)->friction;
    const double theta = std::atan(friction) + excess * pi / 180;
    const auto [hole, lie] = slope(material, planetWith(gravity), theta * 180 / pi, 0.5);
    const ShotTrace trace = traceShot(hole, lie, {192, 1});

    const double length = 130;
    const double seconds =
        std::sqrt(2 * length / metre / (gravity * (std::sin(theta) - friction * std::cos(theta))));
    const Ball& ball = trace.frames.at(static_cast<std::size_t>(seconds * second));
    const double run =
        std::hypot((ball.x - trace.launched.x).toDouble(), (ball.y - trace.launched.y).toDouble());
    CHECK(run == Approx(length).epsilon(0.15));
}

TEST_CASE("a wind that friction cannot hold blows the ball along level ice") {
    Planet planet = planetWith(9.81);
    planet.wind = 9.81 * 0.04 * GENERATE(0.7, 1.5);
    const BakedHole hole = bakedAt(flatHole("ice"), planet, 10);
    const Ball ball = playShot(hole, {{600, 177}}, {128, 4});
    CHECK(ball.status == (planet.wind < 9.81 * 0.04 ? Outcome::Rest : Outcome::Out));
}
