#pragma once

#include "core/solver/open_area.hpp"

namespace sixiron {

/// How far every pixel is from the cup through open space. The space is 8-connected, includes the sky, and
/// goes on through portals. It takes as open all that can move, break or go, except a door whose switch the
/// ball cannot get to from `start`.
class CupDistance {
public:
    static constexpr int unit = 12;  ///< What one pixel counts.
    static constexpr int unreachable = 1 << 20;

    CupDistance(const BakedHole& hole, Lie start);
    explicit CupDistance(const BakedHole& hole) : CupDistance(hole, {hole.tee}) {}

    /// In `unit`s. `pixel` is one that SurfaceGrid::at takes.
    int at(Pixel pixel) const;
    bool reaches(Pixel pixel) const { return at(pixel) != unreachable; }

private:
    int columns_ = 0;
    std::vector<int> distances_;
};

struct ShortestPath {
    std::vector<Pixel> corners{};      ///< From the start into the cup; empty if the cup is sealed.
    double length = 0;                 ///< px
    std::vector<std::size_t> jumps{};  ///< The corners that a portal leads to.
};

/// The shortest way for the ball's centre from a free pixel to the cup, around obstacles.
ShortestPath shortestPath(const BakedHole& hole, Pixel from);

}  // namespace sixiron
