#include "c64export/art/tones.hpp"

#include "c64export/art/canvas.hpp"
#include "c64export/art/known_palettes.hpp"
#include "core/course/world.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <unordered_map>

namespace sixiron {
namespace {

constexpr std::uint32_t clearPixel = 1U << 24;
constexpr std::size_t mostFlatColours = 256;

/// 0xRRGGBB, or clearPixel.
std::uint32_t pixelAt(const RgbaImage& image, int x, int y) {
    const std::uint8_t* rgba = &image.rgba[4 * static_cast<std::size_t>(y * image.width + x)];
    return rgba[3] < 128 ? clearPixel : static_cast<std::uint32_t>(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

constexpr Rgb rgbOf(std::uint32_t pixel) {
    return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
            static_cast<std::uint8_t>(pixel)};
}

/// Programs round a palette's figures differently, so a colour may be a few steps off.
std::optional<Colour> colourIn(const KnownPalette& palette, std::uint32_t pixel) {
    constexpr int tolerance = 9 * 4 * 4;
    for (Colour colour = 0; colour < colourCount; ++colour)
        if (colourDistance(rgbOf(palette[colour]), rgbOf(pixel)) <= tolerance)
            return colour;
    return std::nullopt;
}

using Histogram = std::unordered_map<std::uint32_t, int>;

/// The palette that has most of the picture's commonest colours. Null if it has under a quarter of the
/// pixels.
const KnownPalette* paletteOf(const Histogram& histogram) {
    std::vector<std::pair<int, std::uint32_t>> common;
    int total = 0;
    for (const auto& [pixel, count] : histogram) {
        common.emplace_back(count, pixel);
        total += count;
    }
    const auto kept = static_cast<std::ptrdiff_t>(std::min(common.size(), mostFlatColours));
    std::ranges::partial_sort(common, common.begin() + kept, std::greater());
    const KnownPalette* best = nullptr;
    std::pair<int, int> most{total / 4, std::numeric_limits<int>::min()};
    for (const KnownPalette& palette : knownPalettes()) {
        std::pair<int, int> fit;  // The pixels, and then how near.
        std::bitset<colourCount> found;
        for (const auto& [count, pixel] : std::span(common.begin(), common.begin() + kept)) {
            if (const auto colour = colourIn(palette, pixel)) {
                fit = {fit.first + count, fit.second - colourDistance(rgbOf(palette[*colour]), rgbOf(pixel))};
                found.set(*colour);
            }
        }
        // Any colour may be near one of some palette's by chance.
        if (fit > most && (fit.second == 0 || found.count() >= 4)) {
            most = fit;
            best = &palette;
        }
    }
    return best;
}

/// For art of a few colours that are each near another one of a known palette, as an emulator's are once its
/// brightness or gamma is changed: that palette, with the art's own colours in it.
std::optional<KnownPalette> adjustedPalette(const Histogram& histogram) {
    constexpr std::size_t fewest = 6;
    constexpr int tolerance = 9 * 28 * 28;
    std::optional<KnownPalette> best;
    int least = std::numeric_limits<int>::max();
    for (const KnownPalette& palette : knownPalettes()) {
        if (histogram.size() < fewest || histogram.size() > colourCount)
            break;
        KnownPalette adjusted = palette;
        std::bitset<colourCount> found;
        int total = 0;
        for (const auto& entry : histogram) {
            const auto distance = [&](std::uint32_t known) {
                return colourDistance(rgbOf(known), rgbOf(entry.first));
            };
            const auto colour =
                static_cast<std::size_t>(std::ranges::min_element(palette, {}, distance) - palette.begin());
            if (distance(palette[colour]) <= tolerance)
                found.set(colour);
            total += distance(palette[colour]);
            adjusted[colour] = entry.first;
        }
        if (found.count() == histogram.size() && total < least) {
            least = total;
            best = adjusted;
        }
    }
    return best;
}

/// Every `step`th pixel from (left, top).
RgbaImage sampled(const RgbaImage& image, int left, int top, int width, int height, int step) {
    RgbaImage part{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            std::copy_n(
                &image.rgba[4 * static_cast<std::size_t>((top + y * step) * image.width + left + x * step)],
                4, std::back_inserter(part.rgba));
    return part;
}

bool isEnlarged(const RgbaImage& image, int factor) {
    if (image.width % factor != 0 || image.height % factor != 0)
        return false;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (pixelAt(image, x, y) != pixelAt(image, x - x % factor, y - y % factor))
                return false;
    return true;
}

/// The screen within a border of one colour. Where its edges have that colour too, it is taken to be where
/// VICE has it.
std::optional<RgbaImage> screenOf(const RgbaImage& image) {
    constexpr int widestBorder = 200;  // Both sides together, with a whole raster line shown.
    constexpr int tallestBorder = 112;
    const int spareX = image.width - screenWidth;
    const int spareY = image.height - screenHeight;
    if (spareX <= 0 || spareX > widestBorder || spareY <= 0 || spareY > tallestBorder ||
        pixelAt(image, 0, 0) == clearPixel)
        return std::nullopt;
    // The places that the screen's top left may have.
    int leastX = 1, mostX = spareX - 1, leastY = 1, mostY = spareY - 1;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (pixelAt(image, x, y) != pixelAt(image, 0, 0)) {
                leastX = std::max(leastX, x + 1 - screenWidth);
                mostX = std::min(mostX, x);
                leastY = std::max(leastY, y + 1 - screenHeight);
                mostY = std::min(mostY, y);
            }
        }
    }
    if (leastX > mostX || leastY > mostY)
        return std::nullopt;
    return sampled(image, std::clamp(spareX / 2, leastX, mostX), std::clamp((spareY - 1) / 2, leastY, mostY),
                   screenWidth, screenHeight, 1);
}

/// The tone of the pixels from (left, top) to before (right, bottom). Flat art keeps its commonest colour,
/// since a mean would invent new ones along every edge; of two as common, it keeps the one that is rarer in
/// the whole image, and so its thin lines.
Tone toneOf(const ToneImage& image, const std::array<int, 4>& box, std::span<const int> totals) {
    const auto [left, top, right, bottom] = box;
    std::array<int, colourCount + 1> counts{};
    std::array<Rgb, colourCount + 1> samples{};
    std::array<int, 3> sum{};
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const auto [rgb, colour] = image.at(x, y);
            ++counts[colour];
            samples[colour] = rgb;
            sum = {sum[0] + rgb.r, sum[1] + rgb.g, sum[2] + rgb.b};
        }
    }
    const int area = (right - left) * (bottom - top);
    const int opaque = area - counts[transparent];
    if (2 * opaque < area)
        return {};
    Colour best = 0;
    for (Colour colour = 1; colour < colourCount; ++colour)
        if (std::pair(counts[colour], -totals[colour]) > std::pair(counts[best], -totals[best]))
            best = colour;
    if (!image.shaded)
        return {samples[best], best};
    const Rgb mean{static_cast<std::uint8_t>(sum[0] / opaque), static_cast<std::uint8_t>(sum[1] / opaque),
                   static_cast<std::uint8_t>(sum[2] / opaque)};
    return {mean, counts[best] == opaque ? best : nearestColour(mean)};
}

}  // namespace

/// Colours far apart count against a mix, since they show as grain.
Mix mixFor(Rgb wanted) {
    constexpr int grainWeight = 6;
    Mix best;
    int least = std::numeric_limits<int>::max();
    for (Colour first = 0; first < colourCount; ++first) {
        const Rgb a = c64Palette[first];
        for (Colour second = 0; second < first; ++second) {
            const Rgb b = c64Palette[second];
            const int apart = colourDistance(a, b);
            // Twice the dot product of (wanted - a) and (b - a).
            const int along = colourDistance(wanted, a) + apart - colourDistance(wanted, b);
            const int share = std::clamp((4 * along + apart / 2) / apart * 2, 0, 16);
            const int error = colourDistance(wanted, a) - along * share / 16 + apart * share * share / 256 +
                              apart * share * (16 - share) / 256 / grainWeight;
            if (error < least) {
                least = error;
                best = {first, second, share};
            }
        }
    }
    return best;
}

ToneImage tonesOf(const RgbaImage& image) {
    Histogram histogram;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            ++histogram[pixelAt(image, x, y)];
    histogram.erase(clearPixel);
    const std::optional<KnownPalette> adjusted = adjustedPalette(histogram);
    const KnownPalette* palette = adjusted ? &*adjusted : paletteOf(histogram);
    std::unordered_map<std::uint32_t, Tone> tones{{clearPixel, {}}};
    for (const auto& [pixel, count] : histogram) {
        const auto known = palette != nullptr ? colourIn(*palette, pixel).value_or(transparent) : transparent;
        tones[pixel] = known != transparent ? Tone{c64Palette[known], known}
                                            : Tone{rgbOf(pixel), nearestColour(rgbOf(pixel))};
    }
    ToneImage result{image.width, image.height, {}, histogram.size() > mostFlatColours};
    result.tones.reserve(image.rgba.size() / 4);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            result.tones.push_back(tones[pixelAt(image, x, y)]);
    return result;
}

RgbaImage unframed(const RgbaImage& image, int width, int height) {
    constexpr int largestFactor = 32;
    for (int factor = 1; factor <= largestFactor; ++factor) {
        if (!isEnlarged(image, factor))
            continue;
        RgbaImage plain = sampled(image, 0, 0, image.width / factor, image.height / factor, factor);
        if (plain.width <= width && plain.height <= height)
            return plain;
        if (std::optional<RgbaImage> screen = screenOf(plain))
            return std::move(*screen);
    }
    return image;
}

RgbaImage cropped(const RgbaImage& image, int width, int height) {
    return sampled(image, 0, 0, width, height, 1);
}

ColourImage resampled(const ToneImage& image, int width, int height, bool dither) {
    std::array<int, colourCount + 1> totals{};
    for (const Tone& tone : image.tones)
        ++totals[tone.colour];
    ColourImage result{width, height};
    std::unordered_map<int, Mix> mixes;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int left = x * image.width / width;
            const int top = y * image.height / height;
            const auto [rgb, colour] = toneOf(image,
                                              {left, top, std::max((x + 1) * image.width / width, left + 1),
                                               std::max((y + 1) * image.height / height, top + 1)},
                                              totals);
            if (!dither || colour == transparent || rgb == c64Palette[colour]) {
                result.pixels.push_back(colour);
                continue;
            }
            // Tones a few steps apart share a mix.
            const auto coarse = [](std::uint8_t part) { return (part & ~3) | part >> 6; };
            const int key = coarse(rgb.r) << 16 | coarse(rgb.g) << 8 | coarse(rgb.b);
            const auto [entry, fresh] = mixes.try_emplace(key);
            if (fresh)
                entry->second = mixFor(rgbOf(static_cast<std::uint32_t>(key)));
            const Mix& mix = entry->second;
            result.pixels.push_back(sixiron::dither(x, y, mix.share) ? mix.second : mix.first);
        }
    }
    return result;
}

ColourImage narrowed(const RgbaImage& image, bool dither) {
    ToneImage tones = tonesOf(image);
    if (tones.width % 2 != 0) {
        ToneImage even{tones.width + 1, tones.height, {}, tones.shaded};
        for (int y = 0; y < even.height; ++y)
            for (int x = 0; x < even.width; ++x)
                even.tones.push_back(x < tones.width ? tones.at(x, y) : Tone{});
        tones = std::move(even);
    }
    return resampled(tones, tones.width / 2, tones.height, dither);
}

RgbaImage toRgba(const ColourImage& image) {
    RgbaImage result{image.width, image.height};
    for (const Colour colour : image.pixels) {
        const Rgb rgb = c64Palette[colour % colourCount];
        result.rgba.insert(result.rgba.end(),
                           {rgb.r, rgb.g, rgb.b, static_cast<std::uint8_t>(colour == transparent ? 0 : 255)});
    }
    return result;
}

}  // namespace sixiron
