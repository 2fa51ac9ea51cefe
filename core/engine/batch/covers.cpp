#include "core/engine/batch/covers.hpp"

#include "core/terrain/bodies.hpp"

#include <utility>

namespace sixiron::batch {
namespace {

/// The top row stands for the sky, so there it takes all that is near.
Cover::Things thingsAt(const BakedHole& hole, Pixel pixel) {
    const unsigned near = hole.featuresAt(pixel);
    const bool top = pixel.y == -SurfaceGrid::margin;
    Cover::Things things;
    if ((near & feature::peg) != 0)
        for (int index = 0; const Body& peg : hole.breakableBodies())
            things.pegs |= (top || covers(peg, peg.knots[0], pixel) ? 1U : 0U) << index++;
    if ((near & feature::trigger) != 0)
        for (int index = 0; const Trigger& trigger : hole.triggers)
            things.triggers |= (top || covers(trigger, pixel) ? 1U : 0U) << index++;
    if ((near & feature::gate) != 0)
        for (int index = 0; const Gate& gate : hole.gates)
            things.gates |= (gate.at(pixel).solid() ? 1U : 0U) << index++;
    return things;
}

bool isCovered(std::int32_t word) {
    return (word & cell::covered.mask()) == cell::covered.mask();
}

/// As for a free cell, but a pixel under the same things counts as free too. A portal takes a ball that comes
/// back to it, so from there only such pixels count.
void clearCover(Tables& tables, std::size_t index, int quadrant, std::uint32_t portals) {
    const auto coverOf = [&](std::int32_t word) -> Cover& {
        return tables.covers[static_cast<std::size_t>(cell::cover.in(word))];
    };
    Cover& cover = coverOf(tables.cells[index]);
    const auto [x, y] = tables.pixelOf(index);
    if (cover.ground < 0 || x < 0 || x >= tables.hole.width || y < 0 || y >= screenHeight)
        return;
    const Bits clearance{cell::clearance.width * quadrant, cell::clearance.width};
    const auto at = [&](int column, int row) {
        std::int32_t word = tables.cells[tables.hole.grid.index(column, row)];
        if (isCovered(word) && coverOf(word).things == cover.things)
            word = coverOf(word).ground;
        else if ((cover.things.triggers & portals) != 0)
            return 0;
        return clearance.in(std::max(word, 0));
    };
    const int across = (quadrant & 1) != 0 ? x - 1 : x + 1;
    const int down = (quadrant & 2) != 0 ? y - 1 : y + 1;
    cover.ground |=
        clearance.of(1 + std::min({at(across, y), at(x, down), at(across, down), clearance.max() - 1}));
}

}  // namespace

void addCovers(Tables& tables) {
    const BakedHole& hole = tables.hole;
    for (std::size_t index = 0; index < hole.features.size(); ++index) {
        if ((hole.features[index] & (feature::peg | feature::trigger | feature::gate)) == 0)
            continue;
        if (const Cover::Things things = thingsAt(hole, tables.pixelOf(index)); things != Cover::Things{}) {
            const std::int32_t word = cell::covered.mask() | static_cast<std::int32_t>(tables.covers.size());
            tables.covers.push_back({things, std::exchange(tables.cells[index], word)});
        }
    }
}

void clearCovers(Tables& tables) {
    if (tables.covers.empty())
        return;
    std::uint32_t portals = 0;
    for (int index = 0; const Trigger& trigger : tables.hole.triggers)
        portals |= (trigger.effect == Trigger::Effect::Moves ? 1U : 0U) << index++;
    std::vector<std::pair<Pixel, std::size_t>> covered;
    for (std::size_t index = 0; index < tables.cells.size(); ++index)
        if (isCovered(tables.cells[index]))
            covered.emplace_back(tables.pixelOf(index), index);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        // Each follows from those of the three pixels beyond it, so the scan starts from the far corner.
        std::ranges::sort(covered, {}, [quadrant](const auto& entry) {
            const auto [x, y] = entry.first;
            return std::pair((quadrant & 2) != 0 ? y : -y, (quadrant & 1) != 0 ? x : -x);
        });
        for (const auto& [pixel, index] : covered)
            clearCover(tables, index, quadrant, portals);
    }
}

}  // namespace sixiron::batch
