#include "core/tuning/constant.hpp"

#include "core/compare/playability.hpp"
#include "core/course/materials.hpp"

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

/// In the order of Constant, whose strength is not a plain number.
constexpr std::array fields{&Planet::gravity, &Planet::friction, &Planet::drag, &Planet::wind};

/// Where the playable band is looked for, lowest first.
std::vector<double> rungsOf(Constant constant) {
    switch (constant) {
    case Constant::Gravity:
        return {0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 50, 75};
    case Constant::Friction:
        return {0, 0.1, 0.2, 0.5, 1, 2, 4};
    case Constant::Drag:
        return {0, 0.05, 0.1, 0.2, 0.5, 1, 2, 3, 5, 10};
    case Constant::Wind:
        return {-75, -30, -15, -10, -6, -3, -2, -1, -0.5, 0, 0.5, 1, 2, 3, 6, 10, 15, 30, 75};
    case Constant::Strength:
        break;
    }
    return {0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, strengthRange.max};
}

double bent(Scale::Spacing spacing, double value) {
    return spacing == Scale::Spacing::Even    ? value
           : spacing == Scale::Spacing::Roots ? std::sqrt(value)
                                              : std::log(value);
}

}  // namespace

const std::vector<std::string>& constantNames() {
    static const std::vector<std::string> names{"gravity", "friction", "drag", "wind", "strength"};
    return names;
}

const std::string& nameOf(Constant constant) {
    return constantNames()[static_cast<std::size_t>(constant)];
}

std::string_view unitOf(Constant constant) {
    return std::array{" m/s²", "", " 1/s", " m/s²", " m/s"}[static_cast<std::size_t>(constant)];
}

double valueOf(const Planet& planet, Constant constant, double strength) {
    return constant == Constant::Strength ? planet.strength.value_or(strength)
                                          : planet.*fields[static_cast<std::size_t>(constant)];
}

Planet withValue(Planet planet, Constant constant, double value) {
    if (constant == Constant::Strength)
        planet.strength = value;
    else
        planet.*fields[static_cast<std::size_t>(constant)] = value;
    return planet;
}

Range allowedRange(const Planet& planet, Constant constant) {
    Range friction = planetFrictionRange;
    for (const std::string& name : materialsInUse(planet))
        if (const std::optional<Material> material = findMaterial(planet, name);
            material && !material->hazard && material->friction * friction.max > frictionRange.max)
            friction.max = std::floor(100 * frictionRange.max / material->friction) / 100;
    return std::array{gravityRange, friction, dragRange, windRange,
                      strengthRange}[static_cast<std::size_t>(constant)];
}

double Scale::shareOf(double value) const {
    const double least = bent(spacing, range.min);
    return range.min == range.max ? 0.5 : (bent(spacing, value) - least) / (bent(spacing, range.max) - least);
}

double Scale::valueAt(double share) const {
    const double at = std::lerp(bent(spacing, range.min), bent(spacing, range.max), share);
    return spacing == Spacing::Even ? at : spacing == Spacing::Roots ? at * at : std::exp(at);
}

std::vector<double> Scale::values(int count) const {
    std::vector<double> all{range.min};
    for (int i = 1; i < count - 1; ++i) {
        const double value = valueAt(double(i) / (count - 1));
        const double step = spacing == Spacing::Even ? 0 : value - valueAt(double(i - 1) / (count - 1));
        // Steps that the user has chosen to be even stay so, as far as four figures go.
        const double rounded = roundValue(value, std::max(step, (range.max - range.min) / 400));
        if (rounded > all.back() && rounded < range.max)
            all.push_back(rounded);
    }
    if (range.max > range.min)
        all.push_back(range.max);
    return all;
}

Scale usualScale(const Planet& planet, Constant constant, double strength) {
    const Range allowed = allowedRange(planet, constant);
    std::vector<double> rungs = rungsOf(constant);
    for (double& rung : rungs)
        rung = std::clamp(rung, allowed.min, allowed.max);
    const auto playable = [&](double value) {
        return assessPlayability(withValue(planet, constant, value), strength).playable();
    };
    Range range{rungs.front(), rungs.back()};
    if (const auto first = std::find_if(rungs.begin(), rungs.end(), playable); first != rungs.end()) {
        const auto last = std::find_if(rungs.rbegin(), rungs.rend(), playable);
        range = {first == rungs.begin() ? *first : first[-1], last == rungs.rbegin() ? *last : last[-1]};
    }
    const double own = std::clamp(valueOf(planet, constant, strength), allowed.min, allowed.max);
    using enum Scale::Spacing;
    return {{std::min(range.min, own), std::max(range.max, own)},
            std::array{Ratios, Roots, Roots, Even, Ratios}[static_cast<std::size_t>(constant)]};
}

double roundValue(double value, double step) {
    double thousandths = 1;
    while (thousandths * 10 <= step * 1000 / 3)
        thousandths *= 10;
    return std::round(value * 1000 / thousandths) * thousandths / 1000 + 0.0;
}

}  // namespace sixiron
