#include "core/solver/fewest_strokes.hpp"

#include "core/solver/every_clock.hpp"
#include "core/solver/side_by_side.hpp"

#include <bit>
#include <map>
#include <unordered_map>

namespace sixiron::solver {
namespace {

/// The lies found so far, each with the cheapest known way to it. A hole in fewer strokes than the best
/// route's replaces that.
class LieTree {
public:
    LieTree(const Search& search, Route& best) : search_(search), best_(best) {
        reach(search.start(), 0, -1, {});
        expand(0, 0, search.first.ends);
    }

    Lie lie(int node) const { return item(nodes_, node).lie; }
    /// Of the first `count` nodes.
    std::vector<Lie> lies(const std::vector<int>& nodes, std::int64_t count) const {
        std::vector<Lie> first;
        for (int i = 0; i < countOf(nodes) && i < count; ++i)
            first.push_back(lie(item(nodes, i)));
        return first;
    }
    /// Whether a stroke from a lie reached in `strokes` could still beat the best route.
    bool matters(int strokes) const { return !best_.exists() || strokes + 1 < best_.strokes; }
    int depth() const { return countOf(levels_); }

    /// The lies that take `strokes` to reach. Nearest the cup come first, but one of each small square and
    /// set of switches before a second, since neighbours mostly fail alike.
    std::vector<int> level(int strokes) const {
        std::vector<std::array<int, 3>> ranked;  // Turn within its square, distance, node.
        for (const int node : item(levels_, strokes)) {
            // The distance takes doors as open, so it says little until their switches are set.
            const int unset = std::popcount(search_.hole.stateBits() & switchBits & ~lie(node).state);
            if (item(nodes_, node).strokes == strokes)
                ranked.push_back(
                    {0, search_.distance.at(lie(node).at) + unset * screenWidth * CupDistance::unit / 2,
                     node});
        }
        std::sort(ranked.begin(), ranked.end());
        std::map<Lie, int> turns;
        for (auto& [turn, distance, node] : ranked)
            turn = turns[{{lie(node).at.x >> 3, lie(node).at.y >> 3}, lie(node).state & switchBits}]++;
        std::sort(ranked.begin(), ranked.end());
        std::vector<int> order;
        for (const auto& entry : ranked)
            order.push_back(entry[2]);
        return order;
    }

    void expand(int node, std::span<const Stroke> strokes) {
        record(node, search_.simulator.play(strokes), [&](std::size_t i) { return strokes[i].shot; });
    }

    void expand(int node, const EveryClock::Played& played) {
        record(node, played.ends, [&](std::size_t i) { return played.strokes[i].shot; });
    }
    /// With the ends of every shot at one clock.
    void expand(int node, int clock, const std::vector<ShotEnd>& ends) {
        record(node, ends, [clock](std::size_t i) { return shotAt(static_cast<int>(i), clock); });
    }

    std::vector<Pixel> pixels() const {
        std::vector<Pixel> pixels;
        for (const Node& node : nodes_)
            pixels.push_back(node.lie.at);
        std::sort(pixels.begin(), pixels.end());
        pixels.erase(std::unique(pixels.begin(), pixels.end()), pixels.end());
        return pixels;
    }

private:
    struct Node {
        Lie lie;
        int strokes;
        int parent;
        Shot shot;
    };

    template <class ShotOf>
    void record(int node, const std::vector<ShotEnd>& ends, ShotOf shotOf) {
        const Node from = item(nodes_, node);
        const bool leadsOn = matters(from.strokes + 1);
        for (std::size_t i = 0; i < ends.size() && matters(from.strokes); ++i) {
            if (ends[i].outcome == Outcome::Holed) {
                best_ = {Verdict::Found, shotsTo(node), from.strokes + 1};
                best_.shots.push_back(shotOf(i));
                return;
            }
            if (!leadsOn)
                continue;
            // A penalty leads somewhere new only if it changed the hole's state.
            const int cost = from.strokes + (isPenalty(ends[i].outcome) ? 2 : 1);
            const Lie next = ends[i].next(from.lie);
            if (next != from.lie && matters(cost))
                reach(next, cost, node, shotOf(i));
        }
    }

    void reach(Lie lie, int strokes, int parent, Shot shot) {
        // Millions of shots end in a few hundred lies.
        auto& [recentLie, recentStrokes] = recent_[(keyOf(lie) * 0x9E3779B97F4A7C15) >> 52];
        if (recentLie == keyOf(lie) && recentStrokes <= strokes)
            return;
        recentLie = keyOf(lie);
        recentStrokes = strokes;
        const auto [found, isNew] = index_.try_emplace(keyOf(lie), countOf(nodes_));
        if (isNew)
            nodes_.push_back({lie, strokes, parent, shot});
        else if (strokes < item(nodes_, found->second).strokes)
            item(nodes_, found->second) = {lie, strokes, parent, shot};
        else
            return;
        levels_.resize(std::max(levels_.size(), static_cast<std::size_t>(strokes) + 1));
        item(levels_, strokes).push_back(found->second);
    }

    std::vector<Shot> shotsTo(int node) const {
        std::vector<Shot> shots;
        for (; node != 0; node = item(nodes_, node).parent)
            shots.insert(shots.begin(), item(nodes_, node).shot);
        return shots;
    }

    const Search& search_;
    Route& best_;
    std::vector<Node> nodes_;
    std::vector<std::vector<int>> levels_;
    std::unordered_map<std::uint64_t, int> index_;
    std::vector<std::pair<std::uint64_t, int>> recent_{1 << 12, {0, INT32_MAX}};  ///< By a hash of the lie.
};

/// Looks for a shorter route with every `stride`th shot from the `width` most promising lies of each level.
void searchBeam(const Search& search, Route& best, int width, int stride) {
    constexpr int maxStrokes = 60;
    LieTree tree(search, best);
    for (int strokes = search.clocks > 1 ? 0 : 1; strokes < std::min(tree.depth(), maxStrokes); ++strokes) {
        const std::vector<int> level = tree.level(strokes);
        for (int i = 0; i < std::min(width, countOf(level)); ++i) {
            if (!tree.matters(strokes) || search.simulator.remaining() < shotCount / stride + 1)
                return;
            const int node = item(level, i);
            tree.expand(node, sampleStrokes(tree.lie(node), stride, node, search.clocks));
        }
    }
}

/// Breadth first, with every shot at every clock. Returns false if it was cut.
bool searchAll(const Search& search, LieTree& tree, const Route& best) {
    Simulator& simulator = search.simulator;
    std::optional<MoverShadow> shadow;
    SideBySide rows(search);
    for (int strokes = 0; strokes < tree.depth() && tree.matters(strokes); ++strokes) {
        const std::vector<int> level = tree.level(strokes);
        // A level too large to finish can still end the search, by holing. With a route in hand, that
        // chance is worth only a part of the budget.
        const bool fits = std::int64_t{countOf(level)} * search.clocks * shotCount <= simulator.remaining();
        const std::int64_t unspent = fits || !best.exists() ? 0 : simulator.remaining() / 16 * 15;
        // Tracing a lie's shots costs as much as playing them at several clocks.
        constexpr int worthTracing = 16;
        const bool traces = search.clocks > 1 && simulator.remaining() - unspent >=
                                                     std::int64_t{countOf(level)} * worthTracing * shotCount;
        if (traces && !shadow)
            shadow.emplace(search.hole);
        std::map<int, EveryClock> traced;
        for (int clock = strokes == 0 ? 1 : 0; clock < search.clocks; ++clock) {
            if (!traces)
                rows.expect(tree.lies(level, (simulator.remaining() - unspent) / shotCount));
            for (const int node : level) {
                if (!tree.matters(strokes))
                    return true;
                if (simulator.remaining() - unspent < shotCount)
                    return false;
                if (traces)
                    tree.expand(node, traced.try_emplace(node, search, *shadow, tree.lie(node), clock)
                                          .first->second.next());
                else
                    tree.expand(node, clock, rows.play(tree.lie(node), clock));
            }
        }
    }
    return true;
}

/// Replaces each shot by the lowest that does the same.
void lowerShots(const Search& search, Route& route) {
    Lie lie = search.start();
    for (Shot& shot : route.shots) {
        const bool known = lie == search.start() && shot.clock == 0;
        if (!known && search.simulator.remaining() < shotCount)
            return;
        const ShotMap map = known ? search.first : search.simulator.map(lie, shot.clock);
        const ShotEnd wanted = map.at(shot);
        const auto lowest = std::find_if(map.ends.begin(), map.ends.end(), [&](const ShotEnd& end) {
            return end.outcome == wanted.outcome &&
                   (end.outcome == Outcome::Holed || end.next(lie) == wanted.next(lie));
        });
        shot = shotAt(static_cast<int>(lowest - map.ends.begin()), shot.clock);
        lie = wanted.next(lie);
    }
}

}  // namespace

FewestStrokes fewestStrokes(const Search& search, Route known) {
    if (const std::vector<Shot> aces = search.first.shotsThatEnd(Outcome::Holed); !aces.empty())
        return {{Verdict::Optimal, {aces.front()}, 1}};
    Route& best = known;
    searchBeam(search, best, 3, 5);
    // The state and the clock multiply the lies or the shots, so there the full search seldom gets far.
    const bool mayBeCut = search.hole.stateBits() != 0 || search.clocks > 1;
    if (mayBeCut || !best.exists())
        searchBeam(search, best, 16, mayBeCut ? 3 : 11);
    if (mayBeCut && !best.exists())
        searchBeam(search, best, 256, 3);

    LieTree tree(search, best);
    const bool proved = searchAll(search, tree, best);
    if (!best.exists())
        return proved ? FewestStrokes{{Verdict::Impossible}, tree.pixels()} : FewestStrokes{};
    lowerShots(search, best);
    best.verdict = proved ? Verdict::Optimal : Verdict::Found;
    return {best};
}

}  // namespace sixiron::solver
