#include "c64export/embedded.hpp"
#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/c64export/game/timing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/every_element.hpp"
#include "tests/support/random_holes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// From the tee of everyElement it takes the coin, throws the switch and breaks the shape.
constexpr Shot straightUp{64, 50};

Project withoutMovers() {
    Project project = everyElement();
    project.planets[0].holes[0].movers.clear();
    return project;
}

std::vector<Picture> phasesOf(const Project& project, HoleState state) {
    const HolePicture picture = drawHole(project.planets[0].holes[0], bake(project, {}), project.planets[0]);
    std::vector<Picture> phases;
    phases.reserve(phaseCount);
    for (int phase = 0; phase < phaseCount; ++phase)
        phases.push_back(pictureAt(picture, state, phase * phaseFrames));
    return phases;
}

bool meets(const ShotTrace& trace, std::string_view kind) {
    return std::ranges::any_of(trace.events, [&](const Event& event) { return event.origin.kind == kind; });
}

}  // namespace

TEST_CASE("the picture follows each player's state, a look along the hole and a restart") {
    const Project project = withoutMovers();
    const BakedHole hole = bake(project, {}).hole;
    const HoleState state = playShot(hole, {hole.tee}, straightUp).state;
    REQUIRE(state == (1U << firstCoinBit | 1U << firstSwitchBit | 1U << 15));

    Cabinet c64(project);
    c64.at("sx_title").leave(joyFire).at("sx_choosing").tap(joyDown).leave(joyFire);
    std::vector<Screen> idle;
    idle.reserve(12);
    while (idle.size() < 12)
        idle.push_back(c64.at("sx_aiming", 3).screen());
    const Screen second = c64.hit(straightUp, 0).at("sx_aiming", 8).screen();
    const Screen first = c64.hit(wastedShot, 1).at("sx_aiming", 8).screen();
    const Screen ahead = c64.hold(joyFire | joyRight, 60).screen();
    c64.at("sx_aiming", 3).leave(joyFire | joyDown).at("sx_paused").tap(joyRight).leave(joyFire);
    const Screen restarted = c64.at("sx_aiming", 8).screen();
    c64.play();

    const std::vector<Picture> fresh = phasesOf(project, 0);
    const std::vector<Picture> played = phasesOf(project, state);
    for (const Picture& phase : fresh)
        CHECK(std::ranges::any_of(idle, [&](const Screen& screen) { return screen.shows(phase, 0, 2); }));
    CHECK(second.strays(fresh, 0, 2) == 0);
    CHECK_SHOWS(second, "STROKES 0 o0/3 < 0.2 P2");
    CHECK(first.strays(played, 0, 2) == 0);
    CHECK(first.strays(fresh, 0, 2) > 1000);
    CHECK_SHOWS(first, "STROKES 1 o1/3 < 0.2 P1");
    CHECK(ahead.strays(played, 40, 2) == 0);
    CHECK(restarted.strays(fresh, 0, 2) == 0);
    CHECK_SHOWS(restarted, "STROKES 0 o0/3");
}

TEST_CASE("the status line has the hole's own wind") {
    Project project = projectOf({lawn()});
    project.planets[0].wind = -1;
    project.planets[0].holes[0].wind = 0.5;
    Cabinet c64(project, firstHole);
    const Screen screen = c64.at("sx_aiming").screen();
    c64.play();
    CHECK_SHOWS(screen, "WIND > 0.5");
}

TEST_CASE(
    "the game draws capsules as the editor does, also past the screen's edges and under the status line") {
    const bool high = GENERATE(false, true);
    Hole hole = lawn(2);
    if (high) {
        hole.shapes.push_back(box("grass", 20, 36, 60, 44));
        hole.tee.y = 20;
    }
    hole.movers = {{.path = {{-30, 100}, {400, -20}, {300, 220}}, .radius = 20, .length = 128, .angle = 100},
                   {.path = {{160, 50}}, .period = 128, .radius = 1, .length = 128, .turns = -1},
                   {.path = {{310, 190}, {200, 150}}, .hazard = true, .length = 30, .turns = 3},
                   {.path = {{-10, 120}}, .radius = 5, .length = 90, .angle = 7, .turns = 1}};
    // So few cells leave room for the hole to scroll.
    const bool scrolls = GENERATE(false, true);
    if (scrolls)
        hole.movers = {{.path = {{-10, 120}, {20, 110}}, .radius = 2, .length = 40, .turns = 1},
                       {.path = {{160, 6}}, .period = 128, .radius = 1, .length = 40, .turns = -1},
                       {.path = {{250, 195}}, .hazard = true, .length = 24, .turns = 3},
                       {.path = {{180, 30}}, .radius = 3, .length = 30, .angle = 7}};
    const Project project = projectOf({hole});
    Cabinet c64(project, firstHole);
    c64.run.cycleLimit = 150'000'000;
    c64.name("start_capsule");
    const Watch& turns = c64.watch("start_capsule", {c64.range("sx_clock", 2)});
    constexpr std::size_t spacing = 53;
    std::vector<Screen> screens;
    screens.reserve(20);
    while (screens.size() < 20)
        screens.push_back(c64.at("start_capsule", spacing).screen());
    c64.play();

    const HolePicture drawn = drawHole(project.planets[0].holes[0], bake(project, {}), project.planets[0]);
    REQUIRE(drawn.tiles.has_value() == scrolls);
    for (std::size_t i = 0; i < screens.size(); ++i) {
        // The movers take turns from the last, and each is where it was as its turn began.
        Picture wanted = decodePicture(drawn.bytes);
        for (std::size_t turn = (i + 1) * spacing - 1 - maxMovers; turn < (i + 1) * spacing - 1; ++turn) {
            const std::vector<std::uint8_t>& clock = turns.hits.at(turn).bytes;
            drawCapsule(wanted, drawn.capsules.at(maxMovers - 1 - turn % maxMovers).value(),
                        clock[0] | clock[1] << 8);
        }
        CAPTURE(high, scrolls, i);
        CHECK(screens[i].shows(wanted, screens[i].column(), 2, high ? 2 : 0));
    }
}

TEST_CASE("doors open and shapes break with no late frame, among capsules and animation") {
    const bool ntsc = GENERATE(false, true);
    CAPTURE(ntsc);
    Project project = everyElement();
    Hole& hole = project.planets[0].holes[0];
    hole.shapes.push_back(door(box("ice", 160, 20, 280, 170), "gate"));
    hole.movers[0] = {.path = {{220, 100}}, .radius = 20, .length = 128, .turns = 1};
    hole.movers[1] = {.path = {{200, 90}}, .radius = 2, .length = 128, .turns = -1};
    const std::vector<Shot> shots{straightUp, {20, 64, 100}, {40, 60, 30}};
    Cabinet c64(project, {.selfPlay = SelfPlay::Watch, .routes = {shots}, .cartridge = Cartridge::MagicDesk});
    c64.run.ntsc = ntsc;
    const Watch& shown = c64.watch("sx_shown");
    const Watch& launches = c64.watch("sx_launch");
    const Watch& views = c64.watch("sx_view_begin");
    const Watch& before = c64.at("sx_hole_begin").read({c64.range("sx_late_frames")});
    const Watch& after = c64.at("sx_aiming").hold(joyLeft | joyUp, 60).read({c64.range("sx_late_frames")});
    c64.play("x64sc");

    std::vector<ProbeHit> breaks = launches.hits;
    breaks.insert(breaks.end(), views.hits.begin(), views.hits.end());
    CHECK(shown.hits.size() > 200);
    CHECK(after.bytes()[0] - before.bytes()[0] == 0);
    CHECK(missedFrames(shown.hits, breaks, ntsc) == 0);
}

TEST_CASE("the view follows the ball through a portal, even to just past the screen's edge") {
    const double exit = GENERATE(326.0, 900.0);
    Hole hole = lawn(3);
    hole.portals = {{.from = {40, 140}, .to = {exit, 100}, .bothWays = false}};
    const Project project = projectOf({hole});
    const BakedHole baked = bake(project, {}).hole;
    const ShotTrace trace = traceShot(baked, {baked.tee}, {64, 30});
    REQUIRE(meets(trace, "portal"));
    Cabinet c64(project, firstHole);
    const Watch& shown = c64.watch("sx_shown", {spriteRegisters, c64.range("sx_view", 2)});
    c64.hit(trace.shot).at("sx_aiming").play();
    REQUIRE(shown.hits.size() == trace.frames.size());
    for (std::size_t i = 0; i < shown.hits.size(); ++i) {
        const std::vector<std::uint8_t>& bytes = shown.hits[i].bytes;
        const int view = bytes[spriteRegisters.size] | bytes[spriteRegisters.size + 1] << 8;
        REQUIRE(spriteAt(bytes, 0).x + view == trace.frames[i].pixel().x);
    }
}

TEST_CASE("each element has its own sound") {
    struct Scene {
        Hole hole = lawn();
        std::set<std::string> sounds{};
    };
    std::vector<Scene> scenes;
    const auto scene = [&](std::set<std::string> sounds) -> Hole& {
        return scenes.emplace_back(Scene{.sounds = std::move(sounds)}).hole;
    };
    const Point above{40, 140};
    scene({"FAN"}).zones = {zoneBox(20, 100, 60, 150, {0, -2})};
    scene({"SYRUP"}).zones = {zoneBox(20, 100, 60, 150, {}, 1)};
    scene({"WELL"}).wells = {{above, 20, 2}};
    scene({"WELL", "SWALLOW"}).wells = {{{40, 130}, 40, 2, true}};
    scene({"PORTAL"}).portals = {{above, {200, 150}}};
    scene({"SWITCH", "DOOR"}).switches = {{above, "a"}};
    scene({"COIN", "RING"}).coins = {{above}};
    scene({"PEG"}).pegs = {{above}};
    scene({"ZAP"}).movers = {{.path = {above}, .hazard = true}};
    scene({"BREAK"}).shapes.push_back(breakable(box("rock", 20, 130, 60, 140)));
    scene({"SPRING"}).shapes.push_back(box("spring", 20, 126, 60, 130));
    scene({"BELT"}).shapes.push_back(box("belt", 20, 180, 70, 190));

    Project project = projectOf({});
    project.planets[0].materials = {{"belt", {.belt = 1}}, {"spring", {.kick = 1}}};
    for (const Scene& one : scenes)
        project.planets[0].holes.push_back(one.hole);
    const Labels labels = embeddedLabels("game.lbl");
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        std::vector<std::vector<Shot>> routes(i + 1);
        routes[i] = {{64, 36}};
        Cabinet c64(project, {.startHole = static_cast<int>(i) + 1,
                              .selfPlay = SelfPlay::Watch,
                              .routes = routes,
                              .cartridge = Cartridge::MagicDesk});
        c64.name("start_effect");
        const Watch& effects = c64.watch("start_effect", {{labels.at("effect")}});
        c64.at("sx_aiming").play();
        std::set<std::string> heard;
        for (const ProbeHit& hit : effects.hits)
            for (const auto& [name, number] : labels)
                if (name.starts_with("SOUND_") && number == hit.bytes[0])
                    heard.insert(name.substr(6));
        for (const char* common : {"HIT", "TAP", "BOUNCE"})
            heard.erase(common);
        CHECK(heard == scenes[i].sounds);
    }
}

TEST_CASE("the exported game plays holes with every element as the editor does") {
    Project project = everyElement();
    for (unsigned seed = 0; seed < 4; ++seed) {
        RandomHole random = randomHoleWithIdeas(seed);
        random.planet.holes = {random.hole};
        random.planet.strength = random.strength;
        project.planets.push_back(std::move(random.planet));
    }
    GameOptions options{.selfPlay = SelfPlay::Test};
    std::vector<std::string> expected;
    for (const HoleRef ref : allHoles(project)) {
        const BakedHole hole = bake(project, ref).hole;
        std::vector<Shot>& route = options.routes.emplace_back();
        const std::vector<Shot> shots{straightUp, {20, 64, 100}, {100, 50, 7}};
        for (const ShotTrace& trace : traceShots(hole, {hole.tee}, shots)) {
            route.push_back(trace.shot);
            expected.push_back(ballHex(trace.frames.back()));
        }
    }
    Cabinet c64(project, options);
    c64.run.cycleLimit *= 3;
    const Watch& ends = c64.watch("sx_next_lie", {c64.range("sx_ball", ballSize)});
    c64.at("sx_done", 0).play();
    std::vector<std::string> found;
    for (const ProbeHit& hit : ends.hits)
        found.push_back(fmt::format("{:02x}", fmt::join(hit.bytes, "")));
    CHECK(options.routes.size() == 5);
    CHECK(found == expected);
}
