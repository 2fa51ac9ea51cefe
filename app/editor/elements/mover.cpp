#include "app/editor/canvas/scenery.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/tools/tools.hpp"
#include "c64export/art/sprites.hpp"
#include "core/terrain/bodies.hpp"

#include <QPainter>

namespace sixiron {
namespace {

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(
        makePathTool(bench, kind,
                     {"&Mover", "mover", "M",
                      "Click along the path of a moving bumper. The first point or Enter closes it."}));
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

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    const Mover& mover = scene.hole.movers[index];
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {screenPen(QColor(60, 20, 130, 200)), screenPen(Qt::white, 1, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawPolygon(toPolygon(mover.path));
    }
    QPointF centre = toQt(mover.path.front());
    if (const Body* baked = scene.bodyOf("mover", index); baked && scene.moment.clock != 0) {
        const Pixel now = poseAt(*baked, scene.moment.clock).centre;
        centre = QPointF(now.x, now.y);
    }
    // The ball meets the circle, whatever the sprite's shape.
    painter.setPen(screenPen(QColor(255, 255, 255, 190)));
    painter.setBrush(QColor(40, 16, 90, 130));
    painter.drawEllipse(centre, mover.radius, mover.radius);
    const QImage& sprite = spriteOf(mover);
    painter.drawImage(centre - QPointF(sprite.width(), sprite.height()) / 2, sprite);
}

QPainterPath body(const Scene& scene, std::size_t index, double margin) {
    return disc(scene.hole.movers[index].path.front(), scene.hole.movers[index].radius + margin);
}

}  // namespace

template <>
PartKind describeKind<Mover>() {
    return {.addTools = addTools, .paint = paint, .body = body};
}

}  // namespace sixiron
