#include "app/import/svg_filter.hpp"

#include "app/import/import.hpp"

#include <QColor>
#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QSizeF>
#include <QXmlStreamReader>
#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

constexpr int maxDepth = 100;
constexpr int maxDrawn = 200'000;  ///< Elements, with every <use> unfolded.

const QString svgNamespace = "http://www.w3.org/2000/svg";

/// The renderer knows rgb() and would paint rgba() and hsl() black.
QString withPlainColours(QString text) {
    static const QRegularExpression colour(
        R"((rgba|hsla?)\(\s*([\d.]+)(?:deg)?[\s,]+([\d.]+)%?[\s,]+([\d.]+)%?[\s,/]*([\d.]*)%?\s*\))");
    for (auto match = colour.match(text); match.hasMatch(); match = colour.match(text)) {
        const auto part = [&](int group, float most) {
            return std::min(match.captured(group).toFloat() / most, 1.0F);
        };
        const QColor plain = match.captured(1) == "rgba"
                                 ? QColor::fromRgbF(part(2, 255), part(3, 255), part(4, 255))
                                 : QColor::fromHslF(part(2, 360), part(3, 100), part(4, 100));
        const bool clear = !match.captured(5).isEmpty() && part(5, 1) == 0;
        text.replace(match.captured(), clear ? "none" : plain.name());
    }
    return text;
}

/// An attribute's value with a length in user units. The renderer would read "50%" and "50mm" as 50.
QString withPlainLength(QStringView name, const QString& value, QSizeF page) {
    static const QRegularExpression length(R"(^\s*([-+\d.eE]+)(%|in|cm|mm|pt|pc)\s*$)");
    static const QHash<QString, double> units{
        {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96 / 72.0}, {"pc", 16}};
    static const QStringList across{"x", "cx", "x1", "x2", "rx", "width"};
    static const QStringList down{"y", "cy", "y1", "y2", "ry", "height"};
    const QRegularExpressionMatch match = length.match(value);
    if (!match.hasMatch() ||
        !(across.contains(name) || down.contains(name) || name == u"r" || name == u"stroke-width"))
        return value;
    const double whole = across.contains(name) ? page.width()
                         : down.contains(name) ? page.height()
                                               : std::hypot(page.width(), page.height()) / std::sqrt(2.0);
    return QString::number(match.captured(1).toDouble() * units.value(match.captured(2), whole / 100), 'g',
                           10);
}

class Filter {
public:
    explicit Filter(const QByteArray& bytes) : in_(bytes), out_(&result_.document) {}

    FilteredSvg run() {
        if (in_.readNextStartElement()) {
            if (in_.name() != u"svg")
                throw ImportError(fmt::format("it is not an SVG drawing: it starts with <{}>",
                                              in_.name().toString().toStdString()));
            readPage();
            copyElement(0, 0);
            countDrawn(0, 0);
            for (const auto& [id, what] : references_)
                if (!ids_.contains(id))
                    result_.leftOut.push_back(what);
        }
        if (in_.hasError())
            throw ImportError(fmt::format("line {}: {}", in_.lineNumber(), in_.errorString().toStdString()));
        return result_;
    }

private:
    using Properties = QHash<QString, QString>;

    /// One that was copied. Its descendants follow it, up to the index `end`.
    struct Element {
        QString uses;
        QStringList labels;
        std::size_t end = 0;
    };

    static void readDeclarations(const QString& text, Properties& properties) {
        for (const QString& declaration : text.split(';'))
            properties[declaration.section(':', 0, 0).trimmed()] = declaration.section(':', 1).trimmed();
    }

    /// The element's attributes, with its classes' rules and its own style laid over them.
    Properties properties() const {
        Properties all;
        for (const QXmlStreamAttribute& attribute : in_.attributes())
            all[attribute.name().toString()] = attribute.value().toString();
        for (const QString& name : all.value("class").split(' '))
            readDeclarations(rules_.value('.' + name), all);
        readDeclarations(rules_.value('#' + all.value("id")), all);
        readDeclarations(all.value("style"), all);
        return all;
    }

    /// Inkscape keeps the name that its user typed in a label, and Illustrator in data-name.
    static QString nameOf(const Properties& properties) {
        return properties.value("label", properties.value("data-name", properties.value("id"))).trimmed();
    }

    void report(const QString& what, const QString& name) {
        result_.leftOut.push_back((name.isEmpty() ? what : what + " \"" + name + '"').toStdString());
    }

    void readPage() {
        static const QRegularExpression separator("[\\s,]+");
        const Properties all = properties();
        const QStringList box = all.value("viewBox").split(separator, Qt::SkipEmptyParts);
        const auto size = [&](const QString& name) {
            return withPlainLength(name, all.value(name), page_).remove("px").toDouble();
        };
        if (box.size() == 4)
            page_ = {box[2].toDouble(), box[3].toDouble()};
        else if (size("width") > 0 && size("height") > 0)
            page_ = {size("width"), size("height")};
    }

    /// A pattern, a symbol or another file leaves the element that needs it undrawn.
    void noteReferences(const QString& tag, const Properties& all) {
        static const QRegularExpression url(R"(url\(['"]?([^'")]*))");
        const QString id = tag == "use" ? all.value("href") : url.match(all.value("fill")).captured(1);
        if (!id.isEmpty())
            references_.emplace_back(id, QString(tag == "use" ? "a %1 of %2" : "a %1 filled with %2")
                                             .arg(tag, id.left(40))
                                             .toStdString());
    }

    void copyStyleSheet() {
        static const QRegularExpression rule(R"(([^{}]+)\{([^{}]*)\})");
        const QString sheet = in_.readElementText(QXmlStreamReader::SkipChildElements);
        for (const QRegularExpressionMatch& match : rule.globalMatch(sheet))
            for (const QString& selector : match.captured(1).split(','))
                rules_[selector.trimmed()] += ';' + match.captured(2);
        out_.writeStartElement("style");
        out_.writeAttribute("type", "text/css");
        out_.writeCharacters(withPlainColours(sheet));
        out_.writeEndElement();
    }

    /// Passes over the element if the renderer is not to have it.
    bool dropElement(const QString& tag, const Properties& all, int depth) {
        static const QSet<QString> drawn{"a",    "circle", "defs",    "ellipse",        "g",
                                         "line", "path",   "polygon", "polyline",       "rect",
                                         "stop", "switch", "use",     "linearGradient", "radialGradient"};
        // These show nothing by themselves. A use of one is listed where it is used.
        static const QSet<QString> unseen{"clipPath", "desc",     "filter",  "marker",
                                          "mask",     "metadata", "pattern", "title"};
        const bool foreign = !in_.namespaceUri().isEmpty() && in_.namespaceUri() != svgNamespace;
        if (tag == "text" || tag == "flowRoot" || tag == "textArea") {
            report("text", in_.readElementText(QXmlStreamReader::IncludeChildElements).simplified().left(40));
            return true;
        }
        if (depth == 0)
            return false;
        if (!foreign && !unseen.contains(tag)) {
            if (!drawn.contains(tag))
                report(tag == "svg" ? "nested drawing" : tag, nameOf(all));
            else if (all.value("display") == "none" || all.value("visibility") == "hidden")
                report(tag == "g" ? "hidden layer" : "hidden " + tag, nameOf(all));
            else
                return false;
        }
        in_.skipCurrentElement();
        return true;
    }

    /// The id for an element whose name marks the tee or the cup.
    QString markerId(const Properties& all) {
        const QString name = nameOf(all).toLower();
        if (name != "tee" && name != "cup")
            return {};
        if (markers_.contains(name))
            report("second marker", name);
        const QString id = markers_.contains(name) ? "sixiron-spare"
                           : name == "tee"         ? FilteredSvg::teeId
                                                   : FilteredSvg::cupId;
        markers_.insert(name);
        return id;
    }

    void copyAttributes(const Properties& all, int depth) {
        const QString marker = depth > 0 ? markerId(all) : QString();
        if (!marker.isEmpty()) {
            out_.writeAttribute("id", marker);
            out_.writeAttribute("style", "display:none");
        }
        for (const QXmlStreamAttribute& attribute : in_.attributes()) {
            const QStringView name = attribute.name();
            if (attribute.namespaceUri().isEmpty() && name != u"href" &&
                (marker.isEmpty() || (name != u"id" && name != u"style" && name != u"display")))
                out_.writeAttribute(name.toString(), withPlainColours(withPlainLength(
                                                         name, attribute.value().toString(), page_)));
        }
        if (all.contains("href"))
            out_.writeAttribute("xlink:href", all.value("href"));
        if (depth == 0)
            out_.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }

    /// A few nested <use> elements can stand for billions of shapes, or for themselves.
    void countDrawn(std::size_t element, int depth) {
        if (++drawn_ > maxDrawn || depth > 2 * maxDepth)
            throw ImportError(fmt::format("it draws more than {} elements, or a <use> of itself", maxDrawn));
        for (std::size_t child = element + 1; child < elements_[element].end; child = elements_[child].end)
            countDrawn(child, depth + 1);
        if (const auto used = ids_.constFind(elements_[element].uses); used != ids_.cend())
            countDrawn(*used, depth + 1);
    }

    /// The classes and the name. A <use> also has those of what it uses.
    QStringList labelsOf(const QString& tag, const Properties& all) const {
        QStringList labels{all.value("class")};
        labels += all.value("class").split(' ', Qt::SkipEmptyParts);
        // Inkscape gives SVG's own <switch> an id such as "switch12".
        if (tag != "switch")
            labels += nameOf(all);
        if (const auto used = ids_.constFind(all.value("href")); tag == "use")
            labels += used != ids_.cend() ? elements_[*used].labels.last(1) + elements_[*used].labels.first(1)
                                          : QStringList{all.value("href")};
        return labels;
    }

    /// The index of the element's traits, which is `inherited` if it says nothing itself.
    std::size_t addTraits(const QStringList& typed, std::size_t inherited) {
        std::vector<std::string> labels;
        for (const QString& label : typed)
            if (!label.isEmpty())
                labels.push_back(label.toStdString());
        Settings settings;
        for (const QXmlStreamAttribute& attribute : in_.attributes())
            if (attribute.name().startsWith(u"data-") && attribute.name() != u"data-name")
                settings[attribute.name().mid(5).toString().toStdString()] =
                    attribute.value().toString().toStdString();
        Traits traits = readTraits(labels, settings, result_.traits[inherited]);
        if (traits.isPlain() && inherited == 0)
            return inherited;
        traits.id = in_.attributes().value("id").toString().toStdString();
        result_.traits.push_back(std::move(traits));
        return result_.traits.size() - 1;
    }

    void writeCue(std::size_t traits) {
        out_.writeEmptyElement("polygon");
        out_.writeAttribute("points",
                            QString("%1,%2 ").arg(FilteredSvg::cueX, 0, 'f', 1).arg(traits).repeated(3));
        out_.writeAttribute("style", "fill:#000;stroke:none;display:inline;visibility:visible");
    }

    void copyElement(int depth, std::size_t inherited) {
        const QString tag = in_.name().toString();
        const Properties all = properties();
        if (depth > maxDepth)
            return in_.raiseError(QString("groups are nested more than %1 deep").arg(maxDepth));
        if (tag == "style")
            return copyStyleSheet();
        if (dropElement(tag, all, depth))
            return;
        for (const char* effect : {"clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end"})
            if (all.value(effect, "none") != "none")
                report(QString("the %1 of %2").arg(effect, tag), nameOf(all));
        noteReferences(tag, all);
        const std::size_t index = elements_.size();
        elements_.push_back({all.value("href"), labelsOf(tag, all)});
        const bool drawn = depth > 0 && tag != "defs" && tag != "stop" && !tag.endsWith("Gradient");
        const std::size_t traits = drawn ? addTraits(elements_.back().labels, inherited) : inherited;
        if (traits != inherited)
            writeCue(traits);
        if (all.contains("id"))
            ids_['#' + all.value("id")] = index;
        out_.writeStartElement(tag);
        copyAttributes(all, depth);
        while (in_.readNextStartElement())
            copyElement(depth + 1, traits);
        elements_[index].end = elements_.size();
        out_.writeEndElement();
        if (traits != inherited)
            writeCue(inherited);
    }

    FilteredSvg result_;
    QXmlStreamReader in_;
    QXmlStreamWriter out_;
    QHash<QString, QString> rules_;  ///< Declarations, by selector.
    QSet<QString> markers_;
    std::vector<Element> elements_;
    QHash<QString, std::size_t> ids_;  ///< Indices into elements_, by "#id".
    int drawn_ = 0;
    QSizeF page_{300, 150};  ///< What a percentage is of; a browser's default, unless the drawing says.
    std::vector<std::pair<QString, std::string>> references_;  ///< An id, and what is lost without it.
};

}  // namespace

FilteredSvg filterSvg(const QByteArray& bytes) {
    return Filter(bytes).run();
}

}  // namespace sixiron
