#pragma once

#include "core/solver/search.hpp"

namespace sixiron::solver {

/// Sorted lists of rest pixels.
struct Traps {
    std::vector<Pixel> rests{};
    std::vector<Pixel> proved{};
    std::vector<Pixel> suspected{};  ///< No way out was found, but the search was cut.
    bool complete = false;
};

/// Samples the shots from each rest until one leads towards the cup, and tries them all where none does.
/// `route` may be empty. With `everyRest`, all shots are tried from everywhere, so that no rest is missed.
Traps findTraps(const Search& search, const Route& route, bool everyRest);

}  // namespace sixiron::solver
