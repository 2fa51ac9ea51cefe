#include "core/solver/traps.hpp"

#include "core/engine/play.hpp"
#include "core/solver/fences.hpp"

#include <unordered_map>
#include <utility>

namespace sixiron::solver {
namespace {

constexpr int sampleStride = 31;

/// The rests and the strokes that join them. A rest is a pixel and the switches that are set, since a door
/// may shut the ball in. It counts as live once any lie on it is known to reach the cup, so on a hole with
/// things to break a trap may be missed, but none is ever claimed wrongly.
class RestGraph {
public:
    RestGraph(const Search& search, const Route& route) : search_(search) {
        visit(search.start());
        if (route.exists()) {
            for (const ShotTrace& trace : traceShots(search.hole, search.start(), route.shots))
                markLive(visit(trace.lie));
        }
        record(0, search.start(), search.first.ends);
        if (search_.clocks > 1) {
            fenced_ = fenceMovers(search.hole);
            fencedEngine_.emplace(fenced_, search.simulator.threads());
        }
    }

    /// Returns false once there is nothing more to do or no budget to do it with.
    bool advance(bool everyRest) {
        if (search_.simulator.remaining() < shotCount)
            return false;
        if (sampled_ < countOf(rests_)) {
            sampleSome();
            return true;
        }
        // Clock 0 is tried from every doubtful rest before any is given all its clocks.
        int next = -1;
        const auto rank = [&](int index) {
            const Rest& rest = item(rests_, index);
            return std::tuple(rest.live, rest.tried, search_.distance.at(rest.at));
        };
        for (int index = 0; index < countOf(rests_); ++index) {
            const Rest& rest = item(rests_, index);
            const bool wanted = rest.live ? everyRest && !rest.tried : !rest.closed() && !rest.givenUp;
            if (wanted && (next < 0 || rank(index) < rank(next)))
                next = index;
        }
        if (next >= 0)
            tryAll(next);
        return next >= 0;
    }

    void report(Solution& solution) const {
        std::vector<bool> doubtful(rests_.size());
        for (int index = 0; index < countOf(rests_); ++index) {
            if (!item(rests_, index).closed())
                spreadBack(index, [&](int rest) {
                    const bool before = item(doubtful, rest);
                    item(doubtful, rest) = true;
                    return !before;
                });
        }
        solution.trapsComplete = (search_.hole.stateBits() & ~switchBits) == 0;
        for (int index = 0; index < countOf(rests_); ++index) {
            const Rest& rest = item(rests_, index);
            solution.rests.push_back(rest.at);
            solution.trapsComplete &= rest.closed();
            if (!rest.live && !item(doubtful, index))
                solution.traps.push_back(rest.at);
            else if (!rest.live && rest.tried)
                solution.suspectedTraps.push_back(rest.at);
        }
        for (std::vector<Pixel>* pixels : {&solution.rests, &solution.traps, &solution.suspectedTraps}) {
            std::ranges::sort(*pixels);
            pixels->erase(std::unique(pixels->begin(), pixels->end()), pixels->end());
        }
    }

private:
    struct Rest {
        Pixel at{};
        std::vector<HoleState> states{};  ///< The hole's, when the ball has lain here.
        std::vector<int> sources{};       ///< The rests with a stroke that ends here.
        std::size_t closedStates = 0;     ///< Those from which every stroke has been played.
        bool tried = false;               ///< Every shot has been played at clock 0.
        bool givenUp = false;
        bool live = false;

        bool closed() const { return closedStates == states.size(); }
    };

    int visit(Lie lie) {
        const auto [found, isNew] =
            index_.try_emplace(keyOf({lie.at, lie.state & switchBits}), countOf(rests_));
        if (isNew)
            rests_.push_back({lie.at, {lie.state}});
        Rest& rest = item(rests_, found->second);
        if (!rest.live && std::count(rest.states.begin(), rest.states.end(), lie.state) == 0)
            rest.states.push_back(lie.state);
        return found->second;
    }

    /// Calls `mark` on a rest, and on all that lead to one for which it returns true.
    void spreadBack(int index, const std::function<bool(int)>& mark) const {
        for (std::vector<int> pending{index}; !pending.empty();) {
            const int rest = pending.back();
            pending.pop_back();
            const std::vector<int>& sources = item(rests_, rest).sources;
            if (mark(rest))
                pending.insert(pending.end(), sources.begin(), sources.end());
        }
    }

    void markLive(int index) {
        spreadBack(index, [this](int rest) { return !std::exchange(item(rests_, rest).live, true); });
    }

    void record(int from, Lie lie, std::span<const ShotEnd> ends) {
        for (const ShotEnd& end : ends) {
            const int to = end.outcome == Outcome::Holed ? -1 : visit(end.next(lie));
            if (item(rests_, from).live)
                continue;
            if (to < 0 || item(rests_, to).live)
                markLive(from);
            else if (std::vector<int>& sources = item(rests_, to).sources;
                     sources.empty() || sources.back() != from)
                sources.push_back(from);
        }
    }

    void sampleSome() {
        std::vector<Stroke> strokes;
        std::vector<std::size_t> counts;
        int index = sampled_;
        for (; sampled_ < countOf(rests_) && countOf(counts) < sampleStride - 1; ++sampled_) {
            const Rest& rest = item(rests_, sampled_);
            const auto more =
                sampleStrokes({rest.at, rest.states[0]}, sampleStride, sampled_, search_.clocks);
            strokes.insert(strokes.end(), more.begin(), more.end());
            counts.push_back(more.size());
        }
        const std::vector<ShotEnd> ends = search_.simulator.play(strokes);
        std::size_t first = 0;
        for (const std::size_t count : counts) {
            record(index++, strokes[first].lie, std::span(ends).subspan(first, count));
            first += count;
        }
    }

    void tryAll(int index) {
        const Rest& rest = item(rests_, index);
        const Lie lie{rest.at, rest.states[rest.closedStates]};
        const bool again = rest.tried;
        record(index, lie, search_.simulator.map(lie, 0).ends);
        item(rests_, index).tried = true;
        if (search_.clocks == 1 || (again && tryOtherClocks(index, lie)))
            ++item(rests_, index).closedStates;
        else if (again)
            item(rests_, index).givenUp = true;
    }

    /// Only the shots that come near a mover depend on the clock. Returns true if all were played.
    bool tryOtherClocks(int index, Lie lie) {
        Simulator& simulator = search_.simulator;
        std::vector<Stroke> timed = allStrokes(lie, 0);
        if (!fenced_.grid.at(lie.at.x, lie.at.y).solid() && simulator.remaining() >= shotCount) {
            const std::vector<ShotEnd> ends = simulator.play(*fencedEngine_, timed);
            std::erase_if(timed, [&](const Stroke& stroke) {
                return item(ends, shotIndex(stroke.shot)).outcome != Outcome::Holed;
            });
        }
        // One rest of a trap is no use without its neighbours, so none may take much of the budget.
        if (std::int64_t{countOf(timed)} * search_.clocks > simulator.remaining() / 32)
            return false;
        for (int clock = 1; clock < search_.clocks; ++clock) {
            if (item(rests_, index).live)
                return false;
            for (Stroke& stroke : timed)
                stroke.shot.clock = clock;
            record(index, lie, simulator.play(timed));
        }
        return true;
    }

    const Search& search_;
    BakedHole fenced_;
    std::optional<BatchEngine> fencedEngine_;
    std::vector<Rest> rests_;
    std::unordered_map<std::uint64_t, int> index_;
    int sampled_ = 0;  ///< The rests before this one have had their sample.
};

}  // namespace

void findTraps(const Search& search, bool everyRest, Solution& solution) {
    RestGraph graph(search, solution.fewest);
    while (graph.advance(everyRest)) {
    }
    graph.report(solution);
}

}  // namespace sixiron::solver
