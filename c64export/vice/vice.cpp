#include "c64export/vice/vice.hpp"

#include <cstdio>
#include <cstdlib>
#include <fmt/format.h>
#include <sstream>
#include <stdexcept>

namespace sixiron {
namespace {

/// For the inside of a checkpoint's command, which is itself in quotes.
std::string escaped(std::string_view command) {
    std::string text;
    for (const char letter : command)
        text += letter == '"' ? std::string("\\\"") : std::string(1, letter);
    return text;
}

std::string quoted(const std::string& file) {
    if (file.find_first_of("\"\\;\r\n") != std::string::npos)
        throw std::invalid_argument(fmt::format("VICE's monitor cannot name the file {}", file));
    return escaped('"' + file + '"');
}

std::string commandsFor(const Probe& probe, std::size_t number) {
    std::string text;
    const auto add = [&text](const std::string& command) { text += (text.empty() ? "" : "; ") + command; };
    for (const MemoryRange& range : probe.read)
        add(fmt::format("m {:04x} {:04x}", range.address, range.address + range.size - 1));
    for (const Poke& poke : probe.write)
        add(fmt::format("> {:04x} ${:02x}", poke.address, poke.value));
    if (probe.joystick)
        add(fmt::format("jpdb 1 ${:02x}", 0xFF & ~*probe.joystick));
    if (probe.accumulator)
        add(fmt::format("r a = ${:02x}", *probe.accumulator));
    if (!probe.command.empty())
        add(escaped(probe.command));
    if (!probe.attach.empty())
        add(fmt::format("attach {} 8", quoted(probe.attach)));
    if (!probe.screenshot.empty())
        add(fmt::format("screenshot {} 2", quoted(probe.screenshot)));
    // `quit` does nothing inside a checkpoint's command, so the debug cartridge ends the run.
    if (probe.stop)
        add("bank io; > d7ff 00; bank cpu");
    if (probe.pass > 0)
        add(fmt::format("disable {}", number));
    // `keybuf` takes the rest of the line, so it comes last.
    if (!probe.keys.empty()) {
        std::string codes;
        for (const char key : probe.keys)
            codes += fmt::format("\\\\x{:02x}", key & 0xFF);
        add("keybuf " + codes);
    }
    return text;
}

/// Appends the bytes of a line such as ">C:0002  00 0f ba a5  bb 02      ......".
void readDump(std::string_view line, std::vector<std::uint8_t>& bytes) {
    constexpr std::size_t firstByte = 9;
    std::istringstream fields{std::string(line.substr(firstByte, line.find("   ", firstByte) - firstByte))};
    for (unsigned byte = 0; fields >> std::hex >> byte;)
        bytes.push_back(static_cast<std::uint8_t>(byte));
}

}  // namespace

std::string viceScript(const ViceRun& run) {
    std::string script = "jpdb 1 $ff\n";
    std::size_t number = 0;
    for (const Probe& probe : run.probes) {
        script +=
            fmt::format("trace exec {:04x} {:04x}{}{}\n", probe.address, std::max(probe.address, probe.last),
                        probe.condition.empty() ? "" : " if ", probe.condition);
        ++number;
        if (probe.pass > 1)
            script += fmt::format("ignore {} ${:x}\n", number, probe.pass - 1);
        if (const std::string commands = commandsFor(probe, number); !commands.empty())
            script += fmt::format("command {} \"{}\"\n", number, commands);
    }
    return script + "x\n";
}

ViceDialect readViceHelp(std::string_view help) {
    const auto lists = [help](std::string_view option) {
        return help.find(option) != std::string_view::npos;
    };
    return {.busOptions = lists("-busdevice8"), .colouredLog = lists("+logcolorize")};
}

std::vector<std::string> viceLogArguments(const ViceDialect& dialect) {
    return dialect.colouredLog ? std::vector<std::string>{"+logcolorize"} : std::vector<std::string>{};
}

std::vector<std::string> viceMachineArguments(const ViceMachine& machine) {
    std::vector<std::string> arguments;
    if (machine.trueDrive)
        arguments = {"-drive8type", "1542", "-drive8truedrive"};
    else if (machine.dialect.busOptions)
        arguments = {"-drive8type", "0", "+drive8truedrive", "-busdevice8", "-devicebackend8", "1"};
    else
        arguments = {"-drive8type", "0", "+drive8truedrive", "-iecdevice8", "-device8", "1"};
    const Roms& roms = machine.roms;
    for (const auto& [option, file] : {std::pair{"-dos1541II", roms.drive},
                                       {"-chargen", roms.chargen},
                                       {"-basic", roms.basic},
                                       {"-kernal", roms.kernal}})
        if (const std::u8string name = file.u8string(); !name.empty())
            arguments.insert(arguments.begin(), {option, std::string(name.begin(), name.end())});
    return arguments;
}

std::vector<std::string> viceArguments(const ViceRun& run, const std::string& scriptFile,
                                       const std::string& logFile) {
    std::vector<std::string> arguments{"-console", "-default"};
    const auto add = [&arguments](const std::vector<std::string>& more) {
        arguments.insert(arguments.end(), more.begin(), more.end());
    };
    add(viceLogArguments(run.machine.dialect));
    add({"+sound", "-sounddev", "dummy", "-warp"});
    add({run.ntsc ? "-ntsc" : "-pal", "-seed", "1", "+autostart-delay-random", "-autostartprgmode", "1"});
    add({"-debugcart", "-limitcycles", std::to_string(run.cycleLimit), "-jamaction", "5"});
    add(viceMachineArguments(run.machine));
    // Device 37 is the port that the monitor's `jpdb` drives.
    add({"-controlport2device", "37"});
    add({"-VICIIfilter", "0", "-VICIIextpal", "-VICIIpalette", "colodore"});
    for (const char* knob : {"saturation", "contrast", "brightness", "gamma", "tint"})
        add({std::string("-VICII") + knob, "1000"});
    add({"-moncommands", scriptFile, "-monlogname", logFile, "-monlog"});
    add(run.options);
    if (!run.disk.empty())
        add({"-8", run.disk});
    add({run.image.ends_with(".crt") ? "-cartcrt" : "-autostart", run.image});
    return arguments;
}

std::vector<ProbeHit> parseViceLog(const ViceRun& run, std::string_view log) {
    std::vector<ProbeHit> hits;
    bool inProbe = false;
    std::istringstream lines{std::string(log)};
    for (std::string line; std::getline(lines, line);) {
        std::size_t number = 0;
        int rasterLine = 0;
        if (line.starts_with("ERROR")) {
            std::getline(lines, line);
            throw std::runtime_error("VICE's monitor refused:" + line);
        }
        // VICE 3.9 also logs "#1 (Stop on ...", for a breakpoint of its own at the reset.
        if (std::sscanf(line.c_str(), "#%zu (Trace %*[^)]) %d", &number, &rasterLine) == 2) {
            if (!hits.empty() && run.probes[hits.back().probe].stop)
                break;
            inProbe = number >= 1 && number <= run.probes.size();
            if (inProbe)
                hits.push_back({.probe = number - 1, .rasterLine = rasterLine});
        } else if (inProbe && line.starts_with(".C:")) {
            hits.back().cycle = std::atoll(line.c_str() + line.rfind(' ') + 1);
        } else if (inProbe && line.starts_with(">C:") && line.size() > 9) {
            readDump(line, hits.back().bytes);
        }
    }
    return hits;
}

}  // namespace sixiron
