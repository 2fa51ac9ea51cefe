#include "app/services/emulator.hpp"
#include "app/services/verify.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/vice.hpp"

#include <fmt/ranges.h>

#include <map>

// Other versions and packagings of VICE, as scripts around the one that is installed.

namespace sixiron {
namespace {

namespace fs = std::filesystem;
using namespace test;

/// A home, a data folder and a search path with nothing in them.
class Computer {
public:
    Computer() {
        for (const char* variable : {"HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"})
            set(variable, folder.path());
        set("PATH", folder / "bin");
    }

    ~Computer() {
        for (const auto& [variable, value] : before_)
            value.isNull() ? qunsetenv(variable.c_str()) : qputenv(variable.c_str(), value);
    }

    void add(const std::string& name, const std::string& bytes = "") const {
        fs::create_directories((folder / name).parent_path());
        writeFile(folder / name, bytes);
    }

    void install(const std::string& name, const std::string& script) const {
        add("bin/" + name,
            fmt::format("#!/bin/sh\nPATH='{}'\n{}\n", before_.at("PATH").toStdString(), script));
        fs::permissions(folder / "bin" / name, fs::perms::owner_all);
    }

    /// A VICE that knows the drive's options under one pair of names, and stops at the other.
    std::string vice(bool renamed) const {
        const char* names[2][2] = {{"-iecdevice8", "-device8"}, {"-busdevice8", "-devicebackend8"}};
        return fmt::format(R"(for word; do shift; case $word in
            -help) echo '{0}'; echo '{1} <Type>'; exit ;;
            {0}) word={4} ;;
            {1}) word={5} ;;
            {2}|{3}) echo "Unknown option $word"; exit 255 ;;
            esac; set -- "$@" "$word"; done; shift 2; exec x64 -console -default {6} "$@")",
                           names[renamed][0], names[renamed][1], names[!renamed][0], names[!renamed][1],
                           names[installed_.busOptions][0], names[installed_.busOptions][1],
                           fmt::join(viceLogArguments(installed_), " "));
    }

    static bool verifies(const std::string& emulator = "") {
        return allMatch(
            verifyProject(loadCourse("first-tee"), {.hole = 1, .shots = {{32, 10}}, .emulator = emulator}));
    }

    static std::string playOptions(const QString& command) {
        return playCommand(command, "game.d64").arguments.join(' ').toStdString();
    }

    TempDir folder;

private:
    void set(const char* variable, const fs::path& value) {
        before_[variable] = qgetenv(variable);
        qputenv(variable, value.c_str());
    }

    std::map<std::string, QByteArray> before_;
    ViceDialect installed_ = testMachine().dialect;
};

TEST_CASE_METHOD(Computer, "VICE gets the drive's options under the names that it knows") {
    const bool renamed = GENERATE(false, true);
    install("x64sc", vice(renamed));
    CHECK(verifies());
    CHECK(
        playOptions("x64sc {}").find(renamed ? "-busdevice8 -devicebackend8 1" : "-iecdevice8 -device8 1") !=
        std::string::npos);
}

TEST_CASE_METHOD(Computer, "a VICE that crashes when it logs in colour is told not to") {
    install("x64sc", R"sh(case "$*" in
        *-help) echo -iecdevice8 +logcolorize; kill -SEGV $$ ;;
        "-console -default +logcolorize "*) shift 3; set -- -console -default "$@" ;;
        *) kill -SEGV $$ ;; esac
        )sh" + vice(false));
    CHECK(verifies());
    CHECK(playOptions("x64sc").starts_with("+logcolorize "));
}

TEST_CASE_METHOD(Computer, "a VICE is given only what it has no ROM for") {
    install("x64sc", vice(false));
    const std::string busDevice = "-drive8type 0 +drive8truedrive -iecdevice8 -device8 1 ";
    const std::string rest = "-autostartprgmode 1 game.d64";
    CHECK(playOptions("x64sc").starts_with("-kernal " + openRoms().kernal.string()));
    add("vice/C64/kernal-901227-03.bin");
    CHECK(playOptions("x64sc") == busDevice + rest);
    CHECK(playOptions("x64sc -dos1541 mine") == "-autostartprgmode 1 -dos1541 mine game.d64");
    add(GENERATE("vice/DRIVES/dos1541ii-251968-03.bin", "share/vice/DRIVES/d1541II"));
    CHECK(playOptions("x64sc") == rest);
}

TEST_CASE_METHOD(Computer, "VICE's Flatpak is found, and needs no file outside the home folder") {
    install("flatpak", R"(case "$*" in
        "info net.sf.VICE") exit ;;
        "run --die-with-parent net.sf.VICE "*) shift 3 ;;
        *) exit 1 ;; esac
        case "$PWD/ $*" in *" /"*) exit 1 ;; "$HOME"/*|*-help) ;; *) exit 1 ;; esac
        )" + vice(true));
    const QString command = GENERATE("x64sc -ntsc", "flatpak run net.sf.VICE -ntsc");
    CHECK(verifies(viceForVerifying(command)));
    CHECK(playOptions(command) == "run --die-with-parent net.sf.VICE -autostartprgmode 1 -ntsc game.d64");
}

TEST_CASE_METHOD(Computer, "verify --roms gives VICE those ROMs and a true drive") {
    const std::pair<std::string, std::size_t> roms[] = {
        {"kernal", 8192}, {"basic", 8192}, {"chargen", 4096}, {"dos1541", 16384}};
    for (const auto& [name, size] : roms)
        add("my röms/" + name, name + std::string(size - name.size(), '\n'));
    install("x64sc", R"sh(while [ $# -gt 0 ]; do case $1 in
        -kernal|-basic|-chargen|-dos1541II) echo "$1 $(head -n 1 "$2")" ;;
        *drive8*) echo "$1" ;;
        esac; shift; done)sh");
    const ProgramResult result = runProgram({buildPath("bin/sixiron"), "verify", coursePath("first-tee"),
                                             "--hole", "1", "--roms", folder / "my röms"});
    INFO(result.err);
    CHECK(result.err.find("-kernal kernal\n-basic basic\n-chargen chargen\n-dos1541II dos1541\n-drive8type\n"
                          "-drive8truedrive") != std::string::npos);
}

}  // namespace
}  // namespace sixiron
