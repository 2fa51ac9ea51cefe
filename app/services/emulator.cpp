#include "app/services/emulator.hpp"

#include "app/services/files.hpp"
#include "c64export/vice/vice.hpp"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <utility>

namespace sixiron {
namespace {

bool isVice(const QString& program) {
    return QFileInfo(program).fileName().startsWith("x64");
}

/// Looks where VICE does: in the data folders, and under its own prefix.
bool viceHasRoms(const QString& program) {
    QStringList folders = QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "vice/C64",
                                                    QStandardPaths::LocateDirectory);
    folders.push_back(QFileInfo(program).dir().filePath("../share/vice/C64"));
    return std::any_of(folders.begin(), folders.end(),
                       [](const QString& folder) { return !QDir(folder).entryList({"kernal*"}).isEmpty(); });
}

}  // namespace

EmulatorCommand findEmulator(const QString& command) {
    QStringList words = QProcess::splitCommand(command);
    const QString name = words.isEmpty() ? defaultEmulator : words.takeFirst();
    const QString program =
        QStandardPaths::findExecutable(name.contains('/') ? QFileInfo(name).absoluteFilePath() : name);
    if (program.isEmpty())
        throw EmulatorError(
            fmt::format("the emulator \"{}\" was not found. Install VICE (on Debian, the packages "
                        "vice and open-roms), or give the emulator's command",
                        name.toStdString()));
    return {program, words};
}

EmulatorCommand playCommand(const QString& command, QString file, const QString& bootFile) {
    EmulatorCommand emulator = findEmulator(command);
    QStringList ours;
    if (isVice(emulator.program)) {
        const std::string roms = installedFreeRoms();
        if (!roms.empty() && !emulator.arguments.contains("-kernal") && !viceHasRoms(emulator.program))
            for (const std::string& argument : viceFreeRomArguments(roms))
                ours.push_back(QString::fromStdString(argument));
        // A program file goes straight into memory, so a hole starts at once.
        ours += QStringList{"-autostartprgmode", "1"};
        if (!bootFile.isEmpty())
            ours += QStringList{"-8", std::exchange(file, bootFile)};
    }
    if (!command.contains("{}"))
        emulator.arguments.push_back("{}");
    return {emulator.program, ours + emulator.arguments.replaceInStrings("{}", file)};
}

std::string viceForVerifying(const QString& command) {
    const QString program = QProcess::splitCommand(command).value(0);
    return isVice(program) && program != defaultEmulator ? ('"' + program + '"').toStdString() : "";
}

std::shared_ptr<QTemporaryDir> temporaryFolder() {
    auto folder = std::make_shared<QTemporaryDir>(QDir::temp().absoluteFilePath("sixiron-XXXXXX"));
    if (!folder->isValid())
        throw FileError(QDir::tempPath().toStdString(),
                        "no temporary folder can be made here: " + folder->errorString().toStdString());
    return folder;
}

std::string installedFreeRoms() {
    const std::string folder(openRomsFolder);
    return QFileInfo::exists(QString::fromStdString(folder + "/kernal")) ? folder : "";
}

std::string lastLines(const QByteArray& output, int count) {
    return QString::fromLocal8Bit(output).trimmed().section('\n', -count).toStdString();
}

}  // namespace sixiron
