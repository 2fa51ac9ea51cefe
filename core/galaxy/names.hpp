#pragma once

#include "core/galaxy/seed.hpp"

namespace sixiron {

/// A planet's name in capitals, by Elite's rule. `syllables` has 64 characters.
std::string planetName(Seed seed, std::string_view syllables);

/// True if a name in capitals has a word of the block list in it.
bool isRude(std::string_view name);

}  // namespace sixiron
