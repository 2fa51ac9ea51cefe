#include "core/terrain/constants.hpp"

#include "core/math/angles.hpp"

#include <cmath>

namespace sixiron {
namespace {

double held(double value, Range range) {
    return std::isnan(value) ? range.min : std::clamp(value, range.min, range.max);
}

int in256ths(double value) {
    return static_cast<int>(std::lround(value * 256));
}

/// Gravity and wind together, in 65536ths of a px/frame².
std::int64_t pullOf(const Constants& constants) {
    return squareRoot(constants.gravity.raw() * constants.gravity.raw() +
                      constants.wind.raw() * constants.wind.raw());
}

/// The speed under which a ball could hop for ever on what the engine's steps give it, in 256ths of a
/// px/frame. Gravity comes once a frame, which is worth up to g(1+e)/2(1-e); a snap lifts the ball by about
/// a pixel, which is worth 1.5 √g.
int softLimit(int restitution, const Constants& constants) {
    const std::int64_t pull = pullOf(constants);
    const std::int64_t e = std::min(restitution, 248);
    const std::int64_t fromSteps = pull * (256 + e) / (2 * (256 - e)) + pull;
    const std::int64_t fromSnaps = squareRoot(pull) * 3 / 2;
    return static_cast<int>(std::min<std::int64_t>(fromSteps / 256 + fromSnaps, 4 * 256));
}

/// Lets bounces die away in a long stroke: the next hop may take half of the time that is left for hopping.
/// A stroke that would end in good time by itself hardly ever meets this.
int reboundLimit(int stage, std::int64_t pull) {
    constexpr int firstStage = fadingFrom / 256;
    constexpr int lastStage = 10;
    constexpr std::int64_t none = 0xFFFF;
    return static_cast<int>(stage < firstStage ? none
                                               : std::min(std::max(lastStage - stage, 0) * pull / 4, none));
}

bool holds(int normal, int friction, const Constants& constants) {
    const std::int64_t cos = sine(2 * normal + 512, 24);
    const std::int64_t sin = sine(2 * normal, 24);
    const std::int64_t into = constants.gravity.raw() * sin - constants.wind.raw() * cos;
    const std::int64_t along = constants.wind.raw() * sin + constants.gravity.raw() * cos;
    return std::abs(along) * 256 <= into * friction;
}

}  // namespace

Fixed bakeAcceleration(double value) {
    return Fixed::fromDouble(held(value, windRange) * accelerationScale);
}

Fixed bakeDrag(double rate) {
    // 1 - exp(-rate), closely, without a maths library that may differ between machines.
    const double inFrame = held(rate, {0, framesPerSecond}) / framesPerSecond;
    return Fixed::fromDouble(inFrame / (1 + inFrame / 2));
}

Constants bakeConstants(const Planet& planet, double strength) {
    Constants constants;
    constants.gravity = bakeAcceleration(held(planet.gravity, gravityRange));
    constants.wind = bakeAcceleration(planet.wind);
    constants.drag = bakeDrag(held(planet.drag, dragRange));
    constants.powerStep =
        Fixed::fromDouble(held(planet.strength.value_or(strength), strengthRange) * speedScale / maxPower);

    const std::int64_t pull = pullOf(constants);
    constants.upNormal = normalOf(-constants.wind.raw(), -constants.gravity.raw());
    // The speed gained in falling half a pixel, and the time it takes to fall eight.
    constants.pitSpeed = static_cast<int>(std::min<std::int64_t>(squareRoot(pull), 255));
    constants.stillFrames =
        static_cast<int>(std::clamp<std::int64_t>(squareRoot(16 * Fixed::one / pull), 8, 100));
    for (int stage = 0; int& limit : constants.reboundLimits)
        limit = reboundLimit(stage++, pull);
    return constants;
}

BakedMaterial bakeMaterial(std::string name, const Material& material, double frictionScale,
                           const Constants& constants) {
    BakedMaterial baked;
    baked.name = std::move(name);
    baked.ending = material.hazard ? Ending::Hazard : Ending::None;
    baked.restitution = in256ths(held(material.restitution, restitutionRange));
    baked.friction = in256ths(held(material.friction * frictionScale, frictionRange));
    baked.belt = in256ths(held(material.belt, beltRange) * speedScale);
    baked.kick = in256ths(held(material.kick, kickRange) * speedScale);
    baked.softLimit = softLimit(baked.restitution, constants);

    int from = constants.upNormal;
    int to = constants.upNormal;
    while (holds(from - 1, baked.friction, constants))
        --from;
    while (holds(to + 1, baked.friction, constants))
        ++to;
    baked.gripFrom = from & (normalCount - 1);
    baked.gripCount = to - from + 1;
    return baked;
}

}  // namespace sixiron
