#include "core/galaxy/seed.hpp"

#include "core/course/usage_error.hpp"

#include <fmt/format.h>

#include <charconv>

namespace sixiron {

Seed parseSeed(std::string_view text) {
    std::string digits(text);
    std::erase(digits, ' ');
    digits.erase(0, digits.starts_with('$') ? 1 : digits.starts_with("0x") ? 2 : 0);
    std::uint64_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 12 || std::from_chars(digits.data(), end, bits, 16).ptr != end)
        throw UsageError(fmt::format("a seed is twelve hex digits, such as 0123456789AB, not \"{}\"", text));
    return Seed::fromBits(bits);
}

std::string formatSeed(Seed seed) {
    return fmt::format("{:012X}", seed.bits());
}

Seed nextGalaxy(Seed seed) {
    constexpr std::uint64_t lowBits = 0x010101010101;
    return Seed::fromBits((seed.bits() << 1 & ~lowBits) | (seed.bits() >> 7 & lowBits));
}

Seed branch(Seed seed, std::uint64_t number) {
    // The twist is linear, so near seeds would give related holes. This is SplitMix64's mixing step.
    std::uint64_t bits = seed.bits() + (number + 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return Seed::fromBits(bits ^ bits >> 31);
}

}  // namespace sixiron
