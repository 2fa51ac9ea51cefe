#pragma once

#include "core/galaxy/generate.hpp"

namespace sixiron {

/// Options for holes that are to join `project`: its golfer, and the room that its game leaves on the C64.
GenerateOptions generateOptionsFor(const Project& project, const SearchControl& control = {});

}  // namespace sixiron
