#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sixiron {

inline constexpr std::size_t d64Size = 174848;
inline constexpr int diskBlocks = 664;  ///< Free on an empty disk side.
inline constexpr int diskEntries = 144;
inline constexpr std::size_t blockBytes = 254;
inline constexpr std::size_t diskNameLength = 16;
inline constexpr double driveBytesPerSecond = 400;  ///< A stock 1541, by its own DOS.
/// A game has two files of scores, and needs room for a third while it replaces one.
inline constexpr int scoreFiles = 3;
/// What the drive reads as a command or a pattern inside a name.
inline constexpr std::string_view driveCharacters = ",:*?\"=@$#";

inline constexpr std::uint8_t closedPrg = 0x82;

struct DiskFile {
    std::string name{};                 ///< PETSCII, as toDiskName makes it.
    std::vector<std::uint8_t> bytes{};  ///< With the load address, if it has one. Not empty.
    std::uint8_t type = closedPrg;      ///< As in the directory: SEQ, PRG or USR, and perhaps locked.
    int pace = 0;  ///< The least time from one of its sectors to the next, ms. readD64 leaves it 0.

    bool operator==(const DiskFile&) const = default;
};

constexpr int blocksFor(std::size_t bytes) {
    return static_cast<int>((bytes + blockBytes - 1) / blockBytes);
}

int blocksFor(std::span<const DiskFile> files);

/// One side of a 1541 disk, with the files in this order: LOAD"*" gets the first, and the others
/// are laid out for the game's fast loader. `id` has two characters.
/// Throws std::length_error if they do not fit, and std::invalid_argument for an empty file or a name
/// that the drive could not open.
std::vector<std::uint8_t> writeD64(std::string_view name, std::string_view id,
                                   std::span<const DiskFile> files);

/// Adds files from readD64, of any name, to an image from writeD64, whose own stay where they are.
std::vector<std::uint8_t> appendToD64(std::span<const std::uint8_t> image, std::span<const DiskFile> carried);

struct DiskContents {
    std::string name{};
    std::string id{};
    std::vector<DiskFile> files{};
    /// False if the image holds more than `files`: a relative, GEOS, empty or damaged file, blocks in use
    /// outside any file, or more tracks. Also false for bytes that are no disk.
    bool whole = false;
};

DiskContents readD64(std::span<const std::uint8_t> image);

}  // namespace sixiron
