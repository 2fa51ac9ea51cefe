#include "core/course/element_kind.hpp"
#include "core/course/materials.hpp"
#include "core/course/read_settings.hpp"
#include "core/course/tangle.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

/// The lists and the elements' keys that version 1 has.
constexpr std::array inVersion1{"shapes",      "shape.material", "shape.points", "shape.smooth",
                                "shape.decor", "pegs",           "peg.at",       "peg.radius",
                                "movers",      "mover.path",     "mover.period", "mover.radius",
                                "mover.look",  "mover.timed"};

/// An outline is closed anyway, so an end that repeats the start says nothing.
void dropClosingPoints(std::vector<Point>& points, std::size_t fewest) {
    while (points.size() > fewest && points.back() == points.front())
        points.pop_back();
}

/// Returns the version.
int checkFormat(const JsonIn& root, const JsonObject& fields) {
    const JsonIn* format = fields.find("format");
    if (format == nullptr)
        root.fail("not a Sixiron project: it lacks \"format\": \"sixiron\"");
    if (foldName(format->string()) != "sixiron")
        format->fail(
            fmt::format("not a Sixiron project: expected \"sixiron\", found {}", quote(format->string())));
    const JsonIn& version = fields.required("version");
    const int number = version.whole({1, 1e9});
    if (number > formatVersion)
        version.fail(fmt::format("version {} is from a newer Sixiron; this one reads version {}", number,
                                 formatVersion));
    return number;
}

class Reader : public KeyReader {
public:
    Project project(const JsonIn& value) {
        const JsonObject fields(value,
                                {"format", "version", "title", "author", "strength", "game", "planets"});
        version_ = checkFormat(value, fields);
        Project project{.unknown = unknownKeys(fields)};
        fields.text("title", project.title);
        fields.text("author", project.author);
        fields.number("strength", project.strength, strengthRange, "m/s");
        if (const JsonIn* member = fields.find("game"))
            project.game = readGame(*this, *member);
        for (const JsonIn& item : fields.required("planets").items(maxPlanets, "planets"))
            project.planets.push_back(planet(item, project.planets.size()));
        return project;
    }

private:
    Hole hole(const JsonIn& value) {
        std::vector<std::string> keys{"name", "par",     "screens", "edges", "wind",
                                      "hint", "picture", "look",    "tee",   "cup"};
        for (const ElementKind* kind : elementKinds())
            keys.emplace_back(kind->key);
        keys.emplace_back("pinned");
        const JsonObject fields(value, std::move(keys));
        Hole hole{.unknown = unknownKeys(fields)};
        pointsInHole_ = 0;
        fields.text("name", hole.name);
        fields.whole("par", hole.par, parRange);
        fields.whole("screens", hole.screens, {1, maxScreens});
        if (const JsonIn* edges = fields.find("edges"))
            hole.edges = static_cast<Edges>(edges->choice("kind of edge", {"out", "wall"}));
        readNew(fields, "wind", hole.unknown, [&] { fields.number("wind", hole.wind, windRange, "m/s²"); });
        readHoleSettings(*this, fields, hole);
        hole.tee = fields.required("tee").point();
        hole.cup = fields.required("cup").point();
        const JsonIn& shapes = fields.required("shapes");
        for (const ElementKind* kind : elementKinds())
            elements(fields, *kind, hole);
        if (const std::optional<std::string> tangle = findTangle(hole.shapes))
            shapes.fail(*tangle);
        for (const JsonIn& item : fields.list("pinned", "pinned shots"))
            hole.pinned.push_back(pinned(item));
        return hole;
    }

    Planet planet(const JsonIn& value, std::size_t index) {
        const JsonObject fields(value, {"name", "gravity", "drag", "wind", "friction", "strength",
                                        "materials", "look", "blurb", "music", "speech", "unlock", "holes"});
        Planet planet{.unknown = unknownKeys(fields)};
        planet.name = fields.required("name").string();
        planet.gravity = fields.required("gravity").number(gravityRange, "m/s²");
        fields.number("drag", planet.drag, dragRange, "1/s");
        fields.number("wind", planet.wind, windRange, "m/s²");
        fields.number("friction", planet.friction, planetFrictionRange);
        readNew(fields, "strength", planet.unknown,
                [&] { fields.number("strength", planet.strength, strengthRange, "m/s"); });
        planet.materials = readNamed(fields.find("materials"), "material",
                                     [&](const JsonIn& item) { return material(item); });
        if (const JsonIn* member = fields.find("look"))
            planet.look = readPlanetLook(*this, *member);
        readPlanetSettings(*this, fields, planet);

        materials_ = materialNames(planet);
        materials_.emplace_back(airName);
        for (const JsonIn& item : fields.required("holes").items(maxHoles, "holes")) {
            if (++holes_ > maxHoles)
                item.fail(fmt::format("more than {} holes in the project; that is the limit", maxHoles));
            hole_ = HoleRef{index, planet.holes.size()};
            planet.holes.push_back(hole(item));
        }
        hole_.reset();
        return planet;
    }

    MaterialOverride material(const JsonIn& value) {
        if (foldName(value.key()) == airName)
            value.fail("air cuts the ground and has no settings; give this material another name");
        const JsonObject fields(value, {"restitution", "friction", "hazard", "belt", "kick"});
        MaterialOverride material{.unknown = unknownKeys(fields)};
        fields.number("restitution", material.restitution, restitutionRange);
        fields.number("friction", material.friction, frictionRange);
        fields.flag("hazard", material.hazard);
        readNew(fields, "belt", material.unknown,
                [&] { fields.number("belt", material.belt, beltRange, "m/s"); });
        readNew(fields, "kick", material.unknown,
                [&] { fields.number("kick", material.kick, kickRange, "m/s"); });
        return material;
    }

    void elements(const JsonObject& fields, const ElementKind& kind, Hole& hole) {
        const auto readAll = [&] {
            for (const JsonIn& item : fields.list(kind.key, kind.key, std::max(kind.limit, maxListLength)))
                element(item, kind, hole);
        };
        if (std::ranges::count(inVersion1, kind.key) > 0)
            readAll();
        else if (!readNew(fields, kind.key, hole.unknown, readAll))
            while (kind.count(hole) > 0)
                kind.erase(hole, kind.count(hole) - 1);
    }

    void element(const JsonIn& value, const ElementKind& kind, Hole& hole) {
        const std::size_t index = kind.add(hole);
        const std::vector<Field> fields = kind.fields(hole, index);
        std::vector<std::string> keys;
        for (const Field& field : fields)
            keys.emplace_back(field.key);
        const JsonObject object(value, std::move(keys));
        kind.unknown(hole, index) = unknownKeys(object);
        for (const Field& field : fields) {
            const JsonIn* member = field.required ? &object.required(field.key) : object.find(field.key);
            if (member == nullptr)
                continue;
            const auto readIt = [&] {
                std::visit([&](auto* to) { read(*member, field, *to); }, field.value);
            };
            if (version_ == 1 && std::ranges::count(inVersion1, kind.key) > 0 &&
                std::ranges::count(inVersion1, fmt::format("{}.{}", kind.name, field.key)) == 0)
                readNew(object, field.key, kind.unknown(hole, index), readIt);
            else
                readIt();
        }
        // Whether a list repeats may depend on a field that has just been read.
        for (const Field& field : kind.fields(hole, index))
            if (auto* const* points = std::get_if<std::vector<Point>*>(&field.value);
                points && !field.repeats)
                dropClosingPoints(**points, static_cast<std::size_t>(field.range.min));
    }

    void read(const JsonIn& value, const Field&, bool& to) { to = value.boolean(); }
    void read(const JsonIn& value, const Field&, Point& to) { to = value.point(); }
    void read(const JsonIn& value, const Field& field, double& to) {
        to = value.number(field.range, field.unit);
    }

    void read(const JsonIn& value, const Field& field, Force& to) {
        const Point parts = value.point();
        if (!field.range.contains(parts.x) || !field.range.contains(parts.y))
            value.fail(fmt::format("each part must be from {} to {} {}", field.range.min, field.range.max,
                                   field.unit));
        to = {parts.x, parts.y};
    }

    void read(const JsonIn& value, const Field& field, int& to) {
        to = value.whole(field.choices.empty() ? field.range : Range{-1e9, 1e9});
        if (field.choices.empty() || std::ranges::count(field.choices, to) > 0)
            return;
        std::vector<std::string> choices;
        for (const int choice : field.choices)
            choices.push_back(std::to_string(choice));
        value.fail(fmt::format("{} is not a {}; use {}", to, field.key, oneOf(choices)));
    }

    void read(const JsonIn& value, const Field& field, std::string& to) {
        to = field.names == Names::Material ? materials_[value.choice("material", materials_)]
             : field.names == Names::Look   ? foldName(value.string())
                                            : value.string();
    }

    void read(const JsonIn& value, const Field& field, std::vector<Point>& to) {
        for (const JsonIn& item : value.items(maxPointsInHole, "points"))
            to.push_back(item.point());
        if (const auto fewest = static_cast<std::size_t>(field.range.min); to.size() < fewest)
            value.fail(fmt::format("needs at least {}, found {}", counted(fewest, "point"), to.size()));
        pointsInHole_ += to.size();
        if (pointsInHole_ > maxPointsInHole)
            value.fail(fmt::format("more than {} points in one hole; that is the limit", maxPointsInHole));
    }

    void read(const JsonIn& value, const Field&, std::vector<int>& to) {
        std::vector<int> numbers;
        for (const JsonIn& item : value.items(maxPointsInHole, "numbers"))
            numbers.push_back(item.whole({0, maxPointsInHole}));
        to = std::move(numbers);
    }

    PinnedShot pinned(const JsonIn& value) {
        const JsonObject fields(value, {"name", "from", "shots", "outcome", "end"});
        PinnedShot pin{.unknown = unknownKeys(fields)};
        fields.text("name", pin.name);
        if (const JsonIn* from = fields.find("from"))
            pin.from = from->point();
        const JsonIn& shots = fields.required("shots");
        try {
            pin.shots = parseShots(shots.string());
        } catch (const std::invalid_argument& error) {
            shots.fail(error.what());
        }
        if (pin.shots.size() > maxListLength)
            shots.fail(fmt::format("{} shots; the limit is {}", pin.shots.size(), maxListLength));
        std::vector<std::string> outcomes;
        for (int i = 1; i <= static_cast<int>(Outcome::Timeout); ++i)
            outcomes.emplace_back(outcomeName(static_cast<Outcome>(i)));
        pin.outcome = static_cast<Outcome>(1 + fields.required("outcome").choice("outcome", outcomes));
        pin.end = fields.required("end").point();
        return pin;
    }

    std::vector<std::string> materials_;  ///< What a shape may name.
    std::size_t holes_ = 0;
};

}  // namespace

ProjectFile readProject(std::string_view text) {
    const JsonDocument document(text);
    Reader reader;
    Project project = reader.project(document.root());
    return {std::move(project), std::move(reader.warnings), document.hadComments()};
}

}  // namespace sixiron
