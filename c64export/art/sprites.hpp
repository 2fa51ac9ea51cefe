#pragma once

#include "c64export/art/artwork.hpp"
#include "core/course/problem.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

inline constexpr int spriteWidth = 24;
inline constexpr int spriteHeight = 21;
inline constexpr Colour transparent = colourCount;  ///< In a sprite's frames.

/// One to four pictures of the same size, facing right.
using Frames = std::vector<ColourImage>;

/// An animated sprite as the VIC-II reads it.
struct Sprite {
    std::vector<std::uint8_t> shapes{};  ///< 64 bytes each: four frames that face right, four that face left.
    Colour colour = colours::white;      ///< Its own. A multicolour sprite has black and white too.
    bool multicolour = false;
    bool large = false;  ///< Shown at twice the size.
};

/// The VIC-II's eight sprites on a hole: the ball, the marker, and then these.
inline constexpr std::size_t golferSprite = 2, flagSprite = 3, firstMoverSprite = 4;
using HoleSprites = std::array<Sprite, 8>;

/// A bit for each sprite that has the property, as the VIC-II's registers take it.
std::uint8_t spriteBits(const HoleSprites& sprites, bool Sprite::*property);

/// The shapes of all the movers.
std::vector<std::uint8_t> moverShapes(const HoleSprites& sprites);

/// The looks that a mover may have without a PNG.
std::span<const std::string_view> moverLookNames();

/// A mover's look or a key of GameSettings::sprites, as they are compared.
std::string spriteKey(std::string_view name);

/// The built-in sprites, with a user's own in place of some.
class SpriteSet {
public:
    SpriteSet() = default;
    /// Adds a warning for each PNG that the C64 cannot show as it is.
    SpriteSet(const GameSettings& settings, const Artwork& artwork, std::vector<Problem>& problems);

    /// Its frames are the poses: addressing the ball, club raised, striking, and following through.
    Sprite golfer() const;
    Sprite flag(Colour sky) const;
    Sprite mover(std::string_view look, double radius, Colour sky, bool hazard = false) const;
    /// The ball and the marker have only a colour. A mover that the hole lacks has no shapes.
    HoleSprites onHole(const BakedHole& hole, const Planet& planet) const;

    /// The ball, the markers, the splash, the flag and the golfer. Twin: SHAPE_BALL and what follows it in
    /// runtime/play/actors.s.
    std::vector<std::uint8_t> commonShapes() const;

private:
    Frames framesOf(const std::string& name) const;

    std::map<std::string, Frames> own_;
};

}  // namespace sixiron
