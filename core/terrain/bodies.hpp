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

/// The same for a body, whichever way it is turned.
constexpr int spanOf(const Body& body) {
    return discSpan(body.disc) + (body.length == 0 ? 0 : body.length / 2 + 2);
}

/// Where a body is at a clock value. Twin: sx_mover_at in runtime/engine/movers.s.
inline Pose poseAt(const Body& body, int clock) {
    Pose pose = body.knots[static_cast<std::size_t>(clock >> body.knotShift) & (body.knots.size() - 1)];
    const int frames = clock & ((1 << body.knotShift) - 1);
    // Rounded from 16ths to pixels.
    const auto travel = [frames](int speed) { return (speed * frames + (speed < 0 ? -8 : 8)) / 16; };
    pose.centre = {pose.centre.x + travel(pose.vx), pose.centre.y + travel(pose.vy)};
    pose.angle = (body.angle + body.turnRate * clock) & (normalCount - 1);
    return pose;
}

/// Where a pixel's centre is from the nearest point of a capsule's axis, in half pixels, as the capsule sees
/// it. Twin: capsule_offset in runtime/engine/capsules.s.
struct AxisOffset {
    AxisOffset(const Body& body, const Pose& pose, Pixel pixel) {
        const int x = 2 * (pixel.x - pose.centre.x) + 1;
        const int y = 2 * (pixel.y - pose.centre.y) + 1;
        const Direction axis = normalDirections[static_cast<std::size_t>(pose.angle)];
        const int back = y * axis.sin - x * axis.cos;
        const int down = x * axis.sin + y * axis.cos;
        along = std::clamp(((std::abs(back) + 128) >> 8) - body.length, 0, 255);
        across = std::min((std::abs(down) + 128) >> 8, 255);
        behind = back >= 0;
        below = down >= 0;
    }

    int along;
    int across;
    bool behind;
    bool below;
};

/// As discDistance, for any body.
inline std::int64_t distanceFrom(const Body& body, const Pose& pose, Pixel pixel) {
    if (body.length == 0)
        return discDistance(pixel, pose.centre);
    const AxisOffset offset(body, pose, pixel);
    return (offset.along * offset.along + offset.across * offset.across) / 8;
}

/// Whether a ball in this pixel touches the body.
inline bool covers(const Body& body, const Pose& pose, Pixel pixel) {
    return distanceFrom(body, pose, pixel) < body.disc.reach;
}

inline bool covers(const Trigger& trigger, Pixel pixel) {
    return discDistance(pixel, trigger.centre) < trigger.disc.reach;
}

/// The normal that it meets there.
inline int normalAt(const Body& body, const Pose& pose, Pixel pixel) {
    if (body.length == 0)
        return normalOf(2 * (pixel.x - pose.centre.x) + 1, 2 * (pixel.y - pose.centre.y) + 1);
    const AxisOffset offset(body, pose, pixel);
    return (mirrored(coarseNormal(offset.along, offset.across), offset.behind, offset.below) + pose.angle) &
           (normalCount - 1);
}

/// The diagonal neighbour that lies the way of a normal, as an offset.
constexpr Pixel diagonalOf(int normal) {
    return {((normal + 256) & 512) != 0 ? -1 : 1, normal < 512 ? -1 : 1};
}

/// 16ths of a px/frame for each 128 px from the centre of a body that turns.
constexpr int spinOf(const Body& body) {
    return ((body.turnRate < 0 ? -body.turnRate : body.turnRate) * 201 + 8) / 16;
}

/// What turning adds to the speed of a body so many half pixels from its centre, in 16ths of a px/frame.
constexpr int turningSpeed(const Body& body, int halfPixels) {
    return (halfPixels * spinOf(body) + 128) >> 8;
}

/// The velocity of the part of a body that touches this pixel, in 16ths of a px/frame.
inline Pixel surfaceVelocity(const Body& body, const Pose& pose, Pixel pixel) {
    const auto part = [&](int offset) {
        const int speed = turningSpeed(body, 2 * fold(offset) + 1);
        return (offset < 0) != (body.turnRate < 0) ? -speed : speed;
    };
    return {pose.vx + part(pixel.y - pose.centre.y), pose.vy - part(pixel.x - pose.centre.x)};
}

/// The most that a body's centre goes along either axis in one frame, px.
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
