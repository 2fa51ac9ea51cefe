#include "c64export/art/sprites.hpp"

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

/// How many frames lie across and down. They are square or in a sprite's proportions.
Pixel layoutOf(const RgbaImage& image) {
    for (const Pixel shape : {Pixel{spriteWidth, spriteHeight}, Pixel{1, 1}}) {
        for (int count = 1; count <= frameCount; ++count) {
            if (image.width * shape.y == count * image.height * shape.x)
                return {count, 1};
            if (image.height * shape.x == count * image.width * shape.y)
                return {1, count};
        }
    }
    return {1, 1};
}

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

/// The commonest colour besides black, if there is one.
Colour ballColour(const Frames& frames) {
    const ColourCounts counts = countColours({frames.front()});
    const auto* commonest = std::max_element(counts.begin() + white, counts.end());
    return *commonest > 0 ? static_cast<Colour>(commonest - counts.begin()) : black;
}

/// The frame at `scale` times its size, in a picture as large as a sprite. A frame of odd size is centred on
/// the pixel that stands for the sprite's place.
ColourImage anchored(const ColourImage& frame, double scale, Anchor anchor) {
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
            appendShape(
                sprite,
                anchored(frames[frameAt(i, frames.size())], scale * scaleToFit(frames.front()), anchor),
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

ColourImage shownFrame(const Sprite& sprite, std::size_t shape) {
    const std::array<Colour, 4> choices{transparent, sprite.multicolour ? black : sprite.colour,
                                        sprite.colour, white};
    ColourImage image{spriteWidth, spriteHeight};
    for (int i = 0; i < spriteWidth * spriteHeight; ++i) {
        const std::size_t byte = sprite.shapes.at(shape * shapeBytes + static_cast<std::size_t>(i / 8));
        image.pixels.push_back(
            choices[sprite.multicolour ? byte >> (6 - (i & 6)) & 3 : byte >> (7 - i % 8) & 1]);
    }
    return image;
}

Frames cutFrames(const RgbaImage& image) {
    if (image.rgba.empty())
        return {ColourImage{}};
    const Pixel layout = layoutOf(image);
    RgbaImage plain = unframed(image, layout.x * spriteWidth, layout.y * spriteHeight);
    // Without transparent pixels, the colour of the top left one stands for them.
    bool opaque = true;
    for (std::size_t i = 3; i < plain.rgba.size(); i += 4)
        opaque = opaque && plain.rgba[i] >= 128;
    for (std::size_t i = 0; opaque && i < plain.rgba.size(); i += 4)
        if (std::equal(plain.rgba.begin(), plain.rgba.begin() + 3, &plain.rgba[i]))
            plain.rgba[i + 3] = 0;
    const ToneImage tones = tonesOf(plain);
    Frames frames;
    for (int i = 0; i < layout.x * layout.y; ++i) {
        ColourImage& frame =
            frames.emplace_back(ColourImage{plain.width / layout.x, plain.height / layout.y});
        for (int y = 0; y < frame.height; ++y)
            for (int x = 0; x < frame.width; ++x)
                frame.pixels.push_back(
                    tones.at(i % layout.x * frame.width + x, i / layout.x * frame.height + y).colour);
    }
    return frames;
}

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

std::vector<std::string> spriteFaults(std::string_view look, const Frames& frames) {
    std::vector<std::string> faults;
    const ColourCounts counts = countColours(frames);
    if (coloursUsed(counts) == 0)
        faults.emplace_back("is blank, so nothing is shown");
    if (spriteKey(look) == "ball" && coloursUsed(std::span(counts).subspan(white)) > 1)
        faults.push_back(
            fmt::format("loses colours: the ball has a black rim and one colour, which here is {}",
                        colourName(ballColour(frames))));
    else if (coloursUsed(std::span(counts).subspan(red)) > 1)
        faults.push_back(
            fmt::format("loses colours: a sprite has black, white and one more, which here is {}",
                        colourName(ownColour(counts))));
    if (scaleToFit(frames.front()) < 1)
        faults.push_back(fmt::format("is shrunk to fit: a frame of it is {}x{} pixels, and a sprite is {}x{}",
                                     frames.front().width, frames.front().height, spriteWidth, spriteHeight));
    return faults;
}

SpriteSet::SpriteSet(const Artwork& artwork) {
    for (const auto& [name, file] : artwork.looks)
        if (const RgbaImage* image = artwork.image(file))
            own_[spriteKey(name)] = cutFrames(*image);
}

const Frames* SpriteSet::own(std::string_view look) const {
    const auto found = own_.find(foldName(look));
    return found != own_.end() ? &found->second : nullptr;
}

/// An own ball's black pixels are its rim. If it has none, the rim goes round it.
Frames SpriteSet::markers() const {
    constexpr std::size_t rimFrame = 6;
    Frames frames = markerFrames();
    const Frames* ownBall = own("ball");
    if (ownBall == nullptr)
        return frames;
    const ColourImage whole = anchored(ownBall->front(), scaleToFit(ownBall->front()), Anchor::Centre);
    const bool rimmed = ballColour(*ownBall) != black && std::ranges::count(whole.pixels, black) > 0;
    const auto inside = [&](int x, int y) {
        return x >= 0 && x < spriteWidth && y >= 0 && y < spriteHeight && whole.at(x, y) != transparent;
    };
    ColourImage& body = frames.front() = {spriteWidth, spriteHeight};
    ColourImage& rim = frames.at(rimFrame) = body;
    for (int y = 0; y < spriteHeight; ++y) {
        for (int x = 0; x < spriteWidth; ++x) {
            const bool edge = rimmed ? whole.at(x, y) == black
                                     : !inside(x, y) && (inside(x - 1, y) || inside(x + 1, y) ||
                                                         inside(x, y - 1) || inside(x, y + 1));
            body.pixels.push_back(inside(x, y) && !edge ? white : transparent);
            rim.pixels.push_back(edge ? white : transparent);
        }
    }
    return frames;
}

Sprite SpriteSet::ball(Colour sky) const {
    const Frames* frames = own("ball");
    Sprite sprite{.colour = frames != nullptr ? ballColour(*frames) : contrasting(sky)};
    appendShape(sprite, anchored(markers().front(), 1, Anchor::Centre), false);
    return sprite;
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

HoleSprites SpriteSet::onHole(const BakedHole& hole, Colour sky) const {
    HoleSprites sprites{ball(sky), Sprite{.colour = contrasting(sky)}, golfer(), flag(sky)};
    for (std::size_t next = firstMoverSprite; const Body& body : hole.clockedBodies())
        sprites.at(next++) = mover(body.look, body.disc.radius, sky, body.hazard);
    return sprites;
}

std::vector<std::uint8_t> SpriteSet::commonShapes() const {
    Sprite all;
    for (const ColourImage& frame : markers())
        appendShape(all, anchored(frame, 1, Anchor::Centre), false);
    for (const Sprite& sprite : {flag(black), golfer()})
        all.shapes.insert(all.shapes.end(), sprite.shapes.begin(), sprite.shapes.end());
    return all.shapes;
}

}  // namespace sixiron
