#include "core/solver/side_by_side.hpp"

#include "core/solver/fences.hpp"

#include <utility>

namespace sixiron::solver {
namespace {

/// From the first lie of a row to its last, px. A longer row shares a shot among more lies, but less often.
constexpr int longestRow = 7;
/// Each holds 200 KB while it has lies waiting.
constexpr std::size_t maxRows = 256;

}  // namespace

void SideBySide::expect(std::vector<Lie> lies) {
    rows_.clear();
    std::ranges::sort(lies, {}, [](Lie lie) { return std::pair(lie.at.y, lie.at.x); });
    for (auto first = lies.begin(); first != lies.end() && rows_.size() < maxRows;) {
        const Pixel at = first->at;
        const auto end = std::find_if(
            first, lies.end(), [&](Lie lie) { return lie.at.y != at.y || lie.at.x > at.x + longestRow; });
        if (end - first > 1 && !engine_) {
            fenced_ = fenceChanges(search_.hole, longestRow);
            engine_.emplace(fenced_, search_.simulator.threads());
        }
        if (end - first > 1 && !fenced_.grid.at(at.x, at.y).solid()) {
            rows_[{at.y, at.x}] = {end[-1].at.x, static_cast<int>(end - first)};
            first = end;
        } else {
            ++first;
        }
    }
}

std::vector<ShotEnd> SideBySide::play(Lie lie, int clock) {
    Simulator& simulator = search_.simulator;
    auto found = rows_.upper_bound({lie.at.y, lie.at.x});
    if (found == rows_.begin() || (--found)->first.first != lie.at.y || found->second.last < lie.at.x)
        return simulator.map(lie, clock).ends;
    const int first = found->first.second;
    Row& row = found->second;
    if (row.ends.empty())
        row.ends = engine_->play(allStrokes({{first, lie.at.y}}, 0));
    std::vector<ShotEnd> ends = --row.waiting == 0 ? std::exchange(row.ends, {}) : row.ends;

    std::vector<Stroke> own;
    for (int index = 0; index < shotCount; ++index) {
        ShotEnd& end = item(ends, index);
        end.x = static_cast<std::int16_t>(end.x + lie.at.x - first);
        end.state = lie.state;
        if (end.outcome == Outcome::Holed)
            own.push_back({lie, shotAt(index, clock)});
    }
    const std::vector<ShotEnd> played = simulator.playUncounted(own);
    for (std::size_t i = 0; i < own.size(); ++i)
        item(ends, shotIndex(own[i].shot)) = played[i];
    simulator.count(shotCount, std::ranges::count(ends, Outcome::Timeout, &ShotEnd::outcome));
    return ends;
}

}  // namespace sixiron::solver
