#include "app/editor/document/job.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "app/editor/solver/difficulty.hpp"
#include "app/editor/solver/survey.hpp"
#include "app/editor/theme.hpp"
#include "core/tuning/review.hpp"

#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

namespace sixiron {
namespace {

constexpr QRgb meanColour = 0x3d9be9;
constexpr QRgb flagColour = 0xe8962e;

/// A way to beat a hole too easily.
struct Flag {
    QString text;
    std::vector<Shot> shots;
    Trails trails;
};

struct Entry {
    Hole hole{};
    std::optional<HoleReview> review{};
    std::vector<Flag> flags{};
};

Entry reviewEntry(const Hole& hole, const Planet& planet, double strength, const SearchControl& control) {
    const Bake baked = bake(hole, planet, strength);
    Entry entry{hole, baked.playable() ? reviewHole(baked.hole, hole.par, control) : HoleReview()};
    const auto flag = [&](const QString& text, const std::vector<Shot>& shots) {
        entry.flags.push_back({text, shots, trailsOf(baked.hole, {baked.hole.tee}, shots)});
    };
    if (const std::optional<Shot> ace = entry.review->easyAce)
        flag(QString("Aced by %1% of shots").arg(100 * entry.review->aceShare, 0, 'f', 1), {*ace});
    if (const Route& route = entry.review->bypass; route.exists())
        flag(QString("Holed in %1, touching no element").arg(route.strokes), route.shots);
    return entry;
}

/// The holes in playing order: each one's mean, the scores of four rounds in five, and its par.
class DifficultyCurve : public QWidget {
public:
    DifficultyCurve(Document& document, const std::vector<Entry>& entries)
        : document_(document), entries_(entries) {
        setObjectName("difficultyCurve");
        setAccessibleName("Each hole's mean score");
        setToolTip("The line is the mean score, a bar holds 80% of the rounds, and a dash is par.\nClick to "
                   "go to a hole.");
        setMinimumSize(200, 90);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const double index =
            (event->position().x() - area().left()) / area().width() * double(entries_.size());
        if (index >= 0 && index < double(entries_.size()))
            document_.setCurrent({document_.current().planet, std::size_t(index)});
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QRectF plot = area();
        painter.fillRect(plot, palette().color(QPalette::Base));
        int most = 4;
        for (const Entry& entry : entries_)
            if (entry.review && entry.review->par)
                most = std::max({most, entry.review->player.high, *entry.review->par,
                                 int(entry.review->player.mean + 1)});
        const auto yOf = [&](double score) { return plot.bottom() - plot.height() * (score - 0.5) / most; };
        const double line = fontMetrics().height();
        for (int score = 1; score <= most; score += int(std::ceil(line * most / plot.height()))) {
            painter.fillRect(QRectF(plot.left(), yOf(score), plot.width(), 1), QColor(128, 128, 128, 45));
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(QRectF(0, yOf(score) - line / 2, plot.left() - 4, line), Qt::AlignRight,
                             QString::number(score));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        const int first = holeNumber(document_.project(), {document_.current().planet, 0});
        const double wide = plot.width() / double(entries_.size());
        const double half = std::min(wide / 4, 9.0);
        QPointF last;
        bool joined = false;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const double x = plot.left() + wide * (double(i) + 0.5);
            const Entry& entry = entries_[i];
            if (i == document_.current().hole)
                painter.fillRect(QRectF(x - wide / 2, plot.top(), wide, plot.height()),
                                 QColor(128, 128, 128, 40));
            painter.setPen(entry.flags.empty() ? palette().color(QPalette::Text) : flagColour);
            if (i % std::size_t(std::ceil(1.5 * line / wide)) == 0)
                painter.drawText(QRectF(x - 30, plot.bottom() + 1, 60, line), Qt::AlignCenter,
                                 QString::number(first + int(i)));
            if (!entry.review || !entry.review->par) {
                painter.setPen(alarmColour);
                painter.drawText(QRectF(x - 30, plot.top(), 60, line), Qt::AlignCenter,
                                 entry.review ? "×" : "");
                joined = false;
                continue;
            }
            const ParEstimate& player = entry.review->player;
            painter.fillRect(
                QRectF(QPointF(x - half, yOf(player.high) - 2), QPointF(x + half, yOf(player.low) + 2)),
                QColor(61, 155, 233, 70));
            painter.fillRect(QRectF(x - 1.6 * half, yOf(*entry.review->par) - 1, 3.2 * half, 2),
                             palette().color(QPalette::Text));
            const QPointF mean(x, yOf(player.mean));
            painter.setPen(QPen(QColor(meanColour), 2));
            painter.drawLine(joined ? last : mean, mean);
            painter.setBrush(QColor(meanColour));
            painter.drawEllipse(mean, 2, 2);
            last = mean;
            joined = true;
        }
    }

private:
    QRectF area() const {
        return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("20") + 5, 2, 0,
                                       -fontMetrics().height() - 1);
    }

    Document& document_;
    const std::vector<Entry>& entries_;
};

class CoursePanel : public LazyPanel {
public:
    CoursePanel(EditorContext& context, PlaySession& session) : LazyPanel(context), session_(session) {
        summary_->setObjectName("courseSummary");
        summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layOut(*this, {6, 4, 6, 4},
               rowOf({{&curve_, 1}, {columnOf({rowOf({{summary_, 1}, watch_}), {flags_, 1}}, 2), 1}}));
        QDockWidget* holder = dock(DockArea::Bottom, "Course");
        context.addAction(Menu::Play,
                          {"Review Co&urse", "", "",
                           "Shows how hard each hole of this planet is, and which are too easily beaten."},
                          [holder] {
                              holder->show();
                              holder->raise();
                          });
        for (const auto signal : {&Document::changed, &Document::holeSwitched})
            connect(&document_, signal, this, &CoursePanel::noteChange);
        connect(flags_, &QTreeWidget::itemSelectionChanged, this, [this] {
            if (const auto row = chosenRow())
                document_.setCurrent({document_.current().planet, row->first});
            watch_->setEnabled(chosen() != nullptr);
            canvas_.update();
        });
        connect(flags_, &QTreeWidget::itemActivated, this, &CoursePanel::watch);
        addOverlay(Plane::Trails, [this](QPainter& painter) {
            if (const Flag* flag = chosen())
                for (const Trajectory& trail : flag->trails)
                    paintPath(painter, trail, flagColour, 2);
        });
        noteChange();
    }

private:
    using Row = std::pair<std::size_t, std::size_t>;  ///< An entry, and one of its flags.

    /// Forgets the holes that have changed.
    void noteChange() {
        const Planet& planet = document_.planet();
        const std::pair physics(withoutHoles(planet), document_.project().strength);
        if (std::exchange(physics_, physics) != physics)
            entries_.clear();
        entries_.resize(planet.holes.size());
        for (std::size_t i = 0; i < entries_.size(); ++i)
            if (entries_[i].hole != planet.holes[i])
                entries_[i] = {planet.holes[i]};
        job_->cancel();
        invalidate();
        present();
    }

    void refresh() override {
        const auto next = std::ranges::find_if(entries_, [](const Entry& entry) { return !entry.review; });
        if (next == entries_.end())
            return;
        if (document_.dragging() || !watched())
            return invalidate();
        job_->start(
            [hole = next->hole, in = physics_](const SearchControl& control) {
                return reviewEntry(hole, in.first, in.second, control);
            },
            [this, index = std::size_t(next - entries_.begin())](Entry entry) {
                entries_[index] = std::move(entry);
                present();
                refresh();
            });
    }

    std::optional<Row> chosenRow() const {
        const QList<QTreeWidgetItem*> items = flags_->selectedItems();
        if (items.isEmpty())
            return std::nullopt;
        return rows_[std::size_t(flags_->indexOfTopLevelItem(items.front()))];
    }

    /// Null unless it is on the hole that is shown.
    const Flag* chosen() const {
        const std::optional<Row> row = chosenRow();
        return row && row->first == document_.current().hole ? &entries_[row->first].flags[row->second]
                                                             : nullptr;
    }

    void watch() {
        if (const Flag* flag = chosen())
            session_.watch(std::nullopt, flag->shots);
    }

    QString summary() const {
        double mean = 0;
        int par = 0;
        for (const Entry& entry : entries_) {
            if (!entry.review)
                return "Playing the round…";
            if (!entry.review->par)
                return "A hole marked × has no known route.";
            mean += entry.review->player.mean;
            par += *entry.review->par;
        }
        return QString("Par %1, mean %2.%3")
            .arg(par)
            .arg(mean, 0, 'f', 1)
            .arg(rows_.empty() ? " No hole is flagged." : "");
    }

    void present() {
        const std::optional<Row> was = chosenRow();
        const QSignalBlocker quiet(flags_);
        rows_.clear();
        for (std::size_t hole = 0; hole < entries_.size(); ++hole)
            for (std::size_t flag = 0; flag < entries_[hole].flags.size(); ++flag)
                rows_.emplace_back(hole, flag);
        setRowCount(*flags_->invisibleRootItem(), rows_.size());
        for (int index = 0; const Row& row : rows_) {
            QTreeWidgetItem* item = flags_->topLevelItem(index++);
            const Flag& flag = entries_[row.first].flags[row.second];
            item->setText(
                0, QString::number(holeNumber(document_.project(), {document_.current().planet, row.first})));
            item->setText(1, flag.text);
            item->setText(2, QString::fromStdString(formatShots(flag.shots)));
            item->setSelected(row == was);
        }
        fitColumns(*flags_);
        summary_->setText(summary());
        watch_->setEnabled(chosen() != nullptr);
        curve_.update();
    }

    PlaySession& session_;
    Job* job_ = new Job(this);
    std::pair<Planet, double> physics_;  ///< The planet without its holes, and the project's strength.
    std::vector<Entry> entries_;         ///< One for each of its holes.
    std::vector<Row> rows_;

    DifficultyCurve curve_{document_, entries_};
    QLabel* summary_ = plainLabel();
    QTreeWidget* flags_ = makeTable("courseFlags", {"Hole", "Flag", "Shots"});
    QPushButton* watch_ = makeButton("Watch", "Plays the chosen shots.", this, [this] { watch(); });
};

}  // namespace

void installCoursePanel(EditorContext& context, PlaySession& session) {
    new CoursePanel(context, session);
}

}  // namespace sixiron
