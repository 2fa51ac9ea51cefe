#include "app/services/check.hpp"

#include "app/services/artwork.hpp"
#include "app/services/proof.hpp"
#include "c64export/pack/limits.hpp"
#include "core/course/validate.hpp"
#include "core/engine/pinned.hpp"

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
    if (!baked.playable())
        return check;

    const Planet& planet = project.planets[ref.planet];
    const Hole& hole = planet.holes[ref.hole];
    const HoleCost cost = measureHole(hole, baked, planet, holeBudget(project));
    check.normalBytes = cost.normalBytes;
    check.packedBytes = cost.packedBytes;
    check.memoryBytes = cost.memoryBytes();
    add(cost.problems);
    add(checkPinned(hole, baked));
    add(proveHole(baked.hole, hole.par, options));
    return check;
}

std::vector<Problem> checkPlanets(const Project& project, const CheckOptions& options) {
    std::vector<Problem> problems = validatePlanets(project);
    const LoadedArtwork loaded = loadArtwork(project, options.folder);
    for (const std::vector<Problem>& more :
         {checkGame(project), loaded.problems, checkArtwork(project, loaded.artwork)})
        problems.insert(problems.end(), more.begin(), more.end());
    return problems;
}

ProjectCheck checkProject(const Project& project, const CheckOptions& options) {
    const std::vector<HoleRef> refs = allHoles(project);
    std::vector<std::optional<HoleCheck>> holes(refs.size());
    std::mutex reporting;
    std::size_t done = 0;
    tbb::parallel_for(std::size_t{0}, refs.size(), [&](std::size_t i) {
        if (options.cancel != nullptr && *options.cancel)
            return;
        holes[i] = checkHole(project, refs[i], bake(project, refs[i]), options);
        const std::lock_guard lock(reporting);
        if (options.progress)
            options.progress(++done, refs.size());
    });

    ProjectCheck check{checkPlanets(project, options), {}, holeBudget(project)};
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
