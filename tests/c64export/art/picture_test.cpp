#include "c64export/art/art_check.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/art/screens.hpp"
#include "c64export/art/sprites.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::test;
using namespace sixiron::colours;

namespace {

using ByteList = std::vector<std::uint8_t>;

RgbaImage clearImage(int width, int height) {
    return {width, height, ByteList(4 * static_cast<std::size_t>(width * height))};
}

void fill(RgbaImage& image, int left, int top, int width, int height, Rgb rgb) {
    const ByteList rgba{rgb.r, rgb.g, rgb.b, 255};
    for (int y = top; y < top + height; ++y)
        for (int x = left; x < left + width; ++x)
            std::copy(rgba.begin(), rgba.end(),
                      &image.rgba[4 * static_cast<std::size_t>(y * image.width + x)]);
}

SpriteSet withSprite(const std::string& name, const RgbaImage& image, std::vector<Problem>& problems) {
    const Artwork artwork{.images = {{"own.png", image}}, .looks = {{name, "own.png"}}};
    std::ranges::copy(checkArtwork({}, artwork), std::back_inserter(problems));
    return SpriteSet(artwork);
}

ByteList spriteRow(const Sprite& sprite, std::size_t frame, std::size_t row) {
    const std::uint8_t* start = &sprite.shapes.at(64 * frame + 3 * row);
    return {start, start + 3};
}

}  // namespace

TEST_CASE("any picture comes back from its bytes, and bytes that are cut short are refused") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        Picture picture{dice.between(1, 160), dice.between(1, 25), static_cast<Colour>(seed % 16)};
        const int kinds = dice.between(1, 600);
        for (int i = 0; i < picture.columns * picture.rows; ++i) {
            const int kind = dice.between(0, kinds);
            picture.cells.push_back(
                {{static_cast<std::uint8_t>(kind)}, static_cast<std::uint8_t>(kind >> 8), 1});
        }
        ByteList bytes = encodePicture(picture);
        CHECK((decodePicture(bytes) == picture));
        bytes.pop_back();
        CHECK_THROWS_AS(decodePicture(bytes), std::invalid_argument);
    }
}

TEST_CASE("ground never has the sky's colour, and open sky has no other") {
    for (unsigned seed = 0; seed < 10; ++seed) {
        RandomHole random = randomHole(seed);
        random.planet.look.backdrop = "none";
        random.bake.hole.bodies.clear();
        random.bake.hole.walls = false;
        const int sky = *resolveLook(random.planet).sky;
        const ColourImage image =
            pixelsOf(decodePicture(drawHole(random.hole, random.bake, random.planet).bytes));
        int wrong = 0;
        for (int y = 0; y < screenHeight; ++y) {
            for (int x = 0; x < image.width; x += 2) {
                const bool air =
                    random.bake.paint.at(x, y) == Paint::air && random.bake.paint.at(x + 1, y) == Paint::air;
                wrong += std::abs(x - random.bake.hole.cup.x) > cupSize && air != (image.at(x, y) == sky);
            }
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("by default each material has a colour of its own, and none has the sky's") {
    for (int sky = 0; sky < colourCount; ++sky) {
        Planet planet{.materials = {{"dust", {}}, {"goo", {.hazard = true}}}};
        planet.look.sky = sky;
        const PlanetLook look = resolveLook(planet);
        std::set<int> used{*look.sky};
        for (const auto& material : look.materials)
            used.insert(*material.second.colour);
        CHECK(used.size() == 1 + 7 + 2);
    }
}

TEST_CASE("grass stays green beside green leaves, and pegs do not pass for coins") {
    Planet planet{.materials = {{"leaves", {}}}};
    planet.look.materials["leaves"].colour = colours::green;
    CHECK(resolveLook(planet).materials.at("grass").colour == colours::green);

    Hole hole = flatHole("grass", 1);
    hole.pegs = {{{100, 100}}};
    hole.coins = {{.at = {200, 100}}};
    const ColourImage image = pixelsOf(decodePicture(drawHole(hole, bake(hole, planet, 10), planet).bytes));
    CHECK(image.at(200, 100) == colours::yellow);
    CHECK(image.at(100, 100) != colours::yellow);
}

TEST_CASE("a hazard in the sky's colour, and too many materials in a cell, are warned of") {
    Planet planet{.name = "Earth", .holes = {flatHole("grass", 1)}};
    Hole& hole = planet.holes[0];
    hole.shapes.push_back(box("water", 100, 180, 140, 200));
    CHECK(drawHole(hole, bake(hole, planet, 10), planet).problems.empty());
    SECTION("hazard") {
        planet.look.materials["water"] = {lightBlue, lightBlue, "solid"};
        CHECK(checkLook(planet).at(0).path == "look.materials.water.colour");
        CHECK(drawHole(hole, bake(hole, planet, 10), planet).problems.at(0).message.find("cannot be seen") !=
              std::string::npos);
    }
    SECTION("clash") {
        double x = 200;
        for (const char* material : {"rock", "sand", "ice", "rubber"}) {
            hole.shapes.push_back(box(material, x, 96, x + 2, 104));
            x += 2;
        }
        CHECK(drawHole(hole, bake(hole, planet, 10), planet).clashes == std::vector<Pixel>{{200, 96}});
    }
}

TEST_CASE("a Koala file is read with or without its address and padding, and other files are refused") {
    ByteList body(10001);
    body[8 * 41] = 0b00011011;
    body[8000 + 41] = red << 4 | cyan;
    body[9000 + 41] = 0xF0 | yellow;
    body[10000] = blue;
    const ColourImage image = pixelsOf(readKoala(body));
    CHECK(ByteList{image.at(8, 8), image.at(10, 8), image.at(12, 8), image.at(14, 8)} ==
          ByteList{blue, red, cyan, yellow});
    ByteList file{0x00, 0x60};
    file.insert(file.end(), body.begin(), body.end());
    CHECK((readKoala(file) == readKoala(body)));
    file.resize(10100);
    CHECK((readKoala(file) == readKoala(body)));
    for (const std::size_t size : {0U, 9009U, 20000U})
        CHECK_THROWS_AS(readKoala(ByteList(size)), std::invalid_argument);
}

TEST_CASE("a PNG of one colour becomes a hires sprite, with its frames in turn and mirrored") {
    RgbaImage image = clearImage(2 * spriteWidth, spriteHeight);
    SECTION("on a transparent ground") {}
    SECTION("on an opaque one") {
        fill(image, 0, 0, image.width, image.height, {255, 0, 255});
    }
    fill(image, 0, 20, 3, 1, {255, 240, 0});
    fill(image, spriteWidth + 8, 20, 1, 1, {255, 240, 0});
    std::vector<Problem> problems;
    const Sprite flag = withSprite("Flag", image, problems).flag(yellow);
    CHECK(problems.empty());
    CHECK(!flag.multicolour);
    CHECK(flag.colour == yellow);
    CHECK(spriteRow(flag, 0, 20) == ByteList{0xE0, 0, 0});
    CHECK(spriteRow(flag, 1, 20) == ByteList{0, 0x80, 0});
    CHECK(spriteRow(flag, 2, 20) == ByteList{0xE0, 0, 0});
    CHECK(spriteRow(flag, 4, 20) == ByteList{0, 0, 0x07});
}

TEST_CASE("a PNG with more colours becomes a multicolour sprite, and what is lost is warned of") {
    RgbaImage image = clearImage(spriteWidth, spriteHeight);
    fill(image, 0, 0, 2, 1, {0, 0, 0});
    fill(image, 2, 0, 4, 1, {0, 200, 0});
    fill(image, 6, 0, 2, 1, {255, 255, 255});
    std::vector<Problem> problems;
    const Sprite golfer = withSprite("golfer", image, problems).golfer();
    CHECK(problems.empty());
    CHECK(golfer.multicolour);
    CHECK(golfer.colour == green);
    CHECK(spriteRow(golfer, 0, 0) == ByteList{0b01101011, 0, 0});

    fill(image, 0, 1, 1, 1, {255, 0, 0});
    withSprite("golfer", image, problems);
    withSprite("golfer", clearImage(500, 3), problems);
    REQUIRE(problems.size() == 3);
    CHECK(problems[0].message.find("loses colours") != std::string::npos);
    CHECK(problems[1].message.find("blank") != std::string::npos);
    CHECK(problems[2].message.find("shrunk") != std::string::npos);
}

TEST_CASE("each built-in mover is animated, and about as tall as its radius says") {
    for (const std::string_view look : moverLookNames()) {
        for (const double radius : {4.0, 8.0, 14.0, 20.0}) {
            CAPTURE(look, radius);
            const Sprite sprite = SpriteSet().mover(look, radius, black);
            int rows = 0;
            for (std::size_t row = 0; row < spriteHeight; ++row)
                rows += spriteRow(sprite, 0, row) != ByteList(3) ? (sprite.large ? 2 : 1) : 0;
            CHECK(rows == Approx(2 * radius).epsilon(0.3));
            CHECK(!std::equal(&sprite.shapes[0], &sprite.shapes[64], &sprite.shapes[128]));
        }
    }
}

TEST_CASE("a user's planet is centred, and shrunk if it is too large") {
    const int scale = GENERATE(1, 5);
    RgbaImage image = clearImage(96 * scale, 96 * scale);
    fill(image, 0, 0, 48 * scale, 96 * scale, c64Palette[orange]);
    Planet planet;
    planet.look.picture = "own.png";
    const ColourImage shown = pixelsOf(drawPlanet(planet, {.images = {{"own.png", image}}}).picture);
    CHECK(std::count(shown.pixels.begin(), shown.pixels.end(), orange) == 48 * 96);
    CHECK(shown.at(112, 0) == orange);
    CHECK(shown.at(159, 95) == orange);
}

TEST_CASE("any title is drawn") {
    std::set<std::vector<Cell>> seen;
    for (const std::string& title :
         {std::string(), std::string("Mini"), std::string("Гольф на Луне"), std::string(300, 'W'),
          std::string("a \"long\" one, with [many] words in it & more")})
        seen.insert(drawTitle({.title = title}, {}).picture.cells);
    CHECK(seen.size() == 5);
}
