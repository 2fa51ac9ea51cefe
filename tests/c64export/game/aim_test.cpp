#include "c64export/art/font.hpp"
#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr int flagNumber = 2, golferNumber = 3;

/// A lawn between walls, with its tee on a ledge whose top is at this place.
Project ledgeAt(Point top) {
    Hole hole = lawn();
    hole.edges = Edges::Wall;
    hole.shapes = {box("grass", 0, 196, 320, 200), box("grass", 80, 180, 160, 200),
                   box("grass", top.x - 10, top.y, top.x + 10, top.y + 8)};
    hole.tee = {top.x, top.y - 3};
    return projectOf({hole});
}

/// Sets the aim, and reads the sprites and the arc's shape once they show it.
const Watch& arcOf(Cabinet& c64, Shot shot) {
    c64.write({{c64.game.labels.at("sx_aim_angles"), static_cast<std::uint8_t>(shot.angle)},
               {c64.game.labels.at("sx_aim_powers"), static_cast<std::uint8_t>(shot.power)}});
    return c64.at("sx_aiming", 2).read({spriteRegisters, {0xFF40, 63}});
}

/// On the screen: those of the large sprite, and then those in the movers' sprites.
std::vector<Point> dotsIn(const Watch& arc, bool all = true) {
    std::vector<Point> dots;
    const Pixel centre = spriteAt(arc.bytes(), 1);
    for (int bit = 0; bit < 63 * 8; ++bit)
        if ((arc.bytes().at(spriteRegisters.size + static_cast<std::size_t>(bit / 8)) << bit % 8 & 0x80) != 0)
            dots.push_back({centre.x - 12 + 2.0 * (bit % 24), centre.y - 10 + 2 * std::floor(bit / 24.0)});
    for (int sprite = 4; sprite < 7 && all; ++sprite)
        if (const Pixel at = spriteAt(arc.bytes(), sprite); at.x >= 0)
            dots.push_back({double(at.x), double(at.y)});
    return dots;
}

/// A tag's arrow and its three letters.
std::string tagText(const Watch& tag) {
    std::string text;
    for (const std::size_t first : {1U, 24U, 25U, 26U})
        for (char letter = firstGlyph; letter <= lastGlyph; ++letter) {
            bool same = true;
            for (std::size_t line = 0; line < 8; ++line)
                same = same && glyph(letter).at(line) == tag.bytes().at(first + 3 * line);
            text += same ? std::string{letter} : "";
        }
    return text;
}

}  // namespace

TEST_CASE("the arc's dots lie on the ball's true way, and reach further with more power") {
    Project project = ledgeAt({160, 100});
    Planet& planet = project.planets[0];
    std::tie(planet.gravity, planet.wind, planet.drag) =
        GENERATE(std::tuple(9.81, 0.0, 0.0), std::tuple(1.62, -1.5, 0.0), std::tuple(5.0, 3.0, 1.5));
    const BakedHole hole = bake(project, {}).hole;
    Cabinet c64(project, firstHole);
    c64.at("sx_aiming");
    std::vector<std::pair<Shot, const Watch*>> arcs;
    for (const int angle : {12, 32, 64, 101})
        for (const int power : {24, 44, 64})
            arcs.emplace_back(Shot{angle, power}, &arcOf(c64, {angle, power}));
    c64.play();

    double shorter = 0;
    for (const auto& [shot, arc] : arcs) {
        CAPTURE(planet.gravity, shot.angle, shot.power);
        std::vector<Point> way{{double(hole.tee.x), double(hole.tee.y)}};
        for (const Ball& ball : traceShot(hole, {hole.tee}, shot).frames) {
            const Point to{double(ball.pixel().x), double(ball.pixel().y)};
            for (const Point from = way.back(); const double share : {0.2, 0.4, 0.6, 0.8, 1.0})
                way.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
        }
        double length = 0;
        const std::vector<Point> dots = dotsIn(*arc);
        CHECK(dots.size() >= 6);
        for (const Point dot : dots) {
            const auto distance = [&](Point at) { return std::hypot(at.x - dot.x, at.y - dot.y); };
            // A dot of the large sprite is 2 px wide, and lies on its grid.
            CHECK(distance(std::ranges::min(way, {}, distance)) < 3);
            length = std::max(length, distance(way.front()));
        }
        CHECK((shot.power == 24 || length > shorter + 5));
        shorter = length;
    }
}

TEST_CASE("wherever the ball lies, it is seen with its ground, the golfer and the arc") {
    const Point top = GENERATE(Point{200, 4}, Point{200, 16}, Point{200, 44}, Point{8, 100}, Point{312, 100},
                               Point{8, 4}, Point{312, 196});
    CAPTURE(top.x, top.y);
    const Project project = ledgeAt(top);
    const Pixel lie = bake(project, {}).hole.tee;
    const int drop = lie.y < 40 ? statusHeight : 0;
    Cabinet c64(project, firstHole);
    const Screen screen = c64.at("sx_aiming").screen();
    std::vector<const Watch*> arcs;
    for (int angle = 0; angle < angleCount; angle += 24)
        arcs.push_back(&arcOf(c64, {angle, 1 + angle % 64}));
    c64.play();

    CHECK(screen.shows(pictureOf(project), 0, 2, drop / cellSize));
    for (const Watch* arc : arcs) {
        CHECK(spriteAt(arc->bytes(), 0) == Pixel{lie.x, lie.y + drop});
        const Pixel golfer = spriteAt(arc->bytes(), golferNumber);
        CHECK((golfer.x >= 6 && golfer.x < screenWidth - 6 && golfer.y >= 6));
        const std::vector<Point> dots = dotsIn(*arc, false);
        CHECK(dots.size() >= 4);
        for (const Point dot : dots)
            CHECK((dot.x >= 0 && dot.x < screenWidth - 1 && dot.y >= 0 && dot.y < screenHeight - 1));
    }
}

TEST_CASE(
    "a stroke starts aimed at the cup, with the golfer facing it and a power that carries most of the way") {
    const auto [tee, cup] = GENERATE(std::pair(40.0, 120.0), std::pair(290.0, 30.0), std::pair(150.0, 180.0));
    Project project = projectOf({lawn()});
    project.planets[0].gravity = GENERATE(9.81, 1.62);
    project.planets[0].holes[0].tee.x = tee;
    project.planets[0].holes[0].cup.x = cup;
    Cabinet c64(project, firstHole);
    const Watch& aim = c64.at("sx_aiming").read({c64.range("sx_aim_angles"), c64.range("sx_aim_powers")});
    const Watch& sprites = c64.at("sx_aiming").read({spriteRegisters});
    const Screen screen = c64.tap(joyUp).screen();
    c64.play();

    CHECK(aim.bytes()[0] == (cup > tee ? 32 : 96));
    CHECK_SHOWS(screen, cup > tee ? "AIM 45* POWER" : "AIM 135* POWER");
    CHECK((spriteAt(sprites.bytes(), golferNumber).x < tee) == (cup > tee));
    CHECK(spriteAt(sprites.bytes(), flagNumber).x == cup);
    // At 45 degrees a ball carries v * v / g.
    const auto carry = [&](int power) {
        return 32 * std::pow(project.strength * power / maxPower, 2) / project.planets[0].gravity;
    };
    CHECK(carry(aim.bytes()[1]) >= 0.86 * std::abs(cup - tee));
    CHECK(carry(aim.bytes()[1] - 1) <= 0.91 * std::abs(cup - tee));
}

TEST_CASE("a flag that is out of view has its distance, and a ball above the screen its height") {
    Project project = projectOf({lawn(3)});
    project.strength = 16;
    const BakedHole hole = bake(project, {}).hole;
    const Shot up{64, maxPower};
    Cabinet c64(project, firstHole);
    const Watch& flag = c64.at("sx_aiming", 3).read({{0xFF80, 63}});
    const Watch& ball = c64.hit(up).at("sx_shown", 81).read({{0xFF80, 63}});
    const Watch& sprites = c64.read({spriteRegisters});
    c64.play();
    // 720 px, and 16 * 16 / (2 * 9.81) m.
    CHECK(tagText(flag) == arrowRight + std::string("23M"));
    CHECK(tagText(ball) == arrowUp + std::string("13M"));
    CHECK(spriteAt(sprites.bytes(), 0) == Pixel{hole.tee.x, statusHeight + 11});
}

TEST_CASE("a hint follows the hole's name, a line at a time") {
    Project project = projectOf({lawn()});
    project.planets[0].holes[0].hint = "Mind the wind, which is stronger than it looks, and go low.";
    Cabinet c64(project, firstHole);
    const Screen first = c64.at("sx_aiming", 150).screen();
    const Screen second = c64.at("sx_aiming", 175).screen();
    const Screen aim = c64.at("sx_aiming", 175).screen();
    c64.play();
    CHECK(first.row(1) == "MIND THE WIND, WHICH IS STRONGER THAN IT");
    CHECK_SHOWS(second, "LOOKS, AND GO LOW.");
    CHECK_SHOWS(aim, "AIM 45*");
}

TEST_CASE("fire that is still down from the menu leaves the hole's name and hint up") {
    Project project = projectOf({lawn()});
    project.planets[0].holes[0].hint = "Go low.";
    Cabinet c64(project, {.cartridge = Cartridge::MagicDesk});
    pastTitle(c64).at("sx_choosing").write({{Cabinet::holdingAddress, 1}}).leave(joyFire);
    c64.at("sx_aiming", 10).write({{Cabinet::holdingAddress, 0}});
    const Screen name = c64.at("sx_aiming", 50).screen();
    const Screen hint = c64.at("sx_aiming", 100).screen();
    c64.play();
    CHECK_SHOWS(name, "LAWN");
    CHECK_SHOWS(name, "STROKES 0");
    CHECK_SHOWS(hint, "GO LOW.");
}

TEST_CASE("a joystick in port 1 plays too") {
    Cabinet c64(projectOf({lawn()}), firstHole);
    c64.run.options = {"-controlport2device", "1", "-controlport1device", "37"};
    // Some versions of this device hold the port's other lines down too, so it is never let go.
    c64.at("sx_hole_begin").write({});
    c64.run.probes.back().command = "jpdb 0 $fb";
    const Watch& first = c64.at("sx_aiming").read({c64.range("sx_aim_angles")});
    const Watch& later = c64.at("sx_aiming", 40).read({c64.range("sx_aim_angles")});
    c64.play();
    CHECK(later.bytes()[0] > first.bytes()[0] + 10);
}

TEST_CASE(
    "a picture that has dropped loses its pegs in the right place, and rises for a ball at the bottom") {
    Project project = ledgeAt({200, 12});
    project.planets[0].look.backdrop = "none";
    project.planets[0].holes[0].screens = GENERATE(1, 2);
    project.planets[0].holes[0].pegs = {{{240, 12}}};
    const Shot shot = findShot(project, [](const Ball& ball) {
        return ball.state != 0 && ball.status == Outcome::Rest && ball.pixel().y > 190;
    });
    const Picture withoutPeg =
        pictureAt(drawHole(project.planets[0].holes[0], bake(project, {}), project.planets[0]), 1, 0);
    Cabinet c64(project, firstHole);
    const Screen high = c64.hit(shot).at("sx_view_begin", 2).screen();
    const Watch& ball = c64.read({c64.range("sx_ball_shown", 4)});
    const Screen low = c64.at("sx_aiming").screen();
    c64.play();
    CHECK(high.shows(withoutPeg, high.column(), 2, 2));
    CHECK(ball.bytes()[2] >= screenHeight - statusHeight);
    CHECK(low.shows(withoutPeg, low.column(), 2));
}
