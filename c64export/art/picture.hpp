#pragma once

#include "c64export/art/palette.hpp"

#include <span>
#include <vector>

namespace sixiron {

inline constexpr int cellSize = 8;  ///< A cell is 8 px square, and its pixels are 2 px wide.
inline constexpr int screenColumns = 40;
inline constexpr int screenRows = 25;
inline constexpr int statusHeight = 16;  ///< The game's status line covers this many rows of a hole, px.

/// One cell of a multicolour bitmap.
struct Cell {
    std::array<std::uint8_t, cellSize> bits{};  ///< Two a pixel: background, screen high, screen low, colour.
    std::uint8_t screen = 0;                    ///< The cell's byte of screen memory.
    std::uint8_t colour = 0;                    ///< Its byte of colour memory.

    auto operator<=>(const Cell&) const = default;
};

/// A multicolour bitmap, up to 255 cells each way.
struct Picture {
    int columns = 0;
    int rows = 0;
    Colour background = colours::black;
    std::vector<Cell> cells{};  ///< Row by row.

    const Cell& at(int column, int row) const {
        return cells[static_cast<std::size_t>(row * columns + column)];
    }
    Cell& at(int column, int row) { return cells[static_cast<std::size_t>(row * columns + column)]; }
    bool operator==(const Picture&) const = default;
};

/// What the C64 shows: a colour for each pixel, 320 to a screen's width.
struct ColourImage {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels{};  ///< Row by row; indices into c64Palette.

    Colour at(int x, int y) const { return pixels[static_cast<std::size_t>(y * width + x)]; }
    bool operator==(const ColourImage&) const = default;
};

/// The picture as the game holds it, with repeated cells shared. Twin: draw_picture in
/// runtime/system/picture.s.
std::vector<std::uint8_t> encodePicture(const Picture& picture);

/// Reads what encodePicture wrote. Throws std::invalid_argument if the bytes are no picture.
Picture decodePicture(std::span<const std::uint8_t> bytes);

ColourImage pixelsOf(const Picture& picture);

/// The 40 columns from `firstColumn` on, in the VIC-II's own layout: 8 bytes of bitmap a cell, row by row;
/// then a byte a cell of screen memory; then the same of colour memory; then the background colour.
std::vector<std::uint8_t> vicBytes(const Picture& picture, int firstColumn);

/// Reads a Koala Painter file, plain or packed. Throws std::invalid_argument with the cause.
Picture readKoala(std::span<const std::uint8_t> file);

}  // namespace sixiron
