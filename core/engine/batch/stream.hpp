#pragma once

#include "core/engine/batch.hpp"
#include "core/engine/batch/tables.hpp"

#include <atomic>

// A ball in the batch engine is a column of 32-bit words in one of several queues, one queue for each kind
// of work. A stage takes whole vectors from its queue, does its work in every lane, and packs each ball into
// the queue of the work it needs next. So no lane waits for another, whatever the balls are doing.

namespace sixiron::batch {

/// The rows of a queue.
enum Field : std::size_t {
    X,
    Y,
    Vx,
    Vy,
    Tag,
    Lingering,
    Obstacles,  ///< Only on a hole with pegs or movers.
    Progress,   ///< In the queue of ended balls: the Outcome, or Moving to have the stroke replayed.
    Blocker,    ///< The solid cell that last blocked the ball in this frame, or 0.
    Here,       ///< The free cell under the ball, or 0 if it is not known.
    NextX,      ///< The place that is blocked.
    NextY,
    fieldCount
};

namespace tag {
inline constexpr Bits frames{0, 12};
inline constexpr Bits stroke{12, 19};  ///< Index into the job.
}  // namespace tag

/// The Ball fields of these names.
namespace lingering {
inline constexpr Bits caught{0, 8};
inline constexpr Bits anchorX{8, 8};
inline constexpr Bits anchorY{16, 8};
inline constexpr Bits anchorFrame{24, 8};
}  // namespace lingering

namespace obstacles {
inline constexpr Bits launchClock{0, 10};
inline constexpr Bits insideMovers{10, 4};
inline constexpr Bits brokenPegs{14, 16};
}  // namespace obstacles

/// How far the frame has got: the Frame members of these names.
namespace progress {
inline constexpr Bits left{0, 5};  ///< Substeps; 0 between frames.
inline constexpr Bits shift{8, 3};
inline constexpr Bits touches{12, 3};
inline constexpr Bits contacts{16, 2};
inline constexpr Bits sameBlocker{20};  ///< The blocker is the one that blocked the ball before.
}  // namespace progress

inline constexpr std::size_t maxLanes = 16;
/// Balls in play at once: enough to fill the vectors of every stage, and few enough to stay in the cache.
inline constexpr std::size_t poolSize = 384;
inline constexpr std::size_t maxJobSize = std::size_t{1} << tag::stroke.width;

struct Queue {
    /// A vector is stored whole even when few of its lanes count, so there is room for one more.
    alignas(64) std::int32_t rows[fieldCount][poolSize + maxLanes]{};
    std::size_t size = 0;
};

/// Strokes that any number of streams share out.
struct Job {
    const Tables& tables;
    std::span<const Stroke> strokes;
    std::span<ShotEnd> ends;
    std::atomic<std::size_t> taken = 0;
};

/// One thread's balls, and the work on them that is not done in vectors.
class Stream {
public:
    Queue flying;    ///< Between frames, and clear of everything.
    Queue stepping;  ///< Between substeps, near the ground.
    Queue touching;  ///< Blocked by a solid pixel.
    Queue bumping;   ///< Between frames, near a peg or mover.
    Queue ended;

    /// Hands in the ended balls, steps the bumping ones, and launches new strokes in the room that leaves.
    void turnOver(Job& job);

private:
    void stepBumping(Job& job);
    void handIn(Job& job);
    void refill(Job& job);
};

/// Plays strokes of the job until none is left, with the best instructions that this CPU has.
void runStream(Stream& stream, Job& job);

/// The name of those instructions.
const char* targetName();

}  // namespace sixiron::batch
