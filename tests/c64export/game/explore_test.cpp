#include "c64export/media/d64.hpp"
#include "core/engine/play.hpp"
#include "core/explore/proof.hpp"
#include "core/terrain/bake.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <fmt/format.h>

using namespace sixiron;
using namespace sixiron::explore;
using namespace sixiron::test;

namespace {

constexpr char deleteKey = 1;
constexpr char returnKey = 2;

Project exploring(Project project = {.title = "Far Links"}) {
    project.game.explore =
        Explore{"5A4A0248B753", "..LEXEGEZACEBISOUSESARMAINDIREA.ERATENBERALAVETIEDORQUANTEISRION"};
    return project;
}

/// A game in which one planet is proved.
struct Trip {
    Trip(Project game, PlanetPlace place)
        : project(std::move(game)), world(planetAt(project, place)),
          proved(provePlanet(world, project.strength)) {
        options.explore.planets = packAlone(place, proved);
    }

    Project project;
    GalaxyPlanet world;
    ProvedPlanet proved;
    GameOptions options{};
};

/// Ends at the chart's next look for a key.
Cabinet& type(Cabinet& c64, const std::string& keys) {
    for (const char key : keys) {
        c64.at("sx_key_typed").write({});
        c64.run.probes.back().accumulator = key;
        // VICE counts the pass again once a register has changed.
        c64.at("sx_key_typed");
    }
    return c64.at("sx_key_typed");
}

Cabinet& find(Cabinet& c64, const std::string& name) {
    return type(c64, 'F' + name + returnKey);
}

void checkTellsOf(const Screen& screen, const GalaxyPlanet& world) {
    std::string words = world.description;
    std::ranges::transform(words, words.begin(), [](char letter) { return char(std::toupper(letter)); });
    std::string shown = screen.text();
    std::ranges::replace(shown, '\n', ' ');
    shown.erase(std::unique(shown.begin(), shown.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                shown.end());
    const double wind = world.planet.wind;
    CHECK_THAT(shown, Catch::Matchers::Contains(
                          fmt::format("#{} {} AT {},{}", world.index, world.name, world.x, world.y)));
    CHECK_THAT(shown, Catch::Matchers::Contains(fmt::format("GRAVITY {:.2f} AIR {:.2f} WIND {}{:.2f} {}",
                                                            world.planet.gravity, world.planet.drag,
                                                            wind == 0  ? ""
                                                            : wind < 0 ? "<"
                                                                       : ">",
                                                            std::abs(wind), words)));
}

std::vector<std::uint8_t> savedScores(const std::string& disk) {
    const std::string image = readFile(disk);
    const DiskContents contents = readD64(std::vector<std::uint8_t>(image.begin(), image.end()));
    const auto file = std::ranges::find(contents.files, "SCORES B", &DiskFile::name);
    REQUIRE(file != contents.files.end());
    return file->bytes;
}

/// Holes out by each route.
void playNine(Cabinet& c64, const ProvedPlanet& proved) {
    for (const ProvedHole& hole : proved)
        for (const Shot& shot : hole.route)
            c64.hit(shot);
}

}  // namespace

TEST_CASE("the chart tells of Elite's planets, and finds them by name in any galaxy") {
    const Project project = exploring();
    Cabinet c64(project, {.cartridge = Cartridge::MagicDesk});
    const Screen first = type(pastTitle(c64), "").screen();
    const Screen next = type(c64, "N").screen();
    const Screen lave = find(c64, std::string("LAVV") + deleteKey + 'E').screen();
    const GalaxyPlanet far = planetAt(project, {8, 200});
    const Screen farAway = find(c64, far.name).screen();
    const Screen nowhere = find(c64, "ZZZ").screen();
    const Screen round = type(c64, "\3G3").screen();
    const Screen byStart = find(c64, "RIED").screen();
    c64.leave(joyFire).at("sx_key_typed").play();

    CHECK_SHOWS(first, "GALAXY 1 VISITED 0 BEATEN 0");
    checkTellsOf(first, planetAt(project, {1, 0}));
    checkTellsOf(next, planetAt(project, {1, 1}));
    CHECK_SHOWS(lave, "#7 LAVE AT 20,173");
    checkTellsOf(lave, planetAt(project, {1, 7}));
    CHECK_SHOWS(farAway, "GALAXY 8");
    checkTellsOf(farAway, far);
    CHECK_SHOWS(nowhere, "NO SUCH PLANET");
    CHECK_SHOWS(round, "GALAXY 1");
    CHECK_SHOWS(round, "PLAYERS 3");
    CHECK_SHOWS(byStart, "RIEDQUAT");
}

TEST_CASE("the joystick chooses the planet nearest to the cursor, and changes the galaxy at a side") {
    const Project project = exploring();
    Cabinet c64(project, {.cartridge = Cartridge::MagicDesk});
    pastTitle(c64).at("sx_charting").hold(joyRight | joyUp, 140).at("sx_charting", 3);
    const Screen corner = c64.screen();
    const Screen beyond = c64.leave(joyRight).at("sx_charting", 3).screen();
    c64.play();
    const std::vector<GalaxyPlanet> galaxy = makeGalaxy(addressOf(*project.game.explore));
    checkTellsOf(corner,
                 std::ranges::min(galaxy, {}, [](const auto& world) { return 255 - world.x + world.y / 2; }));
    CHECK_SHOWS(beyond, "GALAXY 2");
}

TEST_CASE("a planet's nine are built within two seconds each and without loading, and beating it is saved") {
    Trip trip(exploring(GENERATE(Project{}, projectOf({lawn()}))), {1, 7});
    const bool hasHoles = !trip.project.planets.empty();
    if (hasHoles)
        trip.options.cartridge = Cartridge::EasyFlash;
    const auto toChart = [&](Cabinet& c64) -> Cabinet& {
        if (hasHoles)
            return c64.at("sx_title").leave(joyDown).at("sx_waiting").tap(joyDown).leave(joyFire);
        return pastTitle(c64);
    };
    Cabinet c64(trip.project, trip.options);
    c64.run.cycleLimit *= 2;
    for (const char* label : {"place_item", "build_explore_hole", "explore_hole_built"})
        c64.name(label);
    const Watch& loads = c64.watch("place_item");
    const Watch& begun = c64.watch("build_explore_hole");
    const Watch& built = c64.watch("explore_hole_built");
    // The menus have other code at those addresses.
    c64.name("overlay_in");
    for (Probe& probe : std::span(c64.run.probes).last(2))
        probe.condition = fmt::format("@cpu:${:04x} == $02", c64.game.labels.at("overlay_in"));
    find(toChart(c64), "LAVE").leave(joyFire);
    playNine(c64, trip.proved);
    const Screen card = c64.at("sx_waiting", 3).screen();
    const Screen beaten = type(c64.leave(joyFire), "").screen();
    const Screen saved = type(c64, "V").screen();
    c64.play();

    std::string pars = "PAR";
    std::string strokes = "P1";
    for (const ProvedHole& hole : trip.proved) {
        pars += fmt::format(" {}", hole.par);
        strokes += fmt::format(" {}", hole.route.size());
    }
    CHECK_SHOWS(card, pars);
    CHECK_SHOWS(card, strokes);
    CHECK_SHOWS(card, "YOU HAVE BEATEN THE PLANET");
    CHECK_SHOWS(beaten, "VISITED 1 BEATEN 1");
    CHECK_SHOWS(beaten, "V SAVE");
    CHECK_SHOWS(saved, "LAVE AT 20,173 BEATEN");
    CHECK(saved.text().find("V SAVE") == std::string::npos);
    REQUIRE(built.hits.size() == holesOnPlanet);
    for (std::size_t i = 0; i < built.hits.size(); ++i)
        CHECK(built.hits[i].cycle - begun.hits[i].cycle < 2 * 985'248);
    for (const ProbeHit& load : loads.hits)
        CHECK((load.cycle < begun.hits.front().cycle || load.cycle > beaten.watch->hits.at(0).cycle));
    if (hasHoles)
        return;

    Cabinet again(trip.project, trip.options);
    again.run.disk = c64.run.disk;
    const Screen later = type(toChart(again), "").screen();
    again.play();
    CHECK_SHOWS(later, "VISITED 1 BEATEN 1");

    trip.project.game.explore->seed.clear();
    Cabinet reseeded(trip.project);
    reseeded.game.disks[0].push_back({"SCORES B", savedScores(c64.run.disk)});
    const Screen fresh = type(toChart(reseeded), "").screen();
    reseeded.play();
    CHECK_SHOWS(fresh, "VISITED 0 BEATEN 0");
}

TEST_CASE("a round that is given up only visits the planet, and the game's own holes play afterwards") {
    Trip trip(exploring(projectOf({lawn()})), {3, 41});
    trip.options.explore.place = {3, 41};
    trip.options.explore.hole = 1;
    Cabinet c64(trip.project, trip.options);
    c64.at("sx_aiming").tap(joyFire | joyDown).at("sx_paused").tap(joyLeft).leave(joyFire);
    const Screen chart = type(c64, "").screen();
    c64.leave(joyFire | joyDown);
    const Screen ending = playRound(pastTitle(c64), trip.project, 2);
    c64.at("sx_choosing").play();
    CHECK_SHOWS(chart, "GALAXY 3 VISITED 1 BEATEN 0");
    checkTellsOf(chart, trip.world);
    CHECK_SHOWS(ending, "A NEW BEST SCORE, SAVED TO DISK");
}

TEST_CASE("a game that boots into a hole of Explore plays its shots as the project's hole does") {
    Trip trip(exploring(), {2, 9});
    const Planet planet = buildPlanet(trip.world, trip.proved);
    const std::vector<Shot> shots{{40, 50}, {90, 64}};
    trip.options.selfPlay = SelfPlay::Watch;
    trip.options.cartridge = Cartridge::MagicDesk;
    trip.options.explore.place = {2, 9};
    trip.options.explore.hole = 8;
    trip.options.explore.route = shots;
    Cabinet c64(trip.project, trip.options);
    const Watch& frames = c64.watch("sx_frame_end", {c64.range("sx_ball", ballSize)});
    const Screen tee = c64.at("sx_hole_begin").screen();
    c64.at("sx_aiming").play();

    const BakedHole hole = bake(planet.holes[7], planet, trip.project.strength).hole;
    std::vector<std::vector<std::uint8_t>> wanted;
    for (const ShotTrace& trace : traceShots(hole, {hole.tee}, shots))
        for (const Ball& ball : trace.frames) {
            const auto bytes = ballBytes(ball);
            wanted.emplace_back(bytes.begin(), bytes.end());
        }
    REQUIRE(frames.hits.size() == wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i)
        REQUIRE(frames.hits[i].bytes == wanted[i]);
    CHECK_SHOWS(tee, fmt::format("HOLE 8 PAR {}", trip.proved[7].par));
}

TEST_CASE("a peg that is broken and a coin that is taken leave the picture") {
    const bool coin = GENERATE(false, true);
    Trip trip(exploring(), {1, 0});
    std::optional<Pixel> centre;
    for (int index = 0; !centre; ++index) {
        trip = {trip.project, {1, index}};
        const Planet planet = buildPlanet(trip.world, trip.proved);
        for (std::size_t hole = 0; hole < planet.holes.size() && !centre; ++hole) {
            const Hole& own = planet.holes[hole];
            if (coin ? own.coins.empty() : own.pegs.size() < 2)
                continue;
            const BakedHole baked = bake(own, planet, trip.project.strength).hole;
            for (Shot shot{0, 48}; shot.angle < angleCount / 2 && !centre; ++shot.angle)
                if (const Ball end = playShot(baked, {baked.tee}, shot);
                    end.state == (coin ? HoleState{1} << firstCoinBit : 2) && end.status == Outcome::Rest &&
                    std::min(end.pixel().y, baked.tee.y) > 48) {
                    const Point at = coin ? own.coins[0].at : own.pegs[1].at;
                    centre = {int(at.x), int(at.y)};
                    trip.options.explore = {trip.options.explore.planets, {1, index}, int(hole) + 1, {shot}};
                }
        }
    }
    trip.options.selfPlay = SelfPlay::Watch;
    trip.options.cartridge = Cartridge::MagicDesk;
    Cabinet c64(trip.project, trip.options);
    const MemoryRange cell{static_cast<std::uint16_t>(0xE000 + centre->y / 8 * 320 + centre->x / 8 * 8), 8};
    const Watch& before = c64.at("sx_hole_begin").read({cell});
    const Watch& after = c64.at("sx_aiming", 5).read({cell});
    c64.play();
    // The backdrop's pixels have both bits set or both clear.
    const auto isBackdrop = [](std::uint8_t bits) { return ((bits ^ bits >> 1) & 0x55) == 0; };
    CHECK(std::ranges::none_of(before.bytes(), isBackdrop));
    CHECK(std::ranges::all_of(after.bytes(), isBackdrop));
}

TEST_CASE("Explore fits beside the grand tour, and says so where it does not fit") {
    Project project = exploring(loadCourse("grand-tour"));
    CHECK_FALSE(hasErrors(checkGame(project)));
    project.planets[0].holes.resize(200, lawn());
    CHECK(checkGame(project).back().path == "game.explore");
}

TEST_CASE("Explore takes at most 160 blocks, whatever its pars, and cannot be one file") {
    const auto blocksOf = [](const Game& game) {
        int blocks = 0;
        for (const GameFile& file : game.disks.at(0))
            blocks += blocksFor(file.bytes.size());
        return blocks;
    };
    GameOptions options;
    for (std::uint64_t i = 0; i < galaxyCount * planetsInGalaxy; ++i)
        options.explore.planets.push_back(branch({}, i).bits() << 16 ^ branch({}, ~i).bits());
    const Project project = projectOf({lawn()});
    CHECK(blocksOf(buildGame(exploring(project), {}, options)) - blocksOf(buildGame(project, {}, {})) <= 160);
    CHECK(buildGame(exploring(project), {}, {.singleFile = true}).problems.at(0).path == "game.explore");
}
