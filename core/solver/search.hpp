#pragma once

#include "core/solver/shortest_path.hpp"
#include "core/solver/shot_map.hpp"
#include "core/solver/solution.hpp"

/// The parts of `solve`. They decide in integers and never walk a hash table, so results repeat everywhere.
namespace sixiron::solver {

inline constexpr HoleState switchBits = ((HoleState{1} << maxSwitches) - 1) << firstSwitchBit;

/// Plays shots for a search: counts them against a budget, reports progress and throws SearchCancelled.
class Simulator {
public:
    Simulator(const BakedHole& hole, const SearchControl& control);

    /// The stage takes the progress on to `share`.
    void beginStage(std::string_view name, std::int64_t budget, double share);
    /// What is left of the stage's budget. It is for the search to stop when that runs out.
    std::int64_t remaining() const { return limit_ - simulated_; }
    std::int64_t simulated() const { return simulated_; }
    std::int64_t timeouts() const { return timeouts_; }
    int threads() const { return control_.threads; }

    std::vector<ShotEnd> play(std::span<const Stroke> strokes) { return play(engine_, strokes); }
    /// The same on an engine for an altered hole.
    std::vector<ShotEnd> play(const BatchEngine& engine, std::span<const Stroke> strokes);
    /// For a search that shares work between shots, and counts them when it comes to them.
    std::vector<ShotEnd> playUncounted(std::span<const Stroke> strokes) const {
        return engine_.play(strokes);
    }
    void count(std::int64_t shots, std::int64_t timeouts);
    /// Calls `work` with each number under `count`, on the search's threads.
    void inParallel(int count, const std::function<void(int)>& work) const;
    ShotMap map(Lie lie, int clock) { return {lie, clock, play(allStrokes(lie, clock))}; }

private:
    double share() const;

    const SearchControl& control_;
    BatchEngine engine_;
    std::string_view stage_;
    std::int64_t simulated_ = 0;
    std::int64_t begun_ = 0;  ///< `simulated_` when the stage began.
    std::int64_t limit_ = INT64_MAX;
    double fromShare_ = 0;
    double toShare_ = 0;
    std::int64_t timeouts_ = 0;
};

/// What the stages share.
struct Search {
    const BakedHole& hole;
    const CupDistance& distance;
    const ShotMap& first;  ///< Every shot from the start, at clock 0.
    Simulator& simulator;
    int clocks = hole.clocks();

    Lie start() const { return first.lie; }
    /// The clocks, at most four and evenly spread, for which a person would wait.
    int moments() const { return std::min(clocks, 4); }
    int clockOfMoment(int moment) const { return moment * clocks / moments(); }
};

/// A shot that is off by some steps and frames. Angles and clocks wrap; powers stop at their ends.
constexpr Shot offBy(Shot shot, int angle, int power, int frames = 0) {
    return {(shot.angle + angle) & (angleCount - 1), std::clamp(shot.power + power, 1, maxPower),
            (shot.clock + frames) & (clockCount - 1)};
}

/// Scatters a series of shots over the clocks. The factor is odd, so it visits every clock of a lap.
constexpr int scatteredClock(int number, int clocks) {
    return number * 397 % clocks;
}

/// Every `stride`th shot from `offset` on, lowest first. They are spread over `clocks` clocks.
std::vector<Stroke> sampleStrokes(Lie lie, int stride, int offset = 0, int clocks = 1);

constexpr std::uint64_t keyOf(Lie lie) {
    return std::uint64_t{lie.state} << 32 | std::uint64_t{static_cast<std::uint16_t>(lie.at.y)} << 16 |
           static_cast<std::uint16_t>(lie.at.x);
}

/// The element at a signed index.
template <typename Container>
constexpr decltype(auto) item(Container& container, int index) {
    return container[static_cast<std::size_t>(index)];
}

template <typename Container>
constexpr int countOf(const Container& container) {
    return static_cast<int>(container.size());
}

}  // namespace sixiron::solver
