#include "c64export/audio/cpu.hpp"

#include <algorithm>

namespace sixiron {
namespace {

constexpr int returnAddress = 0xFFFF;

bool isChip(int address) {
    return address >> 12 == 0xD;
}

std::size_t cell(int address) {
    return static_cast<std::size_t>(address & 0xFFFF);
}

}  // namespace

Cpu::Cpu(const Block& block, int codeEnd)
    : memory(0x10000), uses(0x10000), codeStart_(block.address), codeEnd_(codeEnd) {
    std::ranges::copy(block.bytes, memory.begin() + block.address);
}

Cpu::End Cpu::call(int address, int accumulator, bool carry, int cycleLimit) {
    chipWrites.clear();
    cycles = x_ = y_ = 0;
    a_ = flagged(accumulator);
    c_ = carry;
    d_ = false;
    s_ = 0xFF;
    push((returnAddress - 1) >> 8);
    push(returnAddress - 1);
    for (pc = address; pc != returnAddress;) {
        if (pc < codeStart_ || pc >= codeEnd_)
            return End::LeftCode;
        if (cycles > cycleLimit)
            return End::TimeUp;
        instruction_ = pc;
        if (!step()) {
            pc = instruction_;
            return End::BadOpcode;
        }
    }
    return End::Returned;
}

// An opcode's bits are ooommmgg: an operation, an addressing mode and a group. Group 3 does both what group 1
// and what group 2 would.
bool Cpu::step() {
    using enum Mode;
    const int opcode = fetch();
    const int operation = opcode >> 5, column = opcode >> 2 & 7, group = opcode & 3;
    cycles += 2;
    if (stepImplied(opcode) || stepFlow(opcode))
        return true;

    constexpr Mode oddModes[] = {IndX, Zp, Immediate, Abs, IndY, ZpX, AbsY, AbsX};
    constexpr Mode evenModes[] = {Immediate, Zp, Implied, Abs, Implied, ZpX, Implied, AbsX};
    Mode mode = group % 2 == 1 ? oddModes[column] : evenModes[column];
    const bool stores = operation == 4, loads = operation == 5;
    const bool unstable = opcode == 0x8B || opcode == 0xAB || opcode == 0xBB || opcode == 0x6B ||
                          (stores && group != 1 && (mode == AbsX || mode == AbsY || mode == IndY));
    if (mode == Implied || unstable || (mode == Immediate && group % 2 == 0 && operation < 4))
        return false;
    if (group >= 2 && (stores || loads))
        mode = mode == ZpX ? ZpY : mode == AbsX ? AbsY : mode;

    const bool modifies = group >= 2 && !stores && !loads && mode != Immediate;
    const int address = locate(mode, stores || modifies);
    if (stores) {
        if (mode != Immediate)
            write(address, group == 0 ? y_ : group == 1 ? a_ : group == 2 ? x_ : a_ & x_);
        return true;
    }
    int value = mode == Immediate ? memory[cell(address)] : read(address);
    if (modifies) {
        cycles += 2;
        write(address, value = modify(operation, value));
    }
    if (group == 3 && mode == Immediate && operation < 7) {
        if (operation == 6) {  // SBX
            compare(a_ & x_, value);
            x_ = ((a_ & x_) - value) & 255;
        } else if (operation == 2) {  // ALR
            a_ = modify(operation, a_ & value);
        } else {  // ANC
            a_ = flagged(a_ & value);
            c_ = n_;
        }
        return true;
    }
    if (group % 2 == 1)
        combine(operation, value);
    if (loads && group != 1)
        (group == 0 ? y_ : x_) = flagged(value);
    if (group == 0 && column < 4 && operation >= 6)
        compare(operation == 6 ? y_ : x_, value);
    if (group == 0 && column < 4 && operation == 1) {  // BIT
        flagged(value);
        v_ = (value & 0x40) != 0;
        z_ = (value & a_) == 0;
    }
    return true;
}

bool Cpu::stepImplied(int opcode) {
    // clang-format off
    switch (opcode) {
    case 0x0A: case 0x2A: case 0x4A: case 0x6A: a_ = modify(opcode >> 5, a_); break;
    case 0x18: case 0x38: c_ = opcode == 0x38; break;
    case 0xD8: case 0xF8: d_ = opcode == 0xF8; break;
    case 0xB8: v_ = false; break;
    case 0x88: y_ = flagged(y_ - 1); break;
    case 0xC8: y_ = flagged(y_ + 1); break;
    case 0xCA: x_ = flagged(x_ - 1); break;
    case 0xE8: x_ = flagged(x_ + 1); break;
    case 0x8A: a_ = flagged(x_); break;
    case 0x98: a_ = flagged(y_); break;
    case 0xA8: y_ = flagged(a_); break;
    case 0xAA: x_ = flagged(a_); break;
    case 0xBA: x_ = flagged(s_); break;
    case 0x9A: s_ = x_; break;
    case 0x48: push(a_); cycles += 1; break;
    case 0x68: a_ = flagged(pull()); cycles += 2; break;
    case 0x08: push(n_ << 7 | v_ << 6 | 0x34 | d_ << 3 | z_ << 1 | int(c_)); cycles += 1; break;
    case 0x28: {
        const int p = pull();
        n_ = p & 0x80; v_ = p & 0x40; d_ = p & 8; z_ = p & 2; c_ = p & 1;
        cycles += 2;
        break;
    }
    case 0x58: case 0x78: case 0xEA: case 0x1A: case 0x3A: case 0x5A: case 0x7A: case 0xDA: case 0xFA: break;
    default: return false;
    }
    // clang-format on
    return true;
}

bool Cpu::stepFlow(int opcode) {
    if ((opcode & 0x1F) == 0x10) {
        const bool flags[] = {n_, v_, c_, z_};
        const int offset = static_cast<std::int8_t>(fetch());
        if (flags[opcode >> 6] == ((opcode & 0x20) != 0)) {
            cycles += (pc + offset) >> 8 == pc >> 8 ? 1 : 2;
            pc += offset;
        }
    } else if (opcode == 0x60) {
        pc = pull();
        pc += 256 * pull() + 1;
        cycles += 4;
    } else if (opcode == 0x20 || opcode == 0x4C || opcode == 0x6C) {
        int target = fetch();
        target += 256 * fetch();
        cycles += opcode == 0x4C ? 1 : opcode == 0x6C ? 3 : 4;
        if (opcode == 0x20) {
            push((pc - 1) >> 8);
            push(pc - 1);
        }
        pc = opcode != 0x6C ? target : read(target) + 256 * read((target & 0xFF00) | ((target + 1) & 255));
    } else {
        return false;
    }
    return true;
}

int Cpu::locate(Mode mode, bool writes) {
    using enum Mode;
    const int low = fetch();
    const auto pointer = [&](int at) { return read(at & 255) + 256 * read((at + 1) & 255); };
    const auto indexed = [&](int base, int index) {
        cycles += writes || (base & 255) + index > 255 ? 3 : 2;
        return (base + index) & 0xFFFF;
    };
    switch (mode) {
    case Implied:
    case Immediate:
        break;
    case Zp:
        cycles += 1;
        return low;
    case ZpX:
    case ZpY:
        cycles += 2;
        return (low + (mode == ZpX ? x_ : y_)) & 255;
    case Abs:
        cycles += 2;
        return low + 256 * fetch();
    case AbsX:
    case AbsY:
        return indexed(low + 256 * fetch(), mode == AbsX ? x_ : y_);
    case IndX:
        cycles += 4;
        return pointer(low + x_);
    case IndY:
        cycles += 1;
        return indexed(pointer(low), y_);
    }
    return pc - 1;
}

/// ORA, AND, EOR, ADC, -, LDA, CMP and SBC.
void Cpu::combine(int operation, int value) {
    if (operation == 3)
        add(value);
    else if (operation == 6)
        compare(a_, value);
    else if (operation == 7)
        subtract(value);
    else
        a_ = flagged(operation == 0   ? a_ | value
                     : operation == 1 ? a_ & value
                     : operation == 2 ? a_ ^ value
                                      : value);
}

/// ASL, ROL, LSR, ROR, -, -, DEC and INC.
int Cpu::modify(int operation, int value) {
    if (operation >= 6)
        return flagged(operation == 6 ? value - 1 : value + 1);
    const int in = operation % 2 == 1 && c_ ? 1 : 0;
    c_ = (value & (operation < 2 ? 0x80 : 1)) != 0;
    return flagged(operation < 2 ? value << 1 | in : value >> 1 | in << 7);
}

void Cpu::add(int value) {
    int sum = a_ + value + c_;
    v_ = (~(a_ ^ value) & (a_ ^ sum) & 0x80) != 0;
    if (d_) {
        sum += (a_ & 15) + (value & 15) + c_ > 9 ? 6 : 0;
        sum += sum > 0x9F ? 0x60 : 0;
    }
    c_ = sum > 255;
    a_ = flagged(sum);
}

void Cpu::subtract(int value) {
    int difference = a_ - value - !c_;
    v_ = ((a_ ^ value) & (a_ ^ difference) & 0x80) != 0;
    const bool halfBorrow = (a_ & 15) - (value & 15) - !c_ < 0;
    c_ = difference >= 0;
    if (d_)
        difference -= (halfBorrow ? 6 : 0) + (c_ ? 0 : 0x60);
    a_ = flagged(difference);
}

void Cpu::compare(int with, int value) {
    c_ = with >= value;
    flagged(with - value);
}

int Cpu::flagged(int value) {
    value &= 255;
    n_ = value >= 0x80;
    z_ = value == 0;
    return value;
}

int Cpu::fetch() {
    uses[cell(pc)] |= Run;
    return memory[cell(pc++)];
}

int Cpu::read(int address) {
    uses[cell(address)] |= Read;
    if (!isChip(address))
        return memory[cell(address)];
    noise_ = noise_ * 1664525 + 1013904223;
    return static_cast<int>(noise_ >> 24);
}

void Cpu::write(int address, int value) {
    uses[cell(address)] |= Written;
    memory[cell(address)] = static_cast<std::uint8_t>(value);
    if (isChip(address))
        chipWrites.push_back({instruction_, address, static_cast<std::uint8_t>(value)});
}

void Cpu::push(int value) {
    memory[cell(0x100 + s_)] = static_cast<std::uint8_t>(value);
    s_ = (s_ - 1) & 255;
}

int Cpu::pull() {
    s_ = (s_ + 1) & 255;
    return memory[cell(0x100 + s_)];
}

}  // namespace sixiron
