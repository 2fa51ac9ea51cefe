#pragma once

#include "core/math/multiply.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

// The numbers that the scalar, batch and 6502 engines share. runtime/engine/rules.inc is made from them.

/// Of each part of the velocity. Just under 20 px a frame, so that a twentieth of it is under a pixel.
inline constexpr Raw maxSpeed = 20 * 65536 - 256;
inline constexpr int maxSubsteps = 20;
inline constexpr int twentieth = 13;  ///< In 256ths; a little over, so the last substep is the shortest.
/// Added to a speed before the substeps are counted, so that the last, which takes the remainder, is under a
/// pixel too.
inline constexpr Raw substepSlack = 256;
inline constexpr Raw maxStep = 65535;

/// A frame ends early rather than give more impulses, or be blocked more often. This bounds its cycles.
inline constexpr int maxContacts = 2;
inline constexpr int maxTouches = 4;

/// The 6502 has time in a frame for so many substeps. A touch takes the time of several, and an impulse of
/// more; the frame's last substeps are dropped to make room. All of these are even, for sparseSubsteps.
inline int frameAllowance(const BakedHole& hole) {
    return hole.bodies.empty() ? 38 : 36 - 2 * static_cast<int>(hole.clockedBodies().size());
}
inline constexpr int touchEffort = 4;
inline constexpr int impulseEffort = 10;

/// Takes the effort from the frame's spare time, and then from the substeps left. False if none remains.
constexpr bool afford(int effort, int& spare, int& left) {
    left -= std::max(effort - spare, 0);
    spare = std::max(spare - effort, 0);
    return left > 0;
}

/// With this many substeps or more, pegs and movers are tried on every second one.
inline constexpr int sparseSubsteps = 8;

/// How far a snap puts the ball from the edge of the pixel that blocked it.
inline constexpr Raw snapClearance = 65536 / 4;

/// A ball that drops onto a stair with one of these normals, slopes to 56°, is held up by it. Pushing it off
/// sideways would speed its slide.
inline constexpr int landsFrom = 96;
inline constexpr int landsTo = 416;

/// A slide slower than this would not cross a pixel before the timeout, so it counts as a halt.
inline constexpr Raw crawl = 4;

// Bits of Ball::restSigns.
// The first two say that the last soft contact was too steep to hold, and which way it faced.
inline constexpr std::uint8_t slopeFacedLeft = 1;
inline constexpr std::uint8_t slopeFacedRight = 2;
inline constexpr std::uint8_t slopeSigns = slopeFacedLeft | slopeFacedRight;
inline constexpr std::uint8_t oneStall = 4;
inline constexpr std::uint8_t stallCount = 28;  ///< How often the ball has been brought to a halt, up to 7.

}  // namespace sixiron
