#include "core/explore/place.hpp"

#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"
#include "core/galaxy/galaxy.hpp"

#include <fmt/format.h>

#include <charconv>

namespace sixiron::explore {

PlanetPlace parsePlanetPlace(std::string_view text) {
    PlanetPlace place{0, -1};
    const char* const end = text.data() + text.size();
    const char* const colon = std::from_chars(text.data(), end, place.galaxy).ptr;
    if (colon == end || *colon != ':' || std::from_chars(colon + 1, end, place.index).ptr != end ||
        place.galaxy < 1 || place.galaxy > galaxyCount || place.index < 0 || place.index >= planetsInGalaxy)
        throw UsageError(fmt::format("a planet is GALAXY:INDEX, from 1:0 to {}:{}, not {}", galaxyCount,
                                     planetsInGalaxy - 1, quote(text)));
    return place;
}

}  // namespace sixiron::explore
