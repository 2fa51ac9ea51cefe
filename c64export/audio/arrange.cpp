#include "c64export/audio/arrange.hpp"

#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <set>

namespace sixiron {
namespace {

constexpr double longestSeconds = 600;
constexpr int drumTicks = 5;  ///< For which a drum takes the voice from a note.

using Part = std::pair<int, int>;  ///< A track and a channel.

/// A note of the file, in ticks.
struct Item {
    int start = 0;
    int end = 0;
    int pitch = 0;
    Sound sound = Sound::Rest;
    Part part{};
    bool heard = false;
};

/// Who has a voice in each tick.
using Timeline = std::vector<Item*>;

int toTicks(double seconds) {
    return static_cast<int>(std::lround(std::min(seconds, longestSeconds) * ticksPerSecond));
}

Sound soundOf(const MidiNote& note) {
    using enum Sound;
    if (note.channel != drumChannel) {
        // General MIDI's families of eight.
        constexpr std::array families{Pluck, Bell,  Lead, Pluck,   Bass, Strings, Strings, Brass,
                                      Lead,  Flute, Lead, Strings, Bell, Pluck,   Bell,    Lead};
        return families.at(static_cast<std::size_t>(note.program / 8));
    }
    const auto among = [&](std::initializer_list<int> keys) {
        return std::ranges::count(keys, note.pitch) > 0;
    };
    if (among({35, 36}))
        return Kick;
    if (among({37, 38, 39, 40}))
        return Snare;
    if (among({46, 49, 52, 55, 57}))
        return Cymbal;
    return among({41, 43, 45, 47, 48, 50, 60, 61, 62, 63, 64, 65, 66}) ? Tom : Hat;
}

/// The parts that are highest and lowest on average, of those that play for a good share of the time.
std::pair<Part, Part> outerParts(const std::vector<Item>& notes) {
    struct Tally {
        double pitches = 0;
        int count = 0, ticks = 0, until = 0;
    };
    std::map<Part, Tally> parts;
    int busiest = 0;
    for (const Item& note : notes) {
        Tally& tally = parts[note.part];
        tally.pitches += note.pitch;
        ++tally.count;
        tally.ticks += std::max(0, note.end - std::max(note.start, tally.until));
        tally.until = std::max(tally.until, note.end);
        busiest = std::max(busiest, tally.ticks);
    }
    std::multimap<double, Part> byPitch;
    for (const auto& [part, tally] : parts)
        if (tally.ticks * 4 >= busiest)
            byPitch.emplace(tally.pitches / tally.count, part);
    return byPitch.empty() ? std::pair<Part, Part>()
                           : std::pair(byPitch.rbegin()->second, byPitch.begin()->second);
}

/// Gives the voice to those unheard notes that are `wanted`, where it is free. Among themselves, a note takes
/// over from one that is no further `up` (1 for higher, -1 for lower), or that is about to end.
void fill(Timeline& voice, std::vector<Item>& notes, int up, const auto& wanted) {
    std::vector<Item*> line;
    for (Item& note : notes)
        if (!note.heard && wanted(note) &&
            std::all_of(voice.begin() + note.start, voice.begin() + (note.start + note.end + 1) / 2,
                        [](const Item* other) { return other == nullptr; })) {
            if (!line.empty()) {
                const Item& last = *line.back();
                const bool together = note.start - last.start < shortestNote;
                const bool outranked = up * last.pitch > up * note.pitch;
                const int overlap = last.end - note.start;
                if (outranked &&
                    (together || (overlap > shortestNote && 2 * overlap > note.end - note.start)))
                    continue;
                if (together)
                    line.pop_back();
            }
            line.push_back(&note);
        }
    for (std::size_t i = 0; i < line.size(); ++i) {
        const int end = std::min(line[i]->end, i + 1 < line.size() ? line[i + 1]->start : line[i]->end);
        const auto from = voice.begin() + line[i]->start;
        const auto to =
            std::find_if(from, voice.begin() + end, [](const Item* other) { return other != nullptr; });
        line[i]->heard = to - from >= shortestNote;
        if (line[i]->heard)
            std::fill(from, to, line[i]);
    }
}

/// Turns the voice's notes into chords where unheard ones start with them, and all that start then make one.
void formChords(const Timeline& voice, std::vector<Item>& notes) {
    const std::pair<Sound, std::set<int>> shapes[] = {{Sound::MajorChord, {0, 4, 7}},
                                                      {Sound::MinorChord, {0, 3, 7}},
                                                      {Sound::SeventhChord, {0, 4, 10}},
                                                      {Sound::SeventhChord, {0, 4, 7, 10}}};
    for (auto first = notes.begin(); first != notes.end();) {
        const auto last = std::find_if(
            first, notes.end(), [&](const Item& note) { return note.start - first->start >= shortestNote; });
        const std::span together(first, last);
        first = last;
        const auto carrier = std::ranges::find_if(
            together, [&](const Item& note) { return voice[static_cast<std::size_t>(note.start)] == &note; });
        if (carrier == together.end() || std::ranges::all_of(together, &Item::heard))
            continue;
        for (int root = carrier->pitch; root > carrier->pitch - 12; --root) {
            std::set<int> steps;
            for (const Item& note : together)
                if (note.part == carrier->part)
                    steps.insert((note.pitch - root + 144) % 12);
            const auto* shape =
                std::ranges::find(shapes, steps, [](const auto& known) { return known.second; });
            if (shape == std::end(shapes))
                continue;
            for (Item& note : together)
                note.heard = note.heard || note.part == carrier->part;
            carrier->pitch = root;
            carrier->sound = shape->first;
            break;
        }
    }
}

/// Lays the drums over the voice's notes, but for hats, which only fill its gaps.
void addDrums(Timeline& voice, std::vector<Item>& drums) {
    for (const Sound sound : {Sound::Snare, Sound::Kick, Sound::Tom, Sound::Cymbal, Sound::Hat})
        for (Item& drum : drums) {
            const auto taken = [&](const Item* other) {
                return other != nullptr && (isDrum(other->sound) || sound == Sound::Hat);
            };
            const auto from = voice.begin() + drum.start;
            if (drum.sound != sound)
                continue;
            const auto to =
                std::find_if(from, from + std::min<std::ptrdiff_t>(drumTicks, voice.end() - from), taken);
            drum.heard = to - from >= shortestNote;
            if (drum.heard)
                std::fill(from, to, &drum);
        }
}

int inRange(int pitch) {
    while (pitch < lowestPitch)
        pitch += 12;
    while (pitch > highestPitch)
        pitch -= 12;
    return pitch;
}

/// A drum rings on through a gap, and so does a note through one that is too short to hear.
std::vector<Note> notesOf(const Timeline& voice, std::set<const Item*>& played) {
    std::vector<Note> notes;
    for (auto from = voice.begin(); from != voice.end();) {
        const Item* item = *from;
        const auto to = std::find_if(from, voice.end(), [&](const Item* other) { return other != item; });
        const int ticks = static_cast<int>(to - from);
        from = to;
        if (item != nullptr && ticks >= shortestNote) {
            notes.push_back({item->sound, isDrum(item->sound) ? 0 : inRange(item->pitch), ticks});
            played.insert(item);
        } else if (!notes.empty() && (ticks < shortestNote || isDrum(notes.back().sound) ||
                                      notes.back().sound == Sound::Rest)) {
            notes.back().ticks += ticks;
        } else {
            notes.push_back({Sound::Rest, 0, ticks});
        }
    }
    if (notes.front().ticks < shortestRest) {
        notes.at(1).ticks += notes.front().ticks;
        notes.erase(notes.begin());
    }
    return notes;
}

std::string minutes(double seconds) {
    const long long whole = std::llround(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace

Arrangement arrange(const MidiFile& file, int ticks) {
    std::vector<Item> notes, drums;
    for (const MidiNote& note : file.notes)
        if (const int start = toTicks(note.start); start + shortestNote <= ticks)
            (note.channel == drumChannel ? drums : notes)
                .push_back({start, std::clamp(toTicks(note.end), start + shortestNote, ticks), note.pitch,
                            soundOf(note), Part(note.track, note.channel)});

    std::array<Timeline, 3> voices;
    voices.fill(Timeline(static_cast<std::size_t>(ticks)));
    const std::pair<Part, Part> outer = outerParts(notes);
    const auto any = [](const Item&) { return true; };
    fill(voices[0], notes, 1, [&](const Item& note) { return note.part == outer.first; });
    fill(voices[1], notes, -1, [&](const Item& note) { return note.part == outer.second; });
    fill(voices[0], notes, 1, any);
    fill(voices[1], notes, -1, any);
    fill(voices[2], notes, 1, any);
    formChords(voices[2], notes);
    const std::set<Item*> underDrums(voices[2].begin(), voices[2].end());
    addDrums(voices[2], drums);

    Arrangement result;
    std::set<const Item*> played;
    for (std::size_t voice = 0; voice < voices.size(); ++voice)
        result.song[voice] = notesOf(voices[voice], played);
    for (Item* note : underDrums)
        if (note != nullptr)
            note->heard = played.contains(note);

    const auto report = [&](const std::vector<Item>& items, const char* noun, const char* text,
                            const auto& lost) {
        if (const auto count = std::ranges::count_if(items, lost); count > 0)
            result.dropped.push_back(fmt::format(fmt::runtime(text), count, counted(items.size(), noun)));
    };
    const auto unheard = [](const Item& item) { return !item.heard; };
    report(notes, "note", "{} of {}, which found no free voice", unheard);
    report(drums, "drum beat", "{} of {}, which found no free voice", unheard);
    report(notes, "note", "the octave of {} of {}, too high or low for the SID",
           [](const Item& note) { return note.heard && inRange(note.pitch) != note.pitch; });
    if (file.bends > 0)
        result.dropped.push_back(counted(file.bends, "pitch bend"));
    return result;
}

Tune tuneOfMidi(std::string_view bytes) {
    const MidiFile file = readMidiFile(bytes);
    if (file.notes.empty())
        throw UsageError("this MIDI file has no notes");
    int ticks = std::max(toTicks(file.seconds), toTicks(file.notes.back().start) + shortestNote);
    if (file.notes.back().start >= longestSeconds)
        ticks = toTicks(longestSeconds);
    for (bool cut = file.seconds > longestSeconds;; cut = true) {
        Arrangement arrangement = arrange(file, ticks);
        Tune tune = tuneOf(arrangement.song);
        if (const std::size_t size = tune.block.bytes.size(); size > maxMidiTuneBytes) {
            ticks = static_cast<int>(ticks * 0.98 * double(maxMidiTuneBytes) / double(size));
            continue;
        }
        tune.dropped = std::move(arrangement.dropped);
        if (cut)
            tune.dropped.push_back(fmt::format("all after {} of {}, for which there is no room",
                                               minutes(tune.seconds), minutes(file.seconds)));
        return tune;
    }
}

}  // namespace sixiron
