#include "app/editor/elements/marks.hpp"

#include "app/editor/document/switches.hpp"
#include "app/editor/elements/part_kind.hpp"

#include <QPainter>

#include <array>

namespace sixiron {

void addChevron(Strokes& strokes, QPointF tip, QPointF way, double size) {
    const QPointF across(-way.y(), way.x());
    for (const double side : {-0.75, 0.75})
        strokes.append({tip - (way + across * side) * size, tip});
}

void addArrow(Strokes& strokes, QPointF tail, QPointF tip) {
    const QLineF shaft(tail, tip);
    strokes.append(shaft);
    addChevron(strokes, tip, heading(shaft.angle()), std::min(2.5, shaft.length() / 2));
}

void paintStrokes(QPainter& painter, const Strokes& strokes, const QColor& colour, double width,
                  Qt::PenStyle style) {
    const bool solid = style == Qt::SolidLine;
    painter.setPen(screenPen(withAlpha(edgeColour, solid ? 110 : 170), solid ? width + 1.5 : width));
    painter.drawLines(strokes);
    QPen pen = screenPen(colour, width, style);
    pen.setCapStyle(solid ? Qt::RoundCap : Qt::FlatCap);
    painter.setPen(pen);
    painter.drawLines(strokes);
}

QColor switchColour(const Hole& hole, std::string_view name) {
    constexpr std::array<QRgb, maxSwitches> colours{0xff5d73, 0x35e0c8, 0xffe14d, 0xc792ff};
    const std::optional<std::size_t> index = findSwitch(hole, name);
    return index ? colours[*index % colours.size()] : 0x9aa0aa;
}

QPointF heading(double degrees) {
    return QLineF::fromPolar(1, degrees).p2();
}

}  // namespace sixiron
