#pragma once

#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// Changes whenever an engine could not read the images of the one before.
inline constexpr int imageVersion = 1;
inline constexpr int imageVersionAt = 25;

/// What an image may hold after its constants. One that a hole does not need is left out.
enum class Section { Materials = 1, Ground, Discs, Pegs, Movers, Lively, Zones, Wells, Triggers, Gates };
inline constexpr int sectionCount = static_cast<int>(Section::Gates);

/// A body's coordinates are stored less this, so that a difference indexes a table.
inline constexpr int centreBias = 64;

/// What a trigger does, unless it is a portal's: that has a smaller number, the offset of its exit.
inline constexpr int setsCoin = 0x80;
inline constexpr int setsSwitch = 0x81;
inline constexpr int swallows = 0x82;

/// A baked hole as the 6502 engine reads it. It works at any address: pass that to sx_set_hole.
struct HoleImage {
    std::vector<std::uint8_t> bytes;
    // The parts of `bytes`, in this order.
    std::size_t constantBytes = 0;  ///< Constants, materials, tee and cup.
    std::size_t obstacleBytes = 0;  ///< Bodies, belts, springs, fields and triggers.
    std::size_t maskBytes =
        0;  ///< The collision mask with the gates, and the map of cells that the normals share with it.
    std::size_t normalBytes = 0;  ///< The normal table.
};

/// Throws std::length_error if the hole would pass 64 KB.
HoleImage encodeHole(const BakedHole& hole);

}  // namespace sixiron
