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

    bool operator==(const RgbaImage&) const = default;
};

/// A project's own pictures. Whatever is missing here gets the built-in art.
struct Artwork {
    std::vector<std::uint8_t> titlePicture{};    ///< The title's bytes, if it is a Koala file.
    std::map<std::string, RgbaImage> images{};   ///< By file name, as the project spells it.
    std::map<std::string, std::string> looks{};  ///< GameSettings::sprites.
    std::string font{};                          ///< GameSettings::font.
    bool dither = false;                         ///< GameSettings::dither.

    /// Null if there is none of that name.
    const RgbaImage* image(const std::string& name) const {
        const auto found = images.find(name);
        return found == images.end() ? nullptr : &found->second;
    }
    bool operator==(const Artwork&) const = default;
};

}  // namespace sixiron
