#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

const QColor pegColour(0xff9f2e);

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePlaceTool(
        bench, kind, {"Pe&g", "peg", "O", "Click to add a peg, which bounces the ball once and breaks."}));
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    if (scene.overC64)
        return;
    const Peg& peg = scene.hole.pegs[index];
    if (scene.isSpent("peg", index))
        painter.setOpacity(0.2);
    QRadialGradient gloss(toQt(peg.at) - QPointF(peg.radius, peg.radius) / 3, peg.radius * 1.4);
    gloss.setStops({{0, pegColour.lighter(150)}, {0.5, pegColour}, {1, pegColour.darker(140)}});
    painter.setBrush(gloss);
    painter.setPen(screenPen(edgeColour));
    painter.drawPath(disc(peg.at, peg.radius));
}

void paintThumbnail(QPainter& painter, const QTransform& view, const Hole& hole, std::size_t index) {
    paintDot(painter, view, hole.pegs[index].at, hole.pegs[index].radius, pegColour);
}

QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    return disc(scene.hole.pegs[index].at, scene.hole.pegs[index].radius + margin);
}

std::vector<Dial> dials(const Hole& hole, std::size_t index) {
    return {radiusDial(hole, "peg", index, hole.pegs[index].at, 0)};
}

}  // namespace

template <>
PartKind describeKind<Peg>() {
    return {
        .addTools = addTools, .paint = paint, .paintThumbnail = paintThumbnail, .body = body, .dials = dials};
}

}  // namespace sixiron
