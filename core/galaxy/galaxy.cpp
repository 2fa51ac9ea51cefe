#include "core/galaxy/galaxy.hpp"

#include "core/course/usage_error.hpp"
#include "core/galaxy/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sixiron {
namespace {

constexpr int twistsForAPlanet = 4;
constexpr int seedsToTry = 4096;

Seed firstPlanet(const GalaxyAddress& address) {
    if (address.number < 1 || address.number > galaxyCount)
        throw UsageError(fmt::format("a galaxy's number is 1 to {}, not {}", galaxyCount, address.number));
    Seed seed = address.seed;
    for (int number = 1; number < address.number; ++number)
        seed = nextGalaxy(seed);
    return seed;
}

Seed nextPlanet(Seed seed) {
    for (int twist = 0; twist < twistsForAPlanet; ++twist)
        seed.twist();
    return seed;
}

bool isClean(Seed seed, std::string_view syllables) {
    for (int index = 0; index < planetsInGalaxy; ++index, seed = nextPlanet(seed))
        if (isRude(planetName(seed, syllables)))
            return false;
    return true;
}

}  // namespace

std::string parseSyllables(std::string_view text) {
    std::string syllables(text);
    for (char& letter : syllables) {
        if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char>(letter - 'a' + 'A');
        if (letter != '.' && (letter < 'A' || letter > 'Z'))
            throw UsageError("syllables are made of the letters A to Z, with a dot for no letter");
    }
    if (syllables.size() != defaultSyllables.size())
        throw UsageError(fmt::format("32 syllables take 64 characters, not {}", syllables.size()));
    return syllables;
}

std::vector<GalaxyPlanet> makeGalaxy(const GalaxyAddress& address) {
    const std::string syllables = parseSyllables(address.syllables);
    std::vector<GalaxyPlanet> planets;
    Seed seed = firstPlanet(address);
    for (int index = 0; index < planetsInGalaxy; ++index, seed = nextPlanet(seed))
        planets.emplace_back(planetFromSeed(seed, syllables)).index = index;
    return planets;
}

std::optional<Seed> nextCleanSeed(const GalaxyAddress& address) {
    const std::string syllables = parseSyllables(address.syllables);
    GalaxyAddress next = address;
    for (int tries = 0; tries < seedsToTry; ++tries) {
        next.seed = Seed::fromBits(next.seed.bits() + 1);
        if (isClean(firstPlanet(next), syllables))
            return next.seed;
    }
    return std::nullopt;
}

}  // namespace sixiron
