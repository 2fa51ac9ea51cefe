#pragma once

#include "c64export/art/convert.hpp"
#include "core/course/project.hpp"

namespace sixiron {

// Heights in cells. Twin: runtime/menu/menus.s.
inline constexpr int titleRows = 21;
inline constexpr int planetRows = 12;

/// How a planet looks from space.
struct Globe {
    Colour ground = colours::grey;
    Colour patches = colours::darkGrey;
    bool clouds = false;
    bool bands = false;  ///< A gas giant's stripes and spot. Its clouds are in `ground` and `patches`.
    int seed = 0;
};

Globe globeOf(const Planet& planet);

/// The title screen's picture. The project's own fills the screen, unless it is a PNG just titleRows high;
/// the automatic one has the project's name in it. Throws std::invalid_argument for a bad Koala file.
Converted drawTitle(const Project& project, const Artwork& artwork);

/// The planet's own picture, or else the planet seen from space, in the colours of its holes.
Converted drawPlanet(const Planet& planet, const Artwork& artwork);

}  // namespace sixiron
