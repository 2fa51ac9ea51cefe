#pragma once

#include "c64export/vice/vice.hpp"
#include "tests/support/files.hpp"

#include <cstdlib>
#include <stdexcept>

namespace sixiron::test {

struct ViceResult {
    int status = 0;  ///< 0 after a probe's `stop`, the byte stored at $D7FF, or 1 when the cycles ran out.
    std::vector<ProbeHit> hits;

    std::vector<ProbeHit> hitsOf(std::size_t probe) const {
        std::vector<ProbeHit> found;
        for (const ProbeHit& hit : hits)
            if (hit.probe == probe)
                found.push_back(hit);
        return found;
    }
};

/// Commodore's ROMs with a true drive if SIXIRON_ROMS names their folder, and otherwise open-roms.
inline const ViceMachine& testMachine() {
    static const ViceMachine machine = [] {
        const char* folder = std::getenv("SIXIRON_ROMS");
        const ProgramResult help = runProgram({"x64sc", viceHelpArguments[0], viceHelpArguments[1]});
        const bool own = folder != nullptr && *folder != 0;
        return ViceMachine{own ? findRoms(folder) : openRoms(), own, readViceHelp(help.out + help.err)};
    }();
    return machine;
}

/// Runs VICE to the end, as testMachine unless the run has a true drive of its own. x64sc is exact to the
/// cycle; x64 has the same CPU and is several times faster.
inline ViceResult runVice(ViceRun run, const std::string& emulator = "x64sc") {
    if (!run.machine.trueDrive)
        run.machine = testMachine();
    const TempDir dir;
    writeFile(dir / "script", viceScript(run));
    std::vector<std::string> command = viceArguments(run, dir / "script", dir / "log");
    command.insert(command.begin(), emulator);
    const ProgramResult result = runProgram(command);
    if (!std::filesystem::exists(dir / "log"))
        throw std::runtime_error(emulator + " did not run: " + result.out + result.err);
    return {result.status, parseViceLog(run, readFile(dir / "log"))};
}

inline void writeBytes(const std::filesystem::path& path, const std::vector<std::uint8_t>& bytes) {
    writeFile(path, std::string(bytes.begin(), bytes.end()));
}

}  // namespace sixiron::test
