#include "c64export/audio/arrange.hpp"
#include "c64export/audio/tunes.hpp"
#include "tests/c64export/audio/listen.hpp"
#include "tests/support/sound_files.hpp"

#include <random>
#include <set>

namespace sixiron {
namespace {

using namespace test;

/// Plays the song twice through, and checks that each note is struck on its tick, at its pitch, and that
/// nothing else is. Returns the cycles of the slowest tick.
int playsAsWritten(const Song& song, bool ntsc) {
    std::array<std::map<int, Note>, 3> due;
    int length = 0;
    for (std::size_t voice = 0; voice < 3; ++voice) {
        int tick = 0;
        for (const Note& note : song[voice]) {
            if (note.sound != Sound::Rest)
                due[voice][tick] = note;
            tick += note.ticks;
        }
        REQUIRE((voice == 0 || tick == length));
        length = tick;
    }
    Listener listener(tuneOf(song), ntsc);
    std::array<bool, 3> open{};
    std::string faults;
    for (int tick = -2; tick < 2 * length && faults.empty(); ++tick) {
        listener.tick();
        for (std::size_t voice = 0; voice < 3; ++voice) {
            const bool struck = listener.gate(voice) && !open[voice];
            open[voice] = listener.gate(voice);
            const auto note = due[voice].find(tick % length);
            bool right = struck == (note != due[voice].end());
            if (right && struck && !isDrum(note->second.sound)) {
                const bool chirps = note->second.sound == Sound::Bell || note->second.sound == Sound::Pluck;
                right = std::abs(listener.pitch(voice) - note->second.pitch - (chirps ? 12 : 0)) < 0.05;
            }
            if (!right)
                faults += "voice " + std::to_string(voice) + " is wrong in tick " + std::to_string(tick);
        }
    }
    INFO(faults);
    CHECK(faults.empty());
    return listener.slowest;
}

TEST_CASE("every built-in tune is long, small and has melody, bass and drums, and plays as written") {
    CHECK(builtInTunes().size() >= 5);
    for (const BuiltInTune& builtIn : builtInTunes()) {
        INFO(builtIn.name);
        const Song song = songOf(builtIn.score);
        const Tune tune = tuneOf(song);
        CHECK(tune.seconds >= 30);
        CHECK(tune.block.bytes.size() <= 1500);
        std::set<int> melody;
        for (const Note& note : song[0])
            melody.insert(note.pitch);
        CHECK(melody.size() > 8);
        CHECK(std::ranges::all_of(song[1],
                                  [](const Note& note) { return note.pitch > 30 && note.pitch < 60; }));
        for (const Sound drum : {Sound::Kick, Sound::Snare})
            CHECK(std::ranges::count(song[2], drum, &Note::sound) >= 16);
        for (const bool ntsc : {false, true})
            CHECK(playsAsWritten(song, ntsc) < 900);
    }
}

TEST_CASE("any song plays as written, in under 900 cycles a tick") {
    std::mt19937 random(6);
    const auto below = [&](int limit) { return int(random() % unsigned(limit)); };
    for (int round = 0; round < 12; ++round) {
        // Phrases come back, so that there are repeats. The voices keep in step, which is the worst case.
        std::vector<std::vector<Note>> phrases(5);
        for (auto& phrase : phrases)
            for (int count = 1 + below(round == 0 ? 400 : 12); count > 0; --count)
                phrase.push_back(
                    {Sound(below(int(Sound::Rest) + 1)), lowestPitch + below(highestPitch - lowestPitch + 1),
                     below(20) == 0 ? 125 + below(4) + 126 * below(2) : shortestNote + below(5)});
        std::vector<Note> voice;
        for (int i = 0; i < 12; ++i) {
            const auto& phrase = phrases[std::size_t(below(5))];
            voice.insert(voice.end(), phrase.begin(), phrase.end());
        }
        CHECK(playsAsWritten({voice, voice, voice}, round % 2 == 1) < 900);
    }
}

TEST_CASE("a song leaves a borrowed voice alone, and has it whole again afterwards") {
    const Tune tune = tuneOf(songOf(builtInTunes()[0].score));
    Listener alone(tune), sharing(tune);
    for (int tick = 0; tick < 100; ++tick) {
        alone.tick();
        sharing.tick(sidBorrowed);
        CHECK(std::ranges::all_of(sharing.cpu.chipWrites,
                                  [](const Cpu::Write& write) { return write.address < 0xD40E; }));
    }
    for (const int state : {sidDisturbed, 0, 0}) {
        alone.tick();
        sharing.tick(state);
    }
    for (std::size_t offset = 0; offset < 21; ++offset)
        CHECK(sharing.sid(offset) == alone.sid(offset));
}

Arrangement arranged(const std::string& file) {
    const MidiFile midi = readMidiFile(file);
    return arrange(midi, int(std::lround(midi.seconds * ticksPerSecond)));
}

TEST_CASE("a MIDI file's melody, bass and drums each get a voice, whatever the order of its tracks") {
    using enum Sound;
    const Arrangement result = arranged(
        midiFile({midiTrack({{0, 10, 36, 9}, {100, 10, 38, 9}, {200, 10, 42, 9}}),
                  midiTrack({{0, 200, 36, 1}, {200, 200, 43, 1}}, std::string("\0\xC1\x21", 3)),
                  midiTrack({{0, 100, 72}, {100, 96, 76}, {200, 100, 79}}, std::string("\0\xC0\x49", 3))}));
    CHECK(result.song[0] ==
          std::vector<Note>{{Flute, 72, 25}, {Flute, 76, 25}, {Flute, 79, 25}, {Rest, 0, 25}});
    CHECK(result.song[1] == std::vector<Note>{{Bass, 36, 50}, {Bass, 43, 50}});
    CHECK(result.song[2] == std::vector<Note>{{Kick, 0, 25}, {Snare, 0, 25}, {Hat, 0, 50}});
    CHECK(result.dropped.empty());
}

TEST_CASE("a piano's triads become arpeggios, and what finds no voice is counted") {
    const Arrangement result = arranged(midiFile({midiTrack({{0, 100, 45},
                                                             {0, 100, 57},
                                                             {0, 100, 60},
                                                             {0, 100, 64},
                                                             {0, 100, 81},
                                                             {100, 100, 60},
                                                             {100, 100, 61},
                                                             {100, 100, 62},
                                                             {100, 100, 63},
                                                             {100, 100, 110}},
                                                            std::string("\0\xE0\0\x70", 4))}));
    CHECK(result.song[0] == std::vector<Note>{{Sound::Pluck, 81, 25}, {Sound::Pluck, 86, 25}});
    CHECK(result.song[1] == std::vector<Note>{{Sound::Pluck, 45, 25}, {Sound::Pluck, 60, 25}});
    CHECK(result.song[2] == std::vector<Note>{{Sound::MinorChord, 57, 25}, {Sound::Pluck, 63, 25}});
    CHECK(result.dropped == std::vector<std::string>{
                                "2 of 10 notes, which found no free voice",
                                "the octave of 1 of 10 notes, too high or low for the SID", "1 pitch bend"});
}

TEST_CASE("a MIDI file's time follows its tempo changes or its frames, and running status is read") {
    // After one beat the tempo goes from 0.5 s a beat to 0.25.
    const std::string tempo = midiTrack({}, std::string("\x64\xFF\x51\x03\x03\xD0\x90", 7));
    const std::string notes =
        midiTrack({}, std::string("\0\xF0\x02\x01\xF7\0\x90\x3C\x40\x64\x3C\0\0\x3E\x40\x64\x3E\0", 18));
    const MidiFile file = readMidiFile(midiFile({tempo, notes}));
    REQUIRE(file.notes.size() == 2);
    CHECK(file.notes[1].pitch == 62);
    CHECK(file.notes[1].start == Approx(0.5));
    CHECK(file.notes[1].end == Approx(0.75));
    CHECK(readMidiFile(midiFile({tempo, notes}, 0xE728)).seconds == Approx(200. / (25 * 40)));
}

TEST_CASE("a long and dense MIDI file is cut to fit, says where, and plays") {
    std::mt19937 random(3);
    std::vector<TestNote> notes;
    for (int start = 0; start < 200 * 400; start += int(random() % 24))
        notes.push_back({start, 1 + int(random() % 90), int(random() % 128), int(random() % 16)});
    const std::string file = midiFile({midiTrack(notes)});
    const Tune tune = tuneOfMidi(file);
    CHECK(tune.block.bytes.size() <= maxMidiTuneBytes);
    CHECK(tune.block.bytes.size() > maxMidiTuneBytes * 9 / 10);
    CHECK(tune.dropped.back().starts_with("all after "));
    CHECK(playsAsWritten(arrange(readMidiFile(file), 3000).song, false) < 900);
}

TEST_CASE("a damaged MIDI file is refused or read, and nothing worse") {
    const std::string whole = midiFile({midiTrack({{4, 100, 72}, {100, 300, 76}, {200, 10, 36, 9}},
                                                  std::string("\0\xFF\x51\x03\x07\xA1\x20", 7))});
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK(refusal([&] { tuneOfMidi(whole.substr(0, size)); }) != "accepted");
    for (std::size_t at = 0; at < whole.size(); ++at)
        for (const int byte : {0, 1, 0x7F, 0x80, 0xF0, 0xFF}) {
            std::string damaged = whole;
            damaged[at] = char(byte);
            CHECK_NOTHROW(refusal([&] { tuneOfMidi(damaged); }));
        }
    CHECK(refusal([] { tuneOfMidi(midiFile({midiTrack({})})); }) == "this MIDI file has no notes");
}

}  // namespace
}  // namespace sixiron
