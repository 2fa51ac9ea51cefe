#pragma once

#include <QMap>
#include <QString>

#include <vector>

namespace sixiron::svg {

/// An XML element. Names keep their prefixes.
struct Node {
    QString name{};
    QMap<QString, QString> attributes{};
    QString text{};  ///< Its own, without its children's.
    std::vector<Node> children{};

    /// The name without its prefix.
    QString tag() const { return name.section(':', -1); }
    /// The attribute of this name, with any prefix or none.
    QString operator[](const QString& key) const;
};

/// Throws ImportError. A style sheet that the file links to becomes a <style> that imports it.
Node readXml(const QByteArray& bytes, int maxDepth);

QByteArray writeXml(const Node& root);

}  // namespace sixiron::svg
