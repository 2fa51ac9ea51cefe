#pragma once

#include "c64export/audio/speech.hpp"

namespace sixiron {

// PSID files that run the game's own players on the game's own bytes, on PAL.

std::vector<std::uint8_t> previewOf(const Tune& tune);
std::vector<std::uint8_t> previewOf(const Line& line);

}  // namespace sixiron
