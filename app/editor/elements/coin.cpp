#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePlaceTool(
        bench, kind, {"Coi&n", "coin", "N", "Click to add a coin, which the ball takes by touching it."}));
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    paintTrueEdge(painter, disc(scene.hole.coins[index].at, coinRadius));
}

QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    return disc(scene.hole.coins[index].at, coinRadius + margin);
}

}  // namespace

template <>
PartKind describeKind<Coin>() {
    return {.addTools = addTools, .paint = paint, .body = body};
}

}  // namespace sixiron
