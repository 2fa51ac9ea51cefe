#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePlaceTool(
        bench, kind, {"Pe&g", "peg", "O", "Click to add a peg, which bounces the ball once and breaks."}));
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    paintTrueEdge(painter, disc(scene.hole.pegs[index].at, scene.hole.pegs[index].radius));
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
    return {.addTools = addTools, .paint = paint, .body = body, .dials = dials};
}

}  // namespace sixiron
