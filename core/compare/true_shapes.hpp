#pragma once

#include "core/terrain/bake.hpp"

// The elements as they are drawn, for the models that have no pixel grid.

namespace sixiron {

/// Whether a ball here is in the ground that the outline borders, or sunk into its edge.
bool overlaps(const Outline& outline, Point ball);

/// From the nearest point of a body's axis to `point`. A disc's axis is its centre. `angle` counts as a
/// normal does.
Point awayFrom(const Body& body, Point centre, double angle, Point point);

Point centreOf(const Trigger& trigger);
bool isInside(const Trigger& trigger, Point point);

/// How far along the straight way, from 0 to 1, a ball is first inside the trigger.
std::optional<double> entryInto(const Trigger& trigger, Point from, Point to);

/// What the zones and wells do to a ball in one frame.
struct TrueFields {
    Point pull{};  ///< px/frame²
    int drag = 0;  ///< With the planet's, in 65536ths.
    bool drives = false;
    std::optional<Origin> origin{};  ///< The last of them that the ball is in.
};

TrueFields fieldsAt(const Bake& bake, Point point);

}  // namespace sixiron
