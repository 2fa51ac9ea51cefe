#pragma once

#include "c64export/film/footage.hpp"
#include "core/control/control.hpp"

#include <filesystem>

// Reads a GIF, a folder of PNGs, or a video. Both throw FileError for one that is missing, unreadable or too
// long; the length is known before any picture is decoded.

namespace sixiron {

/// Makes sure that it can be read, and keeps nothing. Of a video it decodes only the start.
void inspectFootage(const std::filesystem::path& path, const SearchControl& control = {});

Footage readFootage(const std::filesystem::path& path, int ticksPerPicture,
                    const SearchControl& control = {});

/// The file, or a folder's PNGs in the order of their names, with "9.png" before "10.png".
std::vector<std::filesystem::path> footageFiles(const std::filesystem::path& path);

}  // namespace sixiron
