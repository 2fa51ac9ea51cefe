// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_COASTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_COASTS_INL
#undef SIXIRON_BATCH_COASTS_INL
#else
#define SIXIRON_BATCH_COASTS_INL
#endif

#include "core/engine/batch/queues_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The stage for balls that have done bouncing on a lawn. Each of their frames begins with the same soft
/// touch, which takes the same grip off their speed, so a frame is a few sums. A ball that goes left is
/// mirrored: the complement of a place has the complement of its pixel.
namespace sixiron::batch::HWY_NAMESPACE {

namespace coasts {

constexpr int framesAtOnce = 8;

/// One less than the substeps of a frame, for a speed under 16 px.
HWY_INLINE Words substepMask(Words speed) {
    const Words whole = pixelOf(speed + all(substepSlack));
    const Words two = whole | hn::ShiftRight<1>(whole);
    return two | hn::ShiftRight<2>(two);
}

HWY_INLINE void coast(Column balls, const World& world, Picker& leaving) {
    const Tables& tables = world.tables();
    const Lawn lawn(balls[Here]);
    const Words mirror = BroadcastSignBit(balls[Vx]);
    const Words grip = World::materialAt(lawn.material(), tables.coastingGrips);
    const Words wind = signedAs(mirror, world.calm().pull.x);
    const Words end = hn::ShiftLeft<16>(IfThenElse(negative(mirror), Neg(lawn.left()), lawn.right()));
    Words at = balls[X] ^ mirror;
    Words speed = Abs(balls[Vx]);
    Words tag = balls[Tag];
    const Words pixel = pixelOf(balls[X]);
    const Words firstAnchor =
        (pixel + signedField<Bits{0, 8}>(field<lingering::anchorX>(balls[Lingering]) - pixel)) ^ mirror;
    Words anchor = firstAnchor;

    // The ball only slows, so if the first substep of one frame meets the ground, that of each later one
    // does.
    const Words shift = countSubsteps({speed + grip, all(0)});
    Mask goes = And(And(lawn.floor() - all(1) - balls[Y] < all(tables.coastingFall) >> shift, shift < all(5)),
                    field<tag::frames>(tag) < all(tiredFrom - framesAtOnce));
    Mask rests = FirstN(Tags(), 0);
    HWY_UNROLL(8)
    for (int frame = 0; frame < framesAtOnce; ++frame) {
        Words next = speed + wind;
        next = next - pixelOf(next * world.calm().drag + all(0x8000));
        const Mask plays = but(And(goes, at + next < end), negative(next));
        goes = And(plays, next > grip);
        rests = Or(rests, Xor(plays, goes));
        tag = tag - minusOne(plays);
        anchor = IfThenElse(And(goes, pixelOf(at) > anchor + all(1)), pixelOf(at), anchor);
        speed = IfThenElse(goes, next - grip, speed);
        at = at + IfThenElseZero(goes, AndNot(substepMask(next), next - grip));
    }
    const Words anchored = hn::ShiftLeft<lingering::anchorX.shift>((anchor ^ mirror) & all(255)) |
                           hn::ShiftLeft<lingering::anchorY.shift>(pixelOf(balls[Y]) & all(255));
    balls.set(Lingering, IfThenElse(anchor == firstAnchor, balls[Lingering], anchored));
    balls.set(X, at ^ mirror);
    balls.set(Vx, signedAs(mirror, speed));
    balls.set(Tag, tag);
    leave(balls, IfThenZeroElse(goes, IfThenElse(rests, exitOf(Exit::Rests), exitOf(Exit::Steps))), leaving);
}

HWY_NOINLINE HWY_FLATTEN void run(Stream& stream, Job& job) {
    const World world(job.tables);
    Picker leaving(stream.slots.data());
    inTurn(stream.coasting, [&](Column balls) HWY_ATTR { coast(balls, world, leaving); });
    stream.leave(stream.coasting, leaving.picks(), job);
}

}  // namespace coasts

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
