#pragma once

#include "core/terrain/baked_hole.hpp"

// The ground as the 6502 holds it, in cells of 8 by 8 px. docs/engine-6502.md gives their bytes.

namespace sixiron {

inline constexpr int groundCellSize = 8;
inline constexpr int rowsAbove = 2;  ///< Row 0 stands for the whole sky above row 1.

struct GroundCell {
    std::array<std::uint8_t, groundCellSize> mask{};  ///< Bit X of byte Y.
    std::vector<std::uint8_t> runs;

    bool isFree() const { return mask == decltype(mask){}; }
    auto operator<=>(const GroundCell&) const = default;
};

/// The cells of a column that are neither sky above them nor out of the ball's reach below.
struct GroundColumn {
    int top = 0;
    std::vector<GroundCell> cells;
};

/// What lies beside and below the picture.
GroundCell outCell();

/// Column 0 starts at x = 0.
GroundColumn cutColumn(const SurfaceGrid& grid, int index);

/// All the columns of a gate, which have the same rows.
std::vector<GroundColumn> cutGate(const Gate& gate);

}  // namespace sixiron
