#pragma once

#include "c64export/art/picture.hpp"

#include <map>
#include <string>

namespace sixiron {

/// A user's PNG, decoded.
struct RgbaImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba{};  ///< Row by row, four bytes a pixel, not premultiplied.
};

/// The files that a project's looks name. Whatever is missing here gets the built-in art.
struct Artwork {
    std::vector<std::uint8_t> titlePicture{};   ///< The bytes of GameSettings::titlePicture.
    std::map<std::string, RgbaImage> images{};  ///< By file name, as GameSettings::sprites and
                                                ///< PlanetLook::picture spell it.
};

}  // namespace sixiron
