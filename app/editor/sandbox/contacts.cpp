#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "core/compare/vector_math.hpp"

#include <QAbstractTableModel>
#include <QFontDatabase>
#include <QPainter>
#include <QTreeWidget>

namespace sixiron {

using namespace vectors;

namespace {

/// A contact of the last stroke, in one engine or the other.
struct Entry {
    Impact impact{};
    QString surface{};
    std::optional<Contact> exact{};  ///< The C64's own numbers; unset for Box2D.
};

std::vector<Entry> entriesOf(const Round& round) {
    const auto surfaceOf = [&](const Impact& impact) {
        if (impact.origin.kind.empty())
            return QString::fromStdString(round.bake->hole.materials[std::size_t(impact.material)].name);
        return QString("%1 %2").arg(impact.origin.kind.data()).arg(impact.origin.index + 1);
    };
    std::vector<Entry> entries;
    for (const Impact& impact : round.c64.impacts)
        entries.push_back({impact, surfaceOf(impact), round.strokes.back().contacts[entries.size()]});
    for (const Impact& impact : round.box2d.impacts)
        entries.push_back({impact, surfaceOf(impact)});
    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry& a, const Entry& b) { return a.impact.frame < b.impact.frame; });
    return entries;
}

/// A sliding ball makes a contact every frame, so a stroke can have thousands.
class ContactList : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Entry>& entries() const { return entries_; }

    void reset(std::vector<Entry> entries) {
        beginResetModel();
        entries_ = std::move(entries);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(entries_.size());
    }
    int columnCount(const QModelIndex&) const override { return int(headings_.size()); }

    QVariant headerData(int column, Qt::Orientation, int role) const override {
        if (role == Qt::ToolTipRole && column >= 5)
            return "Speed, px a frame";
        return role == Qt::DisplayRole ? headings_[column] : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& [impact, surface, exact] = entries_[std::size_t(index.row())];
        if (role == Qt::DecorationRole && index.column() == 0)
            return exact ? c64_ : box2d_;
        if (role != Qt::DisplayRole)
            return {};
        // The timeline counts frames that have passed, so the first is 1.
        return QStringList{exact ? "C64" : "Box2D",
                           QString::number(impact.frame + 1),
                           surface,
                           pointText(impact.at),
                           QString::number(impact.normalDegrees(), 'f', 1) + "°",
                           QString::number(norm(impact.before), 'f', 3),
                           QString::number(norm(impact.after), 'f', 3)}
            .value(index.column());
    }

private:
    QStringList headings_{"Engine", "Frame", "Surface", "Point", "Normal", "In", "Out"};
    QIcon c64_ = swatch(c64Colour);
    QIcon box2d_ = swatch(box2dColour);
    std::vector<Entry> entries_;
};

class ContactsPanel : public LazyPanel {
public:
    ContactsPanel(EditorContext& context, PlaySession& session)
        : LazyPanel(context), session_(session), model_(new ContactList(this)), list_(new QTreeView),
          numbers_(makeTable("contactNumbers", {"", "C64", "Its five bytes", "Box2D"})) {
        list_->setObjectName("contacts");
        list_->setModel(model_);
        makeDense(*list_);
        numbers_->setSelectionMode(QAbstractItemView::NoSelection);
        numbers_->headerItem()->setToolTip(2, "The sign, then the 16.16 magnitude from its highest byte.");
        numbers_->headerItem()->setToolTip(
            3, "Each engine's contact that is nearest in time to the chosen one.");
        QFont digits = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        digits.setPointSizeF(font().pointSizeF());
        for (const char* name : {"x", "y", "vx in", "vy in", "vx out", "vy out", "normal"}) {
            auto* item = new QTreeWidgetItem(numbers_, QStringList(name));
            item->setFont(2, digits);
        }
        layOut(*this, {4, 4, 4, 4}, rowOf({{list_, 7}, {numbers_, 5}}));

        connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                &ContactsPanel::choose);
        connect(&session, &PlaySession::roundChanged, this, &LazyPanel::invalidate);
        connect(&session, &PlaySession::moved, this, &ContactsPanel::followPlayhead);
        addOverlay(Plane::Trails, [this](QPainter& painter) { paintChosen(painter); });
    }

private:
    const Entry* chosen() const {
        const QModelIndex index = list_->currentIndex();
        return index.isValid() ? &model_->entries()[std::size_t(index.row())] : nullptr;
    }

    /// The chosen contact if it is this engine's, else the one nearest to it in time.
    const Entry* partner(bool c64) const {
        const Entry* from = chosen();
        if (!from || from->exact.has_value() == c64)
            return from;
        const auto away = [from](const Entry* entry) {
            return std::abs(entry->impact.frame - from->impact.frame);
        };
        const Entry* nearest = nullptr;
        for (const Entry& entry : model_->entries())
            if (entry.exact.has_value() == c64 && (!nearest || away(&entry) < away(nearest)))
                nearest = &entry;
        return nearest;
    }

    void refresh() override {
        model_->reset(entriesOf(session_.round()));
        fitColumns(*list_);
        showNumbers();
        followPlayhead();
    }

    void watchedChanged() override { followPlayhead(); }

    void choose() {
        if (!following_ && chosen())
            session_.seek(chosen()->impact.frame + 1);
        showNumbers();
        canvas_.update();
    }

    /// Chooses the last contact that has happened, or else the first to come.
    void followPlayhead() {
        const std::vector<Entry>& entries = model_->entries();
        const int frame = session_.playhead().frame;
        if (!watched() || entries.empty() || (chosen() && chosen()->impact.frame + 1 == frame))
            return;
        const auto later =
            std::partition_point(entries.begin() + 1, entries.end(),
                                 [frame](const Entry& entry) { return entry.impact.frame < frame; });
        following_ = true;
        list_->setCurrentIndex(model_->index(int(later - entries.begin()) - 1, 0));
        following_ = false;
    }

    void showNumbers() {
        for (int row = 0; row < numbers_->topLevelItemCount(); ++row)
            for (const int column : {1, 2, 3})
                numbers_->topLevelItem(row)->setText(column, {});
        for (const int column : {1, 3}) {
            const Entry* entry = partner(column == 1);
            if (!entry)
                continue;
            const Impact& impact = entry->impact;
            int row = 0;
            for (const double value :
                 {impact.at.x, impact.at.y, impact.before.x, impact.before.y, impact.after.x, impact.after.y})
                numbers_->topLevelItem(row++)->setText(column, QString::number(value, 'f', 5));
            numbers_->topLevelItem(row)->setText(column,
                                                 QString::number(impact.normalDegrees(), 'f', 2) + "°");
            if (!entry->exact)
                continue;
            const Contact& exact = *entry->exact;
            row = 0;
            for (const Fixed value :
                 {exact.at.x, exact.at.y, exact.before.x, exact.before.y, exact.after.x, exact.after.y})
                numbers_->topLevelItem(row++)->setText(2, bytesText(value));
            numbers_->topLevelItem(row)->setText(2, QString("%1 of %2").arg(exact.normal).arg(normalCount));
        }
        fitColumns(*numbers_);
    }

    void paintChosen(QPainter& painter) const {
        if (session_.playing() || session_.finished())
            return;
        for (const bool c64 : {false, true})
            if (const Entry* entry = partner(c64)) {
                const Point touch = entry->impact.at - entry->impact.normal * ballRadius;
                paintArrow(painter, touch,
                           touch + entry->impact.normal * (2 * ballRadius + 50 / canvas_.zoom()),
                           c64 ? c64Colour : box2dColour);
            }
    }

    PlaySession& session_;
    ContactList* model_;
    QTreeView* list_;
    QTreeWidget* numbers_;
    bool following_ = false;
};

}  // namespace

void installContacts(EditorContext& context, PlaySession& session) {
    (new ContactsPanel(context, session))->dock(DockArea::Bottom, "Contacts");
}

}  // namespace sixiron
