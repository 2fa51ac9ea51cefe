#include "c64export/art/backdrop.hpp"

#include "c64export/art/convert.hpp"
#include "c64export/art/looks.hpp"

#include <algorithm>

namespace sixiron {
namespace {

using namespace colours;

constexpr std::array<std::string_view, 6> backdrops{"none", "stars", "clouds", "mountains", "haze", "night"};

int pick(int seed, int salt, int count) {
    return static_cast<int>(scatter(seed, salt) % static_cast<std::uint32_t>(count));
}

// Everything here keeps to the grid of cells, so that a backdrop is a few cells used over and over.

void drawStars(InkCanvas& canvas, Colour sky, Colour bright, int seed) {
    for (int x = 0; x < canvas.width(); x += cellWidth) {
        const int y = pick(seed, x, canvas.height() / cellSize) * cellSize;
        const int kind = pick(seed + 1, x, 4);
        const Colour colour = kind == 0 ? bright : kind == 1 ? lighter(lighter(sky)) : lighter(sky);
        canvas.set(x + kind, y + 2 * kind, {colour, sky, Rank::Speck});
    }
}

/// A sister world, lit from the left.
void drawCrescent(InkCanvas& canvas, Colour sky, Colour lit, Colour shade, int seed) {
    constexpr int radius = 12;
    const int left = (4 + pick(seed, 1, 30)) * cellWidth;
    const int top = (3 + pick(seed, 2, 3)) * cellSize;
    for (int y = 0; y < 2 * radius; ++y) {
        for (int x = 0; x < radius; ++x) {
            const auto within = [&](int shift) {
                const int dx = 4 * x + 2 - 2 * radius - shift;
                const int dy = 2 * y + 1 - 2 * radius;
                return dx * dx + dy * dy < 4 * radius * radius;
            };
            if (within(0) && (!within(22) || (!within(36) && dither(x, y, 8)) || dither(x, y, 2)))
                canvas.set(left + x, top + y, {within(12) ? shade : lit, sky, Rank::Backdrop});
        }
    }
}

void drawClouds(InkCanvas& canvas, Colour sky, Colour lit, Colour shade, int seed) {
    static constexpr std::array<std::string_view, 8> cloud{
        "      ###       ", "     ###### ##  ", "  ## ########## ", " ############## ",
        "################", "#####+####+#####", " +#+#+#+#+#+#+# ", "  +++  ++++ ++  "};
    for (int stretch = 0; stretch < canvas.width(); stretch += 10 * cellWidth) {
        const int left = stretch + pick(seed, stretch, 6) * cellWidth;
        const int top = (3 + pick(seed + 1, stretch, 7)) * cellSize;
        for (std::size_t y = 0; y < cloud.size(); ++y)
            for (std::size_t x = 0; x < cloud[y].size(); ++x)
                if (cloud[y][x] != ' ')
                    canvas.set(left + static_cast<int>(x), top + static_cast<int>(y),
                               {cloud[y][x] == '#' ? lit : shade, sky, Rank::Backdrop});
    }
}

/// A far range, half see-through so that nobody takes it for ground. `step` is its rise a cell, px.
void drawRange(InkCanvas& canvas, Ink ink, int seed, int step) {
    constexpr int highest = 88;
    constexpr int lowest = 144;
    int top = 104 + pick(seed, 3, 4) * cellSize;
    int slope = step;
    for (int left = 0, run = 0; left < canvas.width(); left += cellWidth, top += slope, --run) {
        if (run <= 0 || top + slope < highest || top + slope > lowest) {
            const bool climb = top >= lowest || (top > highest && slope > 0);
            slope = climb ? -step : step;
            run = 2 + pick(seed, left, 4);
        }
        for (int x = 0; x < cellWidth; ++x)
            for (int y = top + slope * (2 * x + 1) / cellSize; y < canvas.height(); ++y)
                if (dither(x, y, 8))
                    canvas.set(left + x, y, ink);
    }
}

/// Lines that crowd together towards the horizon.
void drawHaze(InkCanvas& canvas, Ink ink, int from, int to) {
    for (int y = from; y < to; ++y) {
        const int spacing = y < from + 24 ? 8 : y < from + 48 ? 4 : 2;
        for (int x = 0; y % spacing == 0 && x < canvas.width(); ++x)
            canvas.set(x, y, ink);
    }
}

/// The same from the top of the sky downwards.
void drawZenith(InkCanvas& canvas, Ink ink) {
    for (const int y : {16, 17, 18, 20, 21, 23, 25, 28, 32, 38})
        for (int x = 0; x < canvas.width(); ++x)
            canvas.set(x, y, ink);
}

}  // namespace

std::span<const std::string_view> backdropNames() {
    return backdrops;
}

BackdropColours backdropColoursOf(const PlanetLook& look, std::span<const Colour> hazards) {
    const auto sky = static_cast<Colour>(look.sky.value());
    const Colour deep = sky == black ? blue : darker(sky);
    const Colour pale = lighter(sky);
    BackdropColours chosen{deep, contrasting(sky), lightBlue};
    if (look.backdrop == "clouds")
        chosen = {deep, white, pale};
    if (look.backdrop == "haze")
        chosen[1] = contrasting(pale) == contrasting(sky) ? pale : deep;
    // The next best is as faint against the sky as can be.
    std::vector<Colour> others;
    for (Colour colour = 0; colour < colourCount; ++colour)
        if (colour != sky && std::ranges::count(hazards, colour) == 0)
            others.push_back(colour);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (i < look.backdropColours.size())
            chosen[i] = static_cast<Colour>(look.backdropColours[i] & 15);
        else if (std::ranges::count(hazards, chosen[i]) > 0)
            chosen[i] = nearestOf(others, i == 0 ? sky : chosen[i]);
    }
    return chosen;
}

void drawBackdrop(InkCanvas& canvas, std::string_view backdrop, Colour sky, const BackdropColours& colours,
                  int seed) {
    const Ink deep{colours[0], sky, Rank::Backdrop};
    if (backdrop == "stars" || backdrop == "night") {
        drawStars(canvas, sky, colours[1], seed);
        drawCrescent(canvas, sky, colours[2], colours[0], seed);
    }
    if (backdrop == "clouds") {
        drawRange(canvas, deep, seed, 4);
        drawClouds(canvas, sky, colours[1], colours[2], seed);
    }
    if (backdrop == "mountains" || backdrop == "haze")
        drawZenith(canvas, deep);
    if (backdrop == "mountains" || backdrop == "night")
        drawRange(canvas, deep, seed, cellSize);
    if (backdrop == "haze")
        drawHaze(canvas, {colours[1], sky, Rank::Backdrop}, 80, canvas.height());
}

}  // namespace sixiron
