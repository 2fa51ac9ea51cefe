#pragma once

#include "app/editor/elements/part_kind.hpp"

#include <set>

namespace sixiron {

/// A thing in a hole, or one of its points.
struct Part {
    static constexpr int whole = -1;

    const PartKind* kind = nullptr;
    std::size_t index = 0;
    int point = whole;

    Part owner() const { return {kind, index}; }
    bool isPoint() const { return point != whole; }
    auto operator<=>(const Part&) const = default;
};

using Selection = std::set<Part>;

/// Every whole thing in the hole, from the bottom up.
Selection allParts(const Hole& hole);

/// The same without the tee and the cup.
Selection allElements(const Hole& hole);

/// The list of points that the part is or is in; null if its kind has single places.
std::vector<Point>* listOf(Hole& hole, Part part);

/// How many points an element of this kind has at least.
std::size_t fewestPoints(const PartKind& kind);

/// Empty if the hole has no such part.
std::vector<Point*> placesOf(Hole& hole, Part part);
std::vector<Point> pointsOf(const Hole& hole, Part part);

std::vector<Point> pointsOf(const Hole& hole, const Selection& selection);

/// Whether the points of this kind are picked one by one. Otherwise it has only one.
bool hasHandles(const PartKind& kind);

/// The things that are selected, or that have a selected point.
Selection ownersOf(const Selection& selection);

/// The indices of those owners that are of one kind.
std::vector<std::size_t> indicesOf(const Selection& selection, const PartKind* kind);

QRectF boundsOf(std::span<const Point> points);

/// The points inside the area; a thing whose points are all inside is taken whole.
Selection partsIn(const Hole& hole, const QRectF& area);

/// Rounds to a hundredth of a pixel, which keeps files short, and keeps within what a file may hold.
Point tidy(Point point);

/// What is turned or mirrored whole takes its directions with it.
void transformParts(Hole& hole, const Selection& selection, const QTransform& transform);

/// An element left with too few points goes too. The tee and the cup stay.
void removeParts(Hole& hole, const Selection& selection);

/// A hole with only the owners that are elements.
Hole copyParts(const Hole& hole, const Selection& selection);

/// Adds the elements of `parts` on top, and returns where they are.
Selection addParts(Hole& hole, const Hole& parts);

/// Moves elements of one kind so that they lie together, above those of the others whose index was under
/// `above`. The indices rise. Returns where they are now.
Selection moveParts(Hole& hole, const PartKind* kind, std::span<const std::size_t> indices,
                    std::size_t above);

enum class Reorder { Raise, Lower, ToFront, ToBack };

/// Moves the owners that are areas in the drawing order, and returns where they are now.
Selection reorderAreas(Hole& hole, const Selection& selection, Reorder move);

}  // namespace sixiron
