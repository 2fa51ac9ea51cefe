#pragma once

#include "core/course/project.hpp"

#include <QColor>
#include <QLineF>
#include <QList>

class QPainter;

// The signs with which the canvas says what a thing does. All are in the hole's px.

namespace sixiron {

using Strokes = QList<QLineF>;

/// `way` is a unit vector.
void addChevron(Strokes& strokes, QPointF tip, QPointF way, double size);
void addArrow(Strokes& strokes, QPointF tail, QPointF tip);

/// With a dark rim, or dark between the dashes, to show on any background. `width` is in screen px.
void paintStrokes(QPainter& painter, const Strokes& strokes, const QColor& colour, double width = 1.5,
                  Qt::PenStyle style = Qt::SolidLine);

/// What the switches of this name share with their doors and bridges; grey if the hole has none.
QColor switchColour(const Hole& hole, std::string_view name);

/// The unit vector so many degrees anticlockwise from the right.
QPointF heading(double degrees);

inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

}  // namespace sixiron
