#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/arrange.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/tree_view.hpp"
#include "app/editor/panels/widgets.hpp"

#include <QAction>
#include <QDockWidget>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace sixiron {
namespace {

template <class T>
void insertAt(std::vector<T>& list, std::size_t index, T item) {
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

/// The tree with its buttons, and the commands that act on its chosen row.
class ProjectPanel : public QWidget {
public:
    ProjectPanel(EditorContext& context, const Checker& checker)
        : context_(context), document_(context.document()), tree_(new TreeView(context, checker)),
          bar_(new QToolBar) {
        layOut(*this, {}, columnOf({tree_, bar_}, 0));
        bar_->setIconSize({16, 16});
        tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
        context.setBadgeView(tree_->viewport());
        dock_ = context.addDock(DockArea::Left, "Project", this);

        addLabelled("Hole", add({"Add &Hole", "Ctrl+H", "add", "Adds a level hole after this one."},
                                [this] { addHole("Add Hole", starterHole("New Hole"), {}); }));
        addLabelled("Planet",
                    add({"Add &Planet", "Ctrl+Shift+H", "add", "Adds a planet with one hole."}, [this] {
                        Planet planet = starterPlanet("New Planet");
                        planet.holes.front().name = "New Hole";
                        addPlanet("Add Planet", std::move(planet));
                    }));
        QAction* duplicate = add({"D&uplicate Hole or Planet", "", "duplicate"}, [this] { duplicateRow(); });
        add({"&Rename Hole or Planet", "F2"}, [this] { renameRow(); });
        QAction* remove = add({"&Delete Hole or Planet", "", "delete"}, [this] { removeRow(); });
        bar_->addActions({duplicate, remove});
        connect(tree_, &TreeView::duplicatePressed, duplicate, &QAction::trigger);
        connect(tree_, &TreeView::deletePressed, remove, &QAction::trigger);
        add({"Move &Earlier", "Ctrl+Shift+Up"}, [this] { shiftRow(false); });
        add({"Move &Later", "Ctrl+Shift+Down"}, [this] { shiftRow(true); });
        context.addSeparator(Menu::Project);
        add({"&Copy Hole", "Ctrl+Shift+C", "", "Copies the whole hole, for this window or another."},
            [this] { copyToClipboard(document_.hole(), document_.planet()); });
        add({"P&aste Hole", "Ctrl+Shift+V"}, [this] {
            if (const std::optional<Planet> source = planetOnClipboard())
                addHole("Paste Hole", source->holes.front(), *source);
            else
                context_.showMessage("The clipboard holds no hole.");
        });
        context.addSeparator(Menu::Project);
        context.addAction(Menu::Project, {"&Next Hole", "Ctrl+PgDown"}, [this] { step(1); });
        context.addAction(Menu::Project, {"Pre&vious Hole", "Ctrl+PgUp"}, [this] { step(-1); });
        context.addSeparator(Menu::Project);
    }

private:
    QAction* add(const ActionInfo& info, std::function<void()> run) {
        QAction* action = context_.addAction(Menu::Project, info, [this, run = std::move(run)] {
            context_.canvas().abortTool();
            run();
        });
        tree_->addAction(action);
        return action;
    }

    void addLabelled(const QString& label, QAction* action) {
        action->setIconText(label);
        bar_->addAction(action);
        static_cast<QToolButton*>(bar_->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    void addHole(const QString& name, Hole hole, const Planet& source) {
        const TreeRow row = tree_->chosen();
        const HoleRef ref{row.planet,
                          row.hole ? *row.hole + 1 : document_.project().planets[row.planet].holes.size()};
        document_.edit(
            name,
            [&](Project& project) {
                bringMaterials(hole, source, project.planets[ref.planet]);
                insertAt(project.planets[ref.planet].holes, ref.hole, std::move(hole));
            },
            Step::Own, ref);
        tree_->choose({ref.planet, ref.hole});
    }

    void addPlanet(const QString& name, Planet planet) {
        const std::size_t index = tree_->chosen().planet + 1;
        document_.edit(
            name, [&](Project& project) { insertAt(project.planets, index, std::move(planet)); }, Step::Own,
            HoleRef{index, 0});
        tree_->choose({index});
    }

    void duplicateRow() {
        const TreeRow row = tree_->chosen();
        Planet planet = document_.project().planets[row.planet];
        (row.hole ? planet.holes[*row.hole].name : planet.name) += " copy";
        if (row.hole)
            addHole("Duplicate Hole", planet.holes[*row.hole], {});
        else
            addPlanet("Duplicate Planet", std::move(planet));
    }

    void renameRow() {
        dock_->show();
        dock_->raise();
        tree_->scrollToItem(tree_->currentItem());
        tree_->editItem(tree_->currentItem());
    }

    void removeRow() {
        const TreeRow row = tree_->chosen();
        const QString name = tree_->currentItem()->text(0);
        document_.edit(row.hole ? "Delete Hole" : "Delete Planet", [&](Project& project) {
            std::vector<Hole>& holes = project.planets[row.planet].holes;
            if (row.hole)
                holes.erase(holes.begin() + static_cast<std::ptrdiff_t>(*row.hole));
            else
                project.planets.erase(project.planets.begin() + static_cast<std::ptrdiff_t>(row.planet));
        });
        context_.showMessage("Deleted “" + name + "”. Undo brings it back.");
    }

    /// A hole at the end of its planet goes on to the next.
    void shiftRow(bool later) {
        const TreeRow row = tree_->chosen();
        const std::vector<Planet>& planets = document_.project().planets;
        const bool canLeave = later ? row.planet + 1 < planets.size() : row.planet > 0;
        if (row.hole && (later ? *row.hole + 1 < planets[row.planet].holes.size() : *row.hole > 0))
            tree_->moveRow(row, {row.planet, later ? *row.hole + 2 : *row.hole - 1});
        else if (row.hole && canLeave)
            tree_->moveRow(row, later ? TreeRow{row.planet + 1, 0}
                                      : TreeRow{row.planet - 1, planets[row.planet - 1].holes.size()});
        else if (canLeave)
            tree_->moveRow(row, {later ? row.planet + 2 : row.planet - 1});
    }

    void step(int holes) {
        const std::vector<HoleRef> refs = allHoles(document_.project());
        const int number = std::clamp(document_.holeNumber() + holes, 1, static_cast<int>(refs.size()));
        document_.setCurrent(refs[static_cast<std::size_t>(number - 1)]);
    }

    EditorContext& context_;
    Document& document_;
    TreeView* tree_;
    QToolBar* bar_;
    QDockWidget* dock_ = nullptr;
};

}  // namespace

void installProjectTree(EditorContext& context, const Checker& checker) {
    new ProjectPanel(context, checker);
}

}  // namespace sixiron
