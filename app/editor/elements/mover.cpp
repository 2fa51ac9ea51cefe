#include "app/editor/canvas/scenery.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/tools.hpp"
#include "c64export/art/sprites.hpp"
#include "core/terrain/bodies.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

constexpr double spikeLength = 3;  ///< px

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

/// The first frame of the mover's built-in sprite, decoded from the C64's bytes.
const QImage& spriteOf(const Mover& mover) {
    static std::map<std::pair<std::string, double>, QImage> images;
    QImage& image = images[{mover.look, mover.radius}];
    if (!image.isNull())
        return image;
    const Sprite sprite = SpriteSet().mover(mover.look, mover.radius, colours::black);
    const QRgb inks[] = {0, qRgb(0, 0, 0), paletteColour(sprite.colour).rgb(), qRgb(255, 255, 255)};
    image = QImage(spriteWidth, spriteHeight, QImage::Format_ARGB32);
    for (int y = 0; y < spriteHeight; ++y)
        for (int x = 0; x < spriteWidth; ++x) {
            const int byte = sprite.shapes[static_cast<std::size_t>(y * 3 + x / 8)];
            image.setPixel(
                x, y, inks[sprite.multicolour ? byte >> (6 - (x & 6)) & 3 : (byte >> (7 - x % 8) & 1) * 2]);
        }
    if (sprite.large)
        image = image.scaled(image.size() * 2);
    return image;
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

QPainterPath spikes(const Mover& mover) {
    const QPainterPath tips = capsule(mover, spikeLength);
    const int count = 2 * std::max(6, qRound(tips.length() / 6));
    QPolygonF star;
    for (int i = 0; i < count; ++i) {
        const QPointF tip = tips.pointAtPercent(double(i) / count);
        const QPointF axis(std::clamp(tip.x(), -mover.length / 2, mover.length / 2), 0);
        star.append(i % 2 == 0 ? tip
                               : axis + (tip - axis) * (mover.radius - 0.5) / (mover.radius + spikeLength));
    }
    QPainterPath path;
    path.addPolygon(star);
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
    if (bar && scene.overC64)
        return;
    if (bar && mover.turns != 0)
        paintSweep(painter, mover, centre);
    painter.setTransform(placed(centre, bar ? degrees : 0), true);
    if (mover.hazard)
        painter.fillPath(spikes(mover), hazardColour);
    // The ball meets the circle, whatever the sprite's shape.
    painter.setPen(screenPen(bar ? edgeColour : QColor(255, 255, 255, 190)));
    painter.setBrush(bar ? QColor(mover.hazard ? 0x8c1d18 : 0xf1e4c8) : QColor(40, 16, 90, 130));
    painter.drawPath(capsule(mover));
    if (bar) {
        painter.setBrush(QColor(0x5b4a8a));
        return painter.drawPath(disc({}, std::min(mover.radius / 2, 2.0)));
    }
    const QImage& sprite = spriteOf(mover);
    painter.drawImage(QPointF(sprite.width(), sprite.height()) / -2, sprite);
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
