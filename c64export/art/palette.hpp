#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sixiron {

/// One of the C64's sixteen colours.
using Colour = std::uint8_t;

inline constexpr int colourCount = 16;

namespace colours {
inline constexpr Colour black = 0, white = 1, red = 2, cyan = 3, purple = 4, green = 5, blue = 6, yellow = 7,
                        orange = 8, brown = 9, pink = 10, darkGrey = 11, grey = 12, lightGreen = 13,
                        lightBlue = 14, lightGrey = 15;
}

struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    bool operator==(const Rgb&) const = default;
};

/// The VIC-II's colours in sRGB, as VICE's Colodore palette has them.
inline constexpr std::array<Rgb, colourCount> c64Palette{{
    {0x00, 0x00, 0x00},
    {0xFF, 0xFF, 0xFF},
    {0x96, 0x28, 0x2E},
    {0x5B, 0xD6, 0xCE},
    {0x9F, 0x2D, 0xAD},
    {0x41, 0xB9, 0x36},
    {0x27, 0x24, 0xC4},
    {0xEF, 0xF3, 0x47},
    {0x9F, 0x48, 0x15},
    {0x5E, 0x35, 0x00},
    {0xDA, 0x5F, 0x66},
    {0x47, 0x47, 0x47},
    {0x78, 0x78, 0x78},
    {0x91, 0xFF, 0x84},
    {0x68, 0x64, 0xFF},
    {0xAE, 0xAE, 0xAE},
}};

/// "black", "light blue" and so on.
std::string_view colourName(Colour colour);

/// How different two colours look; 0 for the same.
int colourDistance(Rgb a, Rgb b);

/// The colour that a painter would have meant: pure red is red, although the C64's is far duller.
Colour nearestColour(Rgb rgb);

/// The next step up and down the colour's ramp.
Colour lighter(Colour colour);
Colour darker(Colour colour);

/// 0 to 2550.
int brightness(Colour colour);

/// White on a dark colour, black on a light one.
Colour contrasting(Colour colour);

/// The colours in their order, but with those last that are about as bright as the sky.
std::vector<Colour> standingOutFirst(std::vector<Colour> wanted, Colour sky);

}  // namespace sixiron
