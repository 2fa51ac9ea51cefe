#include "app/cli/command.hpp"
#include "app/services/check.hpp"
#include "core/analysis/solver.hpp"
#include "core/solver/shortest_path.hpp"
#include "core/solver/solution_text.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

JsonOut pixelsJson(const std::vector<Pixel>& pixels) {
    return listJson(pixels, [](Pixel pixel) { return JsonOut::array({pixel.x, pixel.y}); });
}

JsonOut shotListJson(const std::vector<Shot>& shots) {
    return listJson(shots, [](const Shot& shot) { return formatShots({&shot, 1}); });
}

JsonMembers routeJson(const Route& route) {
    return {{"verdict", verdictName(route.verdict)},
            {"strokes", route.exists() ? JsonOut(route.strokes) : JsonOut()},
            {"shots", formatShots(route.shots)}};
}

JsonOut playerJson(const ParEstimate& player) {
    if (player.scores.empty())
        return {};
    return JsonOut::row({{"rounds", player.scores.size()},
                         {"median", player.median},
                         {"p10", player.low},
                         {"p90", player.high},
                         {"mean", rounded(player.mean, 2)},
                         {"deviation", rounded(player.deviation, 2)},
                         {"unfinished", player.unfinished}});
}

JsonOut holeJson(int number, const Hole& hole, const Solution& solution, const SolveOptions& options,
                 const ShortestPath& path) {
    JsonMembers members{{"hole", number}, {"name", hole.name}};
    const auto add = [&](const JsonMembers& more) {
        members.insert(members.end(), more.begin(), more.end());
    };
    add(routeJson(solution.fewest));
    add({{"simulated", solution.simulated},
         {"par", hole.par},
         {"suggested_par", solution.suggestedPar},
         {"player", playerJson(solution.player)},
         {"sealed", solution.sealed},
         {"shortest_path_px", solution.sealed ? JsonOut() : JsonOut(rounded(path.length, 2))},
         {"aces", shotListJson(solution.aces)},
         {"timeouts", shotListJson(solution.timeouts)},
         {"timeouts_seen", solution.timeoutsSeen}});
    if (options.safeRoute)
        add({{"safe_route", JsonOut::row(routeJson(solution.safe))}});
    if (solution.coins.exists())
        add({{"coin_route", JsonOut::row(routeJson(solution.coins))},
             {"missed_coins", listJson(solution.missedCoins, [](int index) { return index; })}});
    if (options.traps)
        add({{"traps", pixelsJson(solution.traps)},
             {"suspected_traps", pixelsJson(solution.suspectedTraps)},
             {"traps_complete", solution.trapsComplete}});
    return JsonOut::object(members);
}

std::string holeText(const std::string& label, const Hole& hole, const Solution& solution,
                     const SolveOptions& options, const ShortestPath& path) {
    std::string text = fmt::format("{}: {}\n", label, describeFewest(solution));
    const auto line = [&](std::string_view name, const std::string& value) {
        text += fmt::format("  {:14}{}\n", name, value);
    };
    if (solution.sealed)
        return text;
    if (solution.fewest.exists()) {
        line("shots", formatShots(solution.fewest.shots));
        line("par", describePar(solution, hole.par));
        if (options.safeRoute)
            line("safe route", describeSafeRoute(solution) + (solution.safe.exists() ? ": " : "") +
                                   formatShots(solution.safe.shots));
        if (solution.coins.exists())
            line("coins", describeCoins(solution) + ": " + formatShots(solution.coins.shots));
        line("holes in one", describeAces(solution));
    }
    if (options.traps)
        line("traps", describeTraps(solution));
    line("timeouts", describeTimeouts(solution));
    line("shortest path", fmt::format("{:.0f} px", path.length));
    line("simulated", fmt::format("{} shots", solution.simulated));
    return text;
}

SolveOptions optionsOf(const Call& call) {
    if (call.has("--quick") && call.has("--thorough"))
        throw UsageError("give --quick or --thorough, not both");
    SolveOptions options = call.has("--quick") ? SolveOptions::quick() : SolveOptions{};
    options.everyRest = call.has("--thorough");
    options.budget = call.number("--budget", static_cast<int>(options.budget));
    return options;
}

Result run(Call& call) {
    const SolveOptions options = optionsOf(call);
    const std::vector<HoleRef> refs = call.holes();
    // A hole that cannot be played is reported before any time is spent on the others.
    std::vector<BakedHole> baked;
    for (const HoleRef ref : refs)
        baked.push_back(bakePlayable(call.project(), ref).hole);

    SearchControl control = call.control();
    Result result;
    JsonItems holes;
    try {
        for (std::size_t i = 0; i < refs.size(); ++i) {
            const std::string label = call.holeLabel(refs[i]);
            control.progress = [&](const SearchProgress& now) {
                call.progress(fmt::format("{} ({} of {}): {}, {} shots", label, i + 1, refs.size(), now.stage,
                                          now.simulated),
                              now.share);
            };
            const Solution solution = solveCached(baked[i], options, control);
            const Hole& hole = call.project().planets[refs[i].planet].holes[refs[i].hole];
            const ShortestPath path = shortestPath(baked[i], baked[i].tee);
            holes.push_back(holeJson(call.holeNumber(refs[i]), hole, solution, options, path));
            result.text += holeText(label, hole, solution, options, path);
            if (!solution.fewest.exists())
                result.status = exitFailed;
        }
    } catch (const SearchCancelled&) {
        call.note(fmt::format("sixiron: stopped after {} of {} holes", holes.size(), refs.size()));
    }
    result.json = {{"holes", JsonOut::array(holes)}};
    return result;
}

const Registration registration({
    .name = "solve",
    .summary = "Find each hole's fewest strokes, par, safe route and traps",
    .options = {projectOption,
                holesOption,
                threadsOption,
                Option{"--budget", "SHOTS", "Cut each search after so many (default 24000000)"}.whole(0),
                {"--quick", "", "Only a route and the par"},
                {"--thorough", "", "Try every shot from every rest, so that no trap is missed"}},
    .examples = {"sixiron solve first-tee.golf.json", "sixiron solve first-tee.golf.json --hole 2 --json"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
