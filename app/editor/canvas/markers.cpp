#include "app/editor/canvas/markers.hpp"

#include "app/editor/document/geometry.hpp"
#include "c64export/art/sprites.hpp"
#include "core/terrain/bake.hpp"
#include "core/terrain/bodies.hpp"

#include <QPainter>

#include <algorithm>

namespace sixiron {
namespace {

constexpr double flagHeight = 24;  ///< px
const QColor outlineColour(20, 24, 34, 200);

bool hasLanded(const Bake& bake, PartKind marker) {
    return (marker == PartKind::Tee ? bake.hole.tee : bake.hole.cup) != Pixel{};
}

void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    QRadialGradient gloss(centre - QPointF(radius, radius) / 3, radius * 1.4);
    gloss.setStops({{0, colour.lighter(150)}, {0.5, colour}, {1, colour.darker(140)}});
    painter.setBrush(gloss);
    painter.setPen(screenPen(outlineColour));
    painter.drawEllipse(centre, radius, radius);
}

void paintCupHollow(QPainter& painter, const Bake& bake) {
    const Pixel cup = bake.hole.cup;
    const double lowerLip = cup.y - cupSize / 2.0;
    const auto lipAt = [&](double x) {
        double lip = lowerLip;
        for (const Loop& loop : bake.outline)
            for (const Vertex vertex : loop.vertices)
                if (const Point point = vertex.toPoint(); point.x == x && point.y > lowerLip - cupSize - 2)
                    lip = std::min(lip, point.y);
        return QPointF(x, lip);
    };
    const double left = cup.x - cupSize / 2.0;
    const double right = left + cupSize;
    const QPolygonF hollow{
        {lipAt(left), {left, lowerLip + cupSize}, {right, lowerLip + cupSize}, lipAt(right)}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 22, 26));
    painter.drawPolygon(hollow);
    painter.setPen(QPen(QColor(235, 238, 242), 0.6, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPolyline(hollow);
}

void paintFlag(QPainter& painter, Point foot, bool landed) {
    const QPointF top(foot.x, foot.y - flagHeight);
    painter.setPen(QPen(outlineColour, 1.4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(top, QPointF(foot.x, foot.y + (landed ? cupSize - 1 : 0)));
    painter.setPen(QPen(QColor(250, 250, 245), 0.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(top, QPointF(foot.x, foot.y + (landed ? cupSize - 1 : 0)));
    painter.setPen(screenPen(outlineColour));
    painter.setBrush(landed ? QColor(0xe5484d) : QColor(0x9aa0aa));
    painter.drawPolygon(QPolygonF{{top + QPointF(0.5, 0), top + QPointF(12, 4), top + QPointF(0.5, 8)}});
}

void paintTee(QPainter& painter, const QRectF& box, bool landed) {
    const double radius = box.width() / 2;
    const QPointF centre = box.center();
    painter.setPen(Qt::NoPen);
    painter.setBrush(landed ? QColor(0xffd449) : QColor(0x9aa0aa));
    painter.drawPolygon(QPolygonF{{centre + QPointF(-0.7, 0.6) * radius, centre + QPointF(0.7, 0.6) * radius,
                                   centre + QPointF(0, 1.6) * radius}});
    painter.drawEllipse(box);
    painter.setPen(screenPen(outlineColour, 2));
    painter.drawLine(centre + QPointF(-0.42, -0.42) * radius, centre + QPointF(0.42, -0.42) * radius);
    painter.drawLine(centre + QPointF(0, -0.42) * radius, centre + QPointF(0, 0.5) * radius);
}

/// The first frame of the mover's built-in sprite, decoded from the C64's bytes.
const QImage& spriteOf(const Mover& mover) {
    static std::map<std::pair<std::string, double>, QImage> images;
    QImage& image = images[{mover.look, mover.radius}];
    if (!image.isNull())
        return image;
    const Sprite sprite = SpriteSet().mover(mover.look, mover.radius, colours::black);
    const Rgb own = c64Palette[sprite.colour];
    const QRgb inks[] = {0, qRgb(0, 0, 0), qRgb(own.r, own.g, own.b), qRgb(255, 255, 255)};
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

void paintMovers(QPainter& painter, const Hole& hole, const Bake& bake, int clock) {
    for (std::size_t i = 0; i < hole.movers.size(); ++i) {
        const Mover& mover = hole.movers[i];
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {screenPen(QColor(60, 20, 130, 200)), screenPen(Qt::white, 1, Qt::DotLine)}) {
            painter.setPen(pen);
            painter.drawPolygon(toPolygon(mover.path));
        }
        QPointF centre = toQt(mover.path.front());
        if (clock != 0 && i < bake.hole.clockedBodies().size()) {
            const Pixel now = poseAt(bake.hole.clockedBodies()[i], clock).centre;
            centre = QPointF(now.x, now.y);
        }
        // The ball meets the circle, whatever the sprite's shape.
        painter.setPen(screenPen(QColor(255, 255, 255, 190)));
        painter.setBrush(QColor(40, 16, 90, 130));
        painter.drawEllipse(centre, mover.radius, mover.radius);
        const QImage& sprite = spriteOf(mover);
        painter.drawImage(centre - QPointF(sprite.width(), sprite.height()) / 2, sprite);
    }
}

}  // namespace

Point markerFoot(const Hole& hole, const Bake& bake, PartKind marker) {
    if (!hasLanded(bake, marker))
        return marker == PartKind::Tee ? hole.tee : hole.cup;
    if (marker == PartKind::Tee)
        return {bake.hole.tee.x + 0.5, bake.hole.tee.y + 0.5 + ballRadius};
    return {double(bake.hole.cup.x), bake.hole.cup.y - cupSize / 2.0};
}

QRectF markerBox(const Hole& hole, const Bake& bake, PartKind marker, double zoom) {
    const Point foot = markerFoot(hole, bake, marker);
    if (marker == PartKind::Cup)
        return {foot.x - cupSize / 2.0, foot.y - flagHeight, 16, flagHeight - 4};
    // The tee's marker floats clear of the ball, which is dragged to shoot.
    const double size = 16 / zoom;
    return {foot.x - size / 2, foot.y - 2 * ballRadius - 2 * size, size, size};
}

void paintMarkers(QPainter& painter, const Hole& hole, const Bake& bake, PlayMoment moment, bool onGround) {
    if (hole.edges == Edges::Wall)
        for (const double x : {-3.0, double(hole.width())})
            painter.fillRect(QRectF(x, -4000, 3, 4000 + screenHeight), QColor(0x6b7280));
    if (onGround && hasLanded(bake, PartKind::Cup))
        paintCupHollow(painter, bake);
    for (std::size_t i = 0; i < hole.pegs.size(); ++i) {
        const bool broken = i < maxPegs && (moment.state >> i & 1) != 0;
        painter.setOpacity(broken ? 0.2 : 1);
        if (onGround)
            paintDisc(painter, toQt(hole.pegs[i].at), hole.pegs[i].radius, QColor(0xff9f2e));
    }
    painter.setOpacity(1);
    paintMovers(painter, hole, bake, moment.clock);
    paintFlag(painter, markerFoot(hole, bake, PartKind::Cup), hasLanded(bake, PartKind::Cup));
    paintTee(painter, markerBox(hole, bake, PartKind::Tee, painter.transform().m11()),
             hasLanded(bake, PartKind::Tee));
}

}  // namespace sixiron
