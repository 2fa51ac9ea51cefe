#include "core/solver/every_clock.hpp"

#include "core/engine/batch/mover_track.hpp"
#include "core/engine/frame.hpp"
#include "core/engine/mask.hpp"

#include <hwy/base.h>
#include <numeric>

namespace sixiron::solver {
namespace {

constexpr int wordBits = 64;
using Clocks = std::array<std::uint64_t, clockCount / wordBits>;

/// Gathers the shadow of the pixels that a ball comes to, by its clock of launch.
class ShadowReader : public NoObserver {
public:
    explicit ShadowReader(const MoverShadow& shadow) : shadow_(shadow) {}

    void beginFrame(Pixel at) {
        ++frame_;
        read(at);
    }
    void substep(FixedVector position) {
        if (const Pixel pixel{position.x.floor(), position.y.floor()}; pixel != last_)
            read(pixel);
    }

    Clocks launches{};

private:
    /// A launch at clock C has clock C + N in its Nth frame.
    void read(Pixel pixel) {
        const std::uint64_t* clocks = shadow_.clocksAt(last_ = pixel);
        if (clocks == nullptr)
            return;
        const std::size_t wrap = shadow_.words() - 1;
        const std::size_t shift = frame_ % wordBits;
        for (std::size_t word = 0, from = frame_ / wordBits; word <= wrap; ++word, ++from)
            launches[word] |= clocks[from & wrap] >> shift | clocks[(from + 1) & wrap]
                                                                 << 1 << (wordBits - 1 - shift);
    }

    const MoverShadow& shadow_;
    std::size_t frame_ = 0;
    Pixel last_;
};

template <bool plain>
HWY_FLATTEN ShotEnd trace(const BakedHole& hole, Stroke stroke, ShadowReader& reader) {
    Ball ball = launch(hole, stroke.lie, stroke.shot);
    Frame<Mask<FixedPoint>, ShadowReader, plain> frame(ball, hole, Mask<FixedPoint>(hole), reader);
    do
        reader.beginFrame(frame.pixel());
    while (frame.advance() == Outcome::Moving);
    return ShotEnd::of(frame.store());
}

}  // namespace

MoverShadow::MoverShadow(const BakedHole& hole)
    : bare_(hole), words_(static_cast<std::size_t>(hole.clocks() / wordBits)),
      columns_(static_cast<std::size_t>(hole.grid.columns)), bits_(1) {
    bare_.bodies.resize(hole.breakableBodies().size());
    // A ball tries only the neighbours of the pixels that it comes to, and a mover comes from where it was.
    constexpr float neighbour = 1.42F;
    std::vector<batch::MoverTrack> tracks;
    for (const Body& mover : hole.clockedBodies()) {
        const batch::MoverTrack& track = tracks.emplace_back(mover);
        const int highest = std::ranges::min(
            track.centres, {}, [](std::int32_t centre) { return static_cast<std::int16_t>(centre); });
        top_ = std::min(top_, static_cast<std::int16_t>(highest) -
                                  static_cast<int>(track.radius + track.stride) - mover.length - 4);
    }
    rows_ = static_cast<std::size_t>(screenHeight + SurfaceGrid::margin - top_);
    firsts_.resize(rows_ * columns_);
    for (std::size_t index = 0; const Body& mover : hole.clockedBodies()) {
        const batch::MoverTrack& track = tracks[index++];
        const float reach = std::max(track.stride, neighbour);
        for (int clock = 0; clock < hole.clocks(); ++clock) {
            const Pose pose = poseAt(mover, clock);
            const Direction axis = normalDirections[static_cast<std::size_t>(pose.angle)];
            const auto extent = [&](int part) {
                return static_cast<int>(track.radius + reach) + 2 + mover.length * std::abs(part) / 500;
            };
            const int bottom =
                std::min(pose.centre.y + extent(axis.sin), screenHeight + SurfaceGrid::margin - 1);
            const int left = std::max(pose.centre.x - extent(axis.cos), -SurfaceGrid::margin);
            const int right =
                std::min(pose.centre.x + extent(axis.cos), hole.width + SurfaceGrid::margin - 1);
            for (int y = pose.centre.y - extent(axis.sin); y <= bottom; ++y)
                for (int x = left; x <= right; ++x) {
                    if (!track.isNear({x, y}, clock, reach))
                        continue;
                    std::uint32_t& first =
                        item(firsts_, (y - top_) * hole.grid.columns + x + SurfaceGrid::margin);
                    if (first == 0) {
                        first = static_cast<std::uint32_t>(bits_.size());
                        bits_.resize(first + words_);
                    }
                    bits_[first + static_cast<std::size_t>(clock / wordBits)] |= std::uint64_t{1}
                                                                                 << clock % wordBits;
                }
        }
    }
}

EveryClock::EveryClock(const Search& search, const MoverShadow& shadow, Lie lie, int firstClock)
    : search_(search), lie_(lie), clock_(firstClock), alone_(shotCount), meets_(shadow.words() * shotCount),
      untold_(shotCount) {
    std::iota(untold_.begin(), untold_.end(), 0);
    const BakedHole& bare = shadow.holeWithoutMovers();
    search.simulator.inParallel(angleCount, [&](int angle) {
        for (int index = angle * maxPower; index < (angle + 1) * maxPower; ++index) {
            ShadowReader reader(shadow);
            item(alone_, index) =
                (isPlain(bare) ? trace<true> : trace<false>)(bare, {lie, shotAt(index)}, reader);
            for (std::size_t word = 0; word < shadow.words(); ++word)
                meets_[word * shotCount + static_cast<std::size_t>(index)] = reader.launches[word];
        }
    });
}

/// Several clocks at once, since the engine needs many strokes to keep its vectors and threads busy.
void EveryClock::playAhead() {
    std::vector<int> timedOut;
    for (int index = 0; index < shotCount; ++index)
        if (item(alone_, index).outcome == Outcome::Timeout)
            timedOut.push_back(index);
    std::vector<Stroke> toPlay;
    for (; clock_ < search_.clocks && countOf(toPlay) < shotCount; ++clock_) {
        const int launch = firstClearClock(search_.hole, lie_.at, clock_) % search_.clocks;
        const std::uint64_t* words = &item(meets_, launch / wordBits * shotCount);
        const auto meets = [&](int index) { return (words[index] >> launch % wordBits & 1) != 0; };
        Clock& clock = ahead_.emplace_back();
        clock.timeouts = std::ranges::count_if(timedOut, [&](int index) { return !meets(index); });
        auto untold = untold_.begin();
        for (int index = 0; index < shotCount; ++index) {
            const bool isUntold = untold != untold_.end() && *untold == index;
            untold += isUntold ? 1 : 0;
            if (!meets(index) && !isUntold)
                continue;
            clock.strokes.push_back({lie_, shotAt(index, clock_)});
            clock.ends.push_back(meets(index) ? ShotEnd() : item(alone_, index));
            if (meets(index))
                toPlay.push_back(clock.strokes.back());
        }
        std::erase_if(untold_, [&](int index) { return !meets(index); });
    }
    const std::vector<ShotEnd> ends = search_.simulator.playUncounted(toPlay);
    auto played = ends.begin();
    for (Clock& clock : ahead_)
        for (ShotEnd& end : clock.ends)
            if (end.outcome == Outcome::Moving) {
                end = *played++;
                clock.timeouts += end.outcome == Outcome::Timeout ? 1 : 0;
            }
}

EveryClock::Played EveryClock::next() {
    if (ahead_.empty())
        playAhead();
    Clock clock = std::move(ahead_.front());
    ahead_.pop_front();
    search_.simulator.count(shotCount, clock.timeouts);
    return {std::move(clock.strokes), std::move(clock.ends)};
}

}  // namespace sixiron::solver
