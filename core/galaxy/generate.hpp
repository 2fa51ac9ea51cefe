#pragma once

#include "core/control/control.hpp"
#include "core/galaxy/galaxy.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron {

inline constexpr int maxGeneratedHoles = 36;

struct GenerateOptions {
    double strength = Project{}.strength;  ///< The golfer's, m/s.
    /// Whether the C64 has room for a playable hole. Unset, every hole fits.
    std::function<bool(const Hole&, const Bake&, const Planet&)> fits{};
    SearchControl control{};
};

/// No hole that was drawn for the planet could be finished and fitted.
class GenerateError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One-screen holes in the planet's style, at once, for a preview. They are not solved.
std::vector<Hole> sketchHoles(const GalaxyPlanet& world, int count, double strength);

// Both of these give holes with a route found by the solver, its suggested par, and room on the C64. The
// result is the same on every machine and at any thread count. They throw GenerateError and SearchCancelled.

/// The planet with 1 to maxGeneratedHoles holes, in rising order of the simulated player's mean score.
Planet generatePlanet(const GalaxyPlanet& world, int holes, const GenerateOptions& options = {});

/// Another hole to take the place of `old`, from the planet's materials and about as hard. It follows from
/// the old one's points, so rolling again and again gives new holes.
Hole rollHoleAgain(const Planet& planet, const Hole& old, const GenerateOptions& options = {});

}  // namespace sixiron
