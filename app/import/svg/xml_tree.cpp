#include "app/import/svg/xml_tree.hpp"

#include "app/import/import.hpp"

#include <QXmlStreamReader>
#include <fmt/format.h>

namespace sixiron::svg {
namespace {

Node readElement(QXmlStreamReader& xml, int depth, int maxDepth) {
    Node node{xml.qualifiedName().toString()};
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        node.attributes[attribute.qualifiedName().toString()] = attribute.value().toString();
    for (const QXmlStreamNamespaceDeclaration& space : xml.namespaceDeclarations())
        node.attributes[space.prefix().isEmpty() ? "xmlns" : "xmlns:" + space.prefix().toString()] =
            space.namespaceUri().toString();
    if (depth > maxDepth)
        xml.raiseError(QString("groups are nested more than %1 deep").arg(maxDepth));
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement)
        if (xml.isStartElement())
            node.children.push_back(readElement(xml, depth + 1, maxDepth));
        else if (xml.isCharacters())
            node.text += xml.text();
    return node;
}

void writeElement(QXmlStreamWriter& xml, const Node& node) {
    xml.writeStartElement(node.name);
    for (const auto& [name, value] : node.attributes.asKeyValueRange())
        xml.writeAttribute(name, value);
    xml.writeCharacters(node.text);
    for (const Node& child : node.children)
        writeElement(xml, child);
    xml.writeEndElement();
}

}  // namespace

QString Node::operator[](const QString& key) const {
    if (const auto plain = attributes.find(key); plain != attributes.end())
        return *plain;
    for (const auto& [other, value] : attributes.asKeyValueRange())
        if (other.endsWith(key) && other.endsWith(':' + key))
            return value;
    return {};
}

Node readXml(const QByteArray& bytes, int maxDepth) {
    QXmlStreamReader xml(bytes);
    QString imports;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement)
        if (xml.processingInstructionTarget() == u"xml-stylesheet") {
            QXmlStreamReader link("<link " + xml.processingInstructionData().toString() + "/>");
            if (link.readNextStartElement())
                imports += "@import \"" + link.attributes().value("href").toString() + "\";";
        }
    Node root = xml.hasError() ? Node() : readElement(xml, 0, maxDepth);
    if (xml.hasError())
        throw ImportError(fmt::format("line {}: {}", xml.lineNumber(), xml.errorString().toStdString()));
    if (!imports.isEmpty())
        root.children.insert(root.children.begin(), {"style", {}, imports});
    return root;
}

QByteArray writeXml(const Node& root) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    writeElement(xml, root);
    return bytes;
}

}  // namespace sixiron::svg
