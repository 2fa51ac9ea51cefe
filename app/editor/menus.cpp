#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/examples.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/start_page.hpp"
#include "app/editor/theme.hpp"

#include <QApplication>
#include <QDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QToolBar>
#include <QTreeWidget>
#include <QUndoStack>
#include <QVBoxLayout>

namespace sixiron {
namespace {

void listFiles(QMenu* menu, const QStringList& paths, FileKeeper& file) {
    menu->clear();
    for (const QString& path : paths) {
        QAction* action = menu->addAction(QFileInfo(path).fileName().replace("&", "&&"), &file,
                                          [&file, path] { file.open(path); });
        if (!path.startsWith(":/"))
            action->setStatusTip(path);
    }
    if (paths.isEmpty())
        menu->addAction("None yet")->setEnabled(false);
}

/// Made from the menus, so it cannot disagree with them.
void showShortcuts(QMainWindow& window) {
    auto* list = new QTreeWidget;
    list->setHeaderLabels({"Command", "Key", "What it does"});
    for (const QAction* title : window.menuBar()->actions()) {
        auto* group = new QTreeWidgetItem(list, {title->iconText()});
        for (const QAction* action : title->menu()->actions())
            if (!action->shortcut().isEmpty())
                new QTreeWidgetItem(group, {action->text().remove('&'),
                                            action->shortcut().toString(QKeySequence::NativeText),
                                            action->statusTip()});
        group->setHidden(group->childCount() == 0);
    }
    list->expandAll();
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Shortcuts");
    dialog->resize(900, 600);
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->show();
}

}  // namespace

void installFileMenu(EditorContext& context, FileKeeper& file) {
    context.addAction(Menu::File, {"&New…", "Ctrl+N", "new", "Starts a project from a template.", true},
                      [&] { chooseTemplate(file, context.window()); });
    context.addAction(Menu::File,
                      {"New &Window", "Ctrl+Shift+N", "", "Starts another editor, to copy between projects."},
                      [] { QProcess::startDetached(QApplication::applicationFilePath(), {}); });
    context.addAction(Menu::File, {"&Open…", "Ctrl+O", "open", "Opens a project file.", true},
                      [&] { file.chooseAndOpen(); });
    QMenu* recent = context.addSubmenu(Menu::File, "Open &Recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, &file] { listFiles(recent, FileKeeper::recentFiles(), file); });
    listFiles(context.addSubmenu(Menu::File, "Open E&xample"), examplePaths(), file);
    context.addSeparator(Menu::File);
    context.addAction(Menu::File, {"&Save", "Ctrl+S", "save", "Writes the project to its file.", true},
                      [&] { file.save(); });
    context.addAction(Menu::File, {"Save &As…", "Ctrl+Shift+S"}, [&] { file.chooseAndSave(); });
    context.toolBar()->addSeparator();
}

void installUndo(EditorContext& context) {
    Document& document = context.document();
    // A tool in the middle of something takes back a point or gives up, and the history waits.
    QAction* undo = context.addAction(Menu::Edit, {"&Undo", "Ctrl+Z", "undo", "", true}, [&] {
        Tool* tool = context.canvas().tool();
        if (tool->busy() && tool->key(QKeyEvent(QEvent::KeyPress, Qt::Key_Backspace, {})))
            context.canvas().update();
        else if (!context.canvas().abortTool())
            document.undo();
    });
    QAction* redo = context.addAction(Menu::Edit, {"&Redo", "Ctrl+Shift+Z; Ctrl+Y", "redo", "", true}, [&] {
        if (!context.canvas().abortTool())
            document.redo();
    });
    const auto refresh = [&document, undo, redo] {
        const QUndoStack& history = document.history();
        undo->setText(("&Undo " + history.undoText().replace("&", "&&")).trimmed());
        redo->setText(("&Redo " + history.redoText().replace("&", "&&")).trimmed());
        undo->setEnabled(history.canUndo() || document.dragging());
        redo->setEnabled(history.canRedo());
    };
    QObject::connect(&document.history(), &QUndoStack::indexChanged, undo, refresh);
    QObject::connect(&document, &Document::changed, undo, refresh);
    refresh();
    context.addSeparator(Menu::Edit);
    context.toolBar()->addSeparator();
}

void installHelp(EditorContext& context, FileKeeper& file) {
    context.addAction(
        Menu::Help,
        {"Holes with &Ideas", "", "", "Opens a short course that shows one element on each hole."},
        [&] { file.open(":/courses/ideas.golf.json"); });
    context.addAction(Menu::Help, {"&Shortcuts", "Ctrl+/"},
                      [&] { showShortcuts(static_cast<QMainWindow&>(*context.window())); });
    context.addAction(Menu::Help, {"&About Sixiron"}, [&] {
        QMessageBox::about(context.window(), "About Sixiron",
                           "Sixiron " + QApplication::applicationVersion() +
                               "\n\nA level editor and physics sandbox for side-view golf on other planets. "
                               "It exports a Commodore 64 disk that plays exactly what the editor showed.");
    });
}

void installAppearance(EditorContext& context) {
    context.addSeparator(Menu::View);
    context.addToggle(Menu::View, {"&Dark Theme"}, QApplication::palette().window().color().lightness() < 128,
                      applyTheme);
    context.addToggle(Menu::View,
                      {"Loc&k Panels", "", "", "Unlocked panels have a title bar to drag them by."}, true,
                      [&](bool locked) { context.lockDocks(locked); });
}

}  // namespace sixiron
