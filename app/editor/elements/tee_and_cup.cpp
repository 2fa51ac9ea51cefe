#include "app/editor/tools/tools.hpp"

#include <QPainter>

namespace sixiron {
namespace {

constexpr double flagHeight = 24;  ///< px
const QColor groundlessColour(0x9aa0aa);

/// The tee and the cup are shown where they land, or where they were put if they have no ground.
bool hasLanded(Pixel marker) {
    return marker != Pixel{};
}

QPainterPath plate(const QRectF& box, double margin) {
    QPainterPath path;
    path.addRoundedRect(box.adjusted(-margin, -margin, margin, margin), margin, margin);
    return path;
}

/// The tee's marker floats clear of the ball, which is dragged to shoot.
QRectF teeBox(const Scene& scene) {
    const Pixel ball = scene.bake.hole.tee;
    const Point foot = hasLanded(ball) ? Point{ball.x + 0.5, ball.y + 0.5 + ballRadius} : scene.hole.tee;
    const double size = 16 / scene.zoom;
    return {foot.x - size / 2, foot.y - 2 * ballRadius - 2 * size, size, size};
}

QPainterPath teeBody(const Scene& scene, std::size_t, double margin) {
    return plate(teeBox(scene), margin);
}

void paintTee(QPainter& painter, const Scene& scene, std::size_t) {
    const QRectF box = teeBox(scene);
    const double radius = box.width() / 2;
    const QPointF centre = box.center();
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasLanded(scene.bake.hole.tee) ? QColor(0xffd449) : groundlessColour);
    painter.drawPolygon(QPolygonF{{centre + QPointF(-0.7, 0.6) * radius, centre + QPointF(0.7, 0.6) * radius,
                                   centre + QPointF(0, 1.6) * radius}});
    painter.drawEllipse(box);
    painter.setPen(screenPen(edgeColour, 2));
    painter.drawLine(centre + QPointF(-0.42, -0.42) * radius, centre + QPointF(0.42, -0.42) * radius);
    painter.drawLine(centre + QPointF(0, -0.42) * radius, centre + QPointF(0, 0.5) * radius);
}

void addTeeTool(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePlaceTool(
        bench, kind, {"T&ee", "tee", "T", "Click where the ball starts. The tee drops to the ground."}));
}

QPointF flagTop(const Scene& scene) {
    const Pixel cup = scene.bake.hole.cup;
    return (hasLanded(cup) ? QPointF(cup.x, cup.y - cupSize / 2.0) : toQt(scene.hole.cup)) -
           QPointF(0, flagHeight);
}

QPainterPath cupBody(const Scene& scene, std::size_t, double margin) {
    return plate({flagTop(scene) - QPointF(cupSize / 2.0, 0), QSizeF(16, flagHeight - 4)}, margin);
}

/// One that has landed has the C64's flag.
void paintCup(QPainter& painter, const Scene& scene, std::size_t) {
    if (hasLanded(scene.bake.hole.cup))
        return;
    const QPointF top = flagTop(scene);
    painter.setPen(QPen(groundlessColour, 1, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(top, top + QPointF(0, flagHeight));
    painter.setPen(screenPen(edgeColour));
    painter.setBrush(groundlessColour);
    painter.drawPolygon(QPolygonF{{top + QPointF(0.5, 0), top + QPointF(12, 4), top + QPointF(0.5, 8)}});
}

void addCupTool(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePlaceTool(
        bench, kind, {"&Cup", "cup", "C", "Click where the hole ends. The cup drops to the ground."}));
}

}  // namespace

PartKind describeTee() {
    return {.name = "tee", .marker = &Hole::tee, .addTools = addTeeTool, .paint = paintTee, .body = teeBody};
}

PartKind describeCup() {
    return {.name = "cup", .marker = &Hole::cup, .addTools = addCupTool, .paint = paintCup, .body = cupBody};
}

}  // namespace sixiron
