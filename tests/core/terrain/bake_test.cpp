#include "core/engine/step.hpp"
#include "core/terrain/bodies.hpp"
#include "core/terrain/ground.hpp"
#include "core/terrain/surfaces.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

#include <cmath>
#include <numbers>
#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

Bake onEarth(const Hole& hole) {
    return bake(hole, planetWith(9.81), 10);
}

std::string materialAt(const BakedHole& hole, int x, int y) {
    const Surface surface = hole.grid.at(x, y);
    return surface.solid() ? hole.materials[static_cast<std::size_t>(surface.material())].name : "free";
}

void checkFault(const Hole& hole, const std::string& path, const std::string& words) {
    const Bake result = onEarth(hole);
    REQUIRE(result.problems.size() == 1);
    CHECK_FALSE(result.playable());
    CHECK(result.problems[0].path == path);
    CAPTURE(result.problems[0].message);
    CHECK(result.problems[0].message.find(words) != std::string::npos);
}

}  // namespace

TEST_CASE("round ground is grown by the ball's radius, and its normals point from its centre") {
    Hole hole = flatHole("grass", 1);
    Shape disc{"rock"};
    for (int i = 0; i < 360; ++i)
        disc.points.push_back({160.3 + 40 * std::cos(i * std::numbers::pi / 180),
                               90.6 + 40 * std::sin(i * std::numbers::pi / 180)});
    hole.shapes.push_back(disc);
    const SurfaceGrid grid = onEarth(hole).hole.grid;
    int exposed = 0;
    for (int y = 30; y < 150; ++y)
        for (int x = 100; x < 220; ++x) {
            const double dx = x + 0.5 - 160.3;
            const double dy = y + 0.5 - 90.6;
            if (std::abs(std::hypot(dx, dy) - 42.5) > 0.01)
                REQUIRE(grid.at(x, y).solid() == (std::hypot(dx, dy) < 42.5));
            if (grid.at(x, y).solid() && isExposed(grid, x, y)) {
                ++exposed;
                const double error =
                    grid.at(x, y).normal() * 360.0 / 1024 - std::atan2(-dy, dx) * 180 / std::numbers::pi;
                REQUIRE(std::abs(std::remainder(error, 360)) < 1);
            }
        }
    CHECK(exposed > 300);
}

TEST_CASE("later shapes cover earlier ones, air cuts, and scenery is drawn but never hit") {
    Hole hole = flatHole("grass", 1);
    hole.shapes.push_back(box("sand", 100, 180, 140, 184));
    hole.shapes.push_back(box("air", 130, 170, 160, 190));
    hole.shapes.push_back(box("rock", 200, 150, 220, 190));
    hole.shapes.back().decor = true;
    const Bake result = onEarth(hole);
    CHECK(materialAt(result.hole, 99, 178) == "grass");
    CHECK(materialAt(result.hole, 100, 178) == "sand");
    CHECK(materialAt(result.hole, 135, 187) == "free");
    CHECK(materialAt(result.hole, 135, 188) == "grass");
    CHECK(materialAt(result.hole, 210, 177) == "free");
    CHECK(materialAt(result.hole, 210, 178) == "grass");
    CHECK(result.paint.at(210, 160) == (Paint::decorBit | 1));
    CHECK(result.paint.at(129, 183) == 2);
    CHECK(result.paint.at(130, 183) == Paint::air);
}

TEST_CASE("winding, a closing point and the starting corner do not change the bake") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        RandomHole made = randomHole(seed);
        for (Shape& shape : made.hole.shapes) {
            std::reverse(shape.points.begin(), shape.points.end());
            std::rotate(shape.points.begin(), shape.points.begin() + 2, shape.points.end());
            shape.points.push_back(shape.points.front());
        }
        const Bake again = bake(made.hole, made.planet, made.strength);
        CAPTURE(seed);
        CHECK((again.hole == made.bake.hole));
        CHECK((again.paint.pixels == made.bake.paint.pixels));
    }
}

TEST_CASE("a shape that hangs off the picture or crosses itself bakes like a clean one") {
    Hole clean = flatHole("grass", 1);
    clean.shapes.push_back({"rock", {{100, 100}, {120, 120}, {100, 140}}});
    clean.shapes.push_back({"rock", {{140, 100}, {120, 120}, {140, 140}}});
    Hole messy = flatHole("grass", 1);
    messy.shapes = {box("grass", -500, 180, 900, 700),
                    {"rock", {{100, 100}, {140, 140}, {140, 100}, {100, 140}}}};
    const BakedHole baked = onEarth(messy).hole;
    CHECK((baked == onEarth(clean).hole));
    // The ground carries on past the side, so it has no rounded corner there.
    CHECK(baked.grid.at(319, 178).normal() == 256);
}

TEST_CASE("a smooth shape passes through its points without corners") {
    const Shape shape{"grass", {{100, 100}, {140, 60}, {180, 100}, {140, 140}}, true};
    const Polygon curve = flatten(shape, 320);
    for (const Point point : shape.points)
        CHECK(std::find(curve.begin(), curve.end(), Vertex::from(point)) != curve.end());
    CHECK(curve.size() >= 24);
    for (const Vertex vertex : curve)
        CHECK(std::hypot(vertex.toPoint().x - 140, vertex.toPoint().y - 100) == Approx(40).margin(2));
}

TEST_CASE("the tee and the cup drop to the first ground under them") {
    Hole hole = flatHole("grass", 1);
    hole.shapes.push_back(box("rock", 100, 60, 300, 80));
    hole.tee = {120.7, GENERATE(-50.0, 58.0, 60.0)};
    hole.cup = {200, 100};
    const Bake result = onEarth(hole);
    REQUIRE(result.problems.empty());
    CHECK(result.hole.tee == Pixel{120, 57});
    CHECK(result.hole.cup == Pixel{200, 184});
    for (int x = 195; x <= 204; ++x)
        CHECK((result.paint.at(x, 187) == Paint::air) == (x >= 196 && x < 204));
    CHECK(result.paint.at(200, 188) != Paint::air);
}

TEST_CASE("a tee or cup that cannot be is an error that names the cause") {
    Hole hole = flatHole("grass", 1);
    hole.shapes.push_back(box("lava", 100, 180, 140, 190));
    hole.shapes.push_back(box("air", 150, 170, 170, 200));
    const bool tee = GENERATE(true, false);
    const auto put = [&](Point point, const std::string& words) {
        (tee ? hole.tee : hole.cup) = point;
        checkFault(hole, tee ? "tee" : "cup", words);
    };
    put({60, 190}, "buried");
    put({120, 100}, "hazard (lava)");
    put({160, 100}, "no ground");
    put({7, 100}, "within 8 px");
    put({313, 100}, "within 8 px");
    hole.shapes.push_back({"grass", {{200, 180}, {240, 150}, {240, 180}}});
    hole.shapes.push_back(box("air", 260, 170, 300, 197));
    if (tee)
        put({220, 100}, "slopes 37°, and grass holds 22°");
    else
        put({280, 100}, "too near the bottom");
}

TEST_CASE("pegs and movers past the C64's limits are errors that say by how much") {
    Hole hole = flatHole("grass", 1);
    hole.pegs.assign(18, {{100, 100}});
    checkFault(hole, "pegs", "remove 2");
    hole.pegs.clear();
    hole.movers = {{.path = {{0, 100}, {320, 100}}, .period = 64}};
    checkFault(hole, "movers[0].path", "10.00 px a frame");
}

TEST_CASE("a mover goes round its path at an even speed") {
    Hole hole = flatHole("grass", 1);
    const int period = GENERATE(64, 128, 256, 512, 1024);
    hole.movers = {{.path = {{100, 50}, {196, 50}, {196, 82}, {100, 82}}, .period = period}};
    const Body mover = onEarth(hole).hole.bodies.at(0);
    for (int clock = 0; clock < clockCount; ++clock) {
        const double way = 256.0 * (clock % period) / period;
        const auto leg = [way](double from, double length) { return std::clamp(way - from, 0.0, length); };
        const Pixel centre = poseAt(mover, clock).centre;
        REQUIRE(centre.x == Approx(100 + leg(0, 96) - leg(128, 96)).margin(0.5));
        REQUIRE(centre.y == Approx(50 + leg(96, 32) - leg(224, 32)).margin(0.5));
    }
}

TEST_CASE("of hundreds of shapes that add and cut by turns, the last over a place decides it") {
    Dice dice(1);
    std::vector<Layer> layers;
    std::set<Pixel> painted;
    for (int i = 0; i < 400; ++i) {
        const Pixel from{dice.between(10, 200), dice.between(10, 150)};
        const Pixel to{from.x + dice.between(2, 30), from.y + dice.between(2, 30)};
        layers.push_back(
            {flatten(box("", from.x, from.y, to.x, to.y), screenWidth), i % 2 == 0 ? 0 : Layer::air});
        for (int x = from.x; x < to.x; ++x)
            for (int y = from.y; y < to.y; ++y) {
                painted.erase({x, y});
                if (i % 2 == 0)
                    painted.insert({x, y});
            }
    }
    Ground ground(screenWidth);
    ground.add(layers);

    std::set<Pixel> solid;
    for (int x = 0; x < screenWidth; ++x) {
        const std::vector<std::int64_t> heights = ground.crossings(x * unitsPerPixel + unitsPerPixel / 2);
        for (std::size_t i = 0; i + 1 < heights.size(); i += 2)
            for (std::int64_t y = heights[i]; y < heights[i + 1]; y += unitsPerPixel)
                solid.insert({x, static_cast<int>(y / unitsPerPixel)});
    }
    const bool same = solid == painted;
    CHECK(same);
}
