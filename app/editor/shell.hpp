#pragma once

#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"

#include <map>

class QActionGroup;
class QBoxLayout;
class QLabel;
class QMainWindow;
class QMenu;
class QStackedWidget;
class QToolBar;

namespace sixiron {

/// The empty window: menus, bars and dock areas for features to fill.
class Shell : public EditorContext {
public:
    Shell();
    ~Shell() override;

    Document& document() override { return document_; }
    Canvas& canvas() override { return *canvas_; }
    QWidget* window() override;

    QDockWidget* addDock(DockArea area, const QString& title, QWidget* panel) override;
    QAction* addAction(Menu menu, const ActionInfo& info, std::function<void()> run) override;
    QAction* addToggle(Menu menu, const ActionInfo& info, bool on, std::function<void(bool)> apply) override;
    void addSeparator(Menu menu) override;
    Tool* addTool(std::unique_ptr<Tool> tool) override;
    void addStatusWidget(QWidget* widget) override;
    void addBesideCanvas(Qt::Edge edge, QWidget* widget) override;
    Job* addJob(const QString& title) override;
    void addBadges(std::function<Badge(HoleRef)> badge) override;
    std::vector<Badge> badges(HoleRef ref) const override;
    void refreshBadges() override;
    void showMessage(const QString& text) override;
    void showError(const QString& text, const QString& details = {}) override;

    QMenu* addSubmenu(Menu menu, const QString& title);
    QToolBar* toolBar() const { return toolBar_; }
    /// The view that refreshBadges() repaints.
    void setBadgeView(QWidget* view) { badgeView_ = view; }

    /// Shows a page instead of the canvas, its bars and the docks; null brings them back.
    void cover(QWidget* page);

    /// Locked docks that share an area show only their tabs, which leaves more room for what is in them.
    void lockDocks(bool locked);

    /// Call once every feature is in: lays the docks out as they were left.
    void restoreLayout();
    void saveLayout() const;

private:
    void insert(Menu menu, QAction* action);
    void arrangeDocks();

    Document document_;
    std::unique_ptr<QMainWindow> window_;
    Canvas* canvas_;
    QStackedWidget* pages_;
    QBoxLayout* views_;       ///< The canvas, and what is to its right.
    QBoxLayout* underViews_;  ///< Those, and what is under them.
    QToolBar* toolBar_;
    QToolBar* toolBox_;
    QActionGroup* toolActions_;
    QLabel* hint_;
    QWidget* badgeView_ = nullptr;
    std::map<Menu, QMenu*> menus_;
    std::map<Menu, QAction*> menuEnds_;  ///< For a part of a menu: the item that it comes before.
    QMenu* panelsMenu_;
    std::multimap<DockArea, QDockWidget*> docks_;
    bool locked_ = false;
    QByteArray coveredLayout_;
    std::vector<std::function<Badge(HoleRef)>> badges_;
};

}  // namespace sixiron
