#pragma once

#include "core/control/control.hpp"
#include "core/solver/solution.hpp"

namespace sixiron {

struct SolveOptions {
    /// Shots for the fewest strokes, and as many again for traps. The safe route and the coins have parts of
    /// it.
    std::int64_t budget = 24'000'000;
    bool traps = true;
    bool safeRoute = true;      ///< And the route that takes every coin.
    bool everyRest = false;     ///< Look for traps with every shot from every rest, not with a sample.
    std::optional<Lie> from{};  ///< The tee, if unset.

    /// A route and the par in a few tenths of a second. The player's scores are the same with any options.
    static SolveOptions quick() { return {.budget = 100'000, .traps = false, .safeRoute = false}; }
    /// The fewest strokes and the par, and nothing else.
    static SolveOptions fewest() { return {.traps = false, .safeRoute = false}; }

    bool operator==(const SolveOptions&) const = default;
};

/// Solves a playable hole. The result is the same on every machine and at any thread count.
/// Throws SearchCancelled.
Solution solve(const BakedHole& whole, const SolveOptions& options = {}, const SearchControl& control = {});

/// As solve, but remembers its answers by baked hole: the latest in memory, and the rest on disk if the
/// program has called cache::keepIn. Any thread may call it.
Solution solveCached(const BakedHole& hole, const SolveOptions& options = {},
                     const SearchControl& control = {});

}  // namespace sixiron
