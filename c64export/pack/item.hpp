#pragma once

#include "c64export/pack/packer.hpp"

#include <string>
#include <string_view>

// What the C64 loads. Twin: runtime/storage/items.s.

namespace sixiron {

/// Bytes for a place in the C64's memory.
struct Chunk {
    std::size_t address = 0;
    ByteString bytes{};
    Packed packed{};  ///< Made by packItems, unless it is there already.

    std::size_t end() const { return address + bytes.size(); }

    /// These write at a label of the program, and throw std::out_of_range if it is not in the chunk.
    void set(const std::string& label, const ByteString& values);
    void setByte(const std::string& label, std::size_t value);
    void setWord(const std::string& label, std::size_t value);
    /// As appendText does.
    void setText(const std::string& label, std::string_view text, std::size_t size);

    /// The part from one address up to another.
    Chunk slice(std::size_t first, std::size_t last) const;
};

/// Chunks that are loaded together, in this order. An item without any is only a gap in the numbers.
using Item = std::vector<Chunk>;

/// A label of the game's program.
std::size_t addressOf(const std::string& label);

/// One of the memory areas of runtime/game.cfg, without the variables at its end.
Chunk programPart(const std::string& area);

/// A chunk that sets one of the program's variables.
Chunk variable(const std::string& label, std::size_t value);

/// Packs every chunk, on all cores.
void packItems(std::span<Item> items, Effort effort = Effort::Best);

/// A packed item as unpack_chunks reads it.
ByteString streamOf(const Item& item);

/// The lowest address at which that stream may lie while it is unpacked, as far as chunks below `top` go.
std::size_t lowestStreamAddress(const Item& item, std::size_t top);

/// Whether a chunk lies partly from `first` up to `last`.
bool writesIn(const Item& item, std::size_t first, std::size_t last);

/// CRC-16/CCITT-FALSE. Twin: runtime/storage/checksum.s.
std::uint16_t crc16(std::span<const std::uint8_t> bytes);

/// Appends the low 16 bits, low byte first.
void appendWord(ByteString& bytes, std::size_t word);

ByteString wordsOf(std::initializer_list<std::size_t> words);

/// Appends exactly `size` bytes: as much of the text as leaves room for a 0, and then zeros.
void appendText(ByteString& bytes, std::string_view text, std::size_t size);

inline void appendBytes(ByteString& bytes, std::span<const std::uint8_t> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

}  // namespace sixiron
