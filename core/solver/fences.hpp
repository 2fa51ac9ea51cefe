#pragma once

#include "core/terrain/baked_hole.hpp"

/// Altered holes, in which whatever could make one stroke differ from another is turned into cup. A stroke
/// that is not holed there stands for many in the real hole.
namespace sixiron::solver {

/// Without the movers, and with all the space that they sweep fenced off. A stroke that is not holed there
/// ends in the real hole as it does there, at every clock.
BakedHole fenceMovers(const BakedHole& hole);

/// Without any element, and with all fenced off that is not the same for `shift` px to its right. A stroke
/// that is not holed there ends likewise in the real hole, in every state and at every clock. Played from up
/// to `shift` px further right, it ends that much further right.
BakedHole fenceChanges(const BakedHole& hole, int shift);

}  // namespace sixiron::solver
