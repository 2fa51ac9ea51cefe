#pragma once

#include "c64export/audio/cpu.hpp"
#include "core/course/usage_error.hpp"
#include "tests/support/catch.hpp"

#include <array>
#include <cmath>

namespace sixiron::test {

inline constexpr int sidDisturbed = 0x40, sidBorrowed = 0xC0;

/// A tune on a bare 6502, called as the game calls it.
struct Listener {
    explicit Listener(const Tune& tune, bool onNtsc = false)
        : cpu(tune.block, tune.block.end()), entry(tune.block.entry), ntsc(onNtsc) {
        REQUIRE(cpu.call(entry, ntsc, true, 100'000) == Cpu::End::Returned);
    }

    void tick(int sidState = 0) {
        if (cpu.call(entry, sidState, false, 100'000) != Cpu::End::Returned)
            FAIL("the tune does not return");
        slowest = std::max(slowest, cpu.cycles);
    }

    int sid(std::size_t offset) const { return cpu.memory[0xD400 + offset]; }
    bool gate(std::size_t voice) const { return (sid(7 * voice + 4) & 1) != 0; }

    /// As a MIDI note number, by the formula in the SID's data sheet.
    double pitch(std::size_t voice) const {
        const double hertz =
            (sid(7 * voice) + 256 * sid(7 * voice + 1)) * (ntsc ? 1022727. : 985248.) / 0x1000000;
        return 69 + 12 * std::log2(hertz / 440);
    }

    Cpu cpu;
    int entry;
    bool ntsc;
    int slowest = 0;
};

/// The message of the UsageError that it throws.
inline std::string refusal(const auto& make) {
    try {
        make();
    } catch (const UsageError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace sixiron::test
