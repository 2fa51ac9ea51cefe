#pragma once

#include "app/editor/document/selection.hpp"

// A smooth shape names its corners by their places among its points, so every edit of those goes through
// here.

namespace sixiron {

/// Whether the outline turns sharply at this point. In a shape that is not smooth, it always does.
bool isCorner(const Shape& shape, int point);

/// Adds a point to the owner's list, at `index`. Between two corners it is a corner.
void insertPoint(Hole& hole, Part owner, int index, Point point);
void erasePoint(Hole& hole, Part point);

/// Makes the selected points of shapes corners; if all are corners already, it makes them curves.
void toggleCorners(Hole& hole, const Selection& selection);

}  // namespace sixiron
