#include "c64export/pack/game.hpp"

#include "c64export/embedded.hpp"
#include "c64export/explore/items.hpp"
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
    const Cues cues(project, options.sound);
    std::vector<PackedHole> holes(refs.size());
    tbb::parallel_for(std::size_t{0}, refs.size(), [&](std::size_t i) {
        const Planet& planet = project.planets[refs[i].planet];
        const Bake baked = bake(project, refs[i]);
        std::vector<Problem> problems = baked.problems;
        const std::size_t base = cues.endOf(cues.rounds[refs[i].planet]);
        HoleExtras extras{.address = base, .artwork = artwork};
        if (i < options.routes.size())
            extras.route = options.routes[i];
        if (extras.route.size() > maxRouteStrokes)
            problems.push_back({Severity::Error, "",
                                fmt::format("the C64 plays at most {} strokes of a hole by itself, not {}",
                                            maxRouteStrokes, extras.route.size())});
        if (!hasErrors(problems))
            holes[i] = packHole(planet.holes[refs[i].hole], baked, planet,
                                budget - std::min(budget, base - tuneStart), extras);
        problems.insert(problems.end(), holes[i].cost.problems.begin(), holes[i].cost.problems.end());
        holes[i].cost.problems = std::move(problems);
    });
    return holes;
}

/// Takes the default tune from each planet on which a hole has no room for it. Returns whether it took any.
bool dropDefaultTunes(const Project& project, const std::vector<PackedHole>& holes, Soundtrack& sound,
                      std::vector<Problem>& problems) {
    const std::size_t before = problems.size();
    for (std::size_t i = 0; const HoleRef ref : allHoles(project))
        if (const Cue& cue = sound.planet(ref.planet);
            hasErrors(holes[i++].cost.problems) && cue.tune && cue.tuneIsDefault) {
            sound.planets[ref.planet].tune = nullptr;
            problems.push_back(inHole(noRoomForMusic(), ref));
        }
    return problems.size() > before;
}

Game build(const Project& project, const Artwork& artwork, GameOptions options) {
    const std::vector<HoleRef> refs = allHoles(project);
    if (options.startHole < 0 || static_cast<std::size_t>(options.startHole) > refs.size())
        throw std::invalid_argument(fmt::format("there is no hole {}", options.startHole));
    if (options.startFilm < 0 || options.startFilm > std::ssize(options.films))
        throw std::invalid_argument(fmt::format("there is no film {}", options.startFilm));
    Game game{.problems = checkGame(project), .memory = {.budgetBytes = holeBudget(project)}};
    if (!hasErrors(game.problems))
        std::ranges::move(checkExploreOptions(project, options), std::back_inserter(game.problems));
    if (refs.empty() && !project.game.explore)
        game.problems.push_back({Severity::Error, "planets", "the project has no holes"});
    if (hasErrors(game.problems))
        return game;

    std::vector<PackedHole> packed = packHoles(project, options, artwork);
    if (dropDefaultTunes(project, packed, options.sound, game.problems))
        packed = packHoles(project, options, artwork);
    std::vector<Item> holes;
    for (PackedHole& hole : packed) {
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

}  // namespace

GameCost measureGame(const Project& project, const Artwork& artwork,
                     std::vector<std::vector<std::uint8_t>> films) {
    Game game;
    if (!checkCounts(project).empty())
        return {};
    const GameOptions options{.explore = {typicalPars()}, .films = std::move(films)};
    storeOnDisks(gatherContents(project, artwork, options, {}, game.problems), project, game);
    GameCost cost{game.memory.programBytes, scoreFiles * blocksFor(scoreLayout(project).fileBytes()) + 1,
                  game.times.title};
    for (const std::vector<GameFile>& side : game.disks)
        for (const GameFile& file : side)
            cost.blocks += blocksFor(file.bytes.size());
    return cost;
}

Game buildGame(const Project& project, const Artwork& artwork, const GameOptions& options) {
    Game game = build(project, artwork, options);
    if (!options.singleFile || !hasErrors(game.problems))
        return game;
    GameOptions quieter = options;
    for (auto& [sound, warning] : quieterSoundtracks(options.sound)) {
        quieter.sound = std::move(sound);
        game = build(project, artwork, quieter);
        if (!hasErrors(game.problems)) {
            game.problems.push_back(std::move(warning));
            break;
        }
    }
    return game;
}

}  // namespace sixiron
