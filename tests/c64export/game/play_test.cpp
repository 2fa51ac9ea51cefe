#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

using ByteList = std::vector<std::uint8_t>;

const Watch& watchBall(Cabinet& c64) {
    return c64.watch("sx_frame_end", {c64.range("sx_ball", ballSize)});
}

void checkFrames(const Watch& seen, const Project& project, const std::vector<Shot>& shots) {
    const BakedHole hole = bake(project, {}).hole;
    std::vector<ByteList> expected;
    for (const ShotTrace& trace : traceShots(hole, {hole.tee}, shots)) {
        for (const Ball& ball : trace.frames) {
            const auto bytes = ballBytes(ball);
            expected.emplace_back(bytes.begin(), bytes.end());
        }
    }
    REQUIRE(seen.hits.size() == expected.size());
    for (std::size_t frame = 0; frame < expected.size(); ++frame)
        if (seen.hits[frame].bytes != expected[frame])
            FAIL("frame " << frame << " differs");
}

const Watch& readAim(Cabinet& c64) {
    return c64.read({c64.range("sx_aim_angles"), c64.range("sx_aim_powers")});
}

Cabinet& aimAt(Cabinet& c64, std::uint8_t angle, std::uint8_t power) {
    return c64.write(
        {{c64.game.labels.at("sx_aim_angles"), angle}, {c64.game.labels.at("sx_aim_powers"), power}});
}

int word(const ByteList& bytes, std::size_t at = 0) {
    return bytes.at(at) | bytes.at(at + 1) << 8;
}

}  // namespace

TEST_CASE("a joystick leads from the title to a stroke that flies as in the editor") {
    const Project project = loadCourse("first-tee");
    Cabinet c64(project);
    const Watch& ball = watchBall(c64);
    const Screen title = c64.at("sx_title").screen();
    const Screen earth = c64.leave(joyFire).at("sx_choosing").screen();
    const Screen mars = c64.tap(joyRight).screen();
    c64.tap(joyLeft).leave(joyFire);
    const Screen named = c64.at("sx_aiming").screen();
    const Screen aimed = aimAt(c64, 32, 32).tap(joyLeft, 4).tap(joyRight).tap(joyUp, 3).tap(joyDown).screen();
    const Screen after = c64.tap(joyFire).at("sx_aiming").screen();
    c64.play();

    CHECK_SHOWS(title, "PRESS FIRE");
    CHECK_SHOWS(earth, "< EARTH > GRAVITY 9.81");
    CHECK_SHOWS(earth, "HOLES 2 PAR 4 BEST -");
    CHECK_SHOWS(mars, "< MARS > GRAVITY 3.73");
    CHECK_SHOWS(named, "HOLE 1 PAR 2 STROKES 0 WIND NONE MEADOW");
    CHECK(named.shows(pictureOf(project), 0, 2));
    CHECK_SHOWS(aimed, "AIM 49* POWER 34");
    CHECK_SHOWS(after, "STROKES 1");
    CHECK_SHOWS(after, "LAST 49* 34");
    checkFrames(ball, project, {{35, 34}});
}

TEST_CASE("taps reach every angle and power") {
    Cabinet c64(projectOf({lawn()}), firstHole);
    const Watch& aims = c64.watch("sx_aiming", {c64.range("sx_aim_angles"), c64.range("sx_aim_powers")});
    c64.at("sx_aiming").tap(joyLeft | joyDown, 40).tap(joyLeft | joyUp, angleCount - 40).play();

    std::set<int> angles, powers;
    for (const ProbeHit& hit : aims.hits) {
        angles.insert(hit.bytes[0]);
        powers.insert(hit.bytes[1]);
    }
    CHECK(angles.size() == angleCount);
    CHECK(powers.size() == maxPower);
    CHECK(*powers.begin() == 1);
    CHECK(*powers.rbegin() == maxPower);
}

TEST_CASE("a held direction waits, and then moves the aim faster and faster") {
    Cabinet c64(projectOf({lawn()}), firstHole);
    const Watch& brief = readAim(c64.at("sx_aiming").hold(joyLeft, 10));
    const Watch& second = readAim(c64.hold(joyLeft, 40));
    const Watch& twoSeconds = readAim(c64.hold(joyLeft, 50));
    c64.play();
    CHECK(brief.bytes()[0] == 33);
    CHECK(second.bytes()[0] > 32 + 20);
    CHECK(twoSeconds.bytes()[0] - second.bytes()[0] > 90);
}

TEST_CASE("the keyboard does all that the joystick does") {

    constexpr Key w{1, 1}, a{1, 2}, s{1, 5}, d{2, 2}, p{5, 1}, q{7, 6}, space{7, 4}, enter{0, 1}, stop{7, 7};
    constexpr Key right{0, 2}, down{0, 7}, leftShift{1, 7}, rightShift{6, 4};
    const Project project = projectOf({lawn()});
    Cabinet c64(project);
    const Watch& ball = watchBall(c64);
    c64.at("sx_title").press({space}).at("sx_choosing", 2).press({enter}).at("sx_aiming");
    aimAt(c64, 32, 32);
    const std::vector<std::pair<std::vector<Key>, ByteList>> steps{{{w}, {32, 33}},
                                                                   {{a}, {33, 33}},
                                                                   {{q}, {33, 33}},
                                                                   {{s}, {33, 32}},
                                                                   {{d}, {32, 32}},
                                                                   {{right}, {31, 32}},
                                                                   {{down}, {31, 31}},
                                                                   {{leftShift, right}, {32, 31}},
                                                                   {{rightShift, down}, {32, 32}},
                                                                   {{w, a}, {33, 33}}};
    std::vector<const Watch*> aims;
    for (const auto& step : steps)
        aims.push_back(&readAim(c64.press(step.first).at("sx_aiming")));
    const Screen paused = c64.press({p}).at("sx_paused").screen();
    c64.press({stop}).at("sx_aiming").press({space}).at("sx_aiming", 2).play();

    for (std::size_t i = 0; i < steps.size(); ++i)
        CHECK(aims[i]->bytes() == steps[i].second);
    CHECK_SHOWS(paused, "PAUSED >RESUME RESTART QUIT ^MUSIC ON");
    checkFrames(ball, project, {{33, 33}});
}

TEST_CASE("a pause in flight changes nothing, and a restart goes back to the tee") {
    const Project project = projectOf({lawn()});
    Cabinet c64(project, firstHole);
    const Watch& ball = watchBall(c64);
    c64.hit({50, 30}).at("sx_shown", 10).leave(joyFire | joyDown).at("sx_paused", 30).leave(joyFire);
    const Watch& played = c64.at("sx_aiming").read({c64.range("sx_strokes"), c64.range("sx_lie", 2)});
    c64.leave(joyFire | joyDown).at("sx_paused").tap(joyRight).leave(joyFire);
    const Watch& restarted = c64.at("sx_aiming").read({c64.range("sx_strokes"), c64.range("sx_lie", 2)});
    c64.leave(joyFire | joyDown).at("sx_paused").tap(joyLeft).leave(joyFire).at("sx_choosing").play();

    checkFrames(ball, project, {{50, 30}});
    CHECK(played.bytes()[0] == 1);
    CHECK(word(played.bytes(), 1) > 60);
    CHECK(restarted.bytes() == ByteList{0, 40, 0});
}

TEST_CASE("a hazard costs a stroke, and the ball is picked up at the limit") {
    Hole hole = lawn();
    hole.shapes.push_back(box("water", 60, 180, 100, 200));
    Project project = projectOf({hole});
    project.game.strokeLimit = 3;
    Cabinet c64(project, firstHole);
    const Screen wet = c64.hit(findShot(project, Outcome::Hazard)).at("sx_aiming").screen();
    const Screen card = c64.hit(wastedShot).at("sx_waiting").screen();
    c64.play();
    CHECK_SHOWS(wet, "STROKES 2");
    CHECK_SHOWS(card, "HOLE 1 PAR 2 P1 4 PLAYER 1 4 2 OVER PAR");
}

TEST_CASE("two players take turns, each with pegs of their own, and the lower score wins") {
    Hole hole = lawn();
    hole.pegs = {{{40, 150}}};
    Project project = projectOf({hole, lawn()});
    project.planets[0].look.backdrop = "none";
    Project broken = project;
    broken.planets[0].holes[0].pegs.clear();
    const Shot ace = findShot(project, [](const Ball& b) { return b.status == Outcome::Holed && !b.state; });
    const Shot atPeg = findShot(project, [](const Ball& b) { return b.state && b.status == Outcome::Rest; });
    const Shot putt = findShot(project, Outcome::Holed, atPeg);

    Cabinet c64(project);
    c64.at("sx_title").leave(joyFire).at("sx_choosing").tap(joyDown).leave(joyFire);
    const Screen second = c64.hit(atPeg, 0).at("sx_aiming", 3).screen();
    const Screen first = c64.hit(ace, 1).at("sx_aiming", 3).screen();
    const Screen card = c64.hit(putt, 0).hit(ace, 0).hit(ace, 1).at("sx_waiting").screen();
    // Each gives initials.
    const Screen ending = c64.leave(joyFire).at("sx_waiting").leave(joyFire).at("sx_waiting").screen();
    c64.play();

    CHECK_SHOWS(second, "STROKES 0 WIND NONE P2");
    CHECK(second.shows(pictureOf(project), 0, 2));
    CHECK_SHOWS(first, "STROKES 1 WIND NONE P1");
    CHECK(first.shows(pictureOf(broken), 0, 2));
    CHECK_SHOWS(card, "HOLE 1 2 PAR 2 2 P1 2 1 P2 1 1 PLAYER 1 3 1 UNDER PAR PLAYER 2 2 2 UNDER PAR");
    CHECK_SHOWS(ending, "PLAYER 2 WINS!");
}

TEST_CASE("a hit, a bounce, a splash and the cup each have a sound of their own") {
    Hole hole = lawn();
    hole.shapes.push_back(box("water", 0, 180, 25, 200));
    const Project project = projectOf({hole});
    Cabinet c64(project, firstHole);
    // The third voice's control and envelope.
    const Watch& voice = c64.watch("sx_input_read", {{0xD412, 2}});
    c64.hit({64, 30}).hit(findShot(project, Outcome::Hazard)).hit(findShot(project, Outcome::Holed));
    c64.at("sx_waiting").play();
    std::vector<ByteList> sounds;
    for (const ProbeHit& hit : voice.hits)
        if ((hit.bytes[0] & 1) != 0 && std::find(sounds.begin(), sounds.end(), hit.bytes) == sounds.end())
            sounds.push_back(hit.bytes);
    constexpr int noise = 0x81, triangle = 0x11, pulse = 0x41;
    std::vector<int> waveforms;
    for (const ByteList& sound : sounds)
        waveforms.push_back(sound[0]);
    // A hard bounce and a soft one differ. The cup is followed by a fanfare.
    CHECK(waveforms == std::vector{noise, triangle, triangle, noise, triangle, pulse});
}

TEST_CASE("left alone, the title plays a route and comes back; fire ends the next") {
    const Project project = projectOf({lawn()});
    const Shot ace = findShot(project, Outcome::Holed);
    Cabinet c64(project, {.routes = {{ace}}});
    const Watch& ball = watchBall(c64);
    const Screen demo = c64.at("sx_frame_end").screen();
    const Screen title = c64.at("sx_title", 501).screen();
    const Watch& flying = c64.watch("sx_title", {spriteRegisters});
    const Screen menu = c64.at("sx_hole_begin", 2).leave(joyFire).at("sx_choosing").screen();
    c64.play();
    checkFrames(ball, project, {ace});
    CHECK_SHOWS(demo, "DEMO PAR 2");
    CHECK_SHOWS(title, "BY ZOE");
    std::set<Pixel> places;
    for (const ProbeHit& hit : flying.hits)
        places.insert(spriteAt(hit.bytes, 0));
    CHECK(places.size() > 90);
    CHECK_SHOWS(menu, "BEST -");
}

TEST_CASE("a glint runs along the title's words") {
    Cabinet c64(projectOf({lawn()}), {.cartridge = Cartridge::MagicDesk});
    const Watch& inks = c64.watch("sx_title", {{0xCC00 + 24 * 40 + 4, 19}});
    c64.at("sx_title", 200).play();
    for (std::size_t letter = 0; letter < 19; ++letter)
        for (const Colour ink : {colours::white, colours::yellow})
            CHECK(std::ranges::any_of(inks.hits.begin() + 64, inks.hits.end(),
                                      [&](const ProbeHit& hit) { return hit.bytes[letter] == ink; }));
}

TEST_CASE("a user's Koala picture is the title") {
    Artwork artwork{.titlePicture = {0x00, 0x60}};
    for (unsigned i = 0; i <= 10000; ++i)
        artwork.titlePicture.push_back(static_cast<std::uint8_t>(i * i * 2654435761U >> 24));
    Cabinet c64(projectOf({lawn()}), {}, artwork);
    const Screen title = c64.at("sx_title").screen();
    const Screen menu = c64.leave(joyFire).at("sx_choosing").screen();
    c64.play();
    CHECK(title.shows(readKoala(artwork.titlePicture), 0, 0));
    CHECK_SHOWS(menu, "EARTH");
}
