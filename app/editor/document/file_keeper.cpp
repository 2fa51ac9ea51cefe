#include "app/editor/document/file_keeper.hpp"

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/examples.hpp"
#include "app/editor/document/recovery.hpp"
#include "app/editor/document/starter.hpp"
#include "app/services/artwork.hpp"
#include "app/services/files.hpp"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace sixiron {
namespace {

const QString suffix = ".golf.json";
const QString fileFilter = "Sixiron projects (*.golf.json);;All files (*)";

/// Returns the index of the answer. The first is the default; the last is what Esc gives, and loses nothing.
qsizetype ask(QWidget* parent, const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, "Sixiron", {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, buttons.isEmpty()          ? QMessageBox::AcceptRole
                                             : answer == answers.last() ? QMessageBox::RejectRole
                                                                        : QMessageBox::DestructiveRole));
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.setEscapeButton(buttons.last());
    box.exec();
    return buttons.indexOf(box.clickedButton() ? box.clickedButton() : buttons.last());
}

std::optional<std::string> bytesOnDisk(const std::filesystem::path& path) {
    try {
        return readBytes(path);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool hasComments(const std::filesystem::path& path) {
    try {
        return loadProject(path).hadComments;
    } catch (const FileError&) {
        return false;
    }
}

void remember(const QString& path) {
    QStringList files = FileKeeper::recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, 8));
}

QString droppedProject(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 && urls[0].path().endsWith(".json", Qt::CaseInsensitive) ? urls[0].toLocalFile()
                                                                                     : QString();
}

/// A field takes what was typed in it when it loses the focus.
void finishTyping() {
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

}  // namespace

FileKeeper::FileKeeper(EditorContext& context)
    : QObject(context.window()), context_(context), document_(context.document()),
      recovery_(new Recovery(document_, this)), watcher_(new QFileSystemWatcher(this)),
      settle_(new QTimer(this)) {
    // Git and text editors replace a file in several moves.
    settle_->setSingleShot(true);
    settle_->setInterval(250);
    connect(watcher_, &QFileSystemWatcher::fileChanged, settle_, qOverload<>(&QTimer::start));
    connect(watcher_, &QFileSystemWatcher::directoryChanged, settle_, qOverload<>(&QTimer::start));
    connect(settle_, &QTimer::timeout, this, &FileKeeper::checkDisk);
    connect(recovery_, &Recovery::failed, this, [this](const QString& message) {
        context_.showMessage("No recovery file is being kept: " + message);
    });
    connect(&document_, &Document::refused, this,
            [this](const QString& message) { context_.showError(message); });

    const auto showTitle = [this] {
        context_.window()->setWindowTitle(displayName().replace("[*]", "[*][*]") + "[*]");
        context_.window()->setWindowModified(document_.modified());
    };
    connect(&document_, &Document::fileStateChanged, this, showTitle);
    showTitle();
    context.window()->setAcceptDrops(true);
    context.window()->installEventFilter(this);
}

QString FileKeeper::displayName() const {
    return document_.path().empty() ? "Untitled" : pathText(document_.path().filename());
}

QStringList FileKeeper::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

bool FileKeeper::mayDiscard() {
    context_.canvas().abortTool();
    finishTyping();
    if (!document_.modified())
        return true;
    const qsizetype answer =
        ask(context_.window(), "Save the changes to " + displayName() + "?", {"&Save", "&Discard", "Cancel"});
    return answer == 1 || (answer == 0 && save());
}

bool FileKeeper::startNew(const Project& project) {
    if (!mayDiscard())
        return false;
    document_.reset(project);
    watch();
    return true;
}

bool FileKeeper::open(const QString& path) {
    if (!mayDiscard())
        return false;
    const bool example = path.startsWith(":/");
    const QString absolute = example ? QString() : QFileInfo(path).absoluteFilePath();
    ProjectFile file;
    try {
        file = example ? readExample(path) : loadProject(toPath(absolute));
    } catch (const std::runtime_error& error) {
        context_.showError(QString("The project cannot be opened.\n\n") + error.what());
        return false;
    }
    document_.reset(std::move(file.project), toPath(absolute));
    watch();
    if (!example)
        remember(absolute);
    return true;
}

bool FileKeeper::chooseAndOpen() {
    const QString folder = QFileInfo(recentFiles().value(0)).path();
    const QString path = QFileDialog::getOpenFileName(context_.window(), "Open Project", folder, fileFilter);
    return !path.isEmpty() && open(path);
}

bool FileKeeper::save() {
    return document_.path().empty() ? chooseAndSave() : saveAs(pathText(document_.path()));
}

bool FileKeeper::chooseAndSave() {
    finishTyping();
    QString proposal = pathText(document_.path());
    if (proposal.isEmpty()) {
        const QString title = QString::fromStdString(document_.project().title).simplified().toLower();
        proposal = QFileInfo(recentFiles().value(0))
                       .dir()
                       .filePath((title.isEmpty() ? "untitled"
                                                  : QString(title).replace(' ', '-').replace('/', '-')) +
                                 suffix);
    }
    QFileDialog dialog(context_.window(), "Save Project", proposal, fileFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().first());
}

bool FileKeeper::saveAs(const QString& name) {
    finishTyping();
    const std::filesystem::path path = toPath(QFileInfo(name).absoluteFilePath());
    bool ownFile = path == document_.path();
    if (ownFile) {
        const std::optional<std::string> bytes = bytesOnDisk(path);
        ownFile = !bytes || bytes == diskBytes_;
        if (!ownFile && ask(context_.window(),
                            displayName() + " was changed by another program. Saving replaces those changes, "
                                            "and keeps them in a .bak.",
                            {"&Save Anyway", "Cancel"}) != 0)
            return false;
        if (hasComments(path) &&
            ask(context_.window(),
                displayName() +
                    " has comments, and saving drops them. The file as it is now will be kept as a .bak.",
                {"&Save", "Cancel"}) != 0)
            return false;
    }
    std::optional<std::filesystem::path> backup;
    Project project = movedTo(document_.project(), document_.path().parent_path(), path.parent_path());
    try {
        project = withExampleFilesIn(path.parent_path(), std::move(project));
        const Project stored = withoutPlaceholder(project);
        backup = ownFile ? saveProject(path, stored) : saveProjectOver(path, stored);
    } catch (const FileError& error) {
        context_.showError(
            QString("The project was not saved. The file is as it was, and your edits are still "
                    "here: try File > Save As.\n\n") +
            error.what());
        return false;
    }
    document_.markSaved(path);
    if (project != document_.project() &&
        document_.edit("Copy the Example's Files", [&](Project& own) { own = project; }))
        document_.markSaved(path);
    watch();
    remember(pathText(path));
    context_.showMessage("Saved " + pathText(path) +
                         (backup ? "; the old file is kept as " + pathText(backup->filename()) : ""));
    return true;
}

bool FileKeeper::offerRecovery() {
    for (const Recovery::Orphan& orphan : Recovery::orphans()) {
        const qsizetype answer = ask(context_.window(),
                                     QString("Sixiron stopped with unsaved changes to %1, last edited %2.")
                                         .arg(orphan.origin.isEmpty() ? "an untitled project" : orphan.origin,
                                              QLocale().toString(orphan.written, QLocale::ShortFormat)),
                                     {"&Recover", "&Discard", "&Later"});
        if (answer == 1)
            Recovery::remove(orphan.file);
        if (answer != 0)
            continue;
        try {
            ProjectFile file = loadProject(toPath(orphan.file));
            document_.reset(std::move(file.project), toPath(orphan.origin), true);
        } catch (const FileError& error) {
            context_.showError(QString("The changes cannot be recovered.\n\n") + error.what());
            continue;
        }
        watch();
        // The file may have moved on since the crash, and then saving must ask first.
        if (QFileInfo(orphan.origin).lastModified() > orphan.written)
            diskBytes_.reset();
        if (recovery_->update())
            Recovery::remove(orphan.file);
        return true;
    }
    return false;
}

void FileKeeper::watch() {
    if (const QStringList watched = watcher_->files() + watcher_->directories(); !watched.isEmpty())
        watcher_->removePaths(watched);
    diskBytes_ = bytesOnDisk(document_.path());
    // Watching the folder too catches the file being replaced or coming back.
    if (!document_.path().empty())
        watcher_->addPaths({pathText(document_.path()), pathText(document_.path().parent_path())});
}

void FileKeeper::checkDisk() {
    if (document_.dragging() || QApplication::activeModalWidget())
        return settle_->start();
    const std::optional<std::string> known = diskBytes_;
    watch();
    if (document_.path().empty() || diskBytes_ == known)
        return;
    ProjectFile file;
    try {
        file = loadProject(document_.path());
    } catch (const FileError& error) {
        document_.markModified();
        context_.showError(displayName() +
                           " has changed on disk and cannot be read. Your copy is still here.\n\n" +
                           error.what());
        return;
    }
    if (document_.modified() && file.project != document_.project() &&
        ask(context_.window(),
            displayName() +
                " has changed on disk, and you have unsaved edits. After reloading, Undo brings them back.",
            {"&Reload", "&Keep Mine"}) != 0)
        return document_.markModified();
    if (!document_.edit("Reload", [&](Project& project) { project = file.project; })) {
        diskBytes_.reset();
        return document_.markModified();
    }
    document_.markSaved(document_.path());
    context_.showMessage(displayName() + " changed on disk and was reloaded.");
}

bool FileKeeper::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close) {
        event->setAccepted(mayDiscard());
        if (event->isAccepted()) {
            recovery_->discard();
            Q_EMIT closing();
        }
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto& drop = static_cast<QDropEvent&>(*event);
    const QString path = droppedProject(drop);
    if (path.isEmpty())
        return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    // Afterwards, so that a question does not hold up the program that the file came from.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path] { open(path); });
    return true;
}

}  // namespace sixiron
