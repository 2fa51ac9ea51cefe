#pragma once

#include "c64export/art/convert.hpp"
#include "core/course/problem.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

inline constexpr int spriteWidth = 24;
inline constexpr int spriteHeight = 21;

/// One to four pictures of the same size, facing right.
using Frames = std::vector<ColourImage>;

/// Which of so many frames is the Nth of four. Three play there and back.
constexpr std::size_t frameAt(std::size_t step, std::size_t count) {
    return count == 3 && step == 3 ? 1 : step % count;
}

/// An animated sprite as the VIC-II reads it.
struct Sprite {
    std::vector<std::uint8_t> shapes{};  ///< 64 bytes each: four frames that face right, four that face left.
    Colour colour = colours::white;      ///< Its own. A multicolour sprite has black and white too.
    bool multicolour = false;
    bool large = false;  ///< Shown at twice the size.
};

/// One of a sprite's eight shapes as the C64 shows it, 24x21 pixels even if it is large.
ColourImage shownFrame(const Sprite& sprite, std::size_t shape);

/// Cuts a PNG that has its frames in a row or a column.
Frames cutFrames(const RgbaImage& image);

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
    explicit SpriteSet(const Artwork& artwork = {});

    /// The user's own frames for a look, if there are any.
    const Frames* own(std::string_view look) const;

    /// One shape, with a colour that shows against the sky unless it is the user's own.
    Sprite ball(Colour sky) const;
    /// Its frames are the poses: addressing the ball, club raised, striking, and following through.
    Sprite golfer() const;
    Sprite flag(Colour sky) const;
    Sprite mover(std::string_view look, double radius, Colour sky, bool hazard = false) const;
    /// The marker has only a colour. A mover that the hole lacks has no shapes.
    HoleSprites onHole(const BakedHole& hole, Colour sky) const;

    /// The ball, the markers, the splash, the flag and the golfer. Twin: SHAPE_BALL and what follows it in
    /// runtime/play/actors.s.
    std::vector<std::uint8_t> commonShapes() const;

private:
    Frames framesOf(const std::string& name) const;

    Frames markers() const;

    std::map<std::string, Frames> own_;
};

/// What the C64 cannot show of a look's PNG as a sprite, each in words that follow the file's name.
std::vector<std::string> spriteFaults(std::string_view look, const Frames& frames);

}  // namespace sixiron
