#pragma once

#include "core/control/control.hpp"
#include "core/course/project.hpp"

namespace sixiron {

/// Gives the hole a tee and a cup that the bake accepts, with open space from one to the other. A marked
/// place is kept if it will do, and otherwise the nearest good one is taken. Where the ground has no good
/// place, a platform is added. Of a few unmarked places, the first where the
/// simulated player does well is taken. Returns a sentence for each choice made.
std::vector<std::string> placeTeeAndCup(Hole& hole, const Planet& planet, double strength,
                                        std::optional<Point> teeMark, std::optional<Point> cupMark,
                                        const SearchControl& control);

}  // namespace sixiron
