#include "core/math/angles.hpp"
#include "core/terrain/outline.hpp"

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

std::int64_t toUnits(double pixels) {
    return std::isnan(pixels)
               ? 0
               : std::llround(std::clamp(pixels, coordinateRange.min, coordinateRange.max) * unitsPerPixel);
}

std::int64_t distance(Vertex a, Vertex b) {
    return squareRoot((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/// The curve leaves `at` parallel to the line between its neighbours, for a third of the way to the next.
Vertex handle(Vertex behind, Vertex at, Vertex ahead) {
    const std::int64_t span = 3 * std::max<std::int64_t>(distance(behind, ahead), 1);
    const std::int64_t length = distance(at, ahead);
    return {at.x + (ahead.x - behind.x) * length / span, at.y + (ahead.y - behind.y) * length / span};
}

/// Adds a cubic Bézier curve without its last point, in edges that stray about an eighth of a pixel from it.
void addCurve(Polygon& out, Vertex a, Vertex b, Vertex c, Vertex d) {
    const std::int64_t bend = std::max(distance({a.x + c.x, a.y + c.y}, {2 * b.x, 2 * b.y}),
                                       distance({b.x + d.x, b.y + d.y}, {2 * c.x, 2 * c.y}));
    const std::int64_t edges = std::min<std::int64_t>(1 + squareRoot(6 * bend / unitsPerPixel), 64);
    for (std::int64_t t = 0; t < edges; ++t) {
        const std::int64_t s = edges - t;
        const auto mix = [&](std::int64_t p, std::int64_t q, std::int64_t r, std::int64_t u) {
            return (s * s * s * p + 3 * s * s * t * q + 3 * s * t * t * r + t * t * t * u) /
                   (edges * edges * edges);
        };
        out.push_back({mix(a.x, b.x, c.x, d.x), mix(a.y, b.y, c.y, d.y)});
    }
}

}  // namespace

Vertex Vertex::from(Point point) {
    return {toUnits(point.x), toUnits(point.y)};
}

Polygon flatten(const Shape& shape, int width) {
    std::vector<bool> named(shape.points.size());
    for (const int corner : shape.corners)
        if (std::size_t(corner) < named.size())
            named[std::size_t(corner)] = true;
    Polygon points;
    std::vector<bool> sharp;
    for (std::size_t i = 0; i < shape.points.size(); ++i) {
        const Vertex at = Vertex::from(shape.points[i]);
        if (points.empty() || at != points.back()) {
            points.push_back(at);
            sharp.push_back(at.x <= 0 || at.x >= width * unitsPerPixel || at.y <= 0 ||
                            at.y >= screenHeight * unitsPerPixel);
        }
        sharp.back() = sharp.back() || named[i];
    }
    if (points.size() > 1 && points.front() == points.back()) {
        sharp.front() = sharp.front() || sharp.back();
        points.pop_back();
    }
    if (!shape.smooth || points.size() < 3)
        return points;

    const std::size_t count = points.size();
    const auto handleOf = [&](std::size_t behind, std::size_t at, std::size_t ahead) {
        return handle(points[(sharp[at % count] ? at : behind) % count], points[at % count],
                      points[ahead % count]);
    };
    Polygon curve;
    for (std::size_t i = 0; i < count; ++i)
        addCurve(curve, points[i], handleOf(i + count - 1, i, i + 1), handleOf(i + 2, i + 1, i),
                 points[(i + 1) % count]);
    return curve;
}

}  // namespace sixiron
