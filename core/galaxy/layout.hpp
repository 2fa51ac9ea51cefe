#pragma once

#include "core/galaxy/galaxy.hpp"

namespace sixiron {

/// What a hole is to be like.
struct LayoutRequest {
    Terrain terrain = Terrain::Hills;
    Geology geology{};
    int level = 0;    ///< How hard: 0 to 100.
    int carry = 320;  ///< How far the golfer can hit, px.
    int mostScreens = 3;
    int gravity = 981;  ///< In hundredths of a m/s².
    bool air = true;
};

/// Draws a hole from left to right: a tee, stretches of land, and a green. Nothing says yet that it can be
/// played. Whole numbers only, so a seed gives the same hole everywhere.
Hole layOutHole(const LayoutRequest& request, Seed seed);

}  // namespace sixiron
