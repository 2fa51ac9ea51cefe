#include "app/editor/document/job.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/planet/planet.hpp"
#include "app/editor/theme.hpp"
#include "core/compare/playability.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace sixiron {
namespace {

/// A measure and its limits.
struct Line {
    const char* title;
    double PlanetMeasures::*measure;
    const char* unit;
    int decimals;
    Range limits;
};

constexpr double endless = 1e9;
constexpr std::array<Line, 7> lines{{
    {"Longest carry", &PlanetMeasures::carryScreens, "screens", 2, playabilityLimits.carryScreens},
    {"Longest roll", &PlanetMeasures::rollScreens, "screens", 2, {0, playabilityLimits.rollScreens}},
    {"Reach upwind", &PlanetMeasures::reachScreens, "screens", 2, {playabilityLimits.reachScreens, endless}},
    {"Highest climb", &PlanetMeasures::climbScreens, "screens", 2, {0, playabilityLimits.climbScreens}},
    {"Time to rest", &PlanetMeasures::restSeconds, "s", 1, {0, playabilityLimits.restSeconds}},
    {"A step of power", &PlanetMeasures::powerStep, "px", 1, {0, playabilityLimits.step}},
    {"A step of angle", &PlanetMeasures::angleStep, "px", 1, {0, playabilityLimits.step}},
}};

QString limitsText(Range limits) {
    if (limits.max == endless)
        return QString("≥ %1").arg(limits.min);
    return limits.min == 0 ? QString("≤ %1").arg(limits.max)
                           : QString("%1–%2").arg(limits.min).arg(limits.max);
}

void setAlarm(QLabel& label, bool alarm) {
    QPalette colours;
    if (alarm)
        colours.setColor(QPalette::WindowText, alarmColour);
    label.setPalette(colours);
}

class PlayabilityPanel : public LazyPanel {
public:
    explicit PlayabilityPanel(EditorContext& context)
        : LazyPanel(context), job_(new Job(this)), curing_(context.addJob("Finding playable constants")),
          verdict_(headingLabel()), words_(wrappedLabel("reasons")),
          cure_(makeButton("Use These Constants", "", this, [this] { applyCure(); })) {
        verdict_->setObjectName("verdict");
        verdict_->setWordWrap(true);
        words_->setContentsMargins(0, 6, 0, 4);
        cure_->hide();

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 6, 0, 0);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        grid->addWidget(verdict_, 0, 0, 1, 3);
        for (const Line& line : lines) {
            const int row = grid->rowCount();
            QLabel* limits = plainLabel(limitsText(line.limits));
            limits->setForegroundRole(QPalette::PlaceholderText);
            values_.append(plainLabel());
            values_.back()->setObjectName(line.title);
            grid->addWidget(plainLabel(line.title), row, 0);
            grid->addWidget(values_.back(), row, 1);
            grid->addWidget(limits, row, 2, Qt::AlignRight);
        }
        grid->addWidget(words_, grid->rowCount(), 0, 1, 3);
        grid->addWidget(cure_, grid->rowCount(), 0, 1, 3);

        connect(&document_, &Document::holeChanged, this, [this] {
            cure_->setEnabled(false);
            invalidate();
        });
    }

private:
    void refresh() override {
        curing_->cancel();
        job_->start([planet = document_.planet(), strength = document_.project().strength](
                        const SearchControl&) { return assessPlayability(planet, strength); },
                    [this](const Playability& report) { showReport(report); });
    }

    void showReport(const Playability& report) {
        verdict_->setText((report.playable() ? "Playable on " : "Not playable on ") +
                          QString::fromStdString(report.measures.ground));
        setAlarm(*verdict_, !report.playable());
        for (qsizetype i = 0; const Line& line : lines) {
            const double value = report.measures.*line.measure;
            values_[i]->setText(QString("%1 %2").arg(value, 0, 'f', line.decimals).arg(line.unit));
            setAlarm(*values_[i++], !line.limits.contains(value));
        }
        QString reasons;
        for (const std::string& reason : report.reasons)
            reasons += "• " + QString::fromStdString(reason) + '\n';
        words_->setText(reasons);
        cure_->hide();
        if (!report.playable())
            findCure(reasons);
    }

    void findCure(const QString& reasons) {
        curing_->start(
            [planet = document_.planet(), strength = document_.project().strength](
                const SearchControl& control) { return nearestPlayable(planet, strength, control); },
            [this, reasons, planet = document_.planet()](std::optional<Planet> nearest) {
                if (planet != document_.planet())
                    return;
                words_->setText(reasons + "\n" + QString::fromStdString(describeCure(planet, nearest)));
                nearest_ = std::move(nearest);
                cure_->setVisible(nearest_.has_value());
                cure_->setEnabled(true);
            });
    }

    void applyCure() {
        document_.editPlanet("Make Playable", [this](Planet& planet) {
            for (const auto constant : {&Planet::gravity, &Planet::drag, &Planet::wind, &Planet::friction})
                planet.*constant = nearest_.value().*constant;
        });
    }

    Job* job_;
    Job* curing_;
    QLabel* verdict_;
    QList<QLabel*> values_;
    QLabel* words_;
    QPushButton* cure_;
    std::optional<Planet> nearest_;
};

}  // namespace

LazyPanel* makePlayability(EditorContext& context) {
    return new PlayabilityPanel(context);
}

}  // namespace sixiron
