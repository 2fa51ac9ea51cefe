#include "c64export/film/cell_errors.hpp"

#include "c64export/art/canvas.hpp"
#include "c64export/art/tones.hpp"

#include <algorithm>

namespace sixiron::film {
namespace {

constexpr int errorUnit = 512;
constexpr int worstPixel = 1023;  ///< So that a cell's error fits 16 bits.

ErrorByColour sum(ErrorByColour a, const ErrorByColour& b) {
    for (std::size_t colour = 0; colour < colourCount; ++colour)
        a[colour] = static_cast<std::int16_t>(a[colour] + b[colour]);
    return a;
}

int smallest(const ErrorByColour& errors) {
    std::int16_t least = errors[0];
    for (const std::int16_t error : errors)
        least = std::min(least, error);
    return least;
}

std::uint8_t screenByte(Colour high, Colour low) {
    return static_cast<std::uint8_t>(high << 4 | low);
}

/// The pattern is fixed, so that what stands still costs nothing.
Rgb dithered(Rgb rgb, std::size_t pixel) {
    static const std::vector<Mix> mixes = [] {
        const auto level = [](int bits) { return static_cast<std::uint8_t>(bits % 32 * 255 / 31); };
        std::vector<Mix> all;
        for (int bits = 0; bits < 1 << 15; ++bits)
            all.push_back(mixFor({level(bits >> 10), level(bits >> 5), level(bits)}));
        return all;
    }();
    const Mix& mix = mixes[static_cast<std::size_t>(rgb.r / 8 << 10 | rgb.g / 8 << 5 | rgb.b / 8)];
    return c64Palette[dither(static_cast<int>(pixel % 4), static_cast<int>(pixel / 4), mix.share)
                          ? mix.second
                          : mix.first];
}

}  // namespace

Patch patchOf(const Footage& footage, std::size_t picture, int cell) {
    const int columns = footage.window.columns;
    const Rgb* corner =
        footage.stills[picture]->data() + 4 * (cell / columns * cellSize * columns + cell % columns);
    Patch patch{};
    for (int row = 0; row < cellSize; ++row)
        std::copy_n(corner + 4 * columns * row, 4, patch.begin() + 4 * row);
    return patch;
}

int difference(const Patch& a, const Patch& b) {
    int distance = 0;
    for (std::size_t pixel = 0; pixel < cellPixels; ++pixel)
        distance += colourDistance(a[pixel], b[pixel]);
    return distance / errorUnit;
}

Colour leastOf(const ErrorByColour& errors) {
    return static_cast<Colour>(std::ranges::min_element(errors) - errors.begin());
}

CellErrors::CellErrors(const Patch& patch, bool dither) {
    for (std::size_t pixel = 0; pixel < cellPixels; ++pixel) {
        const Rgb rgb = dither ? dithered(patch[pixel], pixel) : patch[pixel];
        std::array<int, colourCount> distances{};
        for (std::size_t colour = 0; colour < colourCount; ++colour)
            distances[colour] = colourDistance(rgb, c64Palette[colour]);
        const int nearest = std::ranges::min(distances);
        for (std::size_t colour = 0; colour < colourCount; ++colour)
            pixels_[pixel][colour] =
                static_cast<std::int16_t>(std::min(worstPixel, (distances[colour] - nearest) / errorUnit));
    }
}

int CellErrors::of(const Cell& cell, Colour background, int enough) const {
    const std::array<Colour, 4> inks = inksOf(cell, background);
    int error = 0;
    for (std::size_t row = 0; row < cellSize && error < enough; ++row) {
        const unsigned bits = cell.bits[row];
        error += pixels_[4 * row][inks[bits >> 6]] + pixels_[4 * row + 1][inks[bits >> 4 & 3]] +
                 pixels_[4 * row + 2][inks[bits >> 2 & 3]] + pixels_[4 * row + 3][inks[bits & 3]];
    }
    return error;
}

Fit CellErrors::flat() const {
    ErrorByColour total{};
    for (const ErrorByColour& pixel : pixels_)
        total = sum(total, pixel);
    return {{solid, 0, leastOf(total)}, smallest(total)};
}

Fit CellErrors::spelt(Colour background, std::size_t repeats) const {
    std::array<ErrorByColour, cellPixels> dots{};
    const std::size_t dotCount = cellPixels / repeats;
    const auto dotOf = [&](std::size_t pixel) { return pixel / 4 / repeats * 4 + pixel % 4; };
    for (std::size_t pixel = 0; pixel < cellPixels; ++pixel)
        dots[dotOf(pixel)] = sum(dots[dotOf(pixel)], pixels_[pixel]);

    // Each ink in turn becomes the best beside the other three, twice over.
    std::array<Colour, 4> inks{background, background, background, background};
    for (std::size_t turn = 0; turn < 6; ++turn) {
        inks[1 + turn % 3] = background;
        ErrorByColour total{};
        for (std::size_t dot = 0; dot < dotCount; ++dot) {
            ErrorByColour errors = dots[dot];
            const std::int16_t others =
                std::min({errors[inks[0]], errors[inks[1]], errors[inks[2]], errors[inks[3]]});
            for (std::int16_t& error : errors)
                error = std::min(error, others);
            total = sum(total, errors);
        }
        inks[1 + turn % 3] = leastOf(total);
    }

    Fit fit{{{}, screenByte(inks[1], inks[2]), inks[3]}};
    for (std::size_t pixel = 0; pixel < cellPixels; ++pixel) {
        const ErrorByColour& errors = dots[dotOf(pixel)];
        const auto* ink = std::ranges::min_element(inks, {}, [&](Colour colour) { return errors[colour]; });
        fit.cell.bits[pixel / 4] =
            static_cast<std::uint8_t>(fit.cell.bits[pixel / 4] << 2 | (ink - inks.data()));
        fit.error += pixels_[pixel][*ink];
    }
    return fit;
}

Stencil::Stencil(const Shape& from) : shape(from) {
    for (std::size_t pixel = 0; pixel < cellPixels; ++pixel)
        masks[inkAt(shape, pixel)][pixel / 4] |= static_cast<std::uint8_t>(1U << pixel % 4);
}

int InkErrors::least() const {
    return background + smallest(inks[0]) + smallest(inks[1]) + smallest(inks[2]);
}

Cell InkErrors::coloured(const Shape& shape) const {
    return {shape, screenByte(leastOf(inks[0]), leastOf(inks[1])), leastOf(inks[2])};
}

ShapeErrors::ShapeErrors(const CellErrors& errors, Colour background) : background_(background) {
    for (std::size_t row = 0; row < cellSize; ++row)
        for (std::size_t x = 0; x < 4; ++x)
            for (std::size_t mask = 0; mask < 1U << x; ++mask)
                sums_[row][mask | 1U << x] = sum(sums_[row][mask], errors.at(4 * row + x));
}

InkErrors ShapeErrors::of(const Stencil& stencil) const {
    InkErrors errors;
    for (std::size_t row = 0; row < cellSize; ++row)
        errors.background += sums_[row][stencil.masks[0][row]][background_];
    for (std::size_t ink = 0; ink < errors.inks.size(); ++ink) {
        ErrorByColour total{};
        for (std::size_t row = 0; row < cellSize; ++row)
            total = sum(total, sums_[row][stencil.masks[ink + 1][row]]);
        errors.inks[ink] = total;
    }
    return errors;
}

}  // namespace sixiron::film
