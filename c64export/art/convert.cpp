#include "c64export/art/convert.hpp"

#include "c64export/art/canvas.hpp"
#include "core/course/world.hpp"

#include <algorithm>
#include <limits>

namespace sixiron {
namespace {

using Counts = std::array<int, colourCount + 1>;

int distance(Colour a, Colour b) {
    static const auto table = [] {
        std::array<std::array<int, colourCount>, colourCount> all{};
        for (Colour one = 0; one < colourCount; ++one)
            for (Colour other = 0; other < colourCount; ++other)
                all[one][other] = colourDistance(c64Palette[one], c64Palette[other]);
        return all;
    }();
    return table[a][b];
}

/// Calls `visit(column, row, indices)` with the places of each cell's pixels.
void forEachCell(const ColourImage& image, const auto& visit) {
    std::vector<std::size_t> indices;
    for (int top = 0; top < image.height; top += cellSize) {
        for (int left = 0; left < image.width; left += cellWidth) {
            indices.clear();
            for (int y = top; y < std::min(top + cellSize, image.height); ++y)
                for (int x = left; x < std::min(left + cellWidth, image.width); ++x)
                    indices.push_back(static_cast<std::size_t>(y * image.width + x));
            visit(left / cellWidth, top / cellSize, indices);
        }
    }
}

Counts countsOf(const ColourImage& image, std::span<const std::size_t> indices) {
    Counts counts{};
    for (const std::size_t index : indices)
        ++counts[image.pixels[index]];
    return counts;
}

struct Choice {
    std::array<Colour, 4> colours{};
    int error = 0;

    Colour nearest(Colour wanted) const {
        return std::ranges::min(colours, {}, [&](Colour colour) { return distance(colour, wanted); });
    }
};

/// Tries every three of a cell's colours. The error is 0 if it has no more.
Choice choose(const Counts& counts, Colour background) {
    std::array<Colour, colourCount> used{};
    std::size_t count = 0;
    for (Colour colour = 0; colour < colourCount; ++colour)
        if (counts[colour] > 0 && colour != background)
            used[count++] = colour;
    if (count <= 3)
        return {};
    Choice best{.error = std::numeric_limits<int>::max()};
    for (std::size_t a = 2; a < count; ++a) {
        for (std::size_t b = 1; b < a; ++b) {
            for (std::size_t c = 0; c < b; ++c) {
                Choice tried{{background, used[a], used[b], used[c]}};
                for (const Colour colour : std::span(used).first(count))
                    tried.error += counts[colour] * distance(colour, tried.nearest(colour));
                best = tried.error < best.error ? tried : best;
            }
        }
    }
    return best;
}

/// The picture at its place in the room, which is transparent elsewhere.
ColourImage placed(const RgbaImage& source, const ConvertOptions& options) {
    const int width = options.columns * cellSize;
    const int height = options.rows * cellSize;
    const RgbaImage image = unframed(source, width, height);
    ColourImage room{width / 2, height,
                     std::vector<Colour>(static_cast<std::size_t>(width / 2 * height), transparent)};
    if (image.rgba.empty())
        return room;
    const int across =
        image.width == screenWidth / 2 && image.height == screenHeight ? screenWidth : image.width;
    const double scale = std::min(double(width) / across, double(height) / image.height);
    const bool natural = scale >= 1 && !options.enlarge && across == image.width;
    const ColourImage part =
        natural ? narrowed(image, options.dither)
                : resampled(tonesOf(image), std::max(static_cast<int>(across * scale + 0.5) / 2, 1),
                            std::max(static_cast<int>(image.height * scale + 0.5), 1), options.dither);
    // Art that is drawn in cells stays in them.
    const int left = (room.width - part.width) / 2 / (natural ? cellWidth : 1) * (natural ? cellWidth : 1);
    const int top = (room.height - part.height) / 2 / (natural ? cellSize : 1) * (natural ? cellSize : 1);
    for (int y = 0; y < part.height; ++y)
        std::copy_n(&part.pixels[static_cast<std::size_t>(y * part.width)], part.width,
                    &room.pixels[static_cast<std::size_t>((top + y) * room.width + left)]);
    return room;
}

}  // namespace

Colour bestBackground(const ColourImage& image) {
    std::array<std::pair<std::int64_t, int>, colourCount> costs{};
    forEachCell(image, [&](int, int, std::span<const std::size_t> indices) {
        const Counts counts = countsOf(image, indices);
        for (Colour colour = 0; colour < colourCount; ++colour) {
            costs[colour].first += choose(counts, colour).error;
            costs[colour].second -= counts[colour];
        }
    });
    return static_cast<Colour>(std::ranges::min_element(costs) - costs.begin());
}

std::vector<LostColours> fitToCells(ColourImage& image, Colour background) {
    std::vector<LostColours> losses;
    forEachCell(image, [&](int column, int row, std::span<const std::size_t> indices) {
        const Counts counts = countsOf(image, indices);
        const Choice choice = choose(counts, background);
        if (choice.error == 0)
            return;
        LostColours& lost = losses.emplace_back(LostColours{column, row});
        for (Colour colour = 0; colour < colourCount; ++colour)
            if (counts[colour] > 0 && choice.nearest(colour) != colour)
                lost.colours.push_back(colour);
        for (const std::size_t index : indices)
            if (Colour& colour = image.pixels[index]; colour != transparent)
                colour = choice.nearest(colour);
    });
    return losses;
}

Converted convertPicture(const RgbaImage& image, const ConvertOptions& options) {
    ColourImage room = placed(image, options);
    std::ranges::replace(room.pixels, transparent, options.background.value_or(colours::black));
    const Colour background = options.background ? *options.background : bestBackground(room);
    Converted converted{.losses = fitToCells(room, background)};
    InkCanvas canvas(options.columns, options.rows, background);
    for (int y = 0; y < room.height; ++y)
        for (int x = 0; x < room.width; ++x)
            canvas.set(x, y, Ink::of(room.at(x, y)));
    converted.picture = canvas.toPicture();
    return converted;
}

}  // namespace sixiron
