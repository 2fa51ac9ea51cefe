#pragma once

#include "core/course/project.hpp"

#include <QColor>

#include <span>

class QPainter;
class QPolygonF;

namespace sixiron {

inline constexpr QColor selectionColour(0x2f, 0x9b, 0xff);

/// Squares of the same size on the screen at any zoom.
void paintHandles(QPainter& painter, std::span<const Point> points, const QColor& fill, double side = 7);

/// A line that shows on any background.
void paintOutline(QPainter& painter, const QPolygonF& outline, const QColor& colour, bool closed = true);

}  // namespace sixiron
