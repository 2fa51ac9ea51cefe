#pragma once

#include "app/editor/document/selection.hpp"

#include <QPolygonF>

namespace sixiron {

double distance(Point a, Point b);

/// The point of the edge from `a` to `b` that is nearest to `point`.
Point nearestOnEdge(Point point, Point a, Point b);

QPolygonF toPolygon(std::span<const Point> points);

/// The same transform with `centre` as its origin.
QTransform about(QPointF centre, const QTransform& transform);

/// A shape's outline as the bake of a hole `width` px wide sees it.
QPolygonF outlineOf(const Shape& shape, int width);

/// The same, or a mover's path.
QPolygonF outlineOf(const Hole& hole, Part owner);

/// The topmost shape that holds the point.
std::optional<std::size_t> shapeAt(const Hole& hole, Point point);

/// A place on the outline of a shape or on a mover's path.
struct EdgeSpot {
    Point at{};
    int after = 0;  ///< It lies between this point of the owner and the next.
};

std::optional<EdgeSpot> edgeNear(const Hole& hole, Part owner, Point point, double reach);

/// Raises the tee and the cup out of any ground that covers them, so that drawing never buries them.
void liftMarkers(Hole& hole);

/// The points of an ellipse, just enough for a smooth shape through them to follow it.
std::vector<Point> ellipsePoints(const QRectF& box);

/// The same closed outline with the fewest points that keep it within `tolerance` px.
std::vector<Point> simplify(std::span<const Point> outline, double tolerance);

}  // namespace sixiron
