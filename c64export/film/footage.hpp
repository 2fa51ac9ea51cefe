#pragma once

#include "c64export/art/picture.hpp"

#include <memory>

namespace sixiron {

inline constexpr int filmTickRate = 50;  ///< Ticks a second.
inline constexpr int maxFilmSeconds = 120;
inline constexpr std::size_t maxFilms = 7;  ///< The Extras menu has room for these.

/// The cells of the screen that a film covers.
struct FilmWindow {
    int left = 0;
    int top = 0;
    int columns = 0;
    int rows = 0;

    bool operator==(const FilmWindow&) const = default;
};

/// A film's source, scaled to its window.
struct Footage {
    /// Row by row, with four pixels to a cell's width.
    using Still = std::shared_ptr<const std::vector<Rgb>>;

    FilmWindow window{};
    int ticksPerPicture = 4;
    std::vector<Still> stills{};  ///< One for each picture.

    double seconds() const { return double(stills.size()) * ticksPerPicture / filmTickRate; }
};

struct FilmSize {
    int width = 0;   ///< px; even.
    int height = 0;  ///< px
    FilmWindow window{};
};

/// How large a source is shown: just covering 256x128 px, as far as the screen allows. One that is larger
/// than that and fits the screen keeps its size.
FilmSize filmSize(int width, int height);

}  // namespace sixiron
