#pragma once

#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// How far every pixel is from the cup through open space. The space is 8-connected, includes the sky,
/// and takes pegs and movers as open.
class CupDistance {
public:
    static constexpr int unit = 12;  ///< What one pixel counts.
    static constexpr int unreachable = 1 << 30;

    explicit CupDistance(const BakedHole& hole);

    /// In `unit`s. `pixel` is one that SurfaceGrid::at takes.
    int at(Pixel pixel) const;
    bool reaches(Pixel pixel) const { return at(pixel) != unreachable; }

private:
    int columns_ = 0;
    std::vector<int> distances_;
};

/// The free pixels that open space joins to one of them.
struct OpenArea {
    int columns = 0;
    std::vector<std::uint8_t> open{};  ///< 1 or 0, laid out as SurfaceGrid::cells.
    bool reachesCup = false;
};

OpenArea openArea(const BakedHole& hole, Pixel from);

/// True if no open space joins the tee to the cup.
bool cupIsSealed(const BakedHole& hole);

struct ShortestPath {
    std::vector<Pixel> corners{};  ///< From the start into the cup; empty if the cup is sealed.
    double length = 0;             ///< px
};

/// The shortest way for the ball's centre from a free pixel to the cup, around obstacles.
ShortestPath shortestPath(const BakedHole& hole, Pixel from);

}  // namespace sixiron
