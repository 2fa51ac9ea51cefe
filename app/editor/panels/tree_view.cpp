#include "app/editor/panels/tree_view.hpp"

#include "app/editor/canvas/portrait.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/arrange.hpp"
#include "app/editor/document/checker.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolTip>

namespace sixiron {
namespace {

constexpr QSize thumbnailSize(64, 40);
constexpr int gap = 6;

TreeRow rowAt(const QModelIndex& index) {
    const auto row = static_cast<std::size_t>(index.row());
    if (!index.parent().isValid())
        return {row};
    return {static_cast<std::size_t>(index.parent().row()), row};
}

}  // namespace

/// Draws a hole's row: its thumbnail, its number and name, and under them its par, badges and problems.
class TreeView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(TreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.height();
        return {0, index.parent().isValid() ? std::max(thumbnailSize.height(), 2 * line) + gap : line + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const std::optional<HoleRef> ref = holeAt(index);
        if (!ref)
            return QStyledItemDelegate::paint(painter, option, index);
        const Project& project = tree_.document_.project();
        const Hole& hole = project.planets[ref->planet].holes[ref->hole];
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        painter->drawImage(option.rect.topLeft() + QPoint(0, gap / 2), tree_.thumbnail(*ref));

        const auto write = [&](QRect& area, const QString& text, const QColor& colour) {
            painter->setPen(selected ? option.palette.color(QPalette::HighlightedText) : colour);
            painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()));
            area.setLeft(area.left() + option.fontMetrics.horizontalAdvance(text) + gap);
        };
        const QColor faint = option.palette.color(QPalette::PlaceholderText);
        QRect upper = textArea(option);
        QRect lower = upper.translated(0, upper.height());
        write(upper, QString::number(holeNumber(project, *ref)), faint);
        write(upper, QString::fromStdString(hole.name), option.palette.color(QPalette::Text));
        if (const std::vector<Problem> problems = tree_.checker_.problemsOf(*ref); !problems.empty()) {
            icon(hasErrors(problems) ? "error" : "warning")
                .paint(painter, {lower.right() - 16, lower.center().y() - 8, 16, 16});
            lower.setRight(lower.right() - 18);
        }
        write(lower, hole.par ? QString("Par %1").arg(*hole.par) : "Auto par", faint);
        for (const Badge& badge : tree_.context_.badges(*ref))
            write(lower, badge.text, badge.colour.isValid() ? badge.colour : faint);
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        editor->setGeometry(holeAt(index) ? textArea(option).adjusted(-3, -1, 0, 1) : option.rect);
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        QStringList lines{index.data().toString()};
        if (const std::optional<HoleRef> ref = holeAt(index)) {
            for (const Badge& badge : tree_.context_.badges(*ref))
                lines.append(badge.tip);
            for (const Problem& problem : tree_.checker_.problemsOf(*ref))
                lines.append("• " + QString::fromStdString(problem.message));
        }
        QToolTip::showText(event->globalPos(), plainTip(lines.join('\n').trimmed()), view, option.rect);
        return true;
    }

private:
    static std::optional<HoleRef> holeAt(const QModelIndex& index) {
        const TreeRow row = rowAt(index);
        return row.hole ? std::optional(HoleRef{row.planet, *row.hole}) : std::nullopt;
    }

    /// The upper of the two lines.
    static QRect textArea(const QStyleOptionViewItem& option) {
        QRect area = option.rect.adjusted(thumbnailSize.width() + gap, gap / 2, -gap / 2, -gap / 2);
        area.setHeight(area.height() / 2);
        return area;
    }

    TreeView& tree_;
};

TreeView::TreeView(EditorContext& context, const Checker& checker)
    : context_(context), document_(context.document()), checker_(checker), drawn_(document_.snapshot()),
      artwork_(Gallery::of(document_).artwork()), painter_(new Job(this)) {
    setObjectName("projectTree");
    setAccessibleName("Planets and holes");
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setIndentation(12);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setExpandsOnDoubleClick(false);
    setEditTriggers(DoubleClicked);
    setItemDelegate(new Delegate(*this));

    connect(&document_, &Document::changed, this, &TreeView::sync);
    connect(&document_, &Document::holeSwitched, this, &TreeView::sync);
    connect(&document_, &Document::replaced, this, [this] {
        thumbnails_.clear();
        current_.clear();
        painter_->cancel();
        drawn_ = document_.snapshot();
        artwork_ = Gallery::of(document_).artwork();
        const QSignalBlocker quiet(this);
        clear();
    });
    // The checker hears of an edit once things have settled, which is also the time to redraw.
    connect(&checker, &Checker::updated, this, [this] {
        const auto now = document_.snapshot();
        const auto artwork = Gallery::of(document_).artwork();
        if (now != drawn_ || artwork != artwork_) {
            painter_->cancel();
            for (const HoleRef ref : changedHoles(*std::exchange(drawn_, now), *now))
                current_.erase(ref);
            if (std::exchange(artwork_, artwork) != artwork)
                current_.clear();
        }
        viewport()->update();
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this] {
        if (syncing_ || !currentItem())
            return;
        const TreeRow row = chosen();
        const bool showsPlanet = row.planet == document_.current().planet;
        if (row.hole || (!showsPlanet && currentItem()->childCount() > 0)) {
            const QScopedValueRollback picking(syncing_, true);
            document_.setCurrent({row.planet, row.hole.value_or(0)});
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (!syncing_)
            rename(rowAt(indexFromItem(item)), item->text(0));
    });
    sync();
}

TreeRow TreeView::chosen() const {
    return currentItem() ? rowAt(currentIndex())
                         : TreeRow{document_.current().planet, document_.current().hole};
}

void TreeView::choose(TreeRow row) {
    QTreeWidgetItem* planet = topLevelItem(static_cast<int>(row.planet));
    setCurrentItem(row.hole ? planet->child(static_cast<int>(*row.hole)) : planet);
}

void TreeView::sync() {
    if (syncing_ || document_.dragging())
        return;
    const QScopedValueRollback quiet(syncing_, true);
    const std::vector<Planet>& planets = document_.project().planets;
    const bool onPlanet = currentItem() && !chosen().hole && chosen().planet == document_.current().planet;
    QFont bold = font();
    bold.setBold(true);
    const auto name = [](QTreeWidgetItem* item, const std::string& text) {
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, QString::fromStdString(text));
    };
    setRowCount(*invisibleRootItem(), planets.size());
    for (std::size_t p = 0; p < planets.size(); ++p) {
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(p));
        name(item, planets[p].name);
        item->setFont(0, bold);
        setRowCount(*item, planets[p].holes.size());
        for (std::size_t h = 0; h < planets[p].holes.size(); ++h)
            name(item->child(static_cast<int>(h)), planets[p].holes[h].name);
    }
    if (!onPlanet || document_.current().hole != 0)
        choose({document_.current().planet, document_.current().hole});
    viewport()->update();
}

const QImage& TreeView::thumbnail(HoleRef ref) {
    // Each one that is done repaints the tree, which asks for the next.
    if (!current_.contains(ref) && !painter_->running() && drawn_ == document_.snapshot())
        painter_->start(
            [project = drawn_, ref, artwork = artwork_, density = devicePixelRatioF()](const SearchControl&) {
                return renderThumbnail(*project, ref, *artwork, thumbnailSize, density);
            },
            [this, ref](QImage image) {
                thumbnails_[ref] = std::move(image);
                current_.insert(ref);
                viewport()->update();
            });
    return thumbnails_[ref];
}

void TreeView::rename(TreeRow row, const QString& name) {
    document_.edit(row.hole ? "Rename Hole" : "Rename Planet", [&](Project& project) {
        Planet& planet = project.planets[row.planet];
        (row.hole ? planet.holes[*row.hole].name : planet.name) = name.toStdString();
    });
}

void TreeView::moveRow(TreeRow from, TreeRow to) {
    Project moved = document_.project();
    const HoleRef shown = from.hole ? moveHole(moved, {from.planet, *from.hole}, {to.planet, *to.hole})
                                    : HoleRef{movePlanet(moved, from.planet, to.planet), 0};
    document_.edit(
        from.hole ? "Move Hole" : "Move Planet", [&](Project& project) { project = std::move(moved); },
        Step::Own, shown);
    choose({shown.planet, from.hole ? std::optional(shown.hole) : std::nullopt});
}

bool TreeView::event(QEvent* event) {
    // Here these keys are about the row, and not about what is selected on the canvas.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
        const bool duplicate = key == (Qt::CTRL | Qt::Key_D);
        const bool dropping = dragged_.has_value();
        if (state() != EditingState && (dropping || duplicate || key == QKeyCombination(Qt::Key_Delete))) {
            event->accept();
            if (event->type() == QEvent::ShortcutOverride)
                return true;
            dragged_ = dropBefore_ = std::nullopt;
            viewport()->update();
            if (!dropping)
                Q_EMIT duplicate ? duplicatePressed() : deletePressed();
            return true;
        }
    }
    return QTreeWidget::event(event);
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    QTreeWidget::mousePressEvent(event);
    pressedAt_ = event->pos();
    dragged_ = dropBefore_ = std::nullopt;
    if (event->button() == Qt::LeftButton && indexAt(pressedAt_) == currentIndex())
        dragged_ = chosen();
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_ ||
        (!dropBefore_ && (event->pos() - pressedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    const int y = event->pos().y();
    const int inside = std::clamp(y, 16, std::max(16, viewport()->height() - 16));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + y - inside);
    aimDrop({viewport()->width() / 2, std::clamp(y, 0, viewport()->height() - 1)});
    viewport()->update();
}

void TreeView::aimDrop(QPoint position) {
    const auto bottomOf = [this](const QTreeWidgetItem* planet) {
        const bool open = planet->isExpanded() && planet->childCount() > 0;
        return visualItemRect(open ? planet->child(planet->childCount() - 1) : planet).bottom();
    };
    const QModelIndex index = indexAt(position);
    const TreeRow row = index.isValid() ? rowAt(index) : TreeRow{std::size_t(topLevelItemCount() - 1)};
    const QTreeWidgetItem* planet = topLevelItem(static_cast<int>(row.planet));
    QRect area = visualRect(index);
    if (!dragged_->hole)
        area = visualItemRect(planet) | QRect(0, bottomOf(planet), 1, 1);
    const bool after = position.y() > area.center().y();
    dropLine_ = after ? area.bottom() : area.top();
    if (!dragged_->hole) {
        dropBefore_ = {row.planet + after};
    } else if (row.hole) {
        dropBefore_ = {row.planet, *row.hole + after};
    } else {
        dropBefore_ = {row.planet, index.isValid() ? 0 : std::size_t(planet->childCount())};
        dropLine_ = index.isValid() ? area.bottom() : bottomOf(planet);
    }
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    QTreeWidget::mouseReleaseEvent(event);
    const std::optional<TreeRow> from = std::exchange(dragged_, std::nullopt);
    const std::optional<TreeRow> to = std::exchange(dropBefore_, std::nullopt);
    if (from && to && *from == chosen())
        moveRow(*from, *to);
    viewport()->update();
}

void TreeView::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (dropBefore_)
        QPainter(viewport()).fillRect(0, dropLine_ - 1, viewport()->width(), 3, palette().link());
}

}  // namespace sixiron
