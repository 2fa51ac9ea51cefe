// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_GLIDES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_GLIDES_INL
#undef SIXIRON_BATCH_GLIDES_INL
#else
#define SIXIRON_BATCH_GLIDES_INL
#endif

#include "core/engine/batch/queues_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The stage for free frames where the fields change from pixel to pixel, so that a ball cannot leap: in a
/// well, or at the edge of a zone. It plays one frame in place.
namespace sixiron::batch::HWY_NAMESPACE {

namespace glides {

/// A ball goes back to leaping when the fields are even for this many of its frames.
constexpr int glidesUntil = 5;

constexpr Field Across = Scratch0;
constexpr Field Down = Scratch1;

/// Takes the indices in the row `There`.
HWY_INLINE void lookAround(Column balls, const World& world) {
    const std::int32_t* cells = world.cells();
    const std::int32_t* across = world.tables().fields[0].data();
    const std::int32_t* down = world.tables().fields[1].data();
    HWY_UNROLL(16)
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const std::int32_t index = balls.words(There)[lane];
        balls.words(Here)[lane] = cells[index];
        balls.words(Across)[lane] = across[index];
        balls.words(Down)[lane] = down[index];
    }
}

template <Extras extras>
HWY_INLINE void glide(Column balls, const World& world, Picker& leaving) {
    const Pair at = balls.pair(X);
    const Words here = balls[Here];
    const Air air = world.airOf(balls.pair(Across), at, balls.pair(Vx));
    const Pair velocity = clampSpeed(air.accelerate(balls.pair(Vx), world.tables()));
    const Words way = pixelOf(fasterPart(velocity) + all(stray)) + all(1);
    Mask plays = but(clearance(here, quadrantOf(velocity)) > way,
                     Or(Or(air.unsure, negative(here)), fieldIs(tag::frames, lastFrame, balls[Tag])));
    if constexpr (extras.movers)
        plays = but(plays, world.nearMover(at, lengthOf(velocity) + all(stray), balls.nextClock()));
    balls.set(X, choose(plays, plus(at, velocity), at));
    balls.set(Vx, choose(plays, velocity, balls.pair(Vx)));
    balls.set(Tag, balls[Tag] - minusOne(plays));
    const Mask leaps =
        Or(evenRoom(here) > way * all(glidesUntil), at.y < all(-SurfaceGrid::margin * Fixed::one));
    leave(balls, IfThenElse(plays, IfThenElseZero(leaps, exitOf(Exit::Flies)), exitOf(Exit::Steps)), leaving);
}

template <Extras extras>
HWY_NOINLINE HWY_FLATTEN void run(Stream& stream, Job& job) {
    const World world(job.tables);
    Picker leaving(stream.slots.data());
    while (leaving.picks().empty())
        inTurn(
            stream.gliding, [&](Column balls) HWY_ATTR { balls.set(There, world.indexOf(balls.pair(X))); },
            [&](Column balls) HWY_ATTR { lookAround(balls, world); },
            [&](Column balls) HWY_ATTR { glide<extras>(balls, world, leaving); });
    stream.leave(stream.gliding, leaving.picks(), job);
}

}  // namespace glides

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
