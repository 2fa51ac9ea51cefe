#include "app/editor/canvas/scenery.hpp"

#include "app/editor/document/geometry.hpp"
#include "app/editor/document/sculpt.hpp"
#include "app/editor/document/switches.hpp"
#include "app/editor/elements/marks.hpp"
#include "c64export/art/looks.hpp"
#include "core/course/materials.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <map>

namespace sixiron {
namespace {

enum class Grain { Speckles, Blades, Waves, Streaks, Dots };

struct MaterialStyle {
    QColor colour;
    Grain grain = Grain::Speckles;
};

/// `look` is the planet's, resolved. A colour that the designer chose, or that of the planet's own material,
/// is the C64's.
MaterialStyle styleOf(const Planet& planet, const PlanetLook& look, const std::string& material) {
    static const std::map<std::string, MaterialStyle> builtIn{
        {"grass", {QColor(0x4c9f45), Grain::Blades}}, {"rock", {QColor(0x7f838f), Grain::Speckles}},
        {"sand", {QColor(0xe0c078), Grain::Dots}},    {"ice", {QColor(0xa5dcee), Grain::Streaks}},
        {"rubber", {QColor(0xb44fa8), Grain::Dots}},  {"water", {QColor(0x2f7fd6), Grain::Waves}},
        {"lava", {QColor(0xf0561f), Grain::Waves}}};
    const bool hazard = findMaterial(planet, material).value_or(Material{}).hazard;
    MaterialStyle style = builtIn.contains(material)
                              ? builtIn.at(material)
                              : MaterialStyle{Qt::gray, hazard ? Grain::Waves : Grain::Speckles};
    const bool chosen = planet.look.materials.contains(material) && planet.look.materials.at(material).colour;
    if ((chosen || !builtIn.contains(material)) && look.materials.contains(material))
        style.colour = paletteColour(*look.materials.at(material).colour).lighter(112);
    return style;
}

/// A tile that repeats without a seam, in the screen's pixels at any zoom.
QImage makeTexture(const MaterialStyle& style) {
    constexpr int side = 96;
    QImage tile(side, side, QImage::Format_RGB32);
    tile.fill(style.colour);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    QRandomGenerator random(6);
    const bool sparse = style.grain == Grain::Waves || style.grain == Grain::Streaks;
    for (int i = 0; i < (sparse ? 16 : 70); ++i) {
        const QPointF at(random.bounded(double(side)), random.bounded(double(side)));
        const double size = 1 + random.bounded(1.0);
        const QColor shade = sparse ? style.colour.lighter(122) : style.colour.lighter(i % 2 ? 110 : 90);
        const QPointF stroke = style.grain == Grain::Blades    ? QPointF(1, -2.5)
                               : style.grain == Grain::Waves   ? QPointF(7, 0)
                               : style.grain == Grain::Streaks ? QPointF(6, -5)
                               : style.grain == Grain::Dots    ? QPointF(0.1, 0)
                                                               : QPointF(1.5, 0.3);
        painter.setPen(
            QPen(shade, style.grain == Grain::Speckles ? size * 1.6 : 1.5, Qt::SolidLine, Qt::RoundCap));
        for (int copy = 0; copy < 9; ++copy) {
            const QPoint shift((copy % 3 - 1) * side, (copy / 3 - 1) * side);
            painter.drawLine(at + shift, at + shift + stroke * size);
        }
    }
    return tile;
}

QBrush textureOf(const MaterialStyle& style) {
    static std::map<std::pair<QRgb, Grain>, QImage> tiles;
    QImage& tile = tiles[{style.colour.rgb(), style.grain}];
    if (tile.isNull())
        tile = makeTexture(style);
    return tile;
}

/// A net of cracks that repeats without a seam, to lay over a material.
QImage makeCracks() {
    constexpr int cells = 4;
    constexpr int cell = 15;
    const auto knot = [](int x, int y) {
        QRandomGenerator random(static_cast<quint32>((x + cells) % cells * cells + (y + cells) % cells));
        const double across = random.bounded(0.8);
        return QPointF(x + across, y + random.bounded(0.8)) * cell;
    };
    QList<QLineF> cracks;
    for (int y = -1; y <= cells; ++y)
        for (int x = -1; x <= cells; ++x) {
            cracks.append({knot(x, y), knot(x + 1, y)});
            if ((x + y) % 2 == 0)
                cracks.append({knot(x, y), knot(x, y + 1)});
        }
    QImage tile(cells * cell, cells * cell, QImage::Format_ARGB32_Premultiplied);
    tile.fill(0);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(255, 255, 255, 70), 3.2), QPen(QColor(20, 16, 16, 220), 1.4)}) {
        painter.setPen(pen);
        painter.drawLines(cracks);
    }
    return tile;
}

QImage makeStripes(const QColor& colour) {
    constexpr int side = 14;
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(0);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(colour, 190), 4));
    for (const int x : {-side, 0, side})
        painter.drawLine(x - side, 2 * side, x + 2 * side, -side);
    return tile;
}

struct Sky {
    QColor zenith;
    QColor horizon;
    bool starry = false;
};

Sky skyOf(const PlanetLook& look) {
    const bool starry = look.backdrop == "stars" || look.backdrop == "night";
    if (*look.sky == colours::black)
        return {QColor(0x070a18), QColor(0x1f2748), starry};
    if (*look.sky == colours::lightBlue)
        return {QColor(0x3f86d8), QColor(0xcfe9fb), starry};
    // Paler than any material at the horizon, so that the ground stands out.
    const QColor colour = paletteColour(*look.sky);
    return {colour.darker(170),
            starry ? colour.darker(110)
                   : QColor::fromHsv((colour.hsvHue() + 12) % 360, colour.hsvSaturation() * 3 / 5, 235),
            starry};
}

void paintSky(QPainter& painter, const Hole& hole, const Planet& planet, const Sky& sky) {
    QLinearGradient gradient(0, 0, 0, screenHeight * 0.9);
    gradient.setStops({{0, sky.zenith}, {1, sky.horizon}});
    painter.fillRect(QRectF(0, 0, hole.width(), screenHeight), gradient);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    QRandomGenerator random(qChecksum(QByteArray::fromStdString(planet.name)));
    const int count = (sky.starry ? 70 : 3) * hole.screens;
    for (int i = 0; i < count; ++i) {
        const double across = random.bounded(1.0);
        const QPointF at((i + across) * hole.width() / count, random.bounded(sky.starry ? 170.0 : 60.0));
        const double size = random.bounded(1.0);
        if (sky.starry) {
            painter.setBrush(QColor(255, 255, 255, 70 + int(150 * size)));
            painter.drawEllipse(at, 0.2 + size * size * 0.4, 0.2 + size * size * 0.4);
            continue;
        }
        // Clouds are faint and flat, so that nobody takes one for ground.
        QPainterPath cloud;
        cloud.setFillRule(Qt::WindingFill);
        for (const QPointF shift : {QPointF(0, 16), QPointF(13, 20), QPointF(-9, 22)})
            cloud.addRoundedRect(QRectF(at + shift, QSizeF(30 + 24 * size, 6)), 3, 3);
        painter.fillPath(cloud, QColor(255, 255, 255, 30));
    }
}

/// Lights the top of the ground, and lets it darken towards the bottom of the picture.
void shade(QImage& ground, double zoom, double top) {
    const int rim = std::clamp(static_cast<int>(2.5 * zoom), 1, 250);
    // Ground that runs off the top of the image has no lit edge there.
    std::vector<std::uint8_t> depths(static_cast<std::size_t>(ground.width()),
                                     static_cast<std::uint8_t>(rim));
    for (int y = 0; y < ground.height(); ++y) {
        const double low = std::clamp(((y - top) / zoom - 110) / (screenHeight - 110), 0.0, 1.0);
        const auto keep = static_cast<QRgb>(250 - 62 * low);
        auto* pixel = reinterpret_cast<QRgb*>(ground.scanLine(y));
        for (std::uint8_t& depth : depths) {
            QRgb& colour = *pixel++;
            if (colour == 0) {
                depth = 0;
            } else if (depth < rim) {
                ++depth;
                const int alpha = qAlpha(colour);
                const auto lit = [&](int channel) { return std::min(alpha, channel * 5 / 4 + alpha / 20); };
                colour = qRgba(lit(qRed(colour)), lit(qGreen(colour)), lit(qBlue(colour)), alpha);
            } else {
                colour = (colour & 0xFF000000) | ((colour & 0xFF00FF) * keep >> 8 & 0xFF00FF) |
                         ((colour & 0xFF00) * keep >> 8 & 0xFF00);
            }
        }
    }
}

/// Clears the image, and readies the painter to fill shapes on it with textures that stay put in the hole.
void beginLayer(QPainter& painter, QImage& image, const QTransform& view) {
    image.fill(0);
    painter.begin(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrushOrigin(view.map(QPoint()));
}

/// The fixed ground alone, or the scenery alone.
QImage renderShapes(const Hole& hole, const Planet& planet, const PlanetLook& look, const QTransform& view,
                    QSize size, bool decor) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    QPainter painter;
    beginLayer(painter, image, view);
    for (const Shape& shape : hole.shapes) {
        if ((shape.decor && !decor) || isGate(shape))
            continue;
        const bool erases = shape.material == airName || shape.decor != decor;
        painter.setCompositionMode(erases ? QPainter::CompositionMode_DestinationOut
                                          : QPainter::CompositionMode_SourceOver);
        painter.setBrush(erases ? QBrush(Qt::black) : textureOf(styleOf(planet, look, shape.material)));
        painter.drawPolygon(view.map(outlineOf(shape, hole.width())), Qt::WindingFill);
    }
    return image;
}

/// The doors, bridges and breakable shapes that are there. They stand in front of the fixed ground.
QImage renderGates(const Hole& hole, const std::vector<bool>& there, const Planet& planet,
                   const PlanetLook& look, const QTransform& view, QSize size) {
    static const QImage cracks = makeCracks();
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    QPainter painter;
    beginLayer(painter, image, view);
    for (std::size_t i = 0; const Shape& shape : hole.shapes) {
        const bool cuts = shape.material == airName && !shape.decor;
        if (!there[i++] || !(cuts || isGate(shape)))
            continue;
        const QPolygonF outline = view.map(outlineOf(shape, hole.width()));
        const auto lay = [&](const QBrush& brush) {
            painter.setBrush(brush);
            painter.drawPolygon(outline, Qt::WindingFill);
        };
        painter.setCompositionMode(cuts ? QPainter::CompositionMode_DestinationOut
                                        : QPainter::CompositionMode_SourceOver);
        lay(cuts ? QBrush(Qt::black) : textureOf(styleOf(planet, look, shape.material)));
        for (const std::string* name : {&shape.closedBy, &shape.openedBy})
            if (!name->empty())
                lay(makeStripes(switchColour(hole, *name)));
        if (shape.breakable)
            lay(cracks);
    }
    return image;
}

std::vector<bool> shapesIn(const Scene& scene) {
    std::vector<bool> there(scene.hole.shapes.size());
    for (std::size_t i = 0; i < there.size(); ++i)
        there[i] = scene.hasShape(i);
    return there;
}

/// `view` takes the hole's px to the image's, and only scales and moves. What is outside the picture stays
/// transparent.
QImage renderScenery(const Hole& hole, const std::vector<bool>& there, const Planet& planet,
                     const QTransform& view, QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const QRect area = view.mapRect(QRectF(0, 0, hole.width(), screenHeight)).toRect() & image.rect();
    if (area.isEmpty())
        return image;
    QPainter painter(&image);
    painter.setClipRect(area);
    painter.setTransform(view);
    const PlanetLook look = resolveLook(planet);
    paintSky(painter, hole, planet, skyOf(look));
    painter.resetTransform();

    const QTransform inArea = view * QTransform::fromTranslate(-area.left(), -area.top());
    QImage ground = renderShapes(hole, planet, look, inArea, area.size(), false);
    shade(ground, view.m22(), inArea.dy());
    painter.drawImage(area.topLeft(), ground);
    if (std::any_of(hole.shapes.begin(), hole.shapes.end(), [](const Shape& shape) { return shape.decor; })) {
        painter.setOpacity(0.55);
        painter.drawImage(area.topLeft(), renderShapes(hole, planet, look, inArea, area.size(), true));
    }
    if (std::ranges::any_of(hole.shapes, isGate)) {
        painter.setOpacity(1);
        painter.drawImage(area.topLeft(), renderGates(hole, there, planet, look, inArea, area.size()));
    }
    return image;
}

}  // namespace

QColor materialColour(const Planet& planet, const std::string& material) {
    return material == airName ? QColor(Qt::white) : styleOf(planet, resolveLook(planet), material).colour;
}

QColor paletteColour(int c64Colour) {
    const Rgb rgb = c64Palette[static_cast<std::size_t>(c64Colour)];
    return {rgb.r, rgb.g, rgb.b};
}

void SceneryCache::paint(QPainter& painter, const QWidget& widget, const Scene& scene, const Planet& planet) {
    const double density = widget.devicePixelRatioF();
    const QTransform view = painter.transform() * QTransform::fromScale(density, density);
    std::vector<bool> there = shapesIn(scene);
    if (std::exchange(view_, view) != view || there != there_ || image_.size() != widget.size() * density) {
        there_ = std::move(there);
        image_ = renderScenery(scene.hole, there_, planet, view, widget.size() * density);
        image_.setDevicePixelRatio(density);
    }
    painter.save();
    painter.resetTransform();
    painter.drawImage(0, 0, image_);
    painter.restore();
}

QImage renderThumbnail(const Hole& hole, const Planet& planet, QSize size, double density) {
    size *= density;
    const QTransform view =
        QTransform::fromScale(double(size.width()) / hole.width(), double(size.height()) / screenHeight);
    QImage image = renderScenery(hole, shapesIn({hole, Bake{}}), planet, view, size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<Point> ground = Coast(hole).below(hole.cup);
    const QPointF foot = view.map(QPointF(hole.cup.x, ground.value_or(hole.cup).y));
    const double height = std::max(7 * density, size.height() * 0.12);
    const QPointF top = foot - QPointF(0, height);
    painter.setPen(QPen(Qt::white, density));
    painter.drawLine(foot, top);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe5484d));
    painter.drawPolygon(
        QPolygonF{{top, top + QPointF(0.65, 0.22) * height, top + QPointF(0, 0.45) * height}});
    for (const PartKind& kind : partKinds())
        for (std::size_t i = 0; kind.paintThumbnail && i < kind.count(hole); ++i)
            kind.paintThumbnail(painter, view, hole, i);
    painter.end();
    image.setDevicePixelRatio(density);
    return image;
}

QPixmap materialSwatch(const Planet& planet, const std::string& material) {
    QPixmap swatch(36, 36);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool air = material == airName;
    painter.setPen(air ? QPen(QColor(0x8b93a1), 3, Qt::DotLine) : QPen(QColor(0, 0, 0, 70), 2));
    painter.setBrush(air ? QBrush() : textureOf(styleOf(planet, resolveLook(planet), material)));
    painter.drawRoundedRect(QRectF(1.5, 1.5, 33, 33), 6, 6);
    return swatch;
}

}  // namespace sixiron
