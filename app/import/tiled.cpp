#include "app/import/drawing.hpp"
#include "app/import/tiled_file.hpp"
#include "core/course/materials.hpp"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTransform>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace sixiron {
namespace {

constexpr double largestNumber = 1e9;

/// What an object or layer is, as its class, name and properties say.
struct Role {
    std::string material{};
    std::string marker{};  ///< "tee", "cup", or the name of a kind of element.
    bool decor = false;
};

/// What a label may say, and the marker that it means. A shape is known by its material.
std::map<QString, std::string> markerNames() {
    std::map<QString, std::string> names{
        {"tee", "tee"}, {"start", "tee"}, {"cup", "cup"}, {"flag", "cup"}, {"goal", "cup"}};
    for (const ElementKind* kind : elementKinds())
        if (kind->name != "shape")
            names[kind->name.data()] = names[kind->key.data()] = kind->name;
    return names;
}

std::string describe(std::string_view kind, const QJsonObject& thing) {
    const QString name = thing["name"].toString();
    if (!name.isEmpty())
        return fmt::format("{} \"{}\"", kind, name.toStdString());
    return fmt::format("{} {}", kind, thing["id"].toVariant().toString().toStdString());
}

/// A missing number is 0.
double number(const QJsonObject& thing, const char* key, const std::string& where) {
    const QJsonValue value = thing[key];
    bool valid = value.isDouble() || value.isUndefined();
    const double result = value.isString() ? value.toString().toDouble(&valid) : value.toDouble();
    if (!valid || !(std::abs(result) <= largestNumber))
        throw ImportError(
            fmt::format("{}: {} is \"{}\", and should be a number such as 12.5, under a billion", where, key,
                        value.toVariant().toString().toStdString()));
    return result;
}

bool flag(const QJsonValue& value, bool otherwise) {
    return value.isUndefined() ? otherwise : value.toVariant().toBool();
}

QString classOf(const QJsonObject& object) {
    // Tiled 1.9 calls it "class"; the versions before and after call it "type".
    return object["class"].toString().isEmpty() ? object["type"].toString() : object["class"].toString();
}

QJsonValue property(const QJsonObject& thing, const QString& name) {
    for (const QJsonValue entry : thing["properties"].toArray())
        if (entry["name"].toString().compare(name, Qt::CaseInsensitive) == 0)
            return entry["value"];
    return QJsonValue::Undefined;
}

/// An object's outline about its own origin. A point has none.
QPainterPath outlineOf(const QJsonObject& object, const std::string& where) {
    QPainterPath path;
    const QRectF box(0, 0, number(object, "width", where), number(object, "height", where));
    if (object.contains("polygon") || object.contains("polyline")) {
        QPolygonF points;
        for (const QJsonValue point : object[object.contains("polygon") ? "polygon" : "polyline"].toArray())
            points << QPointF(number(point.toObject(), "x", where), number(point.toObject(), "y", where));
        path.addPolygon(points);
    } else if (flag(object["ellipse"], false)) {
        path.addEllipse(box);
    } else if (flag(object["capsule"], false)) {
        const double radius = std::min(box.width(), box.height()) / 2;
        path.addRoundedRect(box, radius, radius);
    } else if (object.contains("gid")) {
        path.addRect(box.translated(0, -box.height()));  // A tile stands on its origin.
    } else if (!flag(object["point"], false)) {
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

    Drawing read(const QJsonObject& map) {
        if (map["format"].toString() == "sixiron")
            throw ImportError("this is a Sixiron project already; open it instead");
        if (map["type"].toString("map") != "map" || !map.contains("layers"))
            throw ImportError("it is not a Tiled map, or has no layers");
        const auto size = [&](const char* tiles, const char* tileSize) {
            return number(map, tiles, "the map") * number(map, tileSize, "the map");
        };
        if (!flag(map["infinite"], false))
            drawing_.page = QRectF(0, 0, size("width", "tilewidth"), size("height", "tileheight"));
        if (map["orientation"].toString() == "isometric")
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
        static const std::map<QString, std::string> markers = markerNames();
        QStringList words = label.toLower().split(separator, Qt::SkipEmptyParts);
        role.decor = role.decor || words.contains("decor") || words.contains("scenery");
        if (!role.material.empty() || !role.marker.empty())
            return;
        if (const auto marker = markers.find(words.join(' ')); marker != markers.end()) {
            role.marker = marker->second;
            return;
        }
        words.prepend(label.trimmed().toLower());
        for (const QString& word : words)
            if (std::find(materials_.begin(), materials_.end(), word.toStdString()) != materials_.end()) {
                role.material = word.toStdString();
                return;
            }
    }

    Role roleOf(const QJsonObject& thing, const QString& className, const Role& inherited) {
        Role role{.decor = flag(property(thing, "decor"), inherited.decor)};
        const QString material = property(thing, "material").toString();
        for (const QString& label : {material, className, thing["name"].toString()})
            readLabel(label, role);
        if (!role.material.empty() || !role.marker.empty())
            return role;
        for (const QString& label : {material, className})
            if (!label.isEmpty() && !role.decor)
                unknownClasses_.insert('"' + label.toStdString() + '"');
        return {inherited.material, inherited.marker, role.decor};
    }

    void readLayers(const QJsonObject& parent, QPointF parentOffset, const Role& inherited) {
        for (const QJsonValue entry : parent["layers"].toArray()) {
            const QJsonObject layer = entry.toObject();
            const QString type = layer["type"].toString();
            const std::string where = describe("layer", layer);
            if (type != "objectgroup" && type != "group") {
                drawing_.leftOut.push_back((type == "tilelayer"    ? "tile "
                                            : type == "imagelayer" ? "image "
                                                                   : "") +
                                           where);
            } else if (!flag(layer["visible"], true)) {
                drawing_.leftOut.push_back("hidden " + where);
            } else {
                const QPointF offset =
                    parentOffset + QPointF(number(layer, "offsetx", where), number(layer, "offsety", where));
                const Role role = roleOf(layer, layer["class"].toString(), inherited);
                readLayers(layer, offset, role);
                for (const QJsonValue object : layer["objects"].toArray())
                    if (const std::optional<QJsonObject> whole = withTemplate(object.toObject()))
                        readObject(*whole, offset, role);
            }
        }
    }

    /// The object's template, with what the object itself says laid over it.
    std::optional<QJsonObject> withTemplate(const QJsonObject& object) {
        if (!object.contains("template"))
            return object;
        const std::string name = object["template"].toString().toStdString();
        try {
            if (!templates_.contains(name))
                templates_[name] = readTiledFile(loadTemplate_(name)).value("object").toObject();
            if (templates_[name].isEmpty())
                throw ImportError("it holds no object");
        } catch (const ImportError& error) {
            drawing_.leftOut.push_back(fmt::format("{}: its template {} cannot be read: {}",
                                                   describe("object", object), name, error.what()));
            return std::nullopt;
        }
        QJsonObject whole = templates_[name];
        QJsonArray properties = object["properties"].toArray();
        for (const QJsonValue entry : whole.value("properties").toArray())
            properties.append(entry);
        if (object.contains("polygon") || object.contains("polyline") || object.contains("ellipse"))
            for (const char* shape : {"polygon", "polyline", "ellipse"})
                whole.remove(shape);
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            whole[entry.key()] = entry.value();
        whole["properties"] = properties;
        return whole;
    }

    void readObject(const QJsonObject& object, QPointF offset, const Role& inherited) {
        const std::string where = describe("object", object);
        if (!flag(object["visible"], true))
            return drawing_.leftOut.push_back("hidden " + where);
        const QPointF origin = offset + QPointF(number(object, "x", where), number(object, "y", where));
        const QPainterPath path = QTransform()
                                      .translate(origin.x(), origin.y())
                                      .rotate(number(object, "rotation", where))
                                      .map(outlineOf(object, where));
        const Role role = roleOf(object, classOf(object), inherited);
        if (!role.marker.empty())
            return readMarker(role.marker, path,
                              path.isEmpty() ? QRectF(origin, origin) : path.boundingRect(), where);
        if (object.contains("text") || object.contains("gid"))
            return drawing_.leftOut.push_back((object.contains("gid") ? "tile " : "text ") + where);
        if (path.isEmpty())
            return drawing_.leftOut.push_back(where + ": it is a point, and not named tee, cup or peg");
        drawing_.figures.push_back({path, role.material.empty() ? "grass" : role.material, where,
                                    object.contains("polyline") ? std::optional(0.0) : std::nullopt,
                                    role.decor});
    }

    void readMarker(const std::string& marker, const QPainterPath& path, const QRectF& box,
                    const std::string& where) {
        if (marker != "tee" && marker != "cup") {
            Marked element{&elementKind(marker), box};
            // None, if it has a list.
            const qsizetype places = std::ssize(placesOf(element.kind->defaults()));
            if (places != 1)
                element.points = path.toSubpathPolygons().value(0);
            if (element.points.isClosed())
                element.points.removeLast();
            if (places != 1 && element.points.size() < std::max<qsizetype>(places, 2))
                drawing_.leftOut.push_back(fmt::format("{}: a {} needs a path", where, marker));
            else
                drawing_.elements.push_back(element);
        } else if (std::optional<QPointF>& place = marker == "tee" ? drawing_.tee : drawing_.cup; place) {
            drawing_.leftOut.push_back(fmt::format("{}: the hole has a {} already", where, marker));
        } else {
            place = box.center();
        }
    }

    std::vector<std::string> materials_;
    const TemplateLoader& loadTemplate_;
    std::map<std::string, QJsonObject> templates_;
    std::set<std::string> unknownClasses_;
    Drawing drawing_;
};

}  // namespace

ImportedHole importTiled(std::string_view bytes, const ImportTarget& target,
                         const TemplateLoader& loadTemplate) {
    return fitDrawing(MapReader(target.planet, loadTemplate).read(readTiledFile(bytes)), target);
}

}  // namespace sixiron
