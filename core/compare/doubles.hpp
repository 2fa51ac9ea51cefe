#pragma once

#include "core/compare/trajectory.hpp"
#include "core/compare/true_ground.hpp"

namespace sixiron {

/// How much of the C64's picture of the ground a model takes on.
enum class GroundDetail {
    Outline,        ///< The true shapes of the ground and of every element.
    Mask,           ///< The pixel mask, with the true outline's normals.
    StoredNormals,  ///< The pixel mask and the normal table.
};

/// Plays a stroke by the engine's contact rules, in doubles. `ground` is made from `bake`.
Trajectory traceInDoubles(const Bake& bake, const TrueGround& ground, GroundDetail detail, Lie lie,
                          Shot shot);

}  // namespace sixiron
