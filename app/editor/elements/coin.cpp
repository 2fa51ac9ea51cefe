#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

const QColor gold(0xffd83a);

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePlaceTool(
        bench, kind, {"Coi&n", "coin", "N", "Click to add a coin, which the ball takes by touching it."}));
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    if (scene.overC64)
        return;
    const Point at = scene.hole.coins[index].at;
    if (scene.isSpent("coin", index))
        painter.setOpacity(0.2);
    painter.setBrush(gold);
    painter.setPen(screenPen(edgeColour));
    painter.drawPath(disc(at, coinRadius));
    painter.setPen(QPen(gold.darker(160), 0.45, Qt::SolidLine, Qt::RoundCap));
    painter.drawPath(disc(at, coinRadius - 0.9));
    painter.drawLine(toQt(at) - QPointF(0, 1), toQt(at) + QPointF(0, 1));
}

void paintThumbnail(QPainter& painter, const QTransform& view, const Hole& hole, std::size_t index) {
    paintDot(painter, view, hole.coins[index].at, coinRadius, gold);
}

QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    return disc(scene.hole.coins[index].at, coinRadius + margin);
}

}  // namespace

template <>
PartKind describeKind<Coin>() {
    return {.addTools = addTools, .paint = paint, .paintThumbnail = paintThumbnail, .body = body};
}

}  // namespace sixiron
