// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_LANES_INL
#undef SIXIRON_BATCH_LANES_INL
#else
#define SIXIRON_BATCH_LANES_INL
#endif

#include "core/engine/batch/stream.hpp"
#include "core/engine/rules.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
/// Vectors of 32-bit words: their bit fields, and the engine's two products.
namespace sixiron::batch::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tags = hn::CappedTag<std::int32_t, maxLanes>;
using UnsignedTags = hn::RebindToUnsigned<Tags>;
using Words = hn::Vec<Tags>;
using Mask = hn::Mask<Tags>;
using RealTags = hn::RebindToFloat<Tags>;
/// For estimates, and never for a ball's own numbers.
using Reals = hn::Vec<RealTags>;
inline constexpr std::size_t lanes = hn::MaxLanes(Tags());

/// It has no default constructor: GCC would make that without Highway's target, which fails on arm64.
struct Pair {
    HWY_INLINE Pair(Words across, Words down) : x(across), y(down) {}

    Words x;
    Words y;
};

HWY_INLINE Words all(std::int32_t value) {
    return hn::Set(Tags(), value);
}

HWY_INLINE Reals real(float value) {
    return hn::Set(RealTags(), value);
}

HWY_INLINE Reals real(Words words) {
    return ConvertTo(RealTags(), words);
}

HWY_INLINE Reals inPixels(Words raw) {
    return real(raw) * real(1.0F / Fixed::one);
}

HWY_INLINE Pair choose(Mask mask, Pair yes, Pair no) {
    return {IfThenElse(mask, yes.x, no.x), IfThenElse(mask, yes.y, no.y)};
}

HWY_INLINE Pair plus(Pair a, Pair b) {
    return {a.x + b.x, a.y + b.y};
}

HWY_INLINE Pair times(Pair pair, Words count) {
    return {pair.x * count, pair.y * count};
}

/// -1 in the lanes of the mask, and 0 in the others.
HWY_INLINE Words minusOne(Mask mask) {
    return VecFromMask(Tags(), mask);
}

HWY_INLINE Mask but(Mask mask, Mask except) {
    return AndNot(except, mask);
}

HWY_INLINE bool any(Mask mask) {
    return !AllFalse(Tags(), mask);
}

HWY_INLINE Mask negative(Words words) {
    return words < all(0);
}

/// -words in the lanes where `sign` is negative.
HWY_INLINE Words signedAs(Words sign, Words words) {
    return (words ^ BroadcastSignBit(sign)) - BroadcastSignBit(sign);
}

template <int count>
HWY_INLINE Words shiftRightUnsigned(Words words) {
    return BitCast(Tags(), hn::ShiftRight<count>(BitCast(UnsignedTags(), words)));
}

HWY_INLINE Words pixelOf(Words place) {
    return hn::ShiftRight<16>(place);
}

template <Bits bits>
HWY_INLINE Words field(Words words) {
    if constexpr (bits.shift == 0)
        return words & all(bits.max());
    else
        return shiftRightUnsigned<bits.shift>(words) & all(bits.max());
}

template <Bits bits>
HWY_INLINE Words signedField(Words words) {
    return hn::ShiftRight<32 - bits.width>(hn::ShiftLeft<32 - bits.width - bits.shift>(words));
}

HWY_INLINE Mask flag(Bits bit, Words words) {
    return TestBit(words, all(bit.mask()));
}

HWY_INLINE Mask fieldIs(Bits bits, int value, Words words) {
    return (words & all(bits.mask())) == all(bits.of(value));
}

HWY_INLINE Words gather(const std::int32_t* table, Words index) {
    return GatherIndex(Tags(), table, index);
}

/// multiplyFull for a speed: its 37-bit product is taken in two parts.
HWY_INLINE Words multiplyFull(Words speed, Words fraction) {
    const Words low = (speed & all(255)) * fraction + all(0x8000) + BroadcastSignBit(speed);
    return hn::ShiftRight<8>(hn::ShiftRight<8>(speed) * fraction + hn::ShiftRight<8>(low));
}

/// The same where the product fits in a word.
HWY_INLINE Words multiplySmall(Words speed, Words fraction) {
    return hn::ShiftRight<16>(speed * fraction + (all(0x8000) + BroadcastSignBit(speed)));
}

/// A first factor of sixiron::scale, rounded as that rounds it. It is made from a magnitude. One that is
/// `small`, under 1, is not rounded.
template <bool small = false>
class Scalable {
public:
    HWY_INLINE explicit Scalable(Words size)
        : rounded_(small ? size : IfThenElse(size > all(0xFFFF), (size + all(128)) & all(~255), size)) {}

    HWY_INLINE static Scalable ofSigned(Words value) {
        return small ? Scalable(value) : Scalable(Abs(value)).signedAs(value);
    }

    HWY_INLINE Scalable signedAs(Words sign) const {
        Scalable value = *this;
        value.rounded_ = HWY_NAMESPACE::signedAs(sign, rounded_);
        return value;
    }

    /// The same as `by` 256.
    HWY_INLINE Words value() const { return rounded_; }
    /// The factor is from -256 to 256. Halves are rounded away from zero.
    HWY_INLINE Words by(Words factor) const {
        const Words product = rounded_ * factor;
        return hn::ShiftRight<8>(product + all(128) + BroadcastSignBit(product));
    }
    /// For a magnitude. Then the factor may be from 0 to 1023.
    HWY_INLINE Words byPositive(Words factor) const {
        return shiftRightUnsigned<8>(rounded_ * factor + all(128));
    }

private:
    Words rounded_;
};

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
