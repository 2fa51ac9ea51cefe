#include "app/editor/solver/survey.hpp"

#include "app/editor/context.hpp"
#include "app/editor/document/job.hpp"
#include "core/engine/play.hpp"
#include "core/solver/shortest_path.hpp"

namespace sixiron {
namespace {

constexpr int allAnswers = 2;

ShotSurvey surveyShots(const BakedHole& hole, Lie lie, int clock, const SearchControl& control) {
    const CupDistance distance(hole);
    const auto left = [&](Pixel pixel) {
        return distance.reaches(pixel) ? double(distance.at(pixel)) / CupDistance::unit : -1;
    };
    ShotSurvey survey{.map = mapShots(hole, lie, clock, control), .startLeft = left(lie.at)};
    for (const ShotEnd& end : survey.map.ends) {
        ++survey.counts[end.outcome];
        survey.left.push_back(end.outcome == Outcome::Rest ? left(end.pixel()) : -1);
        if (end.outcome == Outcome::Rest)
            ++survey.rests[end.pixel()];
    }
    return survey;
}

}  // namespace

Trails trailsOf(const BakedHole& hole, Lie lie, std::span<const Shot> shots) {
    Trails trails;
    for (const ShotTrace& trace : traceShots(hole, lie, shots))
        trails.push_back(toTrajectory(trace));
    return trails;
}

Survey::Survey(EditorContext& context, std::function<void()> changed)
    : changed_(std::move(changed)), mapper_(new Job(this)), solver_(context.addJob("Solving")) {
    // Queued, since a job also stops for a moment between the two answers. This shows a press of Cancel.
    connect(
        solver_, &Job::runningChanged, this, [this] { changed_(); }, Qt::QueuedConnection);
}

void Survey::ask(std::shared_ptr<const Bake> bake, Lie lie) {
    if (!isAbout(bake->hole) || lie != lie_) {
        stop();
        bake_ = std::move(bake);
        lie_ = lie;
        answers_ = 0;
        mapped_ = false;
    }
    if (!mapped_ && !mapper_->running())
        mapShots();
    if (!solver_->running())
        solveNext();
    changed_();
}

void Survey::setClock(int clock) {
    if (std::exchange(clock_, clock) != clock && bake_)
        mapShots();
}

void Survey::stop() {
    mapper_->cancel();
    solver_->cancel();
}

void Survey::clear() {
    stop();
    bake_.reset();
    answers_ = 0;
    shots_.reset();
    solution_.reset();
    fewestTrails_.clear();
    safeTrails_.clear();
    changed_();
}

Survey::State Survey::state() const {
    if (!bake_)
        return State::Empty;
    if (solver_->running() || mapper_->running())
        return State::Working;
    return answers_ == allAnswers && mapped_ ? State::Done : State::Stopped;
}

void Survey::mapShots() {
    mapped_ = false;
    mapper_->start([bake = bake_, lie = lie_, clock = bake_->hole.clocks() == 1 ? 0 : clock_](
                       const SearchControl& job) { return surveyShots(bake->hole, lie, clock, job); },
                   [this](ShotSurvey shots) {
                       shots_ = std::move(shots);
                       mapped_ = true;
                       changed_();
                   });
}

void Survey::solveNext() {
    if (answers_ == allAnswers)
        return;
    SolveOptions options = answers_ == 0 ? SolveOptions::quick() : SolveOptions{};
    if (lie_ != Lie{bake_->hole.tee})
        options.from = lie_;
    solver_->start(
        [bake = bake_, options](const SearchControl& job) { return solveCached(bake->hole, options, job); },
        [this](Solution solution) {
            fewestTrails_ = trailsOf(hole(), lie_, solution.fewest.shots);
            safeTrails_ = trailsOf(hole(), lie_, solution.safe.shots);
            solution_ = std::move(solution);
            full_ = ++answers_ == allAnswers;
            solveNext();
            changed_();
        });
}

}  // namespace sixiron
