#include "core/analysis/solver.hpp"
#include "core/compare/playability.hpp"
#include "core/course/element_kind.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "core/engine/play.hpp"
#include "core/galaxy/generate.hpp"
#include "core/galaxy/layout.hpp"
#include "core/galaxy/names.hpp"
#include "tests/support/catch.hpp"

#include <set>

using namespace sixiron;

namespace {

const GalaxyAddress elite{parseSeed("5A4A0248B753"), 1,
                          "..LEXEGEZACEBISOUSESARMAINDIREA.ERATENBERALAVETIEDORQUANTEISRION"};

bool hasRudeName(const GalaxyAddress& address) {
    const std::vector<GalaxyPlanet> planets = makeGalaxy(address);
    return std::any_of(planets.begin(), planets.end(), [](const GalaxyPlanet& world) { return world.rude; });
}

}  // namespace

TEST_CASE("a twist is Fibonacci's rule with three words") {
    Seed seed{0xFFFF, 2, 3};
    seed.twist();
    CHECK(seed == Seed{2, 3, 4});
}

TEST_CASE("the next galaxy rotates each byte, and the ninth is the first") {
    CHECK(formatSeed(nextGalaxy(parseSeed("80017FFF00A5"))) == "0102FEFF004B");
    Seed seed = defaultSeed;
    for (int number = 0; number < galaxyCount; ++number)
        seed = nextGalaxy(seed);
    CHECK(seed == defaultSeed);
}

TEST_CASE("Elite's seed and syllables give Elite's planets") {
    const std::vector<GalaxyPlanet> planets = makeGalaxy(elite);
    REQUIRE(planets.size() == 256);
    CHECK(planets[0].name == "TIBEDIED");
    CHECK(std::tie(planets[7].name, planets[7].x, planets[7].y) == std::tuple("LAVE", 20, 173));
    CHECK(planets[7].planet.name == "Lave");
    CHECK(planets[129].name == "ZAONCE");
    CHECK(planets[147].name == "DISO");
}

TEST_CASE("seeds and syllables are read as people type them, or refused") {
    for (const char* text : {"5a4a0248b753", "5A4A 0248 B753", "$5A4A0248B753", "0x5A4A0248B753"})
        CHECK(parseSeed(text) == Seed{0x5A4A, 0x0248, 0xB753});
    for (const char* text : {"", "5A4A0248B75", "5A4A0248B7533", "5A4A0248B75G", "-A4A0248B753"})
        CHECK_THROWS_AS(parseSeed(text), std::invalid_argument);
    CHECK(parseSyllables(std::string(64, 'a')) == std::string(64, 'A'));
    CHECK_THROWS_WITH(parseSyllables("ABC"), "32 syllables take 64 characters, not 3");
    CHECK_THROWS_AS(parseSyllables(std::string(64, '1')), std::invalid_argument);
    CHECK_THROWS_AS(makeGalaxy({.number = 9}), std::invalid_argument);
    CHECK(planetFromSeed({}).name == "UNNAMED");
}

TEST_CASE("the default galaxies have no rude name") {
    for (int number = 1; number <= galaxyCount; ++number)
        CHECK_FALSE(hasRudeName({.number = number}));
}

TEST_CASE("a rude galaxy is flagged, and the next clean seed is the first clean one") {
    CHECK(isRude("BIARSEDI"));
    GalaxyAddress address = elite;
    address.number = 7;
    REQUIRE(hasRudeName(address));
    const Seed clean = nextCleanSeed(address).value();
    while (address.seed != clean) {
        REQUIRE(hasRudeName(address));
        address.seed = Seed::fromBits(address.seed.bits() + 1);
    }
    CHECK_FALSE(hasRudeName(address));
    CHECK_FALSE(nextCleanSeed({.syllables = std::string(64, 'K')}));
}

TEST_CASE("a galaxy has every kind of terrain, ground and air, and a wide range of gravity") {
    for (int number = 1; number <= galaxyCount; ++number) {
        std::set<Terrain> terrains;
        std::set<std::string> grounds;
        std::set<double> gravities, drags;
        for (const GalaxyPlanet& world : makeGalaxy({.number = number})) {
            terrains.insert(world.terrain);
            grounds.insert(world.geology.ground);
            gravities.insert(world.planet.gravity);
            drags.insert(world.planet.drag);
        }
        CHECK(terrains.size() == terrainCount);
        CHECK(grounds.size() == 8);
        CHECK(drags.size() == 4);
        CHECK(gravities.size() > 24);
    }
}

TEST_CASE("planets pass the playability report at both ends of gravity, with every air, wind and ground") {
    std::set<std::tuple<double, double, double, std::string>> seen;
    for (std::uint64_t number = 0; number < 40'000; ++number) {
        const Seed any = branch(defaultSeed, number);
        const auto gravityBits = static_cast<std::uint16_t>(number % 2 == 0 ? 0 : 0xFFFF);
        GalaxyPlanet world = planetFromSeed({any.w0, gravityBits, any.w2});
        Planet& planet = world.planet;
        if (!seen.emplace(planet.gravity, planet.drag, planet.wind, world.geology.ground).second)
            continue;
        for (const std::string& ground : {world.geology.ground, world.geology.stone, world.geology.trap}) {
            planet.holes = {{.shapes = {{ground, {{0, 150}, {320, 150}, {320, 200}, {0, 200}}}}}};
            CAPTURE(planet.gravity, planet.drag, planet.wind, ground);
            CHECK(assessPlayability(planet, Project{}.strength).reasons == std::vector<std::string>{});
        }
    }
    CHECK(seen.size() == 2 * (1 + 3 * 5) * 8);
}

TEST_CASE("dice fall evenly, even from a seed of zeros") {
    Dice dice({});
    std::array<int, 6> counts{};
    for (int roll = 0; roll < 60'000; ++roll)
        ++counts.at(std::size_t(dice.between(1, 6) - 1));
    for (const int count : counts)
        CHECK(count == Approx(10'000).margin(400));
}

TEST_CASE("layouts are varied, and made of few whole points") {
    std::set<std::string> materials;
    std::set<int> widths;
    std::size_t pegs = 0, movers = 0, playable = 0;
    for (int number = 0; number < 40; ++number) {
        const Hole hole = layOutHole({Terrain(number % terrainCount), {}, number * 100 / 39, 400},
                                     branch(defaultSeed, std::uint64_t(number)));
        std::size_t points = 0;
        for (const Shape& shape : hole.shapes) {
            materials.insert(shape.material);
            points += shape.points.size();
            CHECK(std::all_of(shape.points.begin(), shape.points.end(),
                              [](Point p) { return p.x == int(p.x) && p.y == int(p.y); }));
        }
        CHECK(points <= 80 * std::size_t(hole.screens));
        widths.insert(hole.screens);
        pegs += hole.pegs.size();
        movers += hole.movers.size();
        playable += bake(hole, {}, Project{}.strength).playable() ? 1U : 0U;
    }
    CHECK(materials == std::set<std::string>{"air", "grass", "rock", "rubber", "sand", "water"});
    CHECK(widths.size() == 3);
    CHECK(pegs > 0);
    CHECK(movers > 0);
    CHECK(playable >= 36);
}

TEST_CASE(
    "generated holes can be finished, have the solver's par, get harder, and repeat at any thread count") {
    const GalaxyPlanet world = makeGalaxy({})[8];
    std::vector<double> progress;
    const Planet planet =
        generatePlanet(world, 2, {.control = {.threads = 1, .progress = [&](const SearchProgress& now) {
                                                  progress.push_back(now.share);
                                              }}});
    CHECK(progress == std::vector{0.0, 0.5, 1.0});
    CHECK(planet == generatePlanet(world, 2, {.control = {.threads = 2}}));
    CHECK(assessPlayability(planet, Project{}.strength).playable());
    REQUIRE(planet.holes.size() == 2);
    double mean = 0;
    for (const Hole& hole : planet.holes) {
        const BakedHole baked = bake(hole, planet, Project{}.strength).hole;
        const Solution solution = solve(baked, SolveOptions::quick());
        CHECK(traceShots(baked, {baked.tee}, solution.fewest.shots).back().outcome() == Outcome::Holed);
        CHECK(hole.par == solution.suggestedPar);
        CHECK(solution.player.mean > mean);
        mean = solution.player.mean;
    }
}

TEST_CASE("a planet's holes have the elements that suit it") {
    const auto used = [](LayoutRequest request) {
        std::set<std::string_view> kinds;
        for (std::uint64_t number = 0; number < 60; ++number) {
            const Hole hole = layOutHole(request, branch(defaultSeed, number));
            for (const ElementKind* kind : elementKinds())
                if (kind->count(hole) > 0)
                    kinds.insert(kind->name);
        }
        return kinds;
    };
    using Kinds = std::set<std::string_view>;
    CHECK(used({.terrain = Terrain::Lakes, .level = 70}) == Kinds{"shape", "peg", "mover", "zone", "coin"});
    CHECK(used({.terrain = Terrain::Caves, .level = 70, .air = false}) ==
          Kinds{"shape", "peg", "mover", "well", "portal", "switch", "coin"});
}

TEST_CASE("a seed gives the layouts that it has always given") {
    std::uint32_t hash = 2166136261;  // FNV-1a
    for (const GalaxyPlanet& world : makeGalaxy({}))
        for (const char byte : writeProject(
                 {.planets = {{.holes = {layOutHole({world.terrain, world.geology, world.index % 101},
                                                    world.seed)}}}}))
            hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619;
    CHECK(hash == 0x39D43362U);
}

TEST_CASE("only holes that fit are kept") {
    const GalaxyPlanet world = makeGalaxy({})[0];
    const auto outOnly = [](const Hole& hole, const Bake&, const Planet&) {
        return hole.edges == Edges::Out && hole.screens == 1;
    };
    const Hole hole = generatePlanet(world, 1, {.fits = outOnly}).holes.at(0);
    CHECK((hole.edges == Edges::Out && hole.screens == 1));
    CHECK_THROWS_AS(generatePlanet(world, 1, {.fits = [](auto&&...) { return false; }}), GenerateError);
    CHECK_THROWS_AS(generatePlanet(world, 1, {.control = {.cancelled = [] { return true; }}}),
                    SearchCancelled);
}

TEST_CASE("a hole rolled again is new, and keeps a full planet within its materials") {
    Planet planet;
    Hole& old = planet.holes.emplace_back(Hole{.par = 2});
    for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        planet.materials[name] = {.friction = 0.5};
        old.shapes.push_back({name, {{0, 150}, {320, 150}, {0, 200}}});
    }
    const Hole rolled = rollHoleAgain(planet, old);
    CHECK(rolled.shapes != old.shapes);
    CHECK(rolled.par.has_value());
    planet.holes.push_back(rolled);
    CHECK(materialsInUse(planet).size() == maxMaterials);
}
