#include "c64export/art/font.hpp"
#include "c64export/art/known_palettes.hpp"
#include "c64export/art/screens.hpp"
#include "c64export/art/sprites.hpp"
#include "tests/c64export/art/images.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

using namespace sixiron;
using namespace sixiron::colours;
using namespace sixiron::test;

namespace {

RgbaImage inPalette(const ColourImage& image, const KnownPalette& palette) {
    RgbaImage rgba = toRgba(image);
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        for (std::size_t part = 0; part < 3; ++part)
            rgba.rgba[4 * i + part] = static_cast<std::uint8_t>(palette[image.pixels[i]] >> (16 - 8 * part));
    return rgba;
}

ColourImage converted(const RgbaImage& image, const ConvertOptions& options = {}) {
    return pixelsOf(convertPicture(image, options).picture);
}

}  // namespace

TEST_CASE("art that obeys the C64's rules comes through pixel for pixel, in every known palette") {
    for (Colour background = 0; const KnownPalette& palette : knownPalettes()) {
        const ColourImage art = lawfulArt(12, 6, background++ % colourCount);
        CAPTURE(palette[red]);
        for (const bool dither : {false, true}) {
            const Converted result = convertPicture(inPalette(art, palette), {12, 6, {}, dither});
            CHECK((pixelsOf(result.picture) == art));
            CHECK(result.losses.empty());
        }
    }
}

TEST_CASE("a known palette is still known when it is a little darker") {
    const ColourImage art = lawfulArt(12, 6, black);
    for (const KnownPalette& palette : knownPalettes().first(3)) {
        RgbaImage dimmed = inPalette(art, palette);
        for (std::uint8_t& part : dimmed.rgba)
            part = static_cast<std::uint8_t>(part * 15 / 16);
        CHECK((converted(dimmed, {12, 6}) == art));
    }
}

TEST_CASE("a screenshot loses its border and its enlargement") {
    const ColourImage art = lawfulArt(40, 25, blue);
    // VICE's PAL and NTSC screens, and one with the screen off centre.
    const auto [width, height, left, top] =
        GENERATE(std::array{384, 272, 32, 35}, std::array{384, 247, 32, 23}, std::array{403, 284, 46, 37},
                 std::array{320, 200, 0, 0});
    const std::array<int, 2> corner{left, top};
    for (const int factor : {1, 2}) {
        const ColourImage shot = painted(width * factor, height * factor, [&](int across, int down) {
            const int x = across / factor - corner[0];
            const int y = down / factor - corner[1];
            return x >= 0 && x < 320 && y >= 0 && y < 200 ? art.at(x, y) : lightBlue;
        });
        CHECK((converted(toRgba(shot)) == art));
    }
}

TEST_CASE("a picture of 160x200 has wide pixels") {
    const ColourImage art = lawfulArt(40, 25, green);
    CHECK((converted(toRgba(painted(160, 200, [&](int x, int y) { return art.at(2 * x, y); }))) == art));
}

TEST_CASE("a cell with too many colours gives up the one that is nearest to another, and says so") {
    constexpr std::array<Colour, 8> rows{black, red, red, blue, blue, yellow, lightGreen, yellow};
    const Converted result = convertPicture(
        toRgba(painted(8, 8, [&](int, int y) { return rows[std::size_t(y)]; })), {1, 1, black});
    CHECK(result.losses == std::vector<LostColours>{{0, 0, {lightGreen}}});
    CHECK(pixelsOf(result.picture).at(0, 6) == yellow);
    CHECK(pixelsOf(result.picture).at(0, 1) == red);
}

TEST_CASE("dithering brings the mean of a shade nearer") {
    // Half way between dark grey and grey.
    RgbaImage image = plainImage(16, 16, black);
    for (std::size_t i = 0; i < image.rgba.size(); ++i)
        image.rgba[i] = i % 4 == 3 ? 255 : 0x60;
    const ColourImage mixed = converted(image, {2, 2, black, true});
    CHECK(std::ranges::count(mixed.pixels, darkGrey) == 128);
    CHECK(std::ranges::count(mixed.pixels, grey) == 128);
    CHECK(std::ranges::count(converted(image, {2, 2, black, false}).pixels, grey) == 256);
}

TEST_CASE("a packed Koala file reads as the plain one, and one that is cut short is refused") {
    std::vector<std::uint8_t> plain{0x00, 0x60};
    std::vector<std::uint8_t> packed = plain;
    for (int run = 0; run < 100; ++run) {
        const auto value = static_cast<std::uint8_t>(run * 127);
        plain.insert(plain.end(), 100, value);
        packed.insert(packed.end(), {0xFE, value, 100});
    }
    CHECK_THROWS_AS(readKoala(packed), std::invalid_argument);
    plain.push_back(green);
    packed.push_back(green);
    CHECK((readKoala(packed) == readKoala(plain)));
    packed.resize(512, 0x1A);
    CHECK((readKoala(packed) == readKoala(plain)));
}

TEST_CASE("frames are read in a row or a column, at any enlargement") {
    const int count = GENERATE(2, 3, 4);
    const int factor = GENERATE(1, 3);
    const auto frameAt = [](int frame, int x, int y) {
        return (x + y) % (frame + 2) == 1 ? green : transparent;
    };
    Frames wanted;
    for (int frame = 0; frame < count; ++frame)
        wanted.push_back(painted(24, 21, [&](int x, int y) { return frameAt(frame, x, y); }));
    CHECK((cutFrames(toRgba(painted(24 * count * factor, 21 * factor, [&](int x, int y) {
               return frameAt(x / factor / 24, x / factor % 24, y / factor);
           }))) == wanted));
    CHECK((cutFrames(toRgba(painted(24 * factor, 21 * count * factor, [&](int x, int y) {
               return frameAt(y / factor / 21, x / factor, y / factor % 21);
           }))) == wanted));
}

TEST_CASE("an own ball has its colour and shape, and its black pixels are its rim") {
    const ColourImage ball = painted(7, 7, [](int x, int y) {
        return x == 3 && y == 0 ? black : x == 3 ? orange : transparent;
    });
    const SpriteSet sprites({.images = {{"b.png", toRgba(ball)}}, .looks = {{"Ball", "b.png"}}});
    const ColourImage shown = shownFrame(sprites.ball(black), 0);
    CHECK(std::ranges::count(shown.pixels, orange) == 6);
    CHECK(shown.at(12, 10) == orange);
    const Sprite common{sprites.commonShapes()};
    CHECK(std::ranges::count(shownFrame(common, 0).pixels, white) == 6);
    CHECK(std::ranges::count(shownFrame(common, 6).pixels, white) == 1);
    CHECK(shownFrame(common, 6).at(12, 7) == white);
}

TEST_CASE("a font's sheet may start with the space, with ASCII's 0 or with the C64's @") {
    constexpr std::array<std::uint8_t, 8> bar{0, 0xF0, 0xF0, 0, 0, 0, 0, 0};
    const auto [letters, placeOfQ, first] =
        GENERATE(std::array{64, 'Q' - ' ', -1}, std::array{128, +'Q', -1}, std::array{256, 17, 0});
    const std::array<int, 2> inked{placeOfQ, first};
    const ColourImage sheet = painted(128, letters / 2, [&](int x, int y) {
        const bool lit =
            std::ranges::count(inked, y / 8 * 16 + x / 8) > 0 && x % 8 < 4 && (y % 8 == 1 || y % 8 == 2);
        return lit ? blue : white;
    });
    const Font font({.images = {{"f.png", toRgba(sheet)}}, .font = "f.png"});
    CHECK(font.fault().empty());
    CHECK(font.glyph('Q') == bar);
    CHECK(font.glyph('R') == glyph('R'));
    CHECK(font.glyph(coinSign) == glyph(coinSign));
}

TEST_CASE("the font's own sheet reads back as the font, and a bad one is explained") {
    const Font again({.images = {{"f.png", toRgba(Font().sheet())}}, .font = "f.png"});
    CHECK(again.fault().empty());
    CHECK((again.sheet() == Font().sheet()));
    CHECK(Font({.images = {{"f.png", plainImage(13, 8, red)}}, .font = "f.png"})
              .fault()
              .starts_with("it is 13x8"));
}

TEST_CASE("a PNG is the title, over the text if it leaves the room") {
    Project project;
    project.game.titlePicture = "t.png";
    for (const int rows : {25, titleRows}) {
        const ColourImage art = lawfulArt(40, rows, brown);
        CHECK((pixelsOf(drawTitle(project, {.images = {{"t.png", toRgba(art)}}}).picture) == art));
    }
}
