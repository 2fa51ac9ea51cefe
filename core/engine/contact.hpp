#pragma once

#include "core/engine/arithmetic.hpp"
#include "core/engine/rules.hpp"

// What a surface does to the ball's velocity. Twin: runtime/engine/contact.s.

namespace sixiron {

template <class Arithmetic>
void clampSpeed(Velocity<Arithmetic>& velocity) {
    constexpr typename Arithmetic::Speed limit = maxSpeed;
    if (std::max(std::abs(velocity.x), std::abs(velocity.y)) > limit) [[unlikely]]
        velocity = {std::clamp(velocity.x, -limit, limit), std::clamp(velocity.y, -limit, limit)};
}

/// Positive if the ball is going into the surface.
template <class Arithmetic>
auto approachSpeed(Velocity<Arithmetic> velocity, const Touch<Arithmetic>& touch) {
    return Arithmetic::scale(velocity.y, touch.normal.sin) - Arithmetic::scale(velocity.x, touch.normal.cos);
}

/// How a surface answers one contact. The units are BakedMaterial's.
struct Response {
    int restitution = 0;
    int reboundLimit = 0;
    int softLimit = 0;
    int friction = 0;
    int belt = 0;
    int kick = 0;
};

/// The friction at this frame of a stroke, for a ball that is rising or not.
inline int frictionAt(int frames, const BakedMaterial& material, int normal, bool rising) {
    const bool tired = frames >= tiredFrom && (rising || frames >= spentFrom || material.grips(normal));
    return tired ? std::max(material.friction, tiredFriction) : material.friction;
}

/// What a material does at this frame of a stroke.
inline Response responseOf(const BakedMaterial& material, const Constants& constants, int frames, int normal,
                           bool rising) {
    const int limit = constants.reboundLimit(frames);
    const int kick = std::min(material.kick, limit);
    return {material.restitution,
            limit,
            kick == 0 ? material.softLimit : 0,
            frictionAt(frames, material, normal, rising),
            frames < calmFrom ? material.belt : 0,
            kick};
}

/// A bounce and its friction.
template <class Arithmetic>
struct Impulse {
    using Speed = typename Arithmetic::Speed;

    /// `velocity` is the ball's, as the surface sees it.
    Impulse(Velocity<Arithmetic> velocity, Speed approach, const Touch<Arithmetic>& touch, Response response)
        : soft(approach < response.softLimit * 256) {
        constexpr auto scale = Arithmetic::scale;
        const auto cos = touch.normal.cos;
        const auto sin = touch.normal.sin;
        const Speed rebound =
            soft ? 0 : std::min<Speed>(scale(approach, response.restitution), response.reboundLimit * 256);
        const Speed out = approach + rebound;
        const Speed slip = scale(velocity.x, sin) + scale(velocity.y, cos) - response.belt * 256;
        const Speed grip = std::min(scale(out, response.friction), std::abs(slip));
        leftwards = slip < 0;
        slide = std::abs(slip) - grip;
        const Speed back = leftwards ? -grip : grip;
        const Speed away = out + response.kick * 256;
        // A dull bounce that friction stops from sliding is its rebound and nothing else.
        if (!soft && response.restitution < dullRestitution && slide == 0 &&
            (response.belt | response.kick) == 0)
            change = {scale(rebound, cos) - velocity.x, -scale(rebound, sin) - velocity.y};
        else
            change = {scale(away, cos) - scale(back, sin), -scale(away, sin) - scale(back, cos)};
    }

    bool soft;                    ///< Too slow to bounce.
    bool leftwards = false;       ///< The way of the slide, for a ball on top of the surface.
    Speed slide = 0;              ///< What friction leaves of the speed along the surface.
    Velocity<Arithmetic> change;  ///< To the ball's velocity.
};

}  // namespace sixiron
