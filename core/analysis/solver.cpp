#include "core/analysis/solver.hpp"

#include "core/solver/coin_route.hpp"
#include "core/solver/fewest_strokes.hpp"
#include "core/solver/player.hpp"
#include "core/solver/safe_route.hpp"
#include "core/solver/traps.hpp"

namespace sixiron {
namespace {

/// The safe route has a sixteenth of the budget for each screen and moment: a hole without a state needs
/// less, and on one with a state more would seldom help.
std::int64_t safeRouteBudget(const solver::Search& search, const SolveOptions& options) {
    return options.budget / 16 * std::min(search.hole.width / screenWidth * search.moments(), 16);
}

}  // namespace

Solution solve(const BakedHole& whole, const SolveOptions& options, const SearchControl& control) {
    const BakedHole hole = solver::withoutIdleTriggers(whole);
    Lie start = options.from.value_or(Lie{hole.tee});
    start.state &= hole.stateBits();
    const CupDistance distance(hole, start);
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
        if (options.safeRoute && std::ranges::any_of(whole.triggers, [](const Trigger& one) {
                return (one.sets & coinBits) != 0;
            })) {
            simulator.beginStage("coins", options.budget / 4, 1);
            solver::findCoinRoute(search, whole, solution);
        }
    }
    solution.simulated = simulator.simulated();
    solution.timeoutsSeen = simulator.timeouts();
    return solution;
}

}  // namespace sixiron
