#pragma once

#include "c64export/media/labels.hpp"

#include <span>
#include <vector>

namespace sixiron {

/// 6502 code and data that are loaded together.
struct Block {
    int address = 0;
    std::vector<std::uint8_t> bytes{};
    int entry = 0;  ///< The address that the game calls.

    int end() const { return address + static_cast<int>(bytes.size()); }

    void append(std::span<const std::uint8_t> more) { bytes.insert(bytes.end(), more.begin(), more.end()); }
    void appendInstruction(int opcode, int operand);  ///< One of three bytes.
    void setByte(int at, int value);
    void setWord(int at, int value);

    bool operator==(const Block&) const = default;
};

/// One of the programs in runtime/audio, as ld65 would link it at some address.
struct LinkedBlock : Block {
    Labels labels{};
};

LinkedBlock linkBlock(const std::string& name, int address);

/// Where trackers pack their tunes, and so where every tune lies.
inline constexpr int tuneStart = 0x1000;
inline constexpr std::size_t maxTuneBytes = 8192;  ///< With its player.
inline constexpr int ticksPerSecond = 50;

/// Music with its player, at tuneStart. runtime/audio/tune.inc says how it is called.
struct Tune {
    Block block{};
    double seconds = 0;                  ///< Until it loops; 0 if that is not known.
    std::vector<std::string> dropped{};  ///< What its file has and it lacks, such as "12 notes of 300".

    bool operator==(const Tune&) const = default;
};

}  // namespace sixiron
