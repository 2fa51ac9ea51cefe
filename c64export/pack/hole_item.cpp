#include "c64export/pack/hole_item.hpp"

#include "c64export/art/font.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/hole_image.hpp"
#include "c64export/pack/pages.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace sixiron {
namespace {

constexpr std::size_t windBytes = 6;
/// What a disk adds to a hole's stream: a header, and a few chunks that set a variable.
constexpr std::size_t storingBytes = 32;
constexpr std::uint8_t moverBits = 0xF0;

/// Each mover's colour, and then the one that it flashes in: a hazard's is another.
void appendMoverColours(ByteString& scene, const BakedHole& baked, const HoleSprites& sprites) {
    const auto movers = baked.clockedBodies();
    for (const bool flash : {false, true}) {
        for (std::size_t i = 0; i < maxMovers; ++i) {
            const Colour own = sprites.at(firstMoverSprite + i).colour;
            const Colour other = own == colours::red ? colours::yellow : colours::red;
            scene.push_back(flash && i < movers.size() && movers[i].hazard ? other : own);
        }
    }
}

/// Appends the capsules to the arena, and where they are to the scene.
void appendCapsules(ByteString& scene, Chunk& arena, const HolePicture& picture, int columns) {
    ByteString& body = arena.bytes;
    std::size_t turns = 0;
    for (std::size_t i = 0; i < maxMovers; ++i) {
        const bool capsule = i < picture.capsules.size() && picture.capsules[i];
        appendWord(scene, capsule ? arena.end() : 0);
        if (!capsule)
            continue;
        // The game keeps what it has drawn here.
        ByteString drawn(2);
        if (picture.tiles)
            appendBytes(drawn, encodeWindow(*picture.tiles, picture.capsules[i].value(), columns));
        drawn.resize(screenHeight);
        appendBytes(body, drawn);
        const ByteString shapes = encodeCapsule(picture.capsules[i].value());
        body.insert(body.end(), shapes.begin(), shapes.end());
        turns = i + 1;
    }
    scene.push_back(static_cast<std::uint8_t>(turns));
}

/// The scorecard has the colours of the planet's sky and of its ground.
void appendCardColours(ByteString& scene, const Hole& hole, const Planet& planet) {
    const PlanetLook look = resolveLook(planet);
    const auto ground = std::ranges::find_if(
        hole.shapes, [&](const Shape& shape) { return look.materials.contains(shape.material); });
    const auto earth = static_cast<Colour>(
        ground == hole.shapes.end() ? colours::green
                                    : look.materials.at(ground->material).colour.value_or(colours::green));
    const auto sky = static_cast<Colour>(look.sky.value_or(colours::blue));
    for (const Colour paper : {earth == colours::black ? colours::darkGrey : earth,
                               sky == colours::black ? colours::darkGrey : sky})
        scene.push_back(static_cast<std::uint8_t>(paper << 4 | contrasting(paper)));
}

/// Appends what the scene points at to `arena`, which holds the hole's image. Twin: Scene in
/// runtime/storage/catalogue.s.
ByteString encodeScene(Chunk& arena, const Hole& hole, const BakedHole& baked, const Planet& planet,
                       const HolePicture& picture, const HoleSprites& sprites, std::span<const Shot> route) {
    ByteString& body = arena.bytes;
    const std::size_t pictureAt = arena.end();
    appendBytes(body, picture.tiles ? encodeTiles(*picture.tiles, decodePicture(picture.bytes), pictureAt)
                                    : picture.bytes);
    const std::size_t routeAt = arena.end();
    for (const Shot& shot : route) {
        body.push_back(static_cast<std::uint8_t>(shot.angle));
        body.push_back(static_cast<std::uint8_t>(shot.power));
        appendWord(body, static_cast<std::size_t>(shot.clock));
    }

    ByteString scene;
    appendWord(scene, arena.address);
    scene.insert(scene.end(), {static_cast<std::uint8_t>(baked.width / screenWidth), sprites.front().colour,
                               sprites[flagSprite].colour});
    appendWord(scene, static_cast<std::size_t>(baked.cup.x));
    scene.push_back(static_cast<std::uint8_t>(baked.cup.y));
    const double wind = hole.wind.value_or(planet.wind);
    scene.push_back(wind < 0 ? 1 : 0);
    appendWord(scene, pictureAt);
    appendWord(scene, routeAt);
    scene.push_back(static_cast<std::uint8_t>(route.size()));
    appendMoverColours(scene, baked, sprites);
    scene.push_back(spriteBits(sprites, &Sprite::multicolour) & moverBits);
    scene.push_back(spriteBits(sprites, &Sprite::large));
    appendWord(scene, arena.end());
    appendChanges(body, picture.tiles ? picture.tiles->changes : picture.changes);
    const bool animated = !picture.changes.empty() && (picture.changes.back().when.mask & phaseBits) != 0;
    scene.push_back(animated ? 1 << firstPhaseBit % 8 : 0);
    appendWord(scene, (std::size_t{1} << baked.breakableBodies().size()) - 1);
    appendCapsules(scene, arena, picture, baked.width / cellSize);
    scene.push_back(static_cast<std::uint8_t>(hole.coins.size()));
    scene.push_back(0);
    appendCardColours(scene, hole, planet);
    // The coins take the place of the wind's label.
    appendText(scene, wind == 0 && !hole.coins.empty() ? "" : windText(wind), windBytes);
    appendText(scene, toPetscii(hole.name.empty() ? planet.name : hole.name).text, holeNameLetters + 1);
    appendText(scene, toPetscii(planet.name).text, planetNameLetters + 1);
    appendWord(scene, picture.tiles ? pictureAt : 0);
    appendWord(scene, arena.end());
    for (const std::string& line : hintWords(hole.hint).lines)
        if (!line.empty())
            appendText(body, line, line.size() + 1);
    body.push_back(0);
    appendBytes(scene, aimColours(picture.sky));
    return scene;
}

/// What comes, goes or moves in the picture.
std::size_t changingBytes(const HolePicture& picture) {
    ByteString bytes;
    appendChanges(bytes, picture.tiles ? picture.tiles->changes : picture.changes);
    for (const std::optional<CapsulePicture>& capsule : picture.capsules)
        if (capsule)
            appendBytes(bytes, encodeCapsule(*capsule));
    return bytes.size();
}

/// `movingBytes` is the part of the picture that comes, goes or moves.
Problem tooLarge(const Hole& hole, const HoleCost& cost, std::size_t movingBytes, std::size_t budget) {
    const char* cure = "use fewer, straighter edges, and fewer islands and caves";
    if (cost.pictureBytes > cost.groundBytes)
        cure = 2 * movingBytes > cost.pictureBytes
                   ? "use smaller doors and belts, and fewer or shorter capsules that turn"
                   : "use less scenery and fewer materials, or a plainer backdrop and patterns";
    return {Severity::Error, "shapes",
            fmt::format("this hole needs {} bytes of the C64's memory, {} more than the limit of {} (ground "
                        "{}, picture {}, other elements {}); {}{}",
                        cost.memoryBytes(), cost.memoryBytes() - budget, budget, cost.groundBytes,
                        cost.pictureBytes, cost.obstacleBytes, cure,
                        hole.screens > 1 ? ", or make it narrower" : "")};
}

}  // namespace

ByteString aimColours(Colour sky) {
    using namespace colours;
    return contrasting(sky) == white ? ByteString{yellow, standingOutFirst({lightGreen, black}, sky).front()}
                                     : ByteString{black, red};
}

PackedHole packHole(const Hole& hole, const Bake& bake, const Planet& planet, std::size_t budget,
                    const HoleExtras& extras) {
    const HolePicture picture = drawHole(hole, bake, planet, extras.artwork);
    PackedHole packed{.cost = {.problems = picture.problems}};
    HoleCost& cost = packed.cost;
    HoleImage image;
    try {
        image = encodeHole(bake.hole);
    } catch (const std::length_error& error) {
        cost.problems.push_back(
            {Severity::Error, "shapes",
             fmt::format("the ground is too intricate for the C64, whose limit is {} bytes a hole ({}); use "
                         "fewer, straighter edges, and fewer islands and caves",
                         budget, error.what())});
        return packed;
    }
    const HoleSprites sprites = SpriteSet(extras.artwork).onHole(bake.hole, picture.sky);
    Chunk arena{extras.address, image.bytes};
    Item& item = packed.item;
    item.push_back(
        {addressOf("scene"), encodeScene(arena, hole, bake.hole, planet, picture, sprites, extras.route)});
    if (const ByteString shapes = moverShapes(sprites); !shapes.empty())
        item.push_back({moverSpritesAddress, shapes});
    item.push_back(arena);

    cost.normalBytes = image.normalBytes;
    cost.obstacleBytes = image.obstacleBytes;
    cost.groundBytes = image.bytes.size() - image.obstacleBytes;
    cost.pictureBytes = arena.bytes.size() - image.bytes.size();
    if (arena.bytes.size() <= 0xFFFF) {
        Item measured = item;
        packItems({&measured, 1}, Effort::Quick);
        const std::size_t stream = streamOf(measured).size();
        cost.packedBytes = stream + storingBytes;
        // The stream is fetched into the arena too, and the hole is unpacked over it.
        cost.unpackingBytes = std::max(arena.address, lowestStreamAddress(measured, arena.end())) +
                              cost.packedBytes - arena.end();
    }
    if (cost.memoryBytes() > budget + (extras.route.empty() ? 0 : routeReserve))
        cost.problems.push_back(tooLarge(hole, cost, changingBytes(picture), budget));
    return packed;
}

}  // namespace sixiron
