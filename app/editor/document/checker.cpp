#include "app/editor/document/checker.hpp"

#include "app/editor/document/arrange.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/document/job.hpp"
#include "app/services/check.hpp"
#include "core/course/project_file.hpp"

#include <QTimer>

namespace sixiron {
namespace {

/// A check that throws must not stop the others.
template <class Check>
std::vector<Problem> guarded(Check check, std::optional<HoleRef> hole) {
    try {
        return check();
    } catch (const std::exception& error) {
        return {{.message = error.what(), .hole = hole}};
    }
}

}  // namespace

Checker::Checker(Document& document, Job* longJob)
    : QObject(&document), document_(document), job_(new Job(this)), longJob_(longJob),
      pause_(new QTimer(this)), project_(std::make_shared<Project>()) {
    pause_->setSingleShot(true);
    pause_->setInterval(120);
    connect(pause_, &QTimer::timeout, this, &Checker::takeEdits);
    connect(&document, &Document::changed, pause_, qOverload<>(&QTimer::start));
    connect(&document, &Document::replaced, this, [this] {
        job_->cancel();
        longJob_->cancel();
        project_ = std::make_shared<Project>();
        stale_.clear();
        unsolved_.clear();
        general_.clear();
        holes_.clear();
        Q_EMIT updated();
    });
    // Queued, since the job also stops for a moment between two holes.
    connect(longJob_, &Job::runningChanged, this, &Checker::noteCancel, Qt::QueuedConnection);
    // Pictures are looked for beside the file.
    connect(&document, &Document::fileStateChanged, pause_, qOverload<>(&QTimer::start));
    connect(&Gallery::of(document), &Gallery::reloaded, this, [this] {
        std::ranges::copy(allHoles(*project_), std::inserter(stale_, stale_.end()));
        takeEdits();
    });
    pause_->start();
}

std::vector<Problem> Checker::problems() const {
    std::vector<Problem> all = general_;
    for (const auto& entry : holes_)
        all.insert(all.end(), entry.second.begin(), entry.second.end());
    return all;
}

std::vector<Problem> Checker::problemsOf(HoleRef ref) const {
    std::vector<Problem> found = holes_.contains(ref) ? holes_.at(ref) : std::vector<Problem>();
    for (const Problem& problem : general_)
        if (problem.hole == ref)
            found.push_back(problem);
    return found;
}

bool Checker::upToDate() const {
    return !pause_->isActive() && !job_->running() && !longJob_->running();
}

void Checker::takeEdits() {
    const std::shared_ptr<const Project> before = std::exchange(project_, document_.snapshot());
    const std::set<HoleRef> changed = changedHoles(*before, *project_);
    const std::vector<HoleRef> refs = allHoles(*project_);
    // The memory that the game leaves for each hole depends on these.
    const bool allStale = refs != allHoles(*before) || before->game != project_->game;
    if (allStale) {
        stale_ = {refs.begin(), refs.end()};
        unsolved_.clear();
    }
    stale_.insert(changed.begin(), changed.end());
    // The hole being edited keeps its old problems for the moment that it takes to find the new.
    std::erase_if(holes_, [&](const auto& entry) {
        return entry.first != document_.current() &&
               (changed.contains(entry.first) || !std::binary_search(refs.begin(), refs.end(), entry.first));
    });
    generalIsStale_ = true;
    longJob_->cancel();
    checkNext();
}

void Checker::noteCancel() {
    if (job_->running() || longJob_->running() || unsolved_.empty())
        return;
    for (const HoleRef ref : std::exchange(unsolved_, {}))
        holes_[ref].push_back(
            {.severity = Severity::Warning,
             .path = jsonPath(ref),
             .message = "the check was cancelled before this hole was solved; an edit solves it",
             .hole = ref});
    Q_EMIT updated();
}

void Checker::checkNext() {
    Q_EMIT updated();
    CheckOptions options{.folder = document_.path().parent_path()};
    const bool shownIsStale = stale_.contains(document_.current());
    if (generalIsStale_ && !shownIsStale) {
        job_->start(
            [project = project_, options](const SearchControl&) {
                std::vector<Problem> found = guarded([&] { return checkPlanets(*project, options); }, {});
                for (Problem& problem :
                     guarded([&] { return readProject(writeProject(*project)).warnings; }, {}))
                    found.push_back(std::move(problem));
                return found;
            },
            [this](std::vector<Problem> found) {
                general_ = std::move(found);
                generalIsStale_ = false;
                checkNext();
            });
    } else if (!stale_.empty() || !unsolved_.empty()) {
        options.solve = stale_.empty();
        const std::set<HoleRef>& waiting = options.solve ? unsolved_ : stale_;
        const HoleRef ref = waiting.contains(document_.current()) ? document_.current() : *waiting.begin();
        (options.solve && waiting.size() > 1 ? longJob_ : job_)
            ->start(
                [project = project_, ref, options](const SearchControl& job) mutable {
                    // One thread leaves the other cores to the window and to what the user asked for.
                    options.control = {1, job.cancelled};
                    return guarded(
                        [&] { return checkHole(*project, ref, bake(*project, ref), options).problems; }, ref);
                },
                [this, ref](std::vector<Problem> found) {
                    holes_[ref] = std::move(found);
                    if (stale_.erase(ref) > 0)
                        unsolved_.insert(ref);
                    else
                        unsolved_.erase(ref);
                    checkNext();
                });
    }
}

}  // namespace sixiron
