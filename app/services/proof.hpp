#pragma once

#include "app/services/check.hpp"
#include "core/analysis/solver.hpp"

namespace sixiron {

/// The par, and a search for a route that goes only as far as solutionProblems needs. Throws SearchCancelled.
Solution solveWithinPar(const BakedHole& baked, std::optional<int> par, const SearchControl& control);

/// An error if no route within `par` is known, and a warning if `par` differs from the suggestion.
/// Paths start inside the hole.
std::vector<Problem> solutionProblems(const Solution& solution, std::optional<int> par);

/// Reports a sealed cup, which takes no search. With CheckOptions::solve it adds solutionProblems, and
/// searches only as far as they need.
std::vector<Problem> proveHole(const BakedHole& baked, std::optional<int> par, const CheckOptions& options);

}  // namespace sixiron
