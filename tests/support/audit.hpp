#pragma once

#include "core/engine/play.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron::test {

/// What an Auditor saw in one stroke.
struct Audit {
    Ball ended;
    bool tunnelled =
        false;             ///< A substep skipped a pixel, or took the ball to one too near the true outline.
    bool slipped = false;  ///< It rested where the true slope and the wind would not let it.
    bool inMover = false;  ///< A frame left it more than a pixel inside a mover, and did not end the stroke.
    bool metBody = false;
    double gain = 0;  ///< The most that one contact with a still surface added to the speed, px/frame.
};

/// Judges the engine by the true outline, in doubles, without reading the mask or the normal table.
class Auditor {
public:
    explicit Auditor(const Bake& bake);

    Audit play(Lie lie, Shot shot);

    /// Whether friction, or two faces together, could hold a ball within a pixel of this one's centre.
    bool holds(Pixel pixel) const;

private:
    struct Edge {
        Point from, to;
        int material = 0;
    };
    struct Nearest {
        double distance = 0;
        Point normal;
        int material = 0;
    };

    Nearest nearest(Point point) const;
    bool isClear(Pixel pixel);

    const BakedHole& hole_;
    std::vector<Edge> edges_;
    std::vector<signed char> clear_;  ///< By grid index: 1, -1, or 0 until it is asked for.
};

/// The mean angle, in degrees, between where hard bounces off straight edges send the ball and where exact
/// arithmetic on the true edge would. Slopes, built-in materials and shots are seeded.
double meanBounceError(int slopes, int shotsEach);

}  // namespace sixiron::test
