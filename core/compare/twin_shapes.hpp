#pragma once

#include "core/terrain/bake.hpp"

#include <box2d/box2d.h>

// A hole's shapes as Box2D's bodies and fixtures.

namespace sixiron::twin {

// Box2D moves a body at most 2 units a step, and its skin and slop are fixed in units. At 16 px a unit the
// fastest ball still fits, and the slop is half of what it would be in metres.
inline constexpr double units = 1.0 / 16;
inline constexpr double unitsPerSecond = units * framesPerSecond;

inline b2Vec2 toBox(Point point, double scale = units) {
    return {float(point.x * scale), float(point.y * scale)};
}

inline Point fromBox(b2Vec2 vector, double scale = units) {
    return {vector.x / scale, vector.y / scale};
}

/// What a fixture stands for.
struct Part {
    int material = 0;
    int body = -1;  ///< Index into BakedHole::bodies; -1 for ground.
    int gate = -1;  ///< Index into BakedHole::gates; -1 for all else.

    static Part of(b2Fixture& fixture);
};

struct Bodies {
    b2Body* ball = nullptr;
    std::vector<std::pair<const Body*, b2Body*>> movers{};
};

/// Gives the world the ground, every gate and peg whatever the state, the movers and the ball.
Bodies addHole(b2World& world, const Bake& bake, bool spin);

}  // namespace sixiron::twin
