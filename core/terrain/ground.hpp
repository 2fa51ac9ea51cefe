#pragma once

#include "core/terrain/outline.hpp"

#include <functional>
#include <span>

namespace sixiron {

/// A shape, ready for the bake.
struct Layer {
    static constexpr int air = -1;

    Polygon polygon;
    int material = air;
    bool decor = false;
};

/// The solid part of a hole, built up layer by layer and clipped to the picture.
class Ground {
public:
    explicit Ground(int width);

    /// Lays these over what is there. Scenery is passed over.
    void add(std::span<const Layer> layers);

    /// The heights, from the top down, at which a vertical line meets the ground: in, out, in and so on.
    std::vector<std::int64_t> crossings(std::int64_t x) const;

    /// The material of the topmost solid layer at a point, or Layer::air.
    int materialAt(Vertex point) const;

    Outline outline() const;

private:
    struct LayerEdge {
        Vertex from;
        Vertex to;
        int layer = 0;
        int material = 0;
    };

    std::size_t stripOf(std::int64_t x) const;
    void addEdges(Loop& loop, Vertex from, Vertex to) const;

    std::int64_t right_;
    int layerCount_ = 0;
    std::vector<Polygon> borders_;
    std::vector<std::vector<LayerEdge>> strips_;  ///< The layers' edges in each 16 px of width, in order.
};

/// Calls `span(y, from, to)` for each run of pixels [from, to) of the picture whose centres the polygons
/// enclose, by the non-zero rule. The rows start at `top`.
void fillPolygons(std::span<const Polygon> polygons, int width,
                  const std::function<void(int, int, int)>& span, int top = 0);

}  // namespace sixiron
