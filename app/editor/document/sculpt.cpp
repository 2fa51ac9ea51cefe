#include "app/editor/document/sculpt.hpp"

#include "app/editor/document/geometry.hpp"
#include "app/editor/document/switches.hpp"
#include "core/course/materials.hpp"
#include "core/terrain/clipping.hpp"
#include "core/terrain/ground.hpp"

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

using clip::combine;
using clip::perPixel;

clip::Path toPath(std::span<const Point> points) {
    clip::Path path;
    for (const Point point : points)
        path.push_back(clip::toUnits(point));
    return path;
}

clip::Paths toPaths(const std::vector<Ring>& rings) {
    clip::Paths paths;
    for (const Ring& ring : rings)
        paths.push_back(toPath(ring));
    return paths;
}

Ring toRing(const clip::Path& path) {
    Ring ring;
    std::ranges::transform(path, std::back_inserter(ring), clip::toPoint);
    return ring;
}

/// Leaves out the holes in the area, and crumbs.
std::vector<Ring> outerRings(const clip::Paths& paths) {
    std::vector<Ring> rings;
    for (const clip::Path& path : paths)
        if (clip::Area(path) > 0.5 * perPixel * perPixel)
            rings.push_back(toRing(path));
    return rings;
}

bool hasHoles(const clip::Paths& paths) {
    return !std::all_of(paths.begin(), paths.end(), clip::Orientation);
}

clip::Paths grow(const clip::Path& path, double radius, clip::JoinType corners, clip::EndType ends) {
    clip::ClipperOffset offset(2, 0.1 * perPixel);
    offset.AddPath(path, corners, ends);
    clip::Paths result;
    offset.Execute(result, radius * perPixel);
    return result;
}

/// The picture from this height down.
clip::Paths pictureBelow(double top, double width) {
    return {toPath(Ring{{0, top}, {width, top}, {width, screenHeight}, {0, screenHeight}})};
}

clip::Paths areaOf(const Shape& shape, int width) {
    Ring ring;
    for (const Vertex vertex : flatten(shape, width))
        ring.push_back(vertex.toPoint());
    return {toPath(ring)};
}

bool isFixed(const Shape& shape) {
    return shape.listing.hidden || shape.listing.locked;
}

/// One ring for an outline and the holes in it: it runs to each hole, round it, and back the same way.
Ring joined(const clip::Paths& paths) {
    const auto outer = std::ranges::max_element(paths, {}, clip::Area);
    Ring ring = toRing(*outer);
    for (const clip::Path& path : paths) {
        if (&path == &*outer)
            continue;
        Ring other = toRing(path);
        std::ranges::rotate(other, std::ranges::max_element(other, {}, &Point::y));
        const auto nearest =
            std::ranges::min_element(ring, {}, [&](Point at) { return distance(at, other[0]); });
        other.insert(other.end(), {Point(other[0]), *nearest});
        ring.insert(nearest + 1, other.begin(), other.end());
    }
    return ring;
}

}  // namespace

std::vector<Ring> strokeOutlines(const Hole& hole, std::span<const Point> path, double diameter,
                                 double tolerance) {
    std::vector<Ring> rings = outerRings(grow(toPath(path), diameter / 2, clip::jtRound, clip::etOpenRound));
    for (Ring& ring : rings)
        ring = simplify(ring, tolerance);
    return outerRings(combine(toPaths(rings), clip::ctIntersection, pictureBelow(0, hole.width())));
}

void addGround(Hole& hole, Shape shape) {
    const clip::Paths added = areaOf(shape, hole.width());
    for (auto under = hole.shapes.rbegin(); under != hole.shapes.rend(); ++under) {
        const clip::Paths area = areaOf(*under, hole.width());
        if (combine(area, clip::ctIntersection, added).empty())
            continue;
        const clip::Paths both = combine(area, clip::ctUnion, added);
        const std::vector<Ring> rings = outerRings(both);
        if (under->material != shape.material || under->decor != shape.decor || under->smooth ||
            isGate(*under) || isFixed(*under) || shape.smooth || hasHoles(both) || rings.size() != 1)
            break;
        under->points = rings.front();
        under->corners.clear();
        return;
    }
    hole.shapes.push_back(std::move(shape));
}

void carve(Hole& hole, Shape air) {
    const clip::Paths cut = areaOf(air, hole.width());
    std::vector<Shape> shapes;
    for (const Shape& shape : hole.shapes) {
        const clip::Paths area = areaOf(shape, hole.width());
        if (shape.material == airName || isFixed(shape) || (air.decor && !shape.decor) ||
            combine(area, clip::ctIntersection, cut).empty()) {
            shapes.push_back(shape);
            continue;
        }
        const clip::Paths rest = combine(area, clip::ctDifference, cut);
        if (shape.smooth || air.smooth || hasHoles(rest))
            return addGround(hole, std::move(air));
        for (Ring& ring : outerRings(rest)) {
            shapes.emplace_back(shape).points = std::move(ring);
            shapes.back().corners.clear();
        }
    }
    hole.shapes = std::move(shapes);
}

Coast::Coast(const Hole& hole) : width_(hole.width()) {
    std::vector<Layer> layers;
    for (const Shape& shape : hole.shapes)
        if (!isGate(shape))
            layers.push_back(
                {flatten(shape, width_), shape.material == airName ? Layer::air : 0, shape.decor});
    Ground ground(width_);
    ground.add(layers);
    for (const Loop& loop : ground.outline()) {
        Ring& ring = rings_.emplace_back();
        for (const Vertex vertex : loop.vertices)
            ring.push_back(vertex.toPoint());
    }
}

bool Coast::inPicture(Point point) const {
    return point.x >= 0 && point.x <= width_ && point.y >= 0 && point.y <= screenHeight;
}

std::optional<Coast::Spot> Coast::nearest(Point point, std::optional<std::size_t> ring) const {
    point = {std::clamp<double>(point.x, 0, width_), std::clamp<double>(point.y, 0, screenHeight)};
    std::optional<Spot> best;
    for (std::size_t r = 0; r < rings_.size(); ++r)
        for (std::size_t i = 0; i < rings_[r].size() && ring.value_or(r) == r; ++i) {
            const Point at = nearestOnEdge(point, rings_[r][i], rings_[r][(i + 1) % rings_[r].size()]);
            if (inPicture(at) && (!best || distance(at, point) < distance(best->at, point)))
                best = {r, i, at};
        }
    return best;
}

std::optional<Point> Coast::below(Point point) const {
    std::optional<Point> best;
    for (const Ring& ring : rings_)
        for (std::size_t i = 0; i < ring.size(); ++i) {
            // The top of the ground runs from left to right.
            const Point a = ring[i];
            const Point b = ring[(i + 1) % ring.size()];
            if (point.x < a.x || point.x >= b.x)
                continue;
            const double y = std::lerp(a.y, b.y, (point.x - a.x) / (b.x - a.x));
            if (y > point.y - 1 && (!best || y < best->y))
                best = {point.x, y};
        }
    return best;
}

std::vector<Ring> Coast::strip(Spot from, Spot to, double depth) const {
    const Ring& ring = rings_[from.ring];
    // Of the two ways round, the shorter, unless that leaves the picture.
    const auto walk = [&](Spot a, Spot b) {
        std::pair<double, std::vector<Point>> way{0, {a.at}};
        for (std::size_t i = a.edge; i != b.edge;) {
            i = (i + 1) % ring.size();
            way.first += distance(way.second.back(), ring[i]) + (inPicture(ring[i]) ? 0 : 1e4);
            way.second.push_back(ring[i]);
        }
        way.first += distance(way.second.back(), b.at);
        way.second.push_back(b.at);
        return way;
    };
    const auto forwards = walk(from, to);
    const auto backwards = walk(to, from);
    const clip::Paths band = grow(toPath((forwards.first < backwards.first ? forwards : backwards).second),
                                  depth, clip::jtMiter, clip::etOpenButt);
    const clip::Paths ground = combine(toPaths(rings_), clip::ctIntersection, pictureBelow(0, width_));
    return outerRings(combine(band, clip::ctIntersection, ground));
}

std::optional<Ring> Coast::pool(Point point) const {
    const clip::Paths level = pictureBelow(std::max(point.y, 0.0), width_);
    const clip::Path probe = toPath(Ring{{point.x, point.y + 0.05}});
    clip::Clipper clipper;
    clipper.AddPaths(level, clip::ptSubject, true);
    clipper.AddPaths(toPaths(rings_), clip::ptClip, true);
    clip::PolyTree airs;
    clipper.Execute(clip::ctDifference, airs, clip::pftNonZero, clip::pftNonZero);
    const auto holds = [&](const clip::PolyNode* node) {
        return clip::PointInPolygon(probe[0], node->Contour) != 0;
    };
    for (const clip::PolyNode* air = airs.GetFirst(); air && point.y < screenHeight; air = air->GetNext()) {
        if (air->IsHole() || !holds(air) || std::ranges::any_of(air->Childs, holds))
            continue;
        // It reaches a little way into its banks and islands, so that simplifying it leaves no crack.
        clip::ClipperOffset offset;
        offset.AddPath(air->Contour, clip::jtMiter, clip::etClosedPolygon);
        for (const clip::PolyNode* island : air->Childs)
            offset.AddPath(island->Contour, clip::jtMiter, clip::etClosedPolygon);
        clip::Paths water;
        offset.Execute(water, 0.6 * perPixel);
        for (clip::Path& path : water)
            path = toPath(simplify(toRing(path), 0.4));
        if (water = combine(water, clip::ctIntersection, level); !outerRings(water).empty())
            return joined(water);
    }
    return std::nullopt;
}

}  // namespace sixiron
