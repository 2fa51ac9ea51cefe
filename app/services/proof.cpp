#include "app/services/proof.hpp"

#include "core/course/words.hpp"
#include "core/solver/shortest_path.hpp"
#include "core/solver/solution_text.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

bool withinPar(const Route& route, std::optional<int> par) {
    return route.exists() && route.strokes <= par.value_or(route.strokes);
}

}  // namespace

Solution solveWithinPar(const BakedHole& baked, std::optional<int> par, const SearchControl& control) {
    Solution quick = solveCached(baked, SolveOptions::quick(), control);
    const bool settled = withinPar(quick.fewest, par) || quick.fewest.verdict == Verdict::Optimal ||
                         quick.fewest.verdict == Verdict::Impossible;
    return settled ? quick : solveCached(baked, SolveOptions::fewest(), control);
}

std::vector<Problem> solutionProblems(const Solution& solution, std::optional<int> par) {
    const Route& route = solution.fewest;
    if (route.verdict == Verdict::Impossible)
        return {{Severity::Error, "cup", "the hole is impossible: no list of shots reaches the cup"}};
    if (!route.exists())
        return {{Severity::Error, "cup",
                 fmt::format("no route to the cup is known after {} shots", solution.simulated)}};
    if (!par)
        return {};

    std::vector<Problem> problems;
    if (!withinPar(route, par))
        problems.push_back({Severity::Error, "par",
                            fmt::format("par is {}, but the shortest {}route takes {}", *par,
                                        route.verdict == Verdict::Optimal ? "" : "known ",
                                        counted(static_cast<std::size_t>(route.strokes), "stroke"))});
    if (!solution.suggestedPar)
        problems.push_back({Severity::Warning, "par",
                            fmt::format("par is {}, but the simulated player picks up in {} of {} rounds",
                                        *par, solution.player.unfinished, ParEstimate::rounds)});
    else if (solution.suggestedPar != par)
        problems.push_back({Severity::Warning, "par",
                            fmt::format("par is {}, but the suggested par is {}; most rounds take {}", *par,
                                        *solution.suggestedPar, describeSpread(solution.player))});
    return problems;
}

std::vector<Problem> proveHole(const BakedHole& baked, std::optional<int> par, const CheckOptions& options) {
    if (cupIsSealed(baked))
        return {{Severity::Error, "cup",
                 "the cup is sealed off from the tee; open a gap wider than the ball, which is 5 px",
                 Point{static_cast<double>(baked.cup.x), static_cast<double>(baked.cup.y)}}};
    if (!options.solve)
        return {};
    try {
        const auto cancelled = [&] { return options.cancel != nullptr && *options.cancel; };
        return solutionProblems(solveWithinPar(baked, par, {.cancelled = cancelled}), par);
    } catch (const SearchCancelled&) {
        return {{Severity::Warning, "", "the search for a route was cancelled"}};
    }
}

}  // namespace sixiron
