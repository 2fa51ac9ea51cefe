#pragma once

#include "core/terrain/baked_hole.hpp"
#include "core/terrain/outline.hpp"

namespace sixiron {

/// BakedHole::features for a hole that is otherwise baked. `zones` has the outline of each of its zones.
std::vector<std::uint16_t> mapFeatures(const BakedHole& hole, std::span<const Polygon> zones);

}  // namespace sixiron
