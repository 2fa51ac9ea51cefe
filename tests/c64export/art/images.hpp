#pragma once

#include "c64export/art/canvas.hpp"
#include "c64export/art/convert.hpp"

namespace sixiron::test {

/// `colourAt(x, y)` gives a Colour, which may be transparent.
ColourImage painted(int width, int height, const auto& colourAt) {
    ColourImage image{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.pixels.push_back(static_cast<Colour>(colourAt(x, y)));
    return image;
}

inline RgbaImage plainImage(int width, int height, Colour colour) {
    return toRgba(painted(width, height, [&](int, int) { return colour; }));
}

/// Noise that obeys the C64's rules, with four colours in most cells.
inline ColourImage lawfulArt(int columns, int rows, Colour background) {
    Picture picture{columns, rows, background};
    for (int i = 0; i < columns * rows; ++i) {
        Cell& cell = picture.cells.emplace_back();
        for (int line = 0; line < cellSize; ++line)
            cell.bits[static_cast<std::size_t>(line)] = static_cast<std::uint8_t>(scatter(i, line));
        cell.screen = static_cast<std::uint8_t>(scatter(i, 8));
        cell.colour = scatter(i, 9) & 15;
    }
    return pixelsOf(picture);
}

}  // namespace sixiron::test
