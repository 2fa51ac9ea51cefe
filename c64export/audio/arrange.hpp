#pragma once

#include "c64export/audio/midi_file.hpp"
#include "c64export/audio/song.hpp"

namespace sixiron {

struct Arrangement {
    Song song{};
    std::vector<std::string> dropped{};
};

/// The first `ticks` of the file in three voices: the melody, the bass, and drums with what else fits.
Arrangement arrange(const MidiFile& file, int ticks);

/// Less than maxTuneBytes, so that one that was cut to fit also fits beside the menus.
inline constexpr std::size_t maxMidiTuneBytes = 6000;

/// A MIDI file as a tune of at most that, cut short if need be. Throws UsageError.
Tune tuneOfMidi(std::string_view bytes);

}  // namespace sixiron
