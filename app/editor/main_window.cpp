#include "app/editor/main_window.hpp"

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/canvas/views.hpp"
#include "app/editor/document/checker.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/features.hpp"
#include "app/editor/menus.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/shell.hpp"
#include "app/editor/tools/tools.hpp"

#include <QToolBar>

namespace sixiron {

MainWindow::MainWindow()
    : shell_(std::make_unique<Shell>()), workbench_(new Workbench(shell_->document())),
      file_(new FileKeeper(*shell_)), checker_(new Checker(shell_->document())) {
    installFileMenu(*shell_, *file_);
    installUndo(*shell_);
    installTools(*shell_, *workbench_);
    installOptionBar(*shell_, *workbench_);
    installViews(*shell_, *workbench_);
    installProjectTree(*shell_, *checker_);
    installInspector(*shell_, *workbench_);
    installProblems(*shell_, *workbench_, *checker_);
    shell_->toolBar()->addSeparator();
    installFeatures(*shell_);
    installAppearance(*shell_);
    shell_->restoreLayout();

    QObject::connect(workbench_, &Workbench::selectionChanged, &shell_->canvas(),
                     qOverload<>(&QWidget::update));
    QObject::connect(workbench_, &Workbench::remarked, file_,
                     [this](const QString& text) { shell_->showMessage(text); });
    QObject::connect(file_, &FileKeeper::closing, file_, [this] { shell_->saveLayout(); });
}

MainWindow::~MainWindow() = default;

void MainWindow::start(const QString& file) {
    // Nothing is drawn before the event loop runs, so the user never sees the window without its project.
    shell_->window()->show();
    if (file.isEmpty() || !file_->open(file)) {
        QWidget* page = makeStartPage(*file_);
        shell_->cover(page);
        QObject::connect(
            &shell_->document(), &Document::changed, page, [this] { shell_->cover(nullptr); },
            Qt::SingleShotConnection);
    }
    file_->offerRecovery();
}

EditorContext& MainWindow::context() {
    return *shell_;
}

}  // namespace sixiron
