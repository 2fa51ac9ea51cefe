#pragma once

#include "core/course/problem.hpp"
#include "core/terrain/baked_hole.hpp"
#include "core/terrain/outline.hpp"

namespace sixiron {

/// What is drawn at the centre of each pixel of the picture.
struct Paint {
    static constexpr std::uint8_t air = 0xFF;
    static constexpr std::uint8_t decorBit = 0x10;

    int width = 0;
    /// Row by row: `air`, or an index into BakedHole::materials, with decorBit set on scenery.
    std::vector<std::uint8_t> pixels{};

    std::uint8_t at(int x, int y) const { return pixels[static_cast<std::size_t>(y * width + x)]; }
};

/// How a gate looks.
struct GateShape {
    Outline outline{};
    /// Its pixels of the picture: an index into Paint::pixels, and the material.
    std::vector<std::pair<std::size_t, std::uint8_t>> pixels{};
};

struct Bake {
    BakedHole hole;                  ///< For the engines.
    Outline outline;                 ///< For Box2D and the design view.
    Paint paint;                     ///< For the C64 picture. Like the outline, it has no gate.
    std::vector<Problem> problems;   ///< Paths start inside the hole; see inHole.
    std::vector<GateShape> gates{};  ///< For each of BakedHole::gates.
    std::vector<Polygon> zones{};    ///< The true outline of each of BakedHole::zones.

    /// With an error the ground is still there to be drawn, but the tee and the cup may be missing.
    bool playable() const { return !hasErrors(problems); }
};

/// Turns shapes into what the engines read, the same bytes on every machine. Takes any hole, and reports
/// what is wrong with it; a constant outside its range is held at the nearer end. `planet.holes` is not read.
Bake bake(const Hole& hole, const Planet& planet, double strength);

Bake bake(const Project& project, HoleRef ref);

/// The picture with the gates that are there in this state.
Paint paintIn(const Bake& bake, HoleState state);

/// The free pixel for a ball put at `point`: its own, or one up to 4 px higher if it would touch the
/// ground there. Nothing if the point is in the ground or outside the hole.
std::optional<Pixel> placeBall(const BakedHole& hole, Point point);

/// The last free pixel straight below a free one.
Pixel dropBall(const BakedHole& hole, Pixel from);

}  // namespace sixiron
