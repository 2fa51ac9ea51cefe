#include "c64export/art/hole_picture.hpp"
#include "core/terrain/bodies.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/every_element.hpp"
#include "tests/support/random_holes.hpp"

#include <cmath>
#include <numbers>
#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr Colour sky = colours::lightBlue;

Planet bareEarth() {
    Planet planet = everyElement().planets[0];
    planet.look.backdrop = "none";
    return planet;
}

HolePicture draw(const Hole& hole, const Planet& planet = bareEarth()) {
    return drawHole(hole, bake(hole, planet, 10), planet);
}

ColourImage imageAt(const HolePicture& picture, HoleState state, int clock = 0) {
    return pixelsOf(pictureAt(picture, state, clock));
}

/// How many pixels of a rectangle are not sky.
int inked(const ColourImage& image, int left, int top, int right, int bottom) {
    int count = 0;
    for (int y = top; y < bottom; ++y)
        for (int x = left; x < right; ++x)
            count += image.at(x, y) != sky;
    return count;
}

}  // namespace

TEST_CASE("each element shows in the picture, and those that move are animated") {
    const Hole all = everyElement().planets[0].holes[0];
    const Hole none = flatHole("grass", 2);
    const auto check = [&](auto list, std::size_t index, bool animated) {
        CAPTURE(index);
        Hole hole = none;
        (hole.*list).push_back((all.*list).at(index));
        const HolePicture picture = draw(hole);
        CHECK(picture.problems.empty());
        CHECK((imageAt(picture, 0) != imageAt(draw(none), 0)));
        std::set<std::vector<Colour>> frames;
        for (int phase = 0; phase < phaseCount; ++phase)
            frames.insert(imageAt(picture, 0, phase * phaseFrames).pixels);
        CHECK((frames.size() > 1) == animated);
    };
    for (const std::size_t index : {0U, 1U}) {
        check(&Hole::zones, index, index == 0);
        check(&Hole::wells, index, true);
        check(&Hole::portals, index, true);
        check(&Hole::switches, index, true);
        check(&Hole::coins, index, true);
        check(&Hole::movers, index, true);
        check(&Hole::shapes, 1 + index, index == 0);
    }
}

TEST_CASE("a belt's chevrons run the way that it carries the ball, 2 px a phase") {
    const int way = GENERATE(1, -1);
    Planet planet = bareEarth();
    planet.materials["belt"].belt = way;
    Hole hole = flatHole("grass", 1);
    hole.shapes.push_back(box("belt", 100, 100, 200, 120));
    const HolePicture picture = draw(hole, planet);
    for (int step = 0; step < 2 * phaseCount; ++step) {
        const ColourImage now = imageAt(picture, 0, step * phaseFrames);
        const ColourImage next = imageAt(picture, 0, (step + 1) * phaseFrames);
        REQUIRE((now != next));
        for (int x = 120; x < 180; ++x) {
            REQUIRE(next.at(x + 2 * way, 101) == now.at(x, 101));
            REQUIRE(next.at(x - 2 * way, 118) == now.at(x, 118));
        }
    }
}

TEST_CASE("a door and a bridge in one place, and a coin in a breakable shape, are right in every state") {
    Hole hole = flatHole("grass", 1);
    hole.shapes.push_back(door(box("rock", 96, 96, 160, 128), "a"));
    hole.shapes.push_back(door(box("sand", 128, 96, 192, 128), "b", "a"));
    hole.shapes.push_back(breakable(box("ice", 240, 96, 272, 128)));
    hole.switches = {{{40, 40}, "a"}, {{80, 40}, "b"}};
    hole.coins = {{{256, 112}}};
    const HolePicture picture = draw(hole);
    for (unsigned bits = 0; bits < 16; ++bits) {
        CAPTURE(bits);
        const bool a = (bits & 1) != 0, b = (bits & 2) != 0, broken = (bits & 4) != 0, taken = bits >= 8;
        const ColourImage image = imageAt(picture, (bits & 3) << firstSwitchBit | HoleState{broken} << 15 |
                                                       HoleState{taken} << firstCoinBit);
        CHECK(image.at(104, 100) == (a ? sky : colours::grey));
        CHECK(image.at(140, 100) == (!a ? colours::grey : b ? sky : colours::yellow));
        CHECK(image.at(184, 100) == (a && !b ? colours::yellow : sky));
        // The bridge's ghost is an edge of dashes.
        CHECK(inked(image, 164, 127, 188, 128) == (b ? 0 : a ? 24 : 12));
        CHECK((inked(image, 240, 96, 272, 104) == 0) == broken);
        CHECK((image.at(256, 112) == colours::yellow) == !taken);
    }
}

TEST_CASE("a coin under the status line is warned of") {
    Hole hole = flatHole("grass", 1);
    hole.coins = {{{100, 30}}, {{100, 8}}};
    const std::vector<Problem> problems = draw(hole).problems;
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].path == "coins[1]");
}

TEST_CASE("no change is in the picture in state 0, and four phases bring it back") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        const RandomHole random = randomHoleWithIdeas(seed);
        HolePicture picture = drawHole(random.hole, random.bake, random.planet);
        picture.capsules.clear();
        CHECK(patchesFor(picture.changes, 0).empty());
        Dice dice(seed);
        const HoleState state = randomState(random.bake.hole, dice);
        CHECK((pictureAt(picture, state, 0) == pictureAt(picture, state, phaseCount * phaseFrames)));
    }
}

// At worst a block is 0.7 px from its pixel, the centre 1.4 px from a block's corner, and a tip 1.8 px off.
TEST_CASE("a capsule is drawn within 4 px of its true outline at every angle") {
    const auto [length, radius, turns] =
        GENERATE(table<double, double, int>({{128, 20, 1}, {128, 1, -1}, {40, 4, 3}, {41, 2.5, 0}}));
    Hole hole = flatHole("grass", 1);
    hole.movers = {{.path = {{150, 90}, {171, 93}},
                    .period = 1024,
                    .radius = radius,
                    .length = length,
                    .angle = 110,
                    .turns = turns}};
    const Planet planet = bareEarth();
    const Bake baked = bake(hole, planet, 10);
    const HolePicture picture = drawHole(hole, baked, planet);
    for (int clock = 0; clock < clockCount; clock += 37) {
        const ColourImage image = imageAt(picture, 0, clock);
        const Pixel centre = poseAt(baked.hole.clockedBodies()[0], clock).centre;
        const double angle = (110.0 / 360 + turns * clock / 1024.0) * 2 * std::numbers::pi;
        double worst = 0;
        int drawn = 0;
        for (int y = 0; y < 180; ++y) {
            for (int x = 60; x < 260; ++x) {
                const double dx = x + 0.5 - centre.x, up = centre.y - y - 0.5;
                const double along = std::abs(dx * std::cos(angle) + up * std::sin(angle)) - length / 2;
                const double outside =
                    std::hypot(std::max(along, 0.0), dx * std::sin(angle) - up * std::cos(angle)) - radius;
                drawn += image.at(x, y) != sky;
                worst = std::max(worst, image.at(x, y) != sky ? outside : -outside);
            }
        }
        CAPTURE(length, clock);
        REQUIRE(worst < 4);
        REQUIRE(drawn > 1.5 * length * radius);
    }
}
