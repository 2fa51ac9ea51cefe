#include "core/explore/proof.hpp"

#include "core/cache/disk_cache.hpp"
#include "core/compare/playability.hpp"
#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"
#include "core/engine/play.hpp"
#include "core/explore/shell.hpp"
#include "core/terrain/bake.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <cstring>
#include <mutex>
#include <utility>

namespace sixiron::explore {
namespace {

/// The pars that each hole should have. After some attempts any will do.
constexpr std::array<std::pair<int, int>, holesOnPlanet> wantedPars{
    {{2, 3}, {2, 3}, {2, 3}, {2, 3}, {2, 4}, {2, 4}, {3, 4}, {3, 5}, {3, 5}}};
constexpr int choosyAttempts = 3;

bool reachesCup(const BakedHole& hole, std::span<const Shot> route) {
    Lie lie{hole.tee};
    for (const Shot& shot : route.first(route.size() - 1))
        lie = nextLie(lie, playShot(hole, lie, shot));
    return playShot(hole, lie, route.back()).status == Outcome::Holed;
}

std::optional<Advice> tryAttempt(const GalaxyPlanet& world, const Planet& planet, const HolePlan& plan,
                                 double strength) {
    if (plan.tee == 0 || plan.cup == 0 || !thingsAreClear(plan))
        return std::nullopt;
    const Shell shell = bakeShell(world.geology, plan);
    if (!shell.fits())
        return std::nullopt;
    const Bake baked = bake(shapeHole(world, plan), planet, strength);
    if (!baked.problems.empty() || !playsAlike(world.geology, shell, baked.hole))
        return std::nullopt;
    std::optional<Advice> advice = walkHole(baked.hole);
    if (advice && !reachesCup(baked.hole, advice->route))
        throw std::logic_error("the batch engine found a route that the scalar engine does not play");
    return advice;
}

ProvedHole proveHole(const GalaxyPlanet& world, const Planet& planet, int hole, double strength) {
    const auto [least, most] = wantedPars.at(std::size_t(hole));
    std::optional<ProvedHole> spare;
    int leastMiss = INT32_MAX;
    for (int attempt = 0; attempt < attemptCount && !(spare && attempt >= choosyAttempts + hole / 2);
         ++attempt)
        if (const auto advice = tryAttempt(world, planet, planHole(world, hole, attempt), strength)) {
            const ProvedHole proved{attempt, std::max(advice->par, leastPar), advice->route};
            const int miss = std::max(least - advice->par, advice->par - most);
            if (miss <= 0)
                return proved;
            if (miss < std::exchange(leastMiss, std::min(miss, leastMiss)))
                spare = proved;
        }
    if (!spare)
        throw Unplayable(fmt::format("at a strength of {:g}, hole {} of {} (gravity {:g}, {}) cannot be "
                                     "finished in {} strokes; try a strength nearer {:g}",
                                     strength, hole + 1, world.planet.name, world.planet.gravity, world.air,
                                     mostPar, Project{}.strength));
    return *spare;
}

void inParallel(std::size_t count, const SearchControl& control, auto work) {
    tbb::task_arena arena(
        std::min(control.threads > 0 ? control.threads : INT32_MAX, tbb::this_task_arena::max_concurrency()));
    arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, work); });
}

std::vector<Problem> checkNames(const std::vector<std::vector<GalaxyPlanet>>& galaxies) {
    std::size_t count = 0;
    std::string first;
    for (std::size_t galaxy = 0; galaxy < galaxies.size(); ++galaxy)
        for (const GalaxyPlanet& world : galaxies[galaxy])
            if (world.rude && count++ == 0)
                first = fmt::format("planet {} of galaxy {}", world.index, galaxy + 1);
    if (count == 0)
        return {};
    return {{Severity::Warning, "game.explore.seed",
             fmt::format("the galaxies have {} on the block list, the first being {}; choose another seed or "
                         "other syllables before you publish the game",
                         counted(count, "name"), first)}};
}

/// The lightest planets with the least air, and the heaviest with the most.
std::vector<GalaxyPlanet> extremesOf(const std::vector<std::vector<GalaxyPlanet>>& galaxies) {
    constexpr std::ptrdiff_t eachEnd = 3;
    std::vector<GalaxyPlanet> all;
    for (const std::vector<GalaxyPlanet>& galaxy : galaxies)
        all.insert(all.end(), galaxy.begin(), galaxy.end());
    std::ranges::stable_sort(all, std::greater{}, [](const GalaxyPlanet& world) {
        return world.planet.gravity * (1 + world.planet.drag);
    });
    all.erase(all.begin() + eachEnd, all.end() - eachEnd);
    return all;
}

std::vector<Problem> checkStrength(const std::vector<GalaxyPlanet>& extremes, double strength) {
    std::vector<Problem> problems;
    for (const GalaxyPlanet& world : extremes) {
        try {
            const Playability verdict =
                assessPlayability(buildPlanet(world, provePlanet(world, strength)), strength);
            if (!verdict.playable() && problems.empty())
                problems.push_back(
                    {Severity::Warning, "strength",
                     fmt::format("at a strength of {:g}, Explore's {} (gravity {:g}, {}) plays badly: {}",
                                 strength, world.planet.name, world.planet.gravity, world.air,
                                 verdict.reasons.front())});
        } catch (const Unplayable& error) {
            return {{Severity::Error, "strength", fmt::format("in Explore, {}", error.what())}};
        }
    }
    return problems;
}

/// The editor asks again after every edit.
std::vector<Problem> checkGalaxies(GalaxyAddress address, double strength) {
    static std::mutex guard;
    static std::pair<std::string, std::vector<Problem>> last;
    const std::string question =
        fmt::format("{} {} {:a}", formatSeed(address.seed), address.syllables, strength);
    if (const std::lock_guard lock(guard); last.first == question)
        return last.second;
    std::vector<std::vector<GalaxyPlanet>> galaxies;
    for (address.number = 1; address.number <= galaxyCount; ++address.number)
        galaxies.push_back(makeGalaxy(address));
    std::vector<Problem> problems = checkNames(galaxies);
    std::ranges::copy(checkStrength(extremesOf(galaxies), strength), std::back_inserter(problems));
    const std::lock_guard lock(guard);
    last = {question, problems};
    return problems;
}

}  // namespace

ProvedPlanet provePlanet(const GalaxyPlanet& world, double strength) {
    const Planet planet = explorePlanet(world);
    ProvedPlanet proved;
    for (int hole = 0; hole < holesOnPlanet; ++hole)
        proved.at(std::size_t(hole)) = proveHole(world, planet, hole, strength);
    return proved;
}

Planet buildPlanet(const GalaxyPlanet& world, const ProvedPlanet& holes) {
    Planet planet = explorePlanet(world);
    for (int number = 0; const ProvedHole& proved : holes) {
        Hole& hole = planet.holes.emplace_back(shapeHole(world, planHole(world, number, proved.attempt)));
        hole.name = fmt::format("{} {}", planet.name, ++number);
        hole.par = proved.par;
    }
    return planet;
}

std::uint64_t packPlanet(const ProvedPlanet& planet) {
    std::uint64_t bits = 1;
    for (auto hole = planet.rbegin(); hole != planet.rend(); ++hole)
        bits = bits << 7 | static_cast<std::uint64_t>(hole->attempt << 2 | (hole->par - leastPar));
    return bits;
}

ProvedGalaxies packAlone(PlanetPlace place, const ProvedPlanet& planet) {
    ProvedGalaxies proved(static_cast<std::size_t>((place.galaxy - 1) * planetsInGalaxy + place.index));
    proved.push_back(packPlanet(planet));
    return proved;
}

ProvedGalaxies proveGalaxies(GalaxyAddress address, double strength, const SearchControl& control) {
    ProvedGalaxies proved(std::size_t{galaxyCount} * planetsInGalaxy);
    std::mutex reporting;
    int done = 0;
    const auto report = [&](int planets) {
        const std::lock_guard lock(reporting);
        control.report("proving the galaxies' holes",
                       double(done += planets) / (galaxyCount * planetsInGalaxy));
    };
    for (address.number = 1; address.number <= galaxyCount; ++address.number) {
        const auto galaxy =
            std::span(proved).subspan(std::size_t(address.number - 1) * planetsInGalaxy, planetsInGalaxy);
        const std::string question =
            fmt::format("explore {} {} {:a}", formatSeed(address.seed), address.number, strength);
        if (const auto answer = cache::find(question); answer && answer->size() == galaxy.size_bytes()) {
            std::memcpy(galaxy.data(), answer->data(), galaxy.size_bytes());
            report(planetsInGalaxy);
            continue;
        }
        const std::vector<GalaxyPlanet> worlds = makeGalaxy(address);
        inParallel(worlds.size(), control, [&](std::size_t index) {
            report(1);
            galaxy[index] = packPlanet(provePlanet(worlds[index], strength));
        });
        cache::keep(question, {reinterpret_cast<const char*>(galaxy.data()), galaxy.size_bytes()});
    }
    return proved;
}

GalaxyAddress addressOf(const Explore& settings) {
    return {settings.seed.empty() ? defaultSeed : parseSeed(settings.seed), 1,
            parseSyllables(settings.syllables.empty() ? defaultSyllables : settings.syllables)};
}

GalaxyPlanet planetAt(const Project& project, PlanetPlace place) {
    GalaxyAddress address = addressOf(project.game.explore.value_or(Explore{}));
    address.number = place.galaxy;
    return makeGalaxy(address).at(static_cast<std::size_t>(place.index));
}

std::vector<Problem> checkExplore(const Project& project) {
    if (!project.game.explore)
        return {};
    GalaxyAddress address;
    const char* path = "game.explore.seed";
    try {
        addressOf({project.game.explore->seed});
        path = "game.explore.syllables";
        address = addressOf(*project.game.explore);
    } catch (const UsageError& error) {
        return {{Severity::Error, path, error.what()}};
    }
    std::vector<Problem> problems = checkGalaxies(address, project.strength);
    if (project.game.strokeLimit < mostPar)
        problems.push_back(
            {Severity::Error, "game.stroke_limit",
             fmt::format("Explore has holes of par {}, which a limit of {} does not let a player "
                         "finish; raise it",
                         mostPar, project.game.strokeLimit)});
    return problems;
}

}  // namespace sixiron::explore
