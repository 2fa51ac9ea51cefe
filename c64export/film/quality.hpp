#pragma once

#include "c64export/film/footage.hpp"

namespace sixiron {

/// PSNR against the footage, over red, green and blue, in dB; 99 if nothing differs.
struct FilmQuality {
    double film = 0;
    double stills = 0;  ///< Of the same pictures, each converted alone and whole, as a title picture is.
};

/// On up to 25 pictures, evenly spread.
FilmQuality measureFilm(const Footage& footage, const std::vector<std::uint8_t>& bytes, bool dither);

}  // namespace sixiron
