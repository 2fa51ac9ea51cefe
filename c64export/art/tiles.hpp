#pragma once

#include "c64export/art/capsules.hpp"
#include "c64export/art/patches.hpp"

// A wide hole scrolls in multicolour character mode. There a cell has the sky, two colours that all cells
// share, and one of the first eight; and a hole has 256 different cells. Twin: runtime/play/scroll.s.

namespace sixiron {

using Capsules = std::vector<std::optional<CapsulePicture>>;

/// Cells from `left` and `top` up to `right` and `bottom`.
struct CellBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int cells() const { return width() * (bottom - top); }
    bool contains(int column, int row) const {
        return column >= left && column < right && row >= top && row < bottom;
    }
};

/// Cells that capsules are drawn into, each of which therefore has a character of its own.
struct SweptCells {
    CellBox box{};
    int firstCode = 0;  ///< The others follow, row by row.
};

struct Tiles {
    std::vector<std::array<std::uint8_t, cellSize>> letters{};
    std::vector<std::uint8_t> map{};  ///< Row by row.
    std::vector<SweptCells> sweeps{};
    std::vector<Change> changes{};  ///< To the letters, which lie as cells of a bitmap do.
    int replacedCells = 0;          ///< They show a cell that is only like them.
};

/// One for each group of capsules whose ways overlap. Nothing if they pass more cells than can be spared.
std::optional<std::vector<SweptCells>> findSweeps(const Capsules& capsules, int columns);

/// Gives a settled canvas and its overlays the colours that character mode allows, and returns their picture.
/// A pattern whose colour is not to be had takes another.
Picture colourTiles(InkCanvas& canvas, Overlays& overlays, Colour background, const Capsules& capsules);

/// Gives each cell a character. If there are too few, it changes `picture` and `changes` to what is then
/// shown. Nothing, and no change, if even the doors, pegs and the like need too many.
std::optional<Tiles> fitTiles(Picture& picture, std::vector<Change>& changes, std::vector<SweptCells> sweeps,
                              const InkCanvas& canvas);

/// The tiles as the game holds them at this address.
std::vector<std::uint8_t> encodeTiles(const Tiles& tiles, const Picture& picture, std::size_t address);

/// Where a capsule is drawn among the letters. Twin: Window in runtime/play/capsules.s.
std::vector<std::uint8_t> encodeWindow(const Tiles& tiles, const CapsulePicture& capsule, int columns);

}  // namespace sixiron
