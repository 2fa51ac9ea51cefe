#include "app/import/svg/paints.hpp"

#include "app/import/import.hpp"
#include "app/import/svg/xml_tree.hpp"
#include "app/import/trace.hpp"

#include <QHash>
#include <QRegularExpression>
#include <QVector4D>

namespace sixiron::svg {
namespace {

constexpr int maxPaintDepth = 1000;
constexpr int maxPainted = 50'000;

QList<double> numbersIn(const QString& text) {
    static const QRegularExpression number(R"(-?[\d.]+)");
    QList<double> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers << match.capturedView().toDouble();
    return numbers;
}

/// Cairo 1.16 writes a property in `style`, and 1.18 as an attribute.
void spreadStyle(Node& node) {
    for (const QString& declaration : node["style"].split(';', Qt::SkipEmptyParts))
        node.attributes[declaration.section(':', 0, 0).trimmed()] = declaration.section(':', 1);
}

double numberOf(const Node& node, const QString& key, double otherwise) {
    return numbersIn(node[key]).value(0, otherwise);
}

QTransform transformOf(const Node& node) {
    const QList<double> m = numbersIn(node["transform"]);
    const QTransform own = m.size() == 6   ? QTransform(m[0], m[1], m[2], m[3], m[4], m[5])
                           : m.size() == 2 ? QTransform::fromTranslate(m[0], m[1])
                                           : QTransform();
    return QTransform::fromTranslate(numberOf(node, "x", 0), numberOf(node, "y", 0)) * own;
}

/// Cairo writes only M, L, C and Z, with spaces between all words.
QPainterPath pathOf(const Node& node, const QString& rule) {
    QPainterPath path;
    if (node.name != "path")
        path.addRect(0, 0, numberOf(node, "width", 0), numberOf(node, "height", 0));
    const QString data = node["d"];
    const QList<QStringView> words = QStringView(data).split(' ', Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < words.size(); ++i) {
        const auto point = [&](int n) {
            return QPointF(words.value(i + 2 * n + 1).toDouble(), words.value(i + 2 * n + 2).toDouble());
        };
        if (words[i] == u"M" && i + 3 < words.size())
            path.moveTo(point(0));
        else if (words[i] == u"L")  // Qt would drop a line of no length, whose round ends are a dot.
            path.lineTo(point(0) + QPointF(point(0) == path.currentPosition() ? 1e-4 : 0, 0));
        else if (words[i] == u"C")
            path.cubicTo(point(0), point(1), point(2));
        else if (words[i] == u"Z")
            path.closeSubpath();
    }
    path.setFillRule(rule == "evenodd" ? Qt::OddEvenFill : Qt::WindingFill);
    return path;
}

QPen penOf(const Node& node) {
    const QString cap = node["stroke-linecap"], join = node["stroke-linejoin"];
    QPen pen(Qt::black, numberOf(node, "stroke-width", 1), Qt::SolidLine,
             cap == "round"    ? Qt::RoundCap
             : cap == "square" ? Qt::SquareCap
                               : Qt::FlatCap,
             join == "round"   ? Qt::RoundJoin
             : join == "bevel" ? Qt::BevelJoin
                               : Qt::SvgMiterJoin);
    pen.setMiterLimit(numberOf(node, "stroke-miterlimit", 4));
    if (QList<double> dashes = numbersIn(node["stroke-dasharray"]); !dashes.isEmpty() && pen.widthF() > 0) {
        for (double& dash : dashes)
            dash = std::max(dash / pen.widthF(), 1e-3);
        pen.setDashPattern(dashes + dashes);
        pen.setDashOffset(numberOf(node, "stroke-dashoffset", 0) / pen.widthF());
    }
    return pen;
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(colour.alphaF() * float(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

/// What is clear counts for nothing in the colour. The opacity is the greatest.
QColor meanOf(const std::vector<std::pair<QColor, double>>& weighted) {
    QVector4D sum;
    float opacity = 0;
    for (const auto& [colour, weight] : weighted) {
        sum += QVector4D(colour.redF(), colour.greenF(), colour.blueF(), 1) * colour.alphaF() * float(weight);
        opacity = std::max(opacity, colour.alphaF());
    }
    const auto part = [&](int i) { return std::min(sum[i] / sum.w(), 1.0F); };
    return sum.w() > 0 ? QColor::fromRgbF(part(0), part(1), part(2), opacity) : Qt::transparent;
}

class PaintReader {
public:
    explicit PaintReader(const QByteArray& outlines) : root_(readXml(outlines, maxPaintDepth)) {
        prepare(root_);
    }

    std::vector<Painted> read() { return childrenOf(root_, {}); }

private:
    /// What an element takes from those around it.
    struct Setting {
        QTransform transform{};
        std::vector<QPainterPath> clips{};
        double opacity = 1;
    };

    void prepare(Node& node) {
        spreadStyle(node);
        ids_[node["id"]] = &node;
        for (Node& child : node.children)
            prepare(child);
    }

    /// For "#id" or "url(#id)".
    const Node* target(const QString& reference) const {
        return reference.contains('#') ? ids_.value(reference.section('#', 1).remove(')')) : nullptr;
    }

    std::vector<Painted> childrenOf(const Node& node, const Setting& setting) {
        std::vector<Painted> painted;
        for (const Node& child : node.children)
            walk(child, setting, painted);
        return painted;
    }

    QColor colourOf(const QString& paint) {
        const Node* server = target(paint);
        if (!server) {
            const QList<double> parts = numbersIn(paint);
            const auto part = [&](int i) { return qRound(parts.value(i) * 2.55); };
            return {part(0), part(1), part(2)};
        }
        std::vector<std::pair<QColor, double>> weighted;
        for (const Node& stop : server->children)
            if (stop.name == "stop")
                weighted.emplace_back(faded(colourOf(stop["stop-color"]), numberOf(stop, "stop-opacity", 1)),
                                      1);
        for (const Painted& part : childrenOf(*server, {})) {
            const QRectF box = part.transform.map(part.path).boundingRect();
            weighted.emplace_back(part.colour, (box.width() + 1) * (box.height() + 1));
        }
        return meanOf(weighted);
    }

    /// A mask is an even opacity, or an image. That lets through what is at least half as strong as its most.
    void applyMask(const Node& mask, Setting& setting) {
        const std::vector<Painted> parts = childrenOf(mask, {setting.transform});
        if (parts.empty() || parts[0].image.isNull()) {
            setting.opacity *= parts.empty() ? 0.0F : parts[0].colour.alphaF();
            return;
        }
        const QImage alpha = parts[0].image.convertToFormat(QImage::Format_Alpha8);
        Labels labels(alpha.size());
        for (int y = 0; y < alpha.height(); ++y)
            std::copy_n(alpha.constScanLine(y), alpha.width(), &labels.pixels[labels.index(0, y)]);
        const int most = std::ranges::max(labels.pixels);
        for (std::uint8_t& pixel : labels.pixels)
            pixel = 2 * pixel > most;
        setting.opacity *= most / 255.0;
        setting.clips.push_back(parts[0].transform.map(traceSolid(labels)));
    }

    void walk(const Node& node, Setting setting, std::vector<Painted>& painted) {
        setting.transform = transformOf(node) * setting.transform;
        if (const Node* clip = target(node["clip-path"]); clip && !clip->children.empty()) {
            const Node& shape = clip->children.front();
            setting.clips.push_back((transformOf(shape) * setting.transform)
                                        .map(pathOf(shape, shape["clip-rule"] + node["clip-rule"])));
        }
        if (const Node* mask = target(node["mask"]))
            applyMask(*mask, setting);
        const auto add = [&](const QColor& colour, std::optional<QPen> pen = {}, const QImage& image = {}) {
            if (++count_ > maxPainted)
                throw ImportError("it paints more than 50,000 shapes; simplify it");
            painted.push_back({pathOf(node, node["fill-rule"]), setting.transform, std::move(pen),
                               faded(colour, setting.opacity), setting.clips, image});
        };
        if (node.name == "g") {
            for (const Node& child : node.children)
                walk(child, setting, painted);
        } else if (const Node* used = node.name == "use" ? target(node["href"]) : nullptr) {
            walk(*used, setting, painted);
        } else if (node.name == "image") {
            const QImage image =
                QImage::fromData(QByteArray::fromBase64(node["href"].section(',', 1).toLatin1()));
            if (!image.isNull())
                add(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0), {},
                    image);
        } else if (node.name == "path" || node.name == "rect") {
            if (const QString fill = node["fill"]; !fill.isEmpty() && fill != "none")
                add(faded(colourOf(fill), numberOf(node, "fill-opacity", 1)));
            if (const QString stroke = node["stroke"]; !stroke.isEmpty() && stroke != "none")
                add(faded(colourOf(stroke), numberOf(node, "stroke-opacity", 1)), penOf(node));
        }
    }

    Node root_;
    QHash<QString, const Node*> ids_;
    int count_ = 0;
};

}  // namespace

std::vector<Painted> readPainted(const QByteArray& outlines) {
    return PaintReader(outlines).read();
}

}  // namespace sixiron::svg
