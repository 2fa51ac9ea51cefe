#include "c64export/audio/notation.hpp"

#include <sstream>
#include <stdexcept>

namespace sixiron {
namespace {

constexpr int lowestBass = 34, lowestChord = 55;

struct Word {
    std::string name;
    int steps = 0;
};

using Bar = std::vector<Word>;

std::vector<Bar> barsOf(std::string_view line) {
    std::vector<Bar> bars(1);
    std::istringstream words{std::string(line)};
    int steps = 1;
    for (std::string word; words >> word;) {
        const std::size_t colon = word.find(':');
        if (colon != std::string::npos)
            steps = std::stoi(word.substr(colon + 1));
        if (word == "|")
            bars.emplace_back();
        else
            bars.back().push_back({word.substr(0, colon), steps});
    }
    return bars;
}

/// Semitones above C of a name that starts with a letter and perhaps an accidental.
int pitchClass(const std::string& name) {
    const std::size_t white = std::string_view("c d ef g a b").find(static_cast<char>(name[0] | ' '));
    if (white == std::string_view::npos)
        throw std::logic_error("no such note: " + name);
    return static_cast<int>(white) + (name[1] == '#') - (name[1] == 'b');
}

Note noteOf(const std::string& name, const std::string& chord, Sound sound) {
    const bool minor = chord.back() == 'm';
    const auto rootFrom = [&](int lowest) { return lowest + (pitchClass(chord) + 120 - lowest) % 12; };
    if (name == "-")
        return {};
    if (name == "x")
        return {minor                 ? Sound::MinorChord
                : chord.back() == '7' ? Sound::SeventhChord
                                      : Sound::MajorChord,
                rootFrom(lowestChord)};
    if (const std::size_t drum = std::string_view("KSHCT").find(name[0]); drum != std::string_view::npos)
        return {static_cast<Sound>(drum)};
    if (const std::size_t step = std::string_view("1358").find(name[0]); step != std::string_view::npos)
        return {sound, rootFrom(lowestBass) + std::array{0, minor ? 3 : 4, 7, 12}[step]};
    return {sound, 12 * (name.back() - '0' + 1) + pitchClass(name)};
}

void play(std::vector<Note>& voice, const Score& score, std::string_view chords, std::string_view line,
          Sound sound) {
    const std::vector<Bar> bars = barsOf(line);
    const Bar chart = barsOf(chords).front();
    for (std::size_t bar = 0; bar < chart.size(); ++bar) {
        int step = 0;
        for (const Word& word : bars[bar % bars.size()]) {
            Note& note = voice.emplace_back(noteOf(word.name, chart[bar].name, sound));
            for (const int end = step + word.steps; step < end; ++step)
                note.ticks += score.stepTicks[step % 2 == 0 ? 0 : 1];
        }
        if (step != score.stepsInBar)
            throw std::logic_error("bar " + std::to_string(bar + 1) + " is uneven in " + std::string(line));
    }
}

}  // namespace

Song songOf(const Score& score) {
    Song song;
    for (const Passage& passage : score.order) {
        const Strain& strain = score.strains.at(passage.strain);
        play(song[0], score, strain.chords, strain.melody, passage.melody);
        play(song[1], score, strain.chords, strain.bass, score.bass);
        play(song[2], score, strain.chords, strain.backing, Sound::Rest);
    }
    return song;
}

}  // namespace sixiron
