// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_RULES_INL
#undef SIXIRON_BATCH_RULES_INL
#else
#define SIXIRON_BATCH_RULES_INL
#endif

#include "core/engine/batch/lanes_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// The rules of Frame for a vector of balls. A function that has a namesake there is its twin.
namespace sixiron::batch::HWY_NAMESPACE {

HWY_INLINE Pair clampSpeed(Pair velocity) {
    return {Clamp(velocity.x, all(-maxSpeed), all(maxSpeed)),
            Clamp(velocity.y, all(-maxSpeed), all(maxSpeed))};
}

HWY_INLINE Words fasterPart(Pair velocity) {
    return Max(Abs(velocity.x), Abs(velocity.y));
}

/// Frame::shift_
HWY_INLINE Words countSubsteps(Pair velocity) {
    // The exponent of 2n + 1 is the bit width of n.
    const Words odd = hn::ShiftRight<15>(fasterPart(velocity) + all(substepSlack)) | all(1);
    return hn::ShiftRight<23>(BitCast(Tags(), ConvertTo(hn::RebindToFloat<Tags>(), odd))) - all(127);
}

HWY_INLINE Words substepsOf(Words shift) {
    return Min(all(1) << shift, all(maxSubsteps));
}

HWY_INLINE Pair findStep(Pair velocity, Words shift) {
    const Pair size{Abs(velocity.x), Abs(velocity.y)};
    Pair step{size.x >> shift, size.y >> shift};
    if (const Mask twenty = shift > all(4); HWY_UNLIKELY(any(twenty))) {
        const Pair fine{hn::ShiftRight<8>(size.x), hn::ShiftRight<8>(size.y)};
        step = choose(twenty, times(fine, all(twentieth)), step);
    }
    return {signedAs(velocity.x, Min(step.x, all(maxStep))), signedAs(velocity.y, Min(step.y, all(maxStep)))};
}

/// The way that a ball goes, as the place of its clearance in a free cell.
HWY_INLINE Words quadrantOf(Pair velocity) {
    constexpr int width = cell::clearance.width;
    return (BroadcastSignBit(velocity.x) & all(width)) + (BroadcastSignBit(velocity.y) & all(2 * width));
}

/// The same for `count` steps from the height `y`. A ball that stays in its row needs no room below.
HWY_INLINE Words quadrantOf(Words y, Pair step, Words count) {
    return quadrantOf({step.x, (y & all(0xFFFF)) + step.y * count - all(Fixed::one)});
}

HWY_INLINE Words opposite(Words quadrant) {
    return all(3 * cell::clearance.width) - quadrant;
}

/// A ball that goes this way meets nothing solid before it has gone this many pixels along an axis.
HWY_INLINE Words clearance(Words here, Words quadrant) {
    return field<cell::clearance>(here >> quadrant);
}

/// A hole's constants, and the rules that need them.
class World {
public:
    explicit World(const Tables& tables)
        : tables_(tables), cells_(tables.cells.data()), columns_(tables.hole.grid.columns),
          lastCell_(static_cast<std::uint32_t>(tables.cells.size() - 1)),
          wind_(static_cast<Raw>(tables.hole.constants.wind.raw())),
          gravity_(static_cast<Raw>(tables.hole.constants.gravity.raw())),
          drag_(static_cast<Raw>(tables.hole.constants.drag.raw())),
          pitSpeed_(tables.hole.constants.pitSpeed), stillFrames_(tables.hole.constants.stillFrames) {}

    const std::int32_t* cells() const { return cells_; }

    /// Takes any place, since lanes that hold no ball have to read something.
    HWY_INLINE Words indexOf(Pair place) const {
        constexpr int margin = SurfaceGrid::margin;
        const Words index = Max(pixelOf(place.y), all(-margin)) * all(columns_) +
                            (pixelOf(place.x) + all(margin * columns_ + margin));
        const UnsignedTags tags;
        return BitCast(Tags(), Min(BitCast(tags, index), Set(tags, lastCell_)));
    }

    HWY_INLINE Words materialOf(Words blocker) const {
        const std::int32_t* table = tables_.materials.data();
        const Words index = field<cell::material>(blocker);
        if constexpr (lanes == 16) {
            return TableLookupLanes(LoadU(Tags(), table), IndicesFromVec(Tags(), index));
        } else if constexpr (lanes == 8) {
            const auto lane = IndicesFromVec(Tags(), index & all(7));
            return IfThenElse(index > all(7), TableLookupLanes(LoadU(Tags(), table + 8), lane),
                              TableLookupLanes(LoadU(Tags(), table), lane));
        } else {
            return gather(table, index);
        }
    }

    /// In a Raw's units.
    HWY_INLINE Words reboundLimit(Words frames) const {
        const auto& limits = tables_.hole.constants.reboundLimits;
        if (HWY_LIKELY(!any(frames > all(fadingFrom - 1))))
            return all(limits[0] << 8);
        return hn::ShiftLeft<8>(gather(limits.data(), hn::ShiftRight<8>(Min(frames, all(timeoutFrames)))));
    }

    /// Leaves the lanes outside `mask` as they are.
    HWY_INLINE Pair accelerate(Pair velocity, Mask mask = FirstN(Tags(), lanes)) const {
        // Before it is clamped, a speed may be over the limit by what gravity or the wind adds.
        constexpr Raw smallDrag = (INT32_MAX - 0x8000) / (maxSpeed + Fixed::one);
        velocity = plus(velocity, {IfThenElseZero(mask, all(wind_)), IfThenElseZero(mask, all(gravity_))});
        const Words drag = IfThenElseZero(mask, all(drag_));
        if (HWY_UNLIKELY(drag_ > smallDrag))
            velocity = {velocity.x - multiplyFull(velocity.x, drag),
                        velocity.y - multiplyFull(velocity.y, drag)};
        else if (drag_ != 0)
            velocity = {velocity.x - multiplySmall(velocity.x, drag),
                        velocity.y - multiplySmall(velocity.y, drag)};
        return clampSpeed(velocity);
    }

    /// The lanes where a feature or mover may touch a ball that goes `reach` pixels in `frames` from this
    /// clock.
    HWY_INLINE Mask nearObstacle(Pair at, Words here, Words reach, Words clock, int frames) const {
        Words distance = field<cell::featureDistance>(here);
        for (const MoverTrack& mover : tables_.movers) {
            const Words centre = gather(mover.centres.data(), clock & all(clockCount - 1));
            const Words apart = Max(Abs(pixelOf(at.x) - pixelOf(centre)),
                                    Abs(pixelOf(at.y) - signedField<Bits{0, 16}>(centre)));
            distance = Min(distance, apart - all(mover.span + frames * mover.stride));
        }
        return Not(distance > reach);
    }

    /// For the lanes of `soft`, with moveAnchor and stall. Returns those that are now at rest.
    HWY_INLINE Mask settle(Mask soft, Words& state, Pair at, Words frames, Words blocker, Mask leftwards,
                           Words slide) const {
        const Words x = pixelOf(at.x);
        const Words y = pixelOf(at.y);
        const Words apart = Max((x + all(1) - hn::ShiftRight<lingering::anchorX.shift>(state)) & all(255),
                                (y + all(1) - hn::ShiftRight<lingering::anchorY.shift>(state)) & all(255));
        const Words anchor = hn::ShiftLeft<lingering::anchorX.shift>(x & all(255)) |
                             hn::ShiftLeft<lingering::anchorY.shift>(y & all(255));
        // The anchor's frame is read only after a first stall has set it, so it need not be kept.
        Words next = IfThenElse(apart > all(2), anchor, state);

        const Mask grips = flag(cell::grips, blocker);
        const Mask facesLeft = flag(cell::facesLeft, blocker);
        const Mask plain = but(but(soft, grips), flag(cell::overhangs, blocker));
        const Words facing = IfThenElse(facesLeft, all(slopeFacedLeft), all(slopeFacedRight));
        const Mask metOppositeSlope = ((next & all(slopeSigns)) ^ facing) == all(slopeSigns);
        next = (next & all(~slopeSigns)) | IfThenElseZero(plain, facing);

        const Mask inPit =
            And(And(plain, metOppositeSlope), And(Xor(leftwards, facesLeft), slide < all(pitSpeed_ << 8)));
        Mask rests = Or(And(And(soft, grips), slide == all(0)), inPit);
        const Mask stalls = And(but(but(soft, grips), inPit), Or(metOppositeSlope, slide < all(crawl)));
        if (any(stalls))
            rests = Or(rests, stall(stalls, next, frames));
        state = IfThenElse(soft, next, state);
        return rests;
    }

private:
    HWY_INLINE Mask stall(Mask stalls, Words& state, Words frames) const {
        constexpr Bits since = lingering::firstStall;
        const Words count = state & all(stallCount);
        const Mask often = count == all(stallCount);
        state = IfThenElse(And(stalls, count == all(0)),
                           (state & all(~since.mask())) | hn::ShiftLeft<since.shift>(frames), state);
        state = state + IfThenElseZero(but(stalls, often), all(oneStall));
        return but(And(stalls, often), ((frames - field<since>(state)) & all(255)) < all(stillFrames_));
    }

    const Tables& tables_;
    const std::int32_t* cells_;
    int columns_;
    std::uint32_t lastCell_;
    Raw wind_;
    Raw gravity_;
    Raw drag_;
    int pitSpeed_;
    int stillFrames_;
};

/// What Frame::contact would do in each lane. It means something where `approaches` is set.
struct Impulse {
    HWY_INLINE Impulse(Pair before, Words blocker, Words frames, const World& world) : velocity(before) {
        const Words surface = world.materialOf(blocker);
        const Words cos = signedField<cell::cos>(blocker);
        const Words sin = signedField<cell::sin>(blocker);
        const Scalable x = Scalable(Abs(before.x)).signedAs(before.x);
        const Scalable y = Scalable(Abs(before.y)).signedAs(before.y);
        const Words approach = y.by(sin) - x.by(cos);
        const Words slip = x.by(sin) + y.by(cos);
        approaches = approach > all(0);
        soft = hn::ShiftRight<8>(approach) < field<material::softLimit>(surface);
        leftwards = negative(slip);

        const Words restitution = field<material::restitution>(surface);
        const Words rebound = Min(Scalable(approach).byPositive(restitution), world.reboundLimit(frames));
        const Scalable out(approach + IfThenZeroElse(soft, rebound));
        const Mask tired = frames > IfThenElse(Or(negative(before.y), flag(cell::grips, blocker)),
                                               all(tiredFrom - 1), all(spentFrom - 1));
        const Words friction =
            Max(field<material::friction>(surface), IfThenElseZero(tired, all(tiredFriction)));
        const Words grip = Min(out.byPositive(friction), Abs(slip));
        const Scalable back = Scalable(grip).signedAs(slip);
        slide = Abs(slip) - grip;
        velocity = clampSpeed({before.x + out.by(cos) - back.by(sin), before.y - out.by(sin) - back.by(cos)});
        if (const Mask dull = but(And(restitution < all(dullRestitution), slide == all(0)), soft); any(dull))
            velocity =
                choose(dull, {Scalable(rebound).by(cos), all(0) - Scalable(rebound).by(sin)}, velocity);
    }

    Pair velocity;
    Words slide;
    Mask approaches;
    Mask soft;
    Mask leftwards;
};

HWY_INLINE Pair snap(Pair at, Pair next, Words blocker) {
    const Mask lands = And(flag(cell::catchesLanding, blocker), pixelOf(next.y) > pixelOf(at.y));
    const Mask vertical = Or(lands, flag(cell::snapsVertically, blocker));
    const Mask forwards = but(flag(cell::snapsForwards, blocker), lands);
    constexpr Raw pixel = Fixed::one;
    const Words along = (IfThenElse(vertical, next.y, next.x) & all(-pixel)) +
                        IfThenElse(forwards, all(pixel + snapClearance), all(-snapClearance));
    const Mask near = Abs(pixelOf(along) - pixelOf(IfThenElse(vertical, at.y, at.x))) < all(2);
    return choose(near, choose(vertical, {next.x, along}, {along, next.y}),
                  choose(vertical, {at.x, next.y}, {next.x, at.y}));
}

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
