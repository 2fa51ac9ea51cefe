#pragma once

#include "c64export/art/tones.hpp"

#include <optional>

namespace sixiron {

// The one converter from a user's picture to the C64's multicolour cells. Art that obeys the C64's rules, in
// any known palette, comes through pixel for pixel.

struct ConvertOptions {
    int columns = 40;  ///< The room for it, in cells.
    int rows = 25;
    /// Unset, it is the colour that loses least, and whatever the picture leaves uncovered is black.
    std::optional<Colour> background{};
    bool dither = false;
    bool enlarge = false;  ///< A smaller picture is scaled up. A larger one is always scaled down.
};

/// A cell that had more colours than the C64 can show in it.
struct LostColours {
    int column = 0;
    int row = 0;
    std::vector<Colour> colours{};

    bool operator==(const LostColours&) const = default;
};

struct Converted {
    Picture picture{};
    std::vector<LostColours> losses{};
};

/// Centres the picture in its room, and keeps its proportions. One of 160x200 has pixels 2 px wide.
Converted convertPicture(const RgbaImage& image, const ConvertOptions& options = {});

/// How many pixels have each colour, and how many are transparent.
using ColourCounts = std::array<int, colourCount + 1>;

/// `taken`, with those of the counted colours that serve best beside them, up to `most` in all.
std::vector<Colour> bestColours(const ColourCounts& counts, std::vector<Colour> taken, std::size_t most = 4);

Colour nearestOf(std::span<const Colour> choices, Colour wanted);

/// Black if all are transparent.
Colour commonestColour(std::span<const Colour> pixels);

// These take pixels that are 2 px wide, with a cell's corner at the top left.

/// The background with which the cells lose least; of those, the commonest colour.
Colour bestBackground(const ColourImage& image);

/// Leaves each cell the three colours that serve it best besides the background. What is transparent stays
/// so.
std::vector<LostColours> fitToCells(ColourImage& image, Colour background);

}  // namespace sixiron
