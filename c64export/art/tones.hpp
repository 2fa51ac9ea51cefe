#pragma once

#include "c64export/art/artwork.hpp"

namespace sixiron {

// The first half of the converter: from a user's pixels to the C64's sixteen colours.

inline constexpr Colour transparent = colourCount;

/// A pixel as it was painted, and the colour that was meant by it.
struct Tone {
    Rgb rgb{};  ///< As in c64Palette if the picture is in one of the known palettes.
    Colour colour = transparent;

    bool operator==(const Tone&) const = default;
};

struct ToneImage {
    int width = 0;
    int height = 0;
    std::vector<Tone> tones{};  ///< Row by row.
    bool shaded = false;        ///< It has the many colours of a photograph, which may be averaged.

    Tone at(int x, int y) const { return tones[static_cast<std::size_t>(y * width + x)]; }
};

ToneImage tonesOf(const RgbaImage& image);

/// The image without an enlargement that makes it larger than `width` by `height`, and without the border of
/// a screenshot.
RgbaImage unframed(const RgbaImage& image, int width, int height);

/// The top left of the image.
RgbaImage cropped(const RgbaImage& image, int width, int height);

/// Two colours, and how many sixteenths of the pixels take the second.
struct Mix {
    Colour first = 0;
    Colour second = 0;
    int share = 0;
};

Mix mixFor(Rgb wanted);

/// The image at another size. With `dither`, pairs of colours mix those that the C64 lacks.
ColourImage resampled(const ToneImage& image, int width, int height, bool dither);

/// One pixel for each two from the left, as a multicolour bitmap has them.
ColourImage narrowed(const RgbaImage& image, bool dither);

/// The reverse of tonesOf, in the colours of c64Palette.
RgbaImage toRgba(const ColourImage& image);

}  // namespace sixiron
