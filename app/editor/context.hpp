#pragma once

#include "app/editor/document/document.hpp"

#include <QColor>

class QAction;
class QActionGroup;
class QBoxLayout;
class QDockWidget;
class QLabel;
class QMainWindow;
class QMenu;
class QStackedWidget;
class QToolBar;
class QWidget;

namespace sixiron {

class Canvas;
class Tool;

/// Docks in one area are tabs of each other.
enum class DockArea {
    Left,       ///< The project tree.
    LeftBelow,  ///< About 230 x 150 px.
    Right,      ///< About 280 px wide, full height.
    Bottom,     ///< About 820 x 170 px, under the canvas.
};

/// Transfer is the part of the File menu that imports and exports.
enum class Menu { File, Transfer, Edit, Shape, View, Project, Play, C64, Tools, Help };

struct ActionInfo {
    QString text{};      ///< With its & mnemonic.
    QString shortcut{};  ///< Such as "Shift+F5".
    QString icon{};      ///< The name of a file in resources/icons, without ".svg".
    QString tip{};       ///< One sentence for the tooltip and the status bar.
    bool onToolBar = false;
};

/// A small mark beside a hole in the project tree. With no text there is none.
struct Badge {
    QString text{};
    QColor colour{};
    QString tip{};
};

/// The empty window: menus, bars and dock areas for the features in main_window.cpp to fill. It outlives
/// them.
class EditorContext {
public:
    EditorContext();
    ~EditorContext();

    Document& document() { return document_; }
    Canvas& canvas() { return *canvas_; }
    /// The parent for dialogs and for a feature's own objects.
    QWidget* window();

    /// The title also names the dock in the saved layout. A panel too large for its dock scrolls.
    QDockWidget* addDock(DockArea area, const QString& title, QWidget* panel);
    QAction* addAction(Menu menu, const ActionInfo& info, std::function<void()> run);
    /// A checkable action whose state is kept between runs. `apply` is called at once, and on each change.
    QAction* addToggle(Menu menu, const ActionInfo& info, bool on, std::function<void(bool)> apply);
    void addSeparator(Menu menu);
    /// Gives the tool to the canvas, with a button and a key.
    Tool* addTool(std::unique_ptr<Tool> tool);
    void addStatusWidget(QWidget* widget);
    /// Puts a widget to the right of the canvas (Qt::RightEdge), or in a strip under both (Qt::BottomEdge).
    void addBesideCanvas(Qt::Edge edge, QWidget* widget);

    /// A job that shows its title, progress and a Cancel button in the status bar, and reports a failure.
    Job* addJob(const QString& title);

    /// `badge` is asked about each hole whenever the tree is drawn, so it must be quick.
    void addBadges(std::function<Badge(HoleRef)> badge);
    std::vector<Badge> badges(HoleRef ref) const;
    void refreshBadges();

    /// A few seconds in the status bar.
    void showMessage(const QString& text);
    /// A plain-text message box that does not block. `details` is for a program's output.
    void showError(const QString& text, const QString& details = {});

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
    QList<QToolBar*> toolBoxes_;  ///< Side by side: the first group of tools, and the rest.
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
