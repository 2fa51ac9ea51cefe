#pragma once

#include "c64export/audio/block.hpp"

namespace sixiron {

/// The most that a PSID's own code may take in one tick: 40 raster lines.
inline constexpr int maxPsidCycles = 2520;

/// The start song of a PSID file, with the wrapper of runtime/audio/psid.s. Ten minutes of it are tried out.
/// Throws UsageError, with the cause and the cure, if the game cannot play it.
Tune tuneOfPsid(std::string_view file);

}  // namespace sixiron
