#include "app/import/tiled_file.hpp"

#include "app/import/import.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>
#include <QXmlStreamReader>
#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr int maxDepth = 100;

/// From "0,0 16,-8".
QJsonArray readPoints(const QString& text) {
    QJsonArray points;
    for (const QString& pair : text.simplified().split(' ', Qt::SkipEmptyParts))
        points.append(QJsonObject{{"x", pair.section(',', 0, 0)}, {"y", pair.section(',', 1)}});
    return points;
}

QJsonObject readElement(QXmlStreamReader& xml, int depth) {
    static const QMap<QString, QString> layerTypes{{"layer", "tilelayer"},
                                                   {"objectgroup", "objectgroup"},
                                                   {"imagelayer", "imagelayer"},
                                                   {"group", "group"}};
    if (depth > maxDepth)
        xml.raiseError(QString("groups are nested more than %1 deep").arg(maxDepth));
    QJsonObject element;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element[attribute.name()] = attribute.value().toString();
    QMap<QString, QJsonArray> lists;
    while (xml.readNextStartElement()) {
        const QString tag = xml.name().toString();
        if (tag == "data" || tag == "tileset") {
            xml.skipCurrentElement();
            continue;
        }
        QJsonObject child = readElement(xml, depth + 1);
        if (layerTypes.contains(tag)) {
            child["type"] = layerTypes[tag];
            lists["layers"].append(child);
        } else if (tag == "object") {
            lists["objects"].append(child);
        } else if (tag == "property") {
            lists["properties"].append(child);
        } else if (tag == "properties") {
            element[tag] = child.value(tag);
        } else if (tag == "polygon" || tag == "polyline") {
            element[tag] = readPoints(child.value("points").toString());
        } else {
            element[tag] = true;  // Such as <ellipse/>, <point/> and <text>.
        }
    }
    for (auto list = lists.cbegin(); list != lists.cend(); ++list)
        element[list.key()] = list.value();
    return element;
}

QJsonObject readXml(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    QJsonObject root;
    if (xml.readNextStartElement()) {
        const QString tag = xml.name().toString();
        root = readElement(xml, 0);
        root["type"] = tag;
        if (tag == "template")
            root["object"] = root.value("objects").toArray().at(0);
    }
    if (xml.hasError())
        throw ImportError(fmt::format("line {}: {}", xml.lineNumber(), xml.errorString().toStdString()));
    return root;
}

QJsonObject readJson(const QByteArray& bytes) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw ImportError(fmt::format("line {}: {}", bytes.left(error.offset).count('\n') + 1,
                                      error.errorString().toStdString()));
    return document.object();
}

}  // namespace

QJsonObject readTiledFile(std::string_view bytes) {
    const std::size_t first = bytes.find_first_of("<{");
    if (first == std::string_view::npos)
        throw ImportError("it is neither XML nor JSON");
    const QByteArray data(bytes.data(), qsizetype(bytes.size()));
    return bytes[first] == '<' ? readXml(data) : readJson(data);
}

}  // namespace sixiron
