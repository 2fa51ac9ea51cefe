#include "app/editor/main_window.hpp"

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/checker.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/features.hpp"
#include "app/editor/game/game.hpp"
#include "app/editor/game/story_panel.hpp"
#include "app/editor/panels/shape_list.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/solver/difficulty.hpp"
#include "app/editor/sound/sound_panel.hpp"
#include "app/editor/tools/tools.hpp"

#include <QToolBar>

namespace sixiron {

MainWindow::MainWindow()
    : context_(std::make_unique<EditorContext>()), workbench_(new Workbench(context_->document())),
      file_(new FileKeeper(*context_)),
      checker_(new Checker(context_->document(), context_->addJob("Checking the holes"))) {
    // The order here is the order of menu items, toolbar buttons and dock tabs.
    installFileMenu(*context_, *file_);
    installUndo(*context_);
    installTools(*context_, *workbench_);
    installOptionBar(*context_, *workbench_);
    installViews(*context_, *workbench_);
    installProjectTree(*context_, *checker_);
    installShapeList(*context_, *workbench_);
    installInspector(*context_, *workbench_);
    installProblems(*context_, *workbench_, *checker_);
    context_->toolBar()->addSeparator();
    installShortestPath(*context_);
    session_ = new PlaySession(*context_);
    for (const auto install :
         {installPlanet, installPlayTool, installTransport, installBallViews, installPlots, installContacts,
          installLadder, installDivergenceMap, installPinned, installSolverPanel, installCoursePanel})
        install(*context_, *session_);
    for (const auto install : {installParChanges, installDragAids, installExport, installEmulator,
                               installLookPanel, installSoundPanel, installStoryPanel, installMeters,
                               installImport, installGalaxy, installConsole, installAppearance})
        install(*context_);
    installHelp(*context_, *file_);
    context_->restoreLayout();

    QObject::connect(workbench_, &Workbench::selectionChanged, &context_->canvas(),
                     qOverload<>(&QWidget::update));
    QObject::connect(workbench_, &Workbench::remarked, file_,
                     [this](const QString& text) { context_->showMessage(text); });
    QObject::connect(file_, &FileKeeper::closing, file_, [this] { context_->saveLayout(); });
}

MainWindow::~MainWindow() = default;

void MainWindow::start(const QString& file) {
    // Nothing is drawn before the event loop runs, so the user never sees the window without its project.
    context_->window()->show();
    if (file.isEmpty() || !file_->open(file)) {
        QWidget* page = makeStartPage(*file_);
        context_->cover(page);
        QObject::connect(
            &context_->document(), &Document::changed, page, [this] { context_->cover(nullptr); },
            Qt::SingleShotConnection);
    }
    file_->offerRecovery();
}

}  // namespace sixiron
