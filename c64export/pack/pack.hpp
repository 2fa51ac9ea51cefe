#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sixiron {

using ByteString = std::vector<std::uint8_t>;

/// One compressed item of a pack.
struct PackEntry {
    std::string name{};   ///< A letter and three digits.
    ByteString packed{};  ///< A raw DEFLATE stream.
    std::size_t unpackedBytes = 0;
    /// The most that unpacking ever writes beyond what it has read. An entry that starts this far above its
    /// target may be unpacked over itself.
    std::size_t lead = 0;

    /// With its line of the index.
    std::size_t storedBytes() const;
};

struct Pack {
    ByteString bytes{};
    std::uint16_t checksum = 0;  ///< Of the header and the index, without the key.
};

inline constexpr std::size_t packHeaderBytes = 5;
inline constexpr std::size_t maxPackEntries = 255;
inline constexpr std::size_t maxKeyBytes = 64;  ///< A longer key is cut.

/// CRC-16/CCITT-FALSE. Twin: compute_checksum in runtime/storage/packs.s.
std::uint16_t crc16(std::span<const std::uint8_t> bytes);

/// Appends the low 16 bits, low byte first.
void appendWord(ByteString& bytes, std::size_t word);

/// Appends exactly `size` bytes: as much of the text as leaves room for a 0, and then zeros.
void appendText(ByteString& bytes, std::string_view text, std::size_t size);

/// `number` is 0 to 255.
PackEntry compressEntry(char letter, std::size_t number, std::span<const std::uint8_t> bytes);

/// Throws std::length_error for no entries or too many, or if a size would pass 16 bits.
/// Twin: find_entry in runtime/storage/packs.s.
Pack writePack(std::span<const PackEntry> entries, std::string_view key);

}  // namespace sixiron
