#pragma once

#include "core/terrain/bake.hpp"

namespace sixiron {

/// The pin with the outcome and the end that its shots have on this hole now. Nothing if its ball would start
/// in the ground, or if it has no shots.
std::optional<PinnedShot> replayPinned(const BakedHole& hole, PinnedShot pin);

/// How the pin's ending differs from the saved one, in words that follow its name; nothing if it does not.
std::optional<std::string> pinnedChange(const BakedHole& hole, const PinnedShot& pin);

/// The pin's name, or its shots if it has none.
std::string pinnedLabel(const PinnedShot& pin);

/// A warning for each of the hole's pinned shots that has changed. Paths start inside the hole; see inHole.
std::vector<Problem> checkPinned(const Hole& hole, const Bake& bake);

}  // namespace sixiron
