#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    const auto paintReach = [](QPainter& painter, const Hole& draft) {
        for (const double radius : {coreRadius, draft.wells[0].radius})
            paintRing(painter, disc(draft.wells[0].at, radius));
    };
    context.addTool(makePlaceTool(
        bench, kind,
        {"&Well", "well", "W", "Click to add a well. It can pull the ball, push it, or be a black hole."},
        {.paint = paintReach}));
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    const Well& well = scene.hole.wells[index];
    painter.setClipRect(scene.picture(), Qt::IntersectClip);
    paintTrueEdge(painter, disc(well.at, well.radius));
    if (well.hazard)
        paintTrueEdge(painter, disc(well.at, coreRadius));
}

/// The centre alone, so that what is within its reach can be picked.
QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    return disc(scene.hole.wells[index].at, coreRadius + margin);
}

std::vector<Dial> dials(const Hole& hole, std::size_t index) {
    return {radiusDial(hole, "well", index, hole.wells[index].at, 0)};
}

}  // namespace

template <>
PartKind describeKind<Well>() {
    return {.addTools = addTools, .paint = paint, .body = body, .dials = dials};
}

}  // namespace sixiron
