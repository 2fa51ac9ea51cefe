// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_TOUCHES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_TOUCHES_INL
#undef SIXIRON_BATCH_TOUCHES_INL
#else
#define SIXIRON_BATCH_TOUCHES_INL
#endif

#include "core/engine/batch/queues_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The stage for blocked balls: Frame::blocked, and the try that follows it.
namespace sixiron::batch::HWY_NAMESPACE {

namespace touches {

constexpr Field Pushed = Scratch0;
constexpr Field Soft = Scratch1;
constexpr Field Halts = Scratch2;  ///< The frame ends where the ball is.
constexpr Field Slide = Scratch3;  ///< Negative on a belt.
constexpr Field Leftwards = Here;

template <Extras extras>
HWY_INLINE void push(Column balls, const World& world) {
    const Words blocker = balls[Blocker];
    const Words state = balls[Progress];
    const Impulse<extras> impulse(balls.pair(Vx), blocker, field<tag::frames>(balls[Tag]), world);
    const Mask halts = Or(flag(cell::ends, blocker), fieldIs(progress::touches, maxTouches, state));
    const Mask hits = And(but(impulse.approaches, halts), fieldIs(progress::sameBlocker, 0, state));
    const Mask spent = And(hits, fieldIs(progress::contacts, maxContacts, state));
    const Mask pushed = but(hits, spent);
    balls.set(Vx, choose(pushed, impulse.velocity, balls.pair(Vx)));
    balls.set(Pushed, pushed);
    balls.set(Soft, impulse.soft);
    balls.set(Halts, Or(spent, halts));
    balls.set(Slide, impulse.slide);
    balls.set(Leftwards, impulse.leftwards);
}

/// Takes out the balls whose stroke is over, and those that are wedged without having moved in this frame.
template <Extras extras>
HWY_INLINE void settle(Column balls, const World& world, Picker& ended) {
    const Words blocker = balls[Blocker];
    const Words state = balls[Progress];
    const Mask pushed = balls.mask(Pushed);
    const Mask soft = balls.mask(Soft);
    Words lingering = AndNot(IfThenElseZero(but(pushed, soft), all(slopeSigns)), balls[Lingering]);
    const Mask drifting = Or(flag(progress::driven, state), negative(balls[Slide]));
    const Mask rests = world.settle<extras>(And(pushed, soft), drifting, lingering, balls.pair(X), balls[Tag],
                                            blocker, balls.mask(Leftwards), balls[Slide]);
    balls.set(Lingering, lingering);

    const Mask wedged = And(fieldIs(progress::touches, maxTouches, state),
                            field<progress::left>(state) == substepsOf(field<progress::shift>(state)));
    const Mask over = but(Or(Or(flag(cell::ends, blocker), wedged), rests), negative(state));
    ended.add(balls, over);
    balls.set(Progress, state | IfThenElseZero(over, all(progress::gone.mask())));
}

HWY_INLINE void aim(Column balls, const World& world) {
    const Words state = balls[Progress];
    const Pair at = balls.pair(X);
    const Mask pushed = balls.mask(Pushed);
    const Mask halts = balls.mask(Halts);
    const Pair retry = plus(at, findStep(balls.pair(Vx), field<progress::shift>(state)));
    const Pair next = choose(pushed, retry, choose(halts, at, snap(at, balls.pair(NextX), balls[Blocker])));
    balls.set(NextX, next);
    balls.set(There, world.indexOf(next));
    const Words counted = (state & all(~progress::sameBlocker.mask())) + all(progress::touches.of(1)) +
                          IfThenElseZero(pushed, all(progress::contacts.of(1)));
    // A frame that halts is given one last substep, which goes nowhere.
    balls.set(Progress, IfThenElse(halts, (state & all(progress::gone.mask())) | all(1), counted));
}

/// A ball that ends its frame slow and on the ground starts to roll.
template <Extras extras>
HWY_INLINE void sort(Column balls, const World& world, Stream& stream, Sizes& sizes) {
    const Words there = balls[There];
    const Words state = balls[Progress];
    const Mask pushed = balls.mask(Pushed);
    const Mask blocked = negative(there);
    // After a push the other stage can find the blocker again. After a snap it could not.
    const Mask again = but(but(blocked, pushed), negative(state));

    // A pushed ball takes the rest of its frame at once if there is room for it.
    const Pair next = balls.pair(NextX);
    const Pair step{next.x - balls[X], next.y - balls[Y]};
    const Words left = field<progress::left>(state) - all(1);
    const Words quadrant = quadrantOf(next.y, step, left);
    const Words spare = clearance(there, quadrant) - left;
    const Mask finishes = And(And(pushed, left > all(0)), spare > all(0));
    const Words more = IfThenElseZero(finishes, left);
    const Words here = spare << quadrant;

    const Pair end = choose(blocked, balls.pair(X), plus(next, times(step, more)));
    const Mask ends = but(left == more, negative(state | there));
    const Mask onLawn = And(ends, world.staysOnLawn(balls.pair(Vx), there));
    const Mask rolls = And(but(ends, Or(onLawn, finishes)), world.rolls(balls.pair(Vx), balls[Tag], all(0)));
    if (any(onLawn))
        Packer<extras>(balls, onLawn, end, stream.hopping, sizes.hopping).clear(Progress);
    if (any(rolls))
        Packer<extras>(balls, rolls, end, stream.rolling, sizes.rolling).clear(Progress);
    const Packer<extras> moved(balls, Not(Or(Or(again, Or(onLawn, rolls)), negative(state))), end,
                               stream.stepping, sizes.stepping);
    moved.put(Progress, IfThenElse(blocked, state, state - all(1) - more));
    moved.put(Blocker, balls[Blocker]);
    moved.put(Here, IfThenZeroElse(blocked, IfThenElse(finishes, here, there)));
    if (HWY_UNLIKELY(any(again)))
        packBlocked<extras>(balls, again, stream.touching, sizes.touching);
}

template <Extras extras>
HWY_NOINLINE HWY_FLATTEN void run(Stream& stream, Job& job) {
    const World world(job.tables);
    Picker ended(stream.slots.data());
    inTurn(
        stream.touching, [&](Column balls) HWY_ATTR { push<extras>(balls, world); },
        [&](Column balls) HWY_ATTR { settle<extras>(balls, world, ended); });
    stream.handIn(ended.picks(), job);

    Sizes sizes = stream.sizes();
    sizes.touching = 0;
    inTurn(
        stream.touching, [&](Column balls) HWY_ATTR { aim(balls, world); },
        [&](Column balls) HWY_ATTR { lookUp(balls, world); },
        [&](Column balls) HWY_ATTR {
            if (!job.tables.covers.empty()) {
                // A ball that halts tries nothing, and a pushed one is left for the other stage to try again.
                balls.set(There,
                          IfThenZeroElse(And(balls.mask(Halts), negative(balls[There])), balls[There]));
                uncover(balls, Not(Or(balls.gone(), balls.mask(Pushed))), stream.touching, job);
            }
            sort<extras>(balls, world, stream, sizes);
        });
    stream.resize(sizes);
}

}  // namespace touches

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
