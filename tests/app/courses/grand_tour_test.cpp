#include "app/services/check.hpp"
#include "c64export/pack/game.hpp"
#include "core/analysis/solver.hpp"
#include "core/compare/playability.hpp"
#include "core/course/materials.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::test;

TEST_CASE("the grand tour is five playable planets of nine holes, on one disk side") {
    const Project tour = loadCourse("grand-tour");
    REQUIRE(tour.planets.size() == 5);
    std::set<std::string> names;
    int wide = 0;
    for (const Planet& planet : tour.planets) {
        CHECK(planet.holes.size() == 9);
        CHECK(assessPlayability(planet, tour.strength).playable());
        for (const Hole& hole : planet.holes) {
            names.insert(hole.name);
            wide += hole.screens > 1 ? 1 : 0;
        }
    }
    CHECK(names.size() == 45);
    CHECK(wide >= 8);
    for (const Problem& problem : checkProject(tour).problems)
        FAIL_CHECK(problem.path << ": " << problem.message);
    CHECK(buildGame(tour, {}, {}).disks.size() == 1);
}

TEST_CASE("the grand tour uses every feature") {
    const Project tour = loadCourse("grand-tour");
    std::map<std::string, bool> used;
    const auto note = [&](const std::string& feature, bool has) { used[feature] |= has; };
    for (const Planet& planet : tour.planets) {
        note("no air", planet.drag == 0);
        note("drag", planet.drag > 0);
        note("wind to the left", planet.wind < 0);
        note("wind to the right", planet.wind > 0);
        note("scaled friction", planet.friction != 1);
        for (const std::string& name : materialsInUse(planet)) {
            note("a changed material", builtInMaterial(name) && planet.materials.contains(name));
            note("a new hazard", !builtInMaterial(name) && findMaterial(planet, name)->hazard);
        }
        for (const Hole& hole : planet.holes) {
            for (int screens = 1; screens <= maxScreens; ++screens)
                note(std::to_string(screens) + " screens", hole.screens == screens);
            note("walls", hole.edges == Edges::Wall);
            note("open sides", hole.edges == Edges::Out);
            note("play to the left", hole.cup.x < hole.tee.x);
            note("pegs", !hole.pegs.empty());
            note("pinned shots", !hole.pinned.empty());
            for (const Shape& shape : hole.shapes) {
                note("smooth", shape.smooth);
                note("decor", shape.decor);
                for (const char* name : {"grass", "rock", "sand", "ice", "rubber", "water", "lava", "air"})
                    note(name, shape.material == name && !shape.decor);
            }
            for (const Mover& mover : hole.movers) {
                note("a timed mover", mover.timed);
                for (int period = 64; period <= clockCount; period *= 2)
                    note("period " + std::to_string(period), mover.period == period);
            }
        }
    }
    for (const auto& [feature, has] : used) {
        CAPTURE(feature);
        CHECK(has);
    }
    CHECK(used.size() == 32);
}

TEST_CASE("the grand tour has the solver's pars, and gets harder by hole and by planet") {
    const Project tour = loadCourse("grand-tour");
    std::set<int> pars;
    double lastTotal = 0;
    for (const Planet& planet : tour.planets) {
        double total = 0;
        double lastMean = 0;
        for (const Hole& hole : planet.holes) {
            CAPTURE(planet.name, hole.name);
            const Solution solution = solve(bake(hole, planet, tour.strength).hole, SolveOptions::quick());
            CHECK(hole.par.value() == solution.suggestedPar.value());
            CHECK(solution.player.unfinished == 0);
            CHECK(solution.player.mean > lastMean);
            pars.insert(*hole.par);
            lastMean = solution.player.mean;
            total += lastMean;
        }
        CHECK(total > lastTotal);
        lastTotal = total;
    }
    CHECK(pars == std::set{2, 3, 4, 5});
}
