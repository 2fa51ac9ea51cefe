#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/game/game.hpp"
#include "app/services/emulator.hpp"
#include "app/services/files.hpp"
#include "app/services/verify.hpp"

#include <QDir>
#include <QInputDialog>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <variant>

namespace sixiron {
namespace {

constexpr const char* commandSetting = "emulator/command";
constexpr int outputLines = 200;

QString emulatorCommand() {
    return QSettings().value(commandSetting, defaultEmulator).toString();
}

/// An export that lasts for as long as an emulator may read it.
struct Playable {
    std::shared_ptr<QTemporaryDir> folder;
    Export files;
    QString bootFile{};  ///< For a disk, a copy of its first file.
};

class Emulator : public QObject {
public:
    explicit Emulator(EditorContext& context)
        : QObject(context.window()), context_(context), builder_(context.addJob("Building for the C64")),
          verifier_(context.addJob("Verifying")) {}

    ~Emulator() override { stop(); }

    void runHole() {
        run([ref = context_.document().current()](const Project& project, const Path& source,
                                                  const Path& folder, const SearchControl&) {
            return prepareHole(project, ref, source, folder);
        });
    }

    void runGame(ExportKind kind, const char* name) {
        run([=](const Project& project, const Path& source, const Path& folder,
                const SearchControl& control) {
            return prepareExport(withoutPlaceholder(project), folder / name,
                                 {.format = exportFormat(kind), .source = source}, control);
        });
    }

    void verify() {
        using Outcome = std::variant<std::vector<HoleVerdict>, EmulatorError>;
        const VerifyOptions options{.source = context_.document().path(),
                                    .emulator = viceForVerifying(emulatorCommand())};
        verifier_->start(
            [project = context_.document().snapshot(), options](const SearchControl& job) -> Outcome {
                try {
                    return verifyProject(*project, options, job);
                } catch (const EmulatorError& error) {
                    return error;
                }
            },
            [this](const Outcome& outcome) {
                std::visit([this](const auto& each) { report(each); }, outcome);
            });
    }

    void askForCommand() {
        auto* dialog = new QInputDialog(context_.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle("Emulator");
        dialog->setLabelText(
            "The command that F5 runs, such as: x64sc -ntsc\n"
            "The file takes the place of {}, or comes last. Put a path with spaces in quotes.");
        dialog->setTextValue(emulatorCommand());
        connect(dialog, &QInputDialog::textValueSelected, this, [](const QString& text) {
            QSettings().setValue(commandSetting, text.trimmed().isEmpty() ? defaultEmulator : text.trimmed());
        });
        dialog->open();
    }

private:
    using Path = std::filesystem::path;
    using Prepare =
        std::function<Export(const Project&, const Path& source, const Path& folder, const SearchControl&)>;

    void run(const Prepare& prepare) {
        EmulatorCommand emulator;
        try {
            emulator = findEmulator(emulatorCommand());
        } catch (const EmulatorError& error) {
            return report(error);
        }
        builder_->start(
            [prepare, emulator, project = context_.document().snapshot(),
             source = context_.document().path()](const SearchControl& job) {
                Playable playable{temporaryFolder(emulator), {}};
                const Path folder = QDir(playable.folder->path()).filesystemPath();
                playable.files = prepare(*project, source, folder, job);
                writeExport(playable.files);
                if (!playable.files.bootFile.empty()) {
                    playable.bootFile = playable.folder->filePath("boot.prg");
                    writeAtomically(folder / "boot.prg", playable.files.bootFile);
                }
                return playable;
            },
            [this](const Playable& playable) { launch(playable); });
    }

    void launch(const Playable& playable) {
        EmulatorCommand command;
        try {
            command = playCommand(emulatorCommand(), QFileInfo(playable.files.files.front().path).filePath(),
                                  playable.bootFile);
        } catch (const EmulatorError& error) {
            return report(error);
        }
        stop();
        folder_ = playable.folder;
        process_ = new QProcess(this);
        process_->setProcessChannelMode(QProcess::MergedChannels);
        process_->setStandardInputFile(QProcess::nullDevice());
        connect(process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                failed("did not start: " + process_->errorString());
        });
        connect(process_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
            if (status == QProcess::CrashExit)
                failed("crashed");
            else if (code != 0)
                failed(QString("ended with status %1").arg(code));
        });
        context_.showMessage(
            playable.files.disk.sides > 1
                ? "The further disks are in " + folder_->path()
                : QString("Starting the emulator. The joystick is in port 2; the keyboard works too."));
        process_->start(command.program, command.arguments);
    }

    /// Ends the emulator that was started last, if it still runs.
    void stop() {
        if (process_ == nullptr)
            return;
        process_->disconnect(this);
        process_->kill();
        process_->waitForFinished();
        delete std::exchange(process_, nullptr);
    }

    void failed(const QString& how) {
        const std::string message = ("the emulator " + process_->program() + ' ' + how).toStdString();
        report(EmulatorError(message, lastLines(process_->readAll(), outputLines)));
    }

    void report(const EmulatorError& error) {
        QString text = QString::fromUtf8(error.what());
        text[0] = text[0].toUpper();
        text += ".\nIts command is set under C64 > Emulator.";
        if (!error.output.empty())
            text += "\n\n" + QString::fromStdString(lastLines(QByteArray::fromStdString(error.output), 4));
        context_.showError(text, QString::fromStdString(error.output));
    }

    void report(const std::vector<HoleVerdict>& verdicts) {
        const QString text = QString::fromStdString(summariseVerdicts(verdicts));
        const QString details = QString::fromStdString(describeVerdicts(verdicts));
        if (allMatch(verdicts))
            showReport(context_, text, details);
        else
            context_.showError(text, details);
    }

    EditorContext& context_;
    Job* builder_;
    Job* verifier_;
    QProcess* process_ = nullptr;
    std::shared_ptr<QTemporaryDir> folder_;
};

}  // namespace

void installEmulator(EditorContext& context) {
    auto* emulator = new Emulator(context);
    context.addAction(Menu::C64, {"&Run Hole", "F5", "run", "Play this hole in the C64 emulator.", true},
                      [emulator] { emulator->runHole(); });
    context.addAction(Menu::C64,
                      {"Run &Disk", "Shift+F5", "", "Play the whole game in the emulator, from a disk."},
                      [emulator] { emulator->runGame(ExportKind::Disk, "disk.d64"); });
    context.addAction(
        Menu::C64,
        {"Run &Cartridge", "Ctrl+F5", "", "Play the whole game in the emulator, with no wait for a disk."},
        [emulator] { emulator->runGame(ExportKind::Cartridge, "game.crt"); });
    context.addAction(
        Menu::C64,
        {.text = "&Verify",
         .tip = "Play every hole's solution in VICE, and compare each frame with the editor's."},
        [emulator] { emulator->verify(); });
    context.addSeparator(Menu::C64);
    context.addAction(Menu::C64, {.text = "&Emulator…", .tip = "Set the command that starts the emulator."},
                      [emulator] { emulator->askForCommand(); });
}

}  // namespace sixiron
