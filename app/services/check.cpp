#include "app/services/check.hpp"

#include "app/services/artwork.hpp"
#include "app/services/films.hpp"
#include "app/services/proof.hpp"
#include "app/services/sounds.hpp"
#include "c64export/art/art_check.hpp"
#include "c64export/pack/cues.hpp"
#include "c64export/pack/limits.hpp"
#include "c64export/pack/pages.hpp"
#include "core/course/element_kind.hpp"
#include "core/course/validate.hpp"
#include "core/course/words.hpp"
#include "core/engine/pinned.hpp"
#include "core/explore/proof.hpp"
#include "core/solver/shortest_path.hpp"

#include <bit>
#include <fmt/format.h>
#include <mutex>
#include <tbb/parallel_for.h>

namespace sixiron {
namespace {

std::string describeErrors(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems)
        if (problem.severity == Severity::Error)
            text += fmt::format("{}{}: {}", text.empty() ? "" : "\n", problem.path, problem.message);
    return text;
}

}  // namespace

HoleCheck checkHole(const Project& project, HoleRef ref, const Bake& baked, const CheckOptions& options) {
    HoleCheck check{ref};
    // Takes problems whose paths start inside the hole.
    const auto add = [&](const std::vector<Problem>& problems) {
        for (const Problem& problem : problems)
            check.problems.push_back(inHole(problem, ref));
    };
    add(baked.problems);
    check.bounds.coins = static_cast<int>(project.planets[ref.planet].holes[ref.hole].coins.size());
    if (!baked.playable())
        return check;

    const Planet& planet = project.planets[ref.planet];
    const Hole& hole = planet.holes[ref.hole];
    if (!options.kit) {
        const RoundRoom room = roundRoom(project, loadRoundSounds(project, ref.planet, options.folder));
        HoleCost cost = measureHole(hole, baked, planet, room.budget,
                                    loadHoleArtwork(project, ref, options.folder).artwork);
        room.explain(cost);
        check.normalBytes = cost.normalBytes;
        check.packedBytes = cost.packedBytes;
        check.memoryBytes = cost.memoryBytes();
        add(cost.problems);
    }
    add(checkPinned(hole, baked));
    const OpenArea open = openArea(baked.hole, {baked.hole.tee});
    check.bounds.coins = std::popcount(open.touched >> firstCoinBit);
    for (const Trigger& trigger : baked.hole.triggers)
        if ((trigger.sets & ~open.touched) != 0)
            add({{Severity::Warning,
                  fmt::format("{}[{}].at", elementKind(trigger.origin.kind).key, trigger.origin.index),
                  fmt::format("the ball cannot get to the {}: it is buried or sealed off",
                              trigger.origin.kind),
                  Point{double(trigger.centre.x), double(trigger.centre.y)}}});
    if (!open.reachesCup) {
        add({{Severity::Error, "cup",
              "the cup is sealed off from the tee; open a gap wider than the ball, which is 5 px",
              Point{static_cast<double>(baked.hole.cup.x), static_cast<double>(baked.hole.cup.y)}}});
    } else if (options.solve) {
        try {
            const Proof proof = proveHole(hole, baked, project.game.strokeLimit, options.control.silent());
            check.par = proof.par;
            check.bounds.strokes = proof.atLeast;
            add(proof.problems);
        } catch (const SearchCancelled&) {
            add({{Severity::Warning, "", "the search for a route was cancelled"}});
        }
    }
    return check;
}

std::vector<Problem> checkPlanets(const Project& project, const CheckOptions& options,
                                  const std::vector<HoleBounds>& bounds) {
    std::vector<Problem> problems = validatePlanets(project);
    const auto add = [&](const std::vector<Problem>& more) {
        problems.insert(problems.end(), more.begin(), more.end());
    };
    if (!options.kit) {
        add(checkGame(project));
        add(checkFilms(project, options.folder, options.control));
        add(explore::checkExplore(project));
    } else if (allHoles(project).empty() && problems.empty()) {
        add({{Severity::Error, "planets", "the project has no holes of its own, and a kit has no Explore"}});
    }
    const LoadedArtwork loaded = loadArtwork(project, options.folder);
    add(loaded.problems);
    add(checkArtwork(project, loaded.artwork));
    if (!options.kit) {
        const LoadedSounds sounds = loadSounds(project, options.folder, PlanetNames::LeftOut);
        add(sounds.problems);
        if (!hasErrors(problems))
            add(checkMenuRoom(project, loaded.artwork, sounds.soundtrack));
        add(checkExploreRoom(project, sounds.soundtrack));
    }
    add(checkWords(project));
    if (!options.kit)
        add(checkLocks(project, bounds));
    return problems;
}

ProjectCheck checkProject(const Project& project, const CheckOptions& options) {
    std::vector<HoleRef> refs = allHoles(project);
    if (options.hole != 0)
        refs = {refs.at(static_cast<std::size_t>(options.hole - 1))};
    // A kit takes as many holes as the game, and more planets.
    if (std::vector<Problem> counts = checkCounts(project);
        options.kit ? refs.size() > maxGameHoles : !counts.empty())
        return {std::move(counts), {}, holeBudget(project)};

    const SearchControl& control = options.control;
    std::vector<std::optional<HoleCheck>> holes(refs.size());
    std::mutex reporting;
    std::size_t done = 0;
    tbb::parallel_for(std::size_t{0}, refs.size(), [&](std::size_t i) {
        if (control.stopped())
            return;
        holes[i] = checkHole(project, refs[i], bake(project, refs[i]), options);
        const std::lock_guard lock(reporting);
        if (control.progress)
            control.progress(
                {options.solve ? "solving" : "checking", 0, double(++done) / double(refs.size())});
    });

    std::vector<HoleBounds> bounds;
    for (std::size_t i = 0; options.hole == 0 && i < holes.size() && holes[i]; ++i)
        bounds.push_back(holes[i].value().bounds);
    ProjectCheck check{checkPlanets(project, options, bounds), {}, holeBudget(project)};
    for (std::optional<HoleCheck>& hole : holes)
        if (hole) {
            check.problems.insert(check.problems.end(), hole->problems.begin(), hole->problems.end());
            check.holes.push_back(std::move(*hole));
        }
    return check;
}

ProjectFailure::ProjectFailure(std::vector<Problem> found)
    : std::runtime_error(describeErrors(found)), problems(std::move(found)) {}

Bake bakePlayable(const Project& project, HoleRef ref) {
    Bake baked = bake(project, ref);
    std::vector<Problem> problems;
    for (const Problem& problem : validatePlanets(project))
        if (problem.path == fmt::format("planets[{}].friction", ref.planet))
            problems.push_back(problem);
    for (const Problem& problem : baked.problems)
        problems.push_back(inHole(problem, ref));
    if (hasErrors(problems))
        throw ProjectFailure(std::move(problems));
    return baked;
}

}  // namespace sixiron
