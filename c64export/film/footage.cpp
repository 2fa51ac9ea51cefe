#include "c64export/film/footage.hpp"

#include "c64export/film/format.hpp"

#include <algorithm>
#include <cmath>

namespace sixiron {

FilmSize filmSize(int width, int height) {
    const double fills =
        std::min(double(film::columns * cellSize) / width, double(film::rows * cellSize) / height);
    const double covers = std::max(256.0 / width, 128.0 / height);
    const double scale = std::min(fills, fills >= 1 ? std::max(covers, 1.0) : covers);
    FilmSize size{2 * std::max(1, static_cast<int>(std::lround(width * scale / 2))),
                  std::max(1, static_cast<int>(std::lround(height * scale)))};
    const int columns = (size.width + cellSize - 1) / cellSize;
    const int rows = (size.height + cellSize - 1) / cellSize;
    size.window = {(film::columns - columns) / 2, (film::rows - rows) / 2, columns, rows};
    return size;
}

}  // namespace sixiron
