#pragma once

#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// A baked hole as the 6502 engine reads it. It works at any address: pass that to sx_set_hole.
struct HoleImage {
    std::vector<std::uint8_t> bytes;
    // The parts of `bytes`, in this order.
    std::size_t constantBytes = 0;  ///< Constants, materials, tee and cup.
    std::size_t obstacleBytes = 0;  ///< Pegs and the movers' paths.
    std::size_t maskBytes = 0;  ///< The collision mask, and the map of cells that the normals share with it.
    std::size_t normalBytes = 0;  ///< The normal table.
};

/// Throws std::length_error if the hole would pass 64 KB.
HoleImage encodeHole(const BakedHole& hole);

}  // namespace sixiron
