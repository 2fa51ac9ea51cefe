#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/services/proof.hpp"

#include <QAction>
#include <QTimer>

namespace sixiron {
namespace {

constexpr QRgb changedColour = 0xc98400;
constexpr QRgb mendedColour = 0x2f9e55;

/// What a hole is played under.
struct Physics {
    Physics(const Project& project, HoleRef ref)
        : strength(strengthOn(project.planets[ref.planet], project)) {
        const Planet& from = project.planets[ref.planet];
        planet = {.gravity = from.gravity,
                  .drag = from.drag,
                  .wind = from.wind,
                  .friction = from.friction,
                  .materials = from.materials};
    }

    Planet planet;
    double strength;

    bool operator==(const Physics&) const = default;
};

const Hole& holeAt(const Project& project, HoleRef ref) {
    return project.planets[ref.planet].holes[ref.hole];
}

struct Standing {
    std::string fault{};  ///< Why `check --solve` would fail the hole; empty if it would not.
    std::optional<int> par{};
};

Standing judge(const Hole& hole, const Physics& physics, int strokeLimit, const SearchControl& control) {
    const Bake baked = bake(hole, physics.planet, physics.strength);
    Standing standing;
    std::vector<Problem> problems = baked.problems;
    if (baked.playable()) {
        const Proof proof = proveHole(hole, baked, strokeLimit, control);
        standing.par = proof.suggestedPar;
        problems = proof.problems;
    }
    const auto error = std::find_if(problems.begin(), problems.end(), [](const Problem& problem) {
        return problem.severity == Severity::Error;
    });
    if (error != problems.end())
        standing.fault = error->message;
    return standing;
}

Badge badgeFor(const Standing& before, const Standing& after) {
    const auto text = [](std::optional<int> par) { return par ? QString::number(*par) : QString("none"); };
    if (before.fault.empty() && !after.fault.empty())
        return {"broke", alarmColour,
                "Since the planet changed: " + QString::fromStdString(after.fault) + "."};
    if (!before.fault.empty() && after.fault.empty())
        return {"mended", mendedColour, "Since the planet changed, the hole can be finished within its par."};
    if (before.par == after.par)
        return {};
    return {text(before.par) + " → " + text(after.par), changedColour,
            QString("The suggested par was %1 before the planet changed, and is now %2.")
                .arg(text(before.par), text(after.par))};
}

/// Compares each hole under its planet as it is with the same hole under the planet as it was. A hole's mark
/// lasts through further changes to the planet, until the hole itself is edited.
class ParChanges : public QObject {
public:
    explicit ParChanges(EditorContext& context)
        : QObject(context.window()), context_(context), project_(context.document().snapshot()),
          job_(context.addJob("Comparing pars")) {
        pause_->setSingleShot(true);
        pause_->setInterval(250);
        connect(pause_, &QTimer::timeout, this, &ParChanges::compareNext);
        connect(&context.document(), &Document::changed, this, &ParChanges::takeEdit);
        connect(&context.document(), &Document::replaced, this, &ParChanges::forget);
        connect(
            job_, &Job::runningChanged, this, [this] { context_.refreshBadges(); }, Qt::QueuedConnection);
        context.addBadges([this](HoleRef ref) { return badge(ref); });
        clear_ = context.addAction(
            Menu::Play,
            {"Clear Par C&hanges", "", "", "Takes the planets as they are now for the next comparison."},
            [this] { forget(); });
        clear_->setEnabled(false);
    }

private:
    struct Change {
        Physics before;
        std::optional<Badge> badge{};  ///< Unset until the two have been compared.
    };

    Badge badge(HoleRef ref) const {
        const auto change = changes_.find(ref);
        if (change == changes_.end())
            return {};
        if (change->second.badge)
            return *change->second.badge;
        return pause_->isActive() || job_->running()
                   ? Badge{"…", {}, "Looking for a change of par."}
                   : Badge{"?", {}, "The search for a change of par was cancelled."};
    }

    void forget() {
        project_ = context_.document().snapshot();
        changes_.clear();
        restart();
    }

    /// Where an unedited hole was before the edit.
    std::optional<HoleRef> formerPlace(const Project& before, HoleRef ref) const {
        const Hole& hole = holeAt(*project_, ref);
        const std::vector<HoleRef> refs = allHoles(before);
        const auto moved = [&](HoleRef old) {
            return holeAt(before, old) == hole && Physics(before, old) == Physics(*project_, ref);
        };
        const bool stayed = std::binary_search(refs.begin(), refs.end(), ref) && holeAt(before, ref) == hole;
        // With the holes in the same places, a planet that differs was changed, and not swapped for another.
        if (stayed && (refs == allHoles(*project_) || moved(ref)))
            return ref;
        const auto found = std::find_if(refs.begin(), refs.end(), moved);
        return found == refs.end() ? std::nullopt : std::optional(*found);
    }

    void takeEdit() {
        const std::shared_ptr<const Project> before = std::exchange(project_, context_.document().snapshot());
        std::map<HoleRef, Change> changes;
        for (const HoleRef ref : allHoles(*project_)) {
            const std::optional<HoleRef> old = formerPlace(*before, ref);
            if (!old)
                continue;
            const Physics now(*project_, ref);
            Change change = changes_.contains(*old) ? changes_.at(*old) : Change{Physics(*before, *old)};
            if (now != Physics(*before, *old))
                change.badge.reset();
            if (change.before != now)
                changes.emplace(ref, std::move(change));
        }
        changes_ = std::move(changes);
        restart();
    }

    void restart() {
        job_->cancel();
        if (!changes_.empty())
            pause_->start();
        clear_->setEnabled(!changes_.empty());
        context_.refreshBadges();
    }

    void compareNext() {
        const auto next = std::find_if(changes_.begin(), changes_.end(),
                                       [](const auto& entry) { return !entry.second.badge; });
        if (next == changes_.end())
            return;
        job_->start(
            [project = project_, ref = next->first, before = next->second.before](const SearchControl& job) {
                const SearchControl control = job.silent();
                const Hole& hole = holeAt(*project, ref);
                const int limit = project->game.strokeLimit;
                return badgeFor(judge(hole, before, limit, control),
                                judge(hole, Physics(*project, ref), limit, control));
            },
            [this, ref = next->first](const Badge& badge) {
                changes_.at(ref).badge = badge;
                compareNext();
            });
    }

    EditorContext& context_;
    std::shared_ptr<const Project> project_;
    std::map<HoleRef, Change> changes_;
    Job* job_;
    QTimer* pause_ = new QTimer(this);
    QAction* clear_ = nullptr;
};

}  // namespace

void installParChanges(EditorContext& context) {
    new ParChanges(context);
}

}  // namespace sixiron
