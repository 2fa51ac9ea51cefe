#include "core/analysis/solver.hpp"

#include "core/solver/fewest_strokes.hpp"
#include "core/solver/player.hpp"
#include "core/solver/safe_route.hpp"
#include "core/solver/traps.hpp"

#include <list>
#include <mutex>

namespace sixiron {
namespace {

/// The safe route has a sixteenth of the budget for each screen and moment: a hole without a state needs
/// less, and on one with a state more would seldom help.
std::int64_t safeRouteBudget(const solver::Search& search, const SolveOptions& options) {
    return options.budget / 16 * std::min(search.hole.width / screenWidth * search.moments(), 16);
}

/// The latest answers, newest first. Holes are compared whole, so an answer is never another hole's.
class SolutionCache {
public:
    std::optional<Solution> find(const BakedHole& hole, const SolveOptions& options) {
        const std::lock_guard lock(mutex_);
        if (!bringToFront(hole))
            return std::nullopt;
        for (const auto& [asked, solution] : entries_.front().answers) {
            if (asked == options)
                return solution;
        }
        return std::nullopt;
    }

    void add(const BakedHole& hole, const SolveOptions& options, const Solution& solution) {
        const std::lock_guard lock(mutex_);
        if (!bringToFront(hole))
            entries_.push_front({hole, {}});
        auto& answers = entries_.front().answers;
        answers.emplace_front(options, solution);
        if (answers.size() > maxAnswersAHole)
            answers.pop_back();
        if (entries_.size() > maxHoles)
            entries_.pop_back();
    }

private:
    static constexpr std::size_t maxHoles = 128;
    static constexpr std::size_t maxAnswersAHole = 16;

    struct Entry {
        BakedHole hole;
        std::list<std::pair<SolveOptions, Solution>> answers;
    };

    bool bringToFront(const BakedHole& hole) {
        const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
            return entry.hole.tee == hole.tee && entry.hole.cup == hole.cup && entry.hole == hole;
        });
        if (found == entries_.end())
            return false;
        entries_.splice(entries_.begin(), entries_, found);
        return true;
    }

    std::mutex mutex_;
    std::list<Entry> entries_;
};

}  // namespace

Solution solve(const BakedHole& hole, const SolveOptions& options, const SearchControl& control) {
    const Lie start = options.from.value_or(Lie{hole.tee});
    const CupDistance distance(hole);
    Solution solution;
    if (!distance.reaches(start.at)) {
        solution.sealed = true;
        solution.fewest.verdict = solution.safe.verdict = Verdict::Impossible;
        return solution;
    }

    solver::Simulator simulator(hole, control);
    simulator.beginStage("par", INT64_MAX, 0.05);
    const ShotMap first = simulator.map(start, 0);
    solution.aces = first.shotsThatEnd(Outcome::Holed);
    solution.timeouts = first.shotsThatEnd(Outcome::Timeout);
    const solver::Search search{hole, distance, first, simulator};

    const solver::PlayedRounds played = solver::playRounds(search);
    solution.player = played.estimate;

    simulator.beginStage("fewest strokes", options.budget, options.traps ? 0.7 : 1);
    const solver::FewestStrokes fewest = solver::fewestStrokes(search, played.best);
    solution.fewest = fewest.route;
    solution.suggestedPar = solver::suggestPar(played, fewest.route);

    if (fewest.route.verdict == Verdict::Impossible) {
        solution.rests = solution.traps = fewest.stranded;
        solution.trapsComplete = true;
        solution.safe.verdict = Verdict::Impossible;
    } else {
        if (options.traps) {
            simulator.beginStage("traps", options.budget, 0.9);
            solver::findTraps(search, options.everyRest, solution);
        }
        if (options.safeRoute) {
            simulator.beginStage("safe route", safeRouteBudget(search, options), 1);
            solution.safe = solver::safeRoute(search);
            if (fewest.route.verdict == Verdict::Optimal && solution.safe.strokes == fewest.route.strokes)
                solution.safe.verdict = Verdict::Optimal;
        }
    }
    solution.simulated = simulator.simulated();
    solution.timeoutsSeen = simulator.timeouts();
    return solution;
}

Solution solveCached(const BakedHole& hole, const SolveOptions& options, const SearchControl& control) {
    static SolutionCache cache;
    if (std::optional<Solution> known = cache.find(hole, options))
        return *known;
    Solution solution = solve(hole, options, control);
    cache.add(hole, options, solution);
    return solution;
}

}  // namespace sixiron
