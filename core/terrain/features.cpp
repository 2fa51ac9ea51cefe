#include "core/terrain/features.hpp"

#include "core/terrain/bodies.hpp"
#include "core/terrain/ground.hpp"
#include "core/terrain/surfaces.hpp"

namespace sixiron {

std::vector<std::uint16_t> mapFeatures(const BakedHole& hole, std::span<const Polygon> zones) {
    constexpr int margin = SurfaceGrid::margin;
    std::vector<std::uint16_t> features;
    // The pixels from `least` to before `end`. The top row stands for all those above it.
    const auto mark = [&](Pixel least, Pixel end, unsigned bit) {
        features.resize(hole.grid.cells.size());
        for (int y = std::max(least.y, -margin); y < std::min(end.y, screenHeight + margin); ++y)
            for (int x = std::max(least.x, -margin); x < std::min(end.x, hole.width + margin); ++x)
                features[hole.grid.index(x, y)] |= static_cast<std::uint16_t>(bit);
    };
    const auto markSquare = [&](Pixel centre, int span, unsigned bit) {
        mark({centre.x - span, centre.y - span}, {centre.x + span, centre.y + span}, bit);
    };

    for (std::size_t i = 0; i < zones.size(); ++i) {
        const auto markRun = [&](int y, int from, int to) {
            mark({from, y < 0 ? -margin : y}, {to, y + 1}, 1U << i);
        };
        fillPolygons(zones.subspan(i, 1), hole.width, markRun, -1);
    }
    for (const BakedWell& well : hole.wells)
        markSquare(well.centre, well.radius, feature::well);
    for (const Trigger& trigger : hole.triggers)
        markSquare(trigger.centre, discSpan(trigger.disc), feature::trigger);
    for (const Body& peg : hole.breakableBodies())
        markSquare(peg.knots[0].centre, discSpan(peg.disc), feature::peg);
    for (const Gate& gate : hole.gates)
        mark(gate.corner, {gate.corner.x + gate.columns, gate.corner.y + gate.rows}, feature::gate);

    const auto isLively = [](const BakedMaterial& material) {
        return material.belt != 0 || material.kick != 0;
    };
    if (std::ranges::any_of(hole.materials, isLively))
        for (int y = -margin; y < screenHeight; ++y)
            for (int x = 0; x < hole.width; ++x)
                if (const Surface surface = hole.grid.at(x, y);
                    surface.solid() &&
                    isLively(hole.materials[static_cast<std::size_t>(surface.material())]) &&
                    isExposed(hole.grid, x, y))
                    mark({x, y}, {x + 1, y + 1}, feature::lively);
    return features;
}

}  // namespace sixiron
