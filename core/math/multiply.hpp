#pragma once

#include "core/math/fixed.hpp"

namespace sixiron {

/// A Fixed's raw value, where the magnitude is known to be under 256: every speed in the engine.
using Raw = std::int32_t;

/// Drops the low bits, rounding to nearest with halves away from zero. It has no branch to mispredict.
template <int bits>
constexpr std::int64_t roundOff(std::int64_t value) {
    return (value + (1 << (bits - 1)) + (value >> 63)) >> bits;
}

/// value × fraction/65536. Twin: multiply_full in runtime/engine/multiply.s.
constexpr Raw multiplyFull(Raw value, int fraction) {
    return static_cast<Raw>(roundOff<16>(std::int64_t{value} * fraction));
}

/// value × factor/256, from the value's top two bytes: it is kept to 65536ths under 1, and to 256ths from
/// there up. So a bounce is cheap, and the small impulses of a slide lose nothing. Twin: scale in multiply.s.
constexpr Raw scale(Raw value, int factor) {
    const std::int64_t coarse =
        -std::int64_t{value >= Fixed::one || value <= -Fixed::one};  // All ones, or 0.
    const std::int64_t top = value + ((roundOff<8>(value) * 256 - value) & coarse);
    return static_cast<Raw>(roundOff<8>(top * factor));
}

}  // namespace sixiron
