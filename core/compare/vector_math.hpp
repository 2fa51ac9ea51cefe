#pragma once

#include "core/course/project.hpp"

#include <algorithm>
#include <cmath>

/// Points as vectors, for the models that work in real numbers. The bake and the engine never do.
namespace sixiron::vectors {

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Point operator*(Point a, double factor) {
    return {a.x * factor, a.y * factor};
}

constexpr double inner(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double norm(Point a) {
    return std::sqrt(inner(a, a));
}

/// Anticlockwise on the screen, where y is down.
inline Point turned(Point a, double radians) {
    return {a.x * std::cos(radians) + a.y * std::sin(radians),
            a.y * std::cos(radians) - a.x * std::sin(radians)};
}

/// From the nearest point of an edge to `point`. The edge runs from the origin to `along`, which is
/// elsewhere.
constexpr Point offEdge(Point point, Point along) {
    return point - along * std::clamp(inner(point, along) / inner(along, along), 0.0, 1.0);
}

}  // namespace sixiron::vectors
