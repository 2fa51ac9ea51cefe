#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/c64export/game/timing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/tours.hpp"

#include <fmt/format.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

int signedWord(const std::vector<std::uint8_t>& bytes, std::size_t at = 0) {
    return static_cast<std::int16_t>(bytes.at(at) | bytes.at(at + 1) << 8);
}

/// Four screens of a lawn, with trees of several colours behind it, and clouds.
Project avenue() {
    Hole hole = lawn(maxScreens);
    for (int i = 0; i < 24; ++i) {
        const double x = 20 + 52 * i;
        hole.shapes.push_back({std::array{"grass", "sand", "ice"}.at(static_cast<std::size_t>(i % 3)),
                               {{x, 178}, {x + 16, 90.0 + 8 * (i % 5)}, {x + 32, 178}},
                               false,
                               true});
    }
    Project project = projectOf({hole});
    project.strength = strengthRange.max;
    return project;
}

/// The pixels of the hole, in a screenshot in VICE's BMP, that differ from the picture at that view.
int straysIn(const std::string& bmp, bool ntsc, const ColourImage& wanted, int view) {
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        while (size-- > 0)
            value = value << 8 | static_cast<std::uint8_t>(bmp.at(at + size));
        return value;
    };
    const std::size_t bits = number(28, 2);
    const std::size_t rowBytes = (number(18, 4) * bits + 31) / 32 * 4;
    const auto colourAt = [&](int x, int y) {
        const std::size_t row =
            number(10, 4) +
            (number(22, 4) - 1 - static_cast<std::size_t>(y + screenshotOrigin(ntsc).y)) * rowBytes;
        const std::size_t bit = static_cast<std::size_t>(x + screenshotOrigin(ntsc).x) * bits;
        return number(bits == 24
                          ? row + bit / 8
                          : 54 + 4 * (number(row + bit / 8, 1) >> (8 - bits - bit % 8) & ((1U << bits) - 1)),
                      3);
    };
    int strays = 0;
    // The status line ends with a black row. The border hides the sides while the view moves.
    for (int y = statusHeight - 1; y < screenHeight; ++y)
        for (int x = 7; x < screenWidth - 9; ++x) {
            const Rgb rgb = c64Palette.at(y < statusHeight ? colours::black : wanted.at(view + x, y));
            strays += colourAt(x, y) == (std::size_t{rgb.r} << 16 | std::size_t{rgb.g} << 8 | rgb.b) ? 0 : 1;
        }
    return strays;
}

}  // namespace

TEST_CASE("a wide hole scrolls by the pixel ahead of the fastest ball, as the editor draws it, with no late "
          "frame") {
    const bool ntsc = GENERATE(false, true);
    const bool back = GENERATE(false, true);
    CAPTURE(ntsc, back);
    Project project = avenue();
    project.planets[0].holes[0].edges = Edges::Wall;
    project.planets[0].holes[0].tee.x = back ? 1240 : 40;
    const Shot shot{back ? 124 : 4, maxPower};
    Cabinet c64(project, firstHole);
    c64.run.ntsc = ntsc;
    const TempDir folder;
    const Watch& shown = c64.watch("sx_shown", {c64.range("sx_view", 2), c64.range("sx_ball_shown", 2)});
    const Watch& cuts = c64.watch("sx_view_begin");
    const Watch& before = c64.at("sx_hole_begin").read({c64.range("sx_late_frames")});
    c64.hit(shot).write({{c64.game.labels.at("sx_sprite_mask"), 0}});
    constexpr int pictures = 12;
    constexpr int spacing = 11;
    for (int i = 0; i < pictures; ++i) {
        c64.at("sx_shown", spacing).write({});
        c64.run.probes.back().command =
            fmt::format(R"(screenshot "{}" 0)", (folder / std::to_string(i) += ".bmp").string());
    }
    const Watch& after = c64.read({c64.range("sx_late_frames")});
    c64.play("x64sc");

    CHECK(after.bytes() == before.bytes());
    CHECK(missedFrames(shown.hits, {}, ntsc) == 0);
    CHECK(cuts.hits.size() == 1);
    const ColourImage wanted = pixelsOf(pictureOf(project));
    int betweenColumns = 0;
    for (int i = 0; i < pictures; ++i) {
        // The frame that has just been drawn got its view one pass before.
        const int view = signedWord(shown.hits.at(static_cast<std::size_t>((i + 1) * spacing - 2)).bytes);
        CAPTURE(i, view);
        CHECK(straysIn(readFile(folder / std::to_string(i) += ".bmp"), ntsc, wanted, view) == 0);
        betweenColumns += view % cellSize != 0 ? 1 : 0;
    }
    CHECK(betweenColumns > 2);

    int fastest = 0;
    for (std::size_t i = 1; i < shown.hits.size(); ++i) {
        const int x = signedWord(shown.hits[i].bytes, 2) - signedWord(shown.hits[i].bytes);
        fastest = std::max(
            fastest, std::abs(signedWord(shown.hits[i].bytes, 2) - signedWord(shown.hits[i - 1].bytes, 2)));
        REQUIRE((x >= 0 && x < screenWidth));
        // In the middle of the first crossing, more is in view ahead of the ball than behind it.
        if (i >= 20 && i < 30)
            CHECK((back ? screenWidth - x : x) < screenWidth / 2);
    }
    CHECK(fastest == 20);
}

TEST_CASE("a wide hole opens with a pan from the flag to the tee, and the player can look along it") {
    const Project project = avenue();
    Cabinet c64(project, firstHole);
    const Watch& views = c64.watch("sx_input_read", {c64.range("sx_view", 2)});
    const Watch& tee = c64.at("sx_aiming").read({});
    const Screen first = c64.screen();
    const Screen last = c64.hold(joyFire | joyRight, 150).screen();
    const Screen again = c64.at("sx_aiming", 60).screen();
    c64.play();

    CHECK(signedWord(views.hits.at(0).bytes) == 1080 - screenWidth / 2);
    for (std::size_t i = 1; views.hits.at(i).cycle < tee.hits[0].cycle; ++i) {
        const int step = signedWord(views.hits[i - 1].bytes) - signedWord(views.hits[i].bytes);
        REQUIRE((step >= 0 && step <= 8));
    }
    CHECK(first.shows(pictureOf(project), 0, 2));
    CHECK(last.shows(pictureOf(project), 120, 2));
    CHECK(again.shows(pictureOf(project), 0, 2));
}

TEST_CASE(
    "a wide hole with too many different cells is fitted with a warning, and shown as the editor draws it") {
    Project project = projectOf({lawn(2)});
    test::Dice dice(5);
    for (int i = 0; i < 150; ++i) {
        const Point at{dice.real(0, 620), dice.real(20, 150)};
        project.planets[0].holes[0].shapes.push_back(
            {i % 2 == 0 ? "rock" : "ice",
             {at, {at.x + dice.real(5, 20), at.y - 4}, {at.x + 4, at.y + 15}},
             false,
             true});
    }
    Cabinet c64(project, firstHole);
    const Screen screen = c64.at("sx_aiming").screen();
    c64.play();
    CHECK(std::ranges::any_of(c64.game.problems, [](const Problem& problem) {
        return problem.message.find("256 different cells") != std::string::npos;
    }));
    const Picture picture = pictureOf(project);
    CHECK(screen.shows(picture, 0, 2));

    // What the ball can meet keeps its outline.
    const Planet& planet = project.planets[0];
    const ColourImage whole = pixelsOf(
        decodePicture(drawHole(planet.holes[0], bake(project, {}), planet, {}, WideHoles::AsBitmap).bytes));
    const ColourImage fitted = pixelsOf(picture);
    for (int x = 0; x < whole.width; ++x)
        for (int y = 180; y < screenHeight; ++y)
            REQUIRE((fitted.at(x, y) == picture.background) == (whole.at(x, y) == picture.background));
}

TEST_CASE("every wide hole of the tour scrolls with all its own cells, and its ground never takes the sky's "
          "colour") {
    const Project tour = tourOfHoles();
    int wide = 0;
    for (const HoleRef ref : allHoles(tour)) {
        const Planet& planet = tour.planets[ref.planet];
        if (planet.holes[ref.hole].screens == 1)
            continue;
        ++wide;
        CAPTURE(holeNumber(tour, ref));
        const Bake baked = bake(tour, ref);
        const HolePicture tiled = drawHole(planet.holes[ref.hole], baked, planet);
        CHECK(tiled.tiles.value().replacedCells == 0);
        const ColourImage fitted = pixelsOf(decodePicture(tiled.bytes));
        const ColourImage whole = pixelsOf(
            decodePicture(drawHole(planet.holes[ref.hole], baked, planet, {}, WideHoles::AsBitmap).bytes));
        int lost = 0;
        for (int y = 0; y < screenHeight; ++y)
            for (int x = 0; x < whole.width; x += 2)
                lost += baked.paint.at(x, y) != Paint::air && (baked.paint.at(x, y) & Paint::decorBit) == 0 &&
                                (baked.paint.at(x + 1, y) == baked.paint.at(x, y)) &&
                                fitted.at(x, y) == tiled.sky && whole.at(x, y) != tiled.sky
                            ? 1
                            : 0;
        CHECK(lost == 0);
    }
    CHECK(wide >= 10);
}
