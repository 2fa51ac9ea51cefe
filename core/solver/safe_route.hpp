#pragma once

#include "core/solver/search.hpp"

namespace sixiron::solver {

/// The fewest strokes that hole the ball without a penalty, however each angle and each power is off by
/// up to two steps. The player aims anew from wherever the ball lies. Movers are met at clock 0.
Route safeRoute(const Search& search);

}  // namespace sixiron::solver
