#pragma once

#include "core/course/project.hpp"

#include <cstdint>

namespace sixiron {

/// Geometry is baked in whole units of 1/256 px.
inline constexpr int unitsPerPixel = 256;

struct Vertex {
    std::int64_t x = 0;
    std::int64_t y = 0;

    static Vertex from(Point point);
    Point toPoint() const { return {double(x) / unitsPerPixel, double(y) / unitsPerPixel}; }
    bool operator==(const Vertex&) const = default;
};

using Polygon = std::vector<Vertex>;

/// One closed border between ground and air. On the screen, the air is to the left of someone who walks
/// along it: the top of the ground runs from left to right, and an edge (dx, dy) has the normal (dy, -dx).
struct Loop {
    Polygon vertices;
    std::vector<int>
        materials;  ///< Of the edge that starts at each vertex: an index into BakedHole::materials.
};

/// The true border of all the ground, with the cup cut. Ground that reaches an edge of the picture goes on
/// for `outlineMargin` past it; at the top, that stands for an endless height. The walls of a walled hole are
/// not part of it.
using Outline = std::vector<Loop>;
inline constexpr int outlineMargin = 16;  ///< px

/// The shape's outline as the bake sees it, with a smooth shape's curve turned into short edges. Points on
/// or outside the border of a picture `width` px wide stay sharp.
Polygon flatten(const Shape& shape, int width);

}  // namespace sixiron
