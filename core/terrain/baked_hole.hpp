#pragma once

#include "core/course/world.hpp"
#include "core/math/fixed.hpp"

#include <span>
#include <string>
#include <vector>

namespace sixiron {

/// A whole pixel of a hole.
struct Pixel {
    int x = 0;
    int y = 0;

    auto operator<=>(const Pixel&) const = default;
};

/// Normals have ten bits: 0 is right, 256 is up.
inline constexpr int normalCount = 1024;

// A surface's material is an index into BakedHole::materials, where the hole's own come first.
inline constexpr int wallMaterial = maxMaterials;  ///< The sides of a walled hole.
inline constexpr int bumperMaterial = 9;           ///< Pegs and movers; never in the grid.
inline constexpr int cupMaterial = 10;             ///< The part of the cup where the ball is holed.
inline constexpr int outMaterial = 11;             ///< Beside and below the picture.
inline constexpr int materialSlots = 12;

/// What the ball's centre meets in a pixel. The ground is grown by the ball's radius, so the ball is a point.
struct Surface {
    static constexpr std::uint16_t solidBit = 0x8000;
    std::uint16_t bits = 0;  ///< 0 if free, else solidBit | material << 10 | normal.

    static constexpr Surface of(int material, int normal) {
        return {static_cast<std::uint16_t>(solidBit | material << 10 | normal)};
    }
    constexpr bool solid() const { return bits != 0; }
    /// The material and normal mean something only in a solid pixel that has a free one among its eight
    /// neighbours.
    constexpr int material() const { return bits >> 10 & 15; }
    constexpr int normal() const { return bits & (normalCount - 1); }

    bool operator==(const Surface&) const = default;
};

/// The collision mask and the normal table, unpacked: a Surface for every pixel that the ball can try.
struct SurfaceGrid {
    static constexpr int margin = 8;  ///< px kept on each side of the picture.
    static constexpr int rows = screenHeight + 2 * margin;

    int columns = 0;               ///< The hole's width and both margins.
    std::vector<Surface> cells{};  ///< Row by row, from (-margin, -margin).

    /// x and y may be up to `margin` outside the picture. The top row repeats for ever upwards.
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(std::max(y + margin, 0) * columns + x + margin);
    }
    Surface at(int x, int y) const { return cells[index(x, y)]; }

    bool operator==(const SurfaceGrid&) const = default;
};

/// What touching a material does to the stroke.
enum class Ending : std::uint8_t { None = 0, Holed = 2, Hazard = 3, Out = 4 };

struct BakedMaterial {
    std::string name{};
    Ending ending = Ending::None;
    int restitution = 0;  ///< In 256ths, 0 to 256.
    int friction = 0;     ///< In 256ths, 0 to 1023; the planet's scale is in it.
    int softLimit = 0;    ///< A contact slower than this does not bounce; 256ths of a px/frame.
    int gripFrom = 0;     ///< Friction holds a still ball on normals from this one...
    int gripCount = 0;    ///< ...and on this many in all, counting anticlockwise.

    bool grips(int normal) const { return ((normal - gripFrom) & (normalCount - 1)) < gripCount; }
    bool operator==(const BakedMaterial&) const = default;
};

/// From this frame of a stroke on, rebounds are limited. A multiple of 256.
inline constexpr int fadingFrom = 1024;

/// A planet and a golfer, as the C64 gets them.
struct Constants {
    Fixed gravity{};      ///< px/frame², 0 to 1.
    Fixed wind{};         ///< px/frame², -1 to 1.
    Fixed drag{};         ///< Share of the velocity lost each frame, 0 to 1.
    Fixed powerStep{};    ///< Launch speed for each step of power, px/frame.
    int upNormal = 256;   ///< The normal that faces gravity and wind together.
    int pitSpeed = 0;     ///< A ball slower than this cannot climb out of a pit; 256ths of a px/frame.
    int stillFrames = 0;  ///< A ball caught within a pixel for this long is at rest.
    /// The fastest that a ball may rebound in each 256 frames of a stroke; 256ths of a px/frame.
    std::array<int, timeoutFrames / 256 + 1> reboundLimits{};

    int reboundLimit(int frames) const { return reboundLimits[static_cast<std::size_t>(frames >> 8)]; }
    bool operator==(const Constants&) const = default;
};

/// A round obstacle's size.
struct Disc {
    double radius = 0;  ///< As drawn, px. The engines read `reach` alone.
    int reach = 0;      ///< The ball touches where discDistance is under this.

    bool operator==(const Disc&) const = default;
};

/// What a hole remembers from stroke to stroke: a bit for each thing that has been broken. A hole starts with
/// none.
using HoleState = std::uint32_t;

/// The element that a primitive was baked from.
struct Origin {
    std::string_view kind{};  ///< ElementKind::name. Empty for the ground that is always there.
    int index = 0;            ///< In the hole's list of that kind.

    bool operator==(const Origin&) const = default;
};

/// Where a body is and how it is moving.
struct Pose {
    Pixel centre{};  ///< On the top left corner of this pixel.
    int vx = 0;      ///< 16ths of a px/frame, -127 to 127.
    int vy = 0;

    bool operator==(const Pose&) const = default;
};

/// A disc that is either still and breakable, or driven by the clock.
struct Body {
    Origin origin{};
    Disc disc{};
    std::vector<Pose> knots{};  ///< One if it stays still; else 64 or 128, evenly spread over a lap.
    int knotShift = 0;          ///< A knot lasts 1 << knotShift frames.
    HoleState breaks = 0;       ///< A bounce sets this bit, and then the body is gone.
    std::string look{};         ///< Its sprite, if the clock drives it.

    bool breakable() const { return breaks != 0; }
    int lap() const { return static_cast<int>(knots.size()) << knotShift; }  ///< Frames.
    bool operator==(const Body&) const = default;
};

/// The one thing that the C++, batch and 6502 engines read.
struct BakedHole {
    int width = 0;  ///< px
    bool walls = false;
    Constants constants{};
    std::array<BakedMaterial, materialSlots> materials{};
    SurfaceGrid grid{};
    Pixel tee{};  ///< The free pixel where the ball starts.
    Pixel cup{};  ///< x: the cup spans x - 4 to x + 4. y: the row where the ball is holed, 4 px under the
                  ///< lower lip.
    std::vector<Body> bodies{};  ///< The breakable ones first.

    std::span<const Body> breakableBodies() const {
        return {bodies.begin(), std::ranges::partition_point(bodies, &Body::breakable)};
    }
    std::span<const Body> clockedBodies() const {
        return std::span(bodies).subspan(breakableBodies().size());
    }
    /// How many values of the clock differ: the longest lap of a body, or 1.
    int clocks() const {
        int longest = 1;
        for (const Body& body : bodies)
            longest = std::max(longest, body.lap());
        return longest;
    }
    /// The bits of the state that can change a shot.
    HoleState stateBits() const {
        HoleState bits = 0;
        for (const Body& body : bodies)
            bits |= body.breaks;
        return bits;
    }

    bool operator==(const BakedHole&) const = default;
};

}  // namespace sixiron
