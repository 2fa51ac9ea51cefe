#include "core/tuning/review.hpp"

#include "core/solver/search.hpp"
#include "core/terrain/bodies.hpp"

namespace sixiron {
namespace {

bool isInField(const BakedHole& hole, Pixel pixel) {
    return (hole.featuresAt(pixel) & feature::zones) != 0 ||
           std::ranges::any_of(hole.wells, [&](const BakedWell& well) {
               const int across = fold(pixel.x - well.centre.x);
               const int up = fold(pixel.y - well.centre.y);
               return across * across + up * up < well.radius * well.radius;
           });
}

/// Whether a ball that tries this pixel meets an element that stays in one place.
bool meetsElement(const BakedHole& hole, Pixel pixel) {
    const auto isPeg = [&](const Body& peg) { return covers(peg, peg.knots[0], pixel); };
    const auto isTrigger = [&](const Trigger& one) {
        return (one.sets & coinBits) == 0 && covers(one, pixel);
    };
    const auto isGate = [&](const Gate& gate) { return gate.isThere(0) && gate.at(pixel).solid(); };
    const Surface surface = hole.grid.at(pixel.x, pixel.y);
    const BakedMaterial& material = hole.materials[static_cast<std::size_t>(surface.material())];
    return (surface.solid() ? material.belt != 0 || material.kick != 0 : isInField(hole, pixel)) ||
           std::ranges::any_of(hole.breakableBodies(), isPeg) ||
           std::ranges::any_of(hole.triggers, isTrigger) || std::ranges::any_of(hole.gates, isGate);
}

Shot surestOf(const std::vector<Shot>& aces) {
    std::vector<bool> holes(shotCount);
    for (const Shot ace : aces)
        holes[static_cast<std::size_t>(shotIndex(ace))] = true;
    return std::ranges::max(aces, {}, [&](Shot ace) {
        int count = 0;
        for (int angle = -2; angle <= 2; ++angle)
            for (int power = -2; power <= 2; ++power)
                count += holes[static_cast<std::size_t>(shotIndex(solver::offBy(ace, angle, power)))] ? 1 : 0;
        return count;
    });
}

}  // namespace

std::optional<BakedHole> withElementsFencedOff(const BakedHole& hole) {
    BakedHole fenced{hole.width, hole.walls, hole.constants, hole.materials, hole.grid, hole.tee, hole.cup};
    bool any = false;
    for (Body mover : hole.clockedBodies()) {
        any = any || !mover.hazard;
        mover.hazard = true;
        fenced.bodies.push_back(std::move(mover));
    }
    constexpr int margin = SurfaceGrid::margin;
    for (int y = -margin; y < screenHeight + margin; ++y)
        for (int x = -margin; x < hole.width + margin; ++x)
            if (hole.featuresAt({x, y}) != 0 && meetsElement(hole, {x, y})) {
                fenced.grid.cells[hole.grid.index(x, y)] = Surface::of(outMaterial, 0);
                any = true;
            }
    if (!any || fenced.grid.at(hole.tee.x, hole.tee.y).solid())
        return std::nullopt;
    return fenced;
}

HoleReview reviewHole(const BakedHole& hole, std::optional<int> par, const SearchControl& control) {
    const Solution solution = solveCached(hole, SolveOptions::quick(), control);
    if (!solution.fewest.exists())
        return {};
    HoleReview review{par ? par : solution.suggestedPar, solution.player,
                      double(solution.aces.size()) / shotCount};
    if (review.aceShare > easyAceShare)
        review.easyAce = surestOf(solution.aces);
    if (const std::optional<BakedHole> fenced = withElementsFencedOff(hole)) {
        SolveOptions options = SolveOptions::quick();
        options.budget = 1'000'000;
        const Route route = solveCached(*fenced, options, control).fewest;
        if (route.exists() && route.strokes <= review.par)
            review.bypass = route;
    }
    return review;
}

}  // namespace sixiron
