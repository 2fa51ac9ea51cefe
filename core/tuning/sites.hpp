#pragma once

#include "core/control/control.hpp"
#include "core/course/project.hpp"

// Where a hole's tee or cup might go, and how hard the hole would then be.

namespace sixiron {

/// &Hole::tee or &Hole::cup.
using Marker = Point Hole::*;

/// A stretch of floor, some 8 px long.
struct Stretch {
    Point at{};                  ///< Just above its middle.
    std::vector<Point> floor{};  ///< Its surface, from left to right.
    int rank = 0;                ///< 0 to 3. The sites of each rank lie between those of the lower ones.
    int ledge = 0;               ///< The sites of one unbroken floor share this.
};

/// Every floor of the hole, in caves and on ledges too, that is no hazard. `planet.holes` is not read.
std::vector<Stretch> findSites(Hole hole, const Planet& planet, double strength);

/// What the simulated player makes of a hole.
struct Difficulty {
    bool playable = false;     ///< It bakes.
    std::optional<int> par{};  ///< Unset if no route is found.
    double mean = 0;
};

/// As a quick solve has it. Throws SearchCancelled.
Difficulty difficultyOf(const Hole& hole, const Planet& planet, double strength,
                        const SearchControl& control);

}  // namespace sixiron
