#include "core/engine/batch/stream.hpp"
#include "core/engine/batch/targets.hpp"

#define HWY_TARGET_INCLUDE "core/engine/batch/kernel.cpp"
#include <hwy/foreach_target.h>
// After that, which includes this file again for each instruction set.
#include "core/engine/batch/rules_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixiron::batch::HWY_NAMESPACE {
namespace {

/// How many frames a vector flies before its balls are sorted again.
constexpr int framesAFlight = 6;
/// Above this a place would soon overflow its word, and the scalar engine takes the stroke.
constexpr Raw ceiling = -30000 * 65536;

/// What a ball has in every queue but the last.
template <bool withObstacles>
struct Balls {
    HWY_INLINE Balls(const Queue& queue, std::size_t slot)
        : at{load(queue, X, slot), load(queue, Y, slot)},
          velocity{load(queue, Vx, slot), load(queue, Vy, slot)}, tag(load(queue, Tag, slot)),
          lingering(load(queue, Lingering, slot)),
          obstacles(withObstacles ? load(queue, Obstacles, slot) : all(0)) {}

    HWY_INLINE Packer moveTo(Queue& queue, std::size_t& size, Mask mask) const {
        const Packer packer = placeIn(queue, size, mask);
        packer.put(Vx, velocity.x);
        packer.put(Vy, velocity.y);
        packer.put(Lingering, lingering);
        return packer;
    }

    HWY_INLINE void end(Queue& ended, Mask mask, Words outcome) const {
        placeIn(ended, ended.size, mask).put(Progress, outcome);
    }

    /// The movers' clock in the next frame, with other bits above it.
    HWY_INLINE Words nextClock() const { return obstacles + tag + all(1); }

    /// Counts a frame in which no mover is near, and so none is around the ball.
    HWY_INLINE void countFrame(Mask mask) {
        tag = IfThenElse(mask, tag + all(1), tag);
        if constexpr (withObstacles)
            obstacles = IfThenElse(mask, obstacles & all(~obstacles::insideMovers.mask()), obstacles);
    }

    Pair at;
    Pair velocity;
    Words tag;
    Words lingering;
    Words obstacles;

private:
    HWY_INLINE Packer placeIn(Queue& queue, std::size_t& size, Mask mask) const {
        const Packer packer(queue, size, mask);
        packer.put(X, at.x);
        packer.put(Y, at.y);
        packer.put(Tag, tag);
        if constexpr (withObstacles)
            packer.put(Obstacles, obstacles);
        return packer;
    }
};

/// The three stages. Each empties its queue from the front and packs the balls that stay back into it, which
/// never overtakes the reading.
template <bool withObstacles>
class Stages {
public:
    Stages(Stream& stream, const Tables& tables) : stream_(stream), world_(tables) {}

    /// Whole frames that meet nothing, and so move the ball by exactly its velocity.
    HWY_NOINLINE void fly() const {
        const World world = world_;
        Queue& queue = stream_.flying;
        const std::size_t count = queue.size;
        std::size_t kept = 0;
        std::size_t stepping = stream_.stepping.size;
        for (std::size_t slot = 0; slot < count; slot += lanes) {
            const Mask present = FirstN(Tags(), count - slot);
            Balls<withObstacles> balls(queue, slot);
            Mask flies = And(present, And(field<tag::frames>(balls.tag) < all(timeoutFrames - framesAFlight),
                                          balls.at.y > all(ceiling)));
            // Every lane flies on regardless, so that no frame waits for the look-up of the one before.
            Pair at = balls.at;
            Pair velocity = balls.velocity;
            Words clock = balls.nextClock();
            Words here = all(0);
            for (int frame = 0; frame < framesAFlight; ++frame) {
                const Words cell = world.cellAt(at);
                here = IfThenElse(flies, cell, here);
                velocity = world.accelerate(velocity);
                const Words reach = pixelOf(fasterPart(velocity)) + all(1);
                flies = And(flies, reach < clearance(cell, velocity));
                if constexpr (withObstacles) {
                    flies = but(flies, world.nearObstacle(at, cell, reach, clock));
                    clock = clock + all(1);
                }
                at = plus(at, velocity);
                balls.at = choose(flies, at, balls.at);
                balls.velocity = choose(flies, velocity, balls.velocity);
                balls.countFrame(flies);
            }
            balls.moveTo(queue, kept, flies);
            const Packer landing = balls.moveTo(stream_.stepping, stepping, but(present, flies));
            landing.put(Progress, all(0));
            landing.put(Here, here);
        }
        queue.size = kept;
        stream_.stepping.size = stepping;
    }

    /// Begins a frame where one is due, then takes the substeps that are known to be free and tries the next.
    HWY_NOINLINE void step() const {
        const World world = world_;
        Queue& queue = stream_.stepping;
        const std::size_t count = queue.size;
        std::size_t kept = 0;
        std::size_t flying = stream_.flying.size;
        std::size_t touching = stream_.touching.size;
        for (std::size_t slot = 0; slot < count; slot += lanes) {
            Mask present = FirstN(Tags(), count - slot);
            Balls<withObstacles> balls(queue, slot);
            Words state = load(queue, Progress, slot);
            const Words here = load(queue, Here, slot);
            const Mask begins = fieldIs(progress::left, 0, state);
            present = beginFrame(world, balls, state, here, present, begins);
            const Words before = IfThenZeroElse(begins, load(queue, Blocker, slot));

            const Words shift = field<progress::shift>(state);
            const Words left = field<progress::left>(state);
            const Pair step = findStep(balls.velocity, shift);
            const Words room = clearance(here, balls.velocity);
            const Words free = Max(Min(room, left), all(1)) - all(1);
            balls.at = plus(balls.at, times(step, free));
            state = state - free;
            // The last substep of a frame without a touch takes the remainder.
            constexpr std::int32_t leftAndTouches = progress::left.mask() | progress::touches.mask();
            const Mask remainder = (state & all(leftAndTouches)) == all(1);
            const Pair stride =
                choose(remainder, plus(balls.velocity, times(step, all(1) - substepsOf(shift))), step);
            const Pair next = plus(balls.at, stride);
            const Words cell = world.cellAt(next);

            const Mask blocked = And(present, negative(cell));
            block(balls, touching, blocked, state, before, cell, next);
            balls.at = next;
            state = state - all(1);
            const Mask moves = but(present, blocked);
            const Mask flies = And(And(moves, fieldIs(progress::left, 0, state)),
                                   clearance(cell, balls.velocity) >
                                       hn::ShiftRight<15>(fasterPart(balls.velocity)) + all(2));
            balls.moveTo(stream_.flying, flying, flies);
            resume(balls, kept, but(moves, flies), state, before, cell);
        }
        queue.size = kept;
        stream_.flying.size = flying;
        stream_.touching.size = touching;
    }

    /// One turn of the loop in Frame::tryGround, and the try that follows it.
    HWY_NOINLINE void touch() const {
        const World world = world_;
        Queue& queue = stream_.touching;
        const std::size_t count = queue.size;
        std::size_t kept = 0;
        std::size_t stepping = stream_.stepping.size;
        for (std::size_t slot = 0; slot < count; slot += lanes) {
            const Mask present = FirstN(Tags(), count - slot);
            Balls<withObstacles> balls(queue, slot);
            Words state = load(queue, Progress, slot);
            const Words blocker = load(queue, Blocker, slot);
            const Pair blockedAt{load(queue, NextX, slot), load(queue, NextY, slot)};
            const Words surface = world.materialOf(blocker);
            const Words shift = field<progress::shift>(state);

            const Mask ends = And(present, flag(cell::ends, blocker));
            const Mask wedged = And(but(present, ends), fieldIs(progress::touches, maxTouches, state));
            // A wedged ball that has not moved in this frame is rare, and left to the scalar engine.
            const Mask replayed = And(wedged, field<progress::left>(state) == substepsOf(shift));
            const Mask touches = but(but(present, ends), wedged);

            const Impulse impulse(balls.velocity, blocker, surface);
            const Mask hits = And(but(touches, flag(progress::sameBlocker, state)), impulse.approaches);
            const Mask spent = And(hits, fieldIs(progress::contacts, maxContacts, state));
            const Mask pushed = but(hits, spent);
            balls.velocity = choose(pushed, impulse.velocity, balls.velocity);
            balls.lingering =
                IfThenElse(but(pushed, impulse.soft),
                           balls.lingering & all(~lingering::caught.mask() | caughtStalls), balls.lingering);
            const Mask rests = world.settle(And(pushed, impulse.soft), balls.lingering, balls.at, balls.tag,
                                            blocker, impulse.leftwards, impulse.slide);
            state = (state & all(~progress::sameBlocker.mask())) + all(progress::touches.of(1)) +
                    IfThenElseZero(pushed, all(progress::contacts.of(1)));

            const Pair next = choose(pushed, plus(balls.at, findStep(balls.velocity, shift)),
                                     snap(balls.at, blockedAt, blocker));
            const Words cell = world.cellAt(next);
            const Mask tries = but(but(touches, spent), rests);
            const Mask blocked = And(tries, negative(cell));
            block(balls, kept, blocked, state, blocker, cell, next);

            const Mask moves = but(tries, blocked);
            balls.at = choose(moves, next, choose(ends, blockedAt, balls.at));
            balls.end(stream_.ended, Or(Or(ends, replayed), rests),
                      IfThenElse(ends, surface, IfThenElseZero(rests, all(static_cast<int>(Outcome::Rest)))));
            resume(balls, stepping, Or(Or(moves, spent), but(wedged, replayed)),
                   IfThenElseZero(moves, state - all(1)), blocker, IfThenElseZero(moves, cell));
        }
        queue.size = kept;
        stream_.stepping.size = stepping;
    }

private:
    /// Returns the lanes of `present` that are still in this stage.
    HWY_INLINE Mask beginFrame(const World& world, Balls<withObstacles>& balls, Words& state, Words here,
                               Mask present, Mask begins) const {
        const Mask timedOut = fieldIs(tag::frames, timeoutFrames, balls.tag);
        if (const Mask over = And(And(present, begins), Or(timedOut, balls.at.y < all(ceiling)));
            HWY_UNLIKELY(any(over))) {
            balls.end(stream_.ended, over, IfThenElseZero(timedOut, all(static_cast<int>(Outcome::Timeout))));
            present = but(present, over);
        }
        const Pair velocity = world.accelerate(balls.velocity);
        const Words shift = countSubsteps(velocity);
        const Words substeps = substepsOf(shift);
        if constexpr (withObstacles) {
            const Mask near =
                And(And(present, begins), world.nearObstacle(balls.at, here, substeps, balls.nextClock()));
            if (any(near))
                balls.moveTo(stream_.bumping, stream_.bumping.size, near);
            present = but(present, near);
        }
        balls.velocity = choose(begins, velocity, balls.velocity);
        balls.countFrame(begins);
        state = IfThenElse(begins, substeps | hn::ShiftLeft<progress::shift.shift>(shift), state);
        return present;
    }

    HWY_INLINE void block(const Balls<withObstacles>& balls, std::size_t& size, Mask mask, Words state,
                          Words before, Words blocker, Pair next) const {
        const Packer packer = balls.moveTo(stream_.touching, size, mask);
        packer.put(Progress, IfThenElse(blocker == before, state | all(progress::sameBlocker.mask()), state));
        packer.put(Blocker, blocker);
        packer.put(NextX, next.x);
        packer.put(NextY, next.y);
    }

    HWY_INLINE void resume(const Balls<withObstacles>& balls, std::size_t& size, Mask mask, Words state,
                           Words blocker, Words here) const {
        const Packer packer = balls.moveTo(stream_.stepping, size, mask);
        packer.put(Progress, state);
        packer.put(Blocker, blocker);
        packer.put(Here, here);
    }

    Stream& stream_;
    World world_;
};

template <bool withObstacles>
void runStages(Stream& stream, Job& job) {
    const Stages<withObstacles> stages(stream, job.tables);
    for (;;) {
        stream.turnOver(job);
        const std::size_t longest =
            std::max({stream.flying.size, stream.stepping.size, stream.touching.size});
        if (longest == 0)
            return;
        if (longest == stream.stepping.size)
            stages.step();
        else if (longest == stream.touching.size)
            stages.touch();
        else
            stages.fly();
    }
}

}  // namespace

void runStreamHere(Stream& stream, Job& job) {
    if (job.tables.hasObstacles())
        runStages<true>(stream, job);
    else
        runStages<false>(stream, job);
}

const char* targetNameHere() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sixiron::batch {

HWY_EXPORT(runStreamHere);
HWY_EXPORT(targetNameHere);

void runStream(Stream& stream, Job& job) {
    HWY_DYNAMIC_DISPATCH(runStreamHere)(stream, job);
}

const char* targetName() {
    return HWY_DYNAMIC_DISPATCH(targetNameHere)();
}

}  // namespace sixiron::batch
#endif
