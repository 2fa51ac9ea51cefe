#pragma once

#include "core/terrain/baked_hole.hpp"
#include "core/terrain/outline.hpp"

#include <optional>

namespace sixiron {

/// Grows the ground by the ball's radius. A pixel is solid when its centre is less than that from the
/// outline, and takes its normal and material from the nearest point of it. `cup` is as in BakedHole.
SurfaceGrid bakeSurfaces(const Outline& outline, int width, bool walls, std::optional<Pixel> cup);

/// Fills in a gate's cells in the same way. `ground` is the outline of the fixed ground.
void bakeGate(Gate& gate, const Outline& outline, const Outline& ground, int width);

/// Whether the ball can try this solid pixel: it has a free one among its eight neighbours.
bool isExposed(const SurfaceGrid& grid, int x, int y);

}  // namespace sixiron
