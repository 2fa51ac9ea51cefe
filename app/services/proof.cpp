#include "app/services/proof.hpp"

#include "app/services/shoot.hpp"
#include "core/analysis/solver.hpp"
#include "core/course/words.hpp"
#include "core/solver/solution_text.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

/// The designer may have pinned a route that the search misses.
Solution withPinnedRoutes(Solution solution, const Hole& hole, const Bake& baked) {
    for (const PinnedShot& pin : hole.pinned) {
        if (pin.from || pin.shots.empty())
            continue;
        const std::vector<PlayedStroke> played = shoot(baked, pin.shots);
        if (played.back().path.outcome == Outcome::Holed &&
            (!solution.fewest.exists() || countStrokes(played) < solution.fewest.strokes))
            solution.fewest = {Verdict::Found, pin.shots, countStrokes(played)};
    }
    return solution;
}

Solution solveWithin(int strokes, const Hole& hole, const Bake& baked, const SearchControl& control) {
    Solution quick = withPinnedRoutes(solveCached(baked.hole, SolveOptions::quick(), control), hole, baked);
    const Route& route = quick.fewest;
    if ((route.exists() && route.strokes <= strokes) || route.verdict == Verdict::Optimal ||
        route.verdict == Verdict::Impossible)
        return quick;
    return withPinnedRoutes(solveCached(baked.hole, SolveOptions::fewest(), control), hole, baked);
}

}  // namespace

Proof proveHole(const Hole& hole, const Bake& baked, int strokeLimit, const SearchControl& control) {
    const Solution solution =
        solveWithin(std::min(hole.par.value_or(strokeLimit), strokeLimit), hole, baked, control);
    const Route& route = solution.fewest;
    if (route.verdict == Verdict::Impossible)
        return {{{Severity::Error, "cup", "the hole is impossible: no list of shots reaches the cup"}},
                {},
                {},
                true};
    if (!route.exists())
        return {{{Severity::Error, "cup",
                  fmt::format("no route to the cup is known after {} shots; if you can play one, pin it",
                              solution.simulated)}}};

    // The solver suggests no par if only a pinned route is known.
    const int automatic = std::min(solution.suggestedPar.value_or(route.strokes + 1), strokeLimit);
    Proof proof{{}, solution.suggestedPar, std::max(hole.par.value_or(automatic), route.strokes)};
    const bool proved = route.verdict == Verdict::Optimal;
    proof.atLeast = proved ? route.strokes : 1;
    const std::string shortest = fmt::format("the shortest {}route takes {}", proved ? "" : "known ",
                                             counted(static_cast<std::size_t>(route.strokes), "stroke"));
    if (route.strokes > strokeLimit)
        proof.problems.push_back(
            {Severity::Error, "cup",
             fmt::format(
                 "{}, but the C64 game ends a hole after {}; shorten the hole or raise game.stroke_limit",
                 shortest, strokeLimit)});
    if (!hole.par)
        return proof;

    const auto fault = [&](Severity severity, const std::string& but) {
        proof.problems.push_back({severity, "par", fmt::format("par is {}, but {}", *hole.par, but)});
    };
    if (*hole.par < route.strokes)
        fault(proved ? Severity::Error : Severity::Warning,
              proved ? shortest : fmt::format("{}, so the C64 shows par {}", shortest, route.strokes));
    if (solution.suggestedPar && solution.suggestedPar != hole.par)
        fault(Severity::Warning, fmt::format("the suggested par is {}; most rounds take {}",
                                             *solution.suggestedPar, describeSpread(solution.player)));
    return proof;
}

}  // namespace sixiron
