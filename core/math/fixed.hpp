#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace sixiron {

/// The engine's number: a sign and a 16.16 magnitude, five bytes on the C64.
///
/// Rounding: a result is rounded to the nearest 1/65536, halves away from zero, so it is the same for
/// either sign. Overflow: the magnitude stops at its greatest value. Minus zero: there is none.
class Fixed {
public:
    static constexpr int fractionBits = 16;
    static constexpr std::int64_t one = 1 << fractionBits;
    static constexpr std::int64_t maxMagnitude = 0xFFFFFFFF;
    /// Sign ($00 or $80), then the magnitude from its highest byte to its lowest.
    using Bytes = std::array<std::uint8_t, 5>;

    constexpr Fixed() = default;

    /// `raw` counts 1/65536ths.
    static constexpr Fixed fromRaw(std::int64_t raw) {
        Fixed value;
        value.raw_ = std::clamp(raw, -maxMagnitude, maxMagnitude);
        return value;
    }
    static constexpr Fixed fromInt(int whole) { return fromRaw(whole * one); }
    static Fixed fromDouble(double value);

    constexpr std::int64_t raw() const { return raw_; }
    constexpr bool negative() const { return raw_ < 0; }
    constexpr std::uint32_t magnitude() const { return static_cast<std::uint32_t>(raw_ < 0 ? -raw_ : raw_); }
    /// The greatest whole number not above this one: for a position, its pixel.
    constexpr int floor() const { return static_cast<int>(raw_ >> fractionBits); }
    constexpr double toDouble() const { return static_cast<double>(raw_) / one; }
    Bytes bytes() const;

    constexpr Fixed operator-() const { return fromRaw(-raw_); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return fromRaw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return fromRaw(a.raw_ - b.raw_); }
    friend constexpr auto operator<=>(Fixed, Fixed) = default;

private:
    std::int64_t raw_ = 0;
};

}  // namespace sixiron
