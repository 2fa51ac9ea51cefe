#include "app/import/elements.hpp"

#include "core/course/materials.hpp"
#include "core/course/words.hpp"

#include <QRegularExpression>
#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

constexpr double usualBelt = 2;         ///< m/s
constexpr double usualKick = 5;         ///< m/s
constexpr double thinnestBlade = 2;     ///< Its radius, px.
constexpr qsizetype mostPoints = 2000;  ///< In one element, so that all together keep within a hole's limit.

Point toHundredths(QPointF point) {
    return {std::round(point.x() * 100) / 100, std::round(point.y() * 100) / 100};
}

std::optional<double> numberIn(const QString& text, Range range) {
    bool valid = false;
    const double number = text.toDouble(&valid);
    return valid && range.contains(number) ? std::optional(number) : std::nullopt;
}

// Each of these sets the field, or returns what the text should have been.

std::string parse(const QString& text, const Field&, bool& to) {
    const qsizetype index = QStringList{"false", "no", "0", "true", "yes", "1"}.indexOf(text.toLower());
    to = index < 0 ? to : index >= 3;
    return index < 0 ? "true or false" : "";
}

std::string parse(const QString& text, const Field& field, double& to) {
    const std::optional<double> number = numberIn(text, field.range);
    to = number.value_or(to);
    return number ? "" : fmt::format("a number from {} to {}", field.range.min, field.range.max);
}

std::string parse(const QString& text, const Field& field, int& to) {
    const std::optional<double> number =
        numberIn(text, field.choices.empty() ? field.range : Range{-1e9, 1e9});
    if (number && *number == std::floor(*number) &&
        (field.choices.empty() || std::ranges::count(field.choices, int(*number)) > 0)) {
        to = int(*number);
        return "";
    }
    std::vector<std::string> choices;
    for (const int choice : field.choices)
        choices.push_back(std::to_string(choice));
    return choices.empty() ? fmt::format("a whole number from {} to {}", field.range.min, field.range.max)
                           : oneOf(choices);
}

std::string parse(const QString& text, const Field& field, std::string& to) {
    to = field.names == Names::Look ? foldName(text.toStdString()) : text.toStdString();
    return "";
}

std::string parse(const QString& text, const Field& field, Force& to) {
    static const QRegularExpression separator(R"([\s,\[\]()]+)");
    const QStringList parts = text.split(separator, Qt::SkipEmptyParts);
    const std::optional<double> x = numberIn(parts.value(0), field.range);
    const std::optional<double> y = numberIn(parts.value(1), field.range);
    if (parts.size() != 2 || !x || !y)
        return fmt::format("x, y, each from {} to {}", field.range.min, field.range.max);
    to = {*x, *y};
    return "";
}

/// Places.
std::string parse(const QString&, const Field&, auto&) {
    return "drawn, not typed";
}

/// The length, angle and radius of a capsule that lies along an outline's longest edge and fills it.
Settings capsuleOf(const QPolygonF& points) {
    QLineF axis(points.back(), points.front());
    for (qsizetype i = 1; i < points.size(); ++i)
        if (const QLineF edge(points[i - 1], points[i]); edge.length() > axis.length())
            axis = edge;
    const QRectF box = QTransform().rotate(axis.angle()).map(points).boundingRect();
    const double radius = std::clamp(std::round(box.height() / 2), thinnestBlade, radiusRange.max);
    return {{"length", fmt::format("{}", std::max(std::round(box.width() - box.height()), 0.0))},
            {"angle", fmt::format("{}", std::round(axis.angle()) - (axis.angle() >= 180 ? 180 : 0))},
            {"radius", fmt::format("{}", radius)}};
}

double radiusOf(const QRectF& box) {
    return box.isEmpty() ? 0 : std::max(std::round((box.width() + box.height()) / 4), 1.0);
}

std::string nameOf(const Traits& traits) {
    return traits.settings.contains("name") ? traits.settings.at("name")
           : traits.names.empty()           ? ""
                                            : traits.names.front();
}

}  // namespace

ElementImport::ElementImport(const Drawing& drawing, const QTransform& transform, ImportedHole& imported)
    : imported_(imported), hole_(imported.hole) {
    std::vector<Placed> portalEnds;
    for (const Marked& marked : drawing.elements) {
        const Traits& traits = marked.traits;
        Placed placed{&marked, transform.mapRect(marked.box),
                      marked.path.toSubpathPolygons(transform).value(0), false, traits.settings};
        const bool closed = placed.points.isClosed();
        if (closed)
            placed.points.removeLast();
        placed.isLine = placed.points.size() == 2 || (placed.points.size() > 2 && !closed);
        const QPolygonF centre({placed.box.center()});

        if (traits.word == "portal" && placed.isLine) {
            add(placed, QPolygonF({placed.points.front(), placed.points.back()}), 0);
        } else if (traits.word == "portal") {
            portalEnds.push_back(placed);
        } else if (traits.word == "blade") {
            if (!placed.points.isEmpty())
                placed.settings.merge(capsuleOf(placed.points));
            add(placed, centre, 0);
        } else if (placesOf(traits.kind->defaults()).empty()) {
            add(placed, placed.points.isEmpty() ? centre : placed.points, 0);
        } else {
            if (traits.word == "switch")
                placed.settings["name"] = switchIds_[traits.id] =
                    foldName(nameOf(traits)).empty() ? "switch" : nameOf(traits);
            add(placed, centre, radiusOf(placed.box));
        }
    }
    addPortals(std::move(portalEnds));
}

/// An end goes with the one that its "to" refers to; else with one of the same name; else with the next.
void ElementImport::addPortals(std::vector<Placed> ends) {
    const auto pairUp = [&](const auto& leadsTo) {
        for (Placed& from : ends)
            for (Placed& to : ends)
                if (&from != &to && from.marked && to.marked &&
                    leadsTo(from.marked->traits, to.marked->traits)) {
                    from.settings.merge(to.settings);
                    from.settings.erase("to");
                    from.settings.erase("name");
                    add(from, QPolygonF({from.box.center(), to.box.center()}), radiusOf(from.box));
                    from.marked = to.marked = nullptr;
                }
    };
    pairUp([](const Traits& from, const Traits& to) {
        return from.settings.contains("to") && from.settings.at("to") == to.id;
    });
    pairUp([](const Traits& from, const Traits& to) { return nameOf(from) == nameOf(to); });
    pairUp([](const Traits&, const Traits&) { return true; });
    for (const Placed& end : ends)
        if (end.marked)
            imported_.leftOut.push_back(end.marked->name + ": a portal needs a second end, or to be a line");
}

/// `radius` is 0 if the drawing gives none.
void ElementImport::add(const Placed& placed, const QPolygonF& places, double radius) {
    const ElementKind& kind = *placed.marked->traits.kind;
    const auto leaveOut = [&](const std::string& cause) {
        imported_.leftOut.push_back(fmt::format("{}: {}", placed.marked->name, cause));
    };
    // A zone may hang off the picture, as ground may.
    const bool area = kind.name == "zone";
    const QRectF page(0, 0, hole_.width(), screenHeight);
    const QRectF allowed = area ? page.adjusted(-1e4, -1e4, 1e4, 1e4) : page;
    std::vector<Point> points;
    for (const QPointF place : places) {
        if (!std::isfinite(place.x() + place.y()) || !allowed.contains(place))
            return leaveOut(fmt::format("the {} is off the page", kind.name));
        points.push_back(toHundredths(place));
    }
    if (area && points.size() < 3)
        return leaveOut("a zone needs an outline");
    if (places.size() > mostPoints)
        return leaveOut(fmt::format("it has more than {} points; simplify it", mostPoints));
    if (kind.count(hole_) == kind.limit)
        return leaveOut(fmt::format("a hole has {} {} at most", kind.limit, kind.key));

    const std::vector<Field> fields = kind.fields(hole_, kind.add(hole_));
    for (std::size_t i = 0; Point * place : placesOf(fields))
        *place = points[i++];
    for (const Field& field : fields)
        if (auto* const* list = std::get_if<std::vector<Point>*>(&field.value))
            **list = points;
        else if (field.key == "radius" && radius > 0)
            *std::get<double*>(field.value) = std::clamp(radius, field.range.min, field.range.max);
    set(fields, placed.settings, placed.marked->name, true);
}

void ElementImport::set(std::span<const Field> fields, const Settings& settings, const std::string& where,
                        bool listUnknown) {
    std::vector<std::string> keys;
    for (const Field& field : fields)
        if (!field.label.empty())
            keys.emplace_back(field.key);
    for (const auto& [key, text] : settings) {
        const auto field = std::ranges::find(fields, key, &Field::key);
        const QString trimmed = QString::fromStdString(text).trimmed();
        if (field == fields.end()) {
            if (listUnknown)
                imported_.leftOut.push_back(
                    where + ": " +
                    (keys.empty() ? "the property " + quote(key) : unknownWord("property", key, keys)));
        } else if (const std::string wanted =
                       std::visit([&](auto* to) { return parse(trimmed, *field, *to); }, field->value);
                   !wanted.empty()) {
            imported_.leftOut.push_back(
                fmt::format("{}: its {} is {}, and should be {}", where, key, quote(text), wanted));
        }
    }
}

/// The name as its switch spells it. Empty if there is none.
std::string ElementImport::switchCalled(const std::string& name) const {
    for (const Switch& lever : hole_.switches)
        if (foldName(lever.name) == foldName(name))
            return lever.name;
    return "";
}

/// For a door or bridge: the switch that it is named after, or the only one.
std::string ElementImport::switchFor(const Figure& figure) {
    for (const std::string& name : figure.traits.names)
        for (const QString& part :
             QStringList{QString::fromStdString(name)} + QString::fromStdString(name).split(' '))
            if (std::string found = switchCalled(part.toStdString()); !found.empty())
                return found;
    const auto isLikeFirst = [&](const Switch& lever) {
        return foldName(lever.name) == foldName(hole_.switches[0].name);
    };
    if (!hole_.switches.empty() && std::ranges::all_of(hole_.switches, isLikeFirst))
        return hole_.switches[0].name;
    imported_.notes.push_back(fmt::format("The {} is plain ground, since it names no switch: {}.",
                                          figure.traits.word, figure.name));
    return "";
}

std::string ElementImport::livelyMaterial(const Figure& figure, const Planet& planet) {
    const Material plain = findMaterial(planet, figure.material).value_or(Material{});
    Material lively = plain;
    if (figure.traits.word == "belt" && lively.belt == 0)
        lively.belt = usualBelt;
    if (figure.traits.word == "spring" && lively.kick == 0)
        lively.kick = usualKick;
    const std::vector<Field> fields{{.key = "belt", .value = &lively.belt, .range = beltRange},
                                    {.key = "kick", .value = &lively.kick, .range = kickRange}};
    set(fields, figure.traits.settings, figure.name, false);
    if (lively == plain || plain.hazard)
        return figure.material;
    const std::string name = figure.material +
                             (lively.belt != 0 ? fmt::format(" belt {}", lively.belt) : "") +
                             (lively.kick != 0 ? fmt::format(" kick {}", lively.kick) : "") +
                             (lively.belt == 0 && lively.kick == 0 ? " still" : "");
    if (!planet.materials.contains(name) &&
        imported_.materials
            .emplace(name,
                     MaterialOverride{lively.restitution, lively.friction, {}, lively.belt, lively.kick})
            .second)
        imported_.notes.push_back(fmt::format("The planet gets the material {}.", quote(name)));
    return name;
}

Shape ElementImport::shapeOf(const Figure& figure, const Planet& planet) {
    Shape shape{.material = figure.material, .decor = figure.decor, .listing = {figure.label}};
    if (figure.decor || figure.material == airName)
        return shape;
    shape.material = livelyMaterial(figure, planet);
    const std::vector<Field> fields{
        {"opened_by", &shape.openedBy}, {"closed_by", &shape.closedBy}, {"breakable", &shape.breakable}};
    set(fields, figure.traits.settings, figure.name, false);
    for (std::string* name : {&shape.openedBy, &shape.closedBy})
        if (!name->empty() && switchCalled(*name).empty() && switchIds_.contains(*name))
            *name = switchIds_[*name];
    if (figure.traits.word == "door" && shape.openedBy.empty() && shape.closedBy.empty())
        shape.openedBy = switchFor(figure);
    if (figure.traits.word == "bridge" && shape.openedBy.empty() && shape.closedBy.empty())
        shape.closedBy = switchFor(figure);
    return shape;
}

}  // namespace sixiron
