#pragma once

#include "core/compare/trajectory.hpp"
#include "core/terrain/bake.hpp"

#include <memory>

namespace sixiron {

struct TwinOptions {
    bool spin = false;  ///< Let the ball turn and roll, which the C64's never does.
    /// Box2D steps in each frame. Gravity, wind and drag act in the first alone, so the flight stays the
    /// same. With spin there are at least 8.
    int stepsPerFrame = 1;

    bool operator==(const TwinOptions&) const = default;
};

/// How a stroke ended in Box2D.
struct TwinEnd {
    Outcome outcome = Outcome::Moving;
    Point at{};  ///< px
    int frames = 0;
    HoleState state = 0;
};

/// A hole as a Box2D world. It gets the true shapes, the baked constants and the engine's launch vector, and
/// nothing from the engine after the launch. One twin plays any number of shots, on one thread at a time.
class Twin {
public:
    /// Keeps a reference to `bake`.
    explicit Twin(const Bake& bake, TwinOptions options = {});
    explicit Twin(Bake&&, TwinOptions = {}) = delete;
    ~Twin();

    /// Plays a stroke and records nothing. It stops as soon as the ball rests.
    TwinEnd play(Lie lie, Shot shot);

    Trajectory trace(Lie lie, Shot shot);

private:
    class World;
    std::unique_ptr<World> world_;
};

/// Plays the strokes one after another in Box2D, each from the free pixel nearest to where the last one
/// rested, and stops early once the ball is holed.
std::vector<Trajectory> traceTwinShots(const Bake& bake, Lie lie, std::span<const Shot> shots,
                                       TwinOptions options = {});

}  // namespace sixiron
