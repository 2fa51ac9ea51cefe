#include "core/tuning/sites.hpp"

#include "core/analysis/solver.hpp"
#include "core/terrain/bake.hpp"

#include <bit>

namespace sixiron {
namespace {

constexpr int siteLength = 8;  ///< px
constexpr int steepest = 2;    ///< px up or down from one column of a floor to the next.

/// Whether this is the last free pixel above ground that a ball can lie on.
bool isFloor(const BakedHole& hole, int x, int y) {
    const Surface under = hole.grid.at(x, y + 1);
    return !hole.grid.at(x, y).solid() && under.solid() &&
           hole.materials[static_cast<std::size_t>(under.material())].ending == Ending::None;
}

/// The unbroken floors, each from left to right.
std::vector<std::vector<Pixel>> ledgesOf(const BakedHole& hole) {
    std::vector<std::vector<Pixel>> ledges;
    for (int x = sideMargin; x < hole.width - sideMargin; ++x)
        for (int y = 0; y < screenHeight; ++y) {
            if (!isFloor(hole, x, y))
                continue;
            const auto leadsHere = [&](const std::vector<Pixel>& ledge) {
                return ledge.back().x == x - 1 && std::abs(ledge.back().y - y) <= steepest;
            };
            const auto ledge = std::ranges::find_if(ledges, leadsHere);
            (ledge == ledges.end() ? ledges.emplace_back() : *ledge).push_back({x, y});
        }
    return ledges;
}

}  // namespace

std::vector<Stretch> findSites(Hole hole, const Planet& planet, double strength) {
    hole.cup = {};  // Off the ground, so that no cup is cut.
    std::vector<Stretch> sites;
    int number = 0;
    for (const std::vector<Pixel>& ledge : ledgesOf(bake(hole, planet, strength).hole)) {
        const std::size_t count = (ledge.size() + siteLength / 2) / siteLength;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t first = i * ledge.size() / count;
            const std::size_t last = std::min((i + 1) * ledge.size() / count, ledge.size() - 1);
            const Pixel middle = ledge[(first + last + 1) / 2];
            const int rank = 3 - std::countr_zero((i - count / 2) | 8);
            Stretch& site =
                sites.emplace_back(Stretch{{double(middle.x), double(middle.y)}, {}, rank, number});
            for (std::size_t column = first; column <= last; ++column)
                site.floor.push_back({ledge[column].x + 0.5, ledge[column].y + 1 + ballRadius});
        }
        ++number;
    }
    return sites;
}

Difficulty difficultyOf(const Hole& hole, const Planet& planet, double strength,
                        const SearchControl& control) {
    const Bake baked = bake(hole, planet, strength);
    if (!baked.playable())
        return {};
    // A drag asks about hundreds of holes that nobody will ask about again, so they stay out of the cache.
    const Solution solution = solve(baked.hole, SolveOptions::quick(), control);
    return {true, solution.suggestedPar, solution.player.mean};
}

}  // namespace sixiron
