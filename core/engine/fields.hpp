#pragma once

#include "core/engine/contact.hpp"
#include "core/terrain/bodies.hpp"

#include <bit>

// Zones, wells and portals: what changes the velocity without a contact. Twins: runtime/engine/fields.s and
// triggers.s.

namespace sixiron {

/// What the fields at a pixel leave for the rest of the frame to know.
struct FieldEffect {
    int drag = 0;         ///< With the planet's, in 65536ths.
    bool drives = false;  ///< There is a force there.
};

template <class Arithmetic>
FieldEffect applyFields(const BakedHole& hole, Pixel at, Velocity<Arithmetic>& velocity) {
    FieldEffect effect{static_cast<int>(hole.constants.drag.raw())};
    const unsigned features = hole.featuresAt(at);
    for (unsigned zones = features & feature::zones; zones != 0; zones &= zones - 1) {
        const BakedZone& zone = hole.zones[static_cast<std::size_t>(std::countr_zero(zones))];
        velocity = velocity + velocity.of(zone.ax, zone.ay);
        effect.drag = std::min(effect.drag + zone.drag, 0xFFFF);
        effect.drives = effect.drives || zone.ax != Fixed{} || zone.ay != Fixed{};
    }
    for (std::size_t i = 0; (features & feature::well) != 0 && i < hole.wells.size(); ++i) {
        const BakedWell& well = hole.wells[i];
        const std::int64_t across = fold(at.x - well.centre.x);
        const std::int64_t up = fold(at.y - well.centre.y);
        if (across * across + up * up >= well.radius * well.radius)
            continue;
        const auto outwards =
            Arithmetic::direction(mirrored(coarseNormal(static_cast<int>(across), static_cast<int>(up)),
                                           at.x < well.centre.x, at.y >= well.centre.y));
        const auto pull = static_cast<typename Arithmetic::Speed>(well.pull.raw());
        velocity = {velocity.x - Arithmetic::scale(pull, outwards.cos),
                    velocity.y + Arithmetic::scale(pull, outwards.sin)};
        clampSpeed(velocity);
        effect.drives = true;
    }
    return effect;
}

/// Anticlockwise, as a normal counts.
template <class Arithmetic>
void turnVelocity(Velocity<Arithmetic>& velocity, int turn) {
    constexpr auto scale = Arithmetic::scale;
    const auto by = Arithmetic::direction(turn);
    velocity = {scale(velocity.x, by.cos) + scale(velocity.y, by.sin),
                scale(velocity.y, by.cos) - scale(velocity.x, by.sin)};
    clampSpeed(velocity);
}

}  // namespace sixiron
