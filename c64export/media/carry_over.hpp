#pragma once

#include "c64export/media/d64.hpp"

namespace sixiron {

struct CarriedDisk {
    std::vector<std::uint8_t> image{};
    std::size_t files = 0;  ///< How many came from the old disk.
    bool complete = false;  ///< Nothing is lost with the old disk, but the old game itself.
};

/// A side of a game that is to replace the image `old`, with as many of that one's scores and other files
/// as fit. The first side keeps its room for saving scores.
CarriedDisk carryOver(std::span<const std::uint8_t> old, std::span<const std::uint8_t> side, bool first);

}  // namespace sixiron
