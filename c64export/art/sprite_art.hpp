#pragma once

#include "c64export/art/sprites.hpp"

namespace sixiron {

/// The built-in "golfer", "flag" or look of a mover; the bumper for any other name.
Frames builtInFrames(std::string_view name);

/// A mover that is a hazard and has no look of its own.
Frames hazardFrames();

/// The ball, the aim's cross and dot, arrows up, left and right, the ball's rim, and three frames of a
/// splash.
Frames markerFrames();

}  // namespace sixiron
