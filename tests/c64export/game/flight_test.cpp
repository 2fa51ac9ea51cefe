#include "core/terrain/bodies.hpp"
#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/c64export/game/timing.hpp"
#include "tests/support/catch.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// A closed room full of all that takes time.
Project crowdedProject() {
    Hole hole = lawn();
    hole.edges = Edges::Wall;
    hole.shapes = {box("rubber", 0, 180, 320, 200), box("rubber", 0, 20, 100, 100),
                   box("rubber", 100, 20, 320, 40)};
    hole.cup = {300, 170};
    for (int i = 0; i < maxPegs; ++i)
        hole.pegs.push_back({{70.0 + 13 * i, 120.0 + 15 * (i % 4)}});
    for (int i = 0; i < maxMovers; ++i)
        hole.movers.push_back({{{20.0 + 70 * i, 160}, {80.0 + 70 * i, 120}}, 64, 6.0 + 4 * i});
    Project project = projectOf({hole});
    project.strength = strengthRange.max;
    project.planets[0].drag = 0.6;
    project.planets[0].wind = 0.5;
    return project;
}

/// Makes one step of the physics take 60,000 cycles more.
void slowStep(Cabinet& c64, int pass) {
    const std::uint16_t step = c64.game.labels.at("sx_frame_begin");
    // ldx #0; ldy #47; inner: dex; bne inner; dey; bne inner; jmp sx_frame_begin
    const std::vector<int> delay{0xA2, 0,    0xA0, 47,   0xCA,        0xD0,     0xFD,
                                 0x88, 0xD0, 0xFA, 0x4C, step & 0xFF, step >> 8};
    c64.run.probes.push_back(
        {.address = step, .pass = pass, .write = pokesAt(0x0350, delay), .command = "r pc = $0350"});
}

}  // namespace

TEST_CASE("each video frame shows the next frame of the physics, on a crowded hole and with dear steps") {
    const bool ntsc = GENERATE(false, true);
    CAPTURE(ntsc);
    const Project project = crowdedProject();
    const std::vector<Shot> shots{{12, 64, 5}, {150, 64, 40}, {100, 64, 17}};
    Cabinet c64(project, {.selfPlay = SelfPlay::Watch, .routes = {shots}, .cartridge = Cartridge::MagicDesk});
    c64.run.ntsc = ntsc;
    for (int pass = 1; pass < 200; pass += 30)
        slowStep(c64, pass);
    c64.name("delayed", 0x035A);
    const Watch& delayed = c64.watch("delayed");
    const Watch& shown = c64.watch("sx_shown", {spriteRegisters});
    const Watch& launches = c64.watch("sx_launch");
    const Watch& before = c64.at("sx_hole_begin").read({c64.range("sx_late_frames")});
    const Watch& after = c64.at("sx_aiming").hold(joyLeft | joyUp, 60).read({c64.range("sx_late_frames")});
    c64.play("x64sc");

    CHECK(delayed.hits.size() == 7);
    CHECK(after.bytes()[0] - before.bytes()[0] == 0);
    CHECK(missedFrames(shown.hits, launches.hits, ntsc) == 0);
    const BakedHole hole = bake(project, {}).hole;
    std::vector<std::vector<Pixel>> expected, found;
    for (const ShotTrace& trace : traceShots(hole, {hole.tee}, shots))
        for (const Ball& ball : trace.frames)
            expected.push_back({ball.pixel(), poseAt(hole.clockedBodies()[0], ball.clock).centre,
                                poseAt(hole.clockedBodies()[1], ball.clock).centre});
    for (const ProbeHit& hit : shown.hits)
        found.push_back({spriteAt(hit.bytes, 0), spriteAt(hit.bytes, 4), spriteAt(hit.bytes, 5)});
    // NTSC shows some frames twice, to keep to 50 a second.
    CHECK(double(found.size()) ==
          Approx(double(expected.size()) * (ntsc ? 59.826 / 50 : 1)).margin(ntsc ? 4 : 0));
    for (auto* frames : {&expected, &found})
        frames->erase(std::unique(frames->begin(), frames->end()), frames->end());
    CHECK((found == expected));
}

TEST_CASE("the movers keep their pace from the aim through the swing and the flight to the next aim") {
    Hole hole = lawn();
    hole.movers = {{{{20, 40}, {300, 40}}, 512, 8}};
    const Project project = projectOf({hole});
    Cabinet c64(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk});
    const Watch& frames = c64.at("sx_aiming").watch("sx_input_read", {spriteRegisters});
    c64.at("sx_aiming", 5).hit({64, 10}).at("sx_aiming", 5).play();

    const Body mover = bake(project, {}).hole.clockedBodies()[0];
    std::vector<Pixel> lap, found;
    for (int clock = 0; clock < mover.lap(); ++clock)
        lap.push_back(poseAt(mover, clock).centre);
    for (const ProbeHit& hit : std::span(frames.hits).subspan(2))
        found.push_back(spriteAt(hit.bytes, 4));
    REQUIRE(found.size() > 50);
    CHECK((std::search(lap.begin(), lap.end(), found.begin(), found.end()) != lap.end()));
}

TEST_CASE(
    "a ball under a mover flashes, the game says WAIT, and a swing is held until the mover has passed") {
    Hole hole = lawn();
    hole.movers = {{{{30, 172}, {94, 172}}, 512, 10}};
    const Project project = projectOf({hole});
    const BakedHole baked = bake(project, {}).hole;
    const Shot shot{70, 20};
    const int clear = firstClearClock(baked, baked.tee, 30);
    REQUIRE(clear > 60);

    Cabinet c64(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk});
    const Watch& frames = c64.watch("sx_input_read", {spriteRegisters, {0xD027, 1}});
    const Watch& ball = c64.watch("sx_frame_end", {c64.range("sx_ball", ballSize)});
    const Screen aiming = c64.at("sx_aiming", 30).screen();
    const Screen swinging = c64.hit(shot).at("sx_input_read", 50).screen();
    const Screen flying = c64.at("sx_shown").screen();
    c64.play();

    CHECK_SHOWS(aiming, "PAR 2 WAIT WIND");
    CHECK_SHOWS(swinging, "PAR 2 WAIT WIND");
    CHECK_SHOWS(flying, "PAR 2 STROKES 1 WIND");
    CHECK(std::ranges::equal(ball.bytes(),
                             ballBytes(traceShot(baked, {baked.tee}, {70, 20, clear}).frames[0])));
    std::set<int> colours;
    REQUIRE(std::ssize(frames.hits) > clear);
    for (int clock = 1; clock <= clear; ++clock) {
        const std::vector<std::uint8_t>& bytes = frames.hits[static_cast<std::size_t>(clock)].bytes;
        CHECK(spriteAt(bytes, 4) == poseAt(baked.clockedBodies()[0], clock).centre);
        CHECK(spriteAt(bytes, 0) == baked.tee);
        colours.insert(bytes.back());
    }
    CHECK(colours.size() == 2);
}

TEST_CASE("a ball that a mover crushes is SQUASHED, and one in the water is not") {
    Hole hole = lawn();
    hole.tee = {200, 176};
    hole.movers = {{{{170, 176}, {234, 176}}, 128, 20}};
    hole.shapes.insert(hole.shapes.end(),
                       {box("ice", 150, 180, 220, 190), box("sand", 220, 160, 240, 180),
                        box("sand", 208, 160, 240, 172), box("water", 180, 120, 220, 130)});
    const Project project = projectOf({hole});
    const bool crushed = GENERATE(false, true);
    const Shot shot = findShot(project, [&](const Ball& ball) {
        return ball.status == Outcome::Hazard && (ball.restRule == RestRule::Crushed) == crushed;
    });
    Cabinet c64(project,
                {.selfPlay = SelfPlay::Watch, .routes = {{shot}}, .cartridge = Cartridge::MagicDesk});
    const BakedHole baked = bake(project, {}).hole;
    // The route takes 100 frames to aim, and the message stays for 71.
    const Screen after =
        c64.at("sx_input_read", 100 + playShot(baked, {baked.tee}, shot).frames + 40).screen();
    c64.play();
    CHECK_SHOWS(after, crushed ? "SQUASHED: ONE PENALTY STROKE" : "HAZARD: ONE PENALTY STROKE");
}

TEST_CASE("a peg leaves the picture when the ball is seen to hit it, and not when the physics does") {
    Hole hole = lawn();
    hole.pegs = {{{40, 120}}};
    Project project = projectOf({hole});
    project.planets[0].look.backdrop = "none";
    Project broken = project;
    broken.planets[0].holes[0].pegs.clear();
    const BakedHole baked = bake(project, {}).hole;
    const Shot shot = findShot(project, [](const Ball& ball) { return ball.state != 0; });
    const std::vector<Ball> frames = traceShot(baked, {baked.tee}, shot).frames;
    const auto clear =
        std::count_if(frames.begin(), frames.end(), [](const Ball& ball) { return ball.state == 0; });

    Cabinet c64(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk});
    const Screen before = c64.hit(shot).at("sx_shown", static_cast<int>(clear)).screen();
    const Screen after = c64.at("sx_shown").screen();
    c64.play();
    CHECK(before.shows(pictureOf(project), 0, 2));
    CHECK(after.shows(pictureOf(broken), 0, 2));
}

TEST_CASE("holding fire hurries the flight, and the ball ends where it would have") {
    const Project project = projectOf({lawn()});
    const BakedHole hole = bake(project, {}).hole;
    const Shot shot{60, 50};
    const ShotTrace trace = traceShot(hole, {hole.tee}, shot);
    REQUIRE(trace.outcome() == Outcome::Rest);
    Cabinet c64(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk});
    const Watch& shown = c64.watch("sx_shown", {spriteRegisters});
    c64.hit(shot).at("sx_shown").write({{Cabinet::holdingAddress, 1}}).leave(joyFire).at("sx_aiming").play();
    CHECK(shown.hits.size() < trace.frames.size() / 3);
    CHECK(missedFrames(shown.hits, {}, false) == 0);
    CHECK(spriteAt(shown.hits.back().bytes, 0) == trace.frames.back().pixel());
}
