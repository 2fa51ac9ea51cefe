#include "app/editor/canvas/portrait.hpp"

#include "app/services/artwork.hpp"
#include "core/terrain/bodies.hpp"

#include <QPainter>

namespace sixiron {
namespace {

constexpr std::size_t facingLeft = 4;

/// Twin: show_sprite in runtime/play/actors.s.
void paintSprite(QPainter& painter, const Sprite& sprite, std::size_t shape, QPointF place) {
    const double scale = sprite.large ? 2 : 1;
    const QPoint centre(spriteWidth / 2, spriteHeight / 2);
    painter.drawImage(QRectF(place - QPointF(centre) * scale, QSizeF(spriteWidth, spriteHeight) * scale),
                      toQImage(shownFrame(sprite, shape)));
}

QString namesOf(std::span<const Colour> colours) {
    QStringList names;
    for (const Colour colour : colours)
        names.append(QString::fromUtf8(colourName(colour)));
    names.removeDuplicates();
    return names.join(", ");
}

}  // namespace

Portrait::Portrait(const Hole& hole, std::shared_ptr<const Bake> bake, const Planet& planet,
                   const Artwork& artwork)
    : bake_(std::move(bake)), picture_(drawHole(hole, *bake_, planet, artwork)) {
    const SpriteSet sprites(artwork);
    sprites_ = sprites.onHole(bake_->hole, picture_.sky);
    ownBall_ = sprites.own("ball") != nullptr;
}

QImage Portrait::imageAt(PlayMoment moment) const {
    return toQImage(pixelsOf(pictureAt(picture_, moment.state, moment.clock)));
}

/// Twin: show_actors in runtime/play/actors.s.
void Portrait::paintSprites(QPainter& painter, int clock) const {
    constexpr int stance = 11;
    constexpr int golferRise = 8;
    constexpr int flagRise = 13;
    const BakedHole& hole = bake_->hole;
    const auto frame = static_cast<std::size_t>(clock / 8 % 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t next = firstMoverSprite; const Body& body : hole.clockedBodies()) {
        const Sprite& sprite = sprites_.at(next++);
        if (const Pose pose = poseAt(body, clock); body.length == 0)
            paintSprite(painter, sprite, frame + (pose.vx < 0 ? facingLeft : 0),
                        QPoint(pose.centre.x, pose.centre.y));
    }
    if (hole.cup != Pixel{})
        paintSprite(painter, sprites_[flagSprite],
                    frame + (hole.constants.wind.toDouble() < 0 ? facingLeft : 0),
                    QPoint(hole.cup.x, hole.cup.y - flagRise));
    if (const bool left = hole.cup.x < hole.tee.x; hole.tee != Pixel{})
        paintSprite(painter, sprites_[golferSprite], left ? facingLeft : 0,
                    QPoint(hole.tee.x + (left ? stance : -stance), hole.tee.y - golferRise));
    painter.restore();
}

void Portrait::paintOwnBall(QPainter& painter, Point centre) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (ownBall_)
        paintSprite(painter, sprites_.front(), 0, toQt(centre) - QPointF(0.5, 0.5));
}

QImage Portrait::thumbnail(QSize size, double density) const {
    QImage image = imageAt({});
    QPainter painter(&image);
    paintSprites(painter, 0);
    painter.end();
    image = image.scaled(size * density, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(density);
    return image;
}

QImage renderThumbnail(const Project& project, HoleRef ref, const Artwork& artwork, QSize size,
                       double density) {
    const Planet& planet = project.planets[ref.planet];
    return Portrait(planet.holes[ref.hole], std::make_shared<const Bake>(bake(project, ref)), planet, artwork)
        .thumbnail(size, density);
}

QString describeCell(const Picture& picture, std::span<const LostColours> losses, QPoint at) {
    if (!QRect(0, 0, picture.columns * cellSize, picture.rows * cellSize).contains(at))
        return {};
    const int column = at.x() / cellSize;
    const int row = at.y() / cellSize;
    QString text = "cell: " + namesOf(pixelsOf({1, 1, picture.background, {picture.at(column, row)}}).pixels);
    for (const LostColours& lost : losses)
        if (lost.column == column && lost.row == row)
            text += "; no room for " + namesOf(lost.colours);
    return text;
}

void paintLosses(QPainter& painter, std::span<const LostColours> losses) {
    QList<QRect> cells;
    for (const LostColours& lost : losses)
        cells.append({lost.column * cellSize, lost.row * cellSize, cellSize, cellSize});
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {screenPen(Qt::black), screenPen(QColor(255, 200, 0), 1, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRects(cells);
    }
}

}  // namespace sixiron
