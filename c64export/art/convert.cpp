#include "c64export/art/convert.hpp"

#include "c64export/art/canvas.hpp"
#include "core/course/world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sixiron {
namespace {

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

ColourCounts countsOf(const ColourImage& image, std::span<const std::size_t> indices) {
    ColourCounts counts{};
    for (const std::size_t index : indices)
        ++counts[image.pixels[index]];
    return counts;
}

int errorWith(const ColourCounts& counts, std::span<const Colour> kept) {
    int error = 0;
    for (Colour colour = 0; colour < colourCount; ++colour)
        if (counts[colour] > 0)
            error += counts[colour] * distance(colour, nearestOf(kept, colour));
    return error;
}

struct Choice {
    std::vector<Colour> colours{};
    int error = std::numeric_limits<int>::max();
};

/// Tries every way to bring `kept` up to `most` colours from `rest`.
void tryAll(const ColourCounts& counts, std::vector<Colour>& kept, std::span<const Colour> rest,
            std::size_t most, Choice& best) {
    if (kept.size() >= most) {
        if (const int error = errorWith(counts, kept); error < best.error)
            best = {kept, error};
        return;
    }
    for (; kept.size() + rest.size() >= most; rest = rest.subspan(1)) {
        kept.push_back(rest.front());
        tryAll(counts, kept, rest.subspan(1), most, best);
        kept.pop_back();
    }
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
                : resampled(tonesOf(image), std::max(static_cast<int>(std::lround(across * scale)) / 2, 1),
                            std::max(static_cast<int>(std::lround(image.height * scale)), 1), options.dither);
    // Art that is drawn in cells stays in them.
    const int left = (room.width - part.width) / 2 / (natural ? cellWidth : 1) * (natural ? cellWidth : 1);
    const int top = (room.height - part.height) / 2 / (natural ? cellSize : 1) * (natural ? cellSize : 1);
    for (int y = 0; y < part.height; ++y)
        std::copy_n(&part.pixels[static_cast<std::size_t>(y * part.width)], part.width,
                    &room.pixels[static_cast<std::size_t>((top + y) * room.width + left)]);
    return room;
}

}  // namespace

std::vector<Colour> bestColours(const ColourCounts& counts, std::vector<Colour> taken, std::size_t most) {
    std::vector<Colour> rest;
    for (Colour colour = 0; colour < colourCount; ++colour)
        if (counts[colour] > 0 && std::ranges::count(taken, colour) == 0)
            rest.push_back(colour);
    if (taken.size() + rest.size() <= most) {
        taken.insert(taken.end(), rest.begin(), rest.end());
        return taken;
    }
    Choice best;
    tryAll(counts, taken, rest, most, best);
    return best.colours;
}

Colour nearestOf(std::span<const Colour> choices, Colour wanted) {
    return std::ranges::min(choices, {}, [&](Colour colour) { return distance(colour, wanted); });
}

Colour commonestColour(std::span<const Colour> pixels) {
    ColourCounts counts{};
    for (const Colour colour : pixels)
        ++counts[colour];
    return static_cast<Colour>(std::max_element(counts.begin(), counts.end() - 1) - counts.begin());
}

Colour bestBackground(const ColourImage& image) {
    std::array<std::pair<std::int64_t, int>, colourCount> costs{};
    forEachCell(image, [&](int, int, std::span<const std::size_t> indices) {
        const ColourCounts counts = countsOf(image, indices);
        const bool plain = std::count(counts.begin(), counts.end() - 1, 0) >= colourCount - 3;
        for (Colour colour = 0; colour < colourCount; ++colour) {
            costs[colour].first += plain ? 0 : errorWith(counts, bestColours(counts, {colour}));
            costs[colour].second -= counts[colour];
        }
    });
    return static_cast<Colour>(std::ranges::min_element(costs) - costs.begin());
}

std::vector<LostColours> fitToCells(ColourImage& image, Colour background) {
    std::vector<LostColours> losses;
    forEachCell(image, [&](int column, int row, std::span<const std::size_t> indices) {
        const ColourCounts counts = countsOf(image, indices);
        const std::vector<Colour> kept = bestColours(counts, {background});
        if (errorWith(counts, kept) == 0)
            return;
        LostColours& lost = losses.emplace_back(LostColours{column, row});
        for (Colour colour = 0; colour < colourCount; ++colour)
            if (counts[colour] > 0 && nearestOf(kept, colour) != colour)
                lost.colours.push_back(colour);
        for (const std::size_t index : indices)
            if (Colour& colour = image.pixels[index]; colour != transparent)
                colour = nearestOf(kept, colour);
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
