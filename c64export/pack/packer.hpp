#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sixiron {

using ByteString = std::vector<std::uint8_t>;

struct Packed {
    ByteString stream{};
    /// The most that unpacking ever writes beyond what it has read. A stream that starts this far above its
    /// target may be unpacked over itself.
    std::size_t lead = 0;
};

enum class Effort {
    Quick,  ///< For measuring while a hole is edited; a few per cent larger.
    Best,
};

/// Packs 1 to 65,535 bytes, to the same stream on every machine. Twin: runtime/storage/unpack.s.
Packed packBytes(std::span<const std::uint8_t> bytes, Effort effort = Effort::Best);

}  // namespace sixiron
