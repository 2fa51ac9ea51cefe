#pragma once

#include "core/engine/step.hpp"

#include <span>

namespace sixiron {

/// Plays a stroke to its end, and returns the ball as it is then.
Ball playShot(const BakedHole& hole, Lie lie, Shot shot);

/// Plays a moving ball on to the end of its stroke.
void playOn(Ball& ball, const BakedHole& hole);

/// The lie for the next stroke. After a penalty the ball is back at `before`, but the hole keeps its state.
Lie nextLie(Lie before, const Ball& ended);

/// A stroke with all that happened in it.
struct ShotTrace {
    Lie lie{};
    Shot shot{};
    Ball launched{};
    std::vector<Ball> frames{};  ///< The ball after each frame; never empty.
    std::vector<Contact> contacts{};
    std::vector<Event> events{};

    Outcome outcome() const { return frames.back().status; }
};

ShotTrace traceShot(const BakedHole& hole, Lie lie, Shot shot);

/// Plays the strokes one after another, and stops early once the ball is holed.
std::vector<ShotTrace> traceShots(const BakedHole& hole, Lie lie, std::span<const Shot> shots);

}  // namespace sixiron
