#pragma once

#include "c64export/art/palette.hpp"
#include "c64export/art/sprites.hpp"
#include "c64export/pack/item.hpp"
#include "c64export/pack/limits.hpp"

namespace sixiron {

inline constexpr std::size_t moverSpritesAddress = 0xD800;
inline constexpr std::size_t maxRouteStrokes = 255;
/// holeBudget keeps this much back for the strokes of a demonstration, which an export adds to a hole.
inline constexpr std::size_t routeReserve = 128;

struct PackedHole {
    Item item{};  ///< Its last chunk is what lies in the arena.
    HoleCost cost{};
};

/// What a game adds to a hole.
struct HoleExtras {
    std::size_t address = 0x1000;
    std::span<const Shot> route{};
    const Artwork& artwork;
};

/// As measureHole, which see.
PackedHole packHole(const Hole& hole, const Bake& bake, const Planet& planet, std::size_t budget,
                    const HoleExtras& extras);

/// The aim's colour on this sky, which is not that of stars or clouds, and the one that it blinks in.
ByteString aimColours(Colour sky);

}  // namespace sixiron
