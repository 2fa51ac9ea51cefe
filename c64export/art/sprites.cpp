#include "c64export/art/sprites.hpp"

#include "c64export/art/looks.hpp"
#include "c64export/art/sprite_art.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

using namespace colours;

constexpr std::size_t shapeBytes = 64;
constexpr int frameCount = 4;
/// A mover with a radius from the first to the second, px, is shown just as it is drawn.
constexpr Range naturalRadius{7, 11};

enum class Anchor { Centre, Foot };

/// Cuts a strip of frames, each in a sprite's proportions. Without transparent pixels, the colour of the top
/// left one stands for them.
Frames cutFrames(const RgbaImage& image) {
    if (image.width == 0 || image.height == 0)
        return {ColourImage{}};
    const auto pixel = [&](int x, int y) {
        return &image.rgba[4 * static_cast<std::size_t>(y * image.width + x)];
    };
    bool opaque = true;
    for (std::size_t i = 3; i < image.rgba.size(); i += 4)
        opaque = opaque && image.rgba[i] >= 128;
    int count = 1;
    for (int tried = 2; tried <= frameCount; ++tried)
        if (image.width * spriteHeight == tried * image.height * spriteWidth ||
            image.width == tried * image.height)
            count = tried;

    Frames frames(static_cast<std::size_t>(count), {image.width / count, image.height});
    for (int i = 0; i < count; ++i) {
        ColourImage& frame = frames[static_cast<std::size_t>(i)];
        for (int y = 0; y < frame.height; ++y) {
            for (int x = 0; x < frame.width; ++x) {
                const std::uint8_t* rgba = pixel(i * frame.width + x, y);
                const bool clear = opaque ? std::equal(rgba, rgba + 3, pixel(0, 0)) : rgba[3] < 128;
                frame.pixels.push_back(clear ? transparent : nearestColour({rgba[0], rgba[1], rgba[2]}));
            }
        }
    }
    return frames;
}

using ColourCounts = std::array<int, colourCount + 1>;

ColourCounts countColours(const Frames& frames) {
    ColourCounts counts{};
    for (const ColourImage& frame : frames)
        for (const Colour colour : frame.pixels)
            ++counts[colour];
    counts[transparent] = 0;
    return counts;
}

auto coloursUsed(std::span<const int> counts) {
    return std::count_if(counts.begin(), counts.end(), [](int count) { return count > 0; });
}

/// The commonest colour besides black and white, if there is one.
Colour ownColour(const ColourCounts& counts) {
    const auto commonest = std::max_element(counts.begin() + red, counts.end());
    return *commonest > 0      ? static_cast<Colour>(commonest - counts.begin())
           : counts[white] > 0 ? white
                               : black;
}

/// The frame at `scale` times its size, in a picture as large as a sprite. A frame of odd size is centred on
/// the pixel that stands for the sprite's place.
ColourImage placed(const ColourImage& frame, double scale, Anchor anchor) {
    const int width = static_cast<int>(std::lround(frame.width * scale));
    const int height = static_cast<int>(std::lround(frame.height * scale));
    const int left = spriteWidth / 2 - width / 2;
    const int top = anchor == Anchor::Foot ? spriteHeight - height : spriteHeight / 2 - height / 2;
    ColourImage image{spriteWidth, spriteHeight};
    for (int y = -top; y < spriteHeight - top; ++y)
        for (int x = -left; x < spriteWidth - left; ++x)
            image.pixels.push_back(x < 0 || x >= width || y < 0 || y >= height
                                       ? transparent
                                       : frame.at((2 * x + 1) * frame.width / (2 * width),
                                                  (2 * y + 1) * frame.height / (2 * height)));
    return image;
}

/// 1, or less for a frame that is larger than a sprite.
double scaleToFit(const ColourImage& frame) {
    return std::min(double{spriteWidth} / std::max(frame.width, spriteWidth),
                    double{spriteHeight} / std::max(frame.height, spriteHeight));
}

void appendShape(Sprite& sprite, const ColourImage& image, bool mirrored) {
    const std::size_t start = sprite.shapes.size();
    sprite.shapes.resize(start + shapeBytes);
    const int step = sprite.multicolour ? 2 : 1;
    for (int y = 0; y < spriteHeight; ++y) {
        for (int x = 0; x < spriteWidth; x += step) {
            const int from = mirrored ? spriteWidth - step - x : x;
            const Colour colour =
                image.at(from, y) != transparent ? image.at(from, y) : image.at(from + step - 1, y);
            if (colour == transparent)
                continue;
            const auto distance = [&](Colour to) {
                return colourDistance(c64Palette[colour], c64Palette[to]);
            };
            const int bits = !sprite.multicolour                                                    ? 1
                             : distance(sprite.colour) < std::min(distance(black), distance(white)) ? 2
                             : distance(black) < distance(white)                                    ? 1
                                                                                                    : 3;
            sprite.shapes[start + static_cast<std::size_t>(y * 3 + x / 8)] |=
                static_cast<std::uint8_t>(bits << (8 - step - x % 8));
        }
    }
}

Sprite encode(const Frames& frames, double scale, Anchor anchor) {
    const ColourCounts counts = countColours(frames);
    Sprite sprite{.colour = ownColour(counts), .multicolour = coloursUsed(counts) > 1};
    for (const bool mirrored : {false, true})
        for (std::size_t i = 0; i < frameCount; ++i)
            // Three frames play there and back.
            appendShape(sprite,
                        placed(frames[frames.size() == 3 && i == 3 ? 1 : i % frames.size()],
                               scale * scaleToFit(frames.front()), anchor),
                        mirrored);
    return sprite;
}

/// The colour, or a lighter one if it would be lost against the sky or its backdrop.
Colour standingOut(Colour colour, Colour sky) {
    constexpr int visible = 30000;
    for (const Colour tried : {colour, lighter(colour), yellow})
        if (colourDistance(c64Palette[tried], c64Palette[sky]) >= visible && tried != white &&
            tried != darker(sky))
            return tried;
    return blue;
}

}  // namespace

std::uint8_t spriteBits(const HoleSprites& sprites, bool Sprite::*property) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < sprites.size(); ++i)
        bits |= unsigned{sprites[i].*property} << i;
    return static_cast<std::uint8_t>(bits);
}

std::vector<std::uint8_t> moverShapes(const HoleSprites& sprites) {
    std::vector<std::uint8_t> shapes;
    for (const Sprite& mover : std::span(sprites).subspan(firstMoverSprite))
        shapes.insert(shapes.end(), mover.shapes.begin(), mover.shapes.end());
    return shapes;
}

std::string spriteKey(std::string_view name) {
    return name.empty() ? "bumper" : foldName(name);
}

SpriteSet::SpriteSet(const GameSettings& settings, const Artwork& artwork, std::vector<Problem>& problems) {
    for (const auto& [name, file] : settings.sprites) {
        const auto image = artwork.images.find(file);
        if (image == artwork.images.end())
            continue;
        const Frames& frames = own_[spriteKey(name)] = cutFrames(image->second);
        const auto warn = [&, path = "game.sprites." + name](const std::string& message) {
            problems.push_back({Severity::Warning, path, message});
        };
        const ColourCounts counts = countColours(frames);
        if (coloursUsed(counts) == 0)
            warn(fmt::format("{} is blank, so nothing is shown", file));
        if (coloursUsed(std::span(counts).subspan(red)) > 1)
            warn(fmt::format("{} loses colours: a sprite has black, white and one more, which here is {}",
                             file, colourName(ownColour(counts))));
        if (scaleToFit(frames.front()) < 1)
            warn(fmt::format("{} is shrunk to fit: a frame of it is {}x{} pixels, and a sprite is {}x{}",
                             file, frames.front().width, frames.front().height, spriteWidth, spriteHeight));
    }
}

Frames SpriteSet::framesOf(const std::string& name) const {
    const auto own = own_.find(name);
    return own != own_.end() ? own->second : builtInFrames(name);
}

Sprite SpriteSet::golfer() const {
    return encode(framesOf("golfer"), 1, Anchor::Foot);
}

Sprite SpriteSet::flag(Colour sky) const {
    Sprite sprite = encode(framesOf("flag"), 1, Anchor::Foot);
    if (!own_.contains("flag"))
        sprite.colour = standingOut(sprite.colour, sky);
    return sprite;
}

Sprite SpriteSet::mover(std::string_view look, double radius, Colour sky, bool hazard) const {
    constexpr double smallest = 0.3;
    const std::string name = spriteKey(look);
    const double scale = naturalRadius.contains(radius) ? 1 : std::clamp(radius / 9, smallest, 2.0);
    const bool spiked = hazard && look.empty();
    Sprite sprite =
        encode(spiked ? hazardFrames() : framesOf(name), scale > 1 ? scale / 2 : scale, Anchor::Centre);
    sprite.large = scale > 1;
    if (!spiked && !own_.contains(name))
        sprite.colour = standingOut(sprite.colour, sky);
    return sprite;
}

HoleSprites SpriteSet::onHole(const BakedHole& hole, const Planet& planet) const {
    const auto sky = static_cast<Colour>(*resolveLook(planet).sky);
    const Sprite ball{.colour = contrasting(sky)};
    HoleSprites sprites{ball, ball, golfer(), flag(sky)};
    for (std::size_t next = firstMoverSprite; const Body& body : hole.clockedBodies())
        sprites.at(next++) = mover(body.look, body.disc.radius, sky, body.hazard);
    return sprites;
}

std::vector<std::uint8_t> SpriteSet::commonShapes() const {
    Sprite all;
    for (const ColourImage& frame : markerFrames())
        appendShape(all, placed(frame, 1, Anchor::Centre), false);
    for (const Sprite& sprite : {flag(black), golfer()})
        all.shapes.insert(all.shapes.end(), sprite.shapes.begin(), sprite.shapes.end());
    return all.shapes;
}

}  // namespace sixiron
