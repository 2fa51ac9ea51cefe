#pragma once

#include "tests/support/vice.hpp"

namespace sixiron::test {

/// A machine whose drive runs code: testMachine if that has Commodore's ROMs, and else the free ones with
/// drive_rom.s.
inline const ViceMachine& machineWithTrueDrive() {
    static const TempDir folder;
    static const ViceMachine machine = [] {
        ViceMachine made = testMachine();
        if (made.trueDrive)
            return made;
        made.trueDrive = true;
        made.roms.drive = folder / "drive.rom";
        for (const std::vector<std::string>& command :
             {std::vector<std::string>{"ca65", "-o", folder / "drive.o",
                                       sourcePath("tests/support/drive_rom.s")},
              {"ld65", "-t", "none", "-S", "0x8000", "-D", "__STACKSTART__=0xFFFF", "-o", made.roms.drive,
               folder / "drive.o"}})
            if (const ProgramResult result = runProgram(command); result.status != 0)
                throw std::runtime_error(result.out + result.err);
        return made;
    }();
    return machine;
}

}  // namespace sixiron::test
