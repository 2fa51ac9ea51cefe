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

/// A mover shoves the ball at most this many pixels for each pixel that it goes itself. If that does not free
/// the ball, it is crushed.
inline constexpr int maxShove = 3;
/// So is a ball that movers hold still for this many frames, since it may not rest on them.
inline constexpr int patience = 100;

/// From the first of these frames on, friction is at least `tiredFriction` unless the ball is sliding down a
/// slope that cannot hold it; from the second on, even then. Both are multiples of 256.
inline constexpr int tiredFrom = 1536;
inline constexpr int spentFrom = 2816;
inline constexpr int tiredFriction = 256;

/// From this frame on, fields, portals and belts leave the ball alone, so that it can come to rest. A
/// multiple of 256.
inline constexpr int calmFrom = 2560;

/// Under this restitution, in 256ths, what rounding leaves of the impact could swamp the rebound.
inline constexpr int dullRestitution = 32;

/// How far a snap puts the ball from the edge of the pixel that blocked it.
inline constexpr Raw snapClearance = 65536 / 4;

/// A ball that drops onto a stair with one of these normals, slopes to 56°, is held up by it. Pushing it off
/// sideways would speed its slide.
inline constexpr int landsFrom = 96;
inline constexpr int landsTo = 416;

/// A slide slower than this would not cross a pixel before the timeout, so it counts as a halt.
inline constexpr Raw crawl = 4;

// Bits of Ball::restSigns.
// The first two say that the last soft contact was too steep to hold, and which way it faced. Both
// together say that it left a driven ball stuck.
inline constexpr std::uint8_t slopeFacedLeft = 1;
inline constexpr std::uint8_t slopeFacedRight = 2;
inline constexpr std::uint8_t slopeSigns = slopeFacedLeft | slopeFacedRight;
inline constexpr std::uint8_t oneStall = 4;
inline constexpr std::uint8_t stallCount = 28;  ///< How often the ball has been brought to a halt, up to 7.

}  // namespace sixiron
