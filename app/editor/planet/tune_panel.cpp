#include "app/editor/document/job.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/planet/planet.hpp"
#include "app/editor/planet/sweep_plot.hpp"
#include "app/editor/theme.hpp"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include <mutex>

namespace sixiron {
namespace {

/// All that a sweep depends on. The value of the constant that it varies is not a part of that.
struct Question {
    SweepRequest request{};
    Planet planet{};
    double strength = 0;
    int strokeLimit = 0;
    int firstHole = 0;

    bool operator==(const Question&) const = default;
};

/// Takes the latest of a sweep from its threads to the panel.
struct Mailbox {
    std::mutex mutex;
    std::optional<Sweep> sweep;
};

QString titleOf(Constant constant) {
    const QString name = QString::fromStdString(nameOf(constant));
    return name.left(1).toUpper() + name.mid(1);
}

class TunePanel : public LazyPanel {
public:
    explicit TunePanel(EditorContext& context)
        : LazyPanel(context), sweeper_(new Job(this)), seeker_(context.addJob("Seeking the mean")) {
        constant_->setObjectName("tuneConstant");
        constant_->setAccessibleName("The constant to sweep");
        for (std::size_t i = 0; i < constantNames().size(); ++i)
            constant_->addItem(titleOf(Constant(i)));
        const auto name = [](QWidget* field, const QString& object, const QString& tip) {
            field->setObjectName(object);
            field->setAccessibleName(tip);
            field->setToolTip(tip);
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        };
        name(from_, "tuneFrom", "Where the sweep starts");
        name(to_, "tuneTo", "Where the sweep ends");
        name(mean_, "tuneMean", "The mean score that is wanted for this planet's round");
        readout_->setAlignment(Qt::AlignTop);
        readout_->setMinimumHeight(4 * fontMetrics().lineSpacing());
        use_->hide();
        layOut(*this, {6, 6, 6, 6},
               columnOf({rowOf({{constant_, 1}, whole_}),
                         rowOf({plainLabel("From"), {from_, 1}, plainLabel("to"), {to_, 1}}),
                         {&scores_, 3},
                         {&gaps_, 2},
                         readout_,
                         rowOf({plainLabel("Round's mean"), {mean_, 1}, find_}),
                         answer_,
                         use_},
                        4));
        connectAll();
        noteChange();
    }

private:
    void connectAll() {
        for (SweepPlot* plot : {&scores_, &gaps_}) {
            plot->marked = [this](std::optional<std::size_t> trial) {
                picture_.marked = trial;
                present();
            };
            plot->chosen = [this](std::size_t trial) { take(picture_.sweep.trials[trial].value); };
        }
        connect(constant_, &QComboBox::currentIndexChanged, this, [this] { chooseRange({}); });
        for (NumberField* end : {from_, to_})
            connect(end, &NumberField::valueChanged, this, [this] {
                chooseRange(Range{from_->value(), to_->value()});
            });
        for (const auto signal : {&Document::changed, &Document::holeSwitched})
            connect(&document_, signal, this, &TunePanel::noteChange);
        connect(collector_, &QTimer::timeout, this, &TunePanel::collect);
        connect(sweeper_, &Job::runningChanged, this,
                [this](bool running) { running ? collector_->start(100) : collector_->stop(); });
        connect(sweeper_, &Job::failed, this, [this](const QString& why) {
            picture_.sweep = {};
            picture_.marked.reset();
            failure_ = why.left(1).toUpper() + why.mid(1) + '.';
            present();
        });
        connect(seeker_, &Job::runningChanged, this,
                [this](bool running) { answer_->setText(running ? "Seeking…" : ""); });
    }

    Constant constant() const { return Constant(constant_->currentIndex()); }

    Question question() const {
        const Project& project = document_.project();
        const Planet planet = withValue(document_.planet(), constant(), 0);
        const std::size_t index = document_.current().planet;
        SweepRequest request{index, constant()};
        if (range_) {
            request.from = range_->min;
            request.to = range_->max;
        }
        return {request, planet, valueOf(planet, Constant::Strength, project.strength),
                project.game.strokeLimit, holeNumber(project, {index, 0})};
    }

    void chooseRange(std::optional<Range> range) {
        range_ = range;
        noteChange();
    }

    void noteChange() {
        if (document_.current().planet != asked_.request.planet)
            range_.reset();
        const double own = valueOf(document_.planet(), constant(), document_.project().strength);
        if (std::exchange(picture_.own, own) != own)
            dropAnswer();
        picture_.hole = document_.current().hole;
        const bool strayed =
            !range_ && !picture_.sweep.trials.empty() && !picture_.sweep.scale.range.contains(own);
        if (Question now = question(); now != asked_ || strayed) {
            asked_ = std::move(now);
            const Range allowed = allowedRange(asked_.planet, constant());
            for (NumberField* end : {from_, to_}) {
                const QSignalBlocker quiet(end);
                end->setRange(allowed.min, allowed.max);
            }
            restart();
        }
        present();
    }

    void restart() {
        sweeper_->cancel();
        dropAnswer();
        picture_.stale = true;
        picture_.marked.reset();
        failure_.clear();
        invalidate();
    }

    void dropAnswer() {
        seeker_->cancel();
        wantsAnswer_ = false;
        answer_->clear();
        use_->hide();
    }

    void watchedChanged() override {
        if (!watched() && sweeper_->running())
            restart();
    }

    void refresh() override {
        if (document_.dragging())
            return invalidate();
        mailbox_ = std::make_shared<Mailbox>();
        sweeper_->start(
            [project = document_.snapshot(), request = asked_.request,
             mailbox = mailbox_](const SearchControl& control) {
                return sweepPlanet(*project, request, control, [&](const Sweep& partial) {
                    const std::lock_guard lock(mailbox->mutex);
                    mailbox->sweep = partial;
                });
            },
            [this](Sweep sweep) {
                adopt(std::move(sweep));
                if (std::exchange(wantsAnswer_, false))
                    seek();
            });
    }

    void collect() {
        std::unique_lock lock(mailbox_->mutex);
        std::optional<Sweep> sweep = std::exchange(mailbox_->sweep, {});
        lock.unlock();
        if (sweep)
            adopt(std::move(*sweep));
    }

    void adopt(Sweep sweep) {
        picture_.sweep = std::move(sweep);
        if (std::exchange(picture_.stale, false)) {
            from_->display(picture_.sweep.scale.range.min);
            to_->display(picture_.sweep.scale.range.max);
        }
        if (const Trial* own = ownTrial();
            own && own->mean() && mean_->value() == mean_->minimum() && !mean_->hasFocus())
            mean_->display(std::round(*own->mean()));
        present();
    }

    void seek() {
        dropAnswer();
        if (picture_.stale || sweeper_->running()) {
            wantsAnswer_ = true;
            return answer_->setText("Waiting for the sweep…");
        }
        seeker_->start([project = document_.snapshot(), sweep = picture_.sweep, mean = mean_->value()](
                           const SearchControl& control) { return seekMean(*project, sweep, mean, control); },
                       [this](const GoalAnswer& answer) {
                           answer_->setText(QString::fromStdString(answer.text));
                           found_ = answer.found ? answer.found->value : picture_.own;
                           use_->setText(QString("Use %1 %2").arg(titleOf(constant())).arg(found_));
                           use_->setVisible(found_ != picture_.own);
                       });
    }

    void take(double value) {
        if (value != picture_.own)
            document_.editPlanet("Tune " + titleOf(constant()),
                                 [&](Planet& planet) { planet = withValue(planet, constant(), value); });
    }

    const Trial* ownTrial() const {
        const std::vector<Trial>& trials = picture_.sweep.trials;
        const auto own = std::ranges::find(trials, picture_.own, &Trial::value);
        return own == trials.end() ? nullptr : &*own;
    }

    QString describe(const Trial& trial) const {
        QString text =
            QString("%1 %2%3").arg(titleOf(constant())).arg(trial.value).arg(unitOf(constant()).data());
        text += trial.mean() ? QString(": the round's mean is %1.").arg(*trial.mean(), 0, 'f', 1) : ".";
        if (const std::string faults = describeFaults(trial, picture_.sweep.firstHole); !faults.empty())
            text += ' ' + QString::fromStdString(faults);
        else if (trial.divergence)
            text +=
                QString(" %1% of shots end as in Box2D.").arg(trial.divergence->sameOutcome * 100, 0, 'f', 0);
        return text;
    }

    QString readout() const {
        if (!failure_.isEmpty())
            return failure_;
        if (picture_.marked)
            return describe(picture_.sweep.trials[*picture_.marked]);
        if (picture_.stale || sweeper_->running())
            return QString("Sweeping… %1%").arg(std::max(0, int(100 * sweeper_->progress())));
        return (ownTrial() ? describe(*ownTrial()) + ' ' : QString()) + "Click a value to take it.";
    }

    void present() {
        readout_->setText(readout());
        whole_->setEnabled(range_.has_value());
        find_->setEnabled(failure_.isEmpty());
        scores_.update();
        gaps_.update();
    }

    Job* sweeper_;
    Job* seeker_;
    QTimer* collector_ = new QTimer(this);
    std::shared_ptr<Mailbox> mailbox_;
    Question asked_;
    std::optional<Range> range_;  ///< The designer's choice.
    SweepPicture picture_;
    QString failure_;
    bool wantsAnswer_ = false;  ///< As soon as the sweep is done.
    double found_ = 0;

    QComboBox* constant_ = new WheelShy<QComboBox>;
    NumberField* from_ = new NumberField({}, 3);
    NumberField* to_ = new NumberField({}, 3);
    QPushButton* whole_ = makeButton("Whole Band", "Sweeps all the values at which the planet is playable.",
                                     this, [this] { chooseRange({}); });
    SweepPlot scores_{SweepPlot::Shows::Scores, picture_};
    SweepPlot gaps_{SweepPlot::Shows::Divergence, picture_};
    QLabel* readout_ = wrappedLabel("tuneReadout");
    NumberField* mean_ = new NumberField({1, 9999}, 1);
    QPushButton* find_ = makeButton(
        "Find", "Finds the nearest value that gives this mean and breaks no hole.", this, [this] { seek(); });
    QLabel* answer_ = wrappedLabel("tuneAnswer");
    QPushButton* use_ = makeButton("Use", "", this, [this] { take(found_); });
};

}  // namespace

LazyPanel* makeTuning(EditorContext& context) {
    return new TunePanel(context);
}

}  // namespace sixiron
