#pragma once

#include "core/course/project.hpp"

#include <span>

namespace sixiron {

/// A closed outline.
using Ring = std::vector<Point>;

/// What a round brush covers along the path, simplified and clipped to the picture. A loop is filled.
std::vector<Ring> strokeOutlines(const Hole& hole, std::span<const Point> path, double diameter,
                                 double tolerance);

/// Lays the shape on top, or makes it one with the shape under it where that looks the same.
void addGround(Hole& hole, Shape shape);

/// Cuts the outline of `air` out of the shapes. If that would leave a cave inside one, or spoil a smooth one,
/// `air` is laid on top instead.
void carve(Hole& hole, Shape air);

/// The border between a hole's fixed ground and its air, before the cup is cut.
class Coast {
public:
    /// A place on the border.
    struct Spot {
        std::size_t ring = 0;
        std::size_t edge = 0;
        Point at{};
    };

    explicit Coast(const Hole& hole);

    /// The nearest place in the picture, on the given ring or on any.
    std::optional<Spot> nearest(Point point, std::optional<std::size_t> ring = {}) const;

    /// The first ground straight below a point.
    std::optional<Point> below(Point point) const;

    /// The ground within `depth` px of the stretch of surface between two places on one ring.
    std::vector<Ring> strip(Spot from, Spot to, double depth) const;

    /// The air that a liquid poured at this point would fill, up to the point's height and round any islands.
    std::optional<Ring> pool(Point point) const;

private:
    bool inPicture(Point point) const;

    int width_;
    std::vector<Ring> rings_;
};

}  // namespace sixiron
