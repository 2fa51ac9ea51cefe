#pragma once

#include "core/engine/ball.hpp"

namespace sixiron {

struct FixedVector {
    Fixed x{};
    Fixed y{};

    bool operator==(const FixedVector&) const = default;
};

/// An impulse on the ball, or its touching a hazard.
struct Contact {
    int frame = 0;  ///< Index of the frame it happened in; the first is 0.
    Origin origin{};
    int material = 0;       ///< Index into BakedHole::materials.
    int normal = 0;         ///< 0 to 1023: 0 is right, 256 is up.
    bool soft = false;      ///< Too slow to bounce.
    FixedVector at{};       ///< The ball's centre, at its last free place.
    FixedVector blocked{};  ///< Where it tried to go.
    FixedVector before{};   ///< Velocity, px/frame.
    FixedVector after{};
};

/// The ball has gone through a portal, set a switch, broken a shape or taken a coin.
struct Event {
    int frame = 0;  ///< As Contact::frame.
    Origin origin{};

    /// "portal", "switch", "break" or "coin"
    std::string_view name() const { return origin.kind == "shape" ? "break" : origin.kind; }
    bool operator==(const Event&) const = default;
};

/// Is told what happens inside a frame.
class FrameObserver {
public:
    virtual ~FrameObserver() = default;
    virtual void substep(FixedVector /*position*/) {}
    virtual void contact(const Contact& /*contact*/) {}
    virtual void event(const Event& /*event*/) {}
};

/// The ball as the club leaves it. `lie.at` must be a free pixel. Its clock is the shot's, or later if it had
/// to wait for a mover to pass. Twin: sx_launch in runtime/engine/launch.s.
Ball launch(const BakedHole& hole, Lie lie, Shot shot);

/// Advances a moving ball by one frame and returns its status. Twin: sx_step in runtime/engine/step.s.
Outcome stepFrame(Ball& ball, const BakedHole& hole);
Outcome stepFrame(Ball& ball, const BakedHole& hole, FrameObserver& observer);

}  // namespace sixiron
