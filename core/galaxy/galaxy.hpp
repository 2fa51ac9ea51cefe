#pragma once

#include "core/course/project.hpp"
#include "core/galaxy/seed.hpp"

namespace sixiron {

inline constexpr int galaxyCount = 8;
inline constexpr int planetsInGalaxy = 256;

inline constexpr Seed defaultSeed{0x6160, 0x1971, 0x0206};
inline constexpr std::string_view defaultSyllables =
    "..KOMIRATULENOSAVEDOZUPALIBOMETANERUSOKAYATHANELORISUNARO.VIN.HA";

/// Which galaxy, and how its planets are named.
struct GalaxyAddress {
    Seed seed = defaultSeed;
    int number = 1;                           ///< 1 to 8.
    std::string syllables{defaultSyllables};  ///< 32 pairs of capitals; a dot is no letter.
};

/// What most of a planet's holes are made of.
enum class Terrain { Hills, Cliffs, Caves, Islands, Lakes, Spires, Canyons, Bumpers };
inline constexpr int terrainCount = 8;

/// "hills", "cliffs" and so on.
std::string_view terrainName(Terrain terrain);

/// "light", "middling" or "heavy".
std::string_view weightName(const Planet& planet);

/// The materials that the generator builds with.
struct Geology {
    std::string ground = "grass";
    std::string stone = "rock";
    std::string patch = "rubber";  ///< Slippery or springy.
    std::string trap = "sand";
    std::string hazard = "water";
};

struct GalaxyPlanet {
    int index = 0;       ///< 0 to 255. Names and places repeat, so this is the planet's identity.
    Seed seed{};         ///< Everything below follows from it.
    std::string name{};  ///< In capitals.
    int x = 0;           ///< On the star map, 0 to 255.
    int y = 0;
    bool rude = false;  ///< The name is on the block list.
    Terrain terrain = Terrain::Hills;
    Geology geology{};
    std::string_view air{};  ///< "no air", "thin air", "fair air" or "thick air".
    std::string description{};
    std::string_view kind{};   ///< "garden", "desert" and so on.
    std::string_view claim{};  ///< What it is known for.
    Planet planet{};           ///< Constants, materials and look; no holes.
};

/// Checks 64 letters and dots, and returns them in capitals. Throws std::invalid_argument with the cause.
std::string parseSyllables(std::string_view text);

/// The planet that a seed describes. Its index is left at 0.
GalaxyPlanet planetFromSeed(Seed seed, std::string_view syllables = defaultSyllables);

/// All 256 planets, by index. Throws std::invalid_argument for a bad number or syllables.
std::vector<GalaxyPlanet> makeGalaxy(const GalaxyAddress& address);

/// The first seed after the address's own whose galaxy of that number has no rude name. Nothing if the
/// syllables make rude names so often that a few thousand seeds all fail.
std::optional<Seed> nextCleanSeed(const GalaxyAddress& address);

/// The geology that suits the materials in a planet's holes, and keeps it within its limit of materials.
Geology geologyOf(const Planet& planet);

}  // namespace sixiron
