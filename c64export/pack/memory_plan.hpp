#pragma once

#include "c64export/pack/scores.hpp"

namespace sixiron {

inline constexpr std::size_t tuneAddress = 0x1000;
inline constexpr std::size_t maxKeyBytes = 64;  ///< A longer key is cut.
inline constexpr std::size_t maxPacks = 254;

/// Where a project's game keeps what depends on the project. Twin of the rest: runtime/game.cfg.
///
///     tuneAddress   base                                         top
///     | the tune    | a hole, or:                                | the catalogue | the resident code
///                   | a work area ... a picture | the menus |    |
struct MemoryPlan {
    explicit MemoryPlan(const Project& project);

    ScoreLayout scores;
    std::size_t base = tuneAddress;
    std::size_t top = 0;
    // The catalogue's tables, from `top` up.
    std::size_t pars = 0;
    std::size_t planetFirsts = 0;
    std::size_t sideFirsts = 0;
    std::size_t key = 0;
    std::size_t scoresAt = 0;
    std::size_t places =
        0;  ///< Two bytes for each of `packSlots`: where a pack begins, or an item in a single file.
    std::size_t packSlots = 0;
};

}  // namespace sixiron
