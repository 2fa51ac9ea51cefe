#pragma once

#include "c64export/art/canvas.hpp"
#include "core/course/look.hpp"

namespace sixiron {

/// Mountains and the zenith; clouds, stars and haze; the clouds' shade and the moon.
using BackdropColours = std::array<Colour, maxBackdropColours>;

/// Those of a resolved look, and for the rest ones that suit its sky and are none of `hazards`.
BackdropColours backdropColoursOf(const PlanetLook& look, std::span<const Colour> hazards = {});

/// Paints a backdrop over a canvas that holds only sky. `seed` tells one hole's from another's.
void drawBackdrop(InkCanvas& canvas, std::string_view backdrop, Colour sky, const BackdropColours& colours,
                  int seed);

}  // namespace sixiron
