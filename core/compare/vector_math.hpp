#pragma once

#include "core/course/project.hpp"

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

}  // namespace sixiron::vectors
