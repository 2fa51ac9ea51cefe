#pragma once

#include "c64export/audio/song.hpp"

namespace sixiron {

/// Some bars of a tune. Its three lines are words with blanks between them:
///
///     c#5  eb5     a note of the melody          1 3 5 8      the bass, as a step of the bar's chord
///     x            the bar's chord               K S H C T    kick, snare, hat, cymbal, tom
///     -            a rest                        |            the end of a bar
///
/// `:3` after a word makes it and those that follow three steps long. The bars of the bass and the backing
/// are used in turn, again and again.
struct Strain {
    std::string_view chords;  ///< One for each bar, such as "C F#m Bb7".
    std::string_view melody;
    std::string_view bass;
    std::string_view backing;
};

struct Passage {
    std::size_t strain = 0;
    Sound melody = Sound::Lead;
};

struct Score {
    int stepsInBar = 16;
    std::array<int, 2> stepTicks{};  ///< Of even steps and odd ones; they differ for a swing.
    Sound bass = Sound::Bass;
    std::vector<Strain> strains{};
    std::vector<Passage> order{};
};

/// Throws std::logic_error for a word that means nothing, or a bar of the wrong length.
Song songOf(const Score& score);

}  // namespace sixiron
