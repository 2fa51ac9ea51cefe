#pragma once

#include "core/course/project.hpp"

#include <QRectF>

#include <set>
#include <span>

class QTransform;

namespace sixiron {

enum class PartKind { Shape, Mover, Peg, Tee, Cup };

/// A thing in a hole, or one point of a shape or of a mover's path.
struct Part {
    static constexpr int whole = -1;

    PartKind kind = PartKind::Shape;
    std::size_t index = 0;
    int point = whole;

    Part owner() const { return {kind, index}; }
    bool isPoint() const { return point != whole; }
    auto operator<=>(const Part&) const = default;
};

using Selection = std::set<Part>;

/// Every whole thing in the hole, from the bottom up.
std::vector<Part> allParts(const Hole& hole);

/// Empty if the hole has no such part.
std::span<const Point> pointsOf(const Hole& hole, Part part);

std::vector<Point> pointsOf(const Hole& hole, const Selection& selection);

/// The things that are selected, or that have a selected point.
Selection ownersOf(const Selection& selection);

/// The indices of those owners that are of one kind.
std::vector<std::size_t> indicesOf(const Selection& selection, PartKind kind);

QRectF boundsOf(std::span<const Point> points);

/// The points inside the area; a thing whose points are all inside is taken whole.
Selection partsIn(const Hole& hole, const QRectF& area);

/// Rounds to a hundredth of a pixel, which keeps files short, and keeps within what a file may hold.
Point tidy(Point point);

void transformParts(Hole& hole, const Selection& selection, const QTransform& transform);

/// A shape or a mover left with too few points goes too. The tee and the cup stay.
void removeParts(Hole& hole, const Selection& selection);

/// A hole with only the owners' shapes, pegs and movers.
Hole copyParts(const Hole& hole, const Selection& selection);

/// Adds the shapes, pegs and movers of `parts` on top, and returns where they are.
Selection addParts(Hole& hole, const Hole& parts);

enum class Reorder { Raise, Lower, ToFront, ToBack };

/// Moves the owners' shapes in the drawing order, and returns where they are now.
Selection reorderShapes(Hole& hole, const Selection& selection, Reorder move);

}  // namespace sixiron
