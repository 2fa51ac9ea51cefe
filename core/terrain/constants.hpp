#pragma once

#include "core/course/project.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// px/frame in one m/s.
inline constexpr double speedScale = double(pixelsPerMetre) / framesPerSecond;
/// px/frame² in one m/s².
inline constexpr double accelerationScale = speedScale / framesPerSecond;

/// The planet's constants in fixed point, and the limits that follow from them. `strength` is the project's,
/// which the planet's own replaces.
Constants bakeConstants(const Planet& planet, double strength);

/// From m/s².
Fixed bakeAcceleration(double value);

/// From 1/s to the share lost in a frame.
Fixed bakeDrag(double rate);

/// A material in fixed point. `frictionScale` is the planet's `friction`.
BakedMaterial bakeMaterial(std::string name, const Material& material, double frictionScale,
                           const Constants& constants);

}  // namespace sixiron
