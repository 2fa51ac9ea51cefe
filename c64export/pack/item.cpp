#include "c64export/pack/item.hpp"

#include "c64export/embedded.hpp"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <stdexcept>

namespace sixiron {
namespace {

constexpr std::size_t addressBytes = 2;

const Labels& programLabels() {
    static const Labels labels = embeddedLabels("game.lbl");
    return labels;
}

}  // namespace

void Chunk::set(const std::string& label, const ByteString& values) {
    for (std::size_t at = addressOf(label) - address; const std::uint8_t value : values)
        bytes.at(at++) = value;
    packed = {};
}

void Chunk::setByte(const std::string& label, std::size_t value) {
    set(label, {static_cast<std::uint8_t>(value)});
}

void Chunk::setWord(const std::string& label, std::size_t value) {
    set(label, {static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8)});
}

void Chunk::setText(const std::string& label, std::string_view text, std::size_t size) {
    ByteString line;
    appendText(line, text, size);
    set(label, line);
}

Chunk Chunk::slice(std::size_t first, std::size_t last) const {
    const auto part = std::span(bytes).subspan(first - address, last - first);
    return {first, {part.begin(), part.end()}};
}

std::size_t addressOf(const std::string& label) {
    const auto found = programLabels().find(label);
    if (found == programLabels().end())
        throw std::out_of_range("the game has no label " + label);
    return found->second;
}

Chunk programPart(const std::string& area) {
    const std::size_t start = addressOf(area + "_start");
    const std::size_t end =
        addressOf(area + (programLabels().contains(area + "_variables") ? "_variables" : "_end"));
    const std::string_view bytes = embeddedText("game.bin").substr(addressOf(area + "_offset"), end - start);
    return {start, {bytes.begin(), bytes.end()}};
}

Chunk variable(const std::string& label, std::size_t value) {
    return {addressOf(label), {static_cast<std::uint8_t>(value)}};
}

void packItems(std::span<Item> items, Effort effort) {
    std::vector<Chunk*> waiting;
    for (Item& item : items)
        for (Chunk& chunk : item)
            if (chunk.packed.stream.empty())
                waiting.push_back(&chunk);
    tbb::parallel_for_each(waiting,
                           [effort](Chunk* chunk) { chunk->packed = packBytes(chunk->bytes, effort); });
}

ByteString streamOf(const Item& item) {
    ByteString stream;
    for (const Chunk& chunk : item) {
        stream.push_back(static_cast<std::uint8_t>(chunk.address >> 8));
        stream.push_back(static_cast<std::uint8_t>(chunk.address));
        appendBytes(stream, chunk.packed.stream);
    }
    stream.push_back(0);
    return stream;
}

std::size_t lowestStreamAddress(const Item& item, std::size_t top) {
    std::size_t lowest = 0;
    std::size_t offset = 0;
    for (const Chunk& chunk : item) {
        offset += addressBytes;
        if (chunk.address < top)
            lowest = std::max(lowest + offset, chunk.address + chunk.packed.lead) - offset;
        offset += chunk.packed.stream.size();
    }
    return lowest;
}

bool writesIn(const Item& item, std::size_t first, std::size_t last) {
    return std::ranges::any_of(
        item, [&](const Chunk& chunk) { return chunk.address < last && chunk.end() > first; });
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

ByteString wordsOf(std::initializer_list<std::size_t> words) {
    ByteString bytes;
    for (const std::size_t word : words)
        appendWord(bytes, word);
    return bytes;
}

void appendText(ByteString& bytes, std::string_view text, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i)
        bytes.push_back(i < text.size() && i + 1 < size ? static_cast<std::uint8_t>(text[i]) : 0);
}

}  // namespace sixiron
