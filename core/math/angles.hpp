#pragma once

#include <array>
#include <cstdint>

namespace sixiron {

// Angles turn anticlockwise as seen on the screen, from 0 at the right. All of this is integer arithmetic.

/// The sine of step/2048 of a turn, with `bits` fraction bits (30 at most), rounded to nearest.
constexpr std::int32_t sine(int step, int bits) {
    constexpr std::int64_t one = std::int64_t{1} << 30;
    constexpr std::int64_t halfTurn = 3373259426;  // π
    const int folded = (step & 1023) > 512 ? 1024 - (step & 1023) : step & 1023;
    const std::int64_t x = halfTurn * folded / 1024;
    std::int64_t sum = 0;
    std::int64_t term = x;
    for (int power = 1; term != 0; power += 2) {
        sum += term;
        term = -term * x / one * x / one / ((power + 1) * (power + 2));
    }
    const auto value = static_cast<std::int32_t>((sum + (one >> bits) / 2) >> (30 - bits));
    return (step & 1024) != 0 ? -value : value;
}

/// A direction's parts. y is down on the screen, so the direction is (cos, -sin).
struct Direction {
    std::int32_t cos = 0;
    std::int32_t sin = 0;

    bool operator==(const Direction&) const = default;
};

/// Each ten-bit normal in 256ths.
extern const std::array<Direction, 1024> normalDirections;

/// Each shot angle in 65536ths.
extern const std::array<Direction, 256> shotDirections;

/// The ten-bit normal nearest to the screen vector (dx, dy), whose parts must be under 2³².
int normalOf(std::int64_t dx, std::int64_t dy);

/// The angle of `quotient` 128ths, from 0 to 128, as a normal counts.
int arcTangent(int quotient);

/// The normal towards (across, up), both from 0 to 255, as the 6502 finds it by one division.
/// Twin: coarse_normal in runtime/engine/discs.s.
int coarseNormal(int across, int up);

/// Takes a normal of the first quarter to the left, downwards or both.
constexpr int mirrored(int normal, bool left, bool down) {
    const int turned = left ? 512 - normal : normal;
    return (down ? -turned : turned) & 1023;
}

/// The greatest whole number whose square is not above `value`.
std::int64_t squareRoot(std::int64_t value);

}  // namespace sixiron
