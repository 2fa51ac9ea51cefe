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

/// Begins a frame where one is due. Returns the balls whose frame is for the scalar engine.
template <bool withObstacles>
HWY_NOINLINE Picks begin(Stream& stream, const World world) {
    Picker unusual(stream.slots);
    for (const Column balls : Columns(stream.stepping)) {
        const Words state = balls[Progress];
        const Mask due = (state & all(progress::left.mask() | progress::gone.mask())) == all(0);
        Mask picked = And(due, Or(fieldIs(tag::frames, timeoutFrames, balls[Tag]), balls[Y] < all(ceiling)));
        Pair velocity = world.accelerate(balls.pair(Vx), due);
        const Words shift = countSubsteps(velocity);
        const Words substeps = substepsOf(shift);
        if constexpr (withObstacles) {
            picked =
                Or(picked,
                   And(due, world.nearObstacle(balls.pair(X), balls[Here], substeps, balls.nextClock(), 1)));
            velocity = choose(picked, balls.pair(Vx), velocity);
        }
        if (withObstacles || HWY_UNLIKELY(any(picked)))
            unusual.add(balls, picked);
        balls.set(Vx, velocity);
        balls.set(Progress, IfThenElse(due, substeps | hn::ShiftLeft<progress::shift.shift>(shift), state));
        balls.set(Blocker, IfThenZeroElse(due, balls[Blocker]));
        balls.countFrames(but(due, picked), 1);
    }
    return unusual.picks();
}

/// Takes the substeps that are known to be free, and aims at the next.
HWY_NOINLINE inline void aim(Queue& queue, const World world) {
    LookUps lookUps(queue, world);
    for (const Column balls : Columns(queue)) {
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
        lookUps.ask(balls, next);
    }
    lookUps.answer();
}

/// Takes out the balls that end their frame with room for a leap.
HWY_NOINLINE inline Picks takeOff(Stream& stream) {
    Picker flying(stream.slots);
    for (const Column balls : Columns(stream.stepping)) {
        const Words there = balls[There];
        const Words state = balls[Progress];
        const Pair velocity = balls.pair(Vx);
        const Mask roomy =
            clearance(there, quadrantOf(velocity)) > hn::ShiftRight<15>(fasterPart(velocity)) + all(2);
        const Mask flies = but(And(fieldIs(progress::left, 1, state), roomy), negative(state | there));
        flying.add(balls, flies);
        balls.set(Progress, state | minusOne(flies));
    }
    return flying.picks();
}

template <bool withObstacles>
HWY_NOINLINE void sort(Stream& stream) {
    std::size_t stepping = 0;
    std::size_t touching = stream.touching.size;
    for (const Column balls : Columns(stream.stepping)) {
        const Words there = balls[There];
        const Words state = balls[Progress];
        packBlocked<withObstacles>(balls, negative(AndNot(state, there)), stream.touching, touching);
        const Packer<withObstacles> moved(balls, Not(negative(state | there)), balls.pair(NextX),
                                          stream.stepping, stepping);
        moved.put(Progress, state - all(1));
        moved.put(Blocker, balls[Blocker]);
        moved.put(Here, there);
    }
    stream.stepping.size = stepping;
    stream.touching.size = touching;
}

template <bool withObstacles>
void run(Stream& stream, Job& job) {
    const World world(job.tables);
    closeQueue(stream.stepping);
    stream.stepAside(begin<withObstacles>(stream, world), job);
    aim(stream.stepping, world);
    stream.takeOff(takeOff(stream));
    sort<withObstacles>(stream);
}

}  // namespace substeps

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
