#pragma once

#include "core/terrain/bake.hpp"

namespace sixiron {

inline constexpr std::size_t maxGameHoles = 255;
inline constexpr std::size_t maxGamePlanets = 99;

/// What a hole takes on the C64, in bytes.
struct HoleCost {
    std::size_t packedBytes = 0;    ///< On the disk: physics, picture and the movers' sprites.
    std::size_t normalBytes = 0;    ///< The normal table. This and the rest are unpacked sizes.
    std::size_t groundBytes = 0;    ///< Constants, collision mask and normal table.
    std::size_t obstacleBytes = 0;  ///< Pegs and movers.
    std::size_t pictureBytes = 0;
    std::vector<Problem> problems{};  ///< The picture's warnings, and an error if the hole does not fit.

    /// The pack and what is unpacked from it are in memory together.
    std::size_t memoryBytes() const { return packedBytes + groundBytes + obstacleBytes + pictureBytes; }
};

/// The memory that the game leaves for any one hole of this project, bytes.
std::size_t holeBudget(const Project& project);

/// Packs a playable bake of `hole`, and holds it against the budget. Problems' paths start inside the hole.
/// `planet.holes` is not read.
HoleCost measureHole(const Hole& hole, const Bake& bake, const Planet& planet, std::size_t budget);

/// What the C64 has against the project as a whole: too many holes or planets, and faults in the looks.
std::vector<Problem> checkGame(const Project& project);

}  // namespace sixiron
