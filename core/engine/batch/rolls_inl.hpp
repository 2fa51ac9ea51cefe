// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_ROLLS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_ROLLS_INL
#undef SIXIRON_BATCH_ROLLS_INL
#else
#define SIXIRON_BATCH_ROLLS_INL
#endif

#include "core/engine/batch/queues_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The stage for slow balls on the ground. Their frames have one substep and mostly one touch, so it plays a
/// whole frame in place, and the balls stay for many. It gives up what is rare to the other stages, in
/// the middle of a frame if need be.
namespace sixiron::batch::HWY_NAMESPACE {

namespace rolls {

constexpr Field Pushed = Scratch0;
constexpr Field Soft = Scratch1;
constexpr Field Slide = Scratch2;  ///< Negative on a belt.
constexpr Field Leftwards = Scratch3;
constexpr Field Met = Here;  ///< The cell of the first try.

template <Extras extras>
HWY_INLINE void begin(Column balls, const World& world) {
    const Air air = world.airAt<extras>(balls.pair(X), balls.pair(Vx));
    Mask due = balls[Progress] == all(0);
    Words begun = all(progress::left.of(1));
    if constexpr (extras.forces) {
        begun = begun | IfThenElseZero(air.drives, all(progress::driven.mask()));
        due = but(due, air.unsure);
    }
    if constexpr (extras.movers)
        due = but(due, world.nearMover(balls.pair(X), all(substepReach), balls.nextClock()));

    const Pair velocity = choose(due, air.accelerate(balls.pair(Vx), world.tables()), balls.pair(Vx));
    balls.set(Vx, velocity);
    balls.set(Progress, IfThenElse(due, begun, balls[Progress]));
    balls.set(Blocker, IfThenZeroElse(due, balls[Blocker]));
    balls.countFrames(due, 1);
    balls.set(There, world.indexOf(plus(balls.pair(X), velocity)));
}

/// Whether the first try is for this stage: in a frame that has begun, not at a pixel that ends the stroke or
/// is covered, and not after two touches.
HWY_INLINE Mask isUsual(Words state, Words met) {
    constexpr std::int32_t odd = cell::solid.mask() | cell::ends.mask();
    return but((state & all(progress::left.mask() | progress::touches.of(~1))) == all(1),
               (met & all(odd)) == all(odd));
}

template <Extras extras>
HWY_INLINE void push(Column balls, const World& world) {
    const Words met = balls[There];
    const Impulse<extras, true> impulse(balls.pair(Vx), met, all(0), world);
    const Mask pushed = And(And(impulse.approaches, negative(met)),
                            but(isUsual(balls[Progress], met), met == balls[Blocker]));
    balls.set(Vx, choose(pushed, impulse.velocity, balls.pair(Vx)));
    balls.set(Pushed, pushed);
    balls.set(Soft, impulse.soft);
    balls.set(Slide, impulse.slide);
    balls.set(Leftwards, impulse.leftwards);
    balls.set(Met, met);
}

template <Extras extras>
HWY_INLINE void retry(Column balls, const World& world) {
    const Pair at = balls.pair(X);
    // Only a belt or a spring can make a slow ball fast.
    const Pair next = plus(at, extras.forces ? clampTo(maxStep, balls.pair(Vx)) : balls.pair(Vx));
    const Pair tried =
        choose(but(negative(balls[Met]), balls.mask(Pushed)), snap(at, next, balls[Met]), next);
    balls.set(NextX, tried);
    balls.set(There, world.indexOf(tried));
}

template <Extras extras>
HWY_INLINE void finish(Column balls, const World& world, Picker& leaving) {
    const Words state = balls[Progress];
    const Words met = balls[Met];
    const Mask pushed = balls.mask(Pushed);
    const Mask soft = balls.mask(Soft);
    Words lingering = AndNot(IfThenElseZero(but(pushed, soft), all(slopeSigns)), balls[Lingering]);
    const Mask drifting = Or(flag(progress::driven, state), negative(balls[Slide]));
    const Mask rests = world.settle<extras>(And(pushed, soft), drifting, lingering, balls.pair(X), balls[Tag],
                                            met, balls.mask(Leftwards), balls[Slide]);
    balls.set(Lingering, lingering);

    const Mask moves = but(but(isUsual(state, met), negative(balls[There])), rests);
    const Words counted =
        state + IfThenElseZero(pushed, all(progress::touches.of(1) | progress::contacts.of(1)));
    balls.set(X, choose(moves, balls.pair(NextX), balls.pair(X)));
    balls.set(Progress, IfThenZeroElse(moves, counted | minusOne(rests)));
    balls.set(Blocker, IfThenElse(pushed, met, balls[Blocker]));
    const Mask stays =
        And(but(Or(moves, pushed), rests), world.rolls(balls.pair(Vx), balls[Tag], balls[There]));
    leaving.add(balls, Not(Or(stays, negative(state))));
}

template <Extras extras>
HWY_NOINLINE HWY_FLATTEN void run(Stream& stream, Job& job) {
    const World world(job.tables);
    Picker leaving(stream.slots.data());
    inTurn(
        stream.rolling, [&](Column balls) HWY_ATTR { begin<extras>(balls, world); },
        [&](Column balls) HWY_ATTR { lookUp(balls, world); },
        [&](Column balls) HWY_ATTR { push<extras>(balls, world); },
        [&](Column balls) HWY_ATTR { retry<extras>(balls, world); },
        [&](Column balls) HWY_ATTR { lookUp(balls, world); },
        [&](Column balls) HWY_ATTR { finish<extras>(balls, world, leaving); });
    stream.stopRolling(leaving.picks(), job);
}

}  // namespace rolls

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
