#pragma once

#include "c64export/art/artwork.hpp"
#include "c64export/art/patches.hpp"
#include "core/terrain/bake.hpp"

#include <functional>

namespace sixiron {

/// A hole's picture while it is being drawn. Places on it count the canvas's pixels, which are 2 px wide.
struct Easel {
    Easel(const Hole& drawn, const Bake& baked, PlanetLook resolved, const Artwork& own);

    const Hole& hole;
    const Artwork& artwork;
    const Bake& bake;
    PlanetLook look;
    Colour sky;
    Paint paint;  ///< The bake's, in the canvas's pixels.
    InkCanvas canvas;
    Overlays overlays;

    /// Whether the pixel is in the picture, and has no fixed ground.
    bool isOpen(Pixel at) const;

    /// Draws on an open pixel of the canvas, and clears the backdrop round it.
    void mark(Pixel at, Colour colour);

    /// Writes one of A to D or 1 to 4 as near to a pixel as there is room: in the open, or wholly on `plate`.
    void label(char letter, Pixel near, Colour colour, Condition when = {},
               const std::function<bool(Pixel)>& plate = {});

    /// The letter and the colour of the switch that sets this bit.
    std::pair<char, Colour> switchMark(HoleState bit) const;
};

constexpr bool isGround(std::uint8_t paint) {
    return paint != Paint::air && (paint & Paint::decorBit) == 0;
}

constexpr std::size_t materialOf(std::uint8_t paint) {
    return paint & (Paint::decorBit - 1U);
}

bool isHazard(const BakedHole& hole, std::uint8_t paint);

/// The canvas's pixel that is `distance` px from a corner of the hole's pixels, the way of a normal.
Pixel pixelFrom(Pixel corner, int normal, int distance);

/// Calls `visit` for each of the canvas's pixels within `radius` half px of a corner of the hole's pixels,
/// with its offset from there in half px.
void forDisc(Pixel corner, int radius, const std::function<void(Pixel at, Pixel offset)>& visit);

// Each kind of element, in the order of their drawing.
void drawGround(Easel& easel);
void drawFields(Easel& easel);
void drawGates(Easel& easel);
void drawTriggers(Easel& easel);
void drawPegs(Easel& easel);

}  // namespace sixiron
