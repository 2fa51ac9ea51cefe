#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <numbers>

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// A lawn between walls, with its tee on a ledge whose top is at this place.
Project ledgeAt(Point top) {
    Hole hole = lawn();
    hole.edges = Edges::Wall;
    hole.shapes = {box("grass", 0, 196, 320, 200), box("grass", 80, 180, 160, 200),
                   box("grass", top.x - 10, top.y, top.x + 10, top.y + 8)};
    hole.tee = {top.x, top.y - 3};
    return projectOf({hole});
}

bool isInside(Pixel at, int margin) {
    return at.x >= margin && at.x < screenWidth - margin && at.y >= margin && at.y < screenHeight - margin;
}

}  // namespace

TEST_CASE("wherever the ball lies, it is seen with its ground, the golfer and the aim") {
    const Point top = GENERATE(Point{200, 4}, Point{200, 16}, Point{200, 44}, Point{8, 100}, Point{312, 100},
                               Point{8, 4}, Point{312, 196});
    CAPTURE(top.x, top.y);
    const Project project = ledgeAt(top);
    const Pixel lie = bake(project, {}).hole.tee;
    const int drop = lie.y < 40 ? statusHeight : 0;
    Cabinet c64(project, {.startHole = 1});
    const Screen screen = c64.at("sx_aiming").screen();
    std::map<int, const Watch*> aims;
    for (int angle = 0; angle < angleCount; angle += 24) {
        c64.write({{c64.game.labels.at("sx_aim_angles"), static_cast<std::uint8_t>(angle)}});
        aims[angle] = &c64.at("sx_aiming").read({spriteRegisters});
    }
    c64.play();

    CHECK(screen.shows(pictureOf(project), 0, 2, drop / cellSize));
    for (const auto& [angle, watch] : aims) {
        CAPTURE(angle);
        const Pixel ball = spriteAt(watch->bytes(), 0);
        const Pixel marker = spriteAt(watch->bytes(), 1);
        CHECK(ball == Pixel{lie.x, lie.y + drop});
        CHECK(isInside(spriteAt(watch->bytes(), 2), 6));
        CHECK(isInside(marker, 0));
        const double turn = 2 * std::numbers::pi * angle / angleCount;
        const auto along = [&](Pixel at) {
            return (at.x - ball.x) * std::cos(turn) - (at.y - ball.y) * std::sin(turn);
        };
        const auto across = [&](Pixel at) {
            return (at.x - ball.x) * std::sin(turn) + (at.y - ball.y) * std::cos(turn);
        };
        CHECK(along(marker) > 5);
        CHECK(std::abs(across(marker)) < 1.5);
        // With so little room, a dot behind the ball shows the line, unless it is in a corner.
        if (along(marker) < 13 && top.y == 100) {
            const Pixel dot = spriteAt(watch->bytes(), 7);
            CHECK(along(dot) < -25);
            CHECK(std::abs(across(dot)) < 1.5);
        }
    }
}

TEST_CASE(
    "a picture that has dropped loses its pegs in the right place, and rises for a ball at the bottom") {
    Project project = ledgeAt({200, 12});
    project.planets[0].look.backdrop = "none";
    const Picture withoutPeg = pictureOf(project);
    project.planets[0].holes[0].pegs = {{{240, 12}}};
    const Shot shot = findShot(project, [](const Ball& ball) {
        return ball.state != 0 && ball.status == Outcome::Rest && ball.pixel().y > 190;
    });
    Cabinet c64(project, {.startHole = 1});
    const Screen high = c64.hit(shot).at("sx_view_begin", 2).screen();
    const Watch& ball = c64.read({c64.range("sx_ball_shown", 4)});
    const Screen low = c64.at("sx_aiming").screen();
    c64.play();
    CHECK(high.shows(withoutPeg, 0, 2, 2));
    CHECK(ball.bytes()[2] >= screenHeight - statusHeight);
    CHECK(low.shows(withoutPeg, 0, 2));
}
