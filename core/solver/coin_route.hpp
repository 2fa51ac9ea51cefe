#pragma once

#include "core/solver/search.hpp"

namespace sixiron::solver {

/// The hole without the triggers that change no shot: its coins, and switches that nothing uses.
BakedHole withoutIdleTriggers(const BakedHole& hole);

/// Sets the solution's `coins` and `missedCoins`. `whole` is the hole with its coins.
void findCoinRoute(const Search& search, const BakedHole& whole, Solution& solution);

}  // namespace sixiron::solver
