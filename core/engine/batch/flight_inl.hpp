// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_FLIGHT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_FLIGHT_INL
#undef SIXIRON_BATCH_FLIGHT_INL
#else
#define SIXIRON_BATCH_FLIGHT_INL
#endif

#include "core/engine/batch/queues_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The stage for whole frames that meet nothing, and so move the ball by exactly its velocity. They are taken
/// in leaps of two, which are known to be free if the clearances at both ends cover the way between them.
namespace sixiron::batch::HWY_NAMESPACE {

namespace flight {

/// How many leaps a ball may take before the queue is sorted.
constexpr int leaps = 3;
/// More than a substep strays from the straight line between the ends of its frame.
constexpr Raw stray = Fixed::one / 2;

constexpr Field NextVelocity = Scratch0;  ///< Two rows.
constexpr Field Needed = Scratch2;        ///< The clearance behind the next place must be more than this.
constexpr Field Flies = Scratch3;

template <bool withObstacles>
HWY_NOINLINE void aim(Queue& queue, const World world) {
    LookUps lookUps(queue, world);
    for (const Column balls : Columns(queue)) {
        const Pair first = world.accelerate(balls.pair(Vx));
        const Pair second = world.accelerate(first);
        const Pair next = plus(balls.pair(X), plus(first, second));
        const Words firstWay = fasterPart(first) + all(stray);
        const Words secondWay = fasterPart(second);
        const Words way = pixelOf(firstWay + secondWay);
        const Words ahead = clearance(balls[Here], quadrantOf(first));
        // A ball that turns goes a different way in each frame, and each end must cover its own.
        const Mask turns = negative((first.x ^ second.x) | (first.y ^ second.y));
        const Words needed =
            IfThenElse(turns, pixelOf(secondWay + all(stray)) + all(1), way + all(2) - ahead);
        Mask possible = ahead > IfThenElseZero(turns, pixelOf(firstWay) + all(1));
        if constexpr (withObstacles)
            possible = but(
                possible, world.nearObstacle(balls.pair(X), balls[Here], way + all(1), balls.nextClock(), 2));
        balls.set(Needed, IfThenElse(possible, needed, all(cell::clearance.max())));
        balls.set(NextX, next);
        balls.set(NextVelocity, second);
        lookUps.ask(balls, next);
    }
    lookUps.answer();
}

HWY_NOINLINE inline void leap(Queue& queue) {
    for (const Column balls : Columns(queue)) {
        const Words there = balls[There];
        const Pair velocity = balls.pair(NextVelocity);
        const Mask covered = clearance(there, opposite(quadrantOf(velocity))) > balls[Needed];
        const Mask inRange =
            And(field<tag::frames>(balls[Tag]) < all(timeoutFrames - 2), balls[Y] > all(ceiling));
        const Mask flies = but(And(covered, inRange), negative(there | balls[Progress]));
        balls.set(X, choose(flies, balls.pair(NextX), balls.pair(X)));
        balls.set(Vx, choose(flies, velocity, balls.pair(Vx)));
        balls.set(Here, IfThenElse(flies, there, balls[Here]));
        balls.set(Flies, flies);
        balls.countFrames(flies, 2);
    }
}

template <bool withObstacles>
HWY_INLINE void packBetweenFrames(Column balls, Mask mask, Queue& queue, std::size_t& size) {
    const Packer<withObstacles> packer(balls, mask, balls.pair(X), queue, size);
    packer.clear(Progress);
    packer.put(Here, balls[Here]);
}

template <bool withObstacles>
HWY_NOINLINE void land(Stream& stream) {
    std::size_t flying = 0;
    std::size_t stepping = stream.stepping.size;
    for (const Column balls : Columns(stream.flying)) {
        const Mask flies = balls.mask(Flies);
        packBetweenFrames<withObstacles>(balls, Not(Or(flies, balls.gone())), stream.stepping, stepping);
        packBetweenFrames<withObstacles>(balls, flies, stream.flying, flying);
    }
    stream.flying.size = flying;
    stream.stepping.size = stepping;
}

template <bool withObstacles>
void run(Stream& stream, Job& job) {
    const World world(job.tables);
    closeQueue(stream.flying);
    for (int count = 0; count < leaps; ++count) {
        aim<withObstacles>(stream.flying, world);
        leap(stream.flying);
    }
    land<withObstacles>(stream);
}

}  // namespace flight

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
