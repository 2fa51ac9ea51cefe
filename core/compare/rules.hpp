#pragma once

#include "core/compare/trajectory.hpp"

namespace sixiron {

// The rules of the game in real numbers, for the models that have no pixel grid to tell them.

/// Neither part of the velocity exceeds this, px/frame.
inline constexpr double speedLimit = 20;

/// Gravity and wind together, px/frame².
Point acceleration(const Constants& constants);

Motion motionOf(const Pose& pose);

/// Where a stroke ends without the ball touching anything.
struct Crossing {
    Outcome outcome = Outcome::Holed;  ///< Holed or Out.
    Point at{};
};

/// Whether a ball that moves straight from `from` to `to` drops into the cup or leaves the picture.
std::optional<Crossing> findCrossing(const BakedHole& hole, Point from, Point to);

}  // namespace sixiron
