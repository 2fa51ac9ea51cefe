#include "core/engine/batch/lawns.hpp"

#include "core/engine/arithmetic.hpp"

#include <climits>

namespace sixiron::batch {
namespace {

/// Pixels, with both ends.
struct Box {
    int left = INT_MAX;
    int right = INT_MIN;
    int top = INT_MAX;
    int bottom = INT_MIN;
};

/// Holds every pixel that the mover touches, at any clock or between two.
Box sweptBy(const MoverTrack& mover) {
    const int reach =
        static_cast<int>(mover.radius + mover.halfLength * MoverTrack::axisSlack + mover.stride) + 3;
    Box box;
    for (const std::int32_t centre : mover.centres) {
        const int x = centre >> 16;
        const int y = static_cast<std::int16_t>(centre);
        box = {std::min(box.left, x - reach), std::max(box.right, x + reach), std::min(box.top, y - reach),
               std::max(box.bottom, y + reach)};
    }
    return box;
}

class Surveyor {
public:
    explicit Surveyor(Tables& tables) : tables_(tables), grid_(tables.hole.grid) {
        for (const MoverTrack& mover : tables.movers)
            swept_.push_back(sweptBy(mover));
    }

    void addLawnsOn(int y) {
        for (int x = 0; x < tables_.hole.width;) {
            const int first = x++;
            if (!isLawn(first, y))
                continue;
            while (x < tables_.hole.width && cellAt(x, y) == cellAt(first, y) && isLawn(x, y))
                ++x;
            if (x - first >= shortest)
                add(first, x, y);
        }
    }

private:
    /// A ball would leave a shorter one too soon for it to save time.
    static constexpr int shortest = 12;

    std::int32_t cellAt(int x, int y) const { return tables_.cells[grid_.index(x, y)]; }

    bool isLawn(int x, int y) const {
        constexpr std::int32_t asked =
            cell::solid.mask() | cell::ends.mask() | cell::grips.mask() | cell::cos.mask() | cell::sin.mask();
        const std::int32_t ground = cellAt(x, y);
        if ((ground & asked) != (cell::solid.mask() | cell::grips.mask() | cell::sin.of(256)) ||
            tables_.livelyMaterials[static_cast<std::size_t>(cell::material.in(ground))] != 0)
            return false;
        for (int above = y - 1; above >= y - lawnHeight; --above)
            if (cellAt(x, above) < 0 || hasField({x, above}))
                return false;
        return std::ranges::none_of(swept_, [&](const Box& box) {
            return x >= box.left && x <= box.right && y > box.top && y - lawnHeight <= box.bottom;
        });
    }

    bool hasField(Pixel pixel) const {
        return (tables_.hole.featuresAt(pixel) & (feature::zones | feature::well)) != 0;
    }

    void add(int first, int end, int y) {
        tables_.lawns.resize(tables_.cells.size());
        const int material = cell::material.in(cellAt(first, y));
        for (int x = first; x < end; ++x) {
            const int left = std::max(first, x - lawn::span.max() / 2);
            const std::int32_t word =
                lawn::left.of(left) | lawn::material.of(material) | lawn::floor.of(y) |
                lawn::coasts.of(tables_.coastingGrips[static_cast<std::size_t>(material)] > 0) |
                lawn::span.of(std::min(end - left, lawn::span.max()));
            for (int above = y - lawnHeight; above < y; ++above) {
                tables_.lawns[grid_.index(x, above)] = word;
                tables_.cells[grid_.index(x, above)] |= cell::onLawn.mask();
            }
        }
    }

    Tables& tables_;
    const SurfaceGrid& grid_;
    std::vector<Box> swept_;
};

/// A material is left without a grip if the coasting stage's sums would be wrong for it.
void addCoastingGrips(Tables& tables) {
    const Constants& constants = tables.hole.constants;
    const auto gravity = static_cast<Raw>(constants.gravity.raw());
    const auto drag = static_cast<int>(constants.drag.raw());
    const Raw fall = tables.coastingFall = gravity - FixedPoint::multiplyFull(gravity, drag);
    if (drag > smallDrag || fall <= 0 || fall + substepSlack >= Fixed::one)
        return;
    for (std::size_t index = 0; index < tables.hole.materials.size(); ++index) {
        const BakedMaterial& material = tables.hole.materials[index];
        const Raw grip = FixedPoint::scale(fall, material.friction);
        if (fall < material.softLimit * 256 && grip < Fixed::one && grip > std::abs(constants.wind.raw()))
            tables.coastingGrips[index] = grip;
    }
}

}  // namespace

void addLawns(Tables& tables) {
    addCoastingGrips(tables);
    Surveyor surveyor(tables);
    for (int y = lawnHeight; y <= screenHeight; ++y)
        surveyor.addLawnsOn(y);
}

}  // namespace sixiron::batch
