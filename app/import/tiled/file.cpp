#include "app/import/tiled/file.hpp"

#include "app/import/import.hpp"
#include "app/import/tiled/values.hpp"
#include "core/json/json_in.hpp"

#include <QXmlStreamReader>
#include <fmt/format.h>

namespace sixiron::tiled {
namespace {

constexpr int maxDepth = 100;

/// From "0,0 16,-8".
Json readPoints(const QString& text) {
    Json points = Json::array();
    for (const QString& pair : text.simplified().split(' ', Qt::SkipEmptyParts))
        points.push_back(
            {{"x", pair.section(',', 0, 0).toStdString()}, {"y", pair.section(',', 1).toStdString()}});
    return points;
}

/// Puts a child where Tiled's JSON has it. `lists` are laid over the element's attributes.
void adopt(Json& element, Json& lists, const std::string& parent, const std::string& tag, Json child) {
    static const std::map<std::string, std::string> plurals{{"object", "objects"},
                                                            {"property", "properties"},
                                                            {"tileset", "tilesets"},
                                                            {"tile", "tiles"},
                                                            {"chunk", "chunks"}};
    static const std::map<std::string, std::string> imageKeys{{"source", "image"},
                                                              {"width", "imagewidth"},
                                                              {"height", "imageheight"},
                                                              {"trans", "transparentcolor"},
                                                              {"data", "imagedata"}};
    if (tag == "tile" && (parent == "data" || parent == "chunk")) {
        lists["data"].push_back(child.contains("gid") ? child["gid"] : Json(0));
    } else if (tag == "tileoffset" || (tag == "objectgroup" && parent == "tile")) {
        element[tag] = std::move(child);
    } else if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group") {
        child["type"] = tag == "layer" ? "tilelayer" : tag;
        lists["layers"].push_back(std::move(child));
    } else if (plurals.contains(tag)) {
        lists[plurals.at(tag)].push_back(std::move(child));
    } else if (tag == "data" || tag == "properties") {
        element.update(child);
    } else if (tag == "image") {
        element["image"] = "";
        for (const auto& [from, to] : imageKeys)
            if (child.contains(from))
                element[to] = child[from];
    } else if (tag == "polygon" || tag == "polyline") {
        element[tag] = readPoints(QString::fromStdString(text(child, "points")));
    } else {
        element[tag] = true;  // Such as <ellipse/>, <point/> and <text>.
    }
}

Json readElement(QXmlStreamReader& xml, int depth) {
    if (depth > maxDepth)
        xml.raiseError(QString("groups are nested more than %1 deep").arg(maxDepth));
    const std::string tag = xml.name().toString().toStdString();
    Json element = Json::object();
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element[attribute.name().toString().toStdString()] = attribute.value().toString().toStdString();
    Json lists = Json::object();
    QString content;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement)
        if (xml.isStartElement()) {
            const std::string name = xml.name().toString().toStdString();
            adopt(element, lists, tag, name, readElement(xml, depth + 1));
        } else if (xml.isCharacters() && (tag == "data" || tag == "chunk")) {
            content += xml.text();
        }
    if (!content.isEmpty())
        element["data"] = content.toStdString();
    for (const auto& list : lists.items())
        element[list.key()] = std::move(list.value());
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

nlohmann::json readFile(std::string_view bytes) {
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

}  // namespace sixiron::tiled
