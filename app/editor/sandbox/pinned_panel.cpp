#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/theme.hpp"
#include "core/course/project_file.hpp"
#include "core/engine/pinned.hpp"

#include <QAction>
#include <QPushButton>
#include <QTreeWidget>

namespace sixiron {
namespace {

/// The current hole's pinned shots, and whether each still ends as it did.
class PinnedPanel : public LazyPanel {
public:
    PinnedPanel(EditorContext& context, PlaySession& session)
        : LazyPanel(context), session_(session),
          table_(makeTable("pinned", {"Name", "From", "Strokes", "Pinned ending", "Now"})) {
        table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        context.addSeparator(Menu::Play);
        QAction* action = session.addStrokeAction(
            {"Pin Stro&kes", "Ctrl+P", "pin",
             "Saves the strokes played so far with the hole, and warns when an edit changes how they end."},
            [this] { pin(); });
        needPin_ = {makeButton("Watch", "Plays the pinned strokes.", this, [this] { watch(); }),
                    makeButton("Rename", "", this, [this] { table_->editItem(table_->currentItem()); }),
                    makeButton("Remove", "", this, [this] { remove(); })};
        accept_ =
            makeButton("Accept", "Makes the present ending the pinned one.", this, [this] { accept(); });

        QLayout* buttons = columnOf(
            {makeButton("Pin", action), rowOf({needPin_[0], accept_}), rowOf({needPin_[1], needPin_[2]}), {}},
            3);
        layOut(*this, {4, 4, 4, 4}, rowOf({{table_, 1}, buttons}));

        connect(&document_, &Document::holeChanged, this, &PinnedPanel::dropStaleRows);
        connect(&document_, &Document::baked, this, &LazyPanel::invalidate);
        connect(table_, &QTreeWidget::currentItemChanged, this, &PinnedPanel::enableButtons);
        connect(table_, &QTreeWidget::itemActivated, this, &PinnedPanel::watch);
        connect(table_, &QTreeWidget::itemChanged, this, &PinnedPanel::rename);
    }

private:
    std::size_t chosen() const { return std::size_t(table_->indexOfTopLevelItem(table_->currentItem())); }

    /// A row must never stand for another pin than the one it shows.
    void dropStaleRows() {
        if (listed_ != document_.hole().pinned)
            refresh();
    }

    /// The rows are kept, so a name that is being typed survives.
    void refresh() override {
        const Bake& bake = *document_.bake();
        listed_ = document_.hole().pinned;
        const QSignalBlocker quiet(table_);
        setRowCount(*table_->invisibleRootItem(), listed_.size());
        for (int row = 0; const PinnedShot& pin : listed_) {
            const std::optional<std::string> change =
                bake.playable() ? pinnedChange(bake.hole, pin) : std::nullopt;
            const QString now = !bake.playable() ? "the hole cannot be played"
                                : change         ? "changed: " + QString::fromStdString(*change)
                                                 : "the same";
            QTreeWidgetItem* item = table_->topLevelItem(row++);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(0, QString::fromStdString(pin.name));
            item->setText(1, pin.from ? pointText(*pin.from, 1) : "tee");
            item->setText(2, QString::fromStdString(formatShots(pin.shots)));
            item->setText(3, outcomeText(pin.outcome) +
                                 (pin.outcome == Outcome::Rest ? " at " + pointText(pin.end, 1) : ""));
            item->setText(4, now);
            item->setToolTip(4, plainTip(now));
            item->setData(4, Qt::ForegroundRole, change ? QColor(alarmColour) : QVariant());
            item->setData(4, Qt::UserRole, change && replayPinned(bake.hole, pin));
        }
        if (!table_->currentItem())
            table_->setCurrentItem(table_->topLevelItem(0));
        fitColumns(*table_);
        enableButtons();
    }

    void enableButtons() {
        const QTreeWidgetItem* item = table_->currentItem();
        for (QPushButton* button : needPin_)
            button->setEnabled(item != nullptr);
        accept_->setEnabled(item && item->data(4, Qt::UserRole).toBool());
    }

    void pin() {
        const std::vector<PinnedShot>& pins = document_.hole().pinned;
        if (pins.size() >= maxListLength)
            return context_.showMessage(QString("A hole holds %1 pinned shots at most.").arg(maxListLength));
        PinnedShot wanted{.from = session_.dropped(), .shots = session_.round().shots()};
        const auto taken = [&](const PinnedShot& other) { return other.name == wanted.name; };
        for (int number = 1; number == 1 || std::any_of(pins.begin(), pins.end(), taken); ++number)
            wanted.name = "Pin " + std::to_string(number);
        const std::optional<PinnedShot> played = replayPinned(document_.freshBake()->hole, wanted);
        if (!played)
            return;
        document_.editHole("Pin Strokes", [&](Hole& hole) { hole.pinned.push_back(*played); });
        table_->setCurrentItem(table_->topLevelItem(table_->topLevelItemCount() - 1));
        context_.showMessage("Pinned " + QString::fromStdString(formatShots(played->shots)));
    }

    void watch() { session_.watch(listed_.at(chosen()).from, listed_.at(chosen()).shots); }

    void accept() {
        const std::size_t index = chosen();
        if (const std::optional<PinnedShot> now =
                replayPinned(document_.freshBake()->hole, listed_.at(index)))
            document_.editHole("Accept Ending", [&](Hole& hole) { hole.pinned.at(index) = *now; });
    }

    void remove() {
        const auto index = std::ptrdiff_t(chosen());
        document_.editHole("Remove Pinned Shot",
                           [&](Hole& hole) { hole.pinned.erase(hole.pinned.begin() + index); });
    }

    void rename(QTreeWidgetItem* item) {
        const auto index = std::size_t(table_->indexOfTopLevelItem(item));
        const std::string name = item->text(0).trimmed().toStdString();
        document_.editHole("Rename Pinned Shot", [&](Hole& hole) { hole.pinned.at(index).name = name; });
    }

    PlaySession& session_;
    QTreeWidget* table_;
    std::vector<PinnedShot> listed_;
    QList<QPushButton*> needPin_;
    QPushButton* accept_ = nullptr;
};

}  // namespace

void installPinned(EditorContext& context, PlaySession& session) {
    (new PinnedPanel(context, session))->dock(DockArea::Bottom, "Pinned");
}

}  // namespace sixiron
