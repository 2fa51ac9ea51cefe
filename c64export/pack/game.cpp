#include "c64export/pack/game.hpp"

#include "c64export/embedded.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/pack/hole_item.hpp"
#include "c64export/pack/locks.hpp"
#include "c64export/pack/media.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <stdexcept>

namespace sixiron {
namespace {

Project withPars(Project project, const std::vector<int>& pars) {
    for (std::size_t i = 0; const HoleRef ref : allHoles(project)) {
        std::optional<int>& par = project.planets[ref.planet].holes[ref.hole].par;
        par = par.value_or(i < pars.size() && pars[i] > 0 ? pars[i] : defaultPar);
        ++i;
    }
    return project;
}

std::vector<PackedHole> packHoles(const Project& project, const GameOptions& options,
                                  const Artwork& artwork) {
    const std::vector<HoleRef> refs = allHoles(project);
    const std::size_t budget = holeBudget(project);
    const std::size_t base = MemoryPlan(project).base;
    std::vector<PackedHole> holes(refs.size());
    tbb::parallel_for(std::size_t{0}, refs.size(), [&](std::size_t i) {
        const Planet& planet = project.planets[refs[i].planet];
        const Bake baked = bake(project, refs[i]);
        std::vector<Problem> problems = baked.problems;
        HoleExtras extras{.address = base, .artwork = artwork};
        if (i < options.routes.size())
            extras.route = options.routes[i];
        if (extras.route.size() > maxRouteStrokes)
            problems.push_back({Severity::Error, "",
                                fmt::format("the C64 plays at most {} strokes of a hole by itself, not {}",
                                            maxRouteStrokes, extras.route.size())});
        if (!hasErrors(problems))
            holes[i] = packHole(planet.holes[refs[i].hole], baked, planet, budget, extras);
        problems.insert(problems.end(), holes[i].cost.problems.begin(), holes[i].cost.problems.end());
        holes[i].cost.problems = std::move(problems);
    });
    return holes;
}

}  // namespace

GameCost measureGame(const Project& project, const Artwork& artwork) {
    Game game;
    if (!checkCounts(project).empty())
        return {};
    storeOnDisks(gatherContents(project, artwork, {}, {}, game.problems), project, game);
    GameCost cost{game.memory.programBytes, scoreFiles * blocksFor(scoreLayout(project).fileBytes()) + 1,
                  game.times.title};
    for (const std::vector<GameFile>& side : game.disks)
        for (const GameFile& file : side)
            cost.blocks += blocksFor(file.bytes.size());
    return cost;
}

Game buildGame(const Project& project, const Artwork& artwork, const GameOptions& options) {
    const std::vector<HoleRef> refs = allHoles(project);
    if (options.startHole < 0 || static_cast<std::size_t>(options.startHole) > refs.size())
        throw std::invalid_argument(fmt::format("there is no hole {}", options.startHole));
    Game game{.problems = checkGame(project), .memory = {.budgetBytes = holeBudget(project)}};
    if (refs.empty())
        game.problems.push_back({Severity::Error, "planets", "the project has no holes"});
    if (hasErrors(game.problems))
        return game;

    std::vector<Item> holes;
    for (PackedHole& hole : packHoles(project, options, artwork)) {
        const HoleCost& cost = game.holes.emplace_back(std::move(hole.cost));
        for (const Problem& problem : cost.problems)
            game.problems.push_back(inHole(problem, refs[holes.size()]));
        game.memory.peakBytes = std::max(game.memory.peakBytes, cost.memoryBytes());
        holes.push_back(std::move(hole.item));
    }
    Contents contents =
        gatherContents(withPars(project, options.pars), artwork, options, std::move(holes), game.problems);
    if (hasErrors(game.problems))
        return game;

    for (const auto& [name, address] : embeddedLabels("game.lbl"))
        if (name.starts_with("sx_"))
            game.labels[name] = address;
    game.labels["sx_best_scores"] =
        static_cast<std::uint16_t>(contents.plan.scoresAt + contents.plan.scores.bests);
    if (options.cartridge)
        storeOnCartridge(std::move(contents), project, *options.cartridge, game);
    else if (options.singleFile)
        storeInOneFile(std::move(contents), project, game);
    else
        storeOnDisks(std::move(contents), project, game);
    return game;
}

}  // namespace sixiron
