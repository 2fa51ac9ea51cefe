#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/tools.hpp"

#include <QPainter>

#include <array>

namespace sixiron {
namespace {

QColor colourOf(std::size_t index) {
    constexpr std::array<QRgb, maxPortals> colours{0xff4fd8, 0x5dff8a, 0xff9440, 0x59e6ff};
    return colours[index % colours.size()];
}

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(
        makePathTool(bench, kind, {"P&ortal", "portal", "J", "Click the way in, and then the way out."}));
}

/// From rim to rim, with a head at each end where the ball can come out.
void paintLink(QPainter& painter, const Portal& portal, const QColor& colour) {
    const QLineF span(toQt(portal.from), toQt(portal.to));
    if (span.length() <= 2 * portal.radius + 4)
        return;
    const QPointF way = heading(span.angle());
    const QLineF link(span.p1() + way * (portal.radius + 1.5), span.p2() - way * (portal.radius + 1.5));
    paintStrokes(painter, {link}, colour, 1.5, Qt::DashLine);
    Strokes heads;
    addChevron(heads, link.p2(), way, 3.5);
    if (portal.bothWays)
        addChevron(heads, link.p1(), -way, 3.5);
    paintStrokes(painter, heads, colour, 2);
}

/// Where it turns the ball, what goes in like one arrow comes out like the other.
void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    const Portal& portal = scene.hole.portals[index];
    const QColor colour = colourOf(index);
    paintLink(painter, portal, colour);
    for (const bool exit : {false, true}) {
        const Point centre = exit ? portal.to : portal.from;
        paintTrueEdge(painter, disc(centre, portal.radius));
        if (portal.turn % 360 == 0)
            continue;
        const QPointF half = heading(exit ? portal.turn : 0) * portal.radius * 0.6;
        Strokes arrow;
        addArrow(arrow, toQt(centre) - half, toQt(centre) + half);
        paintStrokes(painter, arrow, Qt::white);
    }
}

QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    const Portal& portal = scene.hole.portals[index];
    QPainterPath ends = disc(portal.from, portal.radius + margin);
    ends.addPath(disc(portal.to, portal.radius + margin));
    ends.setFillRule(Qt::WindingFill);
    return ends;
}

std::vector<Dial> dials(const Hole& hole, std::size_t index) {
    const Portal& portal = hole.portals[index];
    return {radiusDial(hole, "portal", index, portal.from),
            {"Turn",
             {toQt(portal.to), toQt(portal.to) + heading(portal.turn) * (portal.radius + 8)},
             [index](Hole& edited, const QLineF& arm) {
                 edited.portals[index].turn = 45 * qRound(signedDegrees(arm.angle()) / 45);
             }}};
}

void orient(Hole& hole, std::size_t index, const QTransform& turn) {
    if (turn.determinant() < 0)
        hole.portals[index].turn *= -1;
}

}  // namespace

template <>
PartKind describeKind<Portal>() {
    return {.addTools = addTools, .paint = paint, .body = body, .dials = dials, .orient = orient};
}

}  // namespace sixiron
