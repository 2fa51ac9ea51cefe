#include "core/compare/true_shapes.hpp"

#include "core/compare/vector_math.hpp"

#include <numbers>

namespace sixiron {

using namespace vectors;

namespace {

/// A ball that only lies on an edge may be this far into it by rounding, px.
constexpr double rounding = 0.01;

int windingAround(const Polygon& polygon, Point point) {
    int winding = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i].toPoint();
        const Point b = polygon[(i + 1) % polygon.size()].toPoint();
        if ((a.y <= point.y) != (b.y <= point.y) &&
            a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y) > point.x)
            winding += a.y < b.y ? 1 : -1;
    }
    return winding;
}

}  // namespace

bool overlaps(const Outline& outline, Point ball) {
    ball.y = std::max(ball.y, -outlineMargin / 2.0);  // All is alike from there up.
    int winding = 0;
    for (const Loop& loop : outline) {
        winding += windingAround(loop.vertices, ball);
        for (std::size_t i = 0; i < loop.vertices.size(); ++i) {
            const Point a = loop.vertices[i].toPoint();
            const Point b = loop.vertices[(i + 1) % loop.vertices.size()].toPoint();
            if (a != b && norm(offEdge(ball - a, b - a)) < ballRadius - rounding)
                return true;
        }
    }
    return winding != 0;
}

Point awayFrom(const Body& body, Point centre, double angle, Point point) {
    if (body.length == 0)
        return point - centre;
    const Point axis = turned({double(body.length), 0}, angle * 2 * std::numbers::pi / normalCount);
    return offEdge(point - centre + axis * 0.5, axis);
}

Point centreOf(const Trigger& trigger) {
    return {double(trigger.centre.x), double(trigger.centre.y)};
}

bool isInside(const Trigger& trigger, Point point) {
    return norm(point - centreOf(trigger)) < trigger.disc.radius;
}

std::optional<double> entryInto(const Trigger& trigger, Point from, Point to) {
    if (isInside(trigger, from))
        return 0;
    const Point offset = from - centreOf(trigger);
    const Point move = to - from;
    const double closing = -inner(offset, move);
    const double square = closing * closing - inner(move, move) * (inner(offset, offset) -
                                                                   trigger.disc.radius * trigger.disc.radius);
    if (closing <= 0 || square <= 0)
        return std::nullopt;
    const double share = (closing - std::sqrt(square)) / inner(move, move);
    return share <= 1 || isInside(trigger, to) ? std::optional(std::clamp(share, 0.0, 1.0)) : std::nullopt;
}

TrueFields fieldsAt(const Bake& bake, Point point) {
    TrueFields fields{.drag = static_cast<int>(bake.hole.constants.drag.raw())};
    for (std::size_t i = 0; i < bake.zones.size(); ++i) {
        // What lies just over the top carries on upward.
        if (windingAround(bake.zones[i], {point.x, std::max(point.y, -0.5)}) == 0)
            continue;
        const BakedZone& zone = bake.hole.zones[i];
        const Point force{zone.ax.toDouble(), zone.ay.toDouble()};
        fields = {fields.pull + force, std::min(fields.drag + zone.drag, 0xFFFF),
                  fields.drives || force != Point{}, zone.origin};
    }
    for (const BakedWell& well : bake.hole.wells) {
        const Point inwards = Point{double(well.centre.x), double(well.centre.y)} - point;
        if (const double distance = norm(inwards); distance < well.radius && distance > 0)
            fields = {fields.pull + inwards * (well.pull.toDouble() / distance), fields.drag, true,
                      well.origin};
    }
    return fields;
}

}  // namespace sixiron
