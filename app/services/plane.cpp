#include "app/services/plane.hpp"

#include "core/compare/vector_math.hpp"

#include <algorithm>

namespace sixiron {

using namespace vectors;

double distance(Point a, Point b) {
    return norm(a - b);
}

Point nearestOnEdge(Point point, Point a, Point b) {
    const Point along = b - a;
    return a == b ? a : a + along * std::clamp(inner(point - a, along) / inner(along, along), 0.0, 1.0);
}

// Douglas and Peucker's method.
std::vector<Point> simplify(std::span<const Point> outline, double tolerance) {
    if (outline.empty())
        return {};
    std::vector<Point> corners;
    std::vector<std::pair<std::size_t, std::size_t>> stretches{{0, outline.size()}};
    while (!stretches.empty()) {
        const auto [first, last] = stretches.back();
        stretches.pop_back();
        std::size_t farthest = first;
        double greatest = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            const double gap = distance(
                outline[i], nearestOnEdge(outline[i], outline[first], outline[last % outline.size()]));
            if (gap > greatest) {
                greatest = gap;
                farthest = i;
            }
        }
        if (farthest == first)
            corners.push_back(outline[first]);
        else
            stretches.insert(stretches.end(), {{farthest, last}, {first, farthest}});
    }
    return corners.size() < 3 ? std::vector(outline.begin(), outline.end()) : corners;
}

}  // namespace sixiron
