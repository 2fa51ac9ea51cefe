#include "c64export/art/slots.hpp"

#include "c64export/art/art_check.hpp"
#include "c64export/art/brush.hpp"
#include "c64export/art/font.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/art/screens.hpp"
#include "c64export/art/sprites.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

using Kind = Slot::Kind;

ColourImage sideBySide(const Frames& frames) {
    ColourImage strip{frames.front().width * static_cast<int>(frames.size()), frames.front().height};
    for (int y = 0; y < strip.height; ++y)
        for (const ColourImage& frame : frames)
            for (int x = 0; x < frame.width; ++x)
                strip.pixels.push_back(frame.at(x, y));
    return strip;
}

/// A look's frames as the C64 has them: as a sprite, unless only the picture's elements wear it.
Frames shownFrames(const Project& project, const std::string& look, const Artwork& artwork, Colour sky) {
    constexpr double naturalRadius = 9;
    const SpriteSet sprites(artwork);
    const std::string key = spriteKey(look);
    if (key == "ball")
        return {shownFrame(sprites.ball(sky), 0)};
    const std::vector<LookInUse> uses = looksInUse(project);
    const auto worn = [&](bool sprite) {
        return std::ranges::any_of(
            uses, [&](const LookInUse& use) { return use.sprite == sprite && spriteKey(use.look) == key; });
    };
    if (const Frames* own = sprites.own(key); own != nullptr && worn(false) && !worn(true))
        return *own;
    const Sprite sprite = key == "golfer" ? sprites.golfer()
                          : key == "flag" ? sprites.flag(sky)
                                          : sprites.mover(key, naturalRadius, sky);
    return {shownFrame(sprite, 0), shownFrame(sprite, 1), shownFrame(sprite, 2), shownFrame(sprite, 3)};
}

SlotView viewOf(Converted cells) {
    return {pixelsOf(cells.picture), std::move(cells)};
}

/// The pattern well under the surface.
ColourImage patternOf(const Planet& planet, const std::string& material, const Artwork& artwork, int width,
                      int height) {
    const PlanetLook look = resolveLook(planet);
    const auto found = look.materials.find(material);
    const Brush brush(found != look.materials.end() ? found->second : look.materials.at("rock"), false,
                      artwork);
    ColourImage image{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.pixels.push_back(brush.ground(x / 2, y, screenHeight).colour);
    return image;
}

}  // namespace

std::string fileIn(const Project& project, HoleRef ref, const Slot& slot) {
    const Planet& planet = project.planets.at(ref.planet);
    switch (slot.kind) {
    case Kind::Title:
        return project.game.titlePicture;
    case Kind::Font:
        return project.game.font;
    case Kind::Look:
        return project.game.sprites.contains(slot.name) ? project.game.sprites.at(slot.name) : "";
    case Kind::Planet:
        return planet.look.picture;
    case Kind::Pattern: {
        const auto found = planet.look.materials.find(slot.name);
        return found != planet.look.materials.end() && namesFile(found->second.pattern)
                   ? found->second.pattern
                   : "";
    }
    case Kind::Hole:
        return planet.holes.at(ref.hole).picture;
    }
    return {};
}

void fillSlot(Project& project, HoleRef ref, const Slot& slot, const std::string& file) {
    Planet& planet = project.planets.at(ref.planet);
    switch (slot.kind) {
    case Kind::Title:
        project.game.titlePicture = file;
        break;
    case Kind::Font:
        project.game.font = file;
        break;
    case Kind::Look:
        project.game.sprites[slot.name] = file;
        std::erase_if(project.game.sprites, [](const auto& entry) { return entry.second.empty(); });
        break;
    case Kind::Planet:
        planet.look.picture = file;
        break;
    case Kind::Pattern:
        planet.look.materials[slot.name].pattern = file;
        std::erase_if(planet.look.materials,
                      [](const auto& entry) { return entry.second == MaterialLook{}; });
        break;
    case Kind::Hole:
        planet.holes.at(ref.hole).picture = file;
        break;
    }
}

SlotView viewSlot(const Project& project, HoleRef ref, const Slot& slot, const Artwork& artwork) {
    constexpr int sampleWidth = 96;
    const Planet& planet = project.planets.at(ref.planet);
    switch (slot.kind) {
    case Kind::Title:
        return viewOf(drawTitle(project, artwork));
    case Kind::Font:
        return {Font(artwork).sheet()};
    case Kind::Look:
        return {sideBySide(
            shownFrames(project, slot.name, artwork, static_cast<Colour>(resolveLook(planet).sky.value())))};
    case Kind::Planet:
        return viewOf(drawPlanet(planet, artwork));
    case Kind::Pattern:
        return {patternOf(planet, slot.name, artwork, sampleWidth, 2 * cellSize)};
    case Kind::Hole:
        break;
    }
    return {};
}

ColourImage drawTemplate(const Project& project, HoleRef ref, const Slot& slot, const Artwork& artwork) {
    const Planet& planet = project.planets.at(ref.planet);
    if (slot.kind == Kind::Pattern) {
        const RgbaImage* own = artwork.image(fileIn(project, ref, slot));
        return own != nullptr
                   ? patternOf(planet, slot.name, artwork, own->width * (1 + own->width % 2), own->height)
                   : patternOf(planet, slot.name, artwork, 2 * cellSize, 2 * cellSize);
    }
    if (slot.kind != Kind::Hole)
        return viewSlot(project, ref, slot, artwork).image;
    // Whatever moves, comes or goes would leave its likeness behind.
    const Hole& whole = planet.holes.at(ref.hole);
    Hole hole{.screens = whole.screens,
              .tee = whole.tee,
              .cup = whole.cup,
              .picture = whole.picture,
              .look = whole.look};
    std::ranges::copy_if(whole.shapes, std::back_inserter(hole.shapes), [](const Shape& shape) {
        return shape.openedBy.empty() && shape.closedBy.empty() && !shape.breakable;
    });
    return pixelsOf(
        decodePicture(drawHole(hole, bake(hole, planet, project.strength), planet, artwork).bytes));
}

std::string templateName(const Project& project, HoleRef ref, const Slot& slot) {
    std::string name = slot.kind == Kind::Title    ? "title"
                       : slot.kind == Kind::Font   ? "font"
                       : slot.kind == Kind::Planet ? fmt::format("planet-{}", ref.planet + 1)
                       : slot.kind == Kind::Hole   ? fmt::format("hole-{}", holeNumber(project, ref))
                                                   : slot.name;
    std::ranges::replace(name, '/', '-');
    return name + ".png";
}

}  // namespace sixiron
