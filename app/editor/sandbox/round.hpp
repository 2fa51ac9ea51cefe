#pragma once

#include "core/compare/trajectory.hpp"
#include "core/terrain/bake.hpp"

#include <memory>

namespace sixiron {

/// A moment of a stroke.
struct Playhead {
    int frame = 0;    ///< Whole frames since the launch.
    int substep = 0;  ///< The C64's substeps into the next frame.

    auto operator<=>(const Playhead&) const = default;
};

/// The strokes played on a hole so far, and the last of them in both engines.
struct Round {
    std::shared_ptr<const Bake> bake{};
    std::optional<Pixel> start{};  ///< Unset if the hole cannot be played, or not from there.
    std::vector<ShotTrace> strokes{};

    Trajectory c64{};
    Trajectory box2d{};  ///< From the same lie as the C64's.
    /// For each of the C64's frames, the ball after each substep; at least one.
    std::vector<std::vector<Point>> substeps{};

    bool empty() const { return strokes.empty(); }
    bool holed() const { return !empty() && c64.outcome == Outcome::Holed; }
    /// Frames until both balls have ended.
    int length() const { return std::max(c64.length(), box2d.length()); }
    int substepsIn(int frame) const;
    std::vector<Shot> shots() const;
    /// With penalties.
    int score() const;

    // These two need a start.
    /// Where the last stroke was played from, or the first will be.
    Lie lastLie() const;
    /// Where the next stroke will be played from; the start again once the ball is holed.
    Lie nextLie() const;

    // These two need a stroke.
    Point c64At(Playhead head) const;
    /// Box2D has no substeps, so within a frame its ball is put on the straight line.
    Point box2dAt(Playhead head) const;
};

/// Plays the shots from the tee, or `from` as placeBall takes it, and stops early once the ball is holed.
Round playRound(std::shared_ptr<const Bake> bake, std::optional<Point> from, std::span<const Shot> shots,
                bool spin);

/// Whether the frame with this index ends with a jump through a portal.
bool jumpsIn(const Trajectory& path, int frame);

inline Point centreOf(Pixel pixel) {
    return {pixel.x + 0.5, pixel.y + 0.5};
}

}  // namespace sixiron
