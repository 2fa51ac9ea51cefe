#pragma once

#include "c64export/film/footage.hpp"
#include "c64export/film/format.hpp"

// How well a cell of the bitmap stands for its part of a still. An error is in units of 512 of
// colourDistance, over that of each pixel's nearest colour.

namespace sixiron::film {

inline constexpr std::size_t cellPixels = 32;

using Patch = std::array<Rgb, cellPixels>;
using ErrorByColour = std::array<std::int16_t, colourCount>;

/// The part of a picture under the window's cell of that number.
Patch patchOf(const Footage& footage, std::size_t picture, int cell);

/// How far apart two patches are.
int difference(const Patch& a, const Patch& b);

/// The two bits of a pixel.
inline std::size_t inkAt(const Shape& shape, std::size_t pixel) {
    return shape[pixel / 4] >> (6 - 2 * (pixel % 4)) & 3U;
}

inline std::array<Colour, 4> inksOf(const Cell& cell, Colour background) {
    return {background, static_cast<Colour>(cell.screen >> 4), static_cast<Colour>(cell.screen & 15),
            cell.colour};
}

Colour leastOf(const ErrorByColour& errors);

struct Fit {
    Cell cell{};
    int error = 0;
};

/// The error of each colour at each pixel of a patch.
class CellErrors {
public:
    CellErrors() = default;
    CellErrors(const Patch& patch, bool dither);

    const ErrorByColour& at(std::size_t pixel) const { return pixels_[pixel]; }
    /// It may stop counting once it has reached `enough`.
    int of(const Cell& cell, Colour background, int enough = 1 << 30) const;
    Fit flat() const;
    /// With any bits, in rows that are `repeats` px tall.
    Fit spelt(Colour background, std::size_t repeats) const;

private:
    std::array<ErrorByColour, cellPixels> pixels_{};
};

/// A shape as ShapeErrors takes it: for each of the four inks, its pixels in each row.
struct Stencil {
    explicit Stencil(const Shape& from);

    Shape shape;
    std::array<std::array<std::uint8_t, cellSize>, 4> masks{};
};

/// The error of one shape on one patch, for any colours.
struct InkErrors {
    int background = 0;
    std::array<ErrorByColour, 3> inks{};

    int with(const Cell& colours) const {
        return background + inks[0][colours.screen >> 4] + inks[1][colours.screen & 15] +
               inks[2][colours.colour];
    }
    int least() const;
    /// In the colours that give the least.
    Cell coloured(const Shape& shape) const;
};

/// Tries many shapes on a patch quickly.
class ShapeErrors {
public:
    ShapeErrors(const CellErrors& errors, Colour background);

    InkErrors of(const Stencil& stencil) const;

private:
    Colour background_;
    std::array<std::array<ErrorByColour, 16>, cellSize> sums_{};  ///< By row, and by mask of its pixels.
};

}  // namespace sixiron::film
