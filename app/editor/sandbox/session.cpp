#include "app/editor/sandbox/session.hpp"

#include "app/editor/document/job.hpp"

#include <QAction>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace sixiron {
namespace {

constexpr int ticksBetweenStrokes = 20;

}  // namespace

PlaySession::PlaySession(EditorContext& context)
    : QObject(context.window()), context_(context), document_(context.document()), replayer_(new Job(this)),
      timer_(new QTimer(this)), round_(playRound(document_.bake(), {}, {}, false)) {
    timer_->setTimerType(Qt::PreciseTimer);
    timer_->setInterval(5);
    connect(timer_, &QTimer::timeout, this, [this] {
        const auto now = std::chrono::steady_clock::now();
        advance(now - std::exchange(woke_, now));
    });
    connect(&document_, &Document::holeSwitched, this, [this] { startAt({}); });
    connect(&document_, &Document::baked, this, &PlaySession::playInBackground);
}

QString PlaySession::hindrance() const {
    for (const Problem& problem : round_.bake->problems)
        if (problem.severity == Severity::Error)
            return "This hole cannot be played: " + QString::fromStdString(problem.message);
    return round_.start ? "" : "The dropped ball is now in the ground. Drop it again, or go back to the tee.";
}

bool PlaySession::startAt(std::optional<Point> from) {
    if (from) {
        const std::optional<Pixel> place = placeBall(document_.freshBake()->hole, *from);
        if (!place)
            return false;
        from = centreOf(*place);
    }
    const bool elsewhere = std::exchange(dropped_, from) != from;
    shots_.clear();
    waiting_.clear();
    playNow();
    setAim({aim_.angle, aim_.power});
    show({}, false);
    if (elsewhere)
        Q_EMIT startChanged();
    return true;
}

void PlaySession::setAim(Shot shot) {
    shot = {shot.angle & (angleCount - 1), std::clamp(shot.power, 1, maxPower),
            hasMovers() ? shot.clock & (clockCount - 1) : 0};
    if (std::exchange(aim_, shot) != shot)
        Q_EMIT aimChanged();
}

void PlaySession::shoot() {
    waiting_.clear();
    playNow();
    shots_.resize(round_.holed() ? 0 : round_.strokes.size());
    strike(aim_);
}

void PlaySession::retry(Shot shot) {
    waiting_.clear();
    shots_.resize(round_.empty() ? 0 : round_.strokes.size() - 1);
    strike(shot);
}

void PlaySession::watch(std::optional<Point> from, std::vector<Shot> shots) {
    if (!startAt(from))
        return context_.showMessage("These strokes start in the ground or outside the hole.");
    if (shots.empty())
        return;
    waiting_.assign(shots.begin() + 1, shots.end());
    strike(shots.front());
}

void PlaySession::takeBack() {
    if (round_.empty())
        return;
    const Shot last = round_.strokes.back().shot;
    waiting_.clear();
    shots_.resize(round_.strokes.size() - 1);
    playNow();
    show({round_.length()}, false);
    setAim(last);
}

void PlaySession::setSpin(bool spin) {
    if (std::exchange(spin_, spin) != spin)
        playNow();
}

void PlaySession::strike(Shot shot) {
    setAim(shot);
    shots_.push_back(aim_);
    playNow();
    if (round_.start)
        return replay();
    shots_.pop_back();
    waiting_.clear();
    context_.showMessage(hindrance());
}

void PlaySession::playNow() {
    std::shared_ptr<const Bake> bake = document_.freshBake();
    replayer_->cancel();
    adopt(playRound(std::move(bake), dropped_, shots_, spin_));
}

void PlaySession::playInBackground() {
    // A running replay is left to finish: during a drag, dropping each for the next would show none at all.
    if (replayer_->running() || round_.bake == document_.bake())
        return;
    if (shots_.empty())
        return adopt(playRound(document_.bake(), dropped_, {}, spin_));
    replayer_->start([bake = document_.bake(), from = dropped_, shots = shots_,
                      spin = spin_](const SearchControl&) { return playRound(bake, from, shots, spin); },
                     [this](Round round) {
                         adopt(std::move(round));
                         playInBackground();
                     });
}

void PlaySession::adopt(Round round) {
    const bool wasOver = finished();
    round_ = std::move(round);
    head_ = {wasOver ? round_.length() : std::min(head_.frame, round_.length())};
    setAim(aim_);
    Q_EMIT roundChanged();
    show(head_, playing_);
}

void PlaySession::play() {
    if (finished() && waiting_.empty())
        replay();
    else
        show(head_, true);
}

void PlaySession::pause() {
    show(head_, false);
}

void PlaySession::replay() {
    ticks_ = 0;
    show({}, true);
}

void PlaySession::seek(int frame) {
    show({std::clamp(frame, 0, round_.length())}, false);
}

void PlaySession::stepFrame(int direction) {
    seek(direction < 0 && head_.substep > 0 ? head_.frame : head_.frame + direction);
}

void PlaySession::stepSubstep(int direction) {
    Playhead next{head_.frame, head_.substep + direction};
    if (next.substep < 0)
        next = next.frame == 0 ? Playhead{} : Playhead{next.frame - 1, round_.substepsIn(next.frame - 1) - 1};
    else if (next.substep >= round_.substepsIn(next.frame))
        next = {std::min(next.frame + 1, round_.length())};
    show(next, false);
}

void PlaySession::setMoversRun(bool run) {
    moversRun_ = run;
    updateTimer();
}

QAction* PlaySession::addStrokeAction(const ActionInfo& info, std::function<void()> run) {
    QAction* action = context_.addAction(Menu::Play, info, std::move(run));
    action->setEnabled(!round_.empty());
    connect(this, &PlaySession::roundChanged, action,
            [this, action] { action->setEnabled(!round_.empty()); });
    return action;
}

void PlaySession::show(Playhead head, bool playing) {
    head_ = head;
    playing_ = playing && !round_.empty() && (!finished() || !waiting_.empty());
    updateTimer();
    Q_EMIT moved();
}

void PlaySession::updateTimer() {
    if (!playing_ && !(moversRun_ && hasMovers() && finished()))
        return timer_->stop();
    if (timer_->isActive())
        return;
    pacer_ = {};
    woke_ = std::chrono::steady_clock::now();
    timer_->start();
}

void PlaySession::advance(std::chrono::nanoseconds elapsed) {
    const int steps = pacer_.stepsAfter(elapsed);
    if (!playing_) {
        if (moversRun_ && finished())
            setAim({aim_.angle, aim_.power, aim_.clock + steps});
        return;
    }
    // However many steps are due, the picture is drawn once.
    for (int i = 0; i < steps; ++i)
        step();
    if (steps > 0)
        show(head_, playing_);
}

void PlaySession::step() {
    ++ticks_;
    if (!finished()) {
        if (ticks_ < slowdown_) {
            head_.substep = ticks_ * round_.substepsIn(head_.frame) / slowdown_;
            return;
        }
        ticks_ = 0;
        head_ = {head_.frame + 1};
        if (finished())
            setAim({aim_.angle, aim_.power, round_.strokes.back().launched.clock + head_.frame});
    } else if (round_.holed()) {
        waiting_.clear();
    } else if (!waiting_.empty() && ticks_ >= ticksBetweenStrokes) {
        const Shot next = waiting_.front();
        waiting_.pop_front();
        strike(next);
    }
}

}  // namespace sixiron
