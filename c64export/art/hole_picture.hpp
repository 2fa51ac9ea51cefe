#pragma once

#include "c64export/art/convert.hpp"
#include "c64export/art/tiles.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron {

struct HolePicture {
    std::vector<std::uint8_t> bytes;  ///< An encoded Picture: state 0, without the capsules.
    Colour sky = colours::black;
    std::vector<Change> changes;
    Capsules capsules;                ///< For each mover; nothing for a disc.
    std::optional<Tiles> tiles;       ///< The same picture, for a hole that scrolls.
    std::vector<Pixel> clashes;       ///< Top left corners of the cells where a material lost its colour.
    std::vector<LostColours> losses;  ///< The cells where art of the user's own lost some.
    std::vector<Problem> problems;    ///< Warnings of clashes, and of what is hidden; see inHole.
};

/// How a hole of several screens is to be shown.
enum class WideHoles { Scroll, AsBitmap };

/// Draws any bake of `hole`, playable or not, without sprites. `planet.holes` is not read.
HolePicture drawHole(const Hole& hole, const Bake& bake, const Planet& planet, const Artwork& artwork = {},
                     WideHoles wide = WideHoles::Scroll);

/// Where a stamp is drawn: the C64's pixels are two wide.
Pixel stampCorner(Point at);

/// What the game shows in this state, with the capsules and the animation as they are at this clock.
Picture pictureAt(const HolePicture& hole, HoleState state, int clock);

}  // namespace sixiron
