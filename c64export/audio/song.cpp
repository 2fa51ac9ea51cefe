#include "c64export/audio/song.hpp"

#include <algorithm>

namespace sixiron {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int longestEvent = 126;           ///< Ticks.
constexpr std::size_t longestRepeat = 128;  ///< Events.
constexpr int repeatBytes = 4;

/// A note, drum, rest or tie, after the commands that it needs.
using EventBytes = std::string;

std::vector<EventBytes> eventsOf(const std::vector<Note>& notes, const Labels& codes) {
    std::vector<EventBytes> events;
    Sound chosen = Sound::Rest;
    int length = 0;
    for (const Note& note : notes)
        for (int left = note.ticks; left > 0; left -= length) {
            EventBytes event;
            const auto add = [&](const char* code, int plus = 0) {
                event += static_cast<char>(codes.at(code) + plus);
            };
            if (const int ticks = left <= longestEvent ? left : std::min(left - shortestRest, longestEvent);
                ticks != length)
                add("LENGTH", length = ticks);
            if (left < note.ticks) {
                add("TIE");
            } else if (note.sound == Sound::Rest) {
                add("REST");
            } else if (isDrum(note.sound)) {
                add("FIRST_DRUM", static_cast<int>(note.sound));
            } else {
                if (note.sound != chosen)
                    add("CHOOSE", static_cast<int>(chosen = note.sound));
                add("FIRST_NOTE", note.pitch - lowestPitch);
            }
            events.push_back(std::move(event));
        }
    return events;
}

/// The events as bytes for `address`, with a repeat wherever that saves at least `saving` bytes.
Bytes withRepeats(const std::vector<EventBytes>& events, int address, int saving, const Labels& codes) {
    Bytes bytes;
    const auto repeat = [&](int from, std::size_t count) {
        for (const int byte : {int(codes.at("REPEAT")), int(count), from, from >> 8})
            bytes.push_back(static_cast<std::uint8_t>(byte));
    };
    std::vector<int> writtenAt(events.size(), 0);  // Stays 0 in a repeat, since repeats do not nest.
    std::map<EventBytes, std::vector<std::size_t>> written;
    for (std::size_t at = 0; at < events.size();) {
        struct {
            std::size_t from = 0, count = 0;
            int bytes = 0;
        } best;
        for (const std::size_t from : written[events[at]]) {
            std::size_t count = 0;
            int size = 0;
            while (count < longestRepeat && at + count < events.size() && writtenAt[from + count] != 0 &&
                   events[from + count] == events[at + count])
                size += static_cast<int>(events[at + count++].size());
            if (size > best.bytes)
                best = {from, count, size};
        }
        if (best.bytes >= repeatBytes + saving) {
            repeat(writtenAt[best.from], best.count);
            at += best.count;
        } else {
            writtenAt[at] = address + static_cast<int>(bytes.size());
            written[events[at]].push_back(at);
            bytes.insert(bytes.end(), events[at].begin(), events[at].end());
            ++at;
        }
    }
    repeat(address, 0);  // For ever.
    return bytes;
}

}  // namespace

Tune tuneOf(const Song& song) {
    constexpr int voiceStride = 7;
    LinkedBlock player = linkBlock("song", tuneStart);
    int start = player.labels.at("at_low");
    for (const std::vector<Note>& voice : song) {
        const std::vector<EventBytes> events = eventsOf(voice, player.labels);
        // A short repeat can break up what a later, longer one would have used.
        Bytes shortest;
        for (const int saving : {1, 3, 6, 12, 24})
            if (Bytes bytes = withRepeats(events, player.end(), saving, player.labels);
                shortest.empty() || bytes.size() < shortest.size())
                shortest = std::move(bytes);
        player.setWord(start, player.end());
        player.append(shortest);
        start += voiceStride;
    }
    int ticks = 0;
    for (const Note& note : song[0])
        ticks += note.ticks;
    return {player, double(ticks) / ticksPerSecond};
}

}  // namespace sixiron
