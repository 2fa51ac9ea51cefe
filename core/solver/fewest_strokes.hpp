#pragma once

#include "core/solver/search.hpp"

namespace sixiron::solver {

struct FewestStrokes {
    Route route{};
    std::vector<Pixel> stranded{};  ///< If the hole is impossible: every place the ball can rest.
};

/// Searches for a route shorter than `known`, which may be empty, and tries to prove that none is shorter.
FewestStrokes fewestStrokes(const Search& search, Route known);

}  // namespace sixiron::solver
