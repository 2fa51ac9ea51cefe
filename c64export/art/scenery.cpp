#include "c64export/art/scenery.hpp"

#include "c64export/art/looks.hpp"

#include <algorithm>

namespace sixiron {
namespace {

using namespace colours;

struct Pattern {
    std::string_view name;
    int crust = 0;                        ///< Rows of accent along the top of the ground.
    std::array<std::uint8_t, 16> rows{};  ///< A tile of 2x2 cells, set where the accent goes.
};

constexpr std::array<Pattern, 11> patterns{{
    {"solid", 0, {}},
    {"turf", 0, {0, 0x40, 0, 0, 0x04, 0, 0, 0, 0, 0x10, 0x10, 0, 0, 0x01, 0, 0}},
    {"speckle", 1, {0x80, 0, 0x08, 0, 0x20, 0, 0x02, 0, 0x40, 0, 0x04, 0, 0x10, 0, 0x01, 0}},
    {"cracks", 1, {0x10, 0x10, 0x28, 0xC7, 0x02, 0x02, 0, 0, 0x80, 0x80, 0x41, 0x3A, 0x04, 0x08, 0, 0}},
    {"craters", 2, {0, 0x60, 0x90, 0x90, 0x60, 0, 0x02, 0, 0, 0, 0x04, 0x0A, 0x04, 0, 0x40, 0}},
    {"strata", 2, {0, 0, 0xE1, 0x1E, 0, 0, 0, 0x44, 0, 0, 0x0F, 0xF0, 0, 0, 0, 0x11}},
    {"bricks", 1, {0xFF, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0xFF, 8, 8, 8, 8, 8, 8, 8}},
    {"glints", 2, {0, 0x10, 0x10, 0x20, 0x20, 0x40, 0x40, 0, 0, 0, 0x01, 0x01, 0x02, 0x02, 0, 0}},
    {"checker",
     0,
     {0xCC, 0xCC, 0xCC, 0xCC, 0x33, 0x33, 0x33, 0x33, 0xCC, 0xCC, 0xCC, 0xCC, 0x33, 0x33, 0x33, 0x33}},
    {"waves", 1, {0, 0x60, 0x90, 0, 0, 0x06, 0x09, 0, 0, 0x60, 0x90, 0, 0, 0x06, 0x09, 0}},
    {"bubbles", 2, {0, 0x40, 0xE0, 0x40, 0, 0x04, 0, 0x20, 0, 0x02, 0x07, 0x02, 0, 0x40, 0, 0x08}},
}};
constexpr std::size_t turf = 1;

constexpr std::array<std::string_view, 6> backdrops{"none", "stars", "clouds", "mountains", "haze", "night"};

int pick(int seed, int salt, int count) {
    return static_cast<int>(scatter(seed, salt) % static_cast<std::uint32_t>(count));
}

// Everything here keeps to the grid of cells, so that a backdrop is a few cells used over and over.

void drawStars(InkCanvas& canvas, Colour sky, int seed) {
    const Colour bright = contrasting(sky);
    for (int x = 0; x < canvas.width(); x += cellWidth) {
        const int y = pick(seed, x, canvas.height() / cellSize) * cellSize;
        const int kind = pick(seed + 1, x, 4);
        const Colour colour = kind == 0 ? bright : kind == 1 ? lighter(lighter(sky)) : lighter(sky);
        canvas.set(x + kind, y + 2 * kind, {colour, sky, Rank::Speck});
    }
}

/// A sister world, lit from the left.
void drawCrescent(InkCanvas& canvas, Colour sky, int seed) {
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
                canvas.set(left + x, top + y, {within(12) ? blue : lightBlue, sky, Rank::Backdrop});
        }
    }
}

void drawClouds(InkCanvas& canvas, Colour sky, int seed) {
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
                               {cloud[y][x] == '#' ? white : lighter(sky), sky, Rank::Backdrop});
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

std::span<const std::string_view> patternNames() {
    static constexpr auto names = [] {
        std::array<std::string_view, patterns.size()> all;
        std::transform(patterns.begin(), patterns.end(), all.begin(),
                       [](const Pattern& p) { return p.name; });
        return all;
    }();
    return names;
}

std::span<const std::string_view> backdropNames() {
    return backdrops;
}

Brush::Brush(const MaterialLook& look, bool hazard)
    : colour_(static_cast<Colour>(look.colour.value())), accent_(static_cast<Colour>(look.accent.value())),
      rank_(hazard ? Rank::Hazard : Rank::Ground) {
    const auto names = patternNames();
    pattern_ = static_cast<std::size_t>(std::find(names.begin(), names.end(), look.pattern) - names.begin());
}

Ink Brush::ground(int x, int y, int depth) const {
    const Pattern& pattern = patterns.at(pattern_);
    const bool marked = (pattern.rows[static_cast<std::size_t>(y & 15)] << (x & 7) & 0x80) != 0;
    if (pattern_ == turf) {
        if (depth < (x % 2 == 0 ? 5 : 7))
            return Ink::of(colour_, rank_);
        return marked ? Ink{lighter(accent_), accent_, Rank::Speck} : Ink{accent_, colour_, Rank::Body};
    }
    if (depth < pattern.crust || (marked && depth > pattern.crust + 1))
        return {accent_, colour_, Rank::Accent};
    return Ink::of(colour_, rank_);
}

Ink Brush::scenery(int x, int y) const {
    return dither(x, y, 8) ? Ink::of(colour_, Rank::Scenery) : Ink{darker(colour_), colour_, Rank::Accent};
}

void drawBackdrop(InkCanvas& canvas, std::string_view backdrop, Colour sky, int seed) {
    const Ink pale{lighter(sky), sky, Rank::Backdrop};
    const Ink deep{sky == black ? blue : darker(sky), sky, Rank::Backdrop};
    if (backdrop == "stars" || backdrop == "night") {
        drawStars(canvas, sky, seed);
        drawCrescent(canvas, sky, seed);
    }
    if (backdrop == "clouds") {
        drawRange(canvas, deep, seed, 4);
        drawClouds(canvas, sky, seed);
    }
    if (backdrop == "mountains" || backdrop == "haze")
        drawZenith(canvas, deep);
    if (backdrop == "mountains" || backdrop == "night")
        drawRange(canvas, deep, seed, cellSize);
    if (backdrop == "haze")
        drawHaze(canvas, contrasting(pale.colour) == contrasting(sky) ? pale : deep, 80, canvas.height());
}

}  // namespace sixiron
