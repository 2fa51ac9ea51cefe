#pragma once

#include <string_view>
#include <vector>

namespace sixiron {

inline constexpr int drumChannel = 9;

struct MidiNote {
    double start = 0;  ///< s
    double end = 0;    ///< s
    int track = 0;
    int channel = 0;  ///< 0 to 15.
    int program = 0;  ///< General MIDI's, from 0.
    int pitch = 0;
};

struct MidiFile {
    std::vector<MidiNote> notes{};  ///< In order of their starts.
    double seconds = 0;             ///< To the end of the longest track.
    std::size_t bends = 0;          ///< Pitch bends away from the centre.
};

/// Reads a Standard MIDI File of format 0 or 1. The sustain pedal lengthens no note. Throws UsageError.
MidiFile readMidiFile(std::string_view bytes);

}  // namespace sixiron
