#include "app/editor/tools/handles.hpp"

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/canvas/swatches.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/workbench.hpp"

#include <QPainter>

namespace sixiron {

void paintHandles(QPainter& painter, std::span<const Point> points, const QColor& fill, double side) {
    const QTransform view = painter.transform();
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Point point : points) {
        const QPoint corner = (view.map(toQt(point)) - QPointF(side, side) / 2).toPoint();
        const QRectF square(corner, QSizeF(side, side));
        painter.fillRect(square, QColor(16, 20, 28));
        painter.fillRect(square.adjusted(1, 1, -1, -1), fill);
    }
    painter.restore();
}

void paintCurveHandles(QPainter& painter, std::span<const Point> points, const QColor& fill, double side) {
    // One picture, stamped: a shape may have thousands of points.
    const double density = painter.device()->devicePixelRatioF();
    QImage handle((QSizeF(side + 1, side + 1) * density).toSize(), QImage::Format_ARGB32_Premultiplied);
    handle.setDevicePixelRatio(density);
    handle.fill(Qt::transparent);
    QPainter round(&handle);
    round.setRenderHint(QPainter::Antialiasing);
    round.setPen(QColor(16, 20, 28));
    round.setBrush(fill);
    round.drawEllipse(QRectF(0.5, 0.5, side, side));
    round.end();
    const QTransform view = painter.transform();
    painter.save();
    painter.resetTransform();
    for (const Point point : points)
        painter.drawImage((view.map(toQt(point)) - QPointF(side + 1, side + 1) / 2).toPoint(), handle);
    painter.restore();
}

void paintOutline(QPainter& painter, const QPolygonF& outline, const QColor& colour, bool closed) {
    // Qt draws hairlines many times faster than wider lines, so a long outline keeps them on a dense display.
    const QPointF shadow = QPointF(1, 1) / painter.transform().m11();
    painter.setBrush(Qt::NoBrush);
    for (const bool under : {true, false}) {
        const QColor ink = under ? QColor(0, 0, 0, 150) : colour;
        painter.setPen(outline.size() > 200 ? QPen(ink, 0) : screenPen(ink));
        const QPolygonF line = under ? outline.translated(shadow) : outline;
        closed ? painter.drawPolygon(line) : painter.drawPolyline(line);
    }
}

void paintDial(QPainter& painter, const QLineF& arm) {
    const double size = 5 / painter.transform().m11();
    paintOutline(painter, QPolygonF{{arm.p1(), arm.p2()}}, hoverColour, false);
    painter.setPen(screenPen(QColor(16, 20, 28)));
    painter.setBrush(hoverColour);
    painter.drawPolygon(QPolygonF{{{size, 0}, {0, size}, {-size, 0}, {0, -size}}}.translated(arm.p2()));
}

void paintRing(QPainter& painter, const QPainterPath& ring) {
    for (const QPen& pen : {screenPen(QColor(0, 0, 0, 110), 3), screenPen(Qt::white)})
        painter.strokePath(ring, pen);
}

void paintDraft(QPainter& painter, const Workbench& workbench, const Shape& shape) {
    const QPolygonF outline = outlineOf(shape, workbench.hole().width());
    QColor colour = materialColour(workbench.document().planet(), shape.material);
    colour.setAlpha(shape.decor ? 110 : 180);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outline, Qt::WindingFill);
    paintOutline(painter, outline, Qt::white);
}

}  // namespace sixiron
