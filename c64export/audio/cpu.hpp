#pragma once

#include "c64export/audio/block.hpp"

namespace sixiron {

/// A 6502 and its RAM, on which a tune is tried out: nothing else tells what memory and time it takes. It has
/// the stable unintended opcodes. There are no chips: writes to them are listed, and reads give noise.
class Cpu {
public:
    struct Write {
        int instruction = 0;  ///< Its address.
        int address = 0;
        std::uint8_t value = 0;
    };
    enum Use : std::uint8_t { Read = 1, Written = 2, Run = 4 };
    enum class End { Returned, TimeUp, BadOpcode, LeftCode };

    /// Code may run from the block's address up to `codeEnd`.
    Cpu(const Block& block, int codeEnd);

    /// Runs a subroutine for at most `cycleLimit`. `cycles` and `chipWrites` then tell of this call alone.
    End call(int address, int accumulator, bool carry, int cycleLimit);

    std::vector<std::uint8_t> memory;
    std::vector<std::uint8_t> uses;  ///< For each address, its Use bits. Pushes and pulls set none.
    std::vector<Write> chipWrites;
    int cycles = 0;
    int pc = 0;

private:
    enum class Mode { Implied, Immediate, Zp, ZpX, ZpY, Abs, AbsX, AbsY, IndX, IndY };

    bool step();
    bool stepImplied(int opcode);
    bool stepFlow(int opcode);
    int locate(Mode mode, bool writes);
    void combine(int operation, int value);
    int modify(int operation, int value);
    void add(int value);
    void subtract(int value);
    void compare(int with, int value);
    int flagged(int value);
    int fetch();
    int read(int address);
    void write(int address, int value);
    void push(int value);
    int pull();

    int codeStart_, codeEnd_;
    int instruction_ = 0;
    int a_ = 0, x_ = 0, y_ = 0, s_ = 0;
    bool n_ = false, v_ = false, d_ = false, z_ = false, c_ = false;
    unsigned noise_ = 1;
};

}  // namespace sixiron
