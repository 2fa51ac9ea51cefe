#include "app/editor/document/geometry.hpp"
#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/tools.hpp"
#include "core/terrain/bodies.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(
        makePathTool(bench, kind,
                     {"&Mover", "mover", "M",
                      "Click along the path of a moving bumper. The first point or Enter closes it."}));
    const auto makeBlade = [](Hole& draft, const Hole&) {
        draft.movers[0] = {.path = draft.movers[0].path, .radius = 3, .length = 48, .turns = 1};
    };
    context.addTool(makePlaceTool(
        bench, kind, {"B&lade", "blade", "Shift+M", "Click to add a bar that turns about its middle."},
        {makeBlade}));
}

QTransform placed(QPointF centre, double degrees) {
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(-degrees);
}

/// Level, and about the origin.
QPainterPath capsule(const Mover& mover, double margin = 0) {
    const double radius = mover.radius + margin;
    QPainterPath path;
    path.addRoundedRect(QRectF(-mover.length / 2 - radius, -radius, mover.length + 2 * radius, 2 * radius),
                        radius, radius);
    return path;
}

/// The circle that its ends sweep, with chevrons that go its way.
void paintSweep(QPainter& painter, const Mover& mover, QPointF centre) {
    const double reach = mover.length / 2 + mover.radius;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(screenPen(QColor(255, 255, 255, 150), 1, Qt::DotLine));
    painter.drawEllipse(centre, reach, reach);
    Strokes chevrons;
    for (const int degrees : {45, 135, 225, 315})
        addChevron(chevrons, centre + heading(degrees) * reach,
                   heading(degrees + (mover.turns > 0 ? 85 : -85)), 2.5);
    paintStrokes(painter, chevrons, Qt::white, 1.3);
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    const Mover& mover = scene.hole.movers[index];
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {screenPen(QColor(60, 20, 130, 200)), screenPen(Qt::white, 1, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawPolygon(toPolygon(mover.path));
    }
    QPointF centre = toQt(mover.path.front());
    double degrees = mover.angle;
    if (const Body* baked = scene.bodyOf("mover", index); baked && scene.moment.clock != 0) {
        const Pose pose = poseAt(*baked, scene.moment.clock);
        centre = QPointF(pose.centre.x, pose.centre.y);
        degrees = pose.angle * 360.0 / normalCount;
    }
    const bool bar = mover.length > 0;
    if (bar && mover.turns != 0)
        paintSweep(painter, mover, centre);
    painter.setTransform(placed(centre, bar ? degrees : 0), true);
    // The ball meets this, whatever the sprite's shape.
    painter.strokePath(capsule(mover), screenPen(mover.hazard ? hazardColour : QColor(255, 255, 255, 190)));
}

QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    const Mover& mover = scene.hole.movers[index];
    return placed(toQt(mover.path.front()), mover.angle).map(capsule(mover, margin));
}

/// The one at the tip draws a disc out into a capsule, and turns it.
std::vector<Dial> dials(const Hole& hole, std::size_t index) {
    const Mover& mover = hole.movers[index];
    const QPointF centre = toQt(mover.path.front());
    return {radiusDial(hole, "mover", index, mover.path.front(), mover.angle + 90),
            {"Length and Angle",
             {centre, centre + heading(mover.angle) * (mover.length / 2 + mover.radius)},
             [index](Hole& edited, const QLineF& arm) {
                 Mover& dialled = edited.movers[index];
                 dialled.length =
                     std::clamp<double>(std::round(2 * (arm.length() - dialled.radius)), 0, maxBodyLength);
                 dialled.angle = dialled.length > 0 ? signedDegrees(arm.angle()) : 0;
             }}};
}

void orient(Hole& hole, std::size_t index, const QTransform& turn) {
    Mover& mover = hole.movers[index];
    if (mover.length == 0)
        return;
    mover.angle = signedDegrees(QLineF({}, turn.map(heading(mover.angle))).angle());
    if (turn.determinant() < 0)
        mover.turns *= -1;
}

}  // namespace

template <>
PartKind describeKind<Mover>() {
    return {.addTools = addTools, .paint = paint, .body = body, .dials = dials, .orient = orient};
}

}  // namespace sixiron
