#include "app/editor/context.hpp"

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressBar>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace sixiron {
namespace {

/// Enter or Esc in a field hands the keys back to the canvas, so that tool keys and Undo work again.
class FocusReturn : public QObject {
public:
    FocusReturn(QWidget* window, QWidget* canvas) : QObject(window), canvas_(canvas) {
        window->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        // Fields pass these keys on once they have used them.
        if (event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)
                canvas_->setFocus();
        }
        return false;
    }

private:
    QWidget* canvas_;
};

QAction* makeAction(const ActionInfo& info, QWidget* window) {
    auto* action = new QAction(icon(info.icon), info.text, window);
    if (!info.shortcut.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(info.shortcut));
    action->setStatusTip(info.tip);
    QString tip = action->iconText();
    if (!info.shortcut.isEmpty())
        tip += " (" + action->shortcut().toString(QKeySequence::NativeText) + ")";
    action->setToolTip(info.tip.isEmpty() ? tip : tip + "\n" + info.tip);
    return action;
}

}  // namespace

EditorContext::EditorContext()
    : window_(std::make_unique<QMainWindow>()), canvas_(new Canvas(document_)), pages_(new QStackedWidget),
      views_(new QHBoxLayout), underViews_(new QVBoxLayout), toolBar_(window_->addToolBar("Toolbar")),
      toolBoxes_{new QToolBar("Areas"), new QToolBar("Things")},
      toolActions_(new QActionGroup(window_.get())), hint_(plainLabel()),
      panelsMenu_(new QMenu("&Panels", window_.get())) {
    const std::pair<Menu, const char*> titles[] = {
        {Menu::File, "&File"}, {Menu::Edit, "&Edit"},       {Menu::Shape, "&Shape"},
        {Menu::View, "&View"}, {Menu::Project, "P&roject"}, {Menu::Play, "&Play"},
        {Menu::C64, "&C64"},   {Menu::Tools, "&Tools"},     {Menu::Help, "&Help"}};
    for (const auto& [menu, title] : titles)
        menus_[menu] = window_->menuBar()->addMenu(title);
    QMenu* file = menus_[Menu::Transfer] = menus_[Menu::File];
    menuEnds_[Menu::File] = file->addSeparator();
    menuEnds_[Menu::Transfer] = file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), window_.get(), &QWidget::close);
    menuEnds_[Menu::View] = menus_[Menu::View]->addSeparator();
    menus_[Menu::View]->addMenu(panelsMenu_);
    menus_[Menu::View]->addAction("Reset &Layout", window_.get(), [this] {
        cover(nullptr);
        arrangeDocks();
        lockDocks(locked_);
    });

    toolBar_->setObjectName("toolbar");
    toolBar_->setMovable(false);
    toolBar_->toggleViewAction()->setVisible(false);
    for (QToolBar* box : toolBoxes_)
        box->setOrientation(Qt::Vertical);
    for (QToolBar* bar : {toolBar_, toolBoxes_[0], toolBoxes_[1]})
        bar->setIconSize({22, 22});

    auto* workspace = new QWidget;
    layOut(*workspace, {}, rowOf({toolBoxes_[0], toolBoxes_[1], {underViews_, 1}}, 0));
    underViews_->addLayout(views_, 1);
    views_->addWidget(canvas_, 1);
    pages_->addWidget(workspace);
    window_->setCentralWidget(pages_);
    window_->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window_->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window_->setWindowIcon(icon("sixiron"));
    window_->resize(1366, 740);
    new FocusReturn(window_.get(), canvas_);

    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    window_->statusBar()->addWidget(hint_, 1);
    QObject::connect(canvas_, &Canvas::toolChanged, hint_,
                     [this] { hint_->setText(canvas_->tool()->info().hint); });
}

EditorContext::~EditorContext() {
    // Panels go first, while the canvas and the document that they speak to are still there.
    document_.disconnect();
    // Not disconnect(): Qt's accessibility cache must still hear that they are destroyed.
    for (const auto& entry : docks_)
        entry.second->blockSignals(true);
    for (const auto& entry : docks_)
        delete entry.second;
    window_.reset();
}

QWidget* EditorContext::window() {
    return canvas_->window();
}

QDockWidget* EditorContext::addDock(DockArea area, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, window_.get());
    dock->setObjectName(title);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(panel);
    dock->setWidget(scroller);
    docks_.emplace(area, dock);
    panelsMenu_->addAction(dock->toggleViewAction());
    QObject::connect(
        dock->toggleViewAction(), &QAction::toggled, dock, [this] { lockDocks(locked_); },
        Qt::QueuedConnection);
    return dock;
}

void EditorContext::insert(Menu menu, QAction* action) {
    menus_[menu]->insertAction(menuEnds_[menu], action);
}

QAction* EditorContext::addAction(Menu menu, const ActionInfo& info, std::function<void()> run) {
    QAction* action = makeAction(info, window_.get());
    insert(menu, action);
    if (info.onToolBar)
        toolBar_->addAction(action);
    // The way to the C64 is named, since a newcomer cannot guess it from an icon.
    if (info.onToolBar && menu == Menu::C64)
        static_cast<QToolButton*>(toolBar_->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (run)
        QObject::connect(action, &QAction::triggered, action, std::move(run));
    return action;
}

QAction* EditorContext::addToggle(Menu menu, const ActionInfo& info, bool on,
                                  std::function<void(bool)> apply) {
    QAction* action = addAction(menu, info, {});
    const QString key = "toggles/" + action->iconText();
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    action->setChecked(QSettings().value(key, on).toBool());
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, [this, key, apply = std::move(apply)](bool checked) {
        QSettings().setValue(key, checked);
        apply(checked);
        canvas_->update();
    });
    return action;
}

void EditorContext::addSeparator(Menu menu) {
    menus_[menu]->insertSeparator(menuEnds_[menu]);
}

QMenu* EditorContext::addSubmenu(Menu menu, const QString& title) {
    auto* submenu = new QMenu(title, window_.get());
    insert(menu, submenu->menuAction());
    return submenu;
}

Tool* EditorContext::addTool(std::unique_ptr<Tool> owned) {
    Tool* tool = canvas_->addTool(std::move(owned));
    const ToolInfo& info = tool->info();
    const QList<QAction*> items = menus_[Menu::Tools]->actions();
    QToolBar* box = toolBoxes_[std::ranges::any_of(items, &QAction::isSeparator) ? 1 : 0];
    if (!box->actions().isEmpty() && items.last()->isSeparator())
        box->addSeparator();
    QAction* action = addAction(Menu::Tools, {info.name, info.shortcut, info.icon, info.hint}, [this, tool] {
        canvas_->setTool(tool);
        canvas_->setFocus();
    });
    action->setCheckable(true);
    action->setChecked(canvas_->tool() == tool);
    toolActions_->addAction(action);
    box->addAction(action);
    QObject::connect(canvas_, &Canvas::toolChanged, action,
                     [this, action, tool] { action->setChecked(canvas_->tool() == tool); });
    return tool;
}

void EditorContext::addStatusWidget(QWidget* widget) {
    window_->statusBar()->addPermanentWidget(widget);
}

void EditorContext::addBesideCanvas(Qt::Edge edge, QWidget* widget) {
    if (edge == Qt::BottomEdge)
        return underViews_->addWidget(widget);
    for (QWidget* half : {static_cast<QWidget*>(canvas_), widget})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    widget->setMinimumSize(canvas_->minimumSize());
    views_->addWidget(widget, 1);
}

Job* EditorContext::addJob(const QString& title) {
    auto* strip = new QWidget;
    auto* job = new Job(strip);
    auto* bar = new QProgressBar;
    bar->setFixedSize(110, 14);
    bar->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setText("Cancel");
    cancel->setAutoRaise(true);
    layOut(*strip, {}, rowOf({plainLabel(title), bar, cancel}));
    strip->setFixedHeight(hint_->sizeHint().height() + 2);
    addStatusWidget(strip);
    strip->hide();

    // The strip appears at the first tick, so work that takes a moment does not make it flash.
    auto* tick = new QTimer(strip);
    tick->setInterval(150);
    QObject::connect(tick, &QTimer::timeout, strip, [=] {
        bar->setMaximum(job->progress() < 0 ? 0 : 1000);
        bar->setValue(static_cast<int>(job->progress() * 1000));
        strip->show();
    });
    QObject::connect(job, &Job::runningChanged, strip, [=](bool running) {
        running ? tick->start() : tick->stop();
        strip->hide();
    });
    QObject::connect(cancel, &QToolButton::clicked, job, &Job::cancel);
    QObject::connect(job, &Job::failed, strip, [this](const QString& message) { showError(message); });
    return job;
}

void EditorContext::addBadges(std::function<Badge(HoleRef)> badge) {
    badges_.push_back(std::move(badge));
}

std::vector<Badge> EditorContext::badges(HoleRef ref) const {
    std::vector<Badge> found;
    for (const auto& source : badges_)
        if (Badge badge = source(ref); !badge.text.isEmpty())
            found.push_back(std::move(badge));
    return found;
}

void EditorContext::refreshBadges() {
    if (badgeView_)
        badgeView_->update();
}

void EditorContext::showMessage(const QString& text) {
    window_->statusBar()->showMessage(text, 6000);
}

void EditorContext::showError(const QString& text, const QString& details) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Sixiron", {}, QMessageBox::Ok, window_.get());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDetailedText(details);
    box->open();
}

void EditorContext::cover(QWidget* page) {
    // A stack is as wide as its widest page, so one that is not shown must go, or it squeezes the docks.
    for (int i = pages_->count() - 1; i > 0; --i)
        if (pages_->widget(i) != page)
            pages_->removeWidget(pages_->widget(i));
    if (page && coveredLayout_.isEmpty()) {
        coveredLayout_ = window_->saveState();
        for (const auto& entry : docks_)
            entry.second->hide();
        toolBar_->hide();
    } else if (!page && !coveredLayout_.isEmpty()) {
        window_->restoreState(std::exchange(coveredLayout_, {}));
    }
    if (page && pages_->indexOf(page) < 0)
        pages_->addWidget(page);
    pages_->setCurrentIndex(page ? pages_->indexOf(page) : 0);
    window_->statusBar()->setVisible(!page);
    if (!page)
        canvas_->setFocus();
}

void EditorContext::lockDocks(bool locked) {
    locked_ = locked;
    for (const auto& [area, dock] : docks_) {
        const QList<QDockWidget*> mates = window_->tabifiedDockWidgets(dock);
        const bool bare = locked && std::any_of(mates.begin(), mates.end(),
                                                [](const QDockWidget* mate) { return !mate->isHidden(); });
        if (QWidget* old = dock->titleBarWidget(); bare != (old != nullptr)) {
            dock->setTitleBarWidget(bare ? new QWidget : nullptr);
            delete old;
        }
    }
}

void EditorContext::arrangeDocks() {
    std::map<DockArea, QDockWidget*> firsts;
    for (const auto& [area, dock] : docks_) {
        dock->setFloating(false);
        window_->addDockWidget(area == DockArea::Right    ? Qt::RightDockWidgetArea
                               : area == DockArea::Bottom ? Qt::BottomDockWidgetArea
                                                          : Qt::LeftDockWidgetArea,
                               dock);
        dock->show();
        if (const auto [first, isFirst] = firsts.emplace(area, dock); !isFirst)
            window_->tabifyDockWidget(first->second, dock);
    }
    const std::map<DockArea, QSize> sizes{{DockArea::Left, {220, 480}},
                                          {DockArea::LeftBelow, {220, 160}},
                                          {DockArea::Right, {340, 640}},
                                          {DockArea::Bottom, {800, 190}}};
    for (const auto& [area, dock] : firsts) {
        dock->raise();
        window_->resizeDocks({dock}, {sizes.at(area).width()}, Qt::Horizontal);
        window_->resizeDocks({dock}, {sizes.at(area).height()}, Qt::Vertical);
    }
}

void EditorContext::restoreLayout() {
    const QSettings settings;
    if (!window_->restoreGeometry(settings.value("window/geometry").toByteArray()) &&
        window_->screen()->availableSize().width() <= window_->width())
        window_->setWindowState(Qt::WindowMaximized);
    arrangeDocks();
    window_->restoreState(settings.value("window/docks").toByteArray());
    lockDocks(locked_);
    for (const auto& entry : menus_)
        entry.second->menuAction()->setVisible(!entry.second->isEmpty());
    canvas_->setFocus();
}

void EditorContext::saveLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", window_->saveGeometry());
    settings.setValue("window/docks", coveredLayout_.isEmpty() ? window_->saveState() : coveredLayout_);
}

}  // namespace sixiron
