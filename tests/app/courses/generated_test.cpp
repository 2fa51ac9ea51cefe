#include "app/services/check.hpp"
#include "c64export/art/looks.hpp"
#include "core/analysis/solver.hpp"
#include "core/compare/playability.hpp"
#include "core/galaxy/galaxy.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

ProgramResult sixironWith(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), buildPath("bin/sixiron"));
    return runProgram(arguments);
}

}  // namespace

TEST_CASE("sixiron generate writes nine holes that pass the check, have their pars and get harder") {
    const TempDir folder;
    REQUIRE(sixironWith({"generate", "--index", "10", "-o", folder / "a.golf.json"}).status == 0);
    const Project project = readProject(readFile(folder / "a.golf.json")).project;
    CHECK_FALSE(hasErrors(checkProject(project).problems));
    CHECK(assessPlayability(project.planets.at(0), project.strength).playable());
    std::vector<double> means;
    for (const HoleRef ref : allHoles(project)) {
        const Solution solution = solve(bake(project, ref).hole, SolveOptions::quick());
        CHECK(solution.fewest.exists());
        CHECK(project.planets[0].holes[ref.hole].par == solution.suggestedPar);
        means.push_back(solution.player.mean);
    }
    REQUIRE(means.size() == 9);
    CHECK(std::adjacent_find(means.begin(), means.end(), std::greater_equal()) == means.end());
    CHECK(means.back() > means.front() + 1);
}

TEST_CASE("check --solve finds nothing to warn of in a bundled course") {
    for (const std::string& name : courseNames()) {
        const std::string report = sixironWith({"check", coursePath(name), "--solve"}).out;
        INFO(report);
        CHECK(report.find(" 0 errors, 0 warnings") != std::string::npos);
    }
}

TEST_CASE("sixiron galaxy flags rude names and offers a seed without any") {
    const std::string syllables = "..LEXEGEZACEBISOUSESARMAINDIREA.ERATENBERALAVETIEDORQUANTEISRION";
    const auto list = [&](const std::string& seed) {
        return sixironWith({"galaxy", "--seed", seed, "--number", "7", "--syllables", syllables}).out;
    };
    const std::string rude = list("5A4A0248B753");
    const std::string offer = "The next seed with none in galaxy 7 is ";
    REQUIRE(rude.find(offer) != std::string::npos);
    const std::string clean = list(rude.substr(rude.find(offer) + offer.size(), 12));
    CHECK(std::count(clean.begin(), clean.end(), '\n') == 1 + planetsInGalaxy);
    CHECK(clean.find('!') == std::string::npos);
}

TEST_CASE("a bad seed, galaxy or index is bad usage, and writes nothing") {
    const TempDir folder;
    CHECK(sixironWith({"galaxy", "--seed", "123"}).status == 2);
    CHECK(sixironWith({"galaxy", "--number", "9"}).status == 2);
    CHECK(sixironWith({"galaxy", "--syllables", "ABC"}).status == 2);
    CHECK(sixironWith({"generate", "--index", "256", "-o", folder / "a.golf.json"}).status == 2);
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("on every planet the materials can be told from each other and from the sky") {
    for (GalaxyPlanet& world : makeGalaxy({})) {
        const auto& [ground, stone, patch, trap, hazard] = world.geology;
        world.planet.holes = {{.shapes = {{ground}, {stone}, {patch}, {trap}, {hazard}}}};
        for (const Problem& problem : checkLook(world.planet))
            FAIL_CHECK(world.index << ": " << problem.message);
        CHECK(world.planet.look.sky.has_value());
    }
}
