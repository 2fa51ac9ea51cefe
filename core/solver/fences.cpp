#include "core/solver/fences.hpp"

#include "core/terrain/bodies.hpp"

namespace sixiron::solver {
namespace {

constexpr Surface fence = Surface::of(cupMaterial, 0);

/// A ball's anchor starts at the origin and has only low bytes, so the rules of rest differ in these pixels.
bool isAtFirstAnchor(int x, int y) {
    return std::abs(y) <= 1 && ((x + 1) & 255) <= 2;
}

}  // namespace

BakedHole fenceMovers(const BakedHole& hole) {
    BakedHole fenced = hole;
    fenced.bodies.resize(hole.breakableBodies().size());
    for (const Body& mover : hole.clockedBodies()) {
        // Between two frames it passes places that are up to half a stride from both.
        const int reach = spanOf(mover) + strideOf(mover) / 2 + 2;
        for (int clock = 0; clock < mover.lap(); ++clock) {
            const Pixel centre = poseAt(mover, clock).centre;
            // The top row stands for all the sky above it.
            const int top = std::max(centre.y - reach, -SurfaceGrid::margin);
            const int bottom = std::clamp(centre.y + reach, -SurfaceGrid::margin, screenHeight);
            for (int y = top; y <= bottom; ++y) {
                for (int x = std::max(centre.x - reach, -1); x <= std::min(centre.x + reach, hole.width); ++x)
                    fenced.grid.cells[fenced.grid.index(x, y)] = fence;
            }
        }
    }
    return fenced;
}

BakedHole fenceChanges(const BakedHole& hole, int shift) {
    constexpr int margin = SurfaceGrid::margin;
    BakedHole fenced{hole.width, hole.walls, hole.constants, hole.materials, fenceMovers(hole).grid,
                     hole.tee,   hole.cup};
    for (int y = -margin; y < screenHeight + margin; ++y) {
        Surface right = fence;
        int same = 0;  // How many pixels to the right are like this one.
        for (int x = hole.width + margin - 1; x >= -margin; --x) {
            Surface& surface = fenced.grid.cells[fenced.grid.index(x, y)];
            if ((hole.featuresAt({x, y}) & ~feature::lively) != 0 || isAtFirstAnchor(x, y))
                surface = fence;
            same = surface == right ? same + 1 : 0;
            right = surface;
            if (same < shift)
                surface = fence;
        }
    }
    return fenced;
}

}  // namespace sixiron::solver
