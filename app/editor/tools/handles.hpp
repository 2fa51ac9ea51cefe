#pragma once

#include "core/course/project.hpp"

#include <QColor>

#include <span>

class QLineF;
class QPainter;
class QPainterPath;
class QPolygonF;

namespace sixiron {

class Workbench;

inline constexpr QColor selectionColour(0x2f, 0x9b, 0xff);
inline constexpr QColor hoverColour(0xff, 0xd4, 0x49);

/// Squares of the same size on the screen at any zoom.
void paintHandles(QPainter& painter, std::span<const Point> points, const QColor& fill, double side = 7);

/// A line that shows on any background.
void paintOutline(QPainter& painter, const QPolygonF& outline, const QColor& colour, bool closed = true);

/// A diamond at the end of its arm.
void paintDial(QPainter& painter, const QLineF& arm);

void paintRing(QPainter& painter, const QPainterPath& ring);

/// A shape that is not in the hole yet.
void paintDraft(QPainter& painter, const Workbench& workbench, const Shape& shape);

/// The same size as paintHandles, but round: the points through which an outline curves.
void paintCurveHandles(QPainter& painter, std::span<const Point> points, const QColor& fill, double side);

}  // namespace sixiron
