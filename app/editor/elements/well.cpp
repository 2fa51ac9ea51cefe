#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

QColor colourOf(const Well& well) {
    return well.hazard ? QColor(0x2a0a4a) : well.pull < 0 ? QColor(0xff8a3d) : QColor(0x7a4dff);
}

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

/// Rings of arrows that are longer the harder it pulls.
Strokes arrowsOf(const Well& well) {
    Strokes arrows;
    const int rings = std::max(1, static_cast<int>(well.radius / 22));
    const double gap = (well.radius - coreRadius) / rings;
    const double length = std::copysign(std::min(5 + std::abs(well.pull) / 4, gap * 0.7), well.pull);
    for (int ring = 0; ring < rings && well.pull != 0; ++ring) {
        const double middle = coreRadius + gap * (ring + 0.55);
        const int count = 6 * (ring + 1);
        for (int i = 0; i < count; ++i) {
            const QPointF out = heading(360 * (i + 0.5) / count);
            addArrow(arrows, toQt(well.at) + out * (middle + length / 2),
                     toQt(well.at) + out * (middle - length / 2));
        }
    }
    return arrows;
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    if (scene.overC64)
        return;
    const Well& well = scene.hole.wells[index];
    const QColor colour = colourOf(well);
    const QColor light = well.hazard ? QColor(0xd9b8ff) : colour.lighter(170);
    painter.setClipRect(scene.picture(), Qt::IntersectClip);
    QRadialGradient glow(toQt(well.at), well.radius);
    glow.setStops({{0, withAlpha(colour, well.hazard ? 230 : 150)}, {1, withAlpha(colour, 35)}});
    painter.setBrush(glow);
    painter.setPen(screenPen(withAlpha(light, 200), 1, Qt::DashLine));
    painter.drawPath(disc(well.at, well.radius));
    paintStrokes(painter, arrowsOf(well), light, 1.3);
    painter.setBrush(well.hazard ? QColor(Qt::black) : light);
    painter.setPen(well.hazard ? screenPen(hazardColour, 2) : screenPen(edgeColour));
    painter.drawPath(disc(well.at, well.hazard ? coreRadius : 1.5));
}

void paintThumbnail(QPainter& painter, const QTransform& view, const Hole& hole, std::size_t index) {
    const Well& well = hole.wells[index];
    painter.fillPath(view.map(disc(well.at, well.radius)), withAlpha(colourOf(well), 90));
    paintDot(painter, view, well.at, coreRadius, well.hazard ? QColor(Qt::black) : colourOf(well));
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
    return {
        .addTools = addTools, .paint = paint, .paintThumbnail = paintThumbnail, .body = body, .dials = dials};
}

}  // namespace sixiron
