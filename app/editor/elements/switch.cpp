#include "app/editor/document/geometry.hpp"
#include "app/editor/document/switches.hpp"
#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePlaceTool(
        bench, kind,
        {"Switc&h", "switch", "I", "Click to add a switch. A touch opens its doors and closes its bridges."},
        {[](Hole& draft, const Hole& into) { draft.switches[0].name = freshSwitchName(into); }}));
}

/// To the middle of each of its doors and bridges.
void paintWires(QPainter& painter, const Hole& hole, const Switch& lever, const QColor& colour) {
    Strokes wires;
    for (const Shape& shape : hole.shapes)
        if (isSameSwitch(shape.openedBy, lever.name) || isSameSwitch(shape.closedBy, lever.name))
            wires.append({toQt(lever.at),
                          (boundsOf(shape.points) & QRectF(0, 0, hole.width(), screenHeight)).center()});
    paintStrokes(painter, wires, colour, 1.5, Qt::DashLine);
    painter.setPen(screenPen(edgeColour));
    painter.setBrush(colour);
    for (const QLineF& wire : wires)
        painter.drawEllipse(wire.p2(), 1.5, 1.5);
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    const Switch& lever = scene.hole.switches[index];
    paintWires(painter, scene.hole, lever, switchColour(scene.hole, lever.name));
    paintTrueEdge(painter, disc(lever.at, lever.radius));
}

QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    return disc(scene.hole.switches[index].at, scene.hole.switches[index].radius + margin);
}

std::vector<Dial> dials(const Hole& hole, std::size_t index) {
    return {radiusDial(hole, "switch", index, hole.switches[index].at)};
}

}  // namespace

template <>
PartKind describeKind<Switch>() {
    return {.addTools = addTools, .paint = paint, .body = body, .dials = dials, .rename = renameSwitch};
}

}  // namespace sixiron
