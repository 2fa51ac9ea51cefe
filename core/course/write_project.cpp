#include "core/course/element_kind.hpp"
#include "core/course/project_file.hpp"
#include "core/json/json_out.hpp"

namespace sixiron {
namespace {

class Writer {
public:
    explicit Writer(bool inFull) : inFull_(inFull) {}

    JsonOut write(const std::convertible_to<JsonOut> auto& scalar) const { return scalar; }
    JsonOut write(Edges edges) const { return edges == Edges::Wall ? "wall" : "out"; }
    JsonOut write(Medal medal) const { return medalNames.at(static_cast<std::size_t>(medal)); }
    JsonOut write(const Point& point) const { return JsonOut::array({point.x, point.y}); }
    JsonOut write(const Force& force) const { return write(Point{force.x, force.y}); }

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
                                   .ifSet("belt", material.belt)
                                   .ifSet("kick", material.kick)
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
                                   .unlessDefault("backdrop_colours", look.backdropColours)
                                   .unlessDefault("picture", look.picture)
                                   .unlessDefault("materials", look.materials)
                                   .with(look.unknown));
    }

    JsonOut write(const HoleLook& look) const {
        return JsonOut::row(Members(*this)
                                .ifSet("sky", look.sky)
                                .unlessDefault("backdrop", look.backdrop)
                                .unlessDefault("backdrop_colours", look.backdropColours)
                                .with(look.unknown));
    }

    JsonOut write(const Speech& speech) const {
        if (speech == Speech())
            return "none";
        return JsonOut::row(Members(Writer(false))
                                .unlessDefault("say", speech.say)
                                .unlessDefault("file", speech.file)
                                .with(speech.unknown));
    }

    JsonOut write(const GameSpeech& speech) const {
        return JsonOut::object(Members(*this)
                                   .ifSet("title", speech.title)
                                   .ifSet("ace", speech.ace)
                                   .ifSet("hazard", speech.hazard)
                                   .ifSet("ending", speech.ending)
                                   .with(speech.unknown));
    }

    JsonOut write(const GameMusic& music) const {
        return JsonOut::row(Members(*this)
                                .unlessDefault("title", music.title)
                                .unlessDefault("play", music.play)
                                .unlessDefault("ending", music.ending)
                                .with(music.unknown));
    }

    JsonOut write(const Film& film) const {
        return JsonOut::row(Members(*this)
                                .unlessDefault("name", film.name)
                                .always("file", film.file)
                                .unlessDefault("music", film.music)
                                .with(film.unknown));
    }

    JsonOut write(const Explore& explore) const {
        return JsonOut::row(Members(*this)
                                .unlessDefault("seed", explore.seed)
                                .unlessDefault("syllables", explore.syllables)
                                .with(explore.unknown));
    }

    JsonOut write(const Unlock& unlock) const {
        return JsonOut::row(Members(*this)
                                .ifSet("score", unlock.score)
                                .unlessDefault("medal", unlock.medal)
                                .ifSet("coins", unlock.coins)
                                .with(unlock.unknown));
    }

    JsonOut write(const GameSettings& game) const {
        return JsonOut::object(
            Members(*this)
                .unlessDefault("title_picture", game.titlePicture)
                .unlessDefault("sprites", game.sprites)
                .unlessDefault("stroke_limit", game.strokeLimit, GameSettings().strokeLimit)
                .unlessDefault("key", game.key)
                .unlessDefault("font", game.font)
                .unlessDefault("dither", game.dither)
                .unlessDefault("credits", game.credits)
                .unlessDefault("ending", game.ending)
                .unlessDefault("music", game.music)
                .unlessDefault("speech", game.speech)
                .unlessDefault("films", game.films)
                .ifSet("explore", game.explore)
                .with(game.unknown));
    }

    /// An element without a list of points goes on one line.
    JsonOut write(const Hole& hole, const ElementKind& kind, std::size_t index) const {
        Members members(*this);
        bool hasList = false;
        const std::vector<Field> defaults = kind.defaults();
        for (auto usual = defaults.begin(); const Field& field : kind.fields(hole, index)) {
            hasList |= std::holds_alternative<std::vector<Point>*>(field.value);
            std::visit(
                [&]<class Value>(Value* value) {
                    field.required
                        ? members.always(field.key, *value)
                        : members.unlessDefault(field.key, *value, *std::get<Value*>(usual->value));
                },
                field.value);
            ++usual;
        }
        const JsonMembers all = members.with(kind.unknown(const_cast<Hole&>(hole), index));
        return hasList ? JsonOut::object(all) : JsonOut::row(all);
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
        Members members(*this);
        members.unlessDefault("name", hole.name)
            .ifSet("par", hole.par)
            .unlessDefault("screens", hole.screens, Hole().screens)
            .unlessDefault("edges", hole.edges)
            .ifSet("wind", hole.wind)
            .unlessDefault("hint", hole.hint)
            .unlessDefault("picture", hole.picture)
            .unlessDefault("look", hole.look)
            .always("tee", hole.tee)
            .always("cup", hole.cup);
        for (const ElementKind* kind : elementKinds()) {
            JsonItems items;
            for (std::size_t i = 0; i < kind->count(hole); ++i)
                items.push_back(write(hole, *kind, i));
            if (!items.empty() || inFull_ || kind->key == "shapes")
                members.always(kind->key, JsonOut::array(items));
        }
        return JsonOut::object(members.unlessDefault("pinned", hole.pinned).with(hole.unknown));
    }

    JsonOut write(const Planet& planet) const {
        return JsonOut::object(Members(*this)
                                   .always("name", planet.name)
                                   .always("gravity", planet.gravity)
                                   .unlessDefault("drag", planet.drag)
                                   .unlessDefault("wind", planet.wind)
                                   .unlessDefault("friction", planet.friction, Planet().friction)
                                   .ifSet("strength", planet.strength)
                                   .unlessDefault("materials", planet.materials)
                                   .unlessDefault("look", planet.look)
                                   .unlessDefault("blurb", planet.blurb)
                                   .unlessDefault("music", planet.music)
                                   .ifSet("speech", planet.speech)
                                   .unlessDefault("unlock", planet.unlock)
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

        Members& always(std::string_view key, const auto& value) {
            members_.emplace_back(key, writer_.write(value));
            return *this;
        }

        template <typename T>
        Members& unlessDefault(std::string_view key, const T& value, const T& usual = T()) {
            return value == usual && !writer_.inFull_ ? *this : always(key, value);
        }

        Members& ifSet(std::string_view key, const auto& value) {
            return value ? always(key, *value) : *this;
        }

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

}  // namespace sixiron
