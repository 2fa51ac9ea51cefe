// Highway compiles this once for each instruction set, so it has a toggling guard.
#if defined(SIXIRON_BATCH_QUEUES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SIXIRON_BATCH_QUEUES_INL
#undef SIXIRON_BATCH_QUEUES_INL
#else
#define SIXIRON_BATCH_QUEUES_INL
#endif

#include "core/engine/batch/rules_inl.hpp"

HWY_BEFORE_NAMESPACE();
/// How vectors of balls are read from queues, and packed into them.
namespace sixiron::batch::HWY_NAMESPACE {

/// One vector's worth of a queue, read and changed in place.
class Column {
public:
    HWY_INLINE Column(Queue& queue, std::size_t slot) : first_(&queue.rows[0][slot]), slot_(slot) {}

    HWY_INLINE Words slot() const { return all(static_cast<std::int32_t>(slot_)); }

    HWY_INLINE std::int32_t* words(Field row) const { return first_ + row * Queue::length; }
    HWY_INLINE Words operator[](Field row) const { return Load(Tags(), first_ + row * Queue::length); }
    HWY_INLINE Mask mask(Field row) const { return MaskFromVec((*this)[row]); }
    /// This row and the next.
    HWY_INLINE Pair pair(Field row) const { return {(*this)[row], (*this)[Field{row + 1}]}; }
    HWY_INLINE void set(Field row, Words words) const { Store(words, Tags(), first_ + row * Queue::length); }
    HWY_INLINE void set(Field row, Mask mask) const { set(row, minusOne(mask)); }
    HWY_INLINE void set(Field row, Pair pair) const {
        set(row, pair.x);
        set(Field{row + 1}, pair.y);
    }

    /// The lanes that hold no ball of this queue.
    HWY_INLINE Mask gone() const { return negative((*this)[Progress]); }
    /// The movers' clock in the next frame, with other bits above it.
    HWY_INLINE Words nextClock() const { return (*this)[LaunchClock] + (*this)[Tag] + all(1); }

    HWY_INLINE void countFrames(Mask mask, int count) const {
        set(Tag, (*this)[Tag] + IfThenElseZero(mask, all(count)));
    }

private:
    std::int32_t* first_;
    std::size_t slot_;
};

/// For each set of lanes, as bits: those lanes in order. Wider vectors have an instruction for this.
alignas(64) inline constexpr auto packingOrders = [] {
    constexpr std::size_t width = std::min<std::size_t>(lanes, 8);
    std::array<std::array<std::int32_t, width>, 1 << width> orders{};
    for (std::size_t bits = 0; bits < orders.size(); ++bits) {
        for (std::size_t lane = 0, count = 0; lane < width; ++lane) {
            if ((bits >> lane & 1) != 0)
                orders[bits][count++] = static_cast<std::int32_t>(lane);
        }
    }
    return orders;
}();

/// Compress(Iota), for which Highway 1.0 copies a table of 1 KB to the stack each time.
HWY_INLINE Words packingOrder(Mask mask) {
    if constexpr (lanes > 8) {
        return Compress(Iota(Tags(), 0), mask);
    } else {
        std::array<std::uint8_t, 8> bits{};
        StoreMaskBits(Tags(), mask, bits.data());
        return Load(Tags(), packingOrders[bits[0]].data());
    }
}

/// Appends the balls of a mask to a queue, a row at a time. It may be the queue that they are read from,
/// since packing never overtakes the reading.
template <Extras extras>
class Packer {
public:
    /// Packs the rows that every queue has. The balls are put at `place`.
    HWY_INLINE Packer(Column balls, Mask mask, Pair place, Queue& queue, std::size_t& size)
        : order_(IndicesFromVec(Tags(), packingOrder(mask))), first_(&queue.rows[0][size]) {
        size += CountTrue(Tags(), mask);
        put(X, place);
        put(Vx, balls.pair(Vx));
        put(Tag, balls[Tag]);
        put(Lingering, balls[Lingering]);
        if constexpr (extras.movers)
            put(LaunchClock, balls[LaunchClock]);
    }

    HWY_INLINE void put(Field row, Words words) const {
        StoreU(TableLookupLanes(words, order_), Tags(), first_ + row * Queue::length);
    }
    HWY_INLINE void put(Field row, Pair pair) const {
        put(row, pair.x);
        put(Field{row + 1}, pair.y);
    }
    HWY_INLINE void clear(Field row) const { StoreU(all(0), Tags(), first_ + row * Queue::length); }

private:
    decltype(IndicesFromVec(Tags(), Words())) order_;
    std::int32_t* first_;
};

/// Packs balls that are between frames, on the cell `here`.
template <Extras extras>
HWY_INLINE void packBetweenFrames(Column balls, Mask mask, Pair place, Words here, Queue& queue,
                                  std::size_t& size) {
    const Packer<extras> packer(balls, mask, place, queue, size);
    packer.clear(Progress);
    packer.put(Here, here);
}

/// Packs balls whose next place is solid for the stage that deals with that.
template <Extras extras>
HWY_INLINE void packBlocked(Column balls, Mask mask, Queue& touching, std::size_t& size) {
    const Words there = balls[There];
    const Words same = IfThenElseZero(there == balls[Blocker], all(progress::sameBlocker.mask()));
    const Packer<extras> blocked(balls, mask, balls.pair(X), touching, size);
    blocked.put(Progress, balls[Progress] | same);
    blocked.put(Blocker, there);
    blocked.put(NextX, balls.pair(NextX));
}

/// Notes the slots of a mask. Where few balls are wanted, this is much cheaper than packing them.
class Picker {
public:
    explicit HWY_INLINE Picker(std::int32_t* slots) : slots_(slots) {}

    HWY_INLINE void add(Column balls, Mask mask) {
        StoreU(packingOrder(mask) + balls.slot(), Tags(), slots_ + size_);
        size_ += CountTrue(Tags(), mask);
    }
    HWY_INLINE Picks picks() const { return {slots_, size_}; }

private:
    std::int32_t* slots_;
    std::size_t size_ = 0;
};

HWY_INLINE Words exitOf(Exit exit) {
    return all(static_cast<std::int32_t>(exit));
}

/// Notes the balls that have an Exit, for Stream::leave.
HWY_INLINE void leave(Column balls, Words exit, Picker& leaving) {
    leaving.add(balls, but(exit > all(0), balls.gone()));
    balls.set(Progress, exit);
}

/// Takes each column of a queue through the steps in turn. Each step is a column behind the one before, so
/// the CPU always has work that waits for nothing, and does sums while it stores and looks up.
template <class... Steps>
HWY_INLINE void inTurn(Queue& queue, const Steps&... steps) {
    const std::size_t size = queue.size;
    StoreU(all(progress::gone.mask()), Tags(), &queue.rows[Progress][size]);
    for (std::size_t first = 0; first < size + (sizeof...(steps) - 1) * lanes; first += lanes) {
        std::size_t slot = first + lanes;
        // A slot before the first wraps round to a great one.
        (((slot -= lanes) < size ? steps(Column(queue, slot)) : void()), ...);
    }
}

/// Replaces the indices in the row `There` by their cells. Plain loads beat a gather on most CPUs.
HWY_INLINE void lookUp(Column balls, const World& world) {
    const std::int32_t* cells = world.cells();
    std::int32_t* words = balls.words(There);
    HWY_UNROLL(16)
    for (std::size_t lane = 0; lane < lanes; ++lane)
        words[lane] = cells[words[lane]];
}

/// Settles the tries at covered pixels in these lanes, after the look-up.
HWY_INLINE void uncover(Column balls, Mask mask, Queue& queue, Job& job) {
    mask = And(mask, hn::ShiftRight<cell::covered.shift>(balls[There]) == all(-1));
    if (!any(mask))
        return;
    std::array<std::int32_t, lanes> slots;
    Picker covered(slots.data());
    covered.add(balls, mask);
    tryCovered(queue, covered.picks(), job);
}

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
