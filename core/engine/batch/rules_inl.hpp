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

/// More than a substep strays from the straight line between the ends of its frame.
inline constexpr Raw stray = Fixed::one / 2;

/// More than a ball goes in a substep, which is up to a pixel along each axis.
inline constexpr Raw substepReach = Fixed::one * 10 / 7;

HWY_INLINE Pair clampTo(Raw limit, Pair pair) {
    return {Clamp(pair.x, all(-limit), all(limit)), Clamp(pair.y, all(-limit), all(limit))};
}

HWY_INLINE Pair clampSpeed(Pair velocity) {
    return clampTo(maxSpeed, velocity);
}

HWY_INLINE Words fasterPart(Pair velocity) {
    return Max(Abs(velocity.x), Abs(velocity.y));
}

/// No less than the length.
HWY_INLINE Words lengthOf(Pair way) {
    return fasterPart(way) + hn::ShiftRight<1>(Min(Abs(way.x), Abs(way.y)));
}

/// Frame::shift_
HWY_INLINE Words countSubsteps(Pair velocity) {
    // The exponent of 2n + 1 is the bit width of n.
    const Words odd = hn::ShiftRight<15>(fasterPart(velocity) + all(substepSlack)) | all(1);
    return hn::ShiftRight<23>(BitCast(Tags(), ConvertTo(RealTags(), odd))) - all(127);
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

/// The fields are the same as at this cell for so many px all round.
HWY_INLINE Words evenRoom(Words here) {
    return (all(evenFieldUnit) << field<cell::evenField>(here)) - all(evenFieldUnit);
}

/// The word of a lawn. That of no lawn has every place outside it.
class Lawn {
public:
    HWY_INLINE explicit Lawn(Words word) : word_(word) {}

    HWY_INLINE Words material() const { return field<lawn::material>(word_); }
    /// As a place.
    HWY_INLINE Words floor() const { return word_ & all(lawn::floor.mask()); }
    HWY_INLINE Words left() const { return field<lawn::left>(word_); }
    /// The first pixel past its end.
    HWY_INLINE Words right() const { return left() + shiftRightUnsigned<lawn::span.shift>(word_); }
    /// Negative if the place is past an end, or too high.
    HWY_INLINE Words outside(Pair place) const {
        return (pixelOf(place.x) - left()) | (right() - all(1) - pixelOf(place.x)) |
               (place.y + all(lawnHeight * Fixed::one) - floor());
    }

private:
    Words word_;
};

/// What the planet and the fields do to a ball in a frame.
struct Air {
    /// Without the limit on speed.
    HWY_INLINE Pair accelerate(Pair velocity, const Tables& tables) const {
        velocity = plus(velocity, pull);
        if (HWY_UNLIKELY(tables.greatestDrag > smallDrag))
            return {velocity.x - multiplyFull(velocity.x, drag), velocity.y - multiplyFull(velocity.y, drag)};
        if (tables.greatestDrag == 0)
            return velocity;
        return {velocity.x - multiplySmall(velocity.x, drag), velocity.y - multiplySmall(velocity.y, drag)};
    }

    Pair pull;
    Words drag;
    Mask drives;
    Mask unsure;  ///< The table of fields may be wrong about this ball.
};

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

    const Tables& tables() const { return tables_; }
    const std::int32_t* cells() const { return cells_; }
    bool hasLawns() const { return !tables_.lawns.empty(); }
    bool hasFields() const { return !tables_.fields[0].empty(); }

    /// Takes any place, since lanes that hold no ball have to read something.
    HWY_INLINE Words indexOf(Pair place) const {
        constexpr int margin = SurfaceGrid::margin;
        const Words index = Max(pixelOf(place.y), all(-margin)) * all(columns_) +
                            (pixelOf(place.x) + all(margin * columns_ + margin));
        const UnsignedTags tags;
        return BitCast(Tags(), Min(BitCast(tags, index), Set(tags, lastCell_)));
    }

    HWY_INLINE static Words materialOf(Words blocker, const std::array<std::int32_t, 16>& words) {
        return materialAt(field<cell::material>(blocker), words);
    }

    HWY_INLINE static Words materialAt(Words index, const std::array<std::int32_t, 16>& words) {
        const std::int32_t* table = words.data();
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
        return hn::ShiftLeft<8>(gather(limits.data(), hn::ShiftRight<8>(Min(frames, all(lastFrame)))));
    }

    /// Where there is no field.
    HWY_INLINE Air calm() const {
        return {{all(wind_), all(gravity_)}, all(drag_), FirstN(Tags(), 0), FirstN(Tags(), 0)};
    }

    HWY_INLINE Pair fieldsAt(Words index) const {
        return {gather(tables_.fields[0].data(), index), gather(tables_.fields[1].data(), index)};
    }

    template <Extras extras>
    HWY_INLINE Air airAt(Pair at, Pair velocity) const {
        if (!extras.forces || !hasFields() ||
            !any(And(at.x > all(tables_.fieldsLeft), at.x < all(tables_.fieldsRight))))
            return calm();
        return airOf(fieldsAt(indexOf(at)), at, velocity);
    }

    HWY_INLINE Air airOf(Pair words, Pair at, Pair velocity) const {
        const auto [across, down] = words;
        const Words y = pixelOf(at.y);
        return {{hn::ShiftRight<fields::force.shift>(across), hn::ShiftRight<fields::force.shift>(down)},
                field<fields::drag>(across) | hn::ShiftLeft<8>(field<fields::drag>(down)),
                flag(fields::drives, across),
                Or(fasterPart(velocity) > all(tables_.steadySpeed),
                   but(y < all(1 - SurfaceGrid::margin), y < all(tables_.wellsFrom)))};
    }

    /// How far a ball may go before it touches a mover as that is at this clock, px.
    HWY_INLINE Reals gapToMovers(Pair at, Words clock) const {
        clock = clock & all(clockCount - 1);
        Reals gap = real(1e6F);
        for (const MoverTrack& mover : tables_.movers) {
            const Words centre = gather(mover.centres.data(), clock);
            Reals along = inPixels(at.x - (centre & all(-Fixed::one)));
            Reals across = inPixels(at.y - hn::ShiftLeft<16>(centre));
            if (mover.halfLength > 0) {
                const Words axis = gather(mover.axes.data(), clock);
                const Reals cos = real(pixelOf(axis)) * real(1.0F / 256);
                const Reals sin = real(signedField<Bits{0, 16}>(axis)) * real(1.0F / 256);
                const Reals past = Abs(along * cos - across * sin) - real(mover.halfLength);
                across = along * sin + across * cos;
                along = Max(past, real(0.0F));
            }
            // A ball may be anywhere in its pixel.
            gap = Min(gap, MulSub(Sqrt(MulAdd(along, along, across * across)),
                                  real(1 / MoverTrack::axisSlack), real(mover.radius + 0.71F)));
        }
        return gap;
    }

    /// The lanes where a mover may touch a ball that stays within `reach` of `at`, in the frame at this
    /// clock.
    HWY_INLINE Mask nearMover(Pair at, Words reach, Words clock) const {
        return RebindMask(Tags(), gapToMovers(at, clock) < inPixels(reach) + real(tables_.moversStride));
    }

    /// Whether a ball on the cell `here` is for the rolling stage: slow, early in its stroke, and not on
    /// its way into the air.
    HWY_INLINE Mask rolls(Pair velocity, Words frames, Words here) const {
        const Mask airborne = velocity.y < all(-2 * gravity_);
        const Mask high = but(clearance(here, quadrantOf({velocity.x, all(0)})) > all(2), negative(here));
        return but(And(lengthOf(velocity) < all(tables_.rollingSpeed),
                       field<tag::frames>(frames) < all(fadingFrom - 1)),
                   Or(airborne, high));
    }

    /// Whether a ball that is between frames, on the cell `here`, is for the hopping stage.
    HWY_INLINE Mask staysOnLawn(Pair velocity, Words here) const {
        return but(flag(cell::onLawn, here), velocity.y < all(tables_.takeOff));
    }

    /// Returns the row `Lingering`.
    HWY_INLINE static Words moveAnchor(Words state, Pair at) {
        const Words x = pixelOf(at.x);
        const Words y = pixelOf(at.y);
        const Words apart = Max((x + all(1) - hn::ShiftRight<lingering::anchorX.shift>(state)) & all(255),
                                (y + all(1) - hn::ShiftRight<lingering::anchorY.shift>(state)) & all(255));
        const Words anchor = hn::ShiftLeft<lingering::anchorX.shift>(x & all(255)) |
                             hn::ShiftLeft<lingering::anchorY.shift>(y & all(255));
        // The anchor's frame is read only after a first stall has set it, so it need not be kept.
        return IfThenElse(apart > all(2), anchor, state);
    }

    /// For the lanes of `soft`, with moveAnchor and stall; RestRules::drift for those of them that are
    /// `drifting`. Returns those that are now at rest.
    template <Extras extras>
    HWY_INLINE Mask settle(Mask soft, Mask drifting, Words& state, Pair at, Words frames, Words blocker,
                           Mask leftwards, Words slide) const {
        Words next = moveAnchor(state, at);
        const Words met = next & all(slopeSigns);
        const Mask settling = extras.forces ? but(soft, drifting) : soft;
        const Mask grips = flag(cell::grips, blocker);
        const Mask facesLeft = flag(cell::facesLeft, blocker);
        const Mask plain = but(but(settling, grips), flag(cell::overhangs, blocker));
        const Words facing = IfThenElse(facesLeft, all(slopeFacedLeft), all(slopeFacedRight));
        const Mask metOppositeSlope = (met ^ facing) == all(slopeSigns);
        next = (next ^ met) | IfThenElseZero(plain, facing);

        const Mask inPit =
            And(And(plain, metOppositeSlope), And(Xor(leftwards, facesLeft), slide < all(pitSpeed_ << 8)));
        Mask rests = Or(And(And(settling, grips), slide == all(0)), inPit);
        Mask stalls = And(but(but(settling, grips), inPit), Or(metOppositeSlope, slide < all(crawl)));
        Words wait = all(stillFrames_);
        if constexpr (extras.forces) {
            const Mask stuck = And(And(soft, drifting), slide == all(0));
            rests = Or(rests, And(stuck, met == all(slopeSigns)));
            next = next | IfThenElseZero(stuck, all(slopeSigns));
            stalls = Or(stalls, And(soft, drifting));
            wait = IfThenElse(drifting, all(std::max(stillFrames_, patience)), wait);
        }
        if (any(stalls))
            rests = Or(rests, stall(stalls, next, frames, wait));
        state = IfThenElse(soft, next, state);
        return rests;
    }

private:
    HWY_INLINE static Mask stall(Mask stalls, Words& state, Words frames, Words wait) {
        constexpr Bits since = lingering::firstStall;
        const Words count = state & all(stallCount);
        const Mask often = count == all(stallCount);
        state = IfThenElse(And(stalls, count == all(0)),
                           (state & all(~since.mask())) | hn::ShiftLeft<since.shift>(frames), state);
        state = state + IfThenElseZero(but(stalls, often), all(oneStall));
        return but(And(stalls, often), ((frames - field<since>(state)) & all(255)) < wait);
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

/// What Frame::contact would do in each lane. It means something where `approaches` is set and the blocker is
/// solid. `slow` promises a speed under a pixel a frame, early in the stroke.
template <Extras extras, bool slow = false>
struct Impulse {
    /// A belt may be faster.
    using Speed = Scalable<slow && !extras.forces>;

    HWY_INLINE Impulse(Pair before, Words blocker, Words frames, const World& world) : velocity(before) {
        const Words surface = World::materialOf(blocker, world.tables().materials);
        const Words limit =
            slow ? all(world.tables().hole.constants.reboundLimits[0] << 8) : world.reboundLimit(frames);
        Words belt = all(0);
        Words kick = all(0);
        if (extras.forces && world.tables().hasLively) {
            const Words more = World::materialOf(blocker, world.tables().livelyMaterials);
            belt = hn::ShiftLeft<8>(signedField<lively::belt>(more));
            kick = Min(hn::ShiftLeft<8>(field<lively::kick>(more)), limit);
        }
        const Words cos = signedField<cell::cos>(blocker);
        const Words sin = signedField<cell::sin>(blocker);
        const auto x = Scalable<slow>::ofSigned(before.x);
        const auto y = Scalable<slow>::ofSigned(before.y);
        const Words approach = y.by(sin) - x.by(cos);
        const Words slip = x.by(sin) + y.by(cos) - belt;
        approaches = approach > all(0);
        soft = hn::ShiftRight<8>(approach) < field<material::softLimit>(surface);
        leftwards = negative(slip);

        const Words restitution = field<material::restitution>(surface);
        const Words bounce = Scalable<slow>(approach).byPositive(restitution);
        const Words rebound = slow ? bounce : Min(bounce, limit);
        const Words total = approach + IfThenZeroElse(soft, rebound);
        const Scalable<> out(total);
        const Scalable<> away = extras.forces ? Scalable<>(total + kick) : out;
        Words friction = field<material::friction>(surface);
        if (const Mask late = frames > all(tiredFrom - 1); !slow && HWY_UNLIKELY(any(late)))
            friction =
                Max(friction, IfThenElseZero(And(late, Or(negative(before.y), flag(cell::grips, blocker))),
                                             all(tiredFriction)));
        const Words grip = Min(out.byPositive(friction), Abs(slip));
        const Speed back = Speed(grip).signedAs(slip);
        slide = Abs(slip) - grip;
        velocity = {before.x + away.by(cos) - back.by(sin), before.y - away.by(sin) - back.by(cos)};
        if constexpr (!slow || extras.forces)
            velocity = clampSpeed(velocity);
        if (const Mask dull =
                but(And(restitution < all(dullRestitution), (slide | belt | kick) == all(0)), soft);
            any(slow ? And(dull, negative(blocker)) : dull))
            velocity = choose(
                dull, {Scalable<slow>(rebound).by(cos), all(0) - Scalable<slow>(rebound).by(sin)}, velocity);
        if constexpr (extras.forces)
            slide = slide | minusOne(belt != all(0));
    }

    Pair velocity;
    Words slide;  ///< Negative on a belt, where a ball is never stuck.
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
