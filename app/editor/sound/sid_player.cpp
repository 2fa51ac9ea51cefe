#include "app/editor/sound/sid_player.hpp"

#include <sidplayfp/SidTune.h>
#include <sidplayfp/builders/residfp.h>
#include <sidplayfp/sidplayfp.h>
#include <stdexcept>

namespace sixiron {

struct SidPlayer::Machine {
    explicit Machine(const std::vector<std::uint8_t>& file)
        : tune(file.data(), static_cast<std::uint32_t>(file.size())) {}

    SidTune tune;
    ReSIDfpBuilder chips{"SID"};
    sidplayfp c64;
};

SidPlayer::SidPlayer(const std::vector<std::uint8_t>& file, SidModel model, int sampleRate)
    : machine_(std::make_unique<Machine>(file)) {
    if (!machine_->tune.getStatus())
        throw std::runtime_error(machine_->tune.statusString());
    machine_->tune.selectSong(0);
    machine_->chips.create(1);
    SidConfig config;
    config.defaultSidModel = model == SidModel::Mos6581 ? SidConfig::MOS6581 : SidConfig::MOS8580;
    config.forceSidModel = true;
    config.frequency = static_cast<std::uint32_t>(sampleRate);
    config.samplingMethod = SidConfig::RESAMPLE_INTERPOLATE;
    config.powerOnDelay = 0;
    config.sidEmulation = &machine_->chips;
    if (!machine_->c64.config(config) || !machine_->c64.load(&machine_->tune))
        throw std::runtime_error(machine_->c64.error());
}

SidPlayer::~SidPlayer() = default;

void SidPlayer::render(std::span<short> samples) {
    machine_->c64.play(samples.data(), static_cast<std::uint32_t>(samples.size()));
}

std::array<std::uint8_t, 32> SidPlayer::registers() {
    std::array<std::uint8_t, 32> values{};
    machine_->c64.getSidStatus(0, values.data());
    return values;
}

}  // namespace sixiron
