#include "app/import/svg/document.hpp"

#include "app/import/import.hpp"
#include "app/import/messages.hpp"
#include "app/import/svg/new_css.hpp"
#include "app/services/paths.hpp"

#include <QColor>
#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>
#include <fmt/format.h>

namespace sixiron::svg {
namespace {

constexpr int maxDepth = 100;
constexpr int maxDrawn = 200'000;  ///< Elements, with every <use> unfolded.

const QSet<QString> groups{"a", "g", "svg", "switch", "symbol"};
const QSet<QString> shapes{"circle", "ellipse", "line", "path", "polygon", "polyline", "rect", "use"};

/// Inkscape keeps the name that its user typed in a label, and Illustrator in data-name.
QString nameOf(const Node& node) {
    for (const char* key : {"label", "data-name", "id"})
        if (const QString name = node[key].trimmed(); !name.isEmpty())
            return name;
    return {};
}

std::string describe(const QString& kind, const QString& name) {
    return (name.isEmpty() ? kind : kind + " \"" + name.left(40) + '"').toStdString();
}

QString textOf(const Node& node) {
    QString text = node.text;
    for (const Node& child : node.children)
        text += ' ' + textOf(child);
    return text.simplified();
}

void addStyle(Node& node, const QString& declaration) {
    node.attributes["style"] += ';' + declaration + "!important";
}

class Survey {
public:
    Survey(Document& document, std::filesystem::path file) : document_(document), file_(std::move(file)) {
        spellOutColours(document.shown);
        document.leftOut = unreadCss(document.shown);
        dropUnwanted(document.shown, false);
        for (const auto& [kind, names] : dropped_)
            document.leftOut.push_back(names.empty() ? kind : kind + ' ' + firstFew(names));
        index(document.shown);
        countDrawn(document.shown, 0);
        document.tagged = document.shown;
        visit(document.shown, document.tagged, {});
    }

private:
    /// What an element takes from those around it.
    struct Place {
        std::size_t parent = 0;
        bool shared = false;  ///< A <use> may draw it, and then says what it is.
        bool optional = false;
    };

    /// The element stays, empty, since a style sheet may count elements.
    void dropUnwanted(Node& node, bool paintsOthers) {
        static const QHash<QString, std::string> unwanted{{"text", "text"},
                                                          {"flowRoot", "text"},
                                                          {"image", "image"},
                                                          {"foreignObject", "embedded HTML"},
                                                          {"meshgradient", "mesh gradient"},
                                                          {"hatch", "hatch"},
                                                          {"script", "script"},
                                                          {"set", "animation"},
                                                          {"animate", "animation"},
                                                          {"animateMotion", "animation"},
                                                          {"animateTransform", "animation"}};
        const QString tag = node.tag();
        if (unwanted.contains(tag) && !(paintsOthers && tag == "image") &&
            node["requiredExtensions"].isEmpty()) {
            std::vector<std::string>& names = dropped_[unwanted[tag]];
            if (const QString name = unwanted[tag] == "text" ? textOf(node) : nameOf(node); !name.isEmpty())
                names.push_back('"' + name.left(40).toStdString() + '"');
            node = {node.name.section(':', -1)};
        }
        for (Node& child : node.children)
            dropUnwanted(child, paintsOthers || tag == "pattern" || tag == "mask" || tag == "defs");
    }

    void index(const Node& node) {
        static const QRegularExpression import(R"(@import\s*(?:url\()?['"]?([^'");]+))");
        if (const QString id = '#' + node["id"]; id.size() > 1 && !ids_.contains(id))
            ids_[id] = &node;
        if (node.tag() == "use")
            used_.insert(node["href"]);
        const auto isClipped = [](const Node& part) { return !part["clip-path"].isEmpty(); };
        if (node.tag() == "clipPath" && (isClipped(node) || std::ranges::any_of(node.children, isClipped)))
            document_.leftOut.push_back(describe("the clip within the clip", nameOf(node)));
        if (node.tag() == "style")
            for (const QRegularExpressionMatch& match : import.globalMatch(node.text))
                needFile("the style sheet", match.captured(1));
        for (const Node& child : node.children)
            index(child);
    }

    void needFile(const QString& kind, const QString& address) {
        const QUrl url(address);
        const std::filesystem::path name = toPath(url.path()).lexically_normal();
        if (std::error_code ignored; file_.empty() || !url.isRelative() || name.is_absolute() ||
                                     utf8(name).starts_with("..") ||
                                     !is_regular_file(file_.parent_path() / name, ignored))
            document_.leftOut.push_back(describe(kind, address) +
                                        ": there is no such file in the drawing's folder");
    }

    /// A few nested <use> elements can stand for billions of shapes, or for themselves.
    void countDrawn(const Node& node, int depth) {
        if (++drawn_ > maxDrawn || depth > 2 * maxDepth)
            throw ImportError("it draws more than 200,000 elements, or a <use> of itself");
        for (const Node& child : node.children)
            countDrawn(child, depth + 1);
        if (const Node* used = usedBy(node))
            countDrawn(*used, depth + 1);
    }

    const Node* usedBy(const Node& node) const {
        return node.tag() == "use" ? ids_.value(node["href"]) : nullptr;
    }

    /// From the classes, the name and the data attributes. A <use> also has the labels of what it uses.
    Traits traitsOf(const Node& node, const Traits& inherited) const {
        QStringList typed{node["class"]};
        typed += node["class"].split(' ', Qt::SkipEmptyParts);
        // Inkscape gives SVG's own <switch> an id such as "switch12".
        if (node.tag() != "switch")
            typed += nameOf(node);
        if (const Node* used = usedBy(node))
            typed += {nameOf(*used), (*used)["class"]};
        std::vector<std::string> labels;
        for (const QString& label : typed)
            if (!label.isEmpty())
                labels.push_back(label.toStdString());
        Settings settings;
        for (const auto& [key, value] : node.attributes.asKeyValueRange())
            if (key.startsWith("data-") && key != "data-name")
                settings[key.mid(5).toStdString()] = value.toStdString();
        Traits traits = readTraits(labels, settings, inherited);
        traits.id = node["id"].toStdString();
        return traits;
    }

    Thing thingOf(const Node& node, const Place& place) {
        const Thing& parent = document_.things[place.parent];
        const QString name = nameOf(node).toLower();
        Thing thing{describe(node.tag() == "g" ? "layer" : node.tag(), nameOf(node)),
                    traitsOf(node, parent.traits), parent.marker, groups.contains(node.tag()),
                    place.shared || place.optional};
        if (!name.startsWith(node.tag()))
            thing.label = nameOf(node).toStdString();
        if (thing.marker.empty() && (name == "tee" || name == "cup"))
            thing.marker = name.toStdString();
        if (const QString address = node["href"]; node.tag() == "use" && !usedBy(node)) {
            if (address.startsWith('#'))
                document_.leftOut.push_back(describe("a use of", address) + ": the drawing has no such id");
            else
                needFile("a use of", address);
            thing.optional = true;
        }
        return thing;
    }

    void visit(Node& shown, Node& tagged, Place place) {
        std::vector<Thing>& things = document_.things;
        const QString tag = shown.tag();
        const bool root = things.empty();
        if (!groups.contains(tag) && !shapes.contains(tag) && tag != "defs")
            return;
        const bool isUsed = !root && used_.contains('#' + shown["id"]);
        const bool inStore = tag == "defs" || tag == "symbol" || (isUsed && place.shared);
        const std::size_t index = things.size();
        const Thing thing = root ? Thing{.isGroup = true} : thingOf(shown, place);
        const bool counts =
            !inStore && (!place.shared || !thing.marker.empty() || !traitsOf(shown, {}).isPlain());
        if (counts) {
            things.push_back(thing);
            place.parent = index;
        }
        place.shared = place.shared || inStore || isUsed;
        place.optional = tag == "switch";
        for (std::size_t i = 0; i < shown.children.size(); ++i)
            visit(shown.children[i], tagged.children[i], place);
        if (!counts)
            return;
        things[index].end = things.size();
        if ((thing.traits.kind || !thing.marker.empty()) && !isUsed && things.size() == index + 1)
            addStyle(shown, "visibility:hidden");
        // The tag goes around an original, so that its copies have their own.
        if (isUsed)
            tagged = {"g", {}, {}, {tagged}};
        addStyle(tagged, "stroke:" + QColor(QRgb(index)).name());
    }

    Document& document_;
    std::filesystem::path file_;
    QHash<QString, const Node*> ids_;  ///< By "#id".
    QSet<QString> used_;
    std::map<std::string, std::vector<std::string>> dropped_;  ///< Names, by kind.
    int drawn_ = 0;
};

}  // namespace

Document readDocument(const QByteArray& bytes, const std::filesystem::path& file) {
    Document document{readXml(bytes, maxDepth)};
    if (document.shown.tag() != "svg")
        throw ImportError(
            fmt::format("it is not an SVG drawing: it starts with <{}>", document.shown.name.toStdString()));
    const Survey survey(document, file);
    return document;
}

}  // namespace sixiron::svg
