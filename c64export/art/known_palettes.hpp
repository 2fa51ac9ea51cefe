#pragma once

#include "c64export/art/palette.hpp"

#include <span>

namespace sixiron {

/// The sixteen colours as 0xRRGGBB.
using KnownPalette = std::array<std::uint32_t, colourCount>;

/// Those of the emulators and paint programs in which C64 art is made.
std::span<const KnownPalette> knownPalettes();

}  // namespace sixiron
