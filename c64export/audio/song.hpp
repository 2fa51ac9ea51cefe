#pragma once

#include "c64export/audio/block.hpp"

#include <array>

namespace sixiron {

/// The player's instruments, in the order of runtime/audio/instruments.s, and silence.
enum class Sound {
    Kick,
    Snare,
    Hat,
    Cymbal,
    Tom,
    Lead,
    Flute,
    Brass,
    Bell,
    Pluck,
    Strings,
    Bass,
    SoftBass,
    MajorChord,
    MinorChord,
    SeventhChord,
    Rest
};

constexpr bool isDrum(Sound sound) {
    return sound < Sound::Lead;
}

// As MIDI counts them: 60 is middle C. An instrument may add an octave to a note.
inline constexpr int lowestPitch = 24;
inline constexpr int highestPitch = 93;

/// Ticks. The player is silent for the first two of every note, to restart the envelope.
inline constexpr int shortestNote = 3;
inline constexpr int shortestRest = 2;

struct Note {
    Sound sound = Sound::Rest;
    int pitch = 0;  ///< Of a chord, its root. Not used by a drum or a rest.
    int ticks = 0;

    bool operator==(const Note&) const = default;
};

/// Three voices of equal length, which loop. Effects borrow the last.
using Song = std::array<std::vector<Note>, 3>;

/// The song with its player, however large that comes out.
Tune tuneOf(const Song& song);

}  // namespace sixiron
