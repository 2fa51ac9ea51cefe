#include "c64export/audio/midi_file.hpp"

#include "core/course/usage_error.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <map>

// libsmf would do this, but it aborts the program on some damaged files.

namespace sixiron {
namespace {

[[noreturn]] void damaged() {
    throw UsageError("this MIDI file is damaged or cut short; save it again from your sequencer");
}

struct Reader {
    std::string_view rest;

    std::string_view take(std::size_t count) {
        if (count > rest.size())
            damaged();
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }

    std::uint32_t number(std::size_t bytes) {
        std::uint32_t value = 0;
        for (const char byte : take(bytes))
            value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    }

    int data() {
        const std::uint32_t byte = number(1);
        if (byte > 0x7F)
            damaged();
        return static_cast<int>(byte);
    }

    std::uint32_t quantity() {
        std::uint32_t value = 0;
        for (int i = 0; i < 4; ++i) {
            const std::uint32_t byte = number(1);
            value = value << 7 | (byte & 0x7F);
            if (byte < 0x80)
                return value;
        }
        damaged();
    }
};

enum Kind { NoteOff = 8, NoteOn = 9, Program = 12, Pressure = 13, Bend = 14, Tempo = 16, End };

struct Event {
    std::int64_t pulse = 0;
    int track = 0;
    int kind = End;
    int channel = 0;
    int first = 0;  ///< For a tempo, microseconds a beat.
    int second = 0;
};

void readTrack(Reader in, int track, std::vector<Event>& events) {
    constexpr int meta = 0xFF, setTempo = 0x51, endOfTrack = 0x2F;
    std::int64_t pulse = 0;
    int running = 0;
    while (!in.rest.empty()) {
        pulse += in.quantity();
        const int next = static_cast<int>(Reader(in).number(1));
        const int status = next < 0x80 ? running : static_cast<int>(in.number(1));
        if (status == meta) {
            const int type = in.data();
            Reader body{in.take(in.quantity())};
            if (type == endOfTrack)
                break;
            if (type == setTempo)
                events.push_back({pulse, track, Tempo, 0, static_cast<int>(body.number(3))});
        } else if (status == 0xF0 || status == 0xF7) {
            in.take(in.quantity());
        } else if (status < 0x80 || status > 0xF0) {
            damaged();
        } else {
            running = status;
            Event event{pulse, track, status >> 4, status & 15, in.data()};
            if (event.kind != Program && event.kind != Pressure)
                event.second = in.data();
            events.push_back(event);
        }
    }
    events.push_back({pulse, track, End});
}

MidiFile perform(const std::vector<Event>& events, std::uint32_t division) {
    // With its top bit set, the division is minus the frames a second, and then pulses a frame.
    const bool byFrames = division >= 0x8000;
    const double pulses = byFrames ? (256 - (division >> 8)) * (division & 255) : division;
    if (pulses == 0)
        damaged();
    double pulseSeconds = (byFrames ? 1 : 0.5) / pulses;
    std::int64_t pulse = 0;
    std::array<int, 16> programs{};
    std::map<std::array<int, 3>, std::deque<std::size_t>> held;
    MidiFile file;
    for (const Event& event : events) {
        file.seconds += double(event.pulse - pulse) * pulseSeconds;
        pulse = event.pulse;
        int& program = programs[static_cast<std::size_t>(event.channel)];
        if (event.kind == NoteOn && event.second > 0) {
            held[{event.track, event.channel, event.first}].push_back(file.notes.size());
            file.notes.push_back({file.seconds, -1, event.track, event.channel, program, event.first});
        } else if (event.kind == NoteOn || event.kind == NoteOff) {
            if (auto& notes = held[{event.track, event.channel, event.first}]; !notes.empty()) {
                file.notes[notes.front()].end = file.seconds;
                notes.pop_front();
            }
        } else if (event.kind == Program) {
            program = event.first;
        } else if (event.kind == Bend) {
            file.bends += event.second != 64 ? 1 : 0;
        } else if (event.kind == Tempo && !byFrames) {
            pulseSeconds = event.first / 1e6 / pulses;
        }
    }
    for (MidiNote& note : file.notes)
        if (note.end < 0)
            note.end = file.seconds;
    return file;
}

}  // namespace

MidiFile readMidiFile(std::string_view bytes) {
    constexpr std::size_t riffHeader = 20;
    if (bytes.starts_with("RIFF") && bytes.find("RMIDdata") == 8 && bytes.size() > riffHeader)
        bytes.remove_prefix(riffHeader);
    if (!bytes.starts_with("MThd"))
        throw UsageError("this is not a MIDI file");
    Reader in{bytes.substr(4)};
    Reader header{in.take(in.number(4))};
    if (header.number(2) > 1)
        throw UsageError("this MIDI file holds separate patterns (format 2); save it as format 0 or 1");
    const int tracks = static_cast<int>(header.number(2));
    std::vector<Event> events;
    for (int track = 0; track < tracks;) {
        const bool isTrack = in.take(4) == "MTrk";
        const Reader chunk{in.take(in.number(4))};
        if (isTrack)
            readTrack(chunk, track++, events);
    }
    std::ranges::stable_sort(events, {}, &Event::pulse);
    return perform(events, header.number(2));
}

}  // namespace sixiron
