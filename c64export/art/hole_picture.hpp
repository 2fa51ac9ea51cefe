#pragma once

#include "c64export/art/picture.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron {

/// Takes part of a peg out of one cell, and puts it back: it is XORed into the cell's bits.
struct PegPatch {
    int column = 0;
    int row = 0;
    std::array<std::uint8_t, cellSize> bits{};
};

/// Appends each patch's column, row and bits.
void appendPatches(std::vector<std::uint8_t>& bytes, std::span<const PegPatch> patches);

struct HolePicture {
    std::vector<std::uint8_t> bytes;          ///< As exported. pixelsOf(decodePicture(bytes)) shows them.
    std::vector<std::vector<PegPatch>> pegs;  ///< For each peg.
    std::vector<Pixel> clashes;     ///< Top left corners of the cells where a material lost its colour.
    std::vector<Problem> problems;  ///< Warnings of clashes, and of a hidden hazard, tee or cup; see inHole.
};

/// Draws any bake, playable or not, with all its pegs and without sprites. `planet.holes` is not read.
HolePicture drawHole(const Bake& bake, const Planet& planet);

}  // namespace sixiron
