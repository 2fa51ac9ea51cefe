#pragma once

#include "core/solver/search.hpp"

namespace sixiron::solver {

/// The fewest strokes that hole the ball without a penalty, however each angle and each power is off by
/// up to two steps, and each clock by up to three frames. The player aims anew from wherever the ball lies.
Route safeRoute(const Search& search);

}  // namespace sixiron::solver
