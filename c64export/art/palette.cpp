#include "c64export/art/palette.hpp"

#include <algorithm>
#include <limits>

namespace sixiron {

using namespace colours;

int brightness(Colour colour) {
    const Rgb rgb = c64Palette.at(colour);
    return 3 * rgb.r + 6 * rgb.g + rgb.b;
}

std::string_view colourName(Colour colour) {
    static constexpr std::array<std::string_view, colourCount> names{
        "black",  "white", "red",  "cyan",      "purple", "green",       "blue",       "yellow",
        "orange", "brown", "pink", "dark grey", "grey",   "light green", "light blue", "light grey"};
    return names.at(colour);
}

int colourDistance(Rgb a, Rgb b) {
    const int r = a.r - b.r;
    const int g = a.g - b.g;
    const int bl = a.b - b.b;
    return 3 * r * r + 4 * g * g + 2 * bl * bl;
}

Colour nearestColour(Rgb rgb) {
    // The colours as a paint program's own swatches have them.
    static constexpr std::array<std::pair<Rgb, Colour>, 9> vivid{{{{240, 0, 0}, red},
                                                                  {{255, 170, 190}, pink},
                                                                  {{0, 240, 240}, cyan},
                                                                  {{220, 0, 220}, purple},
                                                                  {{0, 200, 0}, green},
                                                                  {{0, 128, 0}, green},
                                                                  {{0, 0, 240}, blue},
                                                                  {{255, 240, 0}, yellow},
                                                                  {{255, 128, 0}, orange}}};
    Colour best = black;
    int least = std::numeric_limits<int>::max();
    const auto consider = [&](Rgb swatch, Colour colour) {
        const int distance = colourDistance(rgb, swatch);
        if (distance < least) {
            least = distance;
            best = colour;
        }
    };
    for (Colour colour = 0; colour < colourCount; ++colour)
        consider(c64Palette[colour], colour);
    for (const auto& [swatch, colour] : vivid)
        consider(swatch, colour);
    return best;
}

Colour lighter(Colour colour) {
    static constexpr std::array<Colour, colourCount> next{
        darkGrey, white,  pink,      white, pink,      lightGreen, lightBlue, white,
        pink,     orange, lightGrey, grey,  lightGrey, white,      cyan,      white};
    return next.at(colour);
}

Colour darker(Colour colour) {
    static constexpr std::array<Colour, colourCount> next{
        black, lightGrey, brown, lightBlue, blue,     darkGrey, black, pink,
        brown, black,     red,   black,     darkGrey, green,    blue,  grey};
    return next.at(colour);
}

Colour contrasting(Colour colour) {
    return brightness(colour) > 1700 ? black : white;
}

std::vector<Colour> standingOutFirst(std::vector<Colour> wanted, Colour sky) {
    std::ranges::stable_partition(
        wanted, [&](Colour colour) { return std::abs(brightness(colour) - brightness(sky)) >= 400; });
    return wanted;
}

}  // namespace sixiron
