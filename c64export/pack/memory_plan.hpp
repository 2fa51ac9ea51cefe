#pragma once

#include "c64export/audio/block.hpp"
#include "c64export/pack/scores.hpp"

namespace sixiron {

inline constexpr std::size_t maxKeyBytes = 64;  ///< A longer key is cut.
inline constexpr std::size_t maxPacks = 254;

/// Where a project's game keeps what depends on the project. Twin of the rest: runtime/game.cfg.
///
///     tuneStart     base                                         top
///     | a cue       | a hole, or:                                | the catalogue | the resident code
///                   | a work area ... a picture | the menus |    |
struct MemoryPlan {
    explicit MemoryPlan(const Project& project);

    ScoreLayout scores;
    std::size_t base = tuneStart;  ///< Past the cues of the title and the ending. A hole lies past its own.
    std::size_t top = 0;
    // The catalogue's tables, from `top` up.
    std::size_t pars = 0;
    std::size_t planetFirsts = 0;  ///< Their cues follow.
    std::size_t sideFirsts = 0;
    std::size_t key = 0;
    std::size_t scoresAt = 0;
    std::size_t places =
        0;  ///< Two bytes for each of `packSlots`: where a pack begins, or an item in a single file.
    std::size_t packSlots = 0;
};

}  // namespace sixiron
