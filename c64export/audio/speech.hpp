#pragma once

#include "c64export/audio/block.hpp"

namespace sixiron {

inline constexpr int speechRate = 6160;  ///< Samples a second, within 0.04% on PAL and on NTSC.
inline constexpr int maxSpeechBytesPerSecond = 2000;
inline constexpr double maxLineSeconds = 4.5;
inline constexpr std::size_t maxLineBytes = 8000;

/// Something said, as runtime/audio/speech.s reads it. It plays from any address.
using Line = std::vector<std::uint8_t>;

/// Sound at speechRate as a line: without the silence at its ends, and evenly loud. Throws UsageError if it
/// is silent or too long.
Line encodeLine(std::span<const float> samples);

/// The volumes, 0 to 15, that the player writes for it.
std::vector<std::uint8_t> decodeLine(const Line& line);

double lineSeconds(const Line& line);

/// The player, at `address` or as soon after it as it can run.
Block speechPlayer(int address);

}  // namespace sixiron
