#include "c64export/pack/limits.hpp"

#include "c64export/art/art_check.hpp"
#include "c64export/explore/items.hpp"
#include "c64export/pack/hole_item.hpp"
#include "c64export/pack/memory_plan.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron {

std::size_t holeBudget(const Project& project) {
    const MemoryPlan plan(project);
    return std::max(plan.top - plan.base, routeReserve) - routeReserve;
}

HoleCost measureHole(const Hole& hole, const Bake& bake, const Planet& planet, std::size_t budget,
                     const Artwork& artwork) {
    return packHole(hole, bake, planet, budget, {.artwork = artwork}).cost;
}

std::vector<Problem> checkCounts(const Project& project) {
    std::vector<Problem> problems;
    const auto limit = [&](std::size_t count, std::size_t most, std::string_view what) {
        if (count > most)
            problems.push_back({Severity::Error, "planets",
                                fmt::format("there are {} {}, {} more than the C64 game's limit of {}; move "
                                            "some to another project",
                                            count, what, count - most, most)});
    };
    limit(allHoles(project).size(), maxGameHoles, "holes");
    limit(playedPlanets(project).size(), maxGamePlanets, "planets");
    return problems;
}

std::vector<Problem> checkGame(const Project& project) {
    std::vector<Problem> problems = checkCounts(project);
    for (const HoleRef ref : allHoles(project))
        if (const int par = project.planets[ref.planet].holes[ref.hole].par.value_or(0);
            par > project.game.strokeLimit)
            problems.push_back(inHole(
                {Severity::Warning, "par",
                 fmt::format("par is {}, but the C64 game ends a hole after {}; raise game.stroke_limit", par,
                             counted(static_cast<std::size_t>(project.game.strokeLimit), "stroke"))},
                ref));
    std::ranges::move(checkLooks(project), std::back_inserter(problems));
    std::ranges::move(checkExploreOptions(project, {}), std::back_inserter(problems));
    return problems;
}

}  // namespace sixiron
