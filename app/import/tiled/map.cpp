#include "app/import/messages.hpp"
#include "app/import/tiled/file.hpp"
#include "app/import/tiled/tiles.hpp"
#include "app/services/paths.hpp"
#include "core/course/materials.hpp"

#include <fmt/format.h>

#include <deque>

namespace sixiron {
namespace tiled {
namespace {

constexpr std::size_t maxTiles = 1'000'000;

/// What a layer takes from the groups around it.
struct Setting {
    QPointF offset{};
    double opacity = 1;
    Role role{};
};

/// An object with its template filled in.
struct Object {
    Json json{};
    const Tile* tile = nullptr;
    std::string where{};
    QTransform place{};  ///< From its own origin to the map.
    QRectF tileBox{};    ///< About its own origin.
    QPainterPath path{};
    const Role* role = nullptr;
    double depth = 0;  ///< The greatest is drawn last.
};

class MapReader {
public:
    MapReader(const Json& map, const Planet& planet, const FileLoader& load, const SearchControl& control)
        : map_(map), grid_(map), roleReader_(planet), load_(load), control_(control) {}

    /// The drawing's art is the reader's, and lasts as long.
    const Drawing& read() {
        drawing_.page = grid_.page();
        readLayers(map_, {});
        // A map that has nothing but its "Background" means that for its ground.
        if (drawing_.figures.empty() && std::ranges::none_of(tiles_, &PlacedTile::isGround)) {
            for (Role& role : roles_)
                role.backdrop = false;
            backdrops_.clear();
        }
        findSky();
        const QColor background(QString::fromStdString(text(map_, "backgroundcolor")));
        addTiles(drawing_, tiles_, background.isValid() ? background : Qt::transparent, control_);
        if (!backdrops_.empty())
            drawing_.notes.push_back("Only art, and not ground: " + firstFew(backdrops_) + '.');
        if (std::ranges::any_of(tiles_, [](const PlacedTile& placed) {
                return placed.isGround() && placed.tile->image.isNull() && placed.tile->collision.empty();
            }))
            drawing_.notes.emplace_back("Tiles whose picture is missing became whole blocks of ground.");
        if (const std::vector<std::string> unknown = roleReader_.unknownClasses(); !unknown.empty())
            drawing_.notes.push_back("Classes that name no material: " + firstFew(unknown) + '.');
        return drawing_;
    }

private:
    /// The tiles of a layer that covers the map, from and to an index into tiles_.
    struct FullLayer {
        std::size_t from;
        std::size_t to;
        std::string where;
    };

    void readLayers(const Json& parent, const Setting& around) {
        for (const Json& layer : member(parent, "layers")) {
            control_.report("reading", -1);
            const std::string type = text(layer, "type");
            const std::string where = describe("layer", layer);
            if (!flag(member(layer, "visible"), true)) {
                drawing_.leftOut.push_back("hidden " + where);
                continue;
            }
            Setting setting{around.offset +
                                QPointF(number(layer, "offsetx", where), number(layer, "offsety", where)),
                            around.opacity * number(layer, "opacity", where, 1),
                            roleReader_.read(layer, text(layer, "class"), around.role)};
            if (number(layer, "parallaxx", where, 1) != 1 || number(layer, "parallaxy", where, 1) != 1)
                setting.role.backdrop = flag(property(layer, "decor"), true);
            if (layer.contains("tintcolor"))
                drawing_.leftOut.push_back("the tint of " + where);
            const std::size_t before = tiles_.size();
            if (type == "tilelayer")
                readTileLayer(layer, setting, where);
            else if (type == "imagelayer")
                readImageLayer(layer, setting);
            else if (type == "objectgroup")
                readObjects(layer, setting);
            else if (type == "group")
                readLayers(layer, setting);
            else
                drawing_.leftOut.push_back(where);
            if (setting.role.backdrop && !around.role.backdrop && type != "imagelayer" &&
                tiles_.size() > before)
                backdrops_.push_back(where);
        }
    }

    void place(PlacedTile placed) {
        if (tiles_.size() == maxTiles)
            throw ImportError("it has more than a million tiles");
        placed.figuresBelow = drawing_.figures.size();
        tiles_.push_back(placed);
    }

    const Role* roleOf(const Json& thing, const Role& inherited) {
        return &roles_.emplace_back(roleReader_.read(thing, classOf(thing), inherited));
    }

    void readTileLayer(const Json& layer, const Setting& setting, const std::string& where) {
        std::vector<Cell> cells = readCells(layer, where);
        grid_.sort(cells);
        std::map<const Tile*, const Role*> roles;
        const std::size_t first = tiles_.size();
        for (const Cell& cell : cells) {
            const Tile& tile = tilesets_.tile(map_, {}, cell.gid);
            const Role*& role = roles[&tile];
            role = role ? role : roleOf(*tile.about, setting.role);
            const QRectF home = grid_.box(cell).translated(setting.offset + tile.offset);
            const QSizeF size = tile.size.isEmpty() ? home.size() : tile.size;
            QRectF box({}, tile.fillsCell                                   ? home.size()
                           : isTransposed(cell.gid) && !grid_.isHexagonal() ? size.transposed()
                                                                            : size);
            box.moveBottomLeft(home.bottomLeft());
            if (box.isEmpty())
                throw ImportError("it has tiles, and no tilewidth or tileheight");
            if (!mark(*role, {}, box, fmt::format("tile {}, {} of {}", cell.column, cell.row, where)))
                place({&tile, size, flipInto(box, size, cell.gid, grid_.isHexagonal()), role, 0,
                       setting.opacity});
        }
        if (const double all = number(map_, "width", where) * number(map_, "height", where);
            !drawing_.page.isEmpty() && double(cells.size()) >= 0.95 * all)
            fullLayers_.push_back({first, tiles_.size(), where});
    }

    void readImageLayer(const Json& layer, const Setting& setting) {
        const QImage image = tilesets_.imageOf(layer, {});
        place({.tile = &pictures_.emplace_back(Tile{image.size(), image}),
               .size = image.size(),
               .transform = QTransform::fromTranslate(setting.offset.x(), setting.offset.y()),
               .role = &roles_.emplace_back(),
               .opacity = setting.opacity,
               .artOnly = true,
               .repeatsAcross = flag(member(layer, "repeatx"), false),
               .repeatsDown = flag(member(layer, "repeaty"), false)});
    }

    /// A layer that covers the map would leave no room to play. With other ground it is a background, and
    /// alone its commonest tile high up is the sky. A tile with collision shapes is ground all the same.
    void findSky() {
        for (const FullLayer& layer : fullLayers_) {
            const std::span own(tiles_.begin() + std::ptrdiff_t(layer.from), layer.to - layer.from);
            const auto ground = std::ranges::count_if(own, &PlacedTile::isGround);
            std::map<const Tile*, int> counts;
            const Tile* sky = nullptr;
            for (const PlacedTile& placed : own)
                if (placed.isGround() && placed.tile->collision.empty() && placed.role->material != airName &&
                    placed.box().top() < drawing_.page.center().y() && ++counts[placed.tile] > counts[sky])
                    sky = placed.tile;
            if (!sky || (!sky->image.isNull() && qAlpha(sky->image.scaled(1, 1).pixel(0, 0)) == 0))
                continue;
            const bool alone =
                drawing_.figures.empty() &&
                std::ranges::count_if(tiles_, &PlacedTile::isGround) - ground < ground / 20 + 1;
            if (alone &&
                std::ranges::all_of(own, [&](const PlacedTile& placed) { return placed.tile == sky; }) &&
                std::ranges::count_if(tiles_, &PlacedTile::isGround) == ground)
                continue;
            for (PlacedTile& placed : own)
                placed.artOnly = placed.tile == sky || (!alone && placed.tile->collision.empty());
            backdrops_.push_back(alone ? "the commonest tile of " + layer.where : layer.where);
        }
    }

    /// The object's template, with what the object itself says laid over it.
    std::optional<Object> withTemplate(const Json& given) {
        const std::string name = text(given, "template");
        const Json* owner = &map_;
        Object object{given};
        if (given.contains("template")) {
            try {
                if (!templates_.contains(name)) {
                    Json file = readFile(load_(name));
                    if (!member(file, "object").is_object() || file["object"].empty())
                        throw ImportError("it holds no object");
                    if (file.contains("tileset"))
                        file["tilesets"] = Json::array({file["tileset"]});
                    templates_[name] = std::move(file);
                }
            } catch (const ImportError& error) {
                drawing_.leftOut.push_back(fmt::format("{}: its template {} cannot be read: {}",
                                                       describe("object", given), name, error.what()));
                return std::nullopt;
            }
            owner = given.contains("gid") ? owner : &templates_[name];
            object.json = templates_[name]["object"];
            Json properties = Json::array();
            for (const Json* source : {&given, &std::as_const(object.json)})
                for (const Json& entry : member(*source, "properties"))
                    properties.push_back(entry);
            if (given.contains("polygon") || given.contains("polyline") || given.contains("ellipse"))
                for (const char* shape : {"polygon", "polyline", "ellipse"})
                    object.json.erase(shape);
            object.json.update(given);
            object.json["properties"] = properties;
        }
        object.where = describe("object", object.json);
        if (object.json.contains("gid"))
            object.tile = &tilesets_.tile(*owner, owner == &map_ ? "" : utf8Path(name).parent_path(),
                                          gidOf(object.json["gid"], object.where));
        return object;
    }

    /// Where a tile object lies about its origin.
    QRectF boxOf(const Object& object) const {
        const Tile& tile = *object.tile;
        QSizeF size(number(object.json, "width", object.where), number(object.json, "height", object.where));
        size = !size.isEmpty() ? size : !tile.size.isEmpty() ? tile.size : grid_.box({}).size();
        const std::string side = !tile.alignment.empty() && tile.alignment != "unspecified" ? tile.alignment
                                 : grid_.isIsometric()                                      ? "bottom"
                                                                                            : "bottomleft";
        const double across = side.ends_with("left") ? 0 : side.ends_with("right") ? 1 : 0.5;
        const double down = side.starts_with("top") ? 0 : side.starts_with("bottom") ? 1 : 0.5;
        const QSizeF own = tile.size.isEmpty() ? size : tile.size;
        return {{size.width() * (tile.offset.x() / own.width() - across),
                 size.height() * (tile.offset.y() / own.height() - down)},
                size};
    }

    void locate(Object& object, const Setting& setting) {
        const QTransform flat = placeOf(object.json, object.where), projection = grid_.projection();
        const QPointF origin = projection.map(flat.map(QPointF())) + setting.offset;
        object.place = QTransform()
                           .translate(origin.x(), origin.y())
                           .rotate(number(object.json, "rotation", object.where));
        object.depth = origin.y();
        if (object.tile) {
            object.tileBox = boxOf(object);
            object.path.addRect(object.tileBox);
        } else {
            object.path = (projection * QTransform::fromTranslate(-projection.dx(), 0))
                              .map(outlineOf(object.json, object.where));
        }
        object.path = object.place.map(object.path);
        object.role =
            roleOf(object.json, object.tile ? *roleOf(*object.tile->about, setting.role) : setting.role);
    }

    void readObjects(const Json& layer, const Setting& setting) {
        std::vector<Object> drawn;
        for (const Json& given : member(layer, "objects")) {
            std::optional<Object> object = withTemplate(given);
            if (!object)
                continue;
            if (!flag(member(object->json, "visible"), true)) {
                drawing_.leftOut.push_back("hidden " + object->where);
                continue;
            }
            locate(*object, setting);
            const QPointF origin = object->place.map(QPointF());
            const QRectF box = object->path.isEmpty() ? QRectF(origin, origin) : object->path.boundingRect();
            if (mark(*object->role, object->path, box, object->where))
                continue;
            // A cut is there for what was drawn before it, wherever that begins.
            if (object->role->material == airName)
                for (const Object& other : drawn)
                    if (other.path.controlPointRect().intersects(box))
                        object->depth = std::max(object->depth, other.depth);
            if (object->json.contains("text"))
                drawing_.leftOut.push_back("text " + object->where);
            else if (object->path.isEmpty())
                drawing_.leftOut.push_back(object->where +
                                           ": it is a point, and names no tee, cup or element");
            else
                drawn.push_back(std::move(*object));
        }
        if (text(layer, "draworder") != "index")
            std::ranges::stable_sort(drawn, {}, &Object::depth);
        for (const Object& object : drawn)
            draw(object, setting.opacity * number(object.json, "opacity", object.where, 1));
    }

    void draw(const Object& object, double opacity) {
        const Role& role = *object.role;
        if (object.tile) {
            const QSizeF size = object.tile->size.isEmpty() ? object.tileBox.size() : object.tile->size;
            const Gid gid = gidOf(object.json["gid"], object.where);
            return place(
                {object.tile, size, flipInto(object.tileBox, size, gid) * object.place, &role, 0, opacity});
        }
        Figure figure{object.path, role.material, object.where, {}, role.decor, role.traits};
        figure.label = text(object.json, "name");
        if (object.json.contains("polyline"))
            figure.stroke = LineStyle{QPen(Qt::black, 0, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin)};
        drawing_.figures.push_back(std::move(figure));
    }

    /// Takes the thing if it is the tee, the cup or an element.
    bool mark(const Role& role, const QPainterPath& path, const QRectF& box, const std::string& where) {
        if (role.marker != "tee" && role.marker != "cup") {
            if (role.traits.kind)
                drawing_.elements.push_back({role.traits, where, path, box});
            return role.traits.kind != nullptr;
        }
        if (std::optional<QPointF>& spot = role.marker == "tee" ? drawing_.tee : drawing_.cup; spot)
            drawing_.leftOut.push_back(fmt::format("{}: the hole has a {} already", where, role.marker));
        else
            spot = box.center();
        return true;
    }

    const Json& map_;
    Grid grid_;
    RoleReader roleReader_;
    const FileLoader& load_;
    const SearchControl& control_;
    Drawing drawing_;
    std::map<std::string, Json> templates_;
    Tilesets tilesets_{load_, drawing_.leftOut};
    std::deque<Role> roles_;
    std::deque<Tile> pictures_;
    std::vector<PlacedTile> tiles_;
    std::vector<FullLayer> fullLayers_;
    std::vector<std::string> backdrops_;
};

}  // namespace
}  // namespace tiled

ImportedHole importTiled(std::string_view bytes, const ImportTarget& target, const FileLoader& load,
                         const SearchControl& control) {
    const tiled::Json map = tiled::readFile(bytes);
    if (tiled::text(map, "format") == "sixiron")
        throw ImportError("this is a Sixiron project already; open it instead");
    if ((map.contains("type") && tiled::text(map, "type") != "map") || !map.contains("layers"))
        throw ImportError("it is not a Tiled map, or has no layers");
    return fitDrawing(tiled::MapReader(map, target.planet, load, control).read(), target, control);
}

}  // namespace sixiron
