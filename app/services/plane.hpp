#pragma once

#include "core/course/project.hpp"

#include <span>

namespace sixiron {

double distance(Point a, Point b);

/// The point of the edge from `a` to `b` that is nearest to `point`.
Point nearestOnEdge(Point point, Point a, Point b);

/// The same closed outline with the fewest points that keep it within `tolerance` px.
std::vector<Point> simplify(std::span<const Point> outline, double tolerance);

}  // namespace sixiron
