#include "c64export/pack/cues.hpp"

#include "c64export/media/d64.hpp"
#include "c64export/pack/contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace sixiron {
namespace {

constexpr std::uint8_t freshTune = 1;

/// The block, and then the game's cue_record for it, without the cue's number.
Item cueItem(const Tune* tune, bool speaks, const Line& first, const Line& second) {
    Block block = tune != nullptr ? tune->block : Block{tuneStart};
    Chunk record{addressOf("cue_record")};
    appendWord(record.bytes, static_cast<std::size_t>(block.entry));
    Block player{block.end()};
    if (speaks || !first.empty() || !second.empty())
        player = speechPlayer(block.end());
    block.bytes.resize(static_cast<std::size_t>(player.address - tuneStart));
    block.append(player.bytes);
    appendWord(record.bytes, static_cast<std::size_t>(player.entry));
    for (const Line* line : {&first, &second}) {
        appendWord(record.bytes, line->empty() ? 0 : static_cast<std::size_t>(block.end()));
        block.append(*line);
    }
    return {{tuneStart, std::move(block.bytes)}, std::move(record)};
}

bool anyPlanetSpeaks(const Soundtrack& sound) {
    return std::ranges::any_of(sound.planets, [](const Cue& cue) { return !cue.line.empty(); });
}

/// What of the sound for play ends below Explore's overlay. The lines give way first.
Soundtrack fittedToExplore(const Soundtrack& sound) {
    for (const Soundtrack& fitted :
         {Soundtrack{.ace = sound.ace, .hazard = sound.hazard, .explore = sound.explore},
          Soundtrack{.explore = sound.explore}})
        if (cueItem(fitted.explore.tune.get(), false, fitted.ace, fitted.hazard).front().end() <=
            addressOf("EXPLORE_start"))
            return fitted;
    return {};
}

}  // namespace

Cues::Cues(const Project& project, const Soundtrack& sound) {
    title = add(sound.title, !sound.title.line.empty() || anyPlanetSpeaks(sound));
    for (const Planet& planet : project.planets)
        rounds.push_back(
            planet.holes.empty() ? 0 : add(sound.planet(rounds.size()), false, sound.ace, sound.hazard));
    ending = add(sound.ending, false, sound.ending.line);
    if (project.game.explore) {
        const Soundtrack fitted = fittedToExplore(sound);
        explore = add(fitted.explore, false, fitted.ace, fitted.hazard);
    }
}

std::size_t Cues::add(const Cue& cue, bool speaks, const Line& first, const Line& second) {
    Item item = cueItem(cue.tune.get(), speaks, first, second);
    if (item.front().bytes.empty())
        return 0;
    ByteString& record = item.back().bytes;
    const auto same = std::ranges::find_if(items_, [&](const Item& other) {
        return other.front().bytes == item.front().bytes &&
               std::equal(record.begin(), record.end(), other.back().bytes.begin());
    });
    const auto number = static_cast<std::size_t>(same - items_.begin()) + 1;
    if (same == items_.end()) {
        record.insert(record.end(),
                      {static_cast<std::uint8_t>(number), cue.tune ? freshTune : std::uint8_t{0}});
        items_.push_back(std::move(item));
    }
    return number;
}

std::size_t Cues::endOf(std::size_t cue) const {
    return cue == 0 ? tuneStart : items_.at(cue - 1).front().end();
}

Item filmCue(const Cue& cue) {
    constexpr std::uint8_t number = 255;
    if (!cue.tune)
        return {};
    Item item = cueItem(cue.tune.get(), false, {}, {});
    appendBytes(item.back().bytes, std::array{number, freshTune});
    return item;
}

std::size_t mostCues(const Project& project) {
    constexpr std::size_t others =
        4;  // The title's and its line, the ending's, and a round's without its tune.
    std::set<std::string> tunes;
    for (const Planet& planet : project.planets)
        tunes.insert(planet.music);
    return others + tunes.size();
}

void RoundRoom::explain(HoleCost& cost) const {
    if (cost.memoryBytes() <= budget && cost.memoryBytes() + defaultTune > budget)
        cost.problems.push_back(noRoomForMusic());
    else if (cost.memoryBytes() > budget && taken > 0)
        cost.problems.back().message +=
            fmt::format(". The tune and the lines for play take {} bytes that would be the hole's", taken);
}

RoundRoom roundRoom(const Project& project, const Soundtrack& sound) {
    const Cue& cue = sound.planet(0);
    const auto bytesWith = [&](const Tune* tune) {
        return cueItem(tune, false, sound.ace, sound.hazard).front().bytes.size();
    };
    const std::size_t budget = holeBudget(project);
    const std::size_t taken = std::min(budget, bytesWith(cue.tuneIsDefault ? nullptr : cue.tune.get()));
    return {budget - taken, taken, bytesWith(cue.tune.get()) - taken};
}

std::vector<Problem> checkExploreRoom(const Project& project, const Soundtrack& sound) {
    const Soundtrack fitted = fittedToExplore(sound);
    const bool keepsTune = fitted.explore.tune == sound.explore.tune;
    if (!project.game.explore || (keepsTune && fitted.ace == sound.ace && fitted.hazard == sound.hazard))
        return {};
    return {{Severity::Warning, keepsTune ? "game.speech" : "game.music.play",
             fmt::format("Explore leaves {} bytes for a tune and lines, so it is played without {}",
                         addressOf("EXPLORE_start") - tuneStart, keepsTune ? "speech" : "music")}};
}

Problem noRoomForMusic() {
    return {Severity::Warning, "shapes",
            "this hole leaves no memory for music, so its planet is played without; simplify the hole, or "
            "set the "
            "planet's music to \"none\""};
}

std::vector<Problem> checkMenuRoom(const Project& project, const Artwork& artwork, const Soundtrack& sound) {
    std::vector<Problem> problems;
    // There is always room for what a project has by default.
    if (!sound.title.tuneIsDefault || !sound.ending.tuneIsDefault || !sound.title.line.empty() ||
        !sound.ending.line.empty() || anyPlanetSpeaks(sound))
        gatherContents(project, artwork, {.sound = sound}, {}, problems);
    return problems;
}

std::vector<std::pair<Soundtrack, Problem>> quieterSoundtracks(const Soundtrack& sound) {
    const auto lacking = [](const char* what) {
        return Problem{
            Severity::Warning, "game",
            fmt::format("as one file the game has no room for {}; a disk or a cartridge has", what)};
    };
    const auto music = [](const Cue& cue) { return Cue{cue.tune, {}, cue.tuneIsDefault}; };
    Soundtrack unspoken{music(sound.title), music(sound.ending)};
    std::ranges::transform(sound.planets, std::back_inserter(unspoken.planets), music);
    const Cue one = music(sound.planet(0).tune ? sound.planet(0) : sound.title);
    const auto shared = [&](const Cue& cue) { return cue.tune ? one : Cue(); };
    Soundtrack oneTune{shared(sound.title), shared(sound.ending)};
    std::ranges::transform(sound.planets, std::back_inserter(oneTune.planets), shared);

    std::vector<std::pair<Soundtrack, Problem>> steps;
    if (anyPlanetSpeaks(sound) || !sound.title.line.empty() || !sound.ending.line.empty() ||
        !sound.ace.empty() || !sound.hazard.empty())
        steps.emplace_back(std::move(unspoken), lacking("speech"));
    if (one.tune)
        steps.emplace_back(std::move(oneTune), lacking("speech, or for more than one tune"));
    if (!steps.empty() || sound.ending.tune ||
        std::ranges::any_of(sound.planets, [](const Cue& cue) { return cue.tune != nullptr; }))
        steps.emplace_back(Soundtrack(), lacking("music or speech"));
    return steps;
}

int soundBlocks(const Project& project, const Soundtrack& sound) {
    constexpr std::size_t storingBytes = 48;
    const auto blocks = [](const ByteString& bytes) {
        return bytes.empty() ? 0 : blocksFor(packBytes(bytes, Effort::Quick).stream.size() + storingBytes);
    };
    int total = blocks(sound.title.line);
    for (const Item& item : Cues(project, sound).items())
        total += blocks(item.front().bytes);
    for (const Cue& planet : sound.planets)
        total += blocks(planet.line);
    for (const Cue& film : sound.films)
        for (const Chunk& chunk : filmCue(film))
            total += blocks(chunk.bytes);
    return total;
}

}  // namespace sixiron
