#pragma once

#include "core/course/project.hpp"

namespace sixiron {

/// Where the parts of a game's scores lie, in bytes from their start. Twin: runtime/menu/records.s.
struct ScoreLayout {
    std::vector<std::size_t> parts{};  ///< Each begins with its checksum. The last number is the end.
    std::size_t bests = 0;
    std::size_t tables = 0;
    std::size_t coins = 0;
    std::size_t aces = 0;
    std::size_t explored = 0;  ///< Explore's marks. The checksum of its seed lies just before them.

    std::size_t size() const { return parts.back(); }
    /// With the address that a file has first.
    std::size_t fileBytes() const { return size() + 2; }
};

ScoreLayout scoreLayout(const Project& project);

/// Stays the same while holes are edited, so the scores do too.
std::uint16_t gameId(const Project& project);

/// The planets that the game has: those with holes.
std::vector<std::size_t> playedPlanets(const Project& project);

}  // namespace sixiron
