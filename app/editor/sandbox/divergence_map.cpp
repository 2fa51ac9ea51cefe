#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/panels.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/theme.hpp"
#include "core/compare/divergence.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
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

class MapView : public QWidget {
public:
    explicit MapView(const GapMap& map) : map_(map) {
        setObjectName("divergenceMap");
        setAccessibleName("Divergence by angle and power");
        setMouseTracking(true);
        setMinimumSize(300, 90);
        setCursor(Qt::CrossCursor);
        redraw(*measure_);
    }

    std::function<void(std::optional<Shot>)> hovered;
    std::function<void(Shot)> clicked;

    void redraw(const Measure& measure) {
        measure_ = &measure;
        for (int power = 1; power <= maxPower; ++power)
            for (int angle = 0; angle < angleCount; ++angle) {
                const Gap* gap = map_.near({angle, power});
                const std::optional<double> distance = gap ? measure.of(*gap) : std::nullopt;
                cells_.setPixelColor(angle, maxPower - power,
                                     distance
                                         ? heat(1 + (std::log10(*distance + 1e-9) - measure.topDecade) / 3)
                                         : QColor(0x5a5f6a));
            }
        update();
    }

    void mark(std::optional<Shot> shot) {
        marked_ = shot;
        update();
    }

    QImage picture() const {
        QImage image((cells_.size() * 4).grownBy(margins), QImage::Format_RGB32);
        image.fill(palette().window().color());
        QPainter painter(&image);
        paint(painter, image.rect() - margins);
        return image;
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paint(painter, rect() - margins);
    }

    void mouseMoveEvent(QMouseEvent* event) override { hovered(shotAt(event->position())); }
    void leaveEvent(QEvent*) override { hovered(std::nullopt); }

    void mousePressEvent(QMouseEvent* event) override {
        if (const std::optional<Shot> shot = shotAt(event->position());
            shot && event->button() == Qt::LeftButton)
            clicked(*shot);
    }

private:
    static constexpr QMargins margins{24, 6, 74, 18};

    std::optional<Shot> shotAt(QPointF position) const {
        const QRectF area = rect() - margins;
        if (!area.contains(position))
            return std::nullopt;
        return Shot{std::min(int((position.x() - area.left()) / area.width() * angleCount), angleCount - 1),
                    std::max(maxPower - int((position.y() - area.top()) / area.height() * maxPower), 1)};
    }

    void paint(QPainter& painter, const QRectF& area) const {
        const auto centre = [&](int angle, int power) {
            return QPointF(area.left() + (angle + 0.5) * area.width() / angleCount,
                           area.bottom() - (power - 0.5) * area.height() / maxPower);
        };
        painter.drawImage(area, cells_);
        painter.setPen(palette().text().color());
        for (const auto& [angle, name] :
             {std::pair{0, "0 right"}, {64, "64 up"}, {128, "128 left"}, {192, "192 down"}}) {
            const double x = centre(angle, 1).x();
            painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + 4));
            painter.drawText(QRectF(x + 3, area.bottom(), 90, margins.bottom()), Qt::AlignVCenter, name);
        }
        for (const int power : {1, 32, maxPower})
            painter.drawText(QRectF(0, centre(0, power).y() - 9, area.left() - 4, 18),
                             Qt::AlignVCenter | Qt::AlignRight, QString::number(power));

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

        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)})
            if (marked_) {
                painter.setPen(pen);
                painter.drawEllipse(centre(marked_->angle, marked_->power), 5, 5);
            }
    }

    const GapMap& map_;
    const Measure* measure_ = measures.data();
    QImage cells_{angleCount, maxPower, QImage::Format_RGB32};
    std::optional<Shot> marked_;
};

/// How far the engines part for every shot from where the last stroke was played.
class DivergencePanel : public LazyPanel {
public:
    DivergencePanel(EditorContext& context, PlaySession& session)
        : context_(context), session_(session), job_(context.addJob("Mapping divergence")),
          view_(new MapView(map_)), measure_(new QComboBox), figures_(plainLabel()) {
        measure_->setObjectName("divergenceMeasure");
        for (const Measure& measure : measures)
            measure_->addItem(measure.title);
        figures_->setObjectName("divergenceFigures");
        figures_->setWordWrap(true);
        figures_->setAlignment(Qt::AlignTop);
        figures_->setFixedWidth(fontMetrics().horizontalAdvance("Median 0.000 px, p95 00.00 px") + 8);
        QPushButton* save = makeButton("PNG…", "Saves the map.", this, [this] {
            offerToSave(context_, QString("hole-%1-divergence.png").arg(context_.document().holeNumber()),
                        view_->picture());
        });
        save->setObjectName("saveMap");
        save->setMinimumWidth(40);

        auto* top = new QHBoxLayout;
        top->addWidget(measure_, 1);
        top->addWidget(save);
        auto* side = new QVBoxLayout;
        side->addLayout(top);
        side->addWidget(figures_, 1);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(4, 4, 4, 2);
        row->addWidget(view_, 1);
        row->addLayout(side);

        view_->hovered = [this](std::optional<Shot> shot) {
            figures_->setText(shot ? describe(*shot) : summary_);
        };
        view_->clicked = [this](Shot shot) { session_.retry({shot.angle, shot.power, source_.clock}); };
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
        const Round& round = session_.round();
        view_->mark(round.empty() ? std::nullopt : std::optional(round.strokes.back().shot));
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
            [source = source_, shots, done = double(map_.gaps.size())](JobControl& control) {
                const auto progress = [&](const SearchProgress& so) {
                    control.setProgress((done + double(so.simulated)) / (angleCount * maxPower));
                };
                return measureGaps(*source.bake, source.lie, shots, source.spin,
                                   {.cancelled = [&] { return control.cancelled(); }, .progress = progress});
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
        view_->redraw(measure());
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
        QString text = "Shot " + shotText({shot.angle, shot.power, source_.clock});
        if (found == map_.gaps.end())
            return text;
        for (const Measure& each : measures) {
            const std::optional<double> distance = each.of(found->second);
            text += QString("\n%1: %2").arg(each.title, distance ? pixelsText(*distance) : "none");
        }
        return found->second.sameOutcome ? text : text + "\nThe outcomes differ.";
    }

    EditorContext& context_;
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
    (new DivergencePanel(context, session))->dock(context, DockArea::Bottom, "Divergence");
}

}  // namespace sixiron
