#include "core/analysis/solver.hpp"
#include "core/cache/hole_record.hpp"

#include <list>
#include <mutex>

namespace sixiron::cache {

static void fieldsOf(Record& record, SolveOptions& options) {
    auto& [budget, traps, safeRoute, everyRest, from] = options;
    record(budget, traps, safeRoute, everyRest, from);
}

static void fieldsOf(Record& record, Route& route) {
    auto& [verdict, shots, strokes] = route;
    record(verdict, shots, strokes);
}

static void fieldsOf(Record& record, ParEstimate& estimate) {
    auto& [scores, median, low, high, mean, deviation, unfinished] = estimate;
    record(scores, median, low, high, mean, deviation, unfinished);
}

static void fieldsOf(Record& record, Solution& solution) {
    auto& [fewest, sealed, player, suggestedPar, safe, coins, missedCoins, aces, timeouts, timeoutsSeen,
           rests, traps, suspectedTraps, trapsComplete, simulated] = solution;
    record(fewest, sealed, player, suggestedPar, safe, coins, missedCoins, aces, timeouts, timeoutsSeen,
           rests, traps, suspectedTraps, trapsComplete, simulated);
}

}  // namespace sixiron::cache

namespace sixiron {
namespace {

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

Solution solveCached(const BakedHole& hole, const SolveOptions& options, const SearchControl& control) {
    constexpr std::size_t maxAnswers = 16;
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    for (const auto& [asked, solution] : answersFor(hole)) {
        if (asked == options)
            return solution;
    }
    lock.unlock();
    Solution solution = cache::remember("solution" + cache::Record::of(options) + cache::bytesOf(hole),
                                        [&] { return solve(hole, options, control); });
    lock.lock();
    Answers& answers = answersFor(hole);
    answers.emplace_front(options, solution);
    answers.resize(std::min(answers.size(), maxAnswers));
    return solution;
}

}  // namespace sixiron
