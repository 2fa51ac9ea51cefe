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

using Answers = std::list<std::pair<SolveOptions, Solution>>;

/// The latest answers for a hole, newest first. Holes are compared whole, so an answer is never another's.
Answers& answersFor(const BakedHole& hole) {
    constexpr std::size_t maxHoles = 128;
    static std::list<std::pair<BakedHole, Answers>> holes;
    const auto found = std::ranges::find_if(holes, [&](const auto& entry) {
        return entry.first.tee == hole.tee && entry.first.cup == hole.cup && entry.first == hole;
    });
    if (found == holes.end())
        holes.emplace_front(hole, Answers());
    else
        holes.splice(holes.begin(), holes, found);
    holes.resize(std::min(holes.size(), maxHoles));
    return holes.front().second;
}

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
    solution.suggestedPar = solver::suggestPar(played, fewest.route, hole.stateBits() != 0);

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
    constexpr std::size_t maxAnswers = 16;
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    for (const auto& [asked, solution] : answersFor(hole)) {
        if (asked == options)
            return solution;
    }
    lock.unlock();
    Solution solution = solve(hole, options, control);
    lock.lock();
    Answers& answers = answersFor(hole);
    answers.emplace_front(options, solution);
    answers.resize(std::min(answers.size(), maxAnswers));
    return solution;
}

}  // namespace sixiron
