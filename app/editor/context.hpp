#pragma once

#include "core/course/project.hpp"

#include <QColor>
#include <QString>

#include <functional>
#include <memory>

class QAction;
class QDockWidget;
class QWidget;

namespace sixiron {

class Canvas;
class Document;
class Job;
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

/// All that a feature needs of the window. Features are listed in features.cpp. The context outlives them.
class EditorContext {
public:
    virtual ~EditorContext() = default;

    virtual Document& document() = 0;
    virtual Canvas& canvas() = 0;
    /// The parent for dialogs and for a feature's own objects.
    virtual QWidget* window() = 0;

    /// The title also names the dock in the saved layout. A panel too large for its dock scrolls.
    virtual QDockWidget* addDock(DockArea area, const QString& title, QWidget* panel) = 0;
    virtual QAction* addAction(Menu menu, const ActionInfo& info, std::function<void()> run) = 0;
    /// A checkable action whose state is kept between runs. `apply` is called at once, and on each change.
    virtual QAction* addToggle(Menu menu, const ActionInfo& info, bool on,
                               std::function<void(bool)> apply) = 0;
    virtual void addSeparator(Menu menu) = 0;
    /// Gives the tool to the canvas, with a button and a key.
    virtual Tool* addTool(std::unique_ptr<Tool> tool) = 0;
    virtual void addStatusWidget(QWidget* widget) = 0;
    /// Puts a widget to the right of the canvas (Qt::RightEdge), or in a strip under both (Qt::BottomEdge).
    virtual void addBesideCanvas(Qt::Edge edge, QWidget* widget) = 0;

    /// A job that shows its title, progress and a Cancel button in the status bar, and reports a failure.
    virtual Job* addJob(const QString& title) = 0;

    /// `badge` is asked about each hole whenever the tree is drawn, so it must be quick.
    virtual void addBadges(std::function<Badge(HoleRef)> badge) = 0;
    virtual std::vector<Badge> badges(HoleRef ref) const = 0;
    virtual void refreshBadges() = 0;

    /// A few seconds in the status bar.
    virtual void showMessage(const QString& text) = 0;
    /// A plain-text message box that does not block. `details` is for a program's output.
    virtual void showError(const QString& text, const QString& details = {}) = 0;
};

}  // namespace sixiron
