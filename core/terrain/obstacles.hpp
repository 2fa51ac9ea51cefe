#pragma once

#include "core/course/problem.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// A mover's centre may be this far above the picture, and this far beside it, px.
inline constexpr int moverMargin = 32;

/// Counts pixels away from a corner between pixels, the same on both sides: -2, -1, 0, 1 give 1, 0, 0, 1.
constexpr int fold(int offset) {
    return offset < 0 ? ~offset : offset;
}

/// How far a pixel's centre is from a disc's. The square of that distance is 2 × this + ½.
constexpr std::int64_t discDistance(Pixel pixel, Pixel centre) {
    const std::int64_t x = fold(pixel.x - centre.x);
    const std::int64_t y = fold(pixel.y - centre.y);
    return (x * (x + 1) + y * (y + 1)) / 2;
}

/// A disc touches the ball only in pixels from its centre - span to its centre + span - 1, along either axis.
constexpr int discSpan(const Disc& disc) {
    int span = 0;
    while (span * (span + 1) / 2 < disc.reach)
        ++span;
    return span;
}

/// Fills in the pegs and movers, and adds what is wrong with them to `problems`.
void bakeObstacles(const Hole& hole, BakedHole& baked, std::vector<Problem>& problems);

}  // namespace sixiron
