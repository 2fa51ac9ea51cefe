#include "app/import/tiled/values.hpp"

#include "app/import/import.hpp"
#include "core/course/words.hpp"

#include <QTransform>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sixiron::tiled {
namespace {

constexpr double largestNumber = 1e9;
const Json none;

}  // namespace

const Json& member(const Json& thing, const char* key) {
    return thing.contains(key) ? thing[key] : none;
}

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
    return fmt::format("{} {}", kind, thing.contains("id") ? text(thing, "id") : "without a name");
}

double number(const Json& thing, const char* key, const std::string& where, double otherwise) {
    bool valid = true;
    const double result =
        thing.contains(key) ? QString::fromStdString(text(thing, key)).toDouble(&valid) : otherwise;
    if (!valid || !(std::abs(result) <= largestNumber))
        throw ImportError(
            fmt::format("{}: {} is \"{}\", and should be a number such as 12.5, under a billion", where, key,
                        text(thing, key)));
    return result;
}

int whole(const Json& thing, const char* key, const std::string& where) {
    return int(number(thing, key, where));
}

bool flag(const Json& value, bool otherwise) {
    const std::string word = foldName(textOf(value));
    return value.is_null() ? otherwise : !word.empty() && word != "0" && word != "false";
}

std::string classOf(const Json& thing) {
    // Tiled 1.9 calls it "class"; the versions before and after call it "type".
    return text(thing, text(thing, "class").empty() ? "type" : "class");
}

const Json& property(const Json& thing, std::string_view name) {
    for (const Json& entry : member(thing, "properties"))
        if (foldName(text(entry, "name")) == name)
            return member(entry, "value");
    return none;
}

QTransform placeOf(const Json& object, const std::string& where) {
    return QTransform()
        .translate(number(object, "x", where), number(object, "y", where))
        .rotate(number(object, "rotation", where));
}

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
    } else if (!flag(member(object, "point"), false)) {
        path.addRect(box);
    }
    return path;
}

}  // namespace sixiron::tiled
