#pragma once

#include "core/engine/batch.hpp"
#include "core/engine/batch/tables.hpp"

#include <atomic>

// A ball in the batch engine is a column of 32-bit words in one of three queues, one for each kind of work.
// A stage does its work on a whole queue, a vector at a time, and packs each ball into the queue of the work
// it needs next. So no lane waits for another, whatever the balls are doing. A stage is several short passes:
// in one long one, the CPU would wait for each vector's look-up.

namespace sixiron::batch {

/// The rows of a queue.
enum Field : std::size_t {
    X,
    Y,
    Vx,
    Vy,
    Tag,
    Lingering,
    LaunchClock,  ///< Only on a hole with features or movers.
    Progress,
    Blocker,  ///< The solid cell that last blocked the ball in this frame, or 0.
    Here,     ///< The free cell under the ball. Its distances may be less than the true ones, down to 0.
    NextX,    ///< The place that the ball tries.
    NextY,
    There,     ///< The cell at that place; its index, before it is looked up.
    Scratch0,  ///< These four carry what a stage likes from one of its passes to the next.
    Scratch1,
    Scratch2,
    Scratch3,
    fieldCount
};

namespace tag {
inline constexpr Bits frames{0, 12};
inline constexpr Bits stroke{12, 19};  ///< Index into the job.
}  // namespace tag

/// The Ball fields of these names.
namespace lingering {
inline constexpr Bits restSigns{0, 8};
inline constexpr Bits anchorX{8, 8};
inline constexpr Bits anchorY{16, 8};
inline constexpr Bits firstStall{24, 8};
}  // namespace lingering

/// How far the frame has got: the Frame members of these names.
namespace progress {
inline constexpr Bits left{0, 5};  ///< Substeps; 0 between frames.
inline constexpr Bits shift{8, 3};
inline constexpr Bits touches{12, 3};
inline constexpr Bits contacts{16, 2};
inline constexpr Bits sameBlocker{20};  ///< The blocker is the one that blocked the ball before.
inline constexpr Bits gone{31};         ///< The ball has left for another queue, or the lane never held one.
}  // namespace progress

/// Above this a place would soon overflow its word, and the scalar engine takes the stroke.
inline constexpr std::int32_t ceiling = -30000 * 65536;

inline constexpr std::size_t maxLanes = 16;
/// Balls in play at once: enough to fill the vectors of every stage, and few enough to stay in the cache.
inline constexpr std::size_t poolSize = 384;
inline constexpr std::size_t maxJobSize = std::size_t{1} << tag::stroke.width;

struct Queue {
    /// A vector is stored whole even when few of its lanes count, so there is room for one more.
    static constexpr std::size_t length = poolSize + maxLanes;

    alignas(64) std::int32_t rows[fieldCount][length]{};
    std::size_t size = 0;
};

/// Strokes that any number of streams share out.
struct Job {
    const Tables& tables;
    std::span<const Stroke> strokes;
    std::span<ShotEnd> ends;  ///< While a stroke goes on, its end holds the state, which no vector changes.
    alignas(64) std::atomic<std::size_t> taken = 0;  ///< In a cache line of its own.
};

using Slots = std::array<std::int32_t, Queue::length>;
/// Some slots of a queue.
using Picks = std::span<const std::int32_t>;

/// One thread's balls, and the work on them that is not done in vectors.
struct Stream {
    Queue flying;                ///< Between frames, and clear of everything.
    Queue stepping;              ///< Between substeps, near the ground.
    Queue touching;              ///< Blocked by a solid pixel.
    Slots slots{};               ///< Holds the latest Picks.
    std::size_t nextStroke = 0;  ///< The strokes that this stream has taken but not launched.
    std::size_t endStroke = 0;

    std::size_t size() const { return flying.size + stepping.size + touching.size; }

    /// Launches new strokes, once there is room for enough of them.
    void refill(Job& job);
    /// Gives a frame of each of these stepping balls to the scalar engine: near a feature or mover, at the
    /// timeout, or above the ceiling. They are marked as gone, and those that still move go to `flying`.
    void stepAside(Picks picks, Job& job);
    /// Has the scalar engine finish the balls that are between frames. For a last few it is the faster.
    void drain(Job& job);
    /// Moves these stepping balls, at their next places, to `flying`.
    void takeOff(Picks picks);
    /// Writes the ends of these touching balls.
    void handIn(Picks picks, Job& job);
};

/// Plays strokes of the job until none is left, with the best instructions that this CPU has.
void runStream(Stream& stream, Job& job);

/// The name of those instructions.
const char* targetName();

}  // namespace sixiron::batch
