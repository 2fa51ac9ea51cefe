#pragma once

#include "app/editor/document/selection.hpp"

#include <QPolygonF>

namespace sixiron {

/// False of what is hidden or locked, which no tool takes or changes.
bool isEditable(const Hole& hole, Part part);

/// Which of a hole's shapes shows where.
class Sight {
public:
    explicit Sight(const Hole& hole);

    /// The shape that is seen at a point. That is an `air` shape only where it has cut something away.
    std::optional<std::size_t> shapeAt(Point point) const;

    /// Whether a place on the owner's outline shows: it is not covered, cut away, or air beside air.
    bool shows(Part owner, Point place) const;

private:
    const Hole& hole_;
    std::vector<QPolygonF> outlines_;
};

/// The area that a click takes: the shape that is seen, or the topmost of another kind if that is smaller.
std::optional<Part> areaAt(const Hole& hole, Point point);

}  // namespace sixiron
