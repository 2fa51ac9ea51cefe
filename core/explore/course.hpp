#pragma once

#include "core/explore/plan.hpp"

// A plan as an ordinary hole of an ordinary planet.

namespace sixiron::explore {

inline constexpr int pegRadius = 4;
inline constexpr int portalRadius = 8;
inline constexpr int blackHoleRadius = 40;
inline constexpr int fieldStrength = 2;  ///< A fan's or a black hole's, in the planet's gravities.

std::string materialName(const Geology& geology, Stuff stuff);

/// The planet with a belt, a spring and a colour for every material.
Planet explorePlanet(const GalaxyPlanet& world);

/// It has no name and no par.
Hole shapeHole(const GalaxyPlanet& world, const HolePlan& plan);

}  // namespace sixiron::explore
