#pragma once

#include "c64export/art/patches.hpp"
#include "c64export/art/sprites.hpp"
#include "core/terrain/bake.hpp"

#include <functional>

namespace sixiron {

/// A hole's picture while it is being drawn. Places on it count the canvas's pixels, which are 2 px wide.
struct Easel {
    Easel(const Hole& drawn, const Bake& baked, const Planet& planet, const Artwork& own);

    const Hole& hole;
    const Artwork& artwork;
    const Bake& bake;
    SpriteSet sprites;
    ColourImage picture;  ///< The hole's own, as large as the canvas; or empty.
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

/// The hole's own picture in a canvas's pixels, for a hole so many px wide. Empty if it has none.
ColourImage holePictureOf(const Hole& hole, const Artwork& artwork, int width);

/// The frames of an element's look in the canvas's pixels; none if it has the usual picture. Frames that are
/// far from `diameter` px are scaled to it, unless that is 0.
Frames lookFrames(const Easel& easel, const std::string& look, int diameter = 0);

/// Lays animated frames over a corner of the hole's pixels. `rank` is that of their commonest colour.
void drawLook(Easel& easel, std::span<const ColourImage> frames, Pixel centre, Rank rank,
              Condition when = {});

/// The look of the element that a primitive came from. The hole may be an edit ahead of its bake.
template <class Element>
std::string lookOf(const std::vector<Element>& elements, Origin origin) {
    return origin.index < std::ssize(elements) ? elements[static_cast<std::size_t>(origin.index)].look : "";
}

// Each part of the picture, in the order of their drawing.
void drawHolePicture(Easel& easel, Colour planetSky);
void drawStamps(Easel& easel, bool front);
void drawGround(Easel& easel);
void drawWalls(Easel& easel);
void drawCup(Easel& easel);
void drawFields(Easel& easel);
void drawGates(Easel& easel);
void drawTriggers(Easel& easel);
void drawPegs(Easel& easel);

/// Gives the user's art in each cell the best of the colours that are left. Returns what it was before, and
/// is transparent elsewhere.
ColourImage fitOwnArt(Easel& easel);

}  // namespace sixiron
