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
    int belt = 0;         ///< The surface's own speed, clockwise round the ground; 256ths of a px/frame.
    int kick = 0;         ///< Added to a rebound; 256ths of a px/frame.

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

/// What a hole remembers from stroke to stroke: a bit for each thing that has been broken, set or taken. A
/// hole starts with none. Pegs count up from bit 0, and breakable shapes down from bit 15.
using HoleState = std::uint32_t;
inline constexpr int firstSwitchBit = 16;
inline constexpr int firstCoinBit = 24;
inline constexpr HoleState coinBits = HoleState{0xFF} << firstCoinBit;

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
    int angle = 0;  ///< Of a capsule's axis, as a normal counts.

    bool operator==(const Pose&) const = default;
};

inline constexpr int maxBodyLength = 128;
inline constexpr int maxTurnRate = 16;

/// A disc that is still and breakable, or a disc or capsule that the clock drives.
struct Body {
    Origin origin{};
    Disc disc{};
    std::vector<Pose> knots{};  ///< One if it stays still; else 64 or 128, evenly spread over a lap.
    int knotShift = 0;          ///< A knot lasts 1 << knotShift frames.
    HoleState breaks = 0;       ///< A bounce sets this bit, and then the body is gone.
    std::string look{};         ///< Its sprite, if the clock drives it.
    bool hazard = false;
    int length = 0;    ///< px between a capsule's end centres; 0 is a disc.
    int angle = 0;     ///< At clock 0.
    int turnRate = 0;  ///< What the angle gains in a frame.

    bool breakable() const { return breaks != 0; }
    int lap() const { return static_cast<int>(knots.size()) << knotShift; }  ///< Frames.
    bool operator==(const Body&) const = default;
};

/// An even field. BakedHole::features says where it is.
struct BakedZone {
    Origin origin{};
    Fixed ax{};  ///< px/frame², -1 to 1.
    Fixed ay{};
    int drag = 0;  ///< Added to the share lost each frame, in 65536ths.

    bool operator==(const BakedZone&) const = default;
};

inline constexpr int maxWellRadius = 250;

/// A field towards a centre.
struct BakedWell {
    Origin origin{};
    Pixel centre{};  ///< On the top left corner of this pixel.
    int radius = 0;  ///< px
    Fixed pull{};    ///< px/frame², -1 to 1.

    bool operator==(const BakedWell&) const = default;
};

inline constexpr int maxTriggers = maxWells + 2 * maxPortals + maxSwitches + maxCoins;
inline constexpr int maxGates = maxPegs + maxDoors;

/// A disc that does something to a ball whose centre comes into it.
struct Trigger {
    enum class Effect : std::uint8_t { Sets, Swallows, Moves };

    Origin origin{};
    Pixel centre{};  ///< On the top left corner of this pixel.
    Disc disc{};     ///< Its radius is for the ball's centre.
    Effect effect = Effect::Sets;
    HoleState sets = 0;  ///< One bit of a switch or a coin.
    Pixel exit{};        ///< It moves the ball to this pixel's top left corner...
    int turn = 0;        ///< ...and turns its velocity by this much, as a normal counts.

    bool operator==(const Trigger&) const = default;
};

/// Ground that is there in some states only: a door, a bridge or a breakable shape. It lets out a ball that
/// it has closed on.
struct Gate {
    Origin origin{};       ///< Its first shape.
    HoleState opens = 0;   ///< It is gone once this bit is set...
    HoleState closes = 0;  ///< ...and not there until this one is.
    HoleState breaks = 0;  ///< A bounce sets this bit, and then it is gone.
    Pixel corner{};        ///< The top left of `cells`. It and their size are multiples of 8.
    int columns = 0;
    int rows = 0;
    std::vector<Surface> cells{};  ///< As in SurfaceGrid, but free where the fixed ground is the nearer.

    bool isThere(HoleState state) const { return (state & (opens | closes | breaks)) == closes; }
    Surface at(Pixel pixel) const {
        const int x = pixel.x - corner.x;
        const int y = std::max(pixel.y, -SurfaceGrid::margin) - corner.y;
        return x < 0 || x >= columns || y < 0 || y >= rows ? Surface{}
                                                           : cells[static_cast<std::size_t>(y * columns + x)];
    }
    bool operator==(const Gate&) const = default;
};

/// What a pixel may hold besides plain ground.
namespace feature {
inline constexpr std::uint16_t zones = 0xFF;  ///< Bit N is set in zone N.
// The rest are set at least where they say, and only save time.
inline constexpr std::uint16_t well = 0x100;
inline constexpr std::uint16_t trigger = 0x200;
inline constexpr std::uint16_t gate = 0x400;
inline constexpr std::uint16_t peg = 0x800;
inline constexpr std::uint16_t lively = 0x1000;  ///< The surface of a belt or spring.
}  // namespace feature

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
    std::vector<BakedZone> zones{};
    std::vector<BakedWell> wells{};
    std::vector<Trigger> triggers{};
    std::vector<Gate> gates{};
    std::vector<std::uint16_t> features{};  ///< By SurfaceGrid::index. Empty if no pixel has any.

    std::uint16_t featuresAt(Pixel pixel) const {
        return features.empty() ? 0 : features[grid.index(pixel.x, pixel.y)];
    }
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
    /// The bits of the state that can change a shot, and so no coin's.
    HoleState stateBits() const {
        HoleState bits = 0;
        for (const Body& body : bodies)
            bits |= body.breaks;
        for (const Gate& gate : gates)
            bits |= gate.opens | gate.closes | gate.breaks;
        return bits;
    }

    bool operator==(const BakedHole&) const = default;
};

}  // namespace sixiron
