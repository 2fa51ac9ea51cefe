#include "app/services/check.hpp"
#include "app/services/export.hpp"
#include "app/services/sounds.hpp"
#include "c64export/explore/items.hpp"
#include "core/analysis/solver.hpp"
#include "core/compare/playability.hpp"
#include "core/course/materials.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tours.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// A hole on its planet, from which a kind of element can be taken away.
struct Setting {
    Hole hole;
    Planet planet;

    bool operator==(const Setting&) const = default;
};

void zeroInMaterials(Setting& setting, std::optional<double> MaterialOverride::*field) {
    for (const std::string& name : materialsInUse(setting.hole))
        if (setting.planet.materials.contains(name))
            (setting.planet.materials.at(name).*field).reset();
}

void dropSwitches(Setting& setting) {
    setting.hole.switches.clear();
    std::erase_if(setting.hole.shapes, [](const Shape& shape) { return !shape.closedBy.empty(); });
    for (Shape& shape : setting.hole.shapes)
        shape.openedBy.clear();
}

void dropCracks(Setting& setting) {
    for (Shape& shape : setting.hole.shapes)
        shape.breakable = false;
}

/// By kind of element that the hole has: the hole as it is for a ball that never uses one.
std::map<std::string, Setting> withoutEachKind(const Hole& hole, const Planet& planet) {
    const std::map<std::string, void (*)(Setting&)> drops{
        {"belts", [](Setting& setting) { zeroInMaterials(setting, &MaterialOverride::belt); }},
        {"springs", [](Setting& setting) { zeroInMaterials(setting, &MaterialOverride::kick); }},
        {"portals", [](Setting& setting) { setting.hole.portals.clear(); }},
        {"switches", dropSwitches},
        {"breakable shapes", dropCracks},
        {"zones", [](Setting& setting) { setting.hole.zones.clear(); }},
        {"wells", [](Setting& setting) { setting.hole.wells.clear(); }}};
    const Setting whole{hole, planet};
    std::map<std::string, Setting> settings;
    for (const auto& [kind, drop] : drops) {
        Setting setting = whole;
        drop(setting);
        if (setting != whole)
            settings.emplace(kind, std::move(setting));
    }
    return settings;
}

}  // namespace

TEST_CASE("the grand tour is five playable planets of nine holes, on one side with their art and sound") {
    const Project tour = tourOfHoles();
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
    const TempDir folder;
    const Export disk = prepareExport(tour, folder / "tour.d64", {.source = coursePath("grand-tour")});
    for (const Problem& problem : disk.warnings)
        FAIL_CHECK(problem.path << ": " << problem.message);
    CHECK(disk.disk.sides == 1);
    CHECK(disk.disk.times.title <= 12);

    // Explore is an overlay and a file for each galaxy, and takes the second side alone.
    Project exploring = tour;
    exploring.game.explore.emplace();
    const std::filesystem::path source = coursePath("grand-tour");
    GameOptions options{.sound = loadSounds(exploring, source.parent_path()).soundtrack};
    options.explore.planets = typicalPars();
    CHECK(buildGame(exploring, artworkForExport(exploring, source), options).disks.at(1).size() == 1 + 8);
}

TEST_CASE("each planet of the grand tour has its own mechanic, tune, line and blurb, and a lock") {
    const Project tour = loadCourse("grand-tour");
    const std::array<std::set<std::string>, 5> mechanics{
        {{"belts", "springs"}, {"portals"}, {"breakable shapes", "switches"}, {"zones"}, {"wells"}}};
    std::set<std::string> tunes;
    for (std::size_t index = 0; const Planet& planet : tour.planets) {
        CAPTURE(planet.name);
        std::set<std::string> taught;
        for (const Hole& hole : planet.holes) {
            CAPTURE(hole.name);
            // The last hole of all is a reprise.
            if (&hole != &tour.planets.back().holes.back())
                for (const auto& [kind, setting] : withoutEachKind(hole, planet))
                    if (taught.insert(kind).second)
                        CHECK_FALSE(hole.hint.empty());
        }
        CHECK((planet.unlock == Unlock{}) == (index == 0));
        CHECK(taught == mechanics.at(index++));
        CHECK(tunes.insert(planet.music).second);
        CHECK_FALSE(planet.speech.value().say.empty());
        CHECK_FALSE(planet.blurb.empty());
    }
}

TEST_CASE("over half of the grand tour's holes have an element without which par cannot be made") {
    const Project tour = loadCourse("grand-tour");
    int holes = 0;
    for (const HoleRef ref : allHoles(tour)) {
        const Planet& planet = tour.planets[ref.planet];
        const Hole& hole = planet.holes[ref.hole];
        auto settings = withoutEachKind(hole, planet);
        holes += settings.empty() ? 0 : 1;
        for (auto& [kind, setting] : settings) {
            // No search can try every clock of every lie, so routes that movers help are sought, and the
            // rest are ruled out.
            const auto fewest = [&tour, &without = setting](const SolveOptions& options) {
                return solve(bake(without.hole, without.planet, tour.strength).hole, options).fewest;
            };
            CAPTURE(hole.name, kind);
            if (!hole.movers.empty())
                CHECK_FALSE(fewest({.budget = 1'000'000, .traps = false, .safeRoute = false}).exists());
            setting.hole.movers.clear();
            const Route route = fewest(SolveOptions::fewest());
            CAPTURE(route.strokes);
            CHECK(route.verdict == Verdict::Impossible);
        }
    }
    CHECK(holes >= 23);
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
            note("a black hole", std::ranges::any_of(hole.wells, &Well::hazard));
            note("stamps", !hole.stamps.empty());
            for (const Portal& portal : hole.portals) {
                note("a portal that turns", portal.turn != 0);
                note("a one-way portal", !portal.bothWays);
            }
            for (const Shape& shape : hole.shapes) {
                note("a bridge", !shape.closedBy.empty());
                note("smooth", shape.smooth);
                note("decor", shape.decor);
                for (const char* name : {"grass", "rock", "sand", "ice", "rubber", "water", "lava", "air"})
                    note(name, shape.material == name && !shape.decor);
            }
            for (const Mover& mover : hole.movers) {
                note("a capsule that turns", mover.turns != 0);
                note("a hazardous mover", mover.hazard);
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
    CHECK(used.size() == 39);
}

TEST_CASE("the grand tour has the solver's pars, no traps and coins that can be had, and gets harder by hole "
          "and by planet") {
    const Project tour = loadCourse("grand-tour");
    std::set<int> pars;
    double lastTotal = 0;
    for (const Planet& planet : tour.planets) {
        double total = 0;
        double lastMean = 0;
        for (const Hole& hole : planet.holes) {
            CAPTURE(planet.name, hole.name);
            const Solution solution = solve(bake(hole, planet, tour.strength).hole, {.budget = 2'000'000});
            CHECK(hole.par.value() == solution.suggestedPar.value());
            CHECK(solution.player.unfinished == 0);
            CHECK(solution.traps.empty());
            CHECK((solution.coins.exists() && solution.missedCoins.empty()));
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
