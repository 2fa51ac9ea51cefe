#include "core/course/read_settings.hpp"

namespace sixiron {
namespace {

constexpr Range colourRange{0, 15};

/// Reads the keys that version 1 lacks, in one object.
struct NewKeys {
    KeyReader& reader;
    const JsonObject& fields;
    UnknownKeys& unknown;

    template <class Value>
    void read(std::string_view key, Value& to, Value (*readIt)(KeyReader&, const JsonIn&)) const {
        if (const JsonIn* member = fields.find(key))
            reader.readNew(fields, key, unknown, [&] { to = readIt(reader, *member); });
    }
};

std::string text(KeyReader& /*reader*/, const JsonIn& value) {
    return value.string();
}

bool flag(KeyReader& /*reader*/, const JsonIn& value) {
    return value.boolean();
}

std::vector<int> colours(KeyReader& /*reader*/, const JsonIn& value) {
    std::vector<int> colours;
    for (const JsonIn& item : value.items(maxBackdropColours, "colours"))
        colours.push_back(item.whole(colourRange));
    return colours;
}

std::optional<Speech> speech(KeyReader& reader, const JsonIn& value) {
    if (value.isString()) {
        if (foldName(value.string()) != "none")
            value.fail(R"(expected {"say": TEXT}, {"file": SOUND} or "none")");
        return Speech();
    }
    const JsonObject fields(value, {"say", "file"});
    Speech speech{.unknown = reader.unknownKeys(fields)};
    fields.text("say", speech.say);
    fields.text("file", speech.file);
    if (!speech.say.empty() && !speech.file.empty())
        value.fail(R"(a line has either "say" or "file"; keep one)");
    return speech;
}

GameSpeech gameSpeech(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"title", "ace", "hazard", "ending"});
    const auto line = [&](std::string_view key) {
        const JsonIn* member = fields.find(key);
        return member != nullptr ? speech(reader, *member) : std::nullopt;
    };
    return {line("title"), line("ace"), line("hazard"), line("ending"), reader.unknownKeys(fields)};
}

GameMusic gameMusic(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"title", "play", "ending"});
    GameMusic music{.unknown = reader.unknownKeys(fields)};
    fields.text("title", music.title);
    fields.text("play", music.play);
    fields.text("ending", music.ending);
    return music;
}

std::vector<Film> films(KeyReader& reader, const JsonIn& value) {
    std::vector<Film> films;
    for (const JsonIn& item : value.items(maxListLength, "films")) {
        const JsonObject fields(item, {"name", "file", "music"});
        Film film{.file = fields.required("file").string(), .unknown = reader.unknownKeys(fields)};
        fields.text("name", film.name);
        fields.text("music", film.music);
        films.push_back(std::move(film));
    }
    return films;
}

std::optional<Explore> explore(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"seed", "syllables"});
    Explore explore{.unknown = reader.unknownKeys(fields)};
    fields.text("seed", explore.seed);
    fields.text("syllables", explore.syllables);
    return explore;
}

Unlock unlock(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"score", "medal", "coins"});
    Unlock unlock{.unknown = reader.unknownKeys(fields)};
    fields.whole("score", unlock.score, unlockRange);
    if (const JsonIn* medal = fields.find("medal"))
        unlock.medal = static_cast<Medal>(medal->choice("medal", {medalNames.begin(), medalNames.end()}));
    fields.whole("coins", unlock.coins, unlockRange);
    return unlock;
}

MaterialLook materialLook(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"colour", "accent", "pattern"});
    MaterialLook look;
    look.unknown = reader.unknownKeys(fields);
    fields.whole("colour", look.colour, colourRange);
    fields.whole("accent", look.accent, colourRange);
    fields.text("pattern", look.pattern);
    return look;
}

HoleLook holeLook(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"sky", "backdrop", "backdrop_colours"});
    HoleLook look{.unknown = reader.unknownKeys(fields)};
    fields.whole("sky", look.sky, colourRange);
    fields.text("backdrop", look.backdrop);
    if (const JsonIn* member = fields.find("backdrop_colours"))
        look.backdropColours = colours(reader, *member);
    return look;
}

}  // namespace

GameSettings readGame(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"title_picture", "sprites", "stroke_limit", "key", "font", "dither",
                                    "credits", "ending", "music", "speech", "films", "explore"});
    GameSettings game{.unknown = reader.unknownKeys(fields)};
    fields.text("title_picture", game.titlePicture);
    game.sprites =
        readNamed(fields.find("sprites"), "sprite", [](const JsonIn& file) { return file.string(); });
    fields.whole("stroke_limit", game.strokeLimit, strokeLimitRange);
    fields.text("key", game.key);
    const NewKeys keys{reader, fields, game.unknown};
    keys.read("font", game.font, text);
    keys.read("dither", game.dither, flag);
    keys.read("credits", game.credits, text);
    keys.read("ending", game.ending, text);
    keys.read("music", game.music, gameMusic);
    keys.read("speech", game.speech, gameSpeech);
    keys.read("films", game.films, films);
    keys.read("explore", game.explore, explore);
    return game;
}

PlanetLook readPlanetLook(KeyReader& reader, const JsonIn& value) {
    const JsonObject fields(value, {"sky", "backdrop", "backdrop_colours", "picture", "materials"});
    PlanetLook look;
    look.unknown = reader.unknownKeys(fields);
    fields.whole("sky", look.sky, colourRange);
    fields.text("backdrop", look.backdrop);
    NewKeys{reader, fields, look.unknown}.read("backdrop_colours", look.backdropColours, colours);
    fields.text("picture", look.picture);
    look.materials = readNamed(fields.find("materials"), "material",
                               [&](const JsonIn& item) { return materialLook(reader, item); });
    return look;
}

void readPlanetSettings(KeyReader& reader, const JsonObject& fields, Planet& planet) {
    const NewKeys keys{reader, fields, planet.unknown};
    keys.read("blurb", planet.blurb, text);
    keys.read("music", planet.music, text);
    keys.read("speech", planet.speech, speech);
    keys.read("unlock", planet.unlock, unlock);
}

void readHoleSettings(KeyReader& reader, const JsonObject& fields, Hole& hole) {
    const NewKeys keys{reader, fields, hole.unknown};
    keys.read("hint", hole.hint, text);
    keys.read("picture", hole.picture, text);
    keys.read("look", hole.look, holeLook);
}

}  // namespace sixiron
