#pragma once

#include "c64export/media/d64.hpp"

namespace sixiron {

struct CarriedDisk {
    std::vector<std::uint8_t> image{};
    std::size_t files = 0;  ///< How many came from the old disk.
    bool complete = false;  ///< Nothing is lost with the old disk, but the old game itself.
};

/// The byte that must follow these in the header of an item in a pack. With that byte, it is 0.
std::uint8_t packCheck(std::span<const std::uint8_t> header);

/// A side of a game that is to replace the image `old`, with as many of that one's scores and other files
/// as fit. It keeps room for saving files of `scoreBlocks`, which is 0 but on the first side.
CarriedDisk carryOver(std::span<const std::uint8_t> old, std::span<const std::uint8_t> side, int scoreBlocks);

}  // namespace sixiron
