#include "app/editor/document/job.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/shot_grid.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/theme.hpp"
#include "core/compare/divergence.hpp"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sixiron {
namespace {

/// The map is first drawn from every fourth angle and power, then every second, then all.
constexpr int coarsestStride = 4;

/// One of the distances in a Gap.
struct Measure {
    const char* title;
    int topDecade;  ///< The colours span three decades up to 10 to this power, px.
    std::optional<double> (*of)(const Gap&);
};

constexpr std::array<Measure, 3> measures{{
    {"At rest", 2, [](const Gap& gap) { return gap.rest; }},
    {"At first contact", 1, [](const Gap& gap) { return gap.firstContact; }},
    {"In flight", -1, [](const Gap& gap) { return std::optional(gap.flight); }},
}};

/// From dark to light for 0 to 1, so it also reads without colour.
QColor heat(double share) {
    constexpr std::array<QRgb, 4> stops{0x14204a, 0x1f8a8a, 0xe8a030, 0xfff6d8};
    const double place = std::clamp(share, 0.0, 0.999) * (stops.size() - 1);
    const QRgb from = stops[std::size_t(place)];
    const QRgb to = stops[std::size_t(place) + 1];
    const auto mix = [&](int (*part)(QRgb)) {
        return int(std::lerp(part(from), part(to), place - int(place)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

/// The gaps measured so far from one lie.
struct GapMap {
    std::map<std::pair<int, int>, Gap> gaps{};  ///< By angle and power.
    int stride = 0;                             ///< Of the last pass; 0 before the first.

    /// The nearest shot at or under this angle, and at or over this power, that has been measured.
    const Gap* near(Shot shot) const {
        return stride == 0
                   ? nullptr
                   : &gaps.at({shot.angle / stride * stride, (shot.power + stride - 1) / stride * stride});
    }
};

class MapView : public ShotGrid {
public:
    MapView() : ShotGrid("divergenceMap", "Divergence by angle and power") {
        setContentsMargins(contentsMargins() + QMargins(0, 0, 70, 0));
    }

    /// `played` gets a ring.
    void display(const GapMap& map, const Measure& measure, int clock, std::optional<Shot> played) {
        measure_ = &measure;
        played_ = played;
        fill(clock, [&](Shot shot) {
            const Gap* gap = map.near(shot);
            const std::optional<double> distance = gap ? measure.of(*gap) : std::nullopt;
            return distance ? heat(1 + (std::log10(*distance + 1e-9) - measure.topDecade) / 3)
                            : QColor(0x5a5f6a);
        });
    }

private:
    void paintKey(QPainter& painter, const QRectF& area) const override {
        const QRectF key(area.right() + 8, area.top(), 8, area.height());
        QLinearGradient ramp(key.bottomLeft(), key.topLeft());
        for (int decade = 0; decade <= 3; ++decade) {
            ramp.setColorAt(decade / 3.0, heat(decade / 3.0));
            painter.drawText(QRectF(key.right() + 3, key.bottom() - key.height() * decade / 3 - 9, 70, 18),
                             Qt::AlignVCenter,
                             QString::number(std::pow(10, measure_->topDecade - 3 + decade)) +
                                 (decade == 3 ? " px" : ""));
        }
        painter.fillRect(key, ramp);
        if (played_)
            paintRing(painter, area, *played_);
    }

    const Measure* measure_ = measures.data();
    std::optional<Shot> played_;
};

/// How far the engines part for every shot from where the last stroke was played.
class DivergencePanel : public LazyPanel {
public:
    DivergencePanel(EditorContext& context, PlaySession& session)
        : LazyPanel(context), session_(session), job_(context.addJob("Mapping divergence")),
          view_(new MapView), measure_(new QComboBox), figures_(wrappedLabel("divergenceFigures")) {
        measure_->setObjectName("divergenceMeasure");
        for (const Measure& measure : measures)
            measure_->addItem(measure.title);
        figures_->setAlignment(Qt::AlignTop);
        figures_->setFixedWidth(fontMetrics().horizontalAdvance("Median 0.000 px, p95 00.00 px") + 8);
        QPushButton* save = makeButton("PNG…", "Saves the map.", this, [this] {
            offerToSave(context_, QString("hole-%1-divergence.png").arg(document_.holeNumber()),
                        view_->picture());
        });
        save->setObjectName("saveMap");
        save->setMinimumWidth(40);

        layOut(*this, {4, 4, 4, 2},
               rowOf({{view_, 1}, columnOf({rowOf({{measure_, 1}, save}), {figures_, 1}})}));

        view_->markChanged = [this] {
            figures_->setText(view_->marked() ? describe(*view_->marked()) : summary_);
        };
        view_->chosen = [this](Shot shot) { session_.retry(shot); };
        connect(measure_, &QComboBox::currentIndexChanged, this, &DivergencePanel::showMap);
        connect(&session, &PlaySession::roundChanged, this, [this] {
            if (sourceNow() != source_)
                job_->cancel();
            invalidate();
        });
    }

private:
    /// All that the map depends on.
    struct Source {
        std::shared_ptr<const Bake> bake{};  ///< Null if the hole cannot be played.
        Lie lie{};
        int clock = 0;
        bool spin = false;

        bool operator==(const Source&) const = default;
    };

    Source sourceNow() const {
        const Round& round = session_.round();
        if (!round.start)
            return {};
        return {round.bake, round.lastLie(), round.empty() ? 0 : round.strokes.back().shot.clock,
                session_.spin()};
    }

    const Measure& measure() const { return measures[std::size_t(measure_->currentIndex())]; }

    void watchedChanged() override {
        job_->cancel();
        invalidate();
    }

    void refresh() override {
        if (const Source now = sourceNow(); std::exchange(source_, now) != now)
            map_ = {};
        showMap();
        if (!job_->running())
            refine();
    }

    void refine() {
        if (!source_.bake || map_.stride == 1)
            return;
        const int stride = map_.stride == 0 ? coarsestStride : map_.stride / 2;
        std::vector<Shot> shots;
        for (int angle = 0; angle < angleCount; angle += stride)
            for (int power = stride; power <= maxPower; power += stride)
                if (!map_.gaps.contains({angle, power}))
                    shots.push_back({angle, power, source_.clock});
        job_->start(
            [source = source_, shots, done = double(map_.gaps.size())](const SearchControl& control) {
                const auto progress = [&](const SearchProgress& so) {
                    control.report(so.stage, (done + double(so.simulated)) / (angleCount * maxPower));
                };
                return measureGaps(*source.bake, source.lie, shots, source.spin,
                                   {.cancelled = control.cancelled, .progress = progress});
            },
            [this, shots, stride](const std::vector<Gap>& gaps) {
                for (std::size_t i = 0; i < shots.size(); ++i)
                    map_.gaps[{shots[i].angle, shots[i].power}] = gaps[i];
                map_.stride = stride;
                showMap();
                refine();
            });
    }

    void showMap() {
        const Round& round = session_.round();
        view_->display(map_, measure(), source_.clock,
                       round.empty() ? std::nullopt : std::optional(round.strokes.back().shot));
        std::vector<double> distances;
        for (const auto& entry : map_.gaps)
            if (const std::optional<double> distance = measure().of(entry.second))
                distances.push_back(*distance);
        const Spread spread = spreadOf(std::move(distances));
        if (!source_.bake)
            summary_ = session_.hindrance();
        else if (map_.stride == 0)
            summary_ = "Playing the shots in both engines…";
        else
            summary_ = QString("%1 shots from %2\nMedian %3, p95 %4\nGrey shots have no such distance. Click "
                               "a shot to play it.")
                           .arg(map_.gaps.size())
                           .arg(pointText(centreOf(source_.lie.at), 1), pixelsText(spread.median),
                                pixelsText(spread.p95));
        figures_->setText(summary_);
    }

    QString describe(Shot shot) const {
        const auto found = map_.gaps.find({shot.angle, shot.power});
        QString text = "Shot " + shotText(shot);
        if (found == map_.gaps.end())
            return text;
        for (const Measure& each : measures) {
            const std::optional<double> distance = each.of(found->second);
            text += QString("\n%1: %2").arg(each.title, distance ? pixelsText(*distance) : "none");
        }
        return found->second.sameOutcome ? text : text + "\nThe outcomes differ.";
    }

    PlaySession& session_;
    Job* job_;
    Source source_;
    GapMap map_;
    MapView* view_;
    QComboBox* measure_;
    QLabel* figures_;
    QString summary_;
};

}  // namespace

void installDivergenceMap(EditorContext& context, PlaySession& session) {
    (new DivergencePanel(context, session))->dock(DockArea::Bottom, "Divergence");
}

}  // namespace sixiron
