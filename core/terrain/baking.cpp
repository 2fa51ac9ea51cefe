#include "core/terrain/baking.hpp"

#include "core/course/materials.hpp"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sixiron {
namespace {

Disc bakeDisc(double radius) {
    radius = std::clamp(radius, radiusRange.min, radiusRange.max);
    const double across = 2 * (radius + ballRadius);
    return {radius, static_cast<int>(std::ceil((across * across - 2) / 8))};
}

}  // namespace

Baking::Baking(const Hole& hole, BakedHole& baked) : baked_(baked) {
    for (const ElementKind* kind : elementKinds())
        for (std::size_t i = 0; i < kind->count(hole); ++i) {
            kind_ = kind;
            origin_ = {kind->name, static_cast<int>(i)};
            kind->bake(hole, i, *this);
        }
    for (const Slots* slots : {&breakable_, &clocked_})
        checkLimit(*slots);
    std::ranges::stable_partition(baked_.bodies, &Body::breakable);
}

void Baking::fail(std::string_view field, std::string message, std::optional<Point> at) {
    problems.push_back({Severity::Error, fmt::format("{}[{}].{}", kind_->key, origin_.index, field),
                        std::move(message), at});
}

bool Baking::isInPicture(std::string_view field, Point at) {
    const bool inside = Range{0, double(width())}.contains(at.x) && Range{0, screenHeight}.contains(at.y);
    if (!inside)
        fail(field, fmt::format("the {} is outside the picture", origin_.kind), at);
    return inside;
}

void Baking::addSurface(Polygon outline, std::string_view material, bool decor) {
    const auto own = std::span(baked_.materials).first(maxMaterials);
    // Past the limit of materials, which is an error already, any will do.
    const auto index = (std::ranges::find(own, material, &BakedMaterial::name) - own.begin()) % maxMaterials;
    layers.push_back({std::move(outline), material == airName ? Layer::air : static_cast<int>(index), decor});
}

void Baking::addBreakableBody(Pixel centre, double radius) {
    if (const std::optional<int> slot = take(breakable_))
        baked_.bodies.push_back({origin_, bakeDisc(radius), {{centre}}, 0, HoleState{1} << *slot});
}

void Baking::addClockedBody(double radius, std::vector<Pose> knots, int knotShift, std::string look) {
    if (std::ranges::count(knots, Pose{knots[0].centre}) == std::ssize(knots)) {
        knots.resize(1);
        knotShift = 0;
    }
    if (take(clocked_))
        baked_.bodies.push_back({origin_, bakeDisc(radius), std::move(knots), knotShift, 0, std::move(look)});
}

std::optional<int> Baking::take(Slots& slots) {
    if (slots.lists.empty() || slots.lists.back() != kind_->key)
        slots.lists.emplace_back(kind_->key);
    return ++slots.wanted <= slots.limit ? std::optional(static_cast<int>(slots.wanted) - 1) : std::nullopt;
}

void Baking::checkLimit(const Slots& slots) {
    if (slots.wanted > slots.limit)
        problems.push_back(
            {Severity::Error, slots.lists.back(),
             fmt::format("the hole has {} {}, and the C64's limit is {}; remove {}", slots.wanted,
                         fmt::join(slots.lists, " and "), slots.limit, slots.wanted - slots.limit)});
}

Pixel nearestCorner(Vertex vertex) {
    return {static_cast<int>((vertex.x + unitsPerPixel / 2) >> 8),
            static_cast<int>((vertex.y + unitsPerPixel / 2) >> 8)};
}

}  // namespace sixiron
