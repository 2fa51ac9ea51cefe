#include "c64export/pack/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#define ZLIB_CONST
#include <zlib.h>

namespace sixiron {
namespace {

constexpr std::size_t indexLineBytes = 12;
constexpr std::size_t maxWord = 0xFFFF;
constexpr int rawDeflate = -15;

ByteString deflated(std::span<const std::uint8_t> bytes, int memoryLevel) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, rawDeflate, memoryLevel, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
    ByteString packed(deflateBound(&stream, bytes.size()));
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<uInt>(packed.size());
    const int result = deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    if (result != Z_STREAM_END)
        throw std::runtime_error("zlib could not compress an entry");
    return packed;
}

/// Fed a byte at a time, zlib writes all that any decoder could have written by then.
std::size_t leadOf(const ByteString& packed, std::size_t unpackedBytes) {
    z_stream stream{};
    if (inflateInit2(&stream, rawDeflate) != Z_OK)
        throw std::bad_alloc();
    ByteString unpacked(unpackedBytes + 1);
    stream.next_in = packed.data();
    stream.next_out = unpacked.data();
    stream.avail_out = static_cast<uInt>(unpacked.size());
    std::size_t lead = 0;
    for (std::size_t read = 0; read < packed.size(); ++read) {
        stream.avail_in = 1;
        inflate(&stream, Z_NO_FLUSH);
        lead = std::max<std::size_t>(lead + read, stream.total_out) - read;
    }
    inflateEnd(&stream);
    return lead;
}

}  // namespace

std::size_t PackEntry::storedBytes() const {
    return indexLineBytes + packed.size();
}

std::uint16_t crc16(std::span<const std::uint8_t> bytes) {
    unsigned crc = 0xFFFF;
    for (const unsigned byte : bytes) {
        crc ^= byte << 8;
        for (int bit = 0; bit < 8; ++bit)
            crc = crc << 1 ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
    }
    return static_cast<std::uint16_t>(crc);
}

void appendWord(ByteString& bytes, std::size_t word) {
    bytes.push_back(static_cast<std::uint8_t>(word));
    bytes.push_back(static_cast<std::uint8_t>(word >> 8));
}

void appendText(ByteString& bytes, std::string_view text, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i)
        bytes.push_back(i < text.size() && i + 1 < size ? static_cast<std::uint8_t>(text[i]) : 0);
}

PackEntry compressEntry(char letter, std::size_t number, std::span<const std::uint8_t> bytes) {
    PackEntry entry{fmt::format("{}{:03}", letter, number), {}, bytes.size()};
    // The memory level sets the length of a block, and so how often the codes are chosen afresh.
    for (const int memoryLevel : {9, 4, 3}) {
        ByteString packed = deflated(bytes, memoryLevel);
        if (entry.packed.empty() || packed.size() < entry.packed.size())
            entry.packed = std::move(packed);
    }
    entry.lead = leadOf(entry.packed, bytes.size());
    return entry;
}

Pack writePack(std::span<const PackEntry> entries, std::string_view key) {
    if (entries.empty() || entries.size() > maxPackEntries)
        throw std::length_error(fmt::format("a pack holds 1 to {} entries", maxPackEntries));
    Pack pack{{'S', 'X', 'P', 1, static_cast<std::uint8_t>(entries.size())}};
    std::size_t offset = packHeaderBytes + entries.size() * indexLineBytes;
    for (const PackEntry& entry : entries) {
        if (offset + entry.packed.size() > maxWord || entry.unpackedBytes > maxWord)
            throw std::length_error("a pack and each of its entries stay under 64 KB");
        pack.bytes.insert(pack.bytes.end(), entry.name.begin(), entry.name.end());
        appendWord(pack.bytes, offset);
        appendWord(pack.bytes, entry.packed.size());
        appendWord(pack.bytes, entry.unpackedBytes);
        appendWord(pack.bytes, crc16(entry.packed));
        offset += entry.packed.size();
    }
    pack.checksum = crc16(pack.bytes);
    for (const PackEntry& entry : entries)
        pack.bytes.insert(pack.bytes.end(), entry.packed.begin(), entry.packed.end());
    key = key.substr(0, maxKeyBytes);
    for (std::size_t i = 0; i < pack.bytes.size() && !key.empty(); ++i)
        pack.bytes[i] ^= static_cast<std::uint8_t>(key[i % key.size()]);
    return pack;
}

}  // namespace sixiron
