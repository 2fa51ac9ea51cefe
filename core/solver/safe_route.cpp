#include "core/solver/safe_route.hpp"

#include <deque>
#include <map>
#include <unordered_map>
#include <utility>

namespace sixiron::solver {
namespace {

constexpr int slack = 2;      // Steps of angle and of power.
constexpr int mistiming = 3;  // Frames, early or late.
constexpr int maxStrokes = 20;

/// Where a shot leads: the index of a lie, or one of these.
using Target = std::int16_t;
constexpr Target holed = -1;
constexpr Target lost = -2;
constexpr Target unplayed = -3;
constexpr int maxLies = INT16_MAX;

/// The shots within `reach` steps of one, itself included.
std::vector<Shot> around(Shot centre, int reach) {
    std::vector<Shot> shots;
    for (int angle = -reach; angle <= reach; ++angle) {
        for (int power = std::max(-reach, 1 - centre.power);
             power <= std::min(reach, maxPower - centre.power); ++power)
            shots.push_back(offBy(centre, angle, power));
    }
    return shots;
}

/// Every fifth angle and power, at each moment. Each shot has one of these among its possible errors, so a
/// safe shot can only be next to one that ends well, and the other 96% need not be played to rule it out.
std::vector<Shot> probeShots(const Search& search) {
    std::vector<Shot> shots;
    for (int moment = 0; moment < search.moments(); ++moment) {
        for (int angle = 0; angle < angleCount; angle += 2 * slack + 1) {
            for (int power = 1 + slack; power <= maxPower; power += 2 * slack + 1)
                shots.push_back({angle, power, search.clockOfMoment(moment)});
        }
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
        Shot shot{};
        std::vector<Target> probes{};
        std::map<std::pair<int, int>, std::vector<Target>> rows{};  ///< By clock and angle, and then power.

        Target& target(Shot of) {
            return item(rows.try_emplace({of.clock, of.angle}, maxPower, unplayed).first->second,
                        of.power - 1);
        }
    };

    bool exhaustive() const { return !cut_ && !avoidedChange_ && search_.clocks == 1; }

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

    Route route() {
        Route route{exhaustive() ? Verdict::Optimal : Verdict::Found, {}, lies_[0].safeFrom};
        for (Target at = 0; at != holed;) {
            Node& node = item(lies_, at);
            route.shots.push_back(node.shot);
            at = node.target(node.shot);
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

    std::vector<Target> play(Lie lie, const std::vector<Shot>& shots) {
        cut_ |= search_.simulator.remaining() < countOf(shots);
        std::vector<Target> targets(shots.size(), lost);
        if (cut_)
            return targets;
        std::vector<Stroke> strokes;
        for (const Shot shot : shots)
            strokes.push_back({lie, shot});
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
        std::vector<Shot> good;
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

    /// Plays those of the shots that have not been played from the node.
    void fill(Node& node, const std::vector<Shot>& shots) {
        std::vector<Shot> missing;
        for (const Shot shot : shots) {
            if (node.target(shot) == unplayed) {
                node.target(shot) = lost;
                missing.push_back(shot);
            }
        }
        const std::vector<Target> targets = play(node.lie, missing);
        for (std::size_t i = 0; i < missing.size(); ++i)
            node.target(missing[i]) = targets[i];
    }

    /// Whether `strokes` are enough after each of the shots.
    bool allSafe(Node& node, const std::vector<Shot>& shots, int strokes) {
        fill(node, shots);
        return std::ranges::none_of(shots, [&](Shot shot) { return ruledOut(node.target(shot), strokes); }) &&
               std::ranges::all_of(shots, [&](Shot shot) { return isSafe(node.target(shot), strokes); });
    }

    bool allSafeMistimed(Node& node, const std::vector<Shot>& shots, int strokes) {
        std::vector<Shot> mistimed;
        for (int frames = -mistiming; frames <= mistiming && search_.clocks > 1; ++frames) {
            for (const Shot shot : shots)
                mistimed.push_back(offBy(shot, 0, 0, frames));
        }
        return allSafe(node, mistimed, strokes);
    }

    bool findSafeShot(Node& node, const std::vector<Shot>& probes, int strokes) {
        std::vector<Shot> nearby;
        for (const Shot probe : probes)
            std::ranges::copy(around(probe, 2 * slack), std::back_inserter(nearby));
        fill(node, nearby);
        for (const Shot probe : probes) {
            for (const Shot shot : around(probe, slack)) {
                if (ruledOut(node.target(shot), strokes - 1))
                    continue;
                const std::vector<Shot> errors = around(shot, slack);
                if (!allSafe(node, errors, strokes - 1) || !allSafeMistimed(node, errors, strokes - 1))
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
    const std::vector<Shot> probeShots_ = probeShots(search_);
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
