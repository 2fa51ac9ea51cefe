#include "core/solver/coin_route.hpp"

#include "core/engine/play.hpp"

#include <bit>
#include <map>
#include <queue>
#include <set>
#include <unordered_set>

namespace sixiron::solver {
namespace {

constexpr std::size_t maxNodes = 400'000;

/// A best-first search over lies with their coins. Coins change no shot, so the strokes from a lie are played
/// once, whatever it has taken.
class CoinSearch {
public:
    /// `wanted` are the coins that open space joins to the start.
    CoinSearch(const Search& search, const BakedHole& whole, HoleState wanted)
        : search_(search), whole_(whole), engine_(whole, search.simulator.threads()), wanted_(wanted) {
        reach({search.start(), 0, -1, {}});
    }

    /// Returns false if it was cut.
    bool run() {
        while (!pending_.empty() && !(best.exists() && taken == wanted_)) {
            const int node = std::get<2>(pending_.top());
            pending_.pop();
            if (nodes_.size() > maxNodes || !expand(node))
                return false;
        }
        return search_.clocks == 1 || taken == wanted_;
    }

    Route best;
    HoleState taken = 0;  ///< By `best`.

private:
    struct Node {
        Lie lie;
        int strokes;
        int parent;
        Shot shot;
    };
    struct Move {
        Shot shot;
        ShotEnd end;
    };

    /// One stroke for each thing that can happen from a lie without coins. Null if the budget is spent.
    const std::vector<Move>* movesFrom(Lie lie) {
        if (const auto found = moves_.find(lie); found != moves_.end())
            return &found->second;
        if (search_.simulator.remaining() < shotCount)
            return nullptr;
        const std::vector<Stroke> strokes = sampleStrokes(lie, 1, 0, search_.clocks);
        const std::vector<ShotEnd> ends = search_.simulator.play(engine_, strokes);
        std::set<std::pair<Lie, Outcome>> seen;
        std::vector<Move>& moves = moves_[lie];
        for (std::size_t i = 0; i < ends.size(); ++i)
            if (seen.emplace(ends[i].next(lie), ends[i].outcome).second)
                moves.push_back({strokes[i].shot, ends[i]});
        return &moves;
    }

    bool expand(int index) {
        const Node node = item(nodes_, index);
        const std::vector<Move>* moves = movesFrom({node.lie.at, node.lie.state & ~coinBits});
        if (moves == nullptr)
            return false;
        for (const auto& [shot, end] : *moves) {
            const Node next{
                {end.next(node.lie).at, (end.state | node.lie.state) & (coinBits | search_.hole.stateBits())},
                node.strokes + (isPenalty(end.outcome) ? 2 : 1),
                index,
                shot};
            if (end.outcome != Outcome::Holed)
                reach(next);
            else if (!best.exists() || std::popcount(next.lie.state & coinBits) > std::popcount(taken))
                finish(next);
        }
        return true;
    }

    void finish(const Node& last) {
        best = {Verdict::Found, {}, last.strokes};
        taken = last.lie.state & coinBits;
        for (const Node* node = &last; node->parent >= 0; node = &item(nodes_, node->parent))
            best.shots.insert(best.shots.begin(), node->shot);
    }

    /// More coins come first, but each lie makes those after it in its square wait, so a dead end holds
    /// nothing up.
    void reach(const Node& node) {
        if (!known_.insert(keyOf(node.lie)).second)
            return;
        const HoleState missing = wanted_ & ~node.lie.state;
        int distance = missing == 0 ? search_.distance.at(node.lie.at) / CupDistance::unit : INT32_MAX;
        for (const Trigger& coin : whole_.triggers)
            if ((coin.sets & missing) != 0)
                distance = std::min(distance, std::abs(coin.centre.x - node.lie.at.x) +
                                                  std::abs(coin.centre.y - node.lie.at.y));
        const int turn =
            turns_[{{node.lie.at.x >> 4, node.lie.at.y >> 4}, node.lie.state & (coinBits | switchBits)}]++;
        pending_.emplace(std::popcount(missing) + turn, distance, countOf(nodes_));
        nodes_.push_back(node);
    }

    using Ranked = std::tuple<int, int, int>;  ///< Rank, distance, node.

    const Search& search_;
    const BakedHole& whole_;
    BatchEngine engine_;
    HoleState wanted_;
    std::vector<Node> nodes_;
    std::unordered_set<std::uint64_t> known_;
    std::map<Lie, std::vector<Move>> moves_;
    std::map<Lie, int> turns_;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> pending_;
};

}  // namespace

BakedHole withoutIdleTriggers(const BakedHole& hole) {
    BakedHole bare = hole;
    std::erase_if(bare.triggers,
                  [&](const Trigger& trigger) { return (trigger.sets & ~hole.stateBits()) != 0; });
    return bare;
}

void findCoinRoute(const Search& search, const BakedHole& whole, Solution& solution) {
    const HoleState wanted = openArea(whole, search.start()).touched & coinBits;
    CoinSearch coins(search, whole, wanted);
    const bool proved = coins.run();
    if (!coins.best.exists() && solution.fewest.exists()) {
        coins.best = solution.fewest;
        coins.taken = traceShots(whole, search.start(), solution.fewest.shots).back().frames.back().state;
    }
    solution.coins = coins.best;
    bool shutOut = false;
    for (const Trigger& coin : whole.triggers)
        if ((coin.sets & coinBits & ~coins.taken) != 0) {
            solution.missedCoins.push_back(coin.origin.index);
            shutOut = shutOut || (coin.sets & wanted) == 0;
        }
    solution.coins.verdict = solution.missedCoins.empty() ? Verdict::Found
                             : proved || shutOut          ? Verdict::Impossible
                                                          : Verdict::Unknown;
}

}  // namespace sixiron::solver
