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

/// A body's bit of Ball::insideMovers; none for a breakable one.
inline std::uint8_t moverBit(const BakedHole& hole, std::size_t index) {
    return hole.bodies[index].breakable()
               ? 0
               : static_cast<std::uint8_t>(1U << (index - hole.breakableBodies().size()));
}

}  // namespace sixiron
