#include "core/engine/batch/tables.hpp"

#include "core/engine/rules.hpp"
#include "core/engine/step.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/bodies.hpp"

namespace sixiron::batch {
namespace {

/// Works out, once for each surface, what Frame::settle and Frame::snap derive from its normal.
std::int32_t solidCell(const BakedHole& hole, Surface surface) {
    const int normal = surface.normal();
    const BakedMaterial& material = hole.materials.at(static_cast<std::size_t>(surface.material()));
    const Direction direction = normalDirections[static_cast<std::size_t>(normal)];
    const int quarter = (normal + 128) >> 8 & 3;
    const int tilt = (normal - hole.constants.upNormal) & (normalCount - 1);
    return cell::solid.mask() | cell::cos.of(direction.cos) | cell::sin.of(direction.sin) |
           cell::material.of(surface.material()) | cell::snapsVertically.of(quarter & 1) |
           cell::snapsForwards.of(quarter == 0 || quarter == 3) |
           cell::catchesLanding.of(normal >= landsFrom && normal <= landsTo) |
           cell::grips.of(material.grips(normal)) | cell::facesLeft.of(tilt < 512) |
           cell::overhangs.of(tilt >= 256 && tilt <= 768) | cell::ends.of(material.ending != Ending::None);
}

std::int32_t materialWord(const BakedMaterial& baked) {
    if (baked.ending != Ending::None)
        return static_cast<std::int32_t>(baked.ending);
    return material::restitution.of(baked.restitution) | material::friction.of(baked.friction) |
           material::softLimit.of(std::min(baked.softLimit, material::softLimit.max()));
}

/// Adds the clearances for one direction. Each follows from those of the three pixels beyond it, so the
/// scan starts from the far corner.
void addClearances(const SurfaceGrid& grid, bool leftwards, bool upwards, std::vector<std::int32_t>& cells) {
    const int shift = cell::clearance.width * ((leftwards ? 1 : 0) + (upwards ? 2 : 0));
    const auto columns = static_cast<std::size_t>(grid.columns);
    // The top row repeats upwards, so what lies beyond it adds no limit of its own.
    std::vector<int> beyond(columns, upwards ? cell::clearance.max() : 0);
    for (std::size_t count = 0; count < SurfaceGrid::rows; ++count) {
        const std::size_t row = upwards ? count : SurfaceGrid::rows - 1 - count;
        int beside = 0;
        int diagonal = 0;
        for (std::size_t step = 0; step < columns; ++step) {
            const std::size_t column = leftwards ? step : columns - 1 - step;
            std::int32_t& word = cells[row * columns + column];
            const int limit = std::min({beyond[column], diagonal, cell::clearance.max() - 1});
            beside = word < 0 ? 0 : 1 + std::min(beside, limit);
            diagonal = beyond[column];
            beyond[column] = beside;
            word |= beside << shift;
        }
    }
}

/// In two scans, from opposite corners.
void addFeatureDistances(const BakedHole& hole, std::vector<std::int32_t>& cells) {
    constexpr Bits field = cell::featureDistance;
    const int columns = hole.grid.columns;
    const auto count = static_cast<int>(hole.features.size());
    std::vector<int> distances;
    for (const std::uint16_t features : hole.features)
        distances.push_back(features == 0 ? field.max() : 0);
    // A row's end counts as next to the start of another, which only makes a distance less than it is.
    for (const int way : {1, -1})
        for (int done = 0; done < count; ++done) {
            const int i = way > 0 ? done : count - 1 - done;
            int& distance = distances[static_cast<std::size_t>(i)];
            for (const int back : {1, columns - 1, columns, columns + 1})
                if (back <= done)
                    distance = std::min(distance, distances[static_cast<std::size_t>(i - way * back)] + 1);
        }
    for (std::size_t i = 0; i < distances.size(); ++i)
        if (cells[i] >= 0)
            cells[i] = (cells[i] & ~field.mask()) | field.of(distances[i]);
}

MoverTrack trackOf(const Body& mover) {
    MoverTrack track{spanOf(mover), strideOf(mover)};
    for (int clock = 0; clock < clockCount; ++clock) {
        const Pixel centre = poseAt(mover, clock).centre;
        track.centres[static_cast<std::size_t>(clock)] = centre.x << 16 | (centre.y & 0xFFFF);
    }
    return track;
}

}  // namespace

Tables::Tables(const BakedHole& baked) : hole(baked) {
    cells.reserve(hole.grid.cells.size());
    Surface previous;
    std::int32_t word = cell::featureDistance.mask();
    for (const Surface surface : hole.grid.cells) {
        if (surface != previous)
            word = surface.solid() ? solidCell(hole, surface) : cell::featureDistance.mask();
        previous = surface;
        cells.push_back(word);
    }
    for (int direction = 0; direction < 4; ++direction)
        addClearances(hole.grid, (direction & 1) != 0, (direction & 2) != 0, cells);
    addFeatureDistances(hole, cells);

    std::transform(hole.materials.begin(), hole.materials.end(), materials.begin(), materialWord);
    for (const Body& mover : hole.clockedBodies())
        movers.push_back(trackOf(mover));
    launches.reserve(angleCount * maxPower);
    for (int angle = 0; angle < angleCount; ++angle) {
        for (int power = 1; power <= maxPower; ++power) {
            const Ball ball = launch(hole, {}, {angle, power});
            launches.push_back({static_cast<Raw>(ball.vx.raw()), static_cast<Raw>(ball.vy.raw())});
        }
    }
}

}  // namespace sixiron::batch
