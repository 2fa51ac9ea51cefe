#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sixiron {

/// Six bytes from which a galaxy, a planet or a hole follows.
struct Seed {
    std::uint16_t w0 = 0;
    std::uint16_t w1 = 0;
    std::uint16_t w2 = 0;

    /// Fibonacci's rule with three terms.
    constexpr void twist() {
        const auto sum = static_cast<std::uint16_t>(w0 + w1 + w2);
        w0 = w1;
        w1 = w2;
        w2 = sum;
    }

    /// The 48 bits in the order in which they are written, and back.
    constexpr std::uint64_t bits() const { return std::uint64_t{w0} << 32 | std::uint64_t{w1} << 16 | w2; }
    static constexpr Seed fromBits(std::uint64_t bits) {
        return {static_cast<std::uint16_t>(bits >> 32), static_cast<std::uint16_t>(bits >> 16),
                static_cast<std::uint16_t>(bits)};
    }

    bool operator==(const Seed&) const = default;
};

/// Reads twelve hex digits, which may be grouped by spaces or follow "$" or "0x". Throws
/// std::invalid_argument with the cause.
Seed parseSeed(std::string_view text);

std::string formatSeed(Seed seed);

/// Each of the six bytes rotated left by one bit.
Seed nextGalaxy(Seed seed);

/// A seed unrelated to this one, and to its branch for any other `number`.
Seed branch(Seed seed, std::uint64_t number);

/// Chance for the hole generator: one twist a throw. C++ leaves the order of a call's arguments and of an
/// operator's operands open, so an expression may throw only once, unless it is a braced list.
class Dice {
public:
    /// One word is made odd, which gives the twist its full period.
    explicit Dice(Seed seed) : seed_{seed.w0, seed.w1, static_cast<std::uint16_t>(seed.w2 | 1)} {}

    /// From `low` to `high`, both included; `low` if that is the greater. It takes the word's high bits,
    /// since the low ones repeat soon.
    int between(int low, int high) {
        seed_.twist();
        return high <= low ? low : low + (seed_.w2 * (high - low + 1) >> 16);
    }

    bool percent(int chance) { return between(0, 99) < chance; }

    template <typename List>
    const auto& pick(const List& list) {
        return list[static_cast<std::size_t>(between(0, static_cast<int>(list.size()) - 1))];
    }

private:
    Seed seed_;
};

}  // namespace sixiron
