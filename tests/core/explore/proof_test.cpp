#include "core/analysis/solver.hpp"
#include "core/cache/disk_cache.hpp"
#include "core/course/project_file.hpp"
#include "core/course/usage_error.hpp"
#include "core/engine/play.hpp"
#include "core/explore/proof.hpp"
#include "core/explore/shell.hpp"
#include "core/terrain/bake.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <fmt/format.h>
#include <set>

using namespace sixiron;
using namespace sixiron::explore;
using Catch::Matchers::Contains;

namespace {

constexpr double strength = 10;

Project exploring(double golfer = strength, const Explore& settings = {}) {
    return {.strength = golfer, .game = {.explore = settings}};
}

}  // namespace

TEST_CASE("a saved planet's routes hole out within par, which is near the solver's, and rises") {
    int near = 0;
    std::array<double, 3> meanScores{};
    constexpr int planets = 7;
    const std::vector<GalaxyPlanet> galaxy = makeGalaxy({.number = 5});
    for (const GalaxyPlanet& world : std::span(galaxy).first(planets)) {
        const ProvedPlanet proved = provePlanet(world, strength);
        const ProjectFile file = readProject(writeProject({.planets = {buildPlanet(world, proved)}}));
        CHECK(file.warnings.empty());
        for (const HoleRef ref : allHoles(file.project)) {
            const Bake baked = bake(file.project, ref);
            CHECK(baked.problems.empty());
            const int par = file.project.planets[0].holes[ref.hole].par.value();
            const auto strokes = traceShots(baked.hole, {baked.hole.tee}, proved.at(ref.hole).route);
            CHECK(strokes.back().outcome() == Outcome::Holed);
            CHECK(std::ranges::none_of(strokes, isPenalty, &ShotTrace::outcome));
            CHECK(std::ssize(strokes) <= par);
            const Solution solution = solve(baked.hole, SolveOptions::quick());
            near += std::abs(solution.suggestedPar.value() - par) <= 1 ? 1 : 0;
            meanScores.at(ref.hole / 3) += solution.player.mean;
        }
    }
    CHECK(10 * near >= 9 * planets * holesOnPlanet);
    CHECK(meanScores[0] < meanScores[1]);
    CHECK(meanScores[1] < meanScores[2]);
}

TEST_CASE("a galaxy's 2,304 first attempts all differ") {
    std::set<std::string> outlines;
    for (const GalaxyPlanet& world : makeGalaxy({}))
        for (int hole = 0; hole < holesOnPlanet; ++hole) {
            std::string outline;
            for (const Edge& edge : planHole(world, hole, 0).edges)
                outline += static_cast<char>(edge.left);
            outlines.insert(outline);
        }
    CHECK(outlines.size() == planetsInGalaxy * holesOnPlanet);
}

TEST_CASE("every attempt's layers lie in order and in the picture") {
    int faults = 0;
    for (const GalaxyPlanet& world : makeGalaxy({.number = 2}))
        for (int attempt = 0; attempt < attemptCount / 2; ++attempt) {
            const HolePlan plan = planHole(world, (attempt + world.index) % holesOnPlanet, attempt);
            for (int i = 0; i < columnCount * edgesInColumn; ++i)
                if (const Edge& edge = plan.edge(i); i % edgesInColumn != FloorUnder)
                    faults +=
                        edge.left > plan.edge(i + 1).left || edge.right > plan.edge(i + 1).right ? 1 : 0;
        }
    CHECK(faults == 0);
}

TEST_CASE("a shell with one wrong pixel does not play like the bake") {
    const GalaxyPlanet world = makeGalaxy({}).front();
    const HolePlan plan = planHole(world, 0, provePlanet(world, strength)[0].attempt);
    const BakedHole baked = bake(shapeHole(world, plan), explorePlanet(world), strength).hole;
    Shell shell = bakeShell(world.geology, plan);
    REQUIRE(playsAlike(world.geology, shell, baked));
    const int below = GENERATE(0, 1);
    shell.pixels.at(std::size_t((baked.tee.y + below + pictureTop) * screenWidth + baked.tee.x)).bits ^= 1;
    CHECK_FALSE(playsAlike(world.geology, shell, baked));
}

TEST_CASE("a planet's pars and attempts take eight bytes") {
    ProvedPlanet planet;
    planet.fill({0, 2});
    planet.front() = {31, 3};
    planet.back() = {1, 5};
    CHECK(packPlanet(planet) == 0x870000000000007D);
}

TEST_CASE("the proof reports its progress, can be cancelled, and takes galaxies from the cache") {
    const test::TempDir folder;
    cache::keepIn(folder.path());
    for (int number = 1; number < galaxyCount; ++number)
        cache::keep(fmt::format("explore 616019710206 {} {:a}", number, strength),
                    std::string(8 * planetsInGalaxy, char(number)));
    std::vector<double> shares;
    const SearchControl control{.cancelled = [&] { return shares.size() >= 9; },
                                .progress = [&](const SearchProgress& now) { shares.push_back(now.share); }};
    CHECK_THROWS_AS(proveGalaxies({}, strength, control), SearchCancelled);
    CHECK(shares.at(6) == 7.0 / 8);
    CHECK(shares.at(8) == 1794.0 / 2048);

    shares.clear();
    CHECK_THROWS_AS(proveGalaxies({}, strength + 1, {1, [&] { return !shares.empty(); }, control.progress}),
                    SearchCancelled);
    CHECK(shares.at(0) == 1.0 / 2048);

    cache::keep(fmt::format("explore 616019710206 8 {:a}", strength),
                std::string(8 * planetsInGalaxy, '\x08'));
    CHECK(proveGalaxies({}, strength).at(2047) == 0x0808080808080808);
    cache::keepIn({});
}

TEST_CASE("the check passes the defaults, and names what is wrong with other settings") {
    const auto only = [](const Project& project, Severity severity, const std::string& path) {
        const std::vector<Problem> problems = checkExplore(project);
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].severity == severity);
        CHECK(problems[0].path == path);
        return problems[0].message;
    };
    CHECK(checkExplore({.strength = 1}).empty());
    CHECK(checkExplore(exploring()).empty());
    Project hurried = exploring();
    hurried.game.strokeLimit = 4;
    CHECK_THAT(only(hurried, Severity::Error, "game.stroke_limit"), Contains("par 5"));
    CHECK_THAT(only(exploring(strength, {"5A4A"}), Severity::Error, "game.explore.seed"),
               Contains("twelve hex"));
    CHECK_THAT(only(exploring(strength, {"", "LAVE"}), Severity::Error, "game.explore.syllables"),
               Contains("64"));
    CHECK_THAT(only(exploring(strength, {"", "ANAL" + std::string(defaultSyllables.substr(4))}),
                    Severity::Warning, "game.explore.seed"),
               Contains("block list"));
    CHECK_THAT(only(exploring(2), Severity::Error, "strength"), Contains("cannot be finished"));
}

TEST_CASE("a planet's place is GALAXY:INDEX") {
    CHECK(parsePlanetPlace("8:255").galaxy == 8);
    CHECK(parsePlanetPlace("8:255").index == 255);
    for (const char* text :
         {"", ":", "1", "1:", ":1", "0:1", "9:1", "1:256", "1:-1", "1:2:3", "1 :2", "1:99999999999"})
        CHECK_THROWS_AS(parsePlanetPlace(text), UsageError);
}
