#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace sixiron {

enum class SidModel { Mos6581, Mos8580 };

/// A PSID file on libsidplayfp's PAL C64.
class SidPlayer {
public:
    /// Throws std::runtime_error.
    SidPlayer(const std::vector<std::uint8_t>& file, SidModel model, int sampleRate);
    ~SidPlayer();

    /// The next samples, in mono.
    void render(std::span<short> samples);

    /// What was last written to each of the SID's registers.
    std::array<std::uint8_t, 32> registers();

private:
    struct Machine;
    std::unique_ptr<Machine> machine_;
};

}  // namespace sixiron
