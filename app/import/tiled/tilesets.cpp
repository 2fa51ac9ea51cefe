#include "app/import/tiled/tilesets.hpp"

#include "app/import/tiled/file.hpp"
#include "app/import/trace.hpp"
#include "app/services/paths.hpp"

#include <QPainter>
#include <fmt/format.h>

namespace sixiron::tiled {
namespace {

constexpr Gid mirrored = 1U << 31, upsideDown = 1U << 30, transposed = 1U << 29, turned = 1U << 28;

QPainterPath collisionShape(const Json& object, const std::string& where) {
    QPainterPath path = placeOf(object, where).map(outlineOf(object, where));
    if (!object.contains("polyline") || path.currentPosition() == QPointF(path.elementAt(0)))
        return path;
    QPainterPathStroker stroker;
    stroker.setWidth(3);
    return stroker.createStroke(path);
}

}  // namespace

struct Tilesets::Tileset {
    const Json* entry = nullptr;  ///< In the map.
    Json content{};
    std::filesystem::path folder{};
    std::map<std::string, const Json*> tiles{};  ///< By id.
};

bool isTransposed(Gid gid) {
    return (gid & transposed) != 0;
}

QTransform flipInto(const QRectF& box, QSizeF size, Gid gid, bool hexagonal) {
    QTransform transform(1 / size.width(), 0, 0, 1 / size.height(), -0.5, -0.5);
    if (isTransposed(gid) && !hexagonal)
        transform *= QTransform(0, 1, 1, 0, 0, 0);
    transform *= QTransform::fromScale((gid & mirrored) != 0 ? -box.width() : box.width(),
                                       (gid & upsideDown) != 0 ? -box.height() : box.height());
    if (hexagonal)
        transform *= QTransform().rotate((isTransposed(gid) ? 60 : 0) + ((gid & turned) != 0 ? 120 : 0));
    return transform * QTransform::fromTranslate(box.center().x(), box.center().y());
}

Tilesets::Tilesets(const FileLoader& load, std::vector<std::string>& leftOut)
    : load_(load), leftOut_(leftOut) {}

Tilesets::~Tilesets() = default;

QImage Tilesets::imageOf(const Json& thing, const std::filesystem::path& folder) {
    const std::string name = text(thing, "image"), embedded = text(thing, "imagedata");
    const std::string path = utf8((folder / utf8Path(name)).lexically_normal());
    const std::string clear = text(thing, "transparentcolor");
    const auto [entry, isNew] = images_.try_emplace(path + clear + embedded);
    QImage& image = entry->second;
    if (!isNew || (name.empty() && embedded.empty()))
        return image;
    try {
        image =
            decodeImage(name.empty() ? QByteArray::fromBase64(embedded.c_str()).toStdString() : load_(path));
    } catch (const ImportError& error) {
        leftOut_.push_back(fmt::format("the picture {}: {}", path, error.what()));
    }
    if (const QColor key(QString('#' + QString::fromStdString(clear).right(6))); key.isValid())
        std::ranges::replace(
            std::span(reinterpret_cast<QRgb*>(image.bits()), std::size_t(image.sizeInBytes() / 4)), key.rgb(),
            0U);
    return image;
}

const Tilesets::Tileset& Tilesets::tileset(const Json& entry, const std::filesystem::path& folder) {
    if (const auto known = std::ranges::find(sets_, &entry, &Tileset::entry); known != sets_.end())
        return *known;
    Tileset& set = sets_.emplace_back(Tileset{&entry, entry, folder});
    if (entry.contains("source")) {
        const std::filesystem::path path = (folder / utf8Path(text(entry, "source"))).lexically_normal();
        try {
            set.content = readFile(load_(utf8(path)));
            set.folder = path.parent_path();
        } catch (const ImportError& error) {
            leftOut_.push_back(fmt::format("the tileset {}: {}", utf8(path), error.what()));
        }
    }
    // Before Tiled 1.2, JSON had the tiles by their ids.
    for (const auto& item : member(set.content, "tiles").items())
        set.tiles[item.value().contains("id") ? text(item.value(), "id") : item.key()] = &item.value();
    return set;
}

Tile Tilesets::readTile(const Tileset& set, int id) {
    const Json& content = set.content;
    const std::string where = describe("tileset", content);
    const auto found = set.tiles.find(std::to_string(id));
    const Json& about = found == set.tiles.end() ? member(content, "") : *found->second;
    const Json& offset = member(content, "tileoffset");
    Tile tile{.offset = {number(offset, "x", where), number(offset, "y", where)},
              .about = &about,
              .alignment = text(content, "objectalignment"),
              .fillsCell = text(content, "tilerendersize") == "grid"};
    const bool single = about.contains("image");
    const QImage sheet = imageOf(single ? about : content, set.folder);
    QRectF part(0, 0, whole(content, "tilewidth", where), whole(content, "tileheight", where));
    if (single) {
        part = {number(about, "x", where), number(about, "y", where),
                number(about, "width", where,
                       sheet.isNull() ? number(about, "imagewidth", where) : sheet.width()),
                number(about, "height", where,
                       sheet.isNull() ? number(about, "imageheight", where) : sheet.height())};
    } else if (!part.isEmpty()) {
        const double margin = number(content, "margin", where), spacing = number(content, "spacing", where);
        const QSizeF step = (part.size() + QSizeF(spacing, spacing)).expandedTo({1, 1});
        const int columns = int(std::clamp((sheet.width() - margin + spacing) / step.width(), 1.0, 1e9));
        const int row = id / columns;
        part.translate(margin + (id % columns) * step.width(), margin + row * step.height());
    }
    tile.size = part.size();
    if (QRectF(sheet.rect()).contains(part))
        tile.image = sheet.copy(part.toRect());
    else if (!sheet.isNull())
        leftOut_.push_back(fmt::format("the art of tile {} in {}: its picture is too small", id, where));
    for (const Json& object : member(member(about, "objectgroup"), "objects"))
        if (!outlineOf(object, where).isEmpty())
            tile.collision.push_back(collisionShape(object, where));
    return tile;
}

const Tile& Tilesets::tile(const Json& owner, const std::filesystem::path& folder, Gid gid) {
    gid &= turned - 1;
    const auto [entry, isNew] = tiles_.try_emplace({&owner, gid});
    if (!isNew)
        return entry->second;
    const Json* best = nullptr;
    int first = -1;
    for (const Json& set : member(owner, "tilesets"))
        if (const int from = whole(set, "firstgid", "a tileset"); from <= int(gid) && from > first) {
            best = &set;
            first = from;
        }
    if (best)
        return entry->second = readTile(tileset(*best, folder), int(gid) - first);
    leftOut_.push_back(fmt::format("the art of tile {}: no tileset has it", gid));
    return entry->second = {.about = &member(owner, "")};
}

}  // namespace sixiron::tiled
