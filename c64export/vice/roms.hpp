#pragma once

#include <filesystem>

namespace sixiron {

/// The files of a C64's ROMs and its drive's. Where a path is empty, VICE uses its own.
struct Roms {
    std::filesystem::path kernal{};
    std::filesystem::path basic{};
    std::filesystem::path chargen{};
    std::filesystem::path drive{};  ///< A 1541's or a 1541-II's.
};

/// Where Debian's open-roms package keeps its free ROMs. It has none for a drive.
Roms openRoms();

/// Finds all four by their usual names and sizes, in the folder or in VICE's `C64` and `DRIVES` inside or
/// beside it. Throws std::runtime_error, naming each one that is missing.
Roms findRoms(const std::filesystem::path& folder);

}  // namespace sixiron
