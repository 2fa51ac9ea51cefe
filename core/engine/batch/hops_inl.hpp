// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_HOPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_HOPS_INL
#undef SIXIRON_BATCH_HOPS_INL
#else
#define SIXIRON_BATCH_HOPS_INL
#endif

#include "core/engine/batch/queues_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The stage for balls on a lawn. It knows where the ground is and which way it faces, so it plays a whole
/// frame at any speed with no look-up. A frame that might leave the lawn is left to the other stages.
namespace sixiron::batch::HWY_NAMESPACE {

namespace hops {

constexpr int hopFrames = 5;

constexpr Field NextVelocity = Scratch0;  ///< Two rows.
constexpr Field Shift = Scratch2;
constexpr Field Left = Scratch3;  ///< The substeps after the touch; 0 if there is none.
constexpr Field Soft = Blocker;
constexpr Field Stopped = There;

/// Takes those of the next few frames that end above the ground. They cost far less than one with a touch.
HWY_INLINE void hop(Column balls, const World& world) {
    const Lawn lawn(balls[Here]);
    const Words floor = lawn.floor();
    const Air air = world.calm();
    Pair at = balls.pair(X);
    Pair velocity = balls.pair(Vx);
    Pair next = at;
    Pair then = velocity;
    Words tag = balls[Tag];
    Words top = at.y;
    Mask free = at.y < floor;
    HWY_UNROLL(8)
    for (int frame = 0; frame < hopFrames; ++frame) {
        then = air.accelerate(then, world.tables());
        next = plus(next, then);
        top = Min(top, next.y);
        free = And(free, next.y < floor);
        at = choose(free, next, at);
        velocity = choose(free, then, velocity);
        tag = tag - minusOne(free);
    }
    // Each part of the velocity only grows or only shrinks, so the last frame speaks for the others.
    const Mask fits =
        Not(negative(lawn.outside({at.x, top}) | (velocity.x ^ balls[Vx]) |
                     (all(maxSpeed) - fasterPart(velocity)) | (all(tiredFrom) - field<tag::frames>(tag))));
    balls.set(X, choose(fits, at, balls.pair(X)));
    balls.set(Vx, choose(fits, velocity, balls.pair(Vx)));
    balls.set(Tag, IfThenElse(fits, tag, balls[Tag]));
}

/// Takes the ball to the end of its frame, or to the last substep before the ground. `Progress` becomes 1 if
/// the frame is not for this stage.
HWY_INLINE void fall(Column balls, const World& world) {
    const Pair at = balls.pair(X);
    const Lawn lawn(balls[Here]);
    const Pair velocity = world.calm().accelerate(balls.pair(Vx), world.tables());
    const Pair target = plus(at, velocity);
    const Words shift = countSubsteps(velocity);
    const Pair step{signedAs(velocity.x, Abs(velocity.x) >> shift), velocity.y >> shift};
    const Words gap = lawn.floor() - all(1) - at.y;
    const Mask lands = velocity.y > gap;
    const Words substeps = all(1) << shift;
    // The half keeps the quotient further from a whole number than rounding can take it.
    const Words free =
        ConvertTo(Tags(), Min((real(gap) + real(0.5F)) / real(step.y), real(substeps - all(1))));
    balls.set(NextX, choose(lands, plus(at, times(step, free)), target));
    balls.set(NextVelocity, velocity);
    balls.set(Shift, shift);
    balls.set(Left, IfThenElseZero(lands, substeps - free));
    const Words late = all(tiredFrom - 2) - field<tag::frames>(balls[Tag]);
    balls.set(Progress, IfThenElse(balls.gone(), all(-1),
                                   shiftRightUnsigned<31>(lawn.outside(target) | (all(4) - shift) | late)));
}

/// Impulse, for a normal that points straight up.
HWY_INLINE void bounce(Column balls, const World& world) {
    const Pair before = balls.pair(NextVelocity);
    const Words surface = World::materialAt(Lawn(balls[Here]).material(), world.tables().materials);
    const Scalable<> approach(before.y);
    const Mask soft = hn::ShiftRight<8>(approach.value()) < field<material::softLimit>(surface);
    const Words restitution = field<material::restitution>(surface);
    const Words rebound =
        IfThenZeroElse(soft, Min(approach.byPositive(restitution),
                                 world.reboundLimit(field<tag::frames>(balls[Tag]) + all(1))));
    const Scalable<> out(approach.value() + rebound);
    const Words slip = Scalable<>(Abs(before.x)).value();
    const Words grip = Min(out.byPositive(field<material::friction>(surface)), slip);
    const Mask stopped = grip == slip;
    const Pair after =
        choose(but(And(stopped, restitution < all(dullRestitution)), soft),
               {all(0), Neg(Scalable<>(rebound).value())},
               {before.x - signedAs(before.x, Scalable<>(grip).value()), before.y - out.value()});
    balls.set(NextVelocity, choose(balls[Left] > all(0), after, before));
    balls.set(Soft, soft);
    balls.set(Stopped, stopped);
}

HWY_INLINE void finish(Column balls, const World& world, Picker& leaving) {
    const Lawn lawn(balls[Here]);
    const Pair touch = balls.pair(NextX);
    const Pair velocity = balls.pair(NextVelocity);
    const Words shift = balls[Shift];
    const Mask lands = balls[Left] > all(0);
    const Mask soft = And(lands, balls.mask(Soft));
    const Mask rests = And(soft, balls.mask(Stopped));
    const Pair step{signedAs(velocity.x, Abs(velocity.x) >> shift),
                    signedAs(velocity.y, Min(Abs(velocity.y) >> shift, all(maxStep)))};
    const Pair end = plus(touch, times(step, IfThenZeroElse(rests, balls[Left])));
    const Words state = balls[Progress];
    const Mask plays = but(state == all(0), negative(lawn.outside(end) | (lawn.floor() - all(1) - end.y)));

    const Words lingering = balls[Lingering];
    const Words anchored = IfThenElse(soft, World::moveAnchor(lingering, touch), lingering);
    balls.set(Lingering, IfThenElse(And(plays, lands), anchored & all(~slopeSigns), lingering));
    balls.set(X, choose(plays, end, balls.pair(X)));
    balls.set(Vx, choose(plays, velocity, balls.pair(Vx)));
    balls.set(Tag, balls[Tag] - minusOne(plays));
    const Mask takesOff = velocity.y < all(world.tables().takeOff);
    const Mask coasts = And(And(soft, velocity.y == all(0)),
                            And(flag(lawn::coasts, balls[Here]),
                                lawn.floor() - all(1) - end.y < all(world.tables().coastingFall) >> shift));
    const Words exit = IfThenElse(rests, exitOf(Exit::Rests),
                                  IfThenElseZero(takesOff, exitOf(Exit::Flies)) |
                                      IfThenElseZero(coasts, exitOf(Exit::Coasts)));
    leave(balls, IfThenElse(plays, exit, exitOf(Exit::Steps)), leaving);
}

HWY_NOINLINE HWY_FLATTEN void run(Stream& stream, Job& job) {
    const World world(job.tables);
    Queue& queue = stream.hopping;
    for (std::size_t slot = stream.placed / lanes * lanes; slot < queue.size; slot += lanes) {
        const Column balls(queue, slot);
        balls.set(Here, gather(job.tables.lawns.data(), world.indexOf(balls.pair(X))));
    }
    Picker leaving(stream.slots.data());
    inTurn(
        queue, [&](Column balls) HWY_ATTR { hop(balls, world); },
        [&](Column balls) HWY_ATTR { fall(balls, world); },
        [&](Column balls) HWY_ATTR { bounce(balls, world); },
        [&](Column balls) HWY_ATTR { finish(balls, world, leaving); });
    stream.leave(queue, leaving.picks(), job);
    stream.placed = queue.size;
}

}  // namespace hops

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
