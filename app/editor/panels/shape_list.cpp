#include "app/editor/panels/shape_list.hpp"

#include "app/editor/canvas/swatches.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/sight.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/tools/handles.hpp"

#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace sixiron {
namespace {

enum Column { Name, Show, Lock };

/// What a thing is called until it has a label.
QString plainName(const Hole& hole, Part part) {
    if (part.kind->name == "switch") {
        const QString name = QString::fromStdString(hole.switches[part.index].name);
        return name.startsWith("switch") ? name : "switch " + name;
    }
    if (part.kind->name != "shape")
        return QString("%1 %2").arg(part.kind->name.data()).arg(part.index + 1);
    const Shape& shape = hole.shapes[part.index];
    return QString::fromStdString(shape.material) + (shape.decor               ? " scenery"
                                                     : !shape.openedBy.empty() ? " door"
                                                     : !shape.closedBy.empty() ? " bridge"
                                                     : shape.breakable         ? ", breakable"
                                                                               : "");
}

/// For a column that has only its box.
class NoEditor : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QWidget* createEditor(QWidget*, const QStyleOptionViewItem&, const QModelIndex&) const override {
        return nullptr;
    }
};

/// Says where rows are dropped, and leaves the moving to the document.
class Rows : public QTreeWidget {
public:
    std::function<void(int beforeRow)> dropped;

protected:
    void dropEvent(QDropEvent* event) override {
        const QModelIndex under = indexAt(event->position().toPoint());
        const bool below = event->position().y() > visualRect(under).center().y();
        event->setDropAction(Qt::IgnoreAction);
        stopAutoScroll();
        setState(NoState);
        dropped(under.isValid() ? under.row() + (below ? 1 : 0) : topLevelItemCount());
    }
};

class ShapeList : public LazyPanel {
public:
    ShapeList(EditorContext& context, Workbench& workbench) : LazyPanel(context), bench_(workbench) {
        rows_->setObjectName("shapeList");
        rows_->setAccessibleName("The hole's shapes and elements, the front one first");
        rows_->setHeaderLabels({"Name", "Show", "Lock"});
        makeDense(*rows_);
        rows_->header()->setStretchLastSection(false);
        rows_->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
        for (const Column column : {Show, Lock}) {
            rows_->setColumnWidth(column, fontMetrics().horizontalAdvance("Show") + 12);
            rows_->setItemDelegateForColumn(column, new NoEditor(rows_));
        }
        rows_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        rows_->setDragDropMode(QAbstractItemView::InternalMove);
        rows_->dropped = [this](int row) { moveBefore(row); };
        const auto button = [this](const QString& text, const QString& tip, int way) {
            QPushButton* made = makeButton(text, tip, this, [=, this] { step(way); });
            made->setObjectName("shapeList" + text);
            return made;
        };
        layOut(*this, {0, 0, 0, 2},
               columnOf({{rows_, 1},
                         rowOf({button("Raise", "Moves the chosen rows towards the front.", -1),
                                button("Lower", "Moves the chosen rows towards the back.", 1)})},
                        2));
        dock(DockArea::Left, "Shapes");

        connect(&document_, &Document::holeChanged, this, &ShapeList::invalidate);
        for (const auto signal : {&Document::holeSwitched, &Document::replaced})
            connect(&document_, signal, this, [this] {
                const QScopedValueRollback quiet(filling_, true);
                parts_.clear();
                rows_->clear();
                invalidate();
            });
        connect(&bench_, &Workbench::selectionChanged, this, &ShapeList::invalidate);
        connect(rows_, &QTreeWidget::itemChanged, this, &ShapeList::takeEdit);
        connect(rows_, &QTreeWidget::itemSelectionChanged, this, [this] {
            if (!filling_)
                bench_.select(chosen());
            canvas_.update();
        });
        addOverlay(Plane::Guides, [this](QPainter& painter) { paintChosen(painter); });
    }

protected:
    void refresh() override {
        const QScopedValueRollback quiet(filling_, true);
        const Hole& hole = document_.hole();
        const Selection all = allElements(hole);
        parts_.assign(all.rbegin(), all.rend());
        setRowCount(*rows_->invisibleRootItem(), parts_.size());
        std::map<std::string, QColor> colours;
        for (int row = 0; const Part part : parts_) {
            QTreeWidgetItem& item = *rows_->topLevelItem(row++);
            const Listing& listing = part.kind->table->listing(hole, part.index);
            item.setFlags((item.flags() | Qt::ItemIsEditable) & ~Qt::ItemIsDropEnabled);
            item.setText(Name, listing.label.empty() ? plainName(hole, part)
                                                     : QString::fromStdString(listing.label));
            item.setCheckState(Show, listing.hidden ? Qt::Unchecked : Qt::Checked);
            item.setCheckState(Lock, listing.locked ? Qt::Checked : Qt::Unchecked);
            QColor colour;
            if (part.kind->name == "shape") {
                const std::string& material = hole.shapes[part.index].material;
                if (!colours.contains(material))
                    colours[material] = materialColour(document_.planet(), material);
                colour = colours[material];
            }
            item.setData(Name, Qt::DecorationRole, colour.isValid() ? colour : QVariant());
        }
        // A row that is hidden or locked may be chosen here, though not on the canvas.
        Selection editable = chosen();
        std::erase_if(editable, [&](Part part) { return !isEditable(hole, part); });
        if (const Selection owners = ownersOf(bench_.selection()); owners != editable)
            choose(owners);
    }

private:
    bool isCurrent(Part part) const { return part.index < part.kind->count(document_.hole()); }

    Selection chosen() const {
        Selection parts;
        for (const QModelIndex& index : rows_->selectionModel()->selectedRows())
            if (const auto row = std::size_t(index.row()); row < parts_.size() && isCurrent(parts_[row]))
                parts.insert(parts_[row]);
        return parts;
    }

    void choose(const Selection& parts) {
        const QScopedValueRollback quiet(filling_, true);
        QItemSelection rows;
        for (int row = 0; const Part part : parts_)
            if (const QModelIndex index = rows_->model()->index(row++, Name); parts.contains(part))
                rows.select(index, index);
        if (!rows.isEmpty())
            rows_->setCurrentIndex(rows.front().topLeft());
        rows_->selectionModel()->select(rows,
                                        QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }

    /// A box of one of several chosen rows is for them all.
    void takeEdit(QTreeWidgetItem* item, int column) {
        if (filling_)
            return;
        const Part part = parts_.at(std::size_t(rows_->indexOfTopLevelItem(item)));
        invalidate();
        if (!isCurrent(part))
            return;
        const bool ticked = item->checkState(column) == Qt::Checked;
        const QString name = item->text(Name).simplified();
        const std::string label = name == plainName(document_.hole(), part) ? "" : name.toStdString();
        const Selection parts = column != Name && item->isSelected() ? chosen() : Selection{part};
        const char* step = column == Name   ? "Rename"
                           : column == Show ? (ticked ? "Show" : "Hide")
                                            : (ticked ? "Lock" : "Unlock");
        document_.editHole(step, [&](Hole& hole) {
            for (const Part one : parts) {
                Listing& listing = one.kind->table->listing(hole, one.index);
                if (column == Name)
                    listing.label = label;
                else if (column == Show)
                    listing.hidden = !ticked;
                else
                    listing.locked = ticked;
            }
        });
    }

    /// `way` is -1 for up the list, and 1 for down.
    void step(int way) {
        const Selection parts = chosen();
        if (parts.empty())
            return;
        const Part end = way < 0 ? *parts.rbegin() : *parts.begin();
        moveBefore(int(std::ranges::find(parts_, end) - parts_.begin()) + (way < 0 ? -1 : 2));
    }

    /// Each chosen row stays among those of its kind.
    void moveBefore(int row) {
        const Selection parts = chosen();
        const std::span below =
            std::span(parts_).subspan(std::size_t(std::clamp<int>(row, 0, int(parts_.size()))));
        Selection moved;
        bench_.reshape("Reorder", [&](Hole& hole) {
            for (const PartKind& kind : partKinds())
                moved.merge(moveParts(hole, &kind, indicesOf(parts, &kind),
                                      std::size_t(std::ranges::count(below, &kind, &Part::kind))));
        });
        bench_.select(moved);
        refresh();
        choose(moved);
    }

    /// Shows where the chosen rows are, whatever the tool, and be they hidden or locked.
    void paintChosen(QPainter& painter) const {
        for (const Part part : chosen())
            if (const QPolygonF outline = outlineOf(document_.hole(), part); !outline.isEmpty())
                paintOutline(painter, outline, hoverColour);
            else
                for (const Point point : pointsOf(document_.hole(), part))
                    paintRing(painter, disc(point, 5));
    }

    Workbench& bench_;
    Rows* rows_ = new Rows;
    std::vector<Part> parts_;  ///< Of each row.
    bool filling_ = false;     ///< The rows are changing, and not by the user's hand.
};

}  // namespace

void installShapeList(EditorContext& context, Workbench& workbench) {
    new ShapeList(context, workbench);
}

}  // namespace sixiron
