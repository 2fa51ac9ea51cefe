#include "core/engine/batch/tables.hpp"

#include "core/engine/batch/covers.hpp"
#include "core/engine/batch/lawns.hpp"
#include "core/engine/fields.hpp"
#include "core/engine/step.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/bodies.hpp"

#include <cmath>
#include <tuple>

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
           material::softLimit.of(baked.kick != 0 ? 0 : std::min(baked.softLimit, material::softLimit.max()));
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

float pullOf(std::int64_t across, std::int64_t down) {
    return static_cast<float>(std::sqrt(static_cast<double>(across * across + down * down)) + 2) / Fixed::one;
}

void addFields(const BakedHole& hole, Tables& tables) {
    const auto wordsOf = [&](Velocity<FixedPoint> force, FieldEffect effect) {
        const auto word = [&](Raw part, Fixed planets, int drag) {
            return fields::force.of(part + static_cast<Raw>(planets.raw())) | fields::drag.of(drag) |
                   fields::drives.of(effect.drives);
        };
        return std::pair(word(force.x, hole.constants.wind, effect.drag),
                         word(force.y, hole.constants.gravity, effect.drag >> 8));
    };
    auto& [across, down] = tables.fields;
    const auto calm = wordsOf({}, {static_cast<int>(hole.constants.drag.raw())});
    across.assign(tables.cells.size(), calm.first);
    down.assign(tables.cells.size(), calm.second);
    for (std::size_t index = 0; index < hole.features.size(); ++index) {
        if ((hole.features[index] & (feature::zones | feature::well)) == 0)
            continue;
        Velocity<FixedPoint> force;
        const Pixel pixel = tables.pixelOf(index);
        tables.fieldsLeft = std::min(tables.fieldsLeft, pixel.x * 65536 - 1);
        tables.fieldsRight = std::max(tables.fieldsRight, (pixel.x + 1) * 65536);
        const FieldEffect effect =
            applyFields(hole, pixel.y > -SurfaceGrid::margin ? pixel : Pixel{pixel.x, INT16_MIN}, force);
        std::tie(across[index], down[index]) = wordsOf(force, effect);
        tables.greatestDrag = std::max(tables.greatestDrag, effect.drag);
        tables.greatestPull = std::max(tables.greatestPull, pullOf(across[index] >> fields::force.shift,
                                                                   down[index] >> fields::force.shift));
    }
    std::int64_t most = 0;
    for (const BakedZone& zone : hole.zones)
        most += std::max(zone.ax.magnitude(), zone.ay.magnitude());
    for (const BakedWell& well : hole.wells) {
        most += well.pull.magnitude();
        tables.wellsFrom = std::min(tables.wellsFrom, well.centre.y - well.radius);
    }
    tables.steadySpeed = maxSpeed - static_cast<Raw>(most);
}

/// In two scans, from opposite corners.
void addEvenFields(Tables& tables) {
    const auto& [across, down] = tables.fields;
    const int columns = tables.hole.grid.columns;
    const auto count = static_cast<int>(across.size());
    std::vector<int> distances(across.size(), ((1 << cell::evenField.max()) - 1) * evenFieldUnit);
    // A row's end counts as next to the start of another, which only makes a distance less than it is.
    for (const int way : {1, -1})
        for (int done = 0; done < count; ++done) {
            const auto i = static_cast<std::size_t>(way > 0 ? done : count - 1 - done);
            for (const int back : {1, columns - 1, columns, columns + 1}) {
                const std::size_t other = i - static_cast<std::size_t>(way * back);
                if (back <= done)
                    distances[i] = std::min(distances[i], across[i] == across[other] && down[i] == down[other]
                                                              ? distances[other] + 1
                                                              : 0);
            }
        }
    // The wells that reach the sky are not in the table, so there the fields are never even.
    for (std::size_t i = 0; i < distances.size(); ++i) {
        const int belowSky =
            tables.wellsFrom <= -SurfaceGrid::margin ? static_cast<int>(i) / columns - 1 : INT32_MAX;
        const auto units = static_cast<unsigned>(std::clamp(belowSky, 0, distances[i]) / evenFieldUnit);
        if (tables.cells[i] >= 0)
            tables.cells[i] |= cell::evenField.of(static_cast<int>(std::bit_width(units + 1)) - 1);
    }
}

}  // namespace

std::int32_t Tables::cellOf(Surface surface) const {
    return surface.solid() ? solidCell(hole, surface) : 0;
}

Tables::Tables(const BakedHole& baked)
    : hole(baked), gravity(static_cast<float>(hole.constants.gravity.toDouble())),
      greatestPull(pullOf(hole.constants.wind.raw(), hole.constants.gravity.raw())),
      greatestDrag(static_cast<int>(hole.constants.drag.raw())) {
    cells.reserve(hole.grid.cells.size());
    Surface previous;
    std::int32_t word = 0;
    for (const Surface surface : hole.grid.cells) {
        if (surface != previous)
            word = cellOf(surface);
        previous = surface;
        cells.push_back(word);
    }
    addCovers(*this);
    for (int direction = 0; direction < 4; ++direction)
        addClearances(hole.grid, (direction & 1) != 0, (direction & 2) != 0, cells);
    clearCovers(*this);
    if (!hole.zones.empty() || !hole.wells.empty()) {
        addFields(hole, *this);
        addEvenFields(*this);
    }
    rollingSpeed = static_cast<Raw>((0.97F - greatestPull) * Fixed::one);
    // Drag is worked out frame by frame for a whole vector, so a leap is no longer than most balls can use.
    longestLeap = greatestDrag == 0 ? 63 : gravity < 0.03F ? 15 : 7;

    for (std::size_t index = 0; const BakedMaterial& material : hole.materials) {
        materials[index] = materialWord(material);
        livelyMaterials[index] = lively::belt.of(material.belt) | lively::kick.of(material.kick);
        hasLively = livelyMaterials[index++] != 0 || hasLively;
    }
    for (const Body& mover : hole.clockedBodies())
        moversStride = std::max(moversStride, movers.emplace_back(mover).stride);
    addLawns(*this);
    takeOff = static_cast<Raw>(hole.constants.gravity.raw()) * -12;
    launches.reserve(angleCount * maxPower);
    for (int angle = 0; angle < angleCount; ++angle) {
        for (int power = 1; power <= maxPower; ++power) {
            const Ball ball = launch(hole, {}, {angle, power});
            launches.push_back({static_cast<Raw>(ball.vx.raw()), static_cast<Raw>(ball.vy.raw())});
        }
    }
}

}  // namespace sixiron::batch
