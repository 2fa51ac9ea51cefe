#pragma once

#include "c64export/art/sprites.hpp"
#include "c64export/pack/limits.hpp"
#include "c64export/pack/pack.hpp"

namespace sixiron {

inline constexpr std::size_t maxRouteStrokes = 255;
/// holeBudget keeps this much back for the strokes of a demonstration, which an export adds to a hole.
inline constexpr std::size_t routeReserve = 128;

/// A hole, ready for a pack.
struct PackedHole {
    std::vector<PackEntry> entries{};  ///< In the order of their unpacking: H, M if there are movers, and V.
    HoleCost cost{};
};

/// What a game adds to a hole.
struct HoleExtras {
    std::size_t number = 1;
    std::span<const Shot> route{};
    const Artwork& artwork;
};

/// As measureHole, which see.
PackedHole packHole(const Hole& hole, const Bake& bake, const Planet& planet, std::size_t budget,
                    const HoleExtras& extras);

}  // namespace sixiron
