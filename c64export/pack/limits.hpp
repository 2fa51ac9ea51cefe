#pragma once

#include "c64export/art/artwork.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron {

inline constexpr std::size_t maxGameHoles = 255;
inline constexpr std::size_t maxGamePlanets = 99;

/// What a hole takes on the C64, in bytes.
struct HoleCost {
    std::size_t packedBytes = 0;    ///< On the disk, at most: physics, picture and the movers' sprites.
    std::size_t normalBytes = 0;    ///< The normal table. This and the rest are unpacked sizes.
    std::size_t groundBytes = 0;    ///< Constants, collision mask and normal table.
    std::size_t obstacleBytes = 0;  ///< Every element but the ground.
    std::size_t pictureBytes = 0;
    std::size_t unpackingBytes = 0;   ///< Room beside them, while they are being unpacked.
    std::vector<Problem> problems{};  ///< The picture's warnings, and an error if the hole does not fit.

    std::size_t memoryBytes() const { return groundBytes + obstacleBytes + pictureBytes + unpackingBytes; }
};

/// What a game takes on its first disk besides the holes.
struct GameCost {
    std::size_t bootBytes = 0;
    int blocks = 0;           ///< The program, the title, the planets' pictures and room for the scores.
    double titleSeconds = 0;  ///< From LOAD.
};

/// The memory that the game leaves for any one hole of this project, bytes.
std::size_t holeBudget(const Project& project);

/// Packs a playable bake of `hole`, and holds it against the budget. Problems' paths start inside the hole.
/// `planet.holes` is not read.
HoleCost measureHole(const Hole& hole, const Bake& bake, const Planet& planet, std::size_t budget,
                     const Artwork& artwork = {});

/// An upper bound that needs no hole to be packed. A hole adds at most blocksFor(packedBytes).
/// `films` are from encodeFilm, for a disk.
GameCost measureGame(const Project& project, const Artwork& artwork,
                     std::vector<std::vector<std::uint8_t>> films = {});

/// An error if there are too many holes, and one if too many planets.
std::vector<Problem> checkCounts(const Project& project);

/// What the C64 has against the project as a whole: checkCounts, and faults in the looks.
std::vector<Problem> checkGame(const Project& project);

}  // namespace sixiron
