#include "core/course/json_out.hpp"
#include "core/course/project_file.hpp"

namespace sixiron {
namespace {

JsonOut toJson(const Point& point);
JsonOut toJson(const MaterialOverride& material);
JsonOut toJson(const MaterialLook& look);
JsonOut toJson(const PlanetLook& look);
JsonOut toJson(const GameSettings& game);
JsonOut toJson(const Shape& shape);
JsonOut toJson(const Peg& peg);
JsonOut toJson(const Mover& mover);
JsonOut toJson(const PinnedShot& pin);
JsonOut toJson(const Hole& hole);
JsonOut toJson(const Planet& planet);

JsonOut toJson(const std::convertible_to<JsonOut> auto& scalar) {
    return scalar;
}

template <typename T>
JsonOut toJson(const std::vector<T>& list) {
    JsonItems items;
    items.reserve(list.size());
    for (const T& item : list)
        items.push_back(toJson(item));
    return JsonOut::array(items);
}

template <typename T>
JsonOut toJson(const std::map<std::string, T>& named) {
    JsonMembers members;
    for (const auto& [name, item] : named)
        members.emplace_back(name, toJson(item));
    return JsonOut::object(members);
}

/// The members of one object, in the order given, with the unknown ones last.
class Members {
public:
    Members& always(const char* key, const auto& value) {
        members_.emplace_back(key, toJson(value));
        return *this;
    }

    template <typename T>
    Members& unlessDefault(const char* key, const T& value, const T& usual = T()) {
        return value == usual ? *this : always(key, value);
    }

    Members& ifSet(const char* key, const auto& value) { return value ? always(key, *value) : *this; }

    JsonMembers with(const UnknownKeys& unknown) {
        for (const auto& [key, text] : unknown)
            members_.emplace(key == "$schema" ? members_.begin() : members_.end(), key, JsonOut::raw(text));
        return std::move(members_);
    }

private:
    JsonMembers members_;
};

JsonOut toJson(const Point& point) {
    return JsonOut::array({point.x, point.y});
}

JsonOut toJson(const MaterialOverride& material) {
    return JsonOut::object(Members()
                               .ifSet("restitution", material.restitution)
                               .ifSet("friction", material.friction)
                               .ifSet("hazard", material.hazard)
                               .with(material.unknown));
}

JsonOut toJson(const MaterialLook& look) {
    return JsonOut::row(Members()
                            .ifSet("colour", look.colour)
                            .ifSet("accent", look.accent)
                            .unlessDefault("pattern", look.pattern)
                            .with(look.unknown));
}

JsonOut toJson(const PlanetLook& look) {
    return JsonOut::object(Members()
                               .ifSet("sky", look.sky)
                               .unlessDefault("backdrop", look.backdrop)
                               .unlessDefault("picture", look.picture)
                               .unlessDefault("materials", look.materials)
                               .with(look.unknown));
}

JsonOut toJson(const GameSettings& game) {
    return JsonOut::object(Members()
                               .unlessDefault("title_picture", game.titlePicture)
                               .unlessDefault("sprites", game.sprites)
                               .unlessDefault("stroke_limit", game.strokeLimit, GameSettings().strokeLimit)
                               .unlessDefault("key", game.key)
                               .with(game.unknown));
}

JsonOut toJson(const Shape& shape) {
    return JsonOut::object(Members()
                               .always("material", shape.material)
                               .unlessDefault("smooth", shape.smooth)
                               .unlessDefault("decor", shape.decor)
                               .always("points", shape.points)
                               .with(shape.unknown));
}

JsonOut toJson(const Peg& peg) {
    return JsonOut::row(
        Members().always("at", peg.at).unlessDefault("radius", peg.radius, Peg().radius).with(peg.unknown));
}

JsonOut toJson(const Mover& mover) {
    return JsonOut::object(Members()
                               .unlessDefault("look", mover.look)
                               .unlessDefault("period", mover.period, Mover().period)
                               .unlessDefault("radius", mover.radius, Mover().radius)
                               .unlessDefault("timed", mover.timed)
                               .always("path", mover.path)
                               .with(mover.unknown));
}

JsonOut toJson(const PinnedShot& pin) {
    return JsonOut::row(Members()
                            .unlessDefault("name", pin.name)
                            .ifSet("from", pin.from)
                            .always("shots", formatShots(pin.shots))
                            .always("outcome", outcomeName(pin.outcome))
                            .always("end", pin.end)
                            .with(pin.unknown));
}

JsonOut toJson(const Hole& hole) {
    return JsonOut::object(Members()
                               .unlessDefault("name", hole.name)
                               .ifSet("par", hole.par)
                               .unlessDefault("screens", hole.screens, Hole().screens)
                               .unlessDefault("edges", std::string(hole.edges == Edges::Wall ? "wall" : ""))
                               .always("tee", hole.tee)
                               .always("cup", hole.cup)
                               .always("shapes", hole.shapes)
                               .unlessDefault("pegs", hole.pegs)
                               .unlessDefault("movers", hole.movers)
                               .unlessDefault("pinned", hole.pinned)
                               .with(hole.unknown));
}

JsonOut toJson(const Planet& planet) {
    return JsonOut::object(Members()
                               .always("name", planet.name)
                               .always("gravity", planet.gravity)
                               .unlessDefault("drag", planet.drag)
                               .unlessDefault("wind", planet.wind)
                               .unlessDefault("friction", planet.friction, Planet().friction)
                               .unlessDefault("materials", planet.materials)
                               .unlessDefault("look", planet.look)
                               .always("holes", planet.holes)
                               .with(planet.unknown));
}

}  // namespace

std::string writeProject(const Project& project) {
    const JsonMembers members = Members()
                                    .always("format", "sixiron")
                                    .always("version", formatVersion)
                                    .unlessDefault("title", project.title)
                                    .unlessDefault("author", project.author)
                                    .unlessDefault("strength", project.strength, Project().strength)
                                    .unlessDefault("game", project.game)
                                    .always("planets", project.planets)
                                    .with(project.unknown);
    return JsonOut::object(members).text() + '\n';
}

std::string writeHole(const Hole& hole) {
    return toJson(hole).text() + '\n';
}

std::string writeShapes(std::span<const Shape> shapes) {
    return toJson(std::vector<Shape>(shapes.begin(), shapes.end())).text() + '\n';
}

}  // namespace sixiron
