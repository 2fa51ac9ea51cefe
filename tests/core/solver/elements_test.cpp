// The solver among portals, doors, fields and coins.

#include "core/solver/shortest_path.hpp"
#include "core/solver/shot_map.hpp"
#include "core/solver/solution_text.hpp"
#include "tests/core/solver/routes.hpp"

#include <map>
#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// A small walled yard, from x = 20 to 72, whose cup is at 60.
Hole yard() {
    Hole hole = sandyHole(30);
    hole.shapes.push_back(box("sand", 72, 0, 320, 180));
    hole.shapes.push_back(box("sand", 0, 0, 20, 180));
    return hole;
}

Shape wallAt(double x) {
    return box("sand", x, 0, x + 2, 182);
}

/// Every lie that the ball can reach, with all that can happen from it.
struct BruteForce {
    explicit BruteForce(const BakedHole& hole) : start{hole.tee} {
        const BatchEngine engine(hole);
        for (std::vector<Lie> pending{start}; !pending.empty();) {
            const Lie lie = pending.back();
            pending.pop_back();
            if (!moves.try_emplace(lie).second)
                continue;
            for (const ShotEnd& end : engine.play(allStrokes(lie, 0)))
                if (end.outcome == Outcome::Holed)
                    finishes.emplace(lie, end.state);
                else if (moves[lie].emplace(end.next(lie), isPenalty(end.outcome) ? 2 : 1).second)
                    pending.push_back(end.next(lie));
        }
        for (const auto& [lie, state] : finishes)
            toGo[lie] = 1;
        for (std::size_t sweep = 0; sweep < 12; ++sweep)
            for (const auto& [lie, nexts] : moves)
                for (const auto& [next, cost] : nexts)
                    if (toGo.contains(next) && (!toGo.contains(lie) || toGo[next] + cost < toGo[lie]))
                        toGo[lie] = toGo[next] + cost;
    }

    std::vector<Pixel> traps() const {
        std::set<Pixel> pixels;
        for (const auto& entry : moves)
            if (!toGo.contains(entry.first))
                pixels.insert(entry.first.at);
        return {pixels.begin(), pixels.end()};
    }

    Lie start;
    std::map<Lie, std::set<std::pair<Lie, int>>> moves;
    std::set<std::pair<Lie, HoleState>> finishes;
    std::map<Lie, int> toGo;
};

Hole yardWith(const std::string& idea) {
    Hole hole = yard();
    if (idea == "portal") {
        hole.shapes.push_back(wallAt(44));
        hole.portals = {{{24, 172}, {52, 160}, 3, 0, false}};
    } else if (idea == "door") {
        hole.shapes.emplace_back(wallAt(44)).openedBy = "a";
        hole.switches = {{{23, 177}, "a", 1}};
    } else if (idea == "trapdoor") {
        hole.shapes.emplace_back(wallAt(44)).closedBy = "a";
        hole.switches = {{{23, 177}, "a", 1}};
    } else if (idea == "breakable") {
        hole.shapes.emplace_back(wallAt(44)).breakable = true;
    } else {
        hole.zones = {{box("", 36, 100, 52, 200).points, {-15, 0}, 1}};
        hole.wells = {{{46, 165}, 12, 10, true}};
    }
    return hole;
}

TEST_CASE("the fewest strokes and the traps are those of brute force, among each kind of element") {
    const std::string idea = GENERATE("portal", "door", "trapdoor", "breakable", "fields");
    CAPTURE(idea);
    const BakedHole hole = weakly(yardWith(idea));
    const BruteForce truth(hole);
    const Solution solution = solve(hole, {.safeRoute = false, .everyRest = true});
    CHECK_FALSE(cupIsSealed(hole));
    CHECK(solution.fewest.verdict == Verdict::Optimal);
    CHECK(solution.fewest.strokes == truth.toGo.at(truth.start));
    CHECK(scoreOf(hole, {hole.tee}, solution.fewest.shots) == solution.fewest.strokes);
    CHECK(solution.traps == truth.traps());
    CHECK(solution.traps.empty() == (idea != "trapdoor"));
    CHECK(solution.player.unfinished <= ParEstimate::rounds / 10);
    CHECK(solution.suggestedPar >= solution.fewest.strokes);
}

TEST_CASE("a cup is sealed if its door's switch is behind the door, or its portal leads only away") {
    Hole door = yardWith("door");
    door.switches[0].at = {66, 170};
    CHECK(cupIsSealed(weakly(door)));
    CHECK(solve(weakly(door)).sealed);
    // A second door, whose switch can be reached, opens the way to the first's.
    door.shapes.emplace_back(wallAt(36)).openedBy = "b";
    door.switches = {{{41, 170}, "a", 1}, {{25, 170}, "b", 1}};
    CHECK_FALSE(cupIsSealed(weakly(door)));

    Hole portal = yardWith("portal");
    std::swap(portal.portals[0].from, portal.portals[0].to);
    CHECK(cupIsSealed(weakly(portal)));
    portal.portals[0].bothWays = true;
    CHECK_FALSE(cupIsSealed(weakly(portal)));
}

TEST_CASE("the shortest path goes through a portal, which costs nothing") {
    Hole hole = sandyHole(250);
    hole.portals = {{{60, 177}, {250, 177}, 8, 0, false}};
    const BakedHole baked = weakly(hole);
    const ShortestPath path = shortestPath(baked, baked.tee);
    REQUIRE(path.jumps.size() == 1);
    CHECK(path.corners.at(path.jumps[0]) == Pixel{250, 177});
    CHECK(path.length == Approx((60 - 8 - 30) + (280 - 250) + 5).margin(4));
}

TEST_CASE("a one-way portal into a pit is a trap that the player learns to miss") {
    Hole hole = yard();
    hole.shapes.push_back(box("air", 100, 150, 112, 180));
    hole.portals = {{{40, 171}, {106, 165}, 3, 0, false}};
    const Solution solution = solve(weakly(hole), {.safeRoute = false});
    REQUIRE_FALSE(solution.traps.empty());
    CHECK(solution.traps.front().x > 100);
    CHECK(solution.suggestedPar <= 4);
}

TEST_CASE("a route takes every coin, and coins change nothing else") {
    Hole hole = yard();
    const Solution bare = solve(weakly(hole));
    hole.coins = {{{24, 176}}, {{45, 165}}, {{68, 176}}};
    const BakedHole baked = weakly(hole);
    const Solution solution = solve(baked);
    CHECK(solution.coins.verdict == Verdict::Found);
    CHECK(solution.missedCoins.empty());
    CHECK(scoreOf(baked, {baked.tee}, solution.coins.shots) == solution.coins.strokes);
    CHECK(traceShots(baked, {baked.tee}, solution.coins.shots).back().frames.back().state ==
          7U << firstCoinBit);
    CHECK(solution.fewest == bare.fewest);
    CHECK(solution.player == bare.player);
    CHECK_FALSE(bare.coins.exists());
}

TEST_CASE("a coin that is buried, or too high for the golfer, is named") {
    Hole hole = yard();
    hole.coins = {{{40, 176}}, {GENERATE(Point{150, 100}, Point{45, 100})}};
    const Solution solution = solve(weakly(hole));
    CHECK(solution.coins.verdict == Verdict::Impossible);
    CHECK(solution.missedCoins == std::vector{1});
    CHECK(describeCoins(solution) == "no route takes all; the best leaves coins[1]");
}

}  // namespace
