#include "app/import/tiled_file.hpp"

#include "app/import/import.hpp"
#include "core/json/json_in.hpp"

#include <QXmlStreamReader>
#include <fmt/format.h>

namespace sixiron {
namespace {

using Json = nlohmann::json;

constexpr int maxDepth = 100;

/// From "0,0 16,-8".
Json readPoints(const QString& text) {
    Json points = Json::array();
    for (const QString& pair : text.simplified().split(' ', Qt::SkipEmptyParts))
        points.push_back(
            {{"x", pair.section(',', 0, 0).toStdString()}, {"y", pair.section(',', 1).toStdString()}});
    return points;
}

Json readElement(QXmlStreamReader& xml, int depth) {
    if (depth > maxDepth)
        xml.raiseError(QString("groups are nested more than %1 deep").arg(maxDepth));
    Json element = Json::object();
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element[attribute.name().toString().toStdString()] = attribute.value().toString().toStdString();
    Json lists = Json::object();
    while (xml.readNextStartElement()) {
        const std::string tag = xml.name().toString().toStdString();
        if (tag == "data" || tag == "tileset") {
            xml.skipCurrentElement();
            continue;
        }
        Json child = readElement(xml, depth + 1);
        if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group") {
            child["type"] = tag == "layer" ? "tilelayer" : tag;
            lists["layers"].push_back(std::move(child));
        } else if (tag == "object" || tag == "property") {
            lists[tag == "object" ? "objects" : "properties"].push_back(std::move(child));
        } else if (tag == "properties") {
            element[tag] = std::move(child[tag]);
        } else if (tag == "polygon" || tag == "polyline") {
            element[tag] = readPoints(child["points"].is_string()
                                          ? QString::fromStdString(child["points"].get<std::string>())
                                          : QString());
        } else {
            element[tag] = true;  // Such as <ellipse/>, <point/> and <text>.
        }
    }
    element.update(lists);
    return element;
}

Json readXml(std::string_view bytes) {
    QXmlStreamReader xml(QByteArray(bytes.data(), std::ssize(bytes)));
    Json root;
    if (xml.readNextStartElement()) {
        const std::string tag = xml.name().toString().toStdString();
        root = readElement(xml, 0);
        root["type"] = tag;
        if (tag == "template" && root["objects"].is_array())
            root["object"] = Json(root["objects"].front());
    }
    if (xml.hasError())
        throw ImportError(fmt::format("line {}: {}", xml.lineNumber(), xml.errorString().toStdString()));
    return root;
}

}  // namespace

nlohmann::json readTiledFile(std::string_view bytes) {
    const std::size_t first = bytes.find_first_of("<{");
    if (first == std::string_view::npos)
        throw ImportError("it is neither XML nor JSON");
    try {
        // A group is an object in a list, and every tile is a value.
        return bytes[first] == '<' ? readXml(bytes)
                                   : JsonDocument(bytes, 2 * maxDepth + maxNesting, maxFileBytes).value();
    } catch (const ReadError& error) {
        throw ImportError(error.what());
    }
}

}  // namespace sixiron
