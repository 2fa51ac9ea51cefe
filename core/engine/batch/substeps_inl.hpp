// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_SUBSTEPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_SUBSTEPS_INL
#undef SIXIRON_BATCH_SUBSTEPS_INL
#else
#define SIXIRON_BATCH_SUBSTEPS_INL
#endif

#include "core/engine/batch/queues_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The stage for frames near the ground: Frame::sweep up to its next look at a pixel that may be solid.
namespace sixiron::batch::HWY_NAMESPACE {

namespace substeps {

/// Whether a mover may have a part in the frame. One that meets no ground goes straight, and any other goes
/// at most a pixel along each axis in a substep.
HWY_INLINE Mask meetsMover(Column balls, Pair velocity, Words substeps, const World& world) {
    const Mask straight =
        clearance(balls[Here], quadrantOf(velocity)) > pixelOf(fasterPart(velocity) + all(stray)) + all(1);
    const Pair middle = plus(balls.pair(X), {hn::ShiftRight<1>(velocity.x), hn::ShiftRight<1>(velocity.y)});
    const Words reach = IfThenElse(straight, hn::ShiftRight<1>(lengthOf(velocity)) + all(stray),
                                   substeps * all(substepReach));
    return world.nearMover(choose(straight, middle, balls.pair(X)), reach, balls.nextClock());
}

/// Begins a frame where one is due, or sets the ball aside for the scalar engine.
template <Extras extras>
HWY_INLINE void begin(Column balls, const World& world, Queue& aside) {
    const Words state = balls[Progress];
    Mask due = (state & all(progress::left.mask() | progress::gone.mask())) == all(0);
    const Air air = world.airAt<extras>(balls.pair(X), balls.pair(Vx));
    const Pair velocity = clampSpeed(air.accelerate(balls.pair(Vx), world.tables()));
    Mask unusual = Or(fieldIs(tag::frames, lastFrame, balls[Tag]), balls[Y] < all(ceiling));
    const Words shift = countSubsteps(velocity);
    const Words substeps = substepsOf(shift);
    Words begun = substeps | hn::ShiftLeft<progress::shift.shift>(shift);
    if constexpr (extras.forces) {
        begun = begun | IfThenElseZero(air.drives, all(progress::driven.mask()));
        unusual = Or(unusual, air.unsure);
    }
    if constexpr (extras.movers)
        unusual = Or(unusual, meetsMover(balls, velocity, substeps, world));
    if (unusual = And(unusual, due); HWY_UNLIKELY(any(unusual))) {
        packBetweenFrames<extras>(balls, unusual, balls.pair(X), all(0), aside, aside.size);
        begun = begun | minusOne(unusual);
    }
    balls.set(Vx, choose(due, velocity, balls.pair(Vx)));
    balls.set(Progress, IfThenElse(due, begun, state));
    balls.set(Blocker, IfThenZeroElse(due, balls[Blocker]));
    balls.countFrames(due, 1);
}

/// Takes the substeps that are known to be free, and aims at the next.
HWY_INLINE void aim(Column balls, const World& world) {
    const Pair velocity = balls.pair(Vx);
    const Words shift = field<progress::shift>(balls[Progress]);
    const Words beforeLast = field<progress::left>(balls[Progress]) - all(1);
    const Pair step = findStep(velocity, shift);
    const Words room = clearance(balls[Here], quadrantOf(balls[Y], step, beforeLast));
    const Words free = Max(Min(room - all(1), beforeLast), all(0));
    const Pair at = plus(balls.pair(X), times(step, free));
    const Words state = balls[Progress] - free;
    // The last substep of a frame without a touch takes the remainder.
    const Mask remainder = (state & all(progress::left.mask() | progress::touches.mask())) == all(1);
    const Pair next =
        plus(at, choose(remainder, plus(velocity, times(step, all(1) - substepsOf(shift))), step));
    balls.set(NextX, next);
    balls.set(X, at);
    balls.set(Progress, state);
    balls.set(There, world.indexOf(next));
}

/// A ball that ends its frame with room for a leap, or on a lawn, is for the flight to place.
template <Extras extras>
HWY_INLINE void sort(Column balls, Stream& stream, Sizes& sizes) {
    const Words there = balls[There];
    const Words state = balls[Progress];
    const Pair velocity = balls.pair(Vx);
    const Mask roomy =
        clearance(there, quadrantOf(velocity)) > hn::ShiftRight<15>(fasterPart(velocity)) + all(2);
    const Mask moves = Not(negative(state | there));
    const Mask ends = And(fieldIs(progress::left, 1, state), moves);
    const Mask flies = And(ends, Or(roomy, flag(cell::onLawn, there)));
    packBlocked<extras>(balls, negative(AndNot(state, there)), stream.touching, sizes.touching);
    packBetweenFrames<extras>(balls, flies, balls.pair(NextX), there, stream.flying, sizes.flying);
    const Packer<extras> moved(balls, but(moves, flies), balls.pair(NextX), stream.stepping, sizes.stepping);
    moved.put(Progress, state - all(1));
    moved.put(Blocker, balls[Blocker]);
    moved.put(Here, there);
}

template <Extras extras>
HWY_NOINLINE HWY_FLATTEN void run(Stream& stream, Job& job) {
    const World world(job.tables);
    Sizes sizes = stream.sizes();
    sizes.stepping = 0;
    inTurn(
        stream.stepping, [&](Column balls) HWY_ATTR { begin<extras>(balls, world, stream.aside); },
        [&](Column balls) HWY_ATTR { aim(balls, world); },
        [&](Column balls) HWY_ATTR { lookUp(balls, world); },
        [&](Column balls) HWY_ATTR {
            if (!job.tables.covers.empty())
                uncover(balls, Not(balls.gone()), stream.stepping, job);
        },
        [&](Column balls) HWY_ATTR { sort<extras>(balls, stream, sizes); });
    stream.resize(sizes);
    stream.stepAside(job);
}

}  // namespace substeps

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
