#pragma once

#include "c64export/film/footage.hpp"

#include <functional>

namespace sixiron::test {

/// 256x128 px. `paint(picture, x, y)` gives each pixel, of which there are 128 across.
inline Footage paintFootage(int pictures, int ticksPerPicture,
                            const std::function<Rgb(int, int, int)>& paint) {
    Footage footage{filmSize(256, 128).window, ticksPerPicture};
    for (int picture = 0; picture < pictures; ++picture) {
        std::vector<Rgb> pixels;
        for (int at = 0; at < 128 * 128; ++at)
            pixels.push_back(paint(picture, at % 128, at / 128));
        footage.stills.push_back(std::make_shared<const std::vector<Rgb>>(std::move(pixels)));
    }
    return footage;
}

/// A speckled ball and a bar that cross hills, in scenes of 40 pictures.
inline Rgb cartoon(int picture, int x, int y) {
    const int scene = picture / 40;
    const int across = 2 * x - picture * 5 % 256;
    const int down = y - 30 - picture % 40;
    const auto colour = [scene](int number) {
        return c64Palette[static_cast<std::size_t>((number + 5 * scene) % 16)];
    };
    if (across * across + down * down < 500)
        return colour((across * across * 7 + down * 13 + 4000) % 23 < 6 ? 2 : 7);
    if ((2 * x + y + 3 * picture) % 256 < 9)
        return colour(1);
    return colour(y > 90 + (x + 17 * scene) % 40 / 2 ? 5 : 6);
}

/// Blocks of colour that all change with every picture, which is more than any medium can carry.
inline Rgb storm(int picture, int x, int y) {
    const auto mixed = static_cast<unsigned>((x + picture) / 3 * 131 + (y + 3 * picture) / 7) * 2654435761U;
    return c64Palette[mixed >> 28];
}

}  // namespace sixiron::test
