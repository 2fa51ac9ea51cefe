#pragma once

#include "core/math/angles.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// Counts pixels away from a corner between pixels, the same on both sides: -2, -1, 0, 1 give 1, 0, 0, 1.
constexpr int fold(int offset) {
    return offset < 0 ? ~offset : offset;
}

/// How far a pixel's centre is from a disc's. The square of that distance is 2 × this + ½.
constexpr std::int64_t discDistance(Pixel pixel, Pixel centre) {
    const std::int64_t x = fold(pixel.x - centre.x);
    const std::int64_t y = fold(pixel.y - centre.y);
    return (x * (x + 1) + y * (y + 1)) / 2;
}

/// A disc touches the ball only in pixels from its centre - span to its centre + span - 1, along either axis.
constexpr int discSpan(const Disc& disc) {
    int span = 0;
    while (span * (span + 1) / 2 < disc.reach)
        ++span;
    return span;
}

/// Where a body is at a clock value. Twin: sx_mover_at in runtime/engine/movers.s.
inline Pose poseAt(const Body& body, int clock) {
    Pose pose = body.knots[static_cast<std::size_t>(clock >> body.knotShift) & (body.knots.size() - 1)];
    const int frames = clock & ((1 << body.knotShift) - 1);
    // Rounded from 16ths to pixels.
    const auto travel = [frames](int speed) { return (speed * frames + (speed < 0 ? -8 : 8)) / 16; };
    pose.centre = {pose.centre.x + travel(pose.vx), pose.centre.y + travel(pose.vy)};
    return pose;
}

/// Whether a ball in this pixel touches the body.
inline bool covers(const Body& body, const Pose& pose, Pixel pixel) {
    return discDistance(pixel, pose.centre) < body.disc.reach;
}

/// The normal that it meets there.
inline int normalAt(const Pose& pose, Pixel pixel) {
    return normalOf(2 * (pixel.x - pose.centre.x) + 1, 2 * (pixel.y - pose.centre.y) + 1);
}

/// The most that a body goes along either axis in one frame, px.
inline int strideOf(const Body& body) {
    int stride = 0;
    for (int clock = 0; clock < body.lap(); ++clock) {
        const Pixel from = poseAt(body, clock).centre;
        const Pixel to = poseAt(body, clock + 1).centre;
        stride = std::max({stride, std::abs(to.x - from.x), std::abs(to.y - from.y)});
    }
    return stride;
}

/// Whether a mover is over a ball that lies in this pixel. Twin: sx_covered in runtime/engine/shove.s.
inline bool isCovered(const BakedHole& hole, Pixel pixel, int clock) {
    return std::ranges::any_of(hole.clockedBodies(),
                               [&](const Body& body) { return covers(body, poseAt(body, clock), pixel); });
}

/// Movers pass over a resting ball, so a stroke waits for the first clock from this one at which none is
/// there. If there is none, it does not wait.
inline int firstClearClock(const BakedHole& hole, Pixel pixel, int clock) {
    for (int wait = 0; wait < hole.clocks(); ++wait)
        if (!isCovered(hole, pixel, clock + wait))
            return (clock + wait) & (clockCount - 1);
    return clock;
}

}  // namespace sixiron
