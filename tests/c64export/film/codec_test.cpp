#include "c64export/film/decoder.hpp"
#include "c64export/film/encoder.hpp"
#include "c64export/film/quality.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/footage.hpp"

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

using namespace test;

/// The pixels of the window that are not the footage's, and those outside it that are not black.
int wrongPixels(const Picture& screen, const Footage& footage, std::size_t picture) {
    const ColourImage image = pixelsOf(screen);
    int wrong = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; x += 2) {
            const int u = x / 2 - footage.window.left * 4;
            const int v = y - footage.window.top * 8;
            const bool inside = u >= 0 && u < 128 && v >= 0 && v < 128;
            const Rgb wanted =
                inside ? footage.stills[picture]->at(static_cast<std::size_t>(128 * v + u)) : Rgb{};
            wrong += c64Palette[image.at(x, y)] == wanted ? 0 : 1;
        }
    }
    return wrong;
}

TEST_CASE("a film just covers 256x128 px, unless it fits the screen as it is") {
    const auto shown = [](int width, int height) {
        const FilmSize size = filmSize(width, height);
        return std::pair(size.width, size.height);
    };
    CHECK(shown(1920, 1080) == std::pair(256, 144));
    CHECK(shown(640, 480) == std::pair(256, 192));
    CHECK(shown(64, 32) == std::pair(256, 128));
    CHECK(shown(320, 200) == std::pair(320, 200));
    CHECK(shown(2400, 1000) == std::pair(308, 128));
    CHECK(shown(1080, 1920) == std::pair(112, 200));
    CHECK(shown(1, 4096) == std::pair(2, 200));
    CHECK(shown(4096, 1) == std::pair(320, 1));
    CHECK(filmSize(256, 128).window == FilmWindow{4, 4, 32, 16});
}

TEST_CASE("art that stands still comes through pixel for pixel, and then costs two bytes a picture") {
    const Footage footage = paintFootage(40, 4, [](int, int x, int y) {
        const auto mixed = static_cast<unsigned>(x * 977 + y * y * 31) * 2654435761U;
        return c64Palette[(mixed >> 24) % 3 + static_cast<unsigned>(x / 4 + y / 8) % 14];
    });
    FilmDecoder decoder(encodeFilm(footage, diskFilm, false));
    for (int picture = 0; picture < 30; ++picture)
        REQUIRE(decoder.next());
    CHECK(wrongPixels(decoder.screen(), footage, 29) == 0);
    const std::size_t before = decoder.bytesRead();
    int more = 0;
    while (decoder.next())
        ++more;
    CHECK(more == 10);
    CHECK(decoder.bytesRead() - before <= 2 * 10 + 2);
}

TEST_CASE("a cut from one plain colour to another is over within 0.16 s") {
    const FilmMedium medium = GENERATE(diskFilm, cartridgeFilm);
    const Footage footage = paintFootage(
        20, medium.ticksPerPicture, [](int picture, int, int) { return c64Palette[picture < 10 ? 6 : 1]; });
    FilmDecoder decoder(encodeFilm(footage, medium, false));
    const std::size_t pictures = 8 / static_cast<std::size_t>(medium.ticksPerPicture);
    for (std::size_t picture = 0; decoder.next(); ++picture)
        if (picture < 10 || picture + 1 >= 10 + pictures)
            CHECK(wrongPixels(decoder.screen(), footage, picture) == 0);
}

TEST_CASE("the encoder never asks for bytes before the medium has given them", "[long]") {
    const FilmMedium medium = GENERATE(diskFilm, cartridgeFilm);
    const int pictures = 100;
    const Footage footage = paintFootage(pictures, medium.ticksPerPicture, storm);
    const std::vector<std::uint8_t> bytes = encodeFilm(footage, medium, false);
    FilmDecoder decoder(bytes);
    int shown = 0;
    for (; decoder.next(); ++shown) {
        const int given =
            (8 + film::headStart) * 254 + shown * medium.ticksPerPicture * medium.bytesPerSecond / 50;
        CHECK(decoder.bytesRead() <= static_cast<std::size_t>(given));
    }
    CHECK(shown == pictures);
    CHECK(double(bytes.size()) > 0.8 * footage.seconds() * medium.bytesPerSecond);
    CHECK(bytes == encodeFilm(footage, medium, false));
}

TEST_CASE("40 s fit a side at the full rate, and a longer film gets fewer bytes a second") {
    CHECK(40 * diskFilm.bytesPerSecond <= diskFilm.maxBytes);
    CHECK(diskFilm.maxBytes <= 664 * 254);
    FilmMedium small = diskFilm;
    small.maxBytes = 40 * 254;
    const std::size_t size = encodeFilm(paintFootage(60, 4, storm), small, false).size();
    CHECK(size <= 40 * 254);
    CHECK(size >= 34 * 254);
}

TEST_CASE("between its cuts, a cartoon has under one pixel in fifty wrong", "[long]") {
    const Footage footage = paintFootage(80, 4, cartoon);
    FilmDecoder decoder(encodeFilm(footage, diskFilm, false));
    for (std::size_t picture = 0; decoder.next(); ++picture)
        if (picture % 40 >= 8)
            CHECK(wrongPixels(decoder.screen(), footage, picture) < 128 * 128 / 50);
}

TEST_CASE("PSNR is that of the mean square over red, green and blue") {
    const Footage footage = paintFootage(3, 4, [](int, int, int) { return Rgb{0x78 + 10, 0x78 - 4, 0x78}; });
    const FilmQuality quality = measureFilm(footage, encodeFilm(footage, diskFilm, false), false);
    const double expected = 10 * std::log10(255.0 * 255 / ((10 * 10 + 4 * 4) / 3.0));
    CHECK(quality.film == Approx(expected));
    CHECK(quality.stills == Approx(expected));
}

TEST_CASE("dithering mixes a colour that the C64 lacks") {
    const Footage footage = paintFootage(12, 4, [](int, int, int) { return Rgb{96, 96, 96}; });
    FilmDecoder decoder(encodeFilm(footage, diskFilm, true));
    while (decoder.next()) {
    }
    const ColourImage image = pixelsOf(decoder.screen());
    double sum = 0;
    for (int at = 0; at < 256 * 128; ++at)
        sum += c64Palette[image.at(32 + at % 256, 32 + at / 256)].g;
    CHECK(sum / (256 * 128) == Approx(96).margin(6));
}

TEST_CASE("encoding shows its progress, and can be cancelled") {
    const Footage footage = paintFootage(20, 4, cartoon);
    std::vector<double> shares;
    encodeFilm(footage, diskFilm, false,
               {.progress = [&](const SearchProgress& step) { shares.push_back(step.share); }});
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() == Approx(0.95));
    CHECK_THROWS_AS(encodeFilm(footage, diskFilm, false, {.cancelled = [] { return true; }}),
                    SearchCancelled);
}

}  // namespace
}  // namespace sixiron
