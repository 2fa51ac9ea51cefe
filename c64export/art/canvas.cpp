#include "c64export/art/canvas.hpp"

#include <algorithm>

namespace sixiron {

InkCanvas::InkCanvas(int columns, int rows, Colour background)
    : columns_(columns), rows_(rows), background_(background),
      inks_(static_cast<std::size_t>(width() * height()), Ink::of(background, Rank::Speck)),
      wishes_(static_cast<std::size_t>(columns * rows)) {}

void InkCanvas::set(int x, int y, Ink ink) {
    if (contains(x, y))
        inks_[static_cast<std::size_t>(y * width() + x)] = ink;
}

void InkCanvas::keepRoomFor(int x, int y, Ink ink) {
    if (std::vector<Ink>& inks = wishes_[cellOf(x, y)].inks; std::ranges::count(inks, ink) == 0)
        inks.push_back(ink);
}

void InkCanvas::reserve(int x, int y, int bits, Colour colour) {
    wishes_[cellOf(x, y)].reserved.at(static_cast<std::size_t>(bits - 2)) = colour;
}

bool InkCanvas::isReserved(int x, int y) const {
    const auto& reserved = wishes_[cellOf(x, y)].reserved;
    return reserved[0] || reserved[1];
}

std::vector<Ink> InkCanvas::inksIn(int column, int row) const {
    const std::vector<Ink>& later = wishes_[cellOf(column * cellWidth, row * cellSize)].inks;
    std::vector<Ink> inks(cellWidth * cellSize + later.size());
    for (int i = 0; i < cellWidth * cellSize; ++i)
        inks[static_cast<std::size_t>(i)] =
            at(column * cellWidth + i % cellWidth, row * cellSize + i / cellWidth);
    std::ranges::copy_backward(later, inks.end());
    return inks;
}

std::array<Colour, 4> InkCanvas::choices(const Cell& cell) const {
    return {background_, static_cast<Colour>(cell.screen >> 4), static_cast<Colour>(cell.screen & 15),
            cell.colour};
}

bool InkCanvas::shows(const Cell& cell, Ink ink) const {
    const auto all = choices(cell);
    return std::any_of(all.begin(), all.end(),
                       [&](Colour c) { return c == ink.colour || c == ink.fallback; });
}

int InkCanvas::bitsFor(const Cell& cell, Ink ink) const {
    const auto all = choices(cell);
    for (const Colour wanted : {ink.colour, ink.fallback})
        if (const auto found = std::find(all.begin(), all.end(), wanted); found != all.end())
            return static_cast<int>(found - all.begin());
    // Ground in the wrong colour misleads less than ground that looks like sky.
    const auto first = all.begin() + (ink.rank >= Rank::Body ? 1 : 0);
    const auto nearest = std::min_element(first, all.end(), [&](Colour a, Colour b) {
        return colourDistance(c64Palette[a], c64Palette[ink.colour]) <
               colourDistance(c64Palette[b], c64Palette[ink.colour]);
    });
    return static_cast<int>(nearest - all.begin());
}

std::array<Colour, 3> InkCanvas::coloursOf(int column, int row) const {
    std::array<int, colourCount> ranks{};
    std::array<int, colourCount> counts{};
    bool open = false;
    for (const Ink ink : inksIn(column, row)) {
        ranks[ink.colour] = std::max(ranks[ink.colour], static_cast<int>(ink.rank) + 1);
        ++counts[ink.colour];
        open = open || ink.colour == background_ || (ink.rank >= Rank::Backdrop && ink.rank < Rank::Body);
    }
    ranks[background_] = 0;

    // Slots are filled in order of rank, so that cells of the same ground repeat each other's bytes.
    std::array<Colour, 3> kept{background_, background_, background_};
    int solid = 0;
    for (Colour& slot : kept) {
        int best = 0;
        for (Colour colour = 0; colour < colourCount; ++colour) {
            const int score = ranks[colour] == 0 ? 0 : ranks[colour] * 64 + counts[colour];
            if (score > best) {
                best = score;
                slot = colour;
            }
        }
        solid += ranks[slot] > static_cast<int>(Rank::Body) ? 1 : 0;
        ranks[slot] = 0;
    }

    // XORed over the first colour, the bits 2 give 3 and the bits 3 give 2. So both slots are wanted.
    const auto [two, three] = wishes_[cellOf(column * cellWidth, row * cellSize)].reserved;
    if (!open || (!two && !three) || solid == 3)
        return kept;
    const Colour either = two.value_or(three.value_or(0));
    std::array<Colour, 3> shared{kept[0], either, three.value_or(either)};
    if (solid == 2)
        shared[three ? 1 : 2] = kept[1];
    return shared;
}

Cell InkCanvas::cellAt(int column, int row) const {
    const std::array<Colour, 3> kept = coloursOf(column, row);
    Cell cell{{}, static_cast<std::uint8_t>(kept[0] << 4 | kept[1]), kept[2]};
    for (int y = 0; y < cellSize; ++y) {
        int bits = 0;
        for (int x = 0; x < cellWidth; ++x)
            bits = bits << 2 | bitsFor(cell, at(column * cellWidth + x, row * cellSize + y));
        cell.bits[static_cast<std::size_t>(y)] = static_cast<std::uint8_t>(bits);
    }
    return cell;
}

Picture InkCanvas::toPicture() const {
    Picture picture{columns_, rows_, background_};
    for (int row = 0; row < rows_; ++row)
        for (int column = 0; column < columns_; ++column)
            picture.cells.push_back(cellAt(column, row));
    return picture;
}

}  // namespace sixiron
