#pragma once

#include "app/services/check.hpp"
#include "core/compare/trajectory.hpp"

namespace sixiron {

struct ShootOptions {
    std::optional<Point> from{};  ///< Where the ball starts, if not on the tee; see placeBall.
    bool box2d = false;           ///< Play in the Box2D twin instead of the C64's engine.
};

/// A stroke as the command line and scripts report it.
struct PlayedStroke {
    Shot shot{};
    Trajectory path{};
    std::vector<Ball> states{};            ///< One for each frame; none from Box2D.
    std::vector<std::string> materials{};  ///< One for each impact: a material's name, "peg" or "mover".
    std::string hazard{};                  ///< See hazardOf.
};

/// Plays the shots one after another, and stops early once the ball is holed. Throws UsageError if
/// there is no room for the ball at `from`.
std::vector<PlayedStroke> shoot(const Bake& baked, std::span<const Shot> shots,
                                const ShootOptions& options = {});

/// The score, with penalties.
int countStrokes(std::span<const PlayedStroke> strokes);

}  // namespace sixiron
