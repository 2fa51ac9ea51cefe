#include "app/editor/document/geometry.hpp"

#include "app/editor/document/switches.hpp"
#include "core/course/materials.hpp"
#include "core/terrain/outline.hpp"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sixiron {

namespace {

void lift(const Hole& hole, Point& marker) {
    // From the top down: the outline, and whether it is solid.
    std::vector<std::pair<QPolygonF, bool>> layers;
    for (std::size_t i = hole.shapes.size(); i-- > 0;) {
        const QRectF bounds = boundsOf(hole.shapes[i].points);
        const double bulge = hole.shapes[i].smooth ? bounds.width() + bounds.height() : 0;
        if (!hole.shapes[i].decor && !isGate(hole.shapes[i]) && marker.x >= bounds.left() - bulge &&
            marker.x <= bounds.right() + bulge)
            layers.emplace_back(outlineOf(hole.shapes[i], hole.width()), hole.shapes[i].material != airName);
    }
    const auto solidAt = [&](double y) {
        for (const auto& [outline, solid] : layers)
            if (outline.containsPoint({marker.x, y}, Qt::WindingFill))
                return solid;
        return false;
    };
    // The bake takes a point up to a pixel into the ground.
    if (marker.y > screenHeight || !solidAt(marker.y) || !solidAt(marker.y - 1))
        return;
    // Upwards, unless the ground goes on past the top of the picture.
    for (const int way : {-1, 1}) {
        double y = std::floor(marker.y);
        while (y > 0 && y < screenHeight && solidAt(y))
            y += way;
        if (y <= 0 || y >= screenHeight)
            continue;
        for (int room = 0; room < 4 && !solidAt(y + 4 * way); ++room)
            y += way;
        marker.y = y;
        return;
    }
}

}  // namespace

QPolygonF toPolygon(std::span<const Point> points) {
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Point point : points)
        polygon.append({point.x, point.y});
    return polygon;
}

QTransform about(QPointF centre, const QTransform& transform) {
    return QTransform::fromTranslate(-centre.x(), -centre.y()) * transform *
           QTransform::fromTranslate(centre.x(), centre.y());
}

QPolygonF outlineOf(const Shape& shape, int width) {
    if (!shape.smooth)
        return toPolygon(shape.points);
    QPolygonF polygon;
    for (const Vertex vertex : flatten(shape, width))
        polygon.append({vertex.toPoint().x, vertex.toPoint().y});
    return polygon;
}

QPolygonF outlineOf(const Hole& hole, Part owner) {
    if (owner.kind->curve)
        return owner.kind->curve(hole, owner.index);
    return listOf(const_cast<Hole&>(hole), owner) ? toPolygon(pointsOf(hole, owner)) : QPolygonF();
}

std::optional<EdgeSpot> edgeNear(const Hole& hole, Part owner, Point point, double reach) {
    const std::vector<Point> points = pointsOf(hole, owner);
    const QPolygonF outline = outlineOf(hole, owner);
    const auto vertex = [&](qsizetype i) {
        return Point{outline[i % outline.size()].x(), outline[i % outline.size()].y()};
    };
    std::optional<EdgeSpot> best;
    std::size_t passed = 0;  // A smooth outline goes through its shape's points, in their order.
    for (qsizetype i = 0; i < outline.size(); ++i) {
        while (passed + 1 < points.size() && distance(vertex(i), points[passed + 1]) < 0.01)
            ++passed;
        const Point near = nearestOnEdge(point, vertex(i), vertex(i + 1));
        if (distance(near, point) < reach) {
            reach = distance(near, point);
            best = {near, static_cast<int>(passed)};
        }
    }
    return best;
}

void liftMarkers(Hole& hole) {
    lift(hole, hole.tee);
    lift(hole, hole.cup);
}

std::vector<Point> ellipsePoints(const QRectF& box) {
    const int count = std::max(box.width(), box.height()) < 40 ? 12 : 20;
    std::vector<Point> points;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        points.push_back(tidy({box.center().x() + box.width() / 2 * std::cos(angle),
                               box.center().y() + box.height() / 2 * std::sin(angle)}));
    }
    return points;
}

}  // namespace sixiron
