#include "app/import/tiled/tiles.hpp"

#include "app/import/trace.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron::tiled {
namespace {

constexpr double finest = 2;  ///< Tiles are drawn with at most this many pixels to one of the hole's.
constexpr std::size_t maxLabels = 255;

/// Pixels over a part of the map.
struct Sheet {
    Sheet(const QRectF& box, double scale) {
        const QRectF scaled = QTransform::fromScale(scale, scale).mapRect(box);
        const QPointF corner(std::floor(scaled.left() + 1e-6), std::floor(scaled.top() + 1e-6));
        fromMap = QTransform(scale, 0, 0, scale, -corner.x(), -corner.y());
        image =
            QImage(int(std::ceil(scaled.right() - corner.x() - 1e-6)),
                   int(std::ceil(scaled.bottom() - corner.y() - 1e-6)), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
    }

    QImage image;
    QTransform fromMap;
};

/// The most that the import could scale a part of the map by, times `finest`.
double detailOf(const QRectF& box) {
    return finest * std::min(screenHeight / box.height(), maxScreens * screenWidth / box.width());
}

/// The tile's opaque pixels, in one colour.
QImage stencilOf(const QImage& image, QRgb colour) {
    QImage stencil(image.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            stencil.setPixel(x, y, qAlpha(image.pixel(x, y)) >= 128 ? colour : 0);
    return stencil;
}

/// Tiles that lie together in the drawing order become one figure for each kind of ground.
std::vector<Figure> traceGround(std::span<const PlacedTile* const> tiles, double detail) {
    QRectF box;
    bool hasShapes = false;
    for (const PlacedTile* placed : tiles) {
        box |= placed->box();
        hasShapes = hasShapes || !placed->tile->collision.empty();
    }
    // Enlarged, a slope of single pixels would be stairs.
    Sheet sheet(box, detail < 1 ? detail : hasShapes ? std::floor(detail) : 1);
    if (sheet.image.isNull())
        return {};
    std::vector<Figure> kinds;
    std::map<std::pair<const Tile*, QRgb>, QImage> stencils;
    QPainter painter(&sheet.image);
    for (const PlacedTile* placed : tiles) {
        const Tile& tile = *placed->tile;
        const Role& role = *placed->role;
        const Figure kind{.material = role.material,
                          .name = "the tiles",
                          .traits = role.traits,
                          .ofArt = !tile.image.isNull()};
        auto known = std::ranges::find_if(kinds, [&](const Figure& other) {
            return other.material == kind.material && other.ofArt == kind.ofArt &&
                   other.traits.word == kind.traits.word &&
                   (kind.traits.word.empty() || other.traits.names == kind.traits.names) &&
                   other.traits.settings == kind.traits.settings;
        });
        if (known == kinds.end() && kinds.size() == maxLabels)
            throw ImportError("its tiles are of more than 255 kinds of ground");
        if (known == kinds.end())
            known = kinds.insert(known, kind);
        const QRgb label = qRgb(0, 0, int(known - kinds.begin()) + 1);
        painter.setTransform(placed->transform * sheet.fromMap);
        for (const QPainterPath& shape : tile.collision)
            painter.fillPath(shape, QColor(label));
        if (!tile.collision.empty())
            continue;
        if (tile.image.isNull()) {
            painter.fillRect(QRectF({}, placed->size), QColor(label));
            continue;
        }
        QImage& stencil = stencils[{&tile, label}];
        if (stencil.isNull())
            stencil = stencilOf(tile.image, label);
        painter.fillRect(QRectF({}, placed->size), QBrush(stencil));
    }
    painter.end();

    Labels labels(sheet.image.size());
    for (int y = 0; y < labels.height; ++y)
        for (int x = 0; x < labels.width; ++x)
            labels.pixels[labels.index(x, y)] = std::uint8_t(qBlue(sheet.image.pixel(x, y)));
    removeSpecks(labels, 4);
    std::vector<Figure> figures;
    for (const auto& [label, path] : traceLabels(labels))
        figures.emplace_back(kinds[label - 1U]).path = sheet.fromMap.inverted().map(path);
    return figures;
}

/// The art, as the hole shows it.
QImage paintArt(std::span<const PlacedTile> tiles, const QColor& background, const QTransform& toHole,
                QSize size) {
    // A reduced picture is drawn larger first, so that every pixel of a tile counts.
    const int factor = toHole.m11() < 1 ? int(std::min(std::ceil(1 / toHole.m11()), 4.0)) : 1;
    QImage art(size * factor, QImage::Format_ARGB32_Premultiplied);
    art.fill(background);
    QPainter painter(&art);
    for (const PlacedTile& placed : tiles) {
        if (placed.tile->image.isNull())
            continue;
        painter.setTransform(placed.transform * toHole * QTransform::fromScale(factor, factor));
        painter.setOpacity(placed.opacity);
        const QRectF all = painter.transform().inverted().mapRect(QRectF(art.rect()));
        const QRectF across = placed.repeatsAcross ? all : QRectF({}, placed.size);
        const QRectF down = placed.repeatsDown ? all : QRectF({}, placed.size);
        painter.fillRect(QRectF(across.x(), down.y(), across.width(), down.height()),
                         QBrush(placed.tile->image));
    }
    painter.end();
    return art.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

void addTiles(Drawing& drawing, std::span<const PlacedTile> tiles, const QColor& background,
              const SearchControl& control) {
    QRectF bounds;
    std::map<std::size_t, std::vector<const PlacedTile*>> runs;
    for (const PlacedTile& placed : tiles)
        if (placed.isGround() && !placed.box().isEmpty()) {
            bounds |= placed.box();
            runs[placed.figuresBelow].push_back(&placed);
        }
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        control.report("tracing", -1);
        const std::vector<Figure> figures = traceGround(run->second, detailOf(bounds));
        drawing.figures.insert(drawing.figures.begin() + std::ptrdiff_t(run->first), figures.begin(),
                               figures.end());
    }
    if (std::ranges::any_of(tiles, [](const PlacedTile& placed) { return !placed.tile->image.isNull(); }))
        drawing.art = std::bind_front(paintArt, tiles, background);
}

}  // namespace sixiron::tiled
