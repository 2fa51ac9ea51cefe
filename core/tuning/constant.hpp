#pragma once

#include "core/course/project.hpp"

namespace sixiron {

/// What a planet is tuned by.
enum class Constant { Gravity, Friction, Drag, Wind, Strength };

/// The keys of the project file, in that order.
const std::vector<std::string>& constantNames();
const std::string& nameOf(Constant constant);
/// With a space before it, or empty.
std::string_view unitOf(Constant constant);

/// `strength` is the project's, here and below.
double valueOf(const Planet& planet, Constant constant, double strength);
/// A strength becomes the planet's own, so no other planet changes.
Planet withValue(Planet planet, Constant constant, double value);

/// The values that the engine can hold on this planet.
Range allowedRange(const Planet& planet, Constant constant);

/// A range of values, and how they are spread over it.
struct Scale {
    enum class Spacing { Even, Roots, Ratios };

    Range range{};
    Spacing spacing = Spacing::Even;

    /// 0 at one end of the range and 1 at the other.
    double shareOf(double value) const;
    double valueAt(double share) const;
    /// Both ends and round numbers between them, lowest first. In a very narrow range there are fewer.
    std::vector<double> values(int count) const;
};

/// The band in which the planet is playable and a step beyond each end, stretched to take in its own value.
Scale usualScale(const Planet& planet, Constant constant, double strength);

/// To the thousandths that a designer might type, or coarser while that is within a sixth of `step`.
double roundValue(double value, double step);

}  // namespace sixiron
