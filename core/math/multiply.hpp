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

/// value × fraction/65536 at Full precision. Twin: multiply_full in runtime/engine/multiply.s.
constexpr Raw multiplyFull(Raw value, int fraction) {
    const auto product = static_cast<Raw>((std::int64_t{magnitudeOf(value)} * fraction + 0x8000) >> 16);
    return value < 0 ? -product : product;
}

/// value × factor/256, from the value's top two bytes: Full precision under 1, and Fine from there up.
/// So a bounce is cheap, and the small impulses of a slide lose nothing. Twin: scale in multiply.s.
constexpr Raw scale(Raw value, int factor) {
    const Raw size = magnitudeOf(value);
    const Raw by = magnitudeOf(factor);
    const Raw product = size < Fixed::one ? (size * by + 128) >> 8 : ((size + 128) >> 8) * by;
    return (value ^ factor) < 0 ? -product : product;
}

}  // namespace sixiron
