#include "app/services/emulator.hpp"

#include "app/services/files.hpp"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sixiron {
namespace {

constexpr const char* flatpakName = "net.sf.VICE";
constexpr int answerMilliseconds = 20'000;

bool isVice(const EmulatorCommand& command) {
    return command.flatpak || QFileInfo(command.program).fileName().startsWith("x64", Qt::CaseInsensitive);
}

EmulatorCommand splitCommand(const QString& text) {
    QStringList words = QProcess::splitCommand(text);
    const QString program = words.isEmpty() ? defaultEmulator : words.takeFirst();
    const auto name = std::find_if(words.begin(), words.end(), [](const QString& word) {
        return word.section('/', 0, 0) == flatpakName;
    });
    const qsizetype launcherWords = name == words.end() ? 0 : name - words.begin() + 1;
    // Flatpak also exports a script that has the application's name.
    return {program, words, launcherWords, launcherWords > 0 || QFileInfo(program).fileName() == flatpakName};
}

struct Answer {
    bool succeeded = false;
    std::string output{};
};

Answer ask(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(answerMilliseconds))
        return {};
    return {process.exitCode() == 0, process.readAll().toStdString()};
}

/// Looks where VICE does: in the data folders, beside the program, and under its prefix. The Flatpak has all.
bool viceHasFile(const EmulatorCommand& vice, const QString& folder, const QString& pattern) {
    QStringList places = QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "vice",
                                                   QStandardPaths::LocateDirectory);
    const QDir beside = QFileInfo(QFileInfo(vice.program).canonicalFilePath()).dir();
    for (const char* place : {".", "..", "../share/vice"})
        places.push_back(beside.filePath(place));
    return vice.flatpak || std::any_of(places.begin(), places.end(), [&](const QString& place) {
               return !QDir(place + '/' + folder).entryList({pattern}, QDir::Files).isEmpty();
           });
}

bool hasDriveRom(const EmulatorCommand& vice) {
    return viceHasFile(vice, "DRIVES", "*1541ii*");
}

bool openRomsAreInstalled() {
    return QFileInfo(openRoms().kernal).exists();
}

ViceDialect dialectOf(const EmulatorCommand& vice) {
    QStringList arguments = vice.arguments.first(vice.launcherWords);
    for (const char* argument : viceHelpArguments)
        arguments.push_back(argument);
    return readViceHelp(ask(vice.program, arguments).output);
}

/// The options for its log, and those that make up for the ROMs that VICE neither has nor is given.
QStringList viceOptions(const EmulatorCommand& vice) {
    const bool needsKernal = !vice.arguments.contains("-kernal") && !viceHasFile(vice, "C64", "kernal*");
    const bool needsDrive = vice.arguments.filter("-dos15").isEmpty() && !hasDriveRom(vice);
    const ViceMachine machine{needsKernal && openRomsAreInstalled() ? openRoms() : Roms{}, !needsDrive,
                              dialectOf(vice)};
    QStringList options;
    for (const std::string& option : viceLogArguments(machine.dialect))
        options.push_back(QString::fromStdString(option));
    if (needsKernal || needsDrive)
        for (const std::string& option : viceMachineArguments(machine))
            options.push_back(QString::fromStdString(option));
    return options;
}

}  // namespace

EmulatorCommand findEmulator(const QString& command) {
    EmulatorCommand emulator = splitCommand(command);
    const QString name = QDir::fromNativeSeparators(emulator.program);
    emulator.program =
        QStandardPaths::findExecutable(name.contains('/') ? QFileInfo(name).absoluteFilePath() : name);
    if (emulator.program.isEmpty() && name == defaultEmulator &&
        ask("flatpak", {"info", flatpakName}).succeeded)
        emulator = {QStandardPaths::findExecutable("flatpak"),
                    QStringList{"run", flatpakName} + emulator.arguments, 2, true};
    if (emulator.program.isEmpty())
        throw EmulatorError(
            fmt::format("the emulator \"{}\" was not found. Install VICE (on Debian, the packages "
                        "vice and open-roms), or give the emulator's command",
                        name.toStdString()));
    // Otherwise VICE would outlive a `flatpak` that is killed.
    if (const qsizetype run = emulator.arguments.first(emulator.launcherWords).indexOf("run"); run >= 0) {
        emulator.arguments.insert(run + 1, "--die-with-parent");
        ++emulator.launcherWords;
    }
    return emulator;
}

EmulatorCommand playCommand(const QString& command, QString file, const QString& bootFile) {
    EmulatorCommand emulator = findEmulator(command);
    QStringList ours;
    if (isVice(emulator)) {
        // A program file goes straight into memory, so a hole starts at once.
        ours = viceOptions(emulator) + QStringList{"-autostartprgmode", "1"};
        if (!bootFile.isEmpty())
            ours += QStringList{"-8", std::exchange(file, bootFile)};
    }
    QStringList theirs = emulator.arguments.sliced(emulator.launcherWords);
    if (!command.contains("{}"))
        theirs.push_back("{}");
    emulator.arguments =
        emulator.arguments.first(emulator.launcherWords) + ours + theirs.replaceInStrings("{}", file);
    return emulator;
}

std::string viceForVerifying(const QString& command) {
    const EmulatorCommand emulator = splitCommand(command);
    if (!isVice(emulator) || emulator.program == defaultEmulator)
        return "";
    const QStringList words =
        QStringList{emulator.program} + emulator.arguments.first(emulator.launcherWords);
    return ('"' + words.join("\" \"") + '"').toStdString();
}

std::shared_ptr<QTemporaryDir> temporaryFolder(const EmulatorCommand& emulator) {
    // The Flatpak sees only the home folder.
    const QDir parent = emulator.flatpak
                            ? QDir(QDir::home().filePath(QString(".var/app/%1/cache").arg(flatpakName)))
                            : QDir::temp();
    if (emulator.flatpak)
        parent.mkpath(".");
    auto folder = std::make_shared<QTemporaryDir>(parent.absoluteFilePath("sixiron-XXXXXX"));
    if (!folder->isValid())
        throw FileError(parent.filesystemPath(),
                        "no temporary folder can be made here: " + folder->errorString().toStdString());
    return folder;
}

ViceMachine machineForVerifying(const EmulatorCommand& vice, const std::filesystem::path& romFolder) {
    if (!romFolder.empty())
        return {findRoms(romFolder), true, dialectOf(vice)};
    if (openRomsAreInstalled())
        return {openRoms(), false, dialectOf(vice)};
    return {{}, hasDriveRom(vice), dialectOf(vice)};
}

std::string lastLines(const QByteArray& output, int count) {
    return QString::fromLocal8Bit(output).trimmed().section('\n', -count).toStdString();
}

}  // namespace sixiron
