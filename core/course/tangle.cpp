#include "core/course/tangle.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sixiron {
namespace {

struct Edge {
    Point top;
    Point bottom;

    /// Whether the other's ends lie on either side of this one's line.
    bool parts(const Edge& other) const {
        const auto side = [&](Point point) {
            return (bottom.x - top.x) * (point.y - top.y) - (bottom.y - top.y) * (point.x - top.x);
        };
        return side(other.top) * side(other.bottom) < 0;
    }
};

std::vector<Edge> edgesFromTop(std::span<const Shape> shapes) {
    std::vector<Edge> edges;
    for (const Shape& shape : shapes)
        for (std::size_t i = 0; i < shape.points.size() && !shape.decor; ++i) {
            const Point from = shape.points[i];
            const Point to = shape.points[(i + 1) % shape.points.size()];
            edges.push_back(from.y < to.y ? Edge{from, to} : Edge{to, from});
        }
    std::stable_sort(edges.begin(), edges.end(),
                     [](const Edge& a, const Edge& b) { return a.top.y < b.top.y; });
    return edges;
}

}  // namespace

std::optional<std::string> findTangle(std::span<const Shape> shapes) {
    std::vector<Edge> across;
    std::size_t crossings = 0;
    for (const Edge& edge : edgesFromTop(shapes)) {
        std::erase_if(across, [&](const Edge& other) { return other.bottom.y <= edge.top.y; });
        for (const Edge& other : across)
            crossings += edge.parts(other) && other.parts(edge);
        across.push_back(edge);
        if (crossings > maxCrossings)
            return fmt::format("the outlines cross more than {} times; that is the limit", maxCrossings);
        if (across.size() > maxEdgesAcrossRow)
            return fmt::format("more than {} edges lie side by side at y = {:g}; that is the limit",
                               maxEdgesAcrossRow, edge.top.y);
    }
    return std::nullopt;
}

}  // namespace sixiron
