#pragma once

#include "c64export/film/footage.hpp"
#include "core/control/control.hpp"

namespace sixiron {

/// What a disk or a cartridge can give a film.
struct FilmMedium {
    int ticksPerPicture = 0;
    int bytesPerSecond = 0;
    int maxBytes = 0;     ///< A long film gets fewer bytes a second, so as to keep within this.
    int cycles = 0;       ///< For drawing a picture without holding up the stream.
    int sceneCycles = 0;  ///< For a change of scene...
    int stallBytes = 0;   ///< ...which loses this many bytes of the stream.
};

inline constexpr FilmMedium diskFilm{4, 3400, 550 * 254, 22'000, 60'000, 760};
inline constexpr FilmMedium cartridgeFilm{2, 7000, 384 * 1024, 22'000, 22'000, 0};

/// Whole blocks of the stream; see format.hpp. Played at the medium's rate after a full buffer, it never runs
/// dry. The footage must have at least one picture.
std::vector<std::uint8_t> encodeFilm(const Footage& footage, const FilmMedium& medium, bool dither,
                                     const SearchControl& control = {});

}  // namespace sixiron
