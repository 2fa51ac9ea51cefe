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

/// A bounce and its friction.
template <class Arithmetic>
struct Impulse {
    using Speed = typename Arithmetic::Speed;

    /// `velocity` is the ball's, as the surface sees it.
    Impulse(Velocity<Arithmetic> velocity, Speed approach, const Touch<Arithmetic>& touch,
            const BakedMaterial& material)
        : soft(approach < material.softLimit * 256) {
        constexpr auto scale = Arithmetic::scale;
        const auto [cos, sin] = touch.normal;
        const Speed out = soft ? approach : approach + scale(approach, material.restitution);
        const Speed slip = scale(velocity.x, sin) + scale(velocity.y, cos);
        const Speed grip = std::min(scale(out, material.friction), std::abs(slip));
        leftwards = slip < 0;
        slide = std::abs(slip) - grip;
        const Speed back = leftwards ? -grip : grip;
        change = {scale(out, cos) - scale(back, sin), -scale(out, sin) - scale(back, cos)};
    }

    bool soft;                    ///< Too slow to bounce.
    bool leftwards = false;       ///< The way of the slide, for a ball on top of the surface.
    Speed slide = 0;              ///< What friction leaves of the speed along the surface.
    Velocity<Arithmetic> change;  ///< To the ball's velocity.
};

}  // namespace sixiron
