#pragma once

#include "core/math/fixed.hpp"

namespace sixiron {

/// a × b as (a² + b² - (a-b)²) / 2, from one 512-byte table of squares.
std::uint16_t byteProduct(std::uint8_t a, std::uint8_t b);

/// a × b as (a+b)²/4 - (a-b)²/4, from quarter squares.
std::uint16_t byteProductByQuarters(std::uint8_t a, std::uint8_t b);

/// How many low bytes of each factor a product does without. Dropping them rounds the factor to nearest.
enum class Precision {
    Full = 0,   ///< 1/65536
    Fine = 1,   ///< 1/256
    Whole = 2,  ///< Whole numbers.
};

/// Long multiplication in base 256. This is the definition of a product; the functions below give the same
/// results for the factors that the engine has, using the host's multiplier.
Fixed multiply(Fixed a, Fixed b, Precision precision);

/// A Fixed's raw value, where the magnitude is known to be under 256: every speed in the engine.
using Raw = std::int32_t;

constexpr Raw magnitudeOf(Raw value) {
    return value < 0 ? -value : value;
}

/// Drops the low bits, rounding to nearest with halves away from zero. It has no branch to mispredict.
template <int bits>
constexpr std::int64_t roundOff(std::int64_t value) {
    return (value + (1 << (bits - 1)) + (value >> 63)) >> bits;
}

/// value × fraction/65536 at Full precision. Twin: multiply_full in runtime/engine/multiply.s.
constexpr Raw multiplyFull(Raw value, int fraction) {
    return static_cast<Raw>(roundOff<16>(std::int64_t{value} * fraction));
}

/// value × factor/256, from the value's top two bytes: Full precision under 1, and Fine from there up.
/// So a bounce is cheap, and the small impulses of a slide lose nothing. Twin: scale in multiply.s.
constexpr Raw scale(Raw value, int factor) {
    const std::int64_t coarse = -std::int64_t{magnitudeOf(value) >= Fixed::one};  // All ones, or 0.
    const std::int64_t top = value + ((roundOff<8>(value) * 256 - value) & coarse);
    return static_cast<Raw>(roundOff<8>(top * factor));
}

}  // namespace sixiron
