#pragma once

#include "core/terrain/baked_hole.hpp"

namespace sixiron::batch {

/// Some bits of a 32-bit word.
struct Bits {
    int shift = 0;
    int width = 1;

    constexpr std::int32_t max() const { return (1 << width) - 1; }
    constexpr std::int32_t mask() const { return of(max()); }
    constexpr std::int32_t of(int value) const { return (value & max()) << shift; }
    constexpr int in(std::int32_t word) const { return word >> shift & max(); }
};

/// A pixel in one word, so that one gather brings all that the rules ask about it. Solid ones are negative,
/// and two of them are equal just when their Surfaces are.
namespace cell {
inline constexpr Bits solid{31};

// A free pixel.
/// Four of these, 5 bits apart: add 1 for leftwards and 2 for upwards. Each is the side of the largest free
/// square that has this pixel for its corner and lies that way.
inline constexpr Bits clearance{0, 5};
inline constexpr Bits featureDistance{20, 5};  ///< To the nearest pixel that has features.

// A solid pixel.
inline constexpr Bits cos{0, 10};  ///< Of the normal; signed.
inline constexpr Bits sin{10, 10};
inline constexpr Bits material{20, 4};
inline constexpr Bits snapsVertically{24};
inline constexpr Bits snapsForwards{25};
inline constexpr Bits catchesLanding{26};
inline constexpr Bits grips{27};
inline constexpr Bits facesLeft{28};
inline constexpr Bits overhangs{29};
inline constexpr Bits ends{30};  ///< Touching it ends the stroke.
}  // namespace cell

/// A material in one word. That of one which ends the stroke is just the Outcome.
namespace material {
inline constexpr Bits restitution{0, 9};
inline constexpr Bits friction{9, 10};
inline constexpr Bits softLimit{19, 13};
}  // namespace material

/// Where a mover is at each clock: x in the high half, y in the low.
struct MoverTrack {
    int span = 0;    ///< It touches no pixel further from its centre than this.
    int stride = 0;  ///< It moves no further than this in a frame.
    std::array<std::int32_t, clockCount> centres{};
};

/// A hole, laid out for the vector kernel.
struct Tables {
    explicit Tables(const BakedHole& baked);

    bool hasObstacles() const { return !hole.bodies.empty() || !hole.features.empty(); }
    /// The cell at a pixel if it is free, and else one with no clearance.
    std::int32_t freeCell(Pixel pixel) const { return std::max(cells[hole.grid.index(pixel.x, pixel.y)], 0); }

    const BakedHole& hole;
    std::vector<std::int32_t> cells;  ///< As SurfaceGrid::cells.
    std::array<std::int32_t, 16> materials{};
    std::vector<MoverTrack> movers;
    /// The velocity at the launch, by angle and then by power.
    std::vector<std::array<std::int32_t, 2>> launches;
};

}  // namespace sixiron::batch
