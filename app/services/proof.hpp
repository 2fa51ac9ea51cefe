#pragma once

#include "core/control/control.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron {

/// What the solver says of a hole.
struct Proof {
    std::vector<Problem> problems{};  ///< Paths start inside the hole.
    std::optional<int> suggestedPar{};
    std::optional<int> par{};  ///< For the C64: never under the fewest strokes known. Unset without a route.
    bool impossible = false;   ///< It is proved that there is none.
    int atLeast = 1;           ///< No route has fewer strokes.
};

/// Searches a playable bake of `hole` as far as its par and the stroke limit need. Throws SearchCancelled.
Proof proveHole(const Hole& hole, const Bake& baked, int strokeLimit, const SearchControl& control);

}  // namespace sixiron
