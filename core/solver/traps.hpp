#pragma once

#include "core/solver/search.hpp"

namespace sixiron::solver {

/// Samples the shots from each rest until one leads towards the cup, and tries them all where none does.
/// With `everyRest`, all shots are tried from everywhere, so that no rest is missed. It reads the solution's
/// `fewest`, and sets its rests and traps.
void findTraps(const Search& search, bool everyRest, Solution& solution);

}  // namespace sixiron::solver
