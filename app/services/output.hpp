#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace sixiron {

struct OutputFile {
    std::filesystem::path path;
    std::string content;
    int side = 0;         ///< From 1, if it is a side of the game's disk.
    int scoreBlocks = 0;  ///< Of each file of scores that the game saves to it.
};

/// What was done for the user's own work in the files that were replaced.
struct Kept {
    std::vector<std::filesystem::path> backups{};
    std::string text{};  ///< In whole lines; empty if there was none.
};

/// Writes the files beside their places, and only then replaces the old ones. It refuses to replace a
/// project, and carries over or backs up what is on a disk or a cartridge. With `kitFolder` it lists there
/// what it wrote, and so knows the next time which files were edited. Throws FileError.
Kept writeOutput(std::span<const OutputFile> files, const std::filesystem::path& kitFolder = {});

}  // namespace sixiron
