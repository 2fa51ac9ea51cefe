#pragma once

#include "core/engine/ball.hpp"

namespace sixiron {

/// The steps from a pixel to its neighbours.
inline constexpr std::array<Pixel, 8> neighbours{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// The free pixels that open space joins to one of them. No ball gets anywhere else.
struct OpenArea {
    int columns = 0;
    std::vector<std::uint8_t> open{};  ///< 1 or 0, laid out as SurfaceGrid::cells.
    bool reachesCup = false;
    HoleState touched = 0;  ///< The switches and coins in it.
    SurfaceGrid grid{};     ///< The hole's, with the doors that stay shut.
};

OpenArea openArea(const BakedHole& hole, Lie from);

/// True if no open space joins the tee to the cup.
bool cupIsSealed(const BakedHole& hole);

/// The free pixels from which a substep may set the trigger off. The top row stands for the sky.
std::vector<Pixel> doorstepOf(const Trigger& trigger, const SurfaceGrid& grid);

inline bool isInGrid(const SurfaceGrid& grid, Pixel pixel) {
    constexpr int margin = SurfaceGrid::margin;
    return pixel.x >= -margin && pixel.x < grid.columns - margin && pixel.y >= -margin &&
           pixel.y < SurfaceGrid::rows - margin;
}

inline bool isCup(Surface surface) {
    return surface.solid() && surface.material() == cupMaterial;
}

}  // namespace sixiron
