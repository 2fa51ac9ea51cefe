#pragma once

#include "core/course/project.hpp"

#include <clipper.hpp>
#include <cmath>

/// Clipper, which works in whole numbers, and what its users share.
namespace sixiron::clip {

using namespace ClipperLib;

/// What is drawn or imported is kept to hundredths of a pixel.
inline constexpr double perPixel = 100;

inline IntPoint toUnits(Point point) {
    return {std::llround(point.x * perPixel), std::llround(point.y * perPixel)};
}

inline Point toPoint(IntPoint point) {
    return {double(point.X) / perPixel, double(point.Y) / perPixel};
}

inline Path rectangle(cInt left, cInt top, cInt right, cInt bottom) {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

inline Paths combine(const Paths& subject, ClipType operation, const Paths& other,
                     PolyFillType subjectFill = pftNonZero) {
    Clipper clipper;
    clipper.AddPaths(subject, ptSubject, true);
    clipper.AddPaths(other, ptClip, true);
    Paths result;
    clipper.Execute(operation, result, subjectFill, pftNonZero);
    return result;
}

}  // namespace sixiron::clip
