#include "c64export/art/hole_picture.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/art/screens.hpp"
#include "core/course/validate.hpp"
#include "tests/c64export/art/images.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/every_element.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::colours;
using namespace sixiron::test;

namespace {

/// A lawn from y = 180 down, under a plain light blue sky.
struct Studio {
    Studio() {
        planet.look.sky = lightBlue;
        planet.look.backdrop = "none";
        hole.edges = Edges::Out;
    }

    HolePicture draw() const { return drawHole(hole, bake(hole, planet, 10), planet, artwork); }
    ColourImage image(HoleState state = 0, int clock = 0) const {
        return pixelsOf(pictureAt(draw(), state, clock));
    }

    Planet planet;
    Hole hole = flatHole("grass", 1);
    Artwork artwork;
};

using Colours = std::set<int>;

Colours coloursIn(const ColourImage& image, int left, int top, int right, int bottom) {
    Colours found;
    for (int y = top; y < bottom; ++y)
        for (int x = left; x < right; ++x)
            found.insert(image.at(x, y));
    return found;
}

ColourImage rowsOf(const ColourImage& image, int top, int bottom) {
    return painted(image.width, bottom - top, [&](int x, int y) { return image.at(x, top + y); });
}

Shape scenery(Shape shape) {
    shape.decor = true;
    return shape;
}

}  // namespace

TEST_CASE_METHOD(Studio,
                 "a hole's picture shows pixel for pixel behind the ground, whatever its background") {
    const ColourImage art = lawfulArt(40, 25, brown);
    artwork.images["sky.png"] = toRgba(art);
    hole.picture = "sky.png";
    planet.look.backdrop = "clouds";
    CHECK((rowsOf(image(), 0, 176) == rowsOf(art, 0, 176)));
    CHECK(image().at(100, 181) == *resolveLook(planet).materials.at("grass").colour);
    CHECK(draw().sky == brown);
    CHECK(std::ranges::all_of(draw().losses, [](const LostColours& lost) { return lost.row == 22; }));
    CHECK(!draw().losses.empty());

    planet.look.materials["grass"].pattern = "picture";
    const ColourImage shown = image();
    for (int x = 0; x < screenWidth; ++x)
        for (int y = 176; y < screenHeight && std::abs(x - hole.cup.x) > 16; ++y)
            REQUIRE(shown.at(x, y) == art.at(x, y));
    CHECK(draw().problems.empty());
}

TEST_CASE_METHOD(Studio, "where a hole's picture is transparent or ends, the sky shows") {
    artwork.images["p.png"] = toRgba(painted(100, 50, [](int x, int) { return x < 40 ? red : transparent; }));
    hole.picture = "p.png";
    const ColourImage shown = image();
    CHECK(coloursIn(shown, 0, 0, 40, 50) == Colours{red});
    CHECK(coloursIn(shown, 40, 0, 320, 170) == Colours{lightBlue});
}

TEST_CASE_METHOD(Studio, "a stamp stands behind the ground or in front, and may hang over the edge") {
    artwork.images["s.png"] = plainImage(16, 20, purple);
    hole.stamps = {
        {"s.png", {100, 170}}, {"s.png", {140, 170}, true}, {"s.png", {-8, -4}}, {"lost.png", {0, 0}}};
    const ColourImage shown = image();
    CHECK(coloursIn(shown, 100, 170, 116, 180) == Colours{purple});
    CHECK(!coloursIn(shown, 100, 180, 116, 190).contains(purple));
    CHECK(coloursIn(shown, 140, 170, 156, 190) == Colours{purple});
    CHECK(coloursIn(shown, 0, 0, 8, 16) == Colours{purple});
    CHECK(coloursIn(shown, 8, 0, 100, 170) == Colours{lightBlue});
    CHECK(draw().problems.empty());
    hole.stamps[1].at = {hole.cup.x - 8, 175};
    CHECK(draw().problems.at(0).message == "a stamp hides the cup");
}

TEST_CASE_METHOD(Studio, "a PNG is tiled over a material's ground and scenery") {
    const auto tile = [](int x, int y) { return x % 6 < 2 ? red : y % 5 == 0 ? white : yellow; };
    artwork.images["art/t.png"] = toRgba(painted(6, 5, tile));
    planet.look.materials["rock"].pattern = "art/t.png";
    hole.shapes.push_back(box("rock", 96, 96, 128, 128));
    hole.shapes.push_back(scenery(box("rock", 160, 96, 192, 128)));
    const ColourImage shown = image();
    for (int y = 96; y < 128; ++y)
        for (const int x : {96, 99, 110, 127, 160, 171, 191})
            REQUIRE(shown.at(x, y) == tile(x, y));
    CHECK(checkLook(planet).empty());
}

TEST_CASE_METHOD(Studio, "a hole may have its own sky, backdrop and backdrop colours") {
    hole.look = {.sky = cyan, .backdrop = "clouds", .backdropColours = {purple, yellow, orange}};
    CHECK(coloursIn(image(), 0, 0, 320, 170) == Colours{cyan, purple, yellow, orange});
    hole.look.backdrop = "fog";
    planet.holes = {hole};
    CHECK(checkLook(planet).at(0).path == "holes[0].look.backdrop");
}

TEST_CASE_METHOD(Studio, "each element shows its look, which comes and goes with it") {
    artwork.images["gem.png"] = toRgba(painted(16, 8, [](int x, int y) {
        return y == 0 ? transparent : x < 8 ? purple : red;
    }));
    artwork.looks["Gem"] = "gem.png";
    hole.pegs = {{.at = {40, 44}, .look = "gem"}};
    hole.coins = {{.at = {80, 44}, .look = "gem"}};
    hole.switches = {{.at = {120, 44}, .name = "a", .look = "gem"}};
    hole.wells = {{.at = {180, 44}, .radius = 24, .hazard = true, .look = "gem"}};
    hole.portals = {{.from = {240, 44}, .to = {280, 44}, .radius = 4, .look = "gem"}};
    const auto at = [](const ColourImage& shown, int x) { return coloursIn(shown, x - 4, 41, x + 4, 48); };
    const ColourImage first = image();
    const ColourImage second = image(0, phaseFrames);
    for (const int x : {40, 80, 120, 180, 240, 280}) {
        CAPTURE(x);
        CHECK(at(first, x) == Colours{purple});
        CHECK(at(second, x) == Colours{x == 120 ? purple : red});
    }
    const ColourImage spent = image(1U | 1U << firstSwitchBit | 1U << firstCoinBit);
    CHECK(at(spent, 40) == Colours{lightBlue});
    CHECK(at(spent, 80) == Colours{lightBlue});
    CHECK(at(spent, 120) == Colours{red});
}

TEST_CASE_METHOD(Studio, "scenery has its material's pattern, and grows no turf under the ground") {
    planet.look.materials["rock"] = {red, white, "bricks"};
    hole.shapes = {box("grass", 0, 140, 320, 200), box("rock", 64, 64, 96, 96),
                   scenery(box("rock", 128, 64, 160, 96)), scenery(box("rock", 128, 160, 160, 170))};
    hole.tee.y = hole.cup.y = 130;
    const ColourImage shown = image();
    for (int y = 68; y < 96; ++y)
        for (int x = 0; x < 32; ++x)
            REQUIRE(shown.at(128 + x, y) == shown.at(64 + x, y));
    CHECK(!coloursIn(shown, 120, 150, 170, 200).contains(green));
}

TEST_CASE_METHOD(Studio, "scenery does not count against a planet's materials") {
    for (int i = 0; i < 12; ++i) {
        const std::string name = "paint" + std::to_string(i);
        planet.materials[name] = {};
        planet.look.materials[name] = {i, i, "solid"};
        hole.shapes.push_back(scenery(box(name, 16 * i, 40, 16 * i + 8, 48)));
    }
    planet.holes = {hole};
    CHECK(validatePlanets({.planets = {planet}}).empty());
    CHECK(bake(hole, planet, 10).problems.empty());
    const ColourImage shown = image();
    for (int i = 0; i < 12; ++i)
        CHECK(shown.at(16 * i + 4, 44) == i);
    for (Shape& shape : hole.shapes)
        shape.decor = false;
    CHECK(!bake(hole, planet, 10).playable());
}

TEST_CASE("a planet's name changes none of its pictures") {
    Planet planet = everyElement().planets[0];
    planet.drag = GENERATE(0.0, 0.2);
    planet.gravity = 3;
    const Hole hole = flatHole("rock", 1);
    const Bake baked = bake(hole, planet, 10);
    for (const char* name : {"Mars", "The Moon", "Jupiter", "Xq"}) {
        Planet renamed = planet;
        renamed.name = name;
        CHECK(drawHole(hole, baked, renamed).bytes == drawHole(hole, baked, planet).bytes);
        CHECK((drawPlanet(renamed, {}).picture == drawPlanet(planet, {}).picture));
    }
}

TEST_CASE_METHOD(Studio, "the cup stands out from any ground under any sky") {
    const Bake baked = bake(hole, planet, 10);
    const Pixel cup = baked.hole.cup;
    for (int i = 0; i < colourCount * colourCount; i += 3) {
        const int sky = i / colourCount;
        const int ground = i % colourCount;
        planet.look.sky = sky;
        planet.look.materials["grass"] = {ground, ground, "solid"};
        const ColourImage shown = pixelsOf(decodePicture(drawHole(hole, baked, planet).bytes));
        CAPTURE(sky, ground);
        CHECK(std::ranges::any_of(
            coloursIn(shown, cup.x - 4, cup.y - 4, cup.x + 4, cup.y + 4), [&](int colour) {
                return colour != sky &&
                       colourDistance(c64Palette[Colour(colour)], c64Palette[Colour(ground)]) >= 50000;
            }));
    }
}

TEST_CASE_METHOD(Studio, "an automatic hazard shares no colour with the sky or the backdrop") {
    hole.shapes.push_back(box("water", 96, 180, 128, 200));
    hole.shapes.push_back(box("lava", 160, 180, 192, 200));
    const Bake baked = bake(hole, planet, 10);
    for (int sky = 0; sky < colourCount; ++sky) {
        for (const char* backdrop : {"clouds", "haze"}) {
            planet.look.sky = sky;
            planet.look.backdrop = backdrop;
            const Colours above =
                coloursIn(pixelsOf(decodePicture(drawHole(hole, baked, planet).bytes)), 0, 0, 320, 170);
            for (const char* hazard : {"water", "lava"}) {
                CAPTURE(sky, backdrop, hazard);
                const int colour = *resolveLook(planet).materials.at(hazard).colour;
                CHECK(!above.contains(colour));
                CHECK(colourDistance(c64Palette[Colour(colour)], c64Palette[Colour(sky)]) >
                      colourDistance(c64Palette[red], c64Palette[pink]));
            }
        }
    }
}

TEST_CASE_METHOD(Studio, "the surface of water and lava ripples, the same in every cell") {
    hole.shapes.push_back(box(GENERATE("water", "lava"), 96, 180, 160, 200));
    const ColourImage first = image();
    const ColourImage next = image(0, phaseFrames);
    CHECK(!(rowsOf(first, 180, 184) == rowsOf(next, 180, 184)));
    CHECK((rowsOf(first, 184, 200) == rowsOf(next, 184, 200)));
    for (int y = 180; y < 183; ++y)
        for (int x = 96; x < 152; ++x)
            REQUIRE(next.at(x, y) == first.at(x + 2, y));
    CHECK(draw().changes.size() == 2);
}

TEST_CASE_METHOD(Studio, "side walls are seen") {
    CHECK(coloursIn(image(), 0, 0, 320, 170) == Colours{lightBlue});
    hole.edges = Edges::Wall;
    CHECK(coloursIn(image(), 0, 0, 2, 180) == Colours{white});
    CHECK(coloursIn(image(), 318, 0, 320, 180) == Colours{white});
}

TEST_CASE_METHOD(Studio,
                 "an automatic planet is bright in any colours, and a gas giant has bands and no ring") {
    planet.holes = {hole};
    for (const Colour dark : {black, blue, brown, darkGrey}) {
        planet.look.sky = black;
        planet.look.materials["grass"] = {dark, black, "turf"};
        const ColourImage shown = pixelsOf(drawPlanet(planet, {}).picture);
        CHECK(std::ranges::count_if(shown.pixels, [](Colour c) { return brightness(c) >= 1000; }) > 800);
    }
    planet.gravity = 24.79;
    planet.drag = 0.05;
    const ColourImage giant = pixelsOf(drawPlanet(planet, {}).picture);
    const Colours disc = coloursIn(giant, 120, 16, 170, 80);
    CHECK((disc.contains(orange) && disc.contains(white) && disc.contains(red)));
    CHECK(!coloursIn(giant, 0, 0, 112, 96).contains(lightGrey));
}
