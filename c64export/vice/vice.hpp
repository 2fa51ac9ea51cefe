#pragma once

#include "c64export/media/labels.hpp"
#include "c64export/vice/roms.hpp"

#include <optional>
#include <vector>

// Command lines and monitor scripts for the VICE emulator, and a reader of its log. Nothing here starts it.

namespace sixiron {

/// The options in which versions of VICE differ. One that it does not know is fatal.
struct ViceDialect {
    bool busOptions = false;   ///< The drive's options have their names of 3.10.
    bool colouredLog = false;  ///< From 3.9. With colours it crashes if it cannot open its own log file.
};

/// Makes VICE list its options, with no display. It may crash afterwards, so its status says nothing.
inline constexpr const char* viceHelpArguments[] = {"-console", "-help"};

ViceDialect readViceHelp(std::string_view help);

/// The C64 and the drive that VICE is to be.
struct ViceMachine {
    Roms roms = openRoms();
    bool trueDrive = false;  ///< A 1541 that runs its ROM, in place of VICE's serial-bus device.
    ViceDialect dialect{};
};

/// These come before any option that VICE logs.
std::vector<std::string> viceLogArguments(const ViceDialect& dialect);

std::vector<std::string> viceMachineArguments(const ViceMachine& machine);

// Joystick switches; add them together.
inline constexpr int joyUp = 1, joyDown = 2, joyLeft = 4, joyRight = 8, joyFire = 16;

struct MemoryRange {
    std::uint16_t address = 0;
    std::size_t size = 1;
};

struct Poke {
    std::uint16_t address = 0;
    std::uint8_t value = 0;
};

/// What to do when the C64 is about to run the instruction at an address.
struct Probe {
    std::uint16_t address = 0;
    std::uint16_t last = 0;   ///< If it is higher, every address up to this one counts too.
    int pass = 0;             ///< Acts on this pass alone, counting from 1; 0 for every pass.
    std::string condition{};  ///< In the monitor's syntax, such as "A == $02". Other passes are not seen.
    std::vector<MemoryRange> read{};  ///< As the CPU sees memory at that moment.
    std::vector<Poke> write{};
    std::optional<int> joystick{};  ///< The switches held in port 2 from now on.
    /// PETSCII for the KERNAL's keyboard buffer. The monitor cannot reach the key matrix.
    std::string keys{};
    std::optional<int> accumulator{};  ///< Replaces A. Just after a read of $DC01, that stands for keys held.
    std::string attach{};              ///< A disk image to put in drive 8.
    std::string command{};             ///< Any other command of the monitor's, such as "detach 8".
    std::string screenshot{};          ///< A PNG file to write; see screenshotOrigin.
    bool stop = false;                 ///< Ends the run, with exit status 0.
};

/// A run without a window, sound or the user's settings, at full speed. It needs no display.
struct ViceRun {
    std::string image{};  ///< A .d64, .prg or .crt file, which is loaded and run.
    std::string disk{};  ///< For drive 8, when `image` is a .prg. That skips the slow loading of a boot file.
    bool ntsc = false;
    long long cycleLimit = 200'000'000;  ///< The run ends there, with exit status 1. A store at $D7FF ends
                                         ///< it too, with the byte as its status.
    std::vector<Probe> probes{};
    ViceMachine machine{};
    std::vector<std::string> options{};  ///< More of VICE's options.
};

/// The monitor commands that set up the run's probes. Throws std::invalid_argument for a file name that
/// the monitor cannot quote.
std::string viceScript(const ViceRun& run);

/// The arguments for x64sc or x64. `scriptFile` holds viceScript(run); `logFile` is for parseViceLog.
std::vector<std::string> viceArguments(const ViceRun& run, const std::string& scriptFile,
                                       const std::string& logFile);

/// One pass of a probe.
struct ProbeHit {
    std::size_t probe = 0;  ///< Index into ViceRun::probes.
    long long cycle = 0;    ///< Since the reset.
    int rasterLine = 0;
    std::vector<std::uint8_t> bytes{};  ///< The probe's `read` ranges, one after another.
};

/// Every hit up to the first that stops the run, in order. Throws std::runtime_error if the monitor refused
/// a command.
std::vector<ProbeHit> parseViceLog(const ViceRun& run, std::string_view log);

struct ScreenshotOrigin {
    int x = 0;
    int y = 0;
};

/// Where the 320x200 picture starts in a screenshot. Its colours are exactly the Colodore palette's.
constexpr ScreenshotOrigin screenshotOrigin(bool ntsc) {
    return {32, ntsc ? 23 : 35};
}

}  // namespace sixiron
