#include "app/editor/document/arrange.hpp"
#include "app/editor/document/corners.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/sight.hpp"
#include "app/editor/tools/tools.hpp"

#include <QAction>
#include <QMenu>
#include <QTransform>

#include <algorithm>

namespace sixiron {
namespace {

constexpr double copyOffset = 8;  ///< px

/// Moves copies to where they can be seen: into the picture, and off their originals.
void makeRoom(Hole& parts, const Hole& hole) {
    const Selection all = allElements(parts);
    if (const QRectF bounds = boundsOf(pointsOf(parts, all)); bounds.left() >= hole.width())
        transformParts(parts, all, QTransform::fromTranslate(hole.width() - bounds.right() - copyOffset, 0));
    const auto hidden = [&](Part part) { return part.kind->table->isIn(parts, part.index, hole); };
    for (int tries = 0; tries < 20 && std::ranges::any_of(all, hidden); ++tries)
        transformParts(parts, all, QTransform::fromTranslate(copyOffset, -copyOffset));
}

class Commands : public QObject {
public:
    Commands(EditorContext& context, Workbench& workbench, Tool* selectTool)
        : QObject(context.window()), context_(context), bench_(workbench), selectTool_(selectTool),
          popup_(new QMenu(context.window())) {
        popup_->addAction("Drop the Ball Her&e", this, [this] { context_.canvas().altClick(popupAt_); });
        popup_->addSeparator();
        addClipboard();
        addTransforms();
        addOrder();
        connect(&bench_, &Workbench::selectionChanged, this, &Commands::enable);
        enable();
        connect(&context.canvas(), &Canvas::menuRequested, this, &Commands::showPopup);
    }

private:
    enum class Needs { Nothing, Selection, Areas };

    /// In the middle of a gesture, a command only cancels it.
    void add(Menu menu, Needs needs, const ActionInfo& info, std::function<void()> run) {
        QAction* action = context_.addAction(menu, info, [this, run = std::move(run)] {
            if (!context_.canvas().abortTool())
                run();
        });
        actions_.emplace_back(action, needs);
        popup_->addAction(action);
    }

    void enable() {
        const bool areas =
            std::ranges::any_of(bench_.selection(), [](Part part) { return part.kind->filled; });
        for (const auto& [action, needs] : actions_)
            action->setEnabled(needs == Needs::Nothing ||
                               (needs == Needs::Areas ? areas : !bench_.selection().empty()));
    }

    void showPopup(Point at) {
        if (const auto area = areaAt(bench_.hole(), at);
            area && !ownersOf(bench_.selection()).contains(*area))
            show({*area});
        popupAt_ = at;
        popup_->popup(context_.canvas().mapToGlobal(context_.canvas().toWidget(at).toPoint()));
    }

    void show(Selection selection) {
        context_.canvas().setTool(selectTool_);
        context_.canvas().setFocus();
        bench_.select(std::move(selection));
    }

    void addClipboard() {
        add(Menu::Edit, Needs::Selection, {"Cu&t", "Ctrl+X"}, [this] {
            if (copy())
                remove("Cut", ownersOf(bench_.selection()));
        });
        add(Menu::Edit, Needs::Selection,
            {"&Copy", "Ctrl+C", "", "Copies what is selected, for any hole in any window."},
            [this] { copy(); });
        add(Menu::Edit, Needs::Nothing, {"&Paste", "Ctrl+V"}, [this] {
            if (const std::optional<Planet> source = planetOnClipboard())
                insert("Paste", source->holes.front(), *source);
            else
                context_.showMessage("The clipboard holds no shapes.");
        });
        add(Menu::Edit, Needs::Selection, {"D&uplicate", "Ctrl+D", "duplicate"}, [this] {
            insert("Duplicate", copyParts(bench_.hole(), bench_.selection()), bench_.document().planet());
        });
        add(Menu::Edit, Needs::Selection, {"&Delete", "Del", "delete"},
            [this] { remove("Delete", bench_.selection()); });
        context_.addSeparator(Menu::Edit);
        add(Menu::Edit, Needs::Nothing, {"Select &All", "Ctrl+A"}, [this] { show(allParts(bench_.hole())); });
        popup_->addSeparator();
    }

    bool copy() {
        Hole parts = copyParts(bench_.hole(), bench_.selection());
        if (allElements(parts).empty())
            return false;
        copyToClipboard(std::move(parts), bench_.document().planet());
        return true;
    }

    void insert(const QString& name, Hole parts, const Planet& source) {
        makeRoom(parts, bench_.hole());
        Selection added;
        bench_.document().editPlanet(name, [&](Planet& planet) {
            bringMaterials(parts, source, planet);
            Hole& hole = planet.holes[bench_.document().current().hole];
            added = addParts(hole, parts);
            liftMarkers(hole);
        });
        show(std::move(added));
    }

    void remove(const QString& name, Selection doomed) {
        if (std::ranges::any_of(doomed, [](Part part) { return !part.kind->table; }))
            context_.showMessage("Every hole keeps its tee and its cup.");
        bench_.select({});
        bench_.reshape(name, [&](Hole& hole) { removeParts(hole, doomed); });
    }

    void addTransforms() {
        const auto addOne = [this](const ActionInfo& info, const QTransform& transform) {
            add(Menu::Shape, Needs::Selection, info,
                [this, name = QString(info.text).remove('&'), transform] {
                    const QPointF centre = boundsOf(pointsOf(bench_.hole(), bench_.selection())).center();
                    bench_.reshape(name, [&](Hole& hole) {
                        transformParts(hole, bench_.selection(), about(centre, transform));
                    });
                });
        };
        addOne({"Flip &Horizontally", "H"}, QTransform::fromScale(-1, 1));
        addOne({"Flip &Vertically", "Shift+H"}, QTransform::fromScale(1, -1));
        addOne({"Rotate &Right", "Z"}, QTransform().rotate(90));
        addOne({"Rotate &Left", "Shift+Z"}, QTransform().rotate(-90));
        add(Menu::Shape, Needs::Areas,
            {"Cor&ner or Curve", "U", "",
             "Makes the selected points corners, or curves if they are corners."},
            [this] {
                bench_.reshape("Corner or Curve",
                               [&](Hole& hole) { toggleCorners(hole, bench_.selection()); });
            });
        context_.addSeparator(Menu::Shape);
        popup_->addSeparator();
    }

    void addOrder() {
        const auto addOne = [this](const ActionInfo& info, Reorder move) {
            add(Menu::Shape, Needs::Areas, info, [this, name = QString(info.text).remove('&'), move] {
                Selection moved;
                bench_.reshape(name,
                               [&](Hole& hole) { moved = reorderAreas(hole, bench_.selection(), move); });
                bench_.select(std::move(moved));
            });
        };
        addOne({"Bring to &Front", "Home", "", "Shapes in front cover those behind."}, Reorder::ToFront);
        addOne({"R&aise", "PgUp"}, Reorder::Raise);
        addOne({"L&ower", "PgDown"}, Reorder::Lower);
        addOne({"Send to &Back", "End"}, Reorder::ToBack);
        context_.addSeparator(Menu::Shape);
    }

    EditorContext& context_;
    Workbench& bench_;
    Tool* selectTool_;
    QMenu* popup_;
    Point popupAt_;
    std::vector<std::pair<QAction*, Needs>> actions_;
};

}  // namespace

void installTools(EditorContext& context, Workbench& workbench) {
    new Commands(context, workbench, context.addTool(makeSelectTool(workbench)));
    // Areas, then the tee and the cup, then the other elements.
    for (const PartKind& kind : partKinds())
        if (kind.filled)
            kind.addTools(context, workbench, &kind);
    context.addSeparator(Menu::Tools);
    for (const PartKind* marker : {partKind("tee"), partKind("cup")})
        marker->addTools(context, workbench, marker);
    for (const PartKind& kind : partKinds())
        if (kind.table && !kind.filled && kind.addTools)
            kind.addTools(context, workbench, &kind);
    context.addSeparator(Menu::Tools);
}

}  // namespace sixiron
