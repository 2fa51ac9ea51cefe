#pragma once

#include "core/terrain/bake.hpp"

namespace sixiron::test {

inline Shape box(const std::string& material, double left, double top, double right, double bottom) {
    return {material, {{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

/// Level ground at y = 180, with the tee and the cup close together at the left, out of the way.
inline Hole flatHole(const std::string& material = "grass", int screens = 4) {
    return {.screens = screens,
            .tee = {30, 170},
            .cup = {12, 170},
            .shapes = {box(material, 0, 180, screens * screenWidth, 200)}};
}

inline Planet planetWith(double gravity) {
    return {.name = "Test", .gravity = gravity};
}

}  // namespace sixiron::test
