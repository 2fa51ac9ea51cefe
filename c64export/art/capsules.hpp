#pragma once

#include "c64export/art/canvas.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// A mover too long for a sprite, as it is XORed into the bitmap in blocks of 2x2 px.
struct CapsulePicture {
    /// For each row of blocks from the top, how far its left end is from the centre, in blocks. Turned half
    /// round, that gives the right ends.
    using Shape = std::vector<int>;

    Body body{};
    int shift = 0;                ///< A shape serves 1 << shift of the 512 angles in a turn.
    std::vector<Shape> shapes{};  ///< From level to upright. The other angles mirror these.

    bool amongTiles = false;  ///< Only a cell's colour memory is then its own.

    /// The bits that it is drawn with.
    int bits() const { return body.hazard || amongTiles ? 3 : 2; }
};

/// A run of blocks in one row of them, from `left` to before `right`.
struct BlockRun {
    int row = 0;
    int left = 0;
    int right = 0;
};

CapsulePicture shapeCapsule(const Body& body);

/// What a capsule covers at a clock, within a picture of so many columns. Twin: update_capsule in
/// runtime/play/capsules.s.
std::vector<BlockRun> runsAt(const CapsulePicture& capsule, int clock, int columns);

/// Keeps a colour for the capsule in each cell that it passes.
void reserveSweep(InkCanvas& canvas, const CapsulePicture& capsule, Colour sky);

void drawCapsule(Picture& picture, const CapsulePicture& capsule, int clock);

/// The capsule as the game and the kit hold it. Twin: Capsule in runtime/play/capsules.s.
std::vector<std::uint8_t> encodeCapsule(const CapsulePicture& capsule);

}  // namespace sixiron
