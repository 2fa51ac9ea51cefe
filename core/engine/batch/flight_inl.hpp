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
/// in leaps, which are known to be free if the clearances at both ends cover the way between them.
namespace sixiron::batch::HWY_NAMESPACE {

namespace flight {

/// Here `Progress` holds the frames of a ball's next leap. Before that is planned it holds those of a leap
/// that has just failed, or 0.
constexpr Field Frames = Progress;
constexpr Field Planned = Scratch3;
constexpr Field NextVelocity = Scratch0;  ///< Two rows.
constexpr Field Needed = Scratch2;        ///< The clearance behind the next place must be more than this.

/// A shorter leap is slower than hopping.
constexpr int shortestOverLawn = 6;

/// How many frames a ball may leap. What the clearances say is a guess, which `leap` tests. The other limits
/// are sure.
template <Extras extras>
HWY_INLINE Words plan(Column balls, const World& world) {
    const Tables& tables = world.tables();
    const Pair velocity = balls.pair(Vx);
    const Words here = balls[Here];
    const Words quadrant = quadrantOf(velocity);
    const Mask rises = negative(velocity.y);
    const Reals vy = inPixels(velocity.y);
    const Reals gravity = real(tables.gravity);
    const Reals drop = real(Max(clearance(here, quadrantOf({velocity.x, all(0)})) - all(1), all(0)));
    const Reals toGround = (Sqrt(MulAdd(vy, vy, drop * (gravity + gravity))) - vy) * real(1 / tables.gravity);
    Reals frames = Min(toGround, real(static_cast<float>(tables.longestLeap)));

    const Reals faster = inPixels(fasterPart(velocity));
    const Words room = clearance(here, quadrant) + IfThenZeroElse(rises, clearance(here, opposite(quadrant)));
    frames = Min(frames, real(room - all(2)) *
                             ApproximateReciprocal(Max(faster + real(0.01F), MulAdd(frames, gravity, vy))));
    frames = Min(frames,
                 (inPixels(all(tables.steadySpeed)) - real(0.01F) - faster) * real(1 / tables.greatestPull));
    if constexpr (extras.forces || extras.movers) {
        const Reals pace = MulAdd(frames, real(tables.greatestPull), inPixels(lengthOf(velocity)));
        if constexpr (extras.movers)
            frames = Min(frames, (world.gapToMovers(balls.pair(X), balls.nextClock()) - real(0.5F)) /
                                     (pace + real(tables.moversStride)));
        if (extras.forces && world.hasFields())
            frames = Min(frames, real(evenRoom(here)) / pace + real(1.0F));
    }
    const Words failed = balls[Frames];
    const Words most = IfThenElse(failed == all(0), all(lastFrame), hn::ShiftRight<1>(failed));
    return Min(Min(ConvertTo(Tags(), frames), most), all(lastFrame) - field<tag::frames>(balls[Tag]));
}

/// Keeps the balls that have a leap before them.
template <Extras extras>
HWY_INLINE void sort(Column balls, const World& world, Stream& stream, Sizes& sizes) {
    const Words frames = balls[Planned];
    const Words here = balls[Here];
    const Mask onLawn = but(And(flag(cell::onLawn, here), frames < all(shortestOverLawn)), balls.gone());
    Mask taken = Or(onLawn, balls.gone());
    if (extras.forces && world.hasFields()) {
        const Words way = pixelOf(fasterPart(balls.pair(Vx))) + all(2);
        const Mask glides = And(but(And(evenRoom(here) < way + way, balls[Y] > all(0)), taken),
                                clearance(here, quadrantOf(balls.pair(Vx))) > way);
        Packer<extras>(balls, glides, balls.pair(X), stream.gliding, sizes.gliding).clear(Progress);
        taken = Or(taken, glides);
    }
    const Mask stays = but(And(frames > all(1), balls[Y] > all(ceiling)), taken);
    if (world.hasLawns())
        Packer<extras>(balls, onLawn, balls.pair(X), stream.hopping, sizes.hopping).clear(Progress);
    packBetweenFrames<extras>(balls, Not(Or(stays, taken)), balls.pair(X), here, stream.stepping,
                              sizes.stepping);
    const Packer<extras> kept(balls, stays, balls.pair(X), stream.flying, sizes.flying);
    kept.put(Frames, frames);
    kept.put(Here, balls[Here]);
}

/// A place and a velocity.
struct Motion {
    Pair at;
    Pair velocity;
};

/// Takes `count` frames in the lanes whose `frames` has that bit.
template <int count>
HWY_INLINE void flyPart(Motion& motion, Words frames, const Air& air) {
    Motion then = motion;
    HWY_UNROLL(8)
    for (int frame = 0; frame < count; ++frame) {
        then.velocity = plus(then.velocity, air.pull);
        then.velocity = {then.velocity.x - multiplySmall(then.velocity.x, air.drag),
                         then.velocity.y - multiplySmall(then.velocity.y, air.drag)};
        then.at = plus(then.at, then.velocity);
    }
    const Mask takes = TestBit(frames, all(count));
    motion = {choose(takes, then.at, motion.at), choose(takes, then.velocity, motion.velocity)};
}

/// No speed reaches its limit in a leap.
HWY_INLINE Motion fly(Motion motion, Words frames, const Air& air, const Tables& tables) {
    if (tables.greatestDrag == 0) {
        const Pair gained = times(air.pull, hn::ShiftRight<1>(frames * (frames + all(1))));
        return {plus(motion.at, plus(times(motion.velocity, frames), gained)),
                plus(motion.velocity, times(air.pull, frames))};
    }
    if (tables.greatestDrag > smallDrag) {
        for (int frame = 0; frame < tables.longestLeap; ++frame) {
            const Mask takes = frames > all(frame);
            const Pair velocity = air.accelerate(motion.velocity, tables);
            motion = {choose(takes, plus(motion.at, velocity), motion.at),
                      choose(takes, velocity, motion.velocity)};
        }
        return motion;
    }
    if (tables.longestLeap > 8)
        flyPart<8>(motion, frames, air);
    flyPart<4>(motion, frames, air);
    flyPart<2>(motion, frames, air);
    flyPart<1>(motion, frames, air);
    return motion;
}

template <Extras extras>
HWY_INLINE void aim(Column balls, const World& world) {
    const Pair first = balls.pair(Vx);
    const Words frames = balls[Frames];
    const Air air = world.airAt<extras>(balls.pair(X), first);
    const auto [next, last] = fly({balls.pair(X), first}, frames, air, world.tables());
    // Each part of the velocity only grows or only shrinks, so it is greatest at an end.
    const Words way = pixelOf(Max(fasterPart(first), fasterPart(last)) * frames + all(stray));
    const Words ahead = clearance(balls[Here], quadrantOf(first));
    // A ball that turns goes a different way at each end, and each end must cover its own.
    const Pair turn{first.x ^ last.x, first.y ^ last.y};
    const Mask turns = negative(turn.x | turn.y);
    Mask possible = but(ahead > IfThenElseZero(turns, way + all(1)), negative(turn.x & turn.y));
    if constexpr (extras.forces)
        possible = but(possible, air.unsure);
    balls.set(Needed, IfThenElse(possible, way + all(2) - IfThenElse(turns, all(1), ahead),
                                 all(cell::clearance.max())));
    balls.set(NextX, next);
    balls.set(NextVelocity, last);
    balls.set(There, world.indexOf(next));
}

HWY_INLINE void leap(Column balls) {
    // A leap that ends on a covered pixel is free only if the clearance at its start says so.
    const Words there = Max(balls[There], all(0));
    const Words frames = balls[Frames];
    const Pair velocity = balls.pair(NextVelocity);
    const Mask flies = clearance(there, opposite(quadrantOf(velocity))) > balls[Needed];
    balls.set(X, choose(flies, balls.pair(NextX), balls.pair(X)));
    balls.set(Vx, choose(flies, velocity, balls.pair(Vx)));
    balls.set(Here, IfThenElse(flies, there, balls[Here]));
    balls.set(Tag, balls[Tag] + IfThenElseZero(flies, frames));
    balls.set(Frames, IfThenZeroElse(flies, frames));
}

template <Extras extras>
HWY_NOINLINE HWY_FLATTEN void run(Stream& stream, Job& job) {
    const World world(job.tables);
    Sizes sizes = stream.sizes();
    sizes.flying = 0;
    inTurn(
        stream.flying, [&](Column balls) HWY_ATTR { balls.set(Planned, plan<extras>(balls, world)); },
        [](Column) {}, [&](Column balls) HWY_ATTR { sort<extras>(balls, world, stream, sizes); });
    stream.resize(sizes);
    inTurn(
        stream.flying, [&](Column balls) HWY_ATTR { aim<extras>(balls, world); },
        [&](Column balls) HWY_ATTR { lookUp(balls, world); }, [](Column balls) HWY_ATTR { leap(balls); });
}

}  // namespace flight

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
