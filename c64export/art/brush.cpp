#include "c64export/art/brush.hpp"

#include "c64export/art/convert.hpp"
#include "c64export/art/looks.hpp"

#include <algorithm>

namespace sixiron {
namespace {

struct Pattern {
    std::string_view name;
    int crust = 0;                        ///< Rows of accent along the top of the ground.
    std::array<std::uint8_t, 16> rows{};  ///< A tile of 2x2 cells, set where the accent goes.
};

constexpr std::array<Pattern, 12> patterns{{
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
    {picturePattern, 0, {}},
}};

/// A tile of odd width is taken twice, since the C64's pixels are two wide.
ColourImage tileOf(const RgbaImage& image, bool dither) {
    const int copies = 1 + image.width % 2;
    RgbaImage even{image.width * copies, image.height};
    for (int row = 0; row < image.height * copies; ++row)
        std::copy_n(image.rgba.begin() + std::ptrdiff_t{4} * (row / copies) * image.width, 4 * image.width,
                    std::back_inserter(even.rgba));
    return narrowed(even, dither);
}

}  // namespace

std::span<const std::string_view> patternNames() {
    static constexpr auto names = [] {
        std::array<std::string_view, patterns.size()> all;
        std::ranges::transform(patterns, all.begin(), &Pattern::name);
        return all;
    }();
    return names;
}

Brush::Brush(const MaterialLook& look, bool hazard, const Artwork& artwork, const ColourImage* holePicture)
    : colour_(static_cast<Colour>(look.colour.value())), accent_(static_cast<Colour>(look.accent.value())),
      rank_(hazard ? Rank::Hazard : Rank::Ground),
      picture_(look.pattern == picturePattern ? holePicture : nullptr) {
    if (const auto* found = std::ranges::find(patterns, look.pattern, &Pattern::name);
        found != patterns.end()) {
        pattern_ = static_cast<std::size_t>(found - patterns.begin());
    } else if (const RgbaImage* image = artwork.image(look.pattern);
               image != nullptr && !image->rgba.empty()) {
        tile_ = tileOf(*image, artwork.dither);
        std::ranges::replace(tile_.pixels, transparent, colour_);
        colour_ = commonestColour(tile_.pixels);
    }
}

bool Brush::isMarked(int x, int y) const {
    return (patterns.at(pattern_).rows[static_cast<std::size_t>(y & 15)] << (x & 7) & 0x80) != 0;
}

Colour Brush::ownAt(int x, int y) const {
    if (!tile_.pixels.empty())
        return tile_.at(x % tile_.width, y % tile_.height);
    return picture_ != nullptr && x < picture_->width && y < picture_->height ? picture_->at(x, y)
                                                                              : transparent;
}

Ink Brush::ground(int x, int y, int depth) const {
    if (const Colour own = ownAt(x, y); own != transparent)
        return picture_ != nullptr ? Ink::of(own, Rank::Own) : plain(x, y);
    const Pattern& pattern = patterns.at(pattern_);
    if (pattern.name == "turf") {
        if (depth < (x % 2 == 0 ? 5 : 7))
            return Ink::of(colour_, rank_);
        return isMarked(x, y) ? Ink{lighter(accent_), accent_, Rank::Speck}
                              : Ink{accent_, colour_, Rank::Body};
    }
    if (depth < pattern.crust || (isMarked(x, y) && depth > pattern.crust + 1))
        return {accent_, colour_, Rank::Accent};
    return Ink::of(colour_, rank_);
}

std::optional<Phases> Brush::ripple(int x, int depth) const {
    const Pattern& pattern = patterns.at(pattern_);
    const int row = depth + 1 - pattern.crust;
    if (rank_ != Rank::Hazard || (pattern.name != "waves" && pattern.name != "bubbles") || row < 0 || row > 1)
        return std::nullopt;
    // Each pixel has each ink for two phases, which costs the game least.
    Phases inks;
    for (int phase = 0; phase < phaseCount; ++phase)
        inks[static_cast<std::size_t>(phase)] = (x + phase + 2 * row) % cellWidth < 2
                                                    ? Ink{accent_, colour_, Rank::Accent}
                                                    : Ink::of(colour_, rank_);
    return inks;
}

Ink Brush::plain(int x, int y) const {
    const Colour own = tile_.pixels.empty() ? colour_ : ownAt(x, y);
    return Ink::of(own, own == colour_ ? rank_ : Rank::Own);
}

Ink Brush::scenery(int x, int y) const {
    if (const Colour own = ownAt(x, y); own != transparent)
        return Ink::of(own, Rank::Own);
    return isMarked(x, y) ? Ink{accent_, colour_, Rank::Accent} : Ink::of(colour_, Rank::Scenery);
}

ColourImage sampleOf(const Brush& brush, int width, int height) {
    ColourImage image{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.pixels.push_back(brush.ground(x / 2, y, y).colour);
    return image;
}

}  // namespace sixiron
