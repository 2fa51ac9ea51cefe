#include "app/import/drawing.hpp"
#include "app/import/tiled_file.hpp"
#include "core/course/materials.hpp"
#include "core/course/words.hpp"

#include <QRegularExpression>
#include <QTransform>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace sixiron {
namespace {

using Json = nlohmann::json;

constexpr double largestNumber = 1e9;

/// What an object or layer is, as its class, name and properties say.
struct Role {
    std::string material{};
    std::string marker{};  ///< "tee", "cup", or "element" for any other but a shape.
    bool decor = false;
    Traits traits{};
};

/// Null if it is missing.
const Json& member(const Json& thing, const char* key) {
    static const Json none;
    return thing.contains(key) ? thing[key] : none;
}

/// A list or an object has none.
std::string textOf(const Json& value) {
    return value.is_string()                          ? value.get<std::string>()
           : value.is_null() || value.is_structured() ? ""
                                                      : value.dump();
}

std::string text(const Json& thing, const char* key) {
    return textOf(member(thing, key));
}

std::string describe(std::string_view kind, const Json& thing) {
    if (const std::string name = text(thing, "name"); !name.empty())
        return fmt::format("{} \"{}\"", kind, name);
    return fmt::format("{} {}", kind, text(thing, "id"));
}

/// A missing number is 0.
double number(const Json& thing, const char* key, const std::string& where) {
    bool valid = true;
    const double result = thing.contains(key) ? QString::fromStdString(text(thing, key)).toDouble(&valid) : 0;
    if (!valid || !(std::abs(result) <= largestNumber))
        throw ImportError(
            fmt::format("{}: {} is \"{}\", and should be a number such as 12.5, under a billion", where, key,
                        text(thing, key)));
    return result;
}

bool flag(const Json& value, bool otherwise) {
    const std::string word = foldName(textOf(value));
    return value.is_null() ? otherwise : !word.empty() && word != "0" && word != "false";
}

std::string classOf(const Json& object) {
    // Tiled 1.9 calls it "class"; the versions before and after call it "type".
    return text(object, text(object, "class").empty() ? "type" : "class");
}

Json property(const Json& thing, std::string_view name) {
    for (const Json& entry : member(thing, "properties"))
        if (foldName(text(entry, "name")) == name)
            return member(entry, "value");
    return {};
}

/// The properties that are not the reader's own, and are set. A reference to no object is 0.
Settings settingsOf(const Json& thing) {
    Settings settings;
    for (const Json& entry : member(thing, "properties")) {
        const std::string name = foldName(text(entry, "name"));
        const std::string value = text(entry, "value");
        if (name != "material" && name != "decor" && value != (text(entry, "type") == "object" ? "0" : ""))
            settings.emplace(name, value);
    }
    return settings;
}

/// An object's outline about its own origin. A point has none.
QPainterPath outlineOf(const Json& object, const std::string& where) {
    QPainterPath path;
    const QRectF box(0, 0, number(object, "width", where), number(object, "height", where));
    if (object.contains("polygon") || object.contains("polyline")) {
        QPolygonF points;
        for (const Json& point : object[object.contains("polygon") ? "polygon" : "polyline"])
            points << QPointF(number(point, "x", where), number(point, "y", where));
        path.addPolygon(points);
    } else if (flag(member(object, "ellipse"), false)) {
        path.addEllipse(box);
    } else if (flag(member(object, "capsule"), false)) {
        const double radius = std::min(box.width(), box.height()) / 2;
        path.addRoundedRect(box, radius, radius);
    } else if (object.contains("gid")) {
        path.addRect(box.translated(0, -box.height()));  // A tile stands on its origin.
    } else if (!flag(member(object, "point"), false)) {
        path.addRect(box);
    }
    return path;
}

class MapReader {
public:
    MapReader(const Planet& planet, const TemplateLoader& loadTemplate)
        : materials_(materialNames(planet)), loadTemplate_(loadTemplate) {
        materials_.emplace_back(airName);
    }

    Drawing read(const Json& map) {
        if (text(map, "format") == "sixiron")
            throw ImportError("this is a Sixiron project already; open it instead");
        if ((map.contains("type") && text(map, "type") != "map") || !map.contains("layers"))
            throw ImportError("it is not a Tiled map, or has no layers");
        const auto size = [&](const char* tiles, const char* tileSize) {
            return number(map, tiles, "the map") * number(map, tileSize, "the map");
        };
        if (!flag(member(map, "infinite"), false))
            drawing_.page = QRectF(0, 0, size("width", "tilewidth"), size("height", "tileheight"));
        if (text(map, "orientation") == "isometric")
            drawing_.notes.emplace_back(
                "The map is isometric; its objects were laid flat, as seen from above.");
        readLayers(map, {}, {});
        if (!unknownClasses_.empty())
            drawing_.notes.push_back(
                fmt::format("Classes that name no material became their layer's, or else grass: {}.",
                            fmt::join(unknownClasses_, ", ")));
        return drawing_;
    }

private:
    /// Fills in what `label` says and `role` does not have yet. A material may be one word of several, as in
    /// "Sand trap 2"; a marker stands alone, but for a number.
    void readLabel(const QString& label, Role& role) const {
        static const QRegularExpression separator("[^\\p{L}]+");
        static const std::map<QString, std::string> markers{
            {"tee", "tee"}, {"start", "tee"}, {"cup", "cup"}, {"flag", "cup"}, {"goal", "cup"}};
        QStringList words = label.toLower().split(separator, Qt::SkipEmptyParts);
        role.decor = role.decor || words.contains("decor") || words.contains("scenery");
        if (!role.material.empty() || !role.marker.empty())
            return;
        if (const auto marker = markers.find(words.join(' ')); marker != markers.end()) {
            role.marker = marker->second;
            return;
        }
        if (namesElement(label.toStdString()) &&
            std::ranges::count(materials_, label.trimmed().toLower().toStdString()) == 0) {
            role.marker = "element";
            return;
        }
        words.prepend(label.trimmed().toLower());
        for (const QString& word : words)
            if (std::find(materials_.begin(), materials_.end(), word.toStdString()) != materials_.end()) {
                role.material = word.toStdString();
                return;
            }
    }

    Role roleOf(const Json& thing, const std::string& className, const Role& inherited) {
        Role role{.decor = flag(property(thing, "decor"), inherited.decor)};
        const std::string material = textOf(property(thing, "material"));
        for (const std::string& label : {material, className, text(thing, "name")})
            readLabel(QString::fromStdString(label), role);
        role.traits = readTraits({className, text(thing, "name")}, settingsOf(thing), inherited.traits,
                                 !role.material.empty());
        role.traits.id = text(thing, "id");
        if (!role.material.empty() || !role.marker.empty())
            return role;
        for (const std::string& label : {material, className})
            if (!label.empty() && !role.decor && readTraits({label}, {}, {}).isPlain())
                unknownClasses_.insert('"' + label + '"');
        return {inherited.material, inherited.marker, role.decor, role.traits};
    }

    void readLayers(const Json& parent, QPointF parentOffset, const Role& inherited) {
        for (const Json& layer : member(parent, "layers")) {
            const std::string type = text(layer, "type");
            const std::string where = describe("layer", layer);
            if (type != "objectgroup" && type != "group") {
                drawing_.leftOut.push_back((type == "tilelayer"    ? "tile "
                                            : type == "imagelayer" ? "image "
                                                                   : "") +
                                           where);
            } else if (!flag(member(layer, "visible"), true)) {
                drawing_.leftOut.push_back("hidden " + where);
            } else {
                const QPointF offset =
                    parentOffset + QPointF(number(layer, "offsetx", where), number(layer, "offsety", where));
                const Role role = roleOf(layer, text(layer, "class"), inherited);
                readLayers(layer, offset, role);
                for (const Json& object : member(layer, "objects"))
                    if (const std::optional<Json> whole = withTemplate(object))
                        readObject(*whole, offset, role);
            }
        }
    }

    /// The object's template, with what the object itself says laid over it.
    std::optional<Json> withTemplate(const Json& object) {
        if (!object.contains("template"))
            return std::make_optional(object);
        const std::string name = text(object, "template");
        try {
            if (!templates_.contains(name))
                templates_[name] = member(readTiledFile(loadTemplate_(name)), "object");
            if (!templates_[name].is_object() || templates_[name].empty())
                throw ImportError("it holds no object");
        } catch (const ImportError& error) {
            drawing_.leftOut.push_back(fmt::format("{}: its template {} cannot be read: {}",
                                                   describe("object", object), name, error.what()));
            return std::nullopt;
        }
        Json whole = templates_[name];
        Json properties = Json::array();
        for (const Json* owner : {&object, &std::as_const(whole)})
            for (const Json& entry : member(*owner, "properties"))
                properties.push_back(entry);
        if (object.contains("polygon") || object.contains("polyline") || object.contains("ellipse"))
            for (const char* shape : {"polygon", "polyline", "ellipse"})
                whole.erase(shape);
        whole.update(object);
        whole["properties"] = properties;
        return std::make_optional(std::move(whole));
    }

    void readObject(const Json& object, QPointF offset, const Role& inherited) {
        const std::string where = describe("object", object);
        if (!flag(member(object, "visible"), true))
            return drawing_.leftOut.push_back("hidden " + where);
        const QPointF origin = offset + QPointF(number(object, "x", where), number(object, "y", where));
        const QPainterPath path = QTransform()
                                      .translate(origin.x(), origin.y())
                                      .rotate(number(object, "rotation", where))
                                      .map(outlineOf(object, where));
        const Role role = roleOf(object, classOf(object), inherited);
        const QRectF box = path.isEmpty() ? QRectF(origin, origin) : path.boundingRect();
        if (role.marker == "tee" || role.marker == "cup")
            return readMarker(role.marker, box, where);
        if (role.traits.kind != nullptr)
            return drawing_.elements.push_back({role.traits, where, path, box});
        if (object.contains("text") || object.contains("gid"))
            return drawing_.leftOut.push_back((object.contains("gid") ? "tile " : "text ") + where);
        if (path.isEmpty())
            return drawing_.leftOut.push_back(where + ": it is a point, and names no tee, cup or element");
        drawing_.figures.push_back({path, role.material.empty() ? "grass" : role.material, where,
                                    object.contains("polyline") ? std::optional(0.0) : std::nullopt,
                                    role.decor, role.traits});
    }

    void readMarker(const std::string& marker, const QRectF& box, const std::string& where) {
        if (std::optional<QPointF>& place = marker == "tee" ? drawing_.tee : drawing_.cup; place) {
            drawing_.leftOut.push_back(fmt::format("{}: the hole has a {} already", where, marker));
        } else {
            place = box.center();
        }
    }

    std::vector<std::string> materials_;
    const TemplateLoader& loadTemplate_;
    std::map<std::string, Json> templates_;
    std::set<std::string> unknownClasses_;
    Drawing drawing_;
};

}  // namespace

ImportedHole importTiled(std::string_view bytes, const ImportTarget& target,
                         const TemplateLoader& loadTemplate) {
    return fitDrawing(MapReader(target.planet, loadTemplate).read(readTiledFile(bytes)), target);
}

}  // namespace sixiron
