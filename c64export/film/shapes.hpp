#pragma once

#include "c64export/film/cell_errors.hpp"
#include "core/control/control.hpp"

namespace sixiron::film {

/// What all the pictures of a film share.
struct Stock {
    Colour background = colours::black;
    std::vector<Stencil> shapes{};  ///< From 1 to shapeCount.
};

/// Finds those that suit the footage best, by clustering a sample of the cells that change.
Stock learnStock(const Footage& footage, bool dither, const SearchControl& control);

}  // namespace sixiron::film
