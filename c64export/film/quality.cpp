#include "c64export/film/quality.hpp"

#include "c64export/art/convert.hpp"
#include "c64export/film/decoder.hpp"

#include <cmath>

namespace sixiron {
namespace {

constexpr std::size_t samples = 25;

/// The sum of squares between a still and the part of a picture that starts at a cell.
double squaresOf(const std::vector<Rgb>& still, const FilmWindow& window, const Picture& picture) {
    const ColourImage image = pixelsOf(picture);
    const Rgb* wanted = still.data();
    long long squares = 0;
    for (int y = 0; y < window.rows * cellSize; ++y) {
        for (int x = 0; x < window.columns * cellSize; x += 2, ++wanted) {
            const Rgb shown = c64Palette[image.at(window.left * cellSize + x, window.top * cellSize + y)];
            for (const int off : {shown.r - wanted->r, shown.g - wanted->g, shown.b - wanted->b})
                squares += off * off;
        }
    }
    return double(squares);
}

Picture convertedAlone(const std::vector<Rgb>& still, const FilmWindow& window, bool dither) {
    RgbaImage image{window.columns * cellSize, window.rows * cellSize};
    for (const Rgb rgb : still)
        image.rgba.insert(image.rgba.end(), {rgb.r, rgb.g, rgb.b, 255, rgb.r, rgb.g, rgb.b, 255});
    return convertPicture(image, {.columns = window.columns, .rows = window.rows, .dither = dither}).picture;
}

}  // namespace

FilmQuality measureFilm(const Footage& footage, const std::vector<std::uint8_t>& bytes, bool dither) {
    const FilmWindow& window = footage.window;
    const std::size_t stride = (footage.stills.size() + samples - 1) / samples;
    FilmDecoder decoder(bytes);
    double film = 0;
    double stills = 0;
    double peak = 0;
    for (std::size_t picture = 0; decoder.next(); ++picture) {
        if (picture % stride != stride / 2)
            continue;
        const std::vector<Rgb>& still = *footage.stills.at(picture);
        film += squaresOf(still, window, decoder.screen());
        stills +=
            squaresOf(still, {0, 0, window.columns, window.rows}, convertedAlone(still, window, dither));
        peak += 3 * 255.0 * 255 * double(still.size());
    }
    const auto decibels = [peak](double squares) {
        return squares == 0 ? 99 : 10 * std::log10(peak / squares);
    };
    return {decibels(film), decibels(stills)};
}

}  // namespace sixiron
