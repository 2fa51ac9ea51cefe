#include "core/course/element_kind.hpp"
#include "core/course/materials.hpp"
#include "core/course/tangle.hpp"
#include "core/course/words.hpp"
#include "core/json/json_in.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr std::size_t maxWarnings = 100;
constexpr Range colourRange{0, 15};

/// What version 2 added to a hole and to the elements that version 1 has.
constexpr std::array newInVersion2{"zones",        "wells",           "portals",         "switches",
                                   "coins",        "shape.opened_by", "shape.closed_by", "shape.breakable",
                                   "mover.hazard", "mover.length",    "mover.angle",     "mover.turns"};

/// A JSON object and the keys that it may have. A key whose value is null counts as left out.
class Object {
public:
    Object(const JsonIn& object, std::vector<std::string> known)
        : object_(object), members_(object.members()), known_(std::move(known)) {}

    const JsonIn* find(std::string_view key) const {
        for (const JsonIn& member : members_)
            if (member.key() == key && !member.isNull())
                return &member;
        return nullptr;
    }

    const JsonIn& required(std::string_view key) const {
        if (const JsonIn* member = find(key))
            return *member;
        std::string cause = fmt::format("the key \"{}\" is missing", key);
        for (std::size_t i = 0; i < std::min(members_.size(), maxWarnings); ++i)
            if (members_[i].key() == key)
                members_[i].fail("this is null, and it needs a value");
            else if (!knows(members_[i]) && meant(members_[i]) == key)
                cause += fmt::format("; is {} a misspelling of it?", quote(members_[i].key()));
        object_.fail(cause);
    }

    // Each of these leaves `value` alone if the key is left out.

    void text(std::string_view key, std::string& value) const {
        if (const JsonIn* member = find(key))
            value = member->string();
    }
    void flag(std::string_view key, auto& value) const {
        if (const JsonIn* member = find(key))
            value = member->boolean();
    }
    void number(std::string_view key, auto& value, Range range, std::string_view unit = "") const {
        if (const JsonIn* member = find(key))
            value = member->number(range, unit);
    }
    void whole(std::string_view key, auto& value, Range range) const {
        if (const JsonIn* member = find(key))
            value = member->whole(range);
    }

    std::vector<JsonIn> list(std::string_view key, std::string_view what,
                             std::size_t limit = maxListLength) const {
        const JsonIn* member = find(key);
        return member != nullptr ? member->items(limit, what) : std::vector<JsonIn>();
    }

    const std::vector<JsonIn>& members() const { return members_; }
    bool knows(const JsonIn& member) const {
        return std::find(known_.begin(), known_.end(), member.key()) != known_.end();
    }
    std::string meant(const JsonIn& member) const { return nearestWord(member.key(), known_); }
    std::string knownKeys() const { return oneOf(known_); }

private:
    const JsonIn& object_;
    std::vector<JsonIn> members_;
    std::vector<std::string> known_;
};

/// An object whose keys are names, which are compared without regard to case.
template <typename Read>
auto readNamed(const JsonIn* object, std::string_view what, Read read) {
    std::map<std::string, decltype(read(*object))> named;
    if (object == nullptr)
        return named;
    for (const JsonIn& member : object->members()) {
        const std::string name = foldName(member.key());
        if (name.empty())
            member.fail(fmt::format("a {} needs a name", what));
        if (named.size() == maxListLength)
            object->fail(fmt::format("more than {} {}s; that is the limit", maxListLength, what));
        if (!named.emplace(name, read(member)).second)
            member.fail(
                fmt::format("the {} {} is given twice; capitals make no difference", what, quote(name)));
    }
    return named;
}

/// An outline is closed anyway, so an end that repeats the start says nothing.
void dropClosingPoints(std::vector<Point>& points, std::size_t fewest) {
    while (points.size() > fewest && points.back() == points.front())
        points.pop_back();
}

/// Returns the version.
int checkFormat(const JsonIn& root, const Object& fields) {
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

class Reader {
public:
    std::vector<Problem> warnings;

    Project project(const JsonIn& value) {
        const Object fields(value, {"format", "version", "title", "author", "strength", "game", "planets"});
        version_ = checkFormat(value, fields);
        Project project{.unknown = unknownKeys(fields)};
        fields.text("title", project.title);
        fields.text("author", project.author);
        fields.number("strength", project.strength, strengthRange, "m/s");
        if (const JsonIn* member = fields.find("game"))
            project.game = game(*member);
        for (const JsonIn& item : fields.required("planets").items(maxPlanets, "planets"))
            project.planets.push_back(planet(item, project.planets.size()));
        return project;
    }

private:
    Hole hole(const JsonIn& value) {
        std::vector<std::string> keys{"name", "par", "screens", "edges", "wind", "tee", "cup"};
        for (const ElementKind* kind : elementKinds())
            keys.emplace_back(kind->key);
        keys.emplace_back("pinned");
        const Object fields(value, std::move(keys));
        Hole hole{.unknown = unknownKeys(fields)};
        pointsInHole_ = 0;
        fields.text("name", hole.name);
        fields.whole("par", hole.par, parRange);
        fields.whole("screens", hole.screens, {1, maxScreens});
        if (const JsonIn* edges = fields.find("edges"))
            hole.edges = static_cast<Edges>(edges->choice("kind of edge", {"out", "wall"}));
        readNew(fields, "wind", hole.unknown, [&] { fields.number("wind", hole.wind, windRange, "m/s²"); });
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

    /// Reads a key that version 1 lacks. In a file of that version it may be the user's own, so a value that
    /// does not fit is kept under another name. False if it is.
    bool readNew(const Object& fields, std::string_view key, UnknownKeys& unknown, const auto& readIt) {
        const std::size_t warningsBefore = warnings.size();
        const std::size_t pointsBefore = pointsInHole_;
        try {
            readIt();
            return true;
        } catch (const ReadError& error) {
            if (version_ > 1)
                throw;
            warnings.resize(warningsBefore);
            pointsInHole_ = pointsBefore;
            const JsonIn& member = fields.required(key);
            std::string name = fmt::format("x-{}", key);
            while (!unknown.emplace(name, member.dump()).second)
                name.insert(0, "x-");
            if (warnings.size() < maxWarnings)
                warnings.push_back(
                    {Severity::Warning, member.path(),
                     fmt::format("{} is a key of version 2, and this value does not fit it ({}); it has no "
                                 "effect, and is saved as {}",
                                 quote(key), error.place == member.path() ? error.cause : error.what(),
                                 quote(name)),
                     std::nullopt, hole_});
            return false;
        }
    }

    UnknownKeys unknownKeys(const Object& fields) {
        UnknownKeys unknown;
        for (const JsonIn& member : fields.members()) {
            if (fields.knows(member))
                continue;
            if (unknown.size() == maxListLength)
                member.fail(
                    fmt::format("more than {} unknown keys in one object; that is the limit", maxListLength));
            const std::string_view key = member.key();
            unknown.emplace(key, member.dump());
            const bool onPurpose = key.starts_with('$') || key.starts_with('_') || key.starts_with("x-");
            if (onPurpose || warnings.size() == maxWarnings)
                continue;
            const std::string meant = fields.meant(member);
            warnings.push_back({Severity::Warning, member.path(),
                                fmt::format("unknown key {} has no effect; {}", quote(key),
                                            meant.empty() ? "a key here is one of " + fields.knownKeys()
                                                          : "did you mean " + quote(meant) + "?"),
                                std::nullopt, hole_});
        }
        return unknown;
    }

    GameSettings game(const JsonIn& value) {
        const Object fields(value, {"title_picture", "sprites", "stroke_limit", "key"});
        GameSettings game;
        game.unknown = unknownKeys(fields);
        fields.text("title_picture", game.titlePicture);
        game.sprites =
            readNamed(fields.find("sprites"), "sprite", [](const JsonIn& file) { return file.string(); });
        fields.whole("stroke_limit", game.strokeLimit, strokeLimitRange);
        fields.text("key", game.key);
        return game;
    }

    Planet planet(const JsonIn& value, std::size_t index) {
        const Object fields(
            value, {"name", "gravity", "drag", "wind", "friction", "strength", "materials", "look", "holes"});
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
            planet.look = look(*member);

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
        const Object fields(value, {"restitution", "friction", "hazard", "belt", "kick"});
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

    PlanetLook look(const JsonIn& value) {
        const Object fields(value, {"sky", "backdrop", "picture", "materials"});
        PlanetLook look;
        look.unknown = unknownKeys(fields);
        fields.whole("sky", look.sky, colourRange);
        fields.text("backdrop", look.backdrop);
        fields.text("picture", look.picture);
        look.materials = readNamed(fields.find("materials"), "material",
                                   [&](const JsonIn& item) { return materialLook(item); });
        return look;
    }

    MaterialLook materialLook(const JsonIn& value) {
        const Object fields(value, {"colour", "accent", "pattern"});
        MaterialLook look;
        look.unknown = unknownKeys(fields);
        fields.whole("colour", look.colour, colourRange);
        fields.whole("accent", look.accent, colourRange);
        fields.text("pattern", look.pattern);
        return look;
    }

    void elements(const Object& fields, const ElementKind& kind, Hole& hole) {
        const auto readAll = [&] {
            for (const JsonIn& item : fields.list(kind.key, kind.key, std::max(kind.limit, maxListLength)))
                element(item, kind, hole);
        };
        if (std::ranges::count(newInVersion2, kind.key) == 0)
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
        const Object object(value, std::move(keys));
        kind.unknown(hole, index) = unknownKeys(object);
        for (const Field& field : fields) {
            const JsonIn* member = field.required ? &object.required(field.key) : object.find(field.key);
            if (member == nullptr)
                continue;
            const auto readIt = [&] {
                std::visit([&](auto* to) { read(*member, field, *to); }, field.value);
            };
            if (version_ == 1 &&
                std::ranges::count(newInVersion2, fmt::format("{}.{}", kind.name, field.key)) > 0)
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

    PinnedShot pinned(const JsonIn& value) {
        const Object fields(value, {"name", "from", "shots", "outcome", "end"});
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
    int version_ = formatVersion;
    std::optional<HoleRef> hole_;
    std::size_t holes_ = 0;
    std::size_t pointsInHole_ = 0;
};

}  // namespace

ProjectFile readProject(std::string_view text) {
    const JsonDocument document(text);
    Reader reader;
    Project project = reader.project(document.root());
    return {std::move(project), std::move(reader.warnings), document.hadComments()};
}

}  // namespace sixiron
