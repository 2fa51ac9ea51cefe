#pragma once

#include "core/control/control.hpp"
#include "core/course/project.hpp"

#include <span>

namespace sixiron {

/// A real world's constants.
struct PlanetPreset {
    std::string_view name;
    double gravity = 0;  ///< m/s², the true value.
    double drag = 0;     ///< 1/s; chosen for play, in the order of the air's density.
};

std::span<const PlanetPreset> planetPresets();

/// The planet with the preset's gravity and drag, no wind and a friction of 1.
Planet withPreset(Planet planet, const PlanetPreset& preset);

/// What the engine makes of the golfer's shots on level ground without end.
struct PlanetMeasures {
    std::string ground{};     ///< The material of that ground.
    double carryScreens = 0;  ///< The longest flight to the first landing.
    double rollScreens = 0;   ///< The longest run from the first landing to rest.
    double reachScreens = 0;  ///< The longest shot from launch to rest, against the wind.
    double climbScreens = 0;  ///< The highest flight, in screen heights.
    double restSeconds = 0;   ///< The longest time from launch to rest.
    bool rests = true;        ///< False if a shot was still moving at the timeout, and was measured there.
    double powerStep = 0;     ///< How far one step of power moves the end of a shot one screen long, px.
    double angleStep = 0;     ///< The same for one step of angle.
};

/// A planet is playable while its measures keep within these.
struct PlayabilityLimits {
    Range carryScreens{0.25, 2 * maxScreens};
    double rollScreens = 2 * maxScreens;
    double reachScreens = 0.25;  ///< At least.
    double climbScreens = 6;
    double restSeconds = 30;
    double step = 5 * cupSize;  ///< px, for power and for angle.
};

inline constexpr PlayabilityLimits playabilityLimits;

struct Playability {
    PlanetMeasures measures{};
    std::vector<std::string> reasons{};  ///< A sentence for each limit that is broken.

    bool playable() const { return reasons.empty(); }
};

/// The material, hazards, belts and springs aside, that lies on top in most of the planet's holes; grass if
/// it has none.
std::string mainGround(const Planet& planet);

/// Judges a planet by its measures on its main ground, and by nothing else. The same on every machine.
/// `strength` is the project's, and counts only if the planet has none.
Playability assessPlayability(const Planet& planet, double strength);

/// The planet with the least change found to its gravity, drag, wind and friction that makes it playable; the
/// planet itself if it is. Nothing if no change does, as on ground that keeps all of every bounce.
/// Throws SearchCancelled.
std::optional<Planet> nearestPlayable(const Planet& planet, double strength,
                                      const SearchControl& control = {});

/// A sentence that offers the result of nearestPlayable, such as "It is playable with drag 0.2 and wind 1."
std::string describeCure(const Planet& from, const std::optional<Planet>& to);

}  // namespace sixiron
