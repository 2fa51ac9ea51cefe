#include "c64export/audio/psid.hpp"

#include "c64export/audio/cpu.hpp"
#include "core/course/usage_error.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <set>

namespace sixiron {
namespace {

constexpr int sid = 0xD400, sidRegisters = 32, sidVolume = 0xD418, ciaTimer = 0xDC04;
constexpr int tuneLimit = tuneStart + static_cast<int>(maxTuneBytes);
constexpr int trialTicks = 600 * ticksPerSecond;
constexpr int initCycles = 1'000'000;
constexpr double palClock = 985248, ntscClock = 1022727;
constexpr double palFrames = 50.125, ntscFrames = 59.826;  ///< A second.

enum Opcode { Jsr = 0x20, Rts = 0x60, StaAbs = 0x8D, Nop = 0xEA };

template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> why, Values&&... values) {
    throw UsageError(fmt::format(why, std::forward<Values>(values)...));
}

struct Psid {
    Block code{};
    int init = 0;
    int play = 0;
    int song = 0;        ///< From 0.
    bool timed = false;  ///< By the CIA's timer, not by the screen.
    bool ntsc = false;
};

Psid readPsid(std::string_view file) {
    const auto byte = [&](std::size_t at) -> int {
        if (at >= file.size())
            refuse("this .sid file is cut short; export it again");
        return static_cast<std::uint8_t>(file[at]);
    };
    const auto word = [&](std::size_t at) { return 256 * byte(at) + byte(at + 1); };
    if (file.starts_with("RSID"))
        refuse("an RSID tune needs the whole C64 to itself; export it as a PSID at $1000");
    if (!file.starts_with("PSID"))
        refuse("this is not a PSID file; export the tune as one from your tracker");
    const int version = word(4);
    const int flags = version >= 2 ? word(0x76) : 0;
    if ((flags & 1) != 0)
        refuse("this tune is for Compute!'s Sidplayer, and has no player of its own; use a PSID that has");
    if (version >= 3 && byte(0x7A) != 0)
        refuse("this tune is for more than one SID; export it for one");

    auto data = static_cast<std::size_t>(word(6));
    int address = word(8);
    if (address == 0) {
        address = byte(data) + 256 * byte(data + 1);
        data += 2;
    }
    byte(data);
    if (address != tuneStart)
        refuse("this tune loads at ${:04X}; pack it for $1000, at single speed, in your tracker, or move it "
               "there with sidreloc",
               address);
    Psid psid{{address, {file.begin() + static_cast<std::ptrdiff_t>(data), file.end()}}};
    psid.init = word(10) != 0 ? word(10) : address;
    psid.play = word(12);
    psid.song = std::clamp(word(16), 1, std::clamp(word(14), 1, 256)) - 1;
    const int speedBit = std::min(psid.song, 31);
    psid.timed = (byte(static_cast<std::size_t>(0x15 - speedBit / 8)) >> speedBit % 8 & 1) != 0;
    psid.ntsc = (flags >> 2 & 3) == 2;
    if (psid.play == 0)
        refuse("this tune sets up an interrupt of its own; export it with a play routine that is called once "
               "a frame");
    return psid;
}

void checkSize(int end) {
    if (end > tuneLimit)
        refuse("this tune is too large: it takes {} bytes in the game, and the limit is {}; shorten it or "
               "leave out its other songs",
               end - tuneStart, maxTuneBytes);
}

void run(Cpu& cpu, int address, int accumulator, int cycleLimit) {
    switch (cpu.call(address, accumulator, false, cycleLimit)) {
    case Cpu::End::Returned:
        return;
    case Cpu::End::TimeUp:
        refuse("this tune is too slow: its routine at ${:04X} does not return; export it with a play routine "
               "that is called once a frame, and without samples",
               address);
    case Cpu::End::BadOpcode:
        refuse("this tune crashes at ${:04X}; export it again", cpu.pc);
    case Cpu::End::LeftCode:
        refuse(
            "this tune runs code at ${:04X}, outside itself; export it with a player that needs no ROM and "
            "stays at $1000",
            cpu.pc);
    }
}

/// Further calls in 256 ticks. Throws unless the tune is called once a frame, on PAL or on NTSC.
int extraRate(const Psid& psid, const Cpu& started) {
    double rate = psid.ntsc ? ntscFrames : palFrames;
    if (psid.timed) {
        const int period = started.memory[ciaTimer] + 256 * started.memory[ciaTimer + 1];
        rate = period == 0 ? 60 : (psid.ntsc ? ntscClock : palClock) / (period + 1);
    }
    if (rate < 49.5 || rate > 61)
        refuse("this tune is multi-speed or has a timer of its own: it wants {:.0f} calls a second, and the "
               "game makes 50 or 60; export it at single speed",
               rate);
    return rate < 50.5 ? 0 : static_cast<int>(std::lround(256 * (rate / palFrames - 1)));
}

/// What a tune was seen to do.
struct Trial {
    int end = 0;  ///< Of all the memory that it uses.
    int extraRate = 0;
    std::vector<int> zeroPage{};
    std::set<int> stores{};  ///< The instructions of its play routine that write to the SID.
    std::vector<std::uint8_t> startRegisters{};
    std::vector<std::uint16_t> writes{};  ///< To the SID: a register and a value each.
};

void noteWrites(const Cpu& cpu, std::vector<std::uint16_t>& writes) {
    for (const Cpu::Write& write : cpu.chipWrites)
        if (write.address >= sid && write.address < sid + sidRegisters)
            writes.push_back(static_cast<std::uint16_t>((write.address - sid) << 8 | write.value));
}

void noteMemory(const Cpu& cpu, Trial& trial) {
    for (int address = 0; address < 0x10000; ++address) {
        const int uses = cpu.uses[static_cast<std::size_t>(address)];
        const bool shared = (address >= sid && address < sid + sidRegisters) ||
                            address >> 1 == ciaTimer >> 1 || address >> 8 == 1;
        if (address >= 2 && address < 0x100 && uses != 0)
            trial.zeroPage.push_back(address);
        else if (address >= tuneStart && address < tuneLimit && uses != 0)
            trial.end = std::max(trial.end, address + 1);  // Some read past their end, and count on zeros.
        else if ((uses & Cpu::Written) != 0 && !shared)
            refuse("this tune writes to ${:04X}, which the game uses; export it with a player that keeps to "
                   "its own memory, zero page and one SID",
                   address);
    }
}

Trial tryOut(const Psid& psid) {
    Cpu cpu(psid.code, tuneLimit);
    cpu.memory[sidVolume] = 15;
    run(cpu, psid.init, psid.song, initCycles);
    Trial trial{psid.code.end(), extraRate(psid, cpu)};
    trial.startRegisters.assign(cpu.memory.begin() + sid, cpu.memory.begin() + sid + sidRegisters);
    noteWrites(cpu, trial.writes);
    int slowest = 0;
    for (int tick = 0, phase = 0; tick < trialTicks && slowest <= maxPsidCycles; ++tick) {
        int cycles = 0;
        phase = phase % 256 + trial.extraRate;
        for (int calls = 1 + phase / 256; calls > 0; --calls) {
            run(cpu, psid.play, 0, 8 * maxPsidCycles);
            cycles += cpu.cycles;
            noteWrites(cpu, trial.writes);
            for (const Cpu::Write& write : cpu.chipWrites)
                if (write.address >> 8 == sid >> 8)
                    trial.stores.insert(write.instruction);
        }
        slowest = std::max(slowest, cycles);
    }
    if (slowest > maxPsidCycles)
        refuse("this tune is too slow: it takes {} cycles in one frame, and the limit is {}; {}", slowest,
               maxPsidCycles,
               trial.extraRate > 0 ? "export it for PAL, since at 60 calls a second some frames have two"
                                   : "export it with your tracker's lighter player, or with fewer effects");
    if (trial.stores.empty())
        refuse("this tune plays nothing; check its start song");
    noteMemory(cpu, trial);
    return trial;
}

[[noreturn]] void refuseStores() {
    refuse("this tune writes to the SID through a pointer or through code that it changes, so effects cannot "
           "borrow a voice; export it with another player, such as GoatTracker's");
}

Block wrap(const Psid& psid, const Trial& trial) {
    const LinkedBlock wrapper = linkBlock("psid", trial.end);
    const auto at = [&](const char* label) -> int { return wrapper.labels.at(label); };
    Block block = psid.code;
    block.bytes.resize(static_cast<std::size_t>(trial.end - tuneStart));
    block.append(wrapper.bytes);
    block.entry = wrapper.entry;
    block.setByte(at("song_number"), psid.song);
    block.setByte(at("own_standard"), psid.ntsc);
    block.setByte(at("extra_rate"), trial.extraRate);
    block.setWord(at("init_call") + 1, psid.init);
    block.setWord(at("play_call") + 1, psid.play);
    std::ranges::copy(trial.startRegisters, block.bytes.begin() + (at("shadow") - tuneStart));

    // The byte that is not in zero page waits in the operand of an LDA.
    block.setWord(at("swap_call") + 1, block.end());
    for (const int address : trial.zeroPage) {
        const auto byte = static_cast<std::uint8_t>(address);
        const int waiting = block.end() + 1;
        block.append({{0xA9, 0, 0xA6, byte, 0x85, byte}});  // LDA #waiting, LDX byte, STA byte
        block.appendInstruction(0x8E, waiting);             // STX
    }
    block.bytes.push_back(Rts);

    std::vector<int> gates;
    for (const int store : trial.stores) {
        if (store + 3 > psid.code.end())
            refuseStores();
        const auto* instruction = &psid.code.bytes[static_cast<std::size_t>(store - tuneStart)];
        const int opcode = instruction[0], operand = instruction[1] + 256 * instruction[2];
        if (!std::set{0x8C, 0x8D, 0x8E, 0x8F, 0x99, 0x9D}.contains(opcode))
            refuseStores();
        block.setByte(store, Jsr);
        block.setWord(store + 1, block.end());
        block.appendInstruction(opcode, operand - sid + at("shadow"));
        gates.push_back(block.end());
        block.bytes.push_back(Nop);
        block.appendInstruction(opcode, operand);
        block.bytes.push_back(Rts);
    }
    block.setWord(at("gates_call") + 1, block.end());
    for (const int gate : gates)
        block.appendInstruction(StaAbs, gate);
    block.bytes.push_back(Rts);
    return block;
}

/// Whether the wrapped tune makes the very writes that the tune made.
bool playsAlike(const Block& block, const Psid& psid, const Trial& trial) {
    Cpu cpu(block, block.end());
    std::vector<std::uint16_t> writes;
    for (int tick = -1; tick < trialTicks; ++tick) {
        const bool starts = tick < 0;
        if (cpu.call(block.entry, starts && psid.ntsc, starts,
                     starts ? 2 * initCycles : 16 * maxPsidCycles) != Cpu::End::Returned)
            return false;
        noteWrites(cpu, writes);
    }
    return writes == trial.writes;
}

}  // namespace

Tune tuneOfPsid(std::string_view file) {
    const Psid psid = readPsid(file);
    checkSize(psid.code.end());
    const Trial trial = tryOut(psid);
    Block block = wrap(psid, trial);
    checkSize(block.end());
    if (!playsAlike(block, psid, trial))
        refuseStores();
    return {std::move(block)};
}

}  // namespace sixiron
