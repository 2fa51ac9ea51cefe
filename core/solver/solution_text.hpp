#pragma once

#include "core/solver/solution.hpp"

namespace sixiron {

// A solution in words, for the command line and the editor.

/// "2 strokes (optimal)"
std::string describeFewest(const Solution& solution);
/// "2 to 4", or "2": the scores from the 10th to the 90th percentile.
std::string describeSpread(const ParEstimate& player);
/// The suggestion, the spread, and the hole's own par where that differs.
std::string describePar(const Solution& solution, std::optional<int> par);
std::string describeSafeRoute(const Solution& solution);
std::string describeAces(const Solution& solution);
/// For a hole that has coins.
std::string describeCoins(const Solution& solution);
std::string describeTraps(const Solution& solution);
std::string describeTimeouts(const Solution& solution);

}  // namespace sixiron
