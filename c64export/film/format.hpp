#pragma once

#include "c64export/art/picture.hpp"

// A film's bytes, as docs/film.md describes them. Twin: runtime/film/decoder.s.

namespace sixiron::film {

inline constexpr int columns = 40;
inline constexpr int rows = 25;
inline constexpr int cellCount = columns * rows;

inline constexpr int blockBytes = 254;
inline constexpr int ringBlocks = 32;  ///< The C64 reads this far ahead...
inline constexpr int headStart = 16;   ///< ...and this far before the first picture.
inline constexpr int shapeCount = 249;
inline constexpr int recallCount = 512;  ///< The C64 remembers this many of the cells that were spelt out.

// Block n of the first eight holds row n of every shape. The header follows it in block 0. Every block ends
// in 0.
inline constexpr std::size_t backgroundAt = shapeCount, ticksAt = shapeCount + 1, blocksAt = shapeCount + 2;
inline constexpr std::size_t picturesAt = cellSize * blockBytes;

/// An order's first byte is its kind times four, plus the cells that it passes over first.
enum Kind : std::uint8_t {
    End = 0,       ///< Then how many more blocks the next picture needs, or `noMorePictures`.
    Hop = 1,       ///< Moves four times as far as other orders, and draws nothing.
    Jump = 2,      ///< Then a number of cells more to pass over.
    Exact = 3,     ///< Then the colour's byte, the screen's, and eight rows.
    Recall = 4,    ///< Plus the high bit of a remembered cell's number; then the low ones.
    Copy = 6,      ///< Plus an index of `neighbours`, less one.
    Borrow = 10,   ///< Plus an index of `neighbours`, whose colours it takes; then a shape.
    Flat = 16,     ///< Plus a colour.
    Shaped = 32,   ///< Plus the colour's byte; then the screen's, and a shape.
    Doubled = 48,  ///< Plus the colour's byte; then the screen's, and four rows that are each drawn twice.
};

inline constexpr std::array<int, 5> neighbours{0, -1, -columns, 1, columns};
inline constexpr int longestPass = 3, longestHop = 16, longestJump = 256;  ///< Cells.
inline constexpr std::uint8_t nextBlock = 0;  ///< In place of an order, since none spans two blocks.
inline constexpr std::uint8_t endOfPicture = End * 4 + 1;
inline constexpr std::uint8_t noMorePictures = 255;

using Shape = std::array<std::uint8_t, cellSize>;

/// All in the colour memory's colour.
inline constexpr Shape solid{255, 255, 255, 255, 255, 255, 255, 255};

/// What is on the screen before the first picture.
inline Picture blankScreen(Colour background) {
    return {columns, rows, background, std::vector<Cell>(cellCount, Cell{solid})};
}

}  // namespace sixiron::film
