#pragma once

#include <string_view>

namespace sixiron::explore {

/// Where a planet is among a seed's.
struct PlanetPlace {
    int galaxy = 1;  ///< 1 to 8.
    int index = 0;
};

/// Reads "GALAXY:INDEX". Throws UsageError.
PlanetPlace parsePlanetPlace(std::string_view text);

}  // namespace sixiron::explore
