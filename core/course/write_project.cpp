#include "core/course/project_file.hpp"
#include "core/json/json_out.hpp"

namespace sixiron {
namespace {

class Writer {
public:
    explicit Writer(bool inFull) : inFull_(inFull) {}

    JsonOut write(const std::convertible_to<JsonOut> auto& scalar) const { return scalar; }
    JsonOut write(Edges edges) const { return edges == Edges::Wall ? "wall" : "out"; }
    JsonOut write(const Point& point) const { return JsonOut::array({point.x, point.y}); }

    template <typename T>
    JsonOut write(const std::vector<T>& list) const {
        JsonItems items;
        items.reserve(list.size());
        for (const T& item : list)
            items.push_back(write(item));
        return JsonOut::array(items);
    }

    template <typename T>
    JsonOut write(const std::map<std::string, T>& named) const {
        JsonMembers members;
        for (const auto& [name, item] : named)
            members.emplace_back(name, write(item));
        return JsonOut::object(members);
    }

    JsonOut write(const MaterialOverride& material) const {
        return JsonOut::object(Members(*this)
                                   .ifSet("restitution", material.restitution)
                                   .ifSet("friction", material.friction)
                                   .ifSet("hazard", material.hazard)
                                   .with(material.unknown));
    }

    JsonOut write(const MaterialLook& look) const {
        return JsonOut::row(Members(*this)
                                .ifSet("colour", look.colour)
                                .ifSet("accent", look.accent)
                                .unlessDefault("pattern", look.pattern)
                                .with(look.unknown));
    }

    JsonOut write(const PlanetLook& look) const {
        return JsonOut::object(Members(*this)
                                   .ifSet("sky", look.sky)
                                   .unlessDefault("backdrop", look.backdrop)
                                   .unlessDefault("picture", look.picture)
                                   .unlessDefault("materials", look.materials)
                                   .with(look.unknown));
    }

    JsonOut write(const GameSettings& game) const {
        return JsonOut::object(
            Members(*this)
                .unlessDefault("title_picture", game.titlePicture)
                .unlessDefault("sprites", game.sprites)
                .unlessDefault("stroke_limit", game.strokeLimit, GameSettings().strokeLimit)
                .unlessDefault("key", game.key)
                .with(game.unknown));
    }

    JsonOut write(const Shape& shape) const {
        return JsonOut::object(Members(*this)
                                   .always("material", shape.material)
                                   .unlessDefault("smooth", shape.smooth)
                                   .unlessDefault("decor", shape.decor)
                                   .always("points", shape.points)
                                   .with(shape.unknown));
    }

    JsonOut write(const Peg& peg) const {
        return JsonOut::row(Members(*this)
                                .always("at", peg.at)
                                .unlessDefault("radius", peg.radius, Peg().radius)
                                .with(peg.unknown));
    }

    JsonOut write(const Mover& mover) const {
        return JsonOut::object(Members(*this)
                                   .unlessDefault("look", mover.look)
                                   .unlessDefault("period", mover.period, Mover().period)
                                   .unlessDefault("radius", mover.radius, Mover().radius)
                                   .unlessDefault("timed", mover.timed)
                                   .always("path", mover.path)
                                   .with(mover.unknown));
    }

    JsonOut write(const PinnedShot& pin) const {
        return JsonOut::row(Members(*this)
                                .unlessDefault("name", pin.name)
                                .ifSet("from", pin.from)
                                .always("shots", formatShots(pin.shots))
                                .always("outcome", outcomeName(pin.outcome))
                                .always("end", pin.end)
                                .with(pin.unknown));
    }

    JsonOut write(const Hole& hole) const {
        return JsonOut::object(Members(*this)
                                   .unlessDefault("name", hole.name)
                                   .ifSet("par", hole.par)
                                   .unlessDefault("screens", hole.screens, Hole().screens)
                                   .unlessDefault("edges", hole.edges)
                                   .always("tee", hole.tee)
                                   .always("cup", hole.cup)
                                   .always("shapes", hole.shapes)
                                   .unlessDefault("pegs", hole.pegs)
                                   .unlessDefault("movers", hole.movers)
                                   .unlessDefault("pinned", hole.pinned)
                                   .with(hole.unknown));
    }

    JsonOut write(const Planet& planet) const {
        return JsonOut::object(Members(*this)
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

    JsonOut write(const Project& project) const {
        return JsonOut::object(Members(*this)
                                   .always("format", "sixiron")
                                   .always("version", formatVersion)
                                   .unlessDefault("title", project.title)
                                   .unlessDefault("author", project.author)
                                   .unlessDefault("strength", project.strength, Project().strength)
                                   .unlessDefault("game", project.game)
                                   .always("planets", project.planets)
                                   .with(project.unknown));
    }

private:
    /// The members of one object, in the order given, with the unknown ones last.
    class Members {
    public:
        explicit Members(const Writer& writer) : writer_(writer) {}

        Members& always(const char* key, const auto& value) {
            members_.emplace_back(key, writer_.write(value));
            return *this;
        }

        template <typename T>
        Members& unlessDefault(const char* key, const T& value, const T& usual = T()) {
            return value == usual && !writer_.inFull_ ? *this : always(key, value);
        }

        Members& ifSet(const char* key, const auto& value) { return value ? always(key, *value) : *this; }

        JsonMembers with(const UnknownKeys& unknown) {
            for (const auto& [key, text] : unknown)
                members_.emplace(key == "$schema" ? members_.begin() : members_.end(), key,
                                 JsonOut::raw(text));
            return std::move(members_);
        }

    private:
        const Writer& writer_;
        JsonMembers members_;
    };

    bool inFull_;
};

}  // namespace

std::string writeProject(const Project& project) {
    return Writer(false).write(project).text() + '\n';
}

std::string writeProjectInFull(const Project& project) {
    return Writer(true).write(project).text() + '\n';
}

std::string writeHole(const Hole& hole) {
    return Writer(false).write(hole).text() + '\n';
}

std::string writeShapes(std::span<const Shape> shapes) {
    return Writer(false).write(std::vector<Shape>(shapes.begin(), shapes.end())).text() + '\n';
}

}  // namespace sixiron
