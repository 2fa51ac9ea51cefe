#pragma once

#include "core/engine/batch/mover_track.hpp"
#include "core/engine/rules.hpp"

namespace sixiron::batch {

/// Some bits of a 32-bit word.
struct Bits {
    int shift = 0;
    int width = 1;

    constexpr std::int32_t max() const { return (1 << width) - 1; }
    constexpr std::int32_t mask() const { return of(max()); }
    constexpr std::int32_t of(int value) const { return (value & max()) << shift; }
    constexpr int in(std::int32_t word) const { return word >> shift & max(); }
};

/// A pixel in one word, so that one gather brings all that the rules ask about it. Solid ones are negative,
/// and two of them are equal just when their Surfaces are.
namespace cell {
inline constexpr Bits solid{31};

// A free pixel.
/// Four of these, 7 bits apart: add 1 for leftwards and 2 for upwards. Each is the side of the largest free
/// square that has this pixel for its corner and lies that way.
inline constexpr Bits clearance{0, 7};
/// With this number N, the fields are the same as here for 2^N - 1 `evenFieldUnit`s all round.
inline constexpr Bits evenField{28, 2};
inline constexpr Bits onLawn{30};

// A pixel that a peg, a trigger or a gate covers. It is not free, and what it is depends on the ball.
inline constexpr Bits covered{20, 12};  ///< All ones.
inline constexpr Bits cover{0, 20};     ///< Its place in Tables::covers.

// A solid pixel.
inline constexpr Bits cos{0, 10};  ///< Of the normal; signed.
inline constexpr Bits sin{10, 10};
inline constexpr Bits material{20, 4};
inline constexpr Bits snapsVertically{24};
inline constexpr Bits snapsForwards{25};
inline constexpr Bits catchesLanding{26};
inline constexpr Bits grips{27};
inline constexpr Bits facesLeft{28};
inline constexpr Bits overhangs{29};
inline constexpr Bits ends{30};  ///< Touching it ends the stroke.
}  // namespace cell

/// Up to this drag the product fits in a word. Before it is clamped, a speed may be over the limit by what
/// gravity and the fields add.
inline constexpr Raw smallDrag = (INT32_MAX - 0x8000) / (maxSpeed + Fixed::one);

inline constexpr int evenFieldUnit = 4;  ///< px

/// A lawn is a stretch of level ground, of one material that holds a ball, with `lawnHeight` px of still air
/// above it in which there is nothing to meet. Each pixel of that air has the part that is near it in a word.
namespace lawn {
inline constexpr Bits left{0, 11};
inline constexpr Bits material{11, 4};
inline constexpr Bits coasts{15};    ///< Its material has a grip in `coastingGrips`.
inline constexpr Bits floor{16, 8};  ///< The ground's top row. In its place, it is a Raw.
inline constexpr Bits span{24, 8};   ///< px
}  // namespace lawn

inline constexpr int lawnHeight = 24;

/// A material in one word. That of one which ends the stroke is just the Outcome.
namespace material {
inline constexpr Bits restitution{0, 9};
inline constexpr Bits friction{9, 10};
inline constexpr Bits softLimit{19, 13};
}  // namespace material

/// A material's second word.
namespace lively {
inline constexpr Bits belt{0, 16};  ///< Signed.
inline constexpr Bits kick{16, 15};
}  // namespace lively

/// What the fields at a pixel do, in two words: one for across and one for down.
namespace fields {
inline constexpr Bits force{10, 22};  ///< Signed. With the planet's wind or gravity.
inline constexpr Bits drag{0, 8};     ///< With the planet's: the low byte across, and the high one down.
inline constexpr Bits drives{8};
}  // namespace fields

/// What may cover a pixel, as a bit for each index, and what is under that.
struct Cover {
    struct Things {
        std::uint32_t triggers = 0;
        std::uint32_t pegs = 0;
        std::uint32_t gates = 0;

        bool operator==(const Things&) const = default;
    } things;
    /// A cell. Its clearances are for a ball to which these things can do nothing more.
    std::int32_t ground = 0;
};

/// A hole, laid out for the vector kernel.
struct Tables {
    explicit Tables(const BakedHole& baked);

    /// The cell of a pixel that nothing covers, without clearances.
    std::int32_t cellOf(Surface surface) const;
    /// The cell at a pixel if it is free, and else one with no clearance.
    std::int32_t freeCell(Pixel pixel) const { return std::max(cells[hole.grid.index(pixel.x, pixel.y)], 0); }
    Pixel pixelOf(std::size_t index) const {
        return {static_cast<int>(index) % hole.grid.columns - SurfaceGrid::margin,
                static_cast<int>(index) / hole.grid.columns - SurfaceGrid::margin};
    }

    const BakedHole& hole;
    std::vector<std::int32_t> cells;  ///< As SurfaceGrid::cells.
    std::array<std::int32_t, 16> materials{};
    std::array<std::int32_t, 16> livelyMaterials{};
    std::vector<Cover> covers;
    bool hasLively = false;
    std::array<std::vector<std::int32_t>, 2> fields;  ///< Laid out as `cells`; empty without zones and wells.
    /// The fields lie between these two places.
    Raw fieldsLeft = INT32_MAX;
    Raw fieldsRight = INT32_MIN;
    /// Up to this speed, no field takes a ball past the limit, which comes between one well and the next.
    Raw steadySpeed = maxSpeed;
    /// The highest row that a well reaches. The top row of `fields` is the sky's, and has no well.
    int wellsFrom = INT32_MAX;
    std::vector<std::int32_t> lawns;  ///< Laid out as `cells`; empty if there is none.
    /// What a ball with no `vy` gains in a frame, and by material what the touch then takes off its speed.
    Raw coastingFall = 0;
    std::array<std::int32_t, 16> coastingGrips{};
    std::vector<MoverTrack> movers;
    float moversStride = 0;  ///< No part of one moves further than this in a frame, px.
    float gravity = 0;       ///< px/frame²
    float greatestPull = 0;  ///< No ball in the air gains more speed than this in a frame.
    int greatestDrag = 0;
    Raw rollingSpeed = 0;  ///< A slower ball is under a pixel a frame all through its next frame.
    Raw takeOff = 0;       ///< A ball on a lawn with a lesser `vy` will be in the air long enough to leap.
    int longestLeap = 0;   ///< Frames; one less than a power of two.
    /// The velocity at the launch, by angle and then by power.
    std::vector<std::array<std::int32_t, 2>> launches;
};

}  // namespace sixiron::batch
