#include "core/terrain/baking.hpp"

#include "core/course/materials.hpp"
#include "core/course/words.hpp"
#include "core/terrain/constants.hpp"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sixiron {
namespace {

/// The ball's centre touches it within `radius` and `margin` together.
Disc bakeDisc(double radius, double margin) {
    radius = std::clamp(radius, radiusRange.min, radiusRange.max + ballRadius - margin);
    const double across = 2 * (radius + margin);
    return {radius, static_cast<int>(std::ceil((across * across - 2) / 8))};
}

}  // namespace

Baking::Baking(const Hole& hole, const Planet& planet, BakedHole& baked)
    : hole_(hole), planet_(planet), baked_(baked) {
    for (const ElementKind* kind : elementKinds()) {
        kind_ = kind;
        if (kind->count(hole) > kind->limit)
            checkLimit({kind->limit, kind->count(hole), {std::string(kind->key)}, std::string(kind->key)});
        for (std::size_t i = 0; i < std::min(kind->count(hole), kind->limit); ++i) {
            origin_ = {kind->name, static_cast<int>(i)};
            kind->bake(hole, i, *this);
        }
    }
    for (const Slots* slots : {&breakable_, &clocked_, &doors_, &zones_, &wells_, &triggers_, &coins_})
        checkLimit(*slots);
    std::ranges::stable_partition(baked_.bodies, &Body::breakable);
}

Problem Baking::problem(Severity severity, std::string_view field, std::string message,
                        std::optional<Point> at) const {
    return {severity, fmt::format("{}[{}].{}", kind_->key, origin_.index, field), std::move(message), at};
}

void Baking::fail(std::string_view field, std::string message, std::optional<Point> at) {
    problems.push_back(problem(Severity::Error, field, std::move(message), at));
}

void Baking::warn(std::string_view field, std::string message, Point at) {
    problems.push_back(problem(Severity::Warning, field, std::move(message), at));
}

void Baking::expectRoom(std::string_view field, Pixel at, std::string message) {
    roomNeeded.emplace_back(
        at, problem(Severity::Error, field, std::move(message), Point{double(at.x), double(at.y)}));
}

bool Baking::isInPicture(std::string_view field, Point at) {
    const bool inside = Range{0, double(width())}.contains(at.x) && Range{0, screenHeight}.contains(at.y);
    if (!inside)
        fail(field, fmt::format("the {} is outside the picture", origin_.kind), at);
    return inside;
}

Layer Baking::layer(Polygon outline, std::string_view material) const {
    const auto own = std::span(baked_.materials).first(maxMaterials);
    // Past the limit of materials, which is an error unless this is scenery, any will do.
    const auto index = (std::ranges::find(own, material, &BakedMaterial::name) - own.begin()) % maxMaterials;
    return {std::move(outline), material == airName ? Layer::air : static_cast<int>(index)};
}

void Baking::addSurface(Polygon outline, std::string_view material, bool decor) {
    layers.emplace_back(layer(std::move(outline), material)).decor = decor;
    if (material == airName && !decor)
        for (std::vector<Layer>& gate : gateLayers)
            gate.push_back(layers.back());
}

void Baking::addGate(Polygon outline, std::string_view material, HoleState opens, HoleState closes,
                     bool breakable) {
    // Doors that come and go together are one, and so have no seam.
    auto gate = std::ranges::find_if(baked_.gates, [&](const Gate& other) {
        return !breakable && other.breaks == 0 && other.opens == opens && other.closes == closes;
    });
    if (gate == baked_.gates.end()) {
        const auto broken = std::ranges::count_if(baked_.gates, &Gate::breaks);
        if (!(breakable ? take(breakable_, "breakable shapes") : take(doors_, "kinds of door")))
            return;
        gate = baked_.gates.insert(
            gate, {origin_, opens, closes, breakable ? HoleState{1} << (maxPegs - 1 - broken) : 0});
        gateLayers.emplace_back();
    }
    gateLayers[static_cast<std::size_t>(gate - baked_.gates.begin())].push_back(
        layer(std::move(outline), material));
}

void Baking::addBreakableBody(Pixel centre, double radius) {
    const auto before = std::ranges::count_if(baked_.bodies, &Body::breakable);
    if (take(breakable_))
        baked_.bodies.push_back(
            {origin_, bakeDisc(radius, ballRadius), {{centre}}, 0, HoleState{1} << before});
}

void Baking::addClockedBody(Body body, double radius) {
    body.origin = origin_;
    body.disc = bakeDisc(radius, ballRadius);
    if (body.turnRate == 0 &&
        std::ranges::count(body.knots, Pose{body.knots[0].centre}) == std::ssize(body.knots)) {
        body.knots.resize(1);
        body.knotShift = 0;
    }
    if (take(clocked_))
        baked_.bodies.push_back(std::move(body));
}

void Baking::addZone(Polygon outline, Force force, double drag) {
    if (!take(zones_))
        return;
    const Fixed added = bakeDrag(planet_.drag + std::max(drag, 0.0)) - bakeDrag(planet_.drag);
    baked_.zones.push_back(
        {origin_, bakeAcceleration(force.x), bakeAcceleration(force.y), static_cast<int>(added.raw())});
    zoneOutlines.push_back(std::move(outline));
}

bool Baking::addWell(Pixel centre, double radius, double pull) {
    if (!take(wells_))
        return false;
    baked_.wells.push_back({origin_, centre,
                            static_cast<int>(std::lround(std::clamp<double>(radius, 1, maxWellRadius))),
                            bakeAcceleration(pull)});
    return true;
}

void Baking::addTrigger(Trigger trigger, double radius) {
    trigger.origin = origin_;
    trigger.disc = bakeDisc(radius, 0);
    if ((trigger.effect != Trigger::Effect::Sets || trigger.sets != 0) && take(triggers_))
        baked_.triggers.push_back(trigger);
}

HoleState Baking::switchBit(std::string_view name) const {
    for (std::size_t i = 0; i < std::min<std::size_t>(hole_.switches.size(), maxSwitches); ++i)
        if (foldName(hole_.switches[i].name) == foldName(name))
            return HoleState{1} << (firstSwitchBit + i);
    return 0;
}

HoleState Baking::coinBit() {
    return take(coins_) ? HoleState{1} << (firstCoinBit + coins_.wanted - 1) : 0;
}

bool Baking::take(Slots& slots, std::string_view name) {
    if (slots.path != kind_->key)
        slots.names.emplace_back(name.empty() ? kind_->key : name);
    slots.path = kind_->key;
    return ++slots.wanted <= slots.limit;
}

void Baking::checkLimit(const Slots& slots) {
    if (slots.wanted > slots.limit)
        problems.push_back(
            {Severity::Error, slots.path,
             fmt::format("the hole has {} {}, and the C64's limit is {}; remove {}", slots.wanted,
                         fmt::join(slots.names, " and "), slots.limit, slots.wanted - slots.limit)});
}

Pixel nearestCorner(Vertex vertex) {
    return {static_cast<int>((vertex.x + unitsPerPixel / 2) >> 8),
            static_cast<int>((vertex.y + unitsPerPixel / 2) >> 8)};
}

}  // namespace sixiron
