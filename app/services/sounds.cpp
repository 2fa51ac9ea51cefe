#include "app/services/sounds.hpp"

#include "app/services/files.hpp"
#include "app/services/named_files.hpp"
#include "app/services/recordings.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/audio/arrange.hpp"
#include "c64export/audio/psid.hpp"
#include "c64export/audio/tunes.hpp"
#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <mutex>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestTuneFile = 1 << 20;

/// What `make` gave for this key before, or gives now.
template <class Make>
auto remembered(const std::string& key, const Make& make) {
    constexpr std::size_t most = 256;
    static std::mutex mutex;
    static std::map<std::string, decltype(make())> made;
    std::unique_lock lock(mutex);
    if (const auto found = made.find(key); found != made.end())
        return found->second;
    lock.unlock();
    auto value = make();
    lock.lock();
    if (made.size() == most)
        made.clear();
    made.emplace(key, value);
    return value;
}

/// Runs `load`, and blames the file for what it refuses.
auto fromFile(const fs::path& path, const auto& load) {
    // Opening a pipe would wait for ever.
    if (std::error_code ignored; fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        throw FileError(path, "cannot be read: it is not a file");
    try {
        return load();
    } catch (const UsageError& error) {
        throw FileError(path, error.what());
    }
}

std::shared_ptr<const Tune> builtInTune(const std::string& name) {
    std::vector<std::string> names{"none"};
    for (const BuiltInTune& tune : builtInTunes()) {
        if (tune.name == foldName(name))
            return remembered(tune.name,
                              [&] { return std::make_shared<const Tune>(tuneOf(songOf(tune.score))); });
        names.push_back(tune.name);
    }
    throw UsageError(unknownWord("tune", name, names));
}

class Loader {
public:
    explicit Loader(fs::path folder) : folder_(std::move(folder)) {}

    Cue tune(const std::string& name, std::string_view usual, const std::string& place) {
        Cue cue{.tuneIsDefault = name.empty()};
        reporting(place, [&] { cue.tune = loadTune(name.empty() ? std::string(usual) : name, folder_); });
        if (cue.tune && !cue.tune->dropped.empty())
            problems.push_back(
                {Severity::Warning, place,
                 fmt::format("the C64 drops from {}: {}", quote(name), fmt::join(cue.tune->dropped, "; "))});
        return cue;
    }

    Line line(const std::optional<Speech>& speech, const std::string& place) {
        Line line;
        if (speech)
            reporting(place + (speech->file.empty() ? ".say" : ".file"),
                      [&] { line = loadLine(*speech, folder_); });
        return line;
    }

    std::vector<Problem> problems;

private:
    void reporting(const std::string& place, const auto& load) {
        try {
            load();
        } catch (const FileError& error) {
            problems.push_back({Severity::Error, place, error.what()});
        } catch (const UsageError& error) {
            problems.push_back({Severity::Error, place, error.what()});
        }
    }

    fs::path folder_;
};

/// Nothing, for a name that cannot be said or takes too long.
Line spokenName(const std::string& name) {
    try {
        return loadLine({.say = name}, {});
    } catch (const UsageError&) {
        return {};
    }
}

}  // namespace

std::shared_ptr<const Tune> loadTune(const std::string& name, const fs::path& folder) {
    if (foldName(name) == "none")
        return nullptr;
    if (!namesFile(name))
        return builtInTune(name);
    const fs::path path = namedPath(folder, name);
    return fromFile(path, [&] {
        const std::string bytes = readBytes(path, largestTuneFile);
        const bool midi = bytes.starts_with("MThd") || bytes.starts_with("RIFF");
        if (!midi && !bytes.starts_with("PSID") && !bytes.starts_with("RSID"))
            throw UsageError("this is neither a PSID file (.sid) nor a MIDI file (.mid)");
        return remembered(bytes, [&] {
            return std::make_shared<const Tune>(midi ? tuneOfMidi(bytes) : tuneOfPsid(bytes));
        });
    });
}

Line loadLine(const Speech& speech, const fs::path& folder) {
    if (!speech.file.empty()) {
        const fs::path path = namedPath(folder, speech.file);
        return fromFile(path, [&] {
            const std::vector<float> samples = readRecording(path);
            return remembered({reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(float)},
                              [&] { return encodeLine(samples); });
        });
    }
    if (foldName(speech.say).empty())
        return {};
    try {
        return remembered(speech.say, [&] { return encodeLine(speak(speech.say)); });
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("{} cannot be said: {}", quote(speech.say), error.what()));
    }
}

LoadedSounds loadSounds(const Project& project, const fs::path& folder, PlanetNames names) {
    const GameSettings& game = project.game;
    Loader load(folder);
    Soundtrack track;
    track.title = load.tune(game.music.title, defaultTitleTune, "game.music.title");
    const Cue play = load.tune(game.music.play, defaultPlayTune, "game.music.play");
    track.ending = load.tune(game.music.ending, defaultEndingTune, "game.music.ending");
    track.explore = play;
    track.title.line = load.line(game.speech.title, "game.speech.title");
    track.ace = load.line(game.speech.ace, "game.speech.ace");
    track.hazard = load.line(game.speech.hazard, "game.speech.hazard");
    track.ending.line = load.line(game.speech.ending, "game.speech.ending");
    for (const Film& film : game.films)
        track.films.push_back(
            load.tune(film.music, defaultTitleTune, fmt::format("game.films[{}].music", track.films.size())));
    for (const Planet& planet : project.planets) {
        const std::string place = fmt::format("planets[{}].", track.planets.size());
        Cue& cue = track.planets.emplace_back(
            planet.music.empty() ? play : load.tune(planet.music, "", place + "music"));
        cue.lineIsDefault = !planet.speech;
        if (planet.speech)
            cue.line = load.line(planet.speech, place + "speech");
        else if (names == PlanetNames::Spoken && !planet.holes.empty())
            cue.line = spokenName(planet.name);
    }
    return {std::move(track), std::move(load.problems)};
}

Soundtrack loadRoundSounds(const Project& project, std::size_t planet, const fs::path& folder) {
    const GameSettings& game = project.game;
    const std::string& own = project.planets[planet].music;
    Loader load(folder);
    return {.planets = {load.tune(own.empty() ? game.music.play : own, defaultPlayTune, "")},
            .ace = load.line(game.speech.ace, ""),
            .hazard = load.line(game.speech.hazard, "")};
}

}  // namespace sixiron
