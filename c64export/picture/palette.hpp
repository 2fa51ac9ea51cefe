#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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

/// The Colodore measurement of the VIC-II's colours, in sRGB.
inline constexpr std::array<Rgb, colourCount> c64Palette{{
    {0x00, 0x00, 0x00},
    {0xFF, 0xFF, 0xFF},
    {0x81, 0x33, 0x38},
    {0x75, 0xCE, 0xC8},
    {0x8E, 0x3C, 0x97},
    {0x56, 0xAC, 0x4D},
    {0x2E, 0x2C, 0x9B},
    {0xED, 0xF1, 0x71},
    {0x8E, 0x50, 0x29},
    {0x55, 0x38, 0x00},
    {0xC4, 0x6C, 0x71},
    {0x4A, 0x4A, 0x4A},
    {0x7B, 0x7B, 0x7B},
    {0xA9, 0xFF, 0x9F},
    {0x70, 0x6D, 0xEB},
    {0xB2, 0xB2, 0xB2},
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

/// White on a dark colour, black on a light one.
Colour contrasting(Colour colour);

}  // namespace sixiron
