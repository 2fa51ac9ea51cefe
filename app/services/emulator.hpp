#pragma once

#include "c64export/vice/vice.hpp"

#include <QStringList>
#include <memory>
#include <stdexcept>

class QTemporaryDir;

namespace sixiron {

/// The emulator is missing or has failed.
class EmulatorError : public std::runtime_error {
public:
    explicit EmulatorError(const std::string& message, std::string printed = "")
        : std::runtime_error(message), output(std::move(printed)) {}

    std::string output;  ///< What it printed.
};

inline constexpr const char* defaultEmulator = "x64sc";

struct EmulatorCommand {
    QString program;  ///< A full path.
    QStringList arguments;
    qsizetype launcherWords = 0;  ///< So many of the arguments are for `flatpak`, and come before VICE's.
    bool flatpak = false;
};

/// Splits a command at spaces outside double quotes; no shell sees it. Where the default is not installed,
/// VICE's Flatpak stands in for it. Throws EmulatorError if the program is not installed.
EmulatorCommand findEmulator(const QString& command);

/// The command that plays a .d64, .prg or .crt file in a window. The file takes the place of "{}", or comes
/// last. A VICE without ROMs of its own gets open-roms, and one without a drive's ROM its serial-bus device.
/// If `bootFile` has a copy of the disk's first file, VICE starts from that, which saves a few seconds.
/// Throws as findEmulator does.
EmulatorCommand playCommand(const QString& command, QString file, const QString& bootFile = {});

/// What VerifyOptions::emulator should be for a user who plays with this command: the same without its
/// options, if it is a VICE of the user's own choosing.
std::string viceForVerifying(const QString& command);

/// For the files that this emulator reads. Throws FileError.
std::shared_ptr<QTemporaryDir> temporaryFolder(const EmulatorCommand& emulator);

/// The machine on which this VICE can verify a game: with the ROMs in `romFolder` and a true drive; or, if
/// that is empty, with open-roms, or else with what it has. Throws as findRoms does.
ViceMachine machineForVerifying(const EmulatorCommand& vice, const std::filesystem::path& romFolder);

/// The last lines of what an emulator printed, for a message.
std::string lastLines(const QByteArray& output, int count);

}  // namespace sixiron
