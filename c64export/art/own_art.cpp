#include "c64export/art/easel.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/sprite_art.hpp"
#include "core/course/words.hpp"

#include <cmath>

namespace sixiron {
namespace {

void lay(Easel& easel, const ColourImage& image, Pixel corner) {
    InkCanvas& canvas = easel.canvas;
    for (int y = std::max(-corner.y, 0); y < std::min(image.height, canvas.height() - corner.y); ++y)
        for (int x = std::max(-corner.x, 0); x < std::min(image.width, canvas.width() - corner.x); ++x)
            if (const Colour colour = image.at(x, y); colour != transparent) {
                canvas.set(corner.x + x, corner.y + y, Ink::of(colour, Rank::Own));
                easel.overlays.erase({corner.x + x, corner.y + y});
            }
}

/// The larger side of what is not transparent, px.
int extentOf(const ColourImage& frame) {
    Pixel least{frame.width, frame.height};
    Pixel most;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            if (frame.at(x, y) != transparent) {
                least = {std::min(least.x, x), std::min(least.y, y)};
                most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
            }
        }
    }
    return std::max({most.x - least.x, most.y - least.y, 1});
}

/// The sky, and the colours that come before the user's art.
std::vector<Colour> coloursTaken(const Easel& easel, std::span<const Ink> inks) {
    std::vector<Colour> taken{easel.sky};
    for (const Ink ink : inks)
        if (ink.rank > Rank::Own && std::ranges::count(taken, ink.colour) == 0)
            taken.push_back(ink.colour);
    return taken;
}

}  // namespace

ColourImage holePictureOf(const Hole& hole, const Artwork& artwork, int width) {
    const RgbaImage* own = artwork.image(hole.picture);
    if (own == nullptr)
        return {};
    const RgbaImage whole = unframed(*own, own->width, screenHeight);
    const ColourImage part = narrowed(
        cropped(whole, std::min(whole.width, width), std::min(whole.height, screenHeight)), artwork.dither);
    ColourImage picture{width / 2, screenHeight};
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            picture.pixels.push_back(x < part.width && y < part.height ? part.at(x, y) : transparent);
    return picture;
}

Pixel stampCorner(Point at) {
    return {2 * static_cast<int>(std::floor(at.x / 2 + 0.5)), static_cast<int>(std::floor(at.y + 0.5))};
}

void drawHolePicture(Easel& easel, Colour planetSky) {
    ColourImage picture = easel.picture;
    if (planetSky != easel.sky)
        std::ranges::replace(picture.pixels, transparent, planetSky);
    lay(easel, picture, {});
}

void drawStamps(Easel& easel, bool front) {
    std::map<std::string, ColourImage> converted;
    for (const Stamp& stamp : easel.hole.stamps) {
        const RgbaImage* image = easel.artwork.image(stamp.picture);
        if (stamp.front != front || image == nullptr)
            continue;
        const auto [entry, fresh] = converted.try_emplace(stamp.picture);
        if (fresh)
            entry->second = narrowed(*image, easel.artwork.dither);
        const Pixel corner = stampCorner(stamp.at);
        lay(easel, entry->second, {corner.x / 2, corner.y});
    }
}

Frames lookFrames(const Easel& easel, const std::string& look, int diameter) {
    Frames frames;
    if (const Frames* own = easel.sprites.own(look))
        frames = *own;
    else if (std::ranges::count(moverLookNames(), foldName(look)) > 0)
        frames = builtInFrames(foldName(look));
    if (look.empty() || frames.empty() || frames.front().pixels.empty())
        return {};
    const int extent = extentOf(frames.front());
    const bool scaled = diameter > 0 && (2 * extent > 3 * diameter || 3 * extent < 2 * diameter);
    for (ColourImage& frame : frames)
        frame = scaled ? resampled(tonesOf(toRgba(frame)), std::max(frame.width * diameter / extent / 2, 1),
                                   std::max(frame.height * diameter / extent, 1), false)
                       : narrowed(toRgba(frame), false);
    return frames;
}

void drawLook(Easel& easel, std::span<const ColourImage> frames, Pixel centre, Rank rank, Condition when) {
    const ColourImage& first = frames.front();
    const Colour main = commonestColour(first.pixels);
    const Pixel corner{(centre.x - first.width + 1) >> 1, centre.y - first.height / 2};
    for (int y = 0; y < first.height; ++y) {
        for (int x = 0; x < first.width; ++x) {
            Phases inks;
            for (std::size_t phase = 0; phase < phaseCount; ++phase)
                if (const Colour colour = frames[frameAt(phase, frames.size())].at(x, y);
                    colour != transparent)
                    inks[phase] = Ink{colour, main, colour == main ? rank : Rank::Mark};
            if (inks != Phases{})
                easel.overlays.add({corner.x + x, corner.y + y}, inks, when);
        }
    }
}

ColourImage fitOwnArt(Easel& easel) {
    InkCanvas& canvas = easel.canvas;
    ColourImage wanted{canvas.width(), canvas.height(),
                       std::vector<Colour>(easel.paint.pixels.size(), transparent)};
    for (int top = 0; top < canvas.height() && !easel.artwork.images.empty(); top += cellSize) {
        for (int left = 0; left < canvas.width(); left += cellWidth) {
            const std::vector<Ink> inks = canvas.inksIn(left / cellWidth, top / cellSize);
            ColourCounts counts{};
            for (const Ink ink : inks)
                counts[ink.colour] += ink.rank == Rank::Own ? 1 : 0;
            // A capsule that passes needs two of the cell's colours.
            const std::vector<Colour> kept =
                bestColours(counts, coloursTaken(easel, inks), canvas.isReserved(left, top) ? 2 : 4);
            for (int i = 0; i < cellWidth * cellSize; ++i) {
                const Pixel at{left + i % cellWidth, top + i / cellWidth};
                if (const Ink ink = canvas.at(at.x, at.y); ink.rank == Rank::Own) {
                    wanted.pixels[static_cast<std::size_t>(at.y * wanted.width + at.x)] = ink.colour;
                    canvas.set(at.x, at.y, Ink::of(nearestOf(kept, ink.colour), Rank::Own));
                }
            }
        }
    }
    return wanted;
}

}  // namespace sixiron
