#include "app/editor/main_window.hpp"

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/canvas/views.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/features.hpp"
#include "app/editor/menus.hpp"
#include "app/editor/shell.hpp"
#include "app/editor/tools/tools.hpp"

namespace sixiron {

MainWindow::MainWindow()
    : shell_(std::make_unique<Shell>()), workbench_(new Workbench(shell_->document())),
      file_(new FileKeeper(*shell_)) {
    installFileMenu(*shell_, *file_);
    installUndo(*shell_);
    shell_->addTool(makeSelectTool(*workbench_));
    installViews(*shell_, *workbench_);
    installAppearance(*shell_);
    installFeatures(*shell_);
    shell_->restoreLayout();

    QObject::connect(workbench_, &Workbench::selectionChanged, &shell_->canvas(),
                     qOverload<>(&QWidget::update));
    QObject::connect(workbench_, &Workbench::remarked, file_,
                     [this](const QString& text) { shell_->showMessage(text); });
    QObject::connect(file_, &FileKeeper::closing, file_, [this] { shell_->saveLayout(); });
}

MainWindow::~MainWindow() = default;

void MainWindow::start(const QString& file) {
    shell_->window()->show();
    if (!file_->offerRecovery() && !file.isEmpty())
        file_->open(file);
}

EditorContext& MainWindow::context() {
    return *shell_;
}

}  // namespace sixiron
