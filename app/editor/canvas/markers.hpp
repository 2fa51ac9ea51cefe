#pragma once

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/document/selection.hpp"

namespace sixiron {

struct Bake;

/// Where the tee's marker or the cup's flag can be taken hold of, in the hole's px.
QRectF markerBox(const Hole& hole, const Bake& bake, PartKind marker, double zoom);

/// Where the tee or the cup has landed; where it was put, if it has no ground.
Point markerFoot(const Hole& hole, const Bake& bake, PartKind marker);

/// Draws what stands on the ground: walls, tee, flag and movers. With `onGround`, also what the C64's
/// picture already has: the cup's hollow and the pegs.
void paintMarkers(QPainter& painter, const Hole& hole, const Bake& bake, PlayMoment moment, bool onGround);

}  // namespace sixiron
