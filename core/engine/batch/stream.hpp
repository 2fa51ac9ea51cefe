#pragma once

#include "core/engine/batch.hpp"
#include "core/engine/batch/tables.hpp"
#include "core/engine/rules.hpp"

#include <atomic>

// A ball in the batch engine is a column of 32-bit words in a queue, and there is one for each kind of work.
// A stage does its work on a whole queue, a vector at a time, and packs each ball into the queue of the work
// it needs next. So no lane waits for another, whatever the balls are doing.

namespace sixiron::batch {

/// What a hole has that costs every vector time. The stages are compiled for each combination.
struct Extras {
    bool movers = false;
    bool forces = false;  ///< Zones, wells, belts or springs.
};

/// The rows of a queue.
enum Field : std::size_t {
    X,
    Y,
    Vx,
    Vy,
    Tag,
    Lingering,
    LaunchClock,  ///< Only on a hole with movers.
    Progress,
    Blocker,  ///< The solid cell that last blocked the ball in this frame, or 0.
    Here,     ///< The free cell under the ball. Its clearances may be less than the true ones, down to 0.
    NextX,    ///< The place that the ball tries.
    NextY,
    There,     ///< The cell at that place; its index, before it is looked up.
    Scratch0,  ///< These four carry what a stage likes from one of its steps to the next.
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
inline constexpr Bits driven{21};
inline constexpr Bits gone{31};  ///< The ball has left for another queue, or the lane never held one.
}  // namespace progress

/// Above this a place would soon overflow its word, and the scalar engine takes the stroke.
inline constexpr std::int32_t ceiling = -30000 * 65536;

/// So it does after this frame, when the rules change.
inline constexpr int lastFrame = calmFrom - 1;

inline constexpr std::size_t maxLanes = 16;
/// Balls in play at once: enough to fill the vectors of every stage, and few enough to stay in the cache.
inline constexpr std::size_t poolSize = 1280;
inline constexpr std::size_t maxJobSize = std::size_t{1} << tag::stroke.width;

/// Some slots of a queue, lowest first.
using Picks = std::span<const std::int32_t>;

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
    /// While a stroke goes on, its end holds what no vector changes: the state, and in `x` the pegs that have
    /// let the ball by in the frame `frames`.
    std::span<ShotEnd> ends;
    alignas(64) std::atomic<std::size_t> taken = 0;  ///< In a cache line of its own.
};

using Slots = std::array<std::int32_t, Queue::length>;

/// Those of a stream's queues, while a stage fills them.
struct Sizes {
    std::size_t flying;
    std::size_t stepping;
    std::size_t touching;
    std::size_t rolling;
    std::size_t hopping;
    std::size_t gliding;
};

/// Why a ball leaves a stage that plays whole frames in place. It is in the row `Progress`.
enum class Exit : std::uint8_t { Steps = 1, Flies, Coasts, Rests };

/// One thread's balls, and the work on them that is not done in vectors.
struct Stream {
    Queue flying;                ///< Between frames, and clear of everything.
    Queue stepping;              ///< Between substeps, near the ground.
    Queue touching;              ///< Blocked by a solid pixel.
    Queue rolling;               ///< Slow, and on the ground.
    Queue hopping;               ///< Between frames, on a lawn.
    Queue coasting;              ///< The same, and done with bouncing.
    Queue gliding;               ///< Between frames, and in the open in uneven fields.
    Queue aside;                 ///< Waiting for stepAside.
    Slots slots{};               ///< Holds the latest Picks.
    std::size_t nextStroke = 0;  ///< The strokes that this stream has taken but not launched.
    std::size_t endStroke = 0;
    std::size_t placed = 0;  ///< So many of the hopping balls know their lawn.

    std::size_t size() const {
        return flying.size + stepping.size + touching.size + rolling.size + hopping.size + coasting.size +
               gliding.size;
    }
    Sizes sizes() const {
        return {flying.size, stepping.size, touching.size, rolling.size, hopping.size, gliding.size};
    }
    void resize(Sizes sizes) {
        flying.size = sizes.flying;
        stepping.size = sizes.stepping;
        touching.size = sizes.touching;
        rolling.size = sizes.rolling;
        hopping.size = sizes.hopping;
        gliding.size = sizes.gliding;
    }

    /// Launches new strokes, once there is room for enough of them.
    void refill(Job& job);
    /// Gives the balls of `aside` to the scalar engine: they are near a mover, late in the stroke, or high
    /// above the hole. Those that it gives back go to `flying`.
    void stepAside(Job& job);
    /// Has the scalar engine finish the balls that are between frames. For a last few it is the faster.
    void drain(Job& job);
    /// Takes out these rolling balls. Those that are marked as gone are at rest, and the others go to
    /// `stepping`.
    void stopRolling(Picks picks, Job& job);
    /// Takes these balls out of `hopping`, `coasting` or `gliding`, each by its Exit.
    void leave(Queue& queue, Picks picks, Job& job);
    /// Writes the ends of these touching balls.
    void handIn(Picks picks, Job& job);
};

/// Frame::tryTriggers for these balls, whose next place is a covered pixel. Each is left with an ordinary
/// cell there, or is marked as gone.
void tryCovered(Queue& queue, Picks picks, Job& job);

/// Plays strokes of the job until none is left, with the best instructions that this CPU has.
void runStream(Stream& stream, Job& job);

/// The name of those instructions.
const char* targetName();

}  // namespace sixiron::batch
