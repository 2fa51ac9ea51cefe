#pragma once

#include "core/solver/search.hpp"

namespace sixiron::solver {

struct PlayedRounds {
    ParEstimate estimate{};
    Route best{};  ///< The player's best round; empty if none was finished.
};

/// Lets the simulated player play the hole, always with the same seed.
PlayedRounds playRounds(const Search& search);

/// See Solution::suggestedPar.
std::optional<int> suggestPar(const PlayedRounds& played, const Route& fewest, bool hasState);

}  // namespace sixiron::solver
