// Explore over all 18,432 holes of the default seed: the proof, its pars, and the 6502 builder against the
// host.

#include "c64export/embedded.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/pack/game.hpp"
#include "core/analysis/solver.hpp"
#include "tests/support/explore_rig.hpp"
#include "tests/support/vice.hpp"

#include <ctime>

using namespace sixiron;
using namespace sixiron::explore;

namespace {

const double strength = Project{}.strength;
constexpr int sampleStride = 53;  // Holes; it shares no factor with 9.

struct Tally {
    double proofSeconds = 0;
    int holes = 0;
    int differing = 0;  ///< Planets.
    std::int64_t frames = 0;
    int latestAttempt = 0;
    std::array<int, holesOnPlanet> parSums{};
    ProvedGalaxies packed{};
    std::multimap<std::size_t, std::array<int, 3>> byEffort{};  ///< Galaxy, index and hole.
    std::map<int, int> overSolver{};  ///< How many of the sample have a par so far over the solver's.
};

void tryPlanet(int galaxy, const GalaxyPlanet& world, test::ExploreRig& rig, Tally& tally) {
    const std::clock_t start = std::clock();
    const ProvedPlanet proved = provePlanet(world, strength);
    tally.proofSeconds += double(std::clock() - start) / CLOCKS_PER_SEC;

    const test::ExploreRig::Report report = rig.play(galaxy, world, proved, 1);
    if (!report.difference.empty()) {
        ++tally.differing;
        fmt::print("galaxy {} differs: {}\n", galaxy, report.difference);
    }
    tally.packed.push_back(packPlanet(proved));
    tally.frames += report.frames;
    const Planet planet = buildPlanet(world, proved);
    for (std::size_t i = 0; i < proved.size(); ++i) {
        tally.latestAttempt = std::max(tally.latestAttempt, proved.at(i).attempt);
        const int hole = static_cast<int>(i);
        tally.byEffort.insert({bakeShell(world.geology, planHole(world, hole, proved.at(i).attempt)).effort(),
                               {galaxy, world.index, hole + 1}});
        tally.parSums.at(i) += proved.at(i).par;
        if (tally.holes++ % sampleStride == 0)
            ++tally.overSolver[proved.at(i).par - solve(bake(planet.holes[i], planet, strength).hole,
                                                        SolveOptions::quick(), {.threads = 1})
                                                      .suggestedPar.value()];
    }
}

const Project explorer{.game = {.explore = Explore{}}};

/// On a PAL C64.
double secondsToBuild(const Tally& tally, std::array<int, 3> place) {
    const test::TempDir folder;
    const Game game = buildGame(
        explorer, {},
        {.cartridge = Cartridge::MagicDesk, .explore = {tally.packed, {place[0], place[1]}, place[2]}});
    test::writeFile(folder / "game.crt", std::string(game.cartridge.begin(), game.cartridge.end()));
    const Labels& at = embeddedLabels("game.lbl");
    const auto result = test::runVice({.image = folder / "game.crt",
                                       .probes = {{.address = at.at("build_explore_hole")},
                                                  {.address = at.at("explore_hole_built"), .stop = true}}});
    return double(result.hits.at(1).cycle - result.hits.at(0).cycle) / 985'248;
}

void timeBuilding(const Tally& tally) {
    double longest = 0;
    for (auto hole = std::prev(tally.byEffort.end(), 20); hole != tally.byEffort.end(); ++hole)
        longest = std::max(longest, secondsToBuild(tally, hole->second));
    fmt::print(
        "building a hole in VICE: {:.2f} s at the median effort, and at most {:.2f} s at the 20 greatest\n",
        secondsToBuild(tally, std::next(tally.byEffort.begin(), tally.holes / 2)->second), longest);
}

void countBlocks(const Tally& tally) {
    Project project = explorer;
    project.planets = {buildPlanet(planetAt(project, {}), provePlanet(planetAt(project, {}), strength))};
    const auto blocks = [&] {
        const Game game = buildGame(project, {}, {.explore = {tally.packed}});
        int sum = 0;
        for (const GameFile& file : game.disks.at(0))
            sum += blocksFor(file.bytes.size());
        return sum;
    };
    const int with = blocks();
    project.game.explore.reset();
    fmt::print("on the disk: {} blocks\n", with - blocks());
}

}  // namespace

int main() {
    test::ExploreRig rig;
    Tally tally;
    for (int galaxy = 1; galaxy <= galaxyCount; ++galaxy) {
        for (const GalaxyPlanet& world : makeGalaxy({.number = galaxy}))
            tryPlanet(galaxy, world, rig, tally);
        fmt::print(stderr, "galaxy {} is done\n", galaxy);
    }
    fmt::print("proof of {} holes: {:.0f} s of CPU; the latest attempt is number {} of {}\n", tally.holes,
               tally.proofSeconds, tally.latestAttempt + 1, attemptCount);
    fmt::print("planets that differ on the 6502: {}, over {} frames\nmean par by hole:", tally.differing,
               tally.frames);
    for (const int sum : tally.parSums)
        fmt::print(" {:.2f}", double(sum) * holesOnPlanet / tally.holes);
    fmt::print("\npar less the solver's, on every {}rd hole:", sampleStride);
    for (const auto& [over, count] : tally.overSolver)
        fmt::print("  {:+}: {}", over, count);
    fmt::print("\n");
    timeBuilding(tally);
    countBlocks(tally);
    return tally.differing == 0 ? 0 : 1;
}
