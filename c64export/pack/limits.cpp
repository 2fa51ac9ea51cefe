#include "c64export/pack/limits.hpp"

#include "c64export/art/art_check.hpp"
#include "c64export/pack/boot_file.hpp"
#include "c64export/pack/hole_entries.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

std::size_t planetsWithHoles(const Project& project) {
    return static_cast<std::size_t>(
        std::count_if(project.planets.begin(), project.planets.end(),
                      [](const Planet& planet) { return !planet.holes.empty(); }));
}

}  // namespace

std::size_t holeBudget(const Project& project) {
    const std::size_t holes = std::min(allHoles(project).size(), maxGameHoles);
    const std::size_t planets = std::min(planetsWithHoles(project), maxGamePlanets);
    // At worst the sprites, the title, and each planet and hole have a pack of their own.
    const std::size_t packs = std::min(2 + planets + holes, maxPacks);
    return arenaEnd() - catalogueEnd(holes, planets, packs, project.game.key) - routeReserve;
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
    limit(planetsWithHoles(project), maxGamePlanets, "planets");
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
    return problems;
}

}  // namespace sixiron
