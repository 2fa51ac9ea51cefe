#include "app/import/svg/new_css.hpp"

#include "app/import/svg/renderer.hpp"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QVector3D>
#include <QtMath>

namespace sixiron::svg {
namespace {

constexpr int mostReplacements = 100'000;
constexpr qsizetype longestValue = 200;

const QStringList colourKeys{"fill", "stroke", "stop-color", "color"};

/// Calls `visit(text, key)` for each style sheet and style, whose key is empty, and each attribute of CSS's.
void forEachCss(auto& node, const auto& visit) {
    if (node.tag() == "style")
        visit(node.text, QString());
    for (auto entry = node.attributes.begin(); entry != node.attributes.end(); ++entry)
        if (entry.key() == "style")
            visit(*entry, QString());
        else if (colourKeys.contains(entry.key()) || entry.key() == "transform-origin" ||
                 entry.key() == "clip-path" || entry->contains("calc(") || entry->contains("var("))
            visit(*entry, entry.key());
    for (auto& child : node.children)
        forEachCss(child, visit);
}

/// Every property and value that the drawing mentions, once.
std::vector<std::pair<QString, QString>> declarationsOf(const Node& root) {
    static const QRegularExpression comment(R"(/\*.*?\*/|!\s*important)",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression declaration(
        R"((?<![\w-])([\w-]++)\s*:([^;{}]++)(?!\{)|(@(?:media|supports|layer|container|scope))([^;{}]*))");
    std::vector<std::pair<QString, QString>> all;
    QSet<std::pair<QString, QString>> seen;
    const auto add = [&](const QString& key, const QString& value) {
        if (const std::pair entry(key, value.simplified()); !seen.contains(entry))
            seen.insert(all.emplace_back(entry));
    };
    forEachCss(root, [&](QString text, const QString& key) {
        if (!key.isEmpty())
            return add(key, text);
        for (const QRegularExpressionMatch& match : declaration.globalMatch(text.remove(comment)))
            add(match.captured(1) + match.captured(3), match.captured(2) + match.captured(4));
    });
    return all;
}

/// A small drawing in this style, which most properties change.
QImage sample(const QString& style) {
    const QString document =
        QString(
            R"svg(<svg width="16" height="16"><rect width="5" height="5" transform="rotate(9)" style="%1"/>
        <circle cx="12" cy="4" r="3" style="%1"/><ellipse cx="4" cy="12" rx="3" ry="2" style="%1"/>
        <path d="M5 5h2v2z" stroke="red" transform="scale(2)" style="%1"/></svg>)svg")
            .arg(style.toHtmlEscaped());
    return Renderer(document.toUtf8()).pixels({16, 16});
}

QColor fromLinear(QVector3D rgb, float alpha) {
    const auto encode = [](float part) {
        return std::clamp(part <= 0.0031308F ? 12.92F * part : 1.055F * std::pow(part, 1 / 2.4F) - 0.055F,
                          0.0F, 1.0F);
    };
    return QColor::fromRgbF(encode(rgb.x()), encode(rgb.y()), encode(rgb.z()), alpha);
}

/// The formulas are those of CSS Color 4.
QColor fromLab(bool ok, float lightness, float a, float b, float alpha) {
    const auto cube = [](float value) { return value * value * value; };
    const auto times = [](QVector3D in, QVector3D red, QVector3D green, QVector3D blue) {
        return QVector3D(QVector3D::dotProduct(in, red), QVector3D::dotProduct(in, green),
                         QVector3D::dotProduct(in, blue));
    };
    if (ok)
        return fromLinear(times({cube(lightness + 0.39634F * a + 0.21580F * b),
                                 cube(lightness - 0.10556F * a - 0.06385F * b),
                                 cube(lightness - 0.08948F * a - 1.29149F * b)},
                                {4.07674F, -3.30771F, 0.23097F}, {-1.26844F, 2.60976F, -0.34132F},
                                {-0.00420F, -0.70342F, 1.70761F}),
                          alpha);
    const auto expand = [&](float value) {
        return value > 6 / 29.0F ? cube(value) : (116 * value - 16) / 903.3F;
    };
    const float y = (lightness + 16) / 116;
    return fromLinear(times({0.96422F * expand(y + a / 500), expand(y), 0.82521F * expand(y - b / 200)},
                            {3.13386F, -1.61687F, -0.49061F}, {-0.97877F, 1.91614F, 0.03345F},
                            {0.07195F, -0.22899F, 1.40524F}),
                      alpha);
}

/// A colour of three numbers and an opacity. Invalid if it is in any other form.
QColor colourOfNumbers(const QString& function, const QString& arguments) {
    static const QRegularExpression form(
        R"(^(srgb |srgb-linear |display-p3 )?((?:[-+]?[\d.]+(?:%|deg|turn|rad)?|none)(?:[ /]+|$)){3,4}$)");
    static const QRegularExpression word(R"((?<![\w.])([-+]?[\d.]+|none)(%|turn|rad)?)");
    if (!form.match(arguments).hasMatch())
        return {};
    QList<QRegularExpressionMatch> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(arguments))
        words << match;
    const auto number = [&](int i, float whole) {
        const QString unit = words.value(i).captured(2);
        return std::clamp(words.value(i).captured(1).toFloat(), -1e4F, 1e4F) * (unit == "%"      ? whole / 100
                                                                                : unit == "turn" ? 360
                                                                                : unit == "rad"
                                                                                    ? qRadiansToDegrees(1.0F)
                                                                                    : 1);
    };
    const auto share = [](float value) { return std::clamp(value, 0.0F, 1.0F); };
    const float alpha = words.size() > 3 ? share(number(3, 1)) : 1;
    const bool ok = function.startsWith("ok");
    if (function == "color" && arguments.startsWith("srgb-linear"))
        return fromLinear({number(0, 1), number(1, 1), number(2, 1)}, alpha);
    if (function == "color")
        return QColor::fromRgbF(share(number(0, 1)), share(number(1, 1)), share(number(2, 1)), alpha);
    if (function.startsWith("rgb"))
        return QColor::fromRgbF(share(number(0, 255) / 255), share(number(1, 255) / 255),
                                share(number(2, 255) / 255), alpha);
    const float turns = number(0, 360) / 360 - std::floor(number(0, 360) / 360);
    if (function.startsWith("hsl"))
        return QColor::fromHslF(turns, share(number(1, 100) / 100), share(number(2, 100) / 100), alpha);
    if (function == "hwb") {
        const float white = share(number(1, 100) / 100), black = share(number(2, 100) / 100);
        const float value = white + black > 1 ? white / (white + black) : 1 - black;
        return QColor::fromHsvF(turns, value > 0 ? share(1 - white / value) : 0, value, alpha);
    }
    const float lightness = number(0, ok ? 1 : 100);
    if (function.endsWith("lab"))
        return fromLab(ok, lightness, number(1, ok ? 0.4F : 125), number(2, ok ? 0.4F : 125), alpha);
    const float chroma = number(1, ok ? 0.4F : 150), hue = qDegreesToRadians(number(2, 360));
    return fromLab(ok, lightness, chroma * std::cos(hue), chroma * std::sin(hue), alpha);
}

/// Mixed in sRGB whatever the space, which is near enough to choose a material.
QColor mixOf(const QStringList& parts) {
    static const QRegularExpression percentage(R"(^([\d.]+)% | ([\d.]+)%$)");
    QList<QColor> colours;
    float second = 0.5;
    for (QString part : parts) {
        if (const QRegularExpressionMatch match = percentage.match(part); match.hasMatch()) {
            const float share = std::min((match.captured(1) + match.captured(2)).toFloat() / 100, 1.0F);
            second = colours.isEmpty() ? 1 - share : share;
        }
        colours << sample("fill:#010203;fill:" + part.remove(percentage)).pixelColor(2, 2);
    }
    if (colours.size() != 2 || colours.contains(QColor(1, 2, 3)))
        return {};
    const float alpha = std::lerp(colours[0].alphaF(), colours[1].alphaF(), second);
    const float weight = alpha > 0 ? std::min(second * colours[1].alphaF() / alpha, 1.0F) : 0;
    return QColor::fromRgbF(std::lerp(colours[0].redF(), colours[1].redF(), weight),
                            std::lerp(colours[0].greenF(), colours[1].greenF(), weight),
                            std::lerp(colours[0].blueF(), colours[1].blueF(), weight), alpha);
}

class Speller {
public:
    explicit Speller(const Node& root) {
        for (const auto& [key, value] : declarationsOf(root))
            if (key.startsWith("--"))
                variables_[key] << value;
    }

    QString spell(const QString& text, int depth = 0) {
        static const QRegularExpression call(
            R"((?<![\w-])(var|light-dark|color-mix|color|hwb|rgba?|hsla?|(?:ok)?l(?:ab|ch))(\(((?:[^()]++|(?2))*)\)))",
            QRegularExpression::CaseInsensitiveOption);
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : call.globalMatch(text)) {
            if (depth > 16 || ++replacements_ > mostReplacements)
                break;
            const QString plain =
                valueOf(match.captured(1).toLower(), spell(match.captured(3), depth + 1).simplified(), depth);
            result += text.mid(done, match.capturedStart() - done) +
                      (plain.isEmpty() || plain.size() > longestValue ? match.captured() : plain);
            done = match.capturedEnd();
        }
        return result + text.mid(done);
    }

private:
    /// Empty if it is not known.
    QString valueOf(const QString& function, const QString& arguments, int depth) {
        static const QRegularExpression comma(R"(\s*,\s*(?![^()]*\)))");
        const QStringList parts = arguments.split(comma);
        if (function == "light-dark")
            return parts.front();
        if (function == "var") {
            const QStringList values = variables_.value(parts.front(), {parts.mid(1).join(',')});
            return values.size() == 1 ? spell(values.front(), depth + 1) : QString();
        }
        const QColor colour =
            function == "color-mix" ? mixOf(parts.mid(1)) : colourOfNumbers(function, arguments);
        return colour.isValid() ? colour.name() + colour.name(QColor::HexArgb).mid(1, 2) : QString();
    }

    QHash<QString, QStringList> variables_;
    int replacements_ = 0;
};

/// The library is asked: a declaration that it reads overrides an odd one before it.
bool isRead(const QString& key, const QString& value) {
    static const QHash<QString, QString> odd{{"fill", "#010203"},
                                             {"transform", "skewX(7deg)"},
                                             {"transform-origin", "13px 3px"},
                                             {"transform-box", "view-box"},
                                             {"translate", "1.3px"},
                                             {"rotate", "7deg"},
                                             {"scale", "0.93"},
                                             {"clip-path", "inset(1.3px)"},
                                             {"vector-effect", "none"},
                                             {"d", "none"},
                                             {"x", "1.3px"},
                                             {"y", "1.3px"},
                                             {"cx", "1.3px"},
                                             {"cy", "1.3px"},
                                             {"r", "1.3px"},
                                             {"rx", "1.3px"},
                                             {"ry", "1.3px"}};
    static const QRegularExpression plain(
        R"(^(#([\da-f]{3}){1,2}|url\(.*|none|inherit|initial|unset|auto|view-box|0(px)? 0(px)?|)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString property = colourKeys.contains(key) ? "fill" : key;
    if (key.startsWith('@'))
        return false;
    if (!odd.contains(property))
        return key.startsWith('-') || key.startsWith("font") ||
               !(value.contains("var(") || value.contains("calc("));
    const QString before = property + ':' + odd[property];
    return plain.match(value).hasMatch() || sample(before) != sample(before + ';' + property + ':' + value);
}

}  // namespace

void spellOutColours(Node& root) {
    Speller speller(root);
    forEachCss(root, [&](QString& text, const QString&) { text = speller.spell(text); });
}

std::vector<std::string> unreadCss(const Node& root) {
    std::vector<std::string> lines;
    for (const auto& [key, value] : declarationsOf(root))
        if (!isRead(key, value))
            lines.push_back(
                QString("the CSS \"%1%2%3\": librsvg does not read it")
                    .arg(key, key.startsWith('@') ? " " : ":", QString(value).replace(": ", ":").left(48))
                    .toStdString());
    return lines;
}

}  // namespace sixiron::svg
