#pragma once

#include "core/course/project.hpp"
#include "core/engine/play.hpp"

namespace sixiron {

/// The ball at one moment.
struct Motion {
    Point at{};        ///< Centre, px.
    Point velocity{};  ///< px/frame

    bool operator==(const Motion&) const = default;
};

/// An impulse on the ball, or its touching a hazard.
struct Impact {
    int frame = 0;  ///< Index into Trajectory::frames.
    Origin origin{};
    int material = 0;  ///< Index into BakedHole::materials.
    Point at{};        ///< The ball's centre, px.
    Point normal{};    ///< A unit vector, y down.
    Point before{};    ///< Velocity, px/frame.
    Point after{};

    /// 0 to 360: 0 is right, 90 is up.
    double normalDegrees() const;
};

/// A stroke in real numbers: the form in which every model of the ball is compared with the others.
struct Trajectory {
    Motion launched{};
    std::vector<Motion> frames{};  ///< The ball after each frame; never empty.
    std::vector<Impact> impacts{};
    Outcome outcome = Outcome::Moving;
    std::vector<HoleState> states{};  ///< After each frame.
    bool crushed = false;             ///< The hazard was a mover's squeeze.

    /// The ball once `count` frames have passed. After its last frame it stays where it is.
    Motion after(int count) const;
    Point end() const { return frames.back().at; }
    int length() const { return static_cast<int>(frames.size()); }
};

Point toPoint(FixedVector vector);
Motion toMotion(const Ball& ball);

/// The unit vector of a ten-bit normal, y down.
Point normalVector(int normal);

/// A stroke of the fixed-point engine, with an impact for each of its contacts.
Trajectory toTrajectory(const ShotTrace& trace);

}  // namespace sixiron
