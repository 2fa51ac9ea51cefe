#include "app/editor/document/geometry.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

constexpr double armScale = 1;  ///< px of the force's dial for each m/s².

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePathTool(bench, kind,
                                 {"&Zone", "zone", "A",
                                  "Click round an area with a force or a drag: a fan, a geyser, syrup. The "
                                  "first point or Enter closes."},
                                 {[](Hole& draft, const Hole&) {
                                     draft.zones[0].force = {0, -20};
                                 }}));
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    painter.setClipRect(scene.picture(), Qt::IntersectClip);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(screenPen(QColor(255, 255, 255, 190), 1, Qt::DashLine));
    painter.drawPolygon(toPolygon(scene.hole.zones[index].points));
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
    return {.filled = true, .addTools = addTools, .paint = paint, .dials = dials, .orient = orient};
}

}  // namespace sixiron
