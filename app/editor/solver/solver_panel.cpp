#include "app/editor/elements/part_kind.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "app/editor/solver/outcome_map.hpp"
#include "app/editor/theme.hpp"
#include "app/services/plane.hpp"
#include "core/solver/solution_text.hpp"

#include <QCheckBox>
#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

#include <cmath>

namespace sixiron {
namespace {

constexpr QRgb fewestColour = 0xffd84a;
constexpr QRgb safeColour = 0x5ee0f0;
constexpr QRgb restColour = 0xffa6f0;
constexpr QRgb trapColour = 0xff4a3c;

/// One line of plain text, cut short where there is no room. Its tooltip has all of it.
class Line : public QLabel {
public:
    explicit Line(const QString& name) {
        setObjectName(name);
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void say(const QString& text) {
        setText(text);
        setToolTip(text.isEmpty() ? text : plainTip(text));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

void paintRoute(QPainter& painter, const Trails& trails, QRgb colour, Qt::PenStyle style = Qt::SolidLine) {
    for (const Trajectory& trail : trails) {
        paintPath(painter, trail, colour, 1.5, style);
        painter.strokePath(disc(trail.end(), ballRadius), screenPen(colour, 1.5));
    }
}

/// A ring where a ball would lie, for each ball's width of rests; bolder for more shots. None is near the
/// places in `clear`.
void paintRests(QPainter& painter, const std::map<Pixel, int>& rests, std::initializer_list<Point> clear) {
    constexpr int apart = 7;  // px
    std::vector<std::pair<Pixel, int>> likeliest(rests.begin(), rests.end()), rings;
    std::ranges::stable_sort(likeliest, std::greater(), &std::pair<Pixel, int>::second);
    for (const auto& [pixel, count] : likeliest) {
        const Point at = centreOf(pixel);
        const auto near = std::ranges::find_if(
            rings, [&](const auto& ring) { return distance(centreOf(ring.first), at) < apart; });
        if (near != rings.end())
            near->second += count;
        else if (std::ranges::none_of(clear, [&](Point place) { return distance(place, at) < 1.5 * apart; }))
            rings.emplace_back(pixel, count);
    }
    for (const auto& [pixel, count] : rings) {
        const QPainterPath ring = disc(centreOf(pixel), std::min(0.5 + 0.2 * std::log2(count), ballRadius));
        painter.strokePath(ring, screenPen(QColor(20, 24, 40, 150), 3));
        painter.strokePath(ring, screenPen(restColour, 1.3));
    }
}

void paintTraps(QPainter& painter, const std::vector<Pixel>& traps, const QColor& colour,
                const QString& name) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const Pixel pixel : traps)
        painter.drawEllipse(toQt(centreOf(pixel)), ballRadius, ballRadius);
    if (!traps.empty())
        drawLabel(painter, centreOf(traps[traps.size() / 2]), name, colour.lighter(130));
}

class SolverPanel : public LazyPanel {
public:
    SolverPanel(EditorContext& context, PlaySession& session)
        : LazyPanel(context), session_(session), survey_(context, [this] { present(); }) {
        setObjectName("solverPanel");
        layOut(*this, {4, 3, 6, 1}, rowOf({{map_, 4}, {layOutFacts(), 5}}));
        QDockWidget* holder = dock(DockArea::Bottom, "Solver");

        map_->markChanged = [this] { presentMark(); };
        map_->chosen = [this](Shot shot) { watch({shot}); };
        connect(&document_, &Document::holeSwitched, this, [this] { survey_.clear(); });
        connect(&document_, &Document::replaced, this, [this] { survey_.clear(); });
        connect(&document_, &Document::baked, this, &SolverPanel::noteBake);
        connect(&session_, &PlaySession::startChanged, this, [this] {
            survey_.clear();
            invalidate();
        });
        addOverlay(Plane::Guides, [this](QPainter& painter) { paintOverlay(painter); });
        context.addAction(Menu::Play,
                          {"Sol&ve Hole", "F6", "solve", "Finds the routes, the par and the traps.", true},
                          [this, holder] {
                              holder->show();
                              holder->raise();
                              invalidate();
                          });
    }

protected:
    void refresh() override {
        const std::shared_ptr<const Bake> bake = document_.bake();
        std::optional<Pixel> start = bake->hole.tee;
        if (bake->playable() && session_.dropped())
            start = placeBall(bake->hole, *session_.dropped());
        hindrance_ = !bake->playable() ? "The hole has errors; see Problems."
                     : !start          ? "The dropped ball is in the ground."
                                       : "";
        if (hindrance_.isEmpty())
            survey_.ask(bake, {*start});
        else
            survey_.clear();
    }

    void watchedChanged() override {
        if (watched())
            invalidate();
        else
            survey_.stop();
    }

private:
    QLayout* layOutFacts() {
        clock_->setObjectName("solverClock");
        clock_->setAccessibleName("The movers' clock for the map");
        clock_->setToolTip("The movers' clock at the launch, for the map.");
        clock_->setPrefix("@");
        clock_->setRange(0, clockCount - 1);
        clock_->setWrapping(true);
        connect(clock_, &QSpinBox::valueChanged, this, [this](int clock) { survey_.setClock(clock); });
        showRests_->setToolTip("Shows on the hole where the shots come to rest, and any traps.");
        showRoutes_->setToolTip(
            "Shows on the hole the fewest strokes, in yellow, and the safe route, in blue.");
        for (QCheckBox* box : {showRests_, showRoutes_}) {
            box->setChecked(true);
            connect(box, &QCheckBox::toggled, this, [this] { canvas_.update(); });
        }

        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(0);
        grid->setColumnStretch(1, 1);
        grid->addLayout(rowOf({{status_, 1}, clock_, showRests_, showRoutes_}), 0, 0, 1, 3);
        const auto addRow = [&](const QString& name, const QString& tip, Line* line,
                                QToolButton* button = nullptr) {
            const int row = grid->rowCount();
            QLabel* label = headingLabel(name);
            label->setToolTip(tip);
            grid->setRowMinimumHeight(row, fontMetrics().height() + 5);
            grid->addWidget(label, row, 0);
            grid->addWidget(line, row, 1, 1, button ? 1 : 2);
            if (button)
                grid->addWidget(button, row, 2);
        };
        watchFewest_ = makeLink("watchFewest", "Watch", [this] { watch(survey_.solution()->fewest.shots); });
        watchSafe_ = makeLink("watchSafe", "Watch", [this] { watch(survey_.solution()->safe.shots); });
        usePar_ = makeLink("usePar", "Use", [this] {
            document_.editHole("Set Par",
                               [par = survey_.solution()->suggestedPar](Hole& hole) { hole.par = par; });
        });
        addRow("Fewest", "The fewest strokes, flukes included.", fewest_, watchFewest_);
        addRow("Safe", "The fewest strokes when each shot may be two steps off.", safe_, watchSafe_);
        addRow("Par", "The median score of a player whose aim and power are a little off.", par_, usePar_);
        watchCoins_ = makeLink("watchCoins", "Watch", [this] { watch(survey_.solution()->coins.shots); });
        addRow("Coins", "A route that takes every coin.", coins_, watchCoins_);
        addRow("Aces", "Holes in one.", aces_);
        addRow("Traps", "Places where a ball can rest and never reach the cup.", traps_);
        addRow("Timeouts", "Shots that are still moving after 3,000 frames.", timeouts_);
        grid->setRowStretch(grid->rowCount(), 1);
        return grid;
    }

    QToolButton* makeLink(const QString& name, const QString& text, const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setFixedHeight(fontMetrics().height() + 5);
        connect(button, &QToolButton::clicked, this, run);
        return button;
    }

    /// A new name or par leaves the baked hole as it was, and the search goes on.
    void noteBake() {
        if (!survey_.isAbout(document_.bake()->hole))
            survey_.stop();
        invalidate();
        present();
    }

    void watch(const std::vector<Shot>& shots) { session_.watch(session_.dropped(), shots); }

    bool isCurrent() const { return survey_.isAbout(document_.bake()->hole); }

    QString statusText() const {
        if (const std::optional<Shot> shot = map_->marked()) {
            const ShotSurvey& shots = *survey_.shots();
            const double left = shots.left[static_cast<std::size_t>(shotIndex(*shot))];
            return QString("%1: %2").arg(
                shotText(*shot), left < 0 ? outcomeText(markedTrails_.front())
                                          : QString("rests %1 px from the cup").arg(std::lround(left)));
        }
        if (survey_.state() == Survey::State::Empty)
            return hindrance_;
        const QString from = session_.dropped() ? "From the dropped ball" : "From the tee";
        if (survey_.state() == Survey::State::Working || !isCurrent())
            return from + ": solving…";
        return survey_.state() == Survey::State::Stopped ? "Stopped; F6 starts again." : from;
    }

    void present() {
        map_->display(survey_.shots());
        clock_->setVisible(document_.bake()->hole.clocks() > 1);

        const std::optional<Solution>& solution = survey_.solution();
        const bool current = solution && survey_.solutionIsCurrent() && isCurrent();
        const bool routed = solution && solution->fewest.exists();
        const bool complete = survey_.solutionIsFull();
        const bool fromTee = !session_.dropped();
        const std::optional<int> par = fromTee ? document_.hole().par : std::nullopt;
        const auto fill = [&](Line* line, bool known, const std::function<std::string()>& describe) {
            line->say(solution && known ? QString::fromStdString(describe()) : QString());
            line->setEnabled(current);
        };
        fill(fewest_, routed || complete, [&] { return describeFewest(*solution); });
        fill(safe_, routed && complete, [&] { return describeSafeRoute(*solution); });
        fill(par_, routed, [&] { return describePar(*solution, par); });
        fill(aces_, routed, [&] { return describeAces(*solution); });
        fill(traps_, complete && !solution->sealed, [&] { return describeTraps(*solution); });
        fill(timeouts_, solution && !solution->sealed, [&] { return describeTimeouts(*solution); });
        const bool coinsKnown = complete && solution->coins.exists();
        fill(coins_, coinsKnown || document_.hole().coins.empty(),
             [&] { return coinsKnown ? describeCoins(*solution) : "none"; });
        watchCoins_->setEnabled(current && coinsKnown);
        watchFewest_->setEnabled(current && routed);
        watchSafe_->setEnabled(current && solution->safe.exists());
        usePar_->setEnabled(current && fromTee && solution->suggestedPar && solution->suggestedPar != par);
        presentMark();
    }

    void presentMark() {
        markedTrails_.clear();
        if (const std::optional<Shot> shot = map_->marked())
            markedTrails_ = trailsOf(survey_.hole(), survey_.lie(), {&*shot, 1});
        status_->say(statusText());
        if (watched())
            canvas_.update();
    }

    void paintOverlay(QPainter& painter) const {
        const std::optional<Solution>& solution = survey_.solution();
        if (survey_.state() != Survey::State::Empty && !(survey_.solutionIsCurrent() && isCurrent()))
            painter.setOpacity(0.35);
        if (showRests_->isChecked() && survey_.shots())
            paintRests(painter, survey_.shots()->rests,
                       {centreOf(survey_.lie().at), centreOf(survey_.hole().tee)});
        if (showRests_->isChecked() && solution) {
            paintTraps(painter, solution->suspectedTraps, QColor(255, 160, 60), "Trap?");
            paintTraps(painter, solution->traps, trapColour, "Trap");
        }
        if (showRoutes_->isChecked()) {
            paintRoute(painter, survey_.safeTrails(), safeColour, Qt::DashLine);
            paintRoute(painter, survey_.fewestTrails(), fewestColour);
        }
        paintRoute(painter, markedTrails_, 0xffffff);
    }

    PlaySession& session_;
    Survey survey_;
    QString hindrance_;
    Trails markedTrails_;

    OutcomeMap* map_ = new OutcomeMap;
    Line* status_ = new Line("solverStatus");
    QSpinBox* clock_ = new QSpinBox;
    QCheckBox* showRests_ = new QCheckBox("Rests");
    QCheckBox* showRoutes_ = new QCheckBox("Routes");
    Line* fewest_ = new Line("fewestStrokes");
    Line* safe_ = new Line("safeRoute");
    Line* par_ = new Line("suggestedPar");
    Line* aces_ = new Line("aces");
    Line* coins_ = new Line("coins");
    QToolButton* watchCoins_ = nullptr;
    Line* traps_ = new Line("traps");
    Line* timeouts_ = new Line("timeouts");
    QToolButton* watchFewest_ = nullptr;
    QToolButton* watchSafe_ = nullptr;
    QToolButton* usePar_ = nullptr;
};

}  // namespace

void installSolverPanel(EditorContext& context, PlaySession& session) {
    new SolverPanel(context, session);
}

}  // namespace sixiron
