#pragma once

#include "c64export/art/picture.hpp"

#include <optional>

namespace sixiron {

inline constexpr int cellWidth = cellSize / 2;  ///< In a canvas's pixels.

/// How much a colour matters. A cell with too many gives up the least. Own is a user's art.
enum class Rank : std::uint8_t {
    Speck,
    Accent,
    Backdrop,
    Scenery,
    Own,
    Mark,
    Body,
    Ground,
    Token,
    Peg,
    Hazard
};

/// The colour that a pixel should have.
struct Ink {
    Colour colour = colours::black;
    Colour fallback = colours::black;  ///< Serves if the cell has no room for `colour`.
    Rank rank = Rank::Ground;

    static constexpr Ink of(Colour colour, Rank rank = Rank::Ground) { return {colour, colour, rank}; }
    bool operator==(const Ink&) const = default;
};

/// A picture being drawn, in pixels 2 px wide and without a limit on colours.
class InkCanvas {
public:
    InkCanvas(int columns, int rows, Colour background);

    int width() const { return columns_ * cellWidth; }
    int height() const { return rows_ * cellSize; }
    bool contains(int x, int y) const { return x >= 0 && x < width() && y >= 0 && y < height(); }
    Ink at(int x, int y) const { return inks_[static_cast<std::size_t>(y * width() + x)]; }
    /// Does nothing outside the canvas.
    void set(int x, int y, Ink ink);

    /// Has the pixel's cell count an ink that the pixel takes at other times.
    void keepRoomFor(int x, int y, Ink ink);

    /// Gives a colour to the bits 2 or 3 of the pixel's cell, for something that is XORed over the sky there.
    /// Only what the ball can meet comes first.
    void reserve(int x, int y, int bits, Colour colour);
    bool isReserved(int x, int y) const;

    /// Every ink that the cell shows at some time.
    std::vector<Ink> inksIn(int column, int row) const;

    /// Gives each cell the three colours that matter most in it.
    Picture toPicture() const;

    /// The two bits that show an ink in a cell: its colour, else its fallback, else the nearest there is.
    int bitsFor(const Cell& cell, Ink ink) const;

    /// Whether the cell has the ink's colour or its fallback.
    bool shows(const Cell& cell, Ink ink) const;

private:
    struct Wishes {
        std::vector<Ink> inks{};
        std::array<std::optional<Colour>, 2> reserved{};  ///< For the bits 2 and 3.
    };

    std::size_t cellOf(int x, int y) const {
        return static_cast<std::size_t>(y / cellSize * columns_ + x / cellWidth);
    }
    std::array<Colour, 3> coloursOf(int column, int row) const;
    Cell cellAt(int column, int row) const;
    std::array<Colour, 4> choices(const Cell& cell) const;

    int columns_;
    int rows_;
    Colour background_;
    std::vector<Ink> inks_;
    std::vector<Wishes> wishes_;  ///< For each cell.
};

/// Scrambles two numbers, the same way on every machine.
constexpr std::uint32_t scatter(int a, int b) {
    std::uint32_t hash =
        static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x85EBCA77U;
    hash = (hash ^ hash >> 15 ^ 0x5EED) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 12) * 0x297A2D39U;
    return hash ^ hash >> 15;
}

/// An ordered dither: true in `sixteenths` of every 4x4 pixels.
constexpr bool dither(int x, int y, int sixteenths) {
    constexpr std::array<int, 16> order{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return order[static_cast<std::size_t>((y & 3) * 4 + (x & 3))] < sixteenths;
}

}  // namespace sixiron
