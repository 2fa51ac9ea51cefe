#pragma once

#include "c64export/art/artwork.hpp"
#include "core/course/project.hpp"

namespace sixiron {

// Heights in cells. Twin: runtime/menu/menus.s.
inline constexpr int titleRows = 21;
inline constexpr int planetRows = 12;

/// The title screen's picture, with the project's name in it.
Picture drawTitle(const Project& project);

/// The planet seen from space, in the colours of its holes.
Picture drawPlanet(const Planet& planet);

/// A user's picture of a planet, centred on black, and shrunk if it is larger than 320x96.
Picture convertPlanetPicture(const RgbaImage& image);

}  // namespace sixiron
