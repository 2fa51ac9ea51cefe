#include "app/editor/document/geometry.hpp"
#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

constexpr double signGap = 18;  ///< px
constexpr double armScale = 1;  ///< px of the force's dial for each m/s².

QColor colourOf(const Zone& zone) {
    return zone.drag > 0 ? QColor(0xe8a33a) : QColor(0x7fe7ff);
}

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePathTool(bench, kind,
                                 {"&Zone", "zone", "A",
                                  "Click round an area with a force or a drag: a fan, a geyser, syrup. The "
                                  "first point or Enter closes."},
                                 {[](Hole& draft, const Hole&) {
                                     draft.zones[0].force = {0, -20};
                                 }}));
}

/// A grid that is centred on the part of the zone in the picture, so that a narrow one has a column too.
QList<QPointF> signPlaces(const QPolygonF& outline, const QRectF& picture) {
    const QRectF box = outline.boundingRect() & picture;
    const int columns = std::max(1, qRound(box.width() / signGap));
    const int rows = std::max(1, qRound(box.height() / signGap));
    QList<QPointF> places;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const QPointF place(box.left() + box.width() * (column + 0.5) / columns,
                                box.top() + box.height() * (row + 0.5) / rows);
            if (outline.containsPoint(place, Qt::WindingFill))
                places.append(place);
        }
    return places;
}

/// Arrows that grow with the force, and ripples for drag.
void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    if (scene.overC64)
        return;
    const Zone& zone = scene.hole.zones[index];
    const QPolygonF outline = toPolygon(zone.points);
    const QColor colour = colourOf(zone);
    painter.setClipRect(scene.picture(), Qt::IntersectClip);
    painter.setBrush(withAlpha(colour, 60 + static_cast<int>(std::min(zone.drag * 15, 90.0))));
    painter.setPen(screenPen(colour.lighter(125), 1.2, Qt::DashLine));
    painter.drawPolygon(outline, Qt::WindingFill);

    const QLineF force(0, 0, zone.force.x, zone.force.y);
    const QPointF half = heading(force.angle()) * std::min(3 + force.length() / 10, 7.5);
    Strokes signs;
    for (const QPointF place : signPlaces(outline, scene.picture())) {
        if (!force.isNull())
            addArrow(signs, place - half, place + half);
        const auto ripple = [&](int step) { return place + QPointF(step, std::sin(step * 1.1)); };
        for (int step = -4; step < 4 && zone.drag > 0; ++step)
            signs.append({ripple(step), ripple(step + 1)});
    }
    paintStrokes(painter, signs, colour.lighter(165), 1.3);
}

void paintThumbnail(QPainter& painter, const QTransform& view, const Hole& hole, std::size_t index) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colourOf(hole.zones[index]), 110));
    painter.drawPolygon(view.map(toPolygon(hole.zones[index].points)), Qt::WindingFill);
}

Force toForce(QPointF vector, double step) {
    const auto part = [step](double value) {
        return std::round(std::clamp(value, windRange.min, windRange.max) / step) / std::round(1 / step) +
               0.0;
    };
    return {part(vector.x()), part(vector.y())};
}

std::vector<Dial> dials(const Hole& hole, std::size_t index) {
    const Zone& zone = hole.zones[index];
    const QPointF centre = boundsOf(zone.points).center();
    return {{"Force",
             {centre, centre + QPointF(zone.force.x, zone.force.y) * armScale},
             [index](Hole& edited, const QLineF& arm) {
                 edited.zones[index].force = toForce((arm.p2() - arm.p1()) / armScale, 0.5);
             }}};
}

void orient(Hole& hole, std::size_t index, const QTransform& turn) {
    Force& force = hole.zones[index].force;
    force = toForce(turn.map(QPointF(force.x, force.y)), 0.01);
}

}  // namespace

template <>
PartKind describeKind<Zone>() {
    return {.filled = true,
            .addTools = addTools,
            .paint = paint,
            .paintThumbnail = paintThumbnail,
            .dials = dials,
            .orient = orient};
}

}  // namespace sixiron
