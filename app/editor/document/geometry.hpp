#pragma once

#include "app/editor/document/selection.hpp"
#include "app/services/plane.hpp"

#include <QPolygonF>

namespace sixiron {

QPolygonF toPolygon(std::span<const Point> points);

/// The same transform with `centre` as its origin.
QTransform about(QPointF centre, const QTransform& transform);

/// A shape's outline as the bake of a hole `width` px wide sees it.
QPolygonF outlineOf(const Shape& shape, int width);

/// The closed line through the owner's list of points; empty if it has none.
QPolygonF outlineOf(const Hole& hole, Part owner);

/// A place on an outline.
struct EdgeSpot {
    Point at{};
    int after = 0;  ///< It lies between this point of the owner and the next.
};

std::optional<EdgeSpot> edgeNear(const Hole& hole, Part owner, Point point, double reach);

/// Moves the tee and the cup out of any ground that covers them, so that drawing never buries them.
void liftMarkers(Hole& hole);

/// The points of an ellipse, just enough for a smooth shape through them to follow it.
std::vector<Point> ellipsePoints(const QRectF& box);

}  // namespace sixiron
