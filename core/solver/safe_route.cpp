#include "core/solver/safe_route.hpp"

#include <deque>
#include <unordered_map>
#include <utility>

namespace sixiron::solver {
namespace {

constexpr int slack = 2;
constexpr int maxStrokes = 20;

/// Where a shot leads: the index of a lie, or one of these.
using Target = std::int16_t;
constexpr Target holed = -1;
constexpr Target lost = -2;
constexpr Target unplayed = -3;
constexpr int maxLies = INT16_MAX;

/// The shots within `reach` steps of one, itself included. Angles wrap; powers stop at their ends.
std::vector<int> around(int index, int reach) {
    const Shot centre = shotAt(index);
    std::vector<int> shots;
    for (int angle = centre.angle - reach; angle <= centre.angle + reach; ++angle) {
        for (int power = std::max(centre.power - reach, 1); power <= std::min(centre.power + reach, maxPower);
             ++power)
            shots.push_back(shotIndex({angle & (angleCount - 1), power}));
    }
    return shots;
}

/// Every fifth angle and power. Each shot has one of these among its possible errors, so a safe shot can
/// only be next to one that ends well, and the other 96% need not be played to rule it out.
std::vector<int> probeShots() {
    std::vector<int> shots;
    for (int angle = 0; angle < angleCount; angle += 2 * slack + 1) {
        for (int power = 1 + slack; power <= maxPower; power += 2 * slack + 1)
            shots.push_back(shotIndex({angle, power}));
    }
    return shots;
}

/// A game against an opponent who picks each error, searched to a growing depth.
class SafeSearch {
public:
    SafeSearch(const Search& search, bool keepState) : search_(search), keepState_(keepState) {
        lies_.push_back({search.start()});
        index_[keyOf(search.start())] = 0;
    }

    Route run() {
        for (int strokes = 1; strokes <= maxStrokes && !cut_; ++strokes) {
            if (isSafe(0, strokes))
                return route();
        }
        return {exhaustive() && fixedPoint() ? Verdict::Impossible : Verdict::Unknown};
    }

    bool avoidedChange() const { return avoidedChange_; }

private:
    struct Node {
        Lie lie{};
        int unsafeUpTo = 0;             ///< This many strokes are too few...
        int safeFrom = maxStrokes + 1;  ///< ...and this many are enough, starting with `shot`.
        int shot = 0;
        std::vector<Target> probes{};
        std::vector<Target> targets{};  ///< By shotIndex; empty until a probe ends well.
    };

    bool exhaustive() const { return !cut_ && !avoidedChange_ && search_.hole.clocks() == 1; }

    /// True if more strokes cannot help: every unsafe lie has failed with more than any safe one needs.
    bool fixedPoint() const {
        int needed = 1;
        int decided = maxStrokes;
        for (const Node& node : lies_) {
            if (node.safeFrom <= maxStrokes)
                needed = std::max(needed, node.safeFrom);
            else if (!node.probes.empty())
                decided = std::min(decided, node.unsafeUpTo);
        }
        return needed < decided;
    }

    Route route() const {
        Route route{exhaustive() ? Verdict::Optimal : Verdict::Found, {}, lies_[0].safeFrom};
        for (Target at = 0; at != holed;) {
            const Node& node = item(lies_, at);
            route.shots.push_back(shotAt(node.shot));
            at = item(node.targets, node.shot);
        }
        return route;
    }

    Target targetOf(Lie from, const ShotEnd& end) {
        if (end.outcome != Outcome::Rest)
            return end.outcome == Outcome::Holed ? holed : lost;
        if (keepState_ && end.state != from.state) {
            avoidedChange_ = true;
            return lost;
        }
        if (countOf(lies_) == maxLies) {
            cut_ = true;
            return lost;
        }
        const auto [found, isNew] =
            index_.try_emplace(keyOf(end.next(from)), static_cast<Target>(lies_.size()));
        if (isNew)
            lies_.push_back({end.next(from)});
        return found->second;
    }

    std::vector<Target> play(Lie lie, const std::vector<int>& shots) {
        cut_ |= search_.simulator.remaining() < countOf(shots);
        std::vector<Target> targets(shots.size(), lost);
        if (cut_)
            return targets;
        std::vector<Stroke> strokes;
        for (const int shot : shots)
            strokes.push_back({lie, shotAt(shot)});
        const std::vector<ShotEnd> ends = search_.simulator.play(strokes);
        for (std::size_t i = 0; i < ends.size(); ++i)
            targets[i] = targetOf(lie, ends[i]);
        return targets;
    }

    /// Whether it is already known that `strokes` are too few from a target.
    bool ruledOut(Target target, int strokes) const {
        return target == lost || (target != holed && item(lies_, target).unsafeUpTo >= strokes);
    }

    bool isSafe(Target target, int strokes) {
        if (cut_ || ruledOut(target, strokes))
            return false;
        if (target == holed || item(lies_, target).safeFrom <= strokes)
            return true;
        Node& node = item(lies_, target);
        if (node.probes.empty())
            node.probes = play(node.lie, probeShots_);

        std::vector<std::pair<int, int>> hopeful;  // Distance left, probe.
        for (int probe = 0; probe < countOf(node.probes); ++probe) {
            const Target end = item(node.probes, probe);
            if (!ruledOut(end, strokes - 1))
                hopeful.emplace_back(end == holed ? 0 : search_.distance.at(item(lies_, end).lie.at), probe);
        }
        std::sort(hopeful.begin(), hopeful.end());

        constexpr std::size_t probesABatch = 8;
        std::vector<int> good;
        for (const auto& [distance, probe] : hopeful) {
            if (isSafe(item(node.probes, probe), strokes - 1))
                good.push_back(item(probeShots_, probe));
            if (good.size() == probesABatch && findSafeShot(node, std::exchange(good, {}), strokes))
                return true;
        }
        if (findSafeShot(node, good, strokes))
            return true;
        node.unsafeUpTo = strokes;
        return false;
    }

    bool findSafeShot(Node& node, const std::vector<int>& probes, int strokes) {
        std::vector<int> missing;
        for (const int probe : probes) {
            node.targets.resize(shotCount, unplayed);
            for (const int shot : around(probe, 2 * slack)) {
                if (item(node.targets, shot) == unplayed) {
                    item(node.targets, shot) = lost;
                    missing.push_back(shot);
                }
            }
        }
        const std::vector<Target> targets = play(node.lie, missing);
        for (std::size_t i = 0; i < missing.size(); ++i)
            item(node.targets, missing[i]) = targets[i];

        const auto isOut = [&](int shot) { return ruledOut(item(node.targets, shot), strokes - 1); };
        const auto holds = [&](int shot) { return isSafe(item(node.targets, shot), strokes - 1); };
        for (const int probe : probes) {
            for (const int shot : around(probe, slack)) {
                if (isOut(shot))
                    continue;
                const std::vector<int> errors = around(shot, slack);
                if (std::any_of(errors.begin(), errors.end(), isOut) ||
                    !std::all_of(errors.begin(), errors.end(), holds))
                    continue;
                // The search below may have come back to this lie and done better.
                if (strokes < node.safeFrom) {
                    node.safeFrom = strokes;
                    node.shot = shot;
                }
                return true;
            }
        }
        return false;
    }

    const Search& search_;
    const std::vector<int> probeShots_ = probeShots();
    bool keepState_;
    bool avoidedChange_ = false;
    bool cut_ = false;
    std::deque<Node> lies_;
    std::unordered_map<std::uint64_t, Target> index_;
};

}  // namespace

Route safeRoute(const Search& search) {
    // Each state of the hole has its own set of lies, so a route that changes nothing is looked for first.
    {
        SafeSearch clean(search, true);
        Route route = clean.run();
        if (route.exists() || !clean.avoidedChange())
            return route;
    }
    return SafeSearch(search, false).run();
}

}  // namespace sixiron::solver
