#include "c64export/art/hole_picture.hpp"

#include "c64export/art/backdrop.hpp"
#include "c64export/art/easel.hpp"
#include "c64export/art/looks.hpp"
#include "core/course/element_kind.hpp"
#include "core/course/materials.hpp"
#include "core/course/solid_materials.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

std::vector<Pixel> findClashes(const InkCanvas& canvas, const Picture& picture) {
    std::vector<Pixel> clashes;
    for (int row = statusHeight / cellSize; row < picture.rows; ++row)
        for (int column = 0; column < picture.columns; ++column)
            if (std::ranges::any_of(canvas.inksIn(column, row), [&](Ink ink) {
                    return ink.rank >= Rank::Body && !canvas.shows(picture.at(column, row), ink);
                }))
                clashes.push_back({column * cellSize, row * cellSize});
    return clashes;
}

std::vector<LostColours> findLosses(const InkCanvas& canvas, const Picture& picture,
                                    const ColourImage& wanted) {
    std::vector<LostColours> losses;
    for (int row = statusHeight / cellSize; row < picture.rows; ++row) {
        for (int column = 0; column < picture.columns; ++column) {
            LostColours lost{column, row};
            for (int i = 0; i < cellWidth * cellSize; ++i) {
                const Pixel at{column * cellWidth + i % cellWidth, row * cellSize + i / cellWidth};
                if (const Colour colour = wanted.at(at.x, at.y);
                    colour != transparent && canvas.at(at.x, at.y).rank == Rank::Own &&
                    !canvas.shows(picture.at(column, row), Ink::of(colour)) &&
                    std::ranges::count(lost.colours, colour) == 0)
                    lost.colours.push_back(colour);
            }
            if (!lost.colours.empty())
                losses.push_back(std::move(lost));
        }
    }
    return losses;
}

Point pointOf(Pixel pixel) {
    return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)};
}

/// The hole's picture, or else a backdrop that keeps clear of its hazards' colours.
void drawSky(Easel& easel, const Planet& planet, std::vector<Problem>& problems) {
    if (!easel.picture.pixels.empty())
        return drawHolePicture(easel, static_cast<Colour>(resolveLook(planet, easel.hole.look).sky.value()));
    std::vector<Colour> hazards;
    const std::vector<std::string> solid = solidMaterials(easel.hole);
    for (const std::string& name : solid)
        if (findMaterial(planet, name).value_or(Material{}).hazard)
            hazards.push_back(static_cast<Colour>(easel.look.materials.at(name).colour.value()));
    const BackdropColours colours = backdropColoursOf(easel.look, hazards);
    if (easel.look.backdrop != "none" && std::ranges::count(hazards, colours.front()) > 0)
        problems.push_back({Severity::Warning, "look",
                            fmt::format("the backdrop is {}, as a hazard is; give one of them another colour",
                                        colourName(colours.front()))});
    // Only the tee and the cup move the backdrop, so it holds still while the ground is being drawn.
    drawBackdrop(easel.canvas, easel.look.backdrop, easel.sky, colours,
                 easel.bake.hole.tee.x + easel.bake.hole.cup.x);
}

void drawFrontStamps(Easel& easel, std::vector<Problem>& problems) {
    const Pixel cup = easel.bake.hole.cup;
    drawStamps(easel, true);
    if (easel.bake.playable() && easel.canvas.contains(cup.x / 2, cup.y) &&
        easel.canvas.at(cup.x / 2, cup.y).rank == Rank::Own)
        problems.push_back({Severity::Warning, "stamps", "a stamp hides the cup", pointOf(cup)});
}

/// The first place where the ball can touch a hazard, and none is to be seen near it.
std::optional<Pixel> findHiddenHazard(const Easel& easel, const Picture& picture) {
    const Bake& bake = easel.bake;
    const InkCanvas& canvas = easel.canvas;
    constexpr int reach = 6;
    const SurfaceGrid& grid = bake.hole.grid;
    const auto seenNear = [&](Pixel at) {
        for (int y = std::max(at.y - reach, statusHeight); y < std::min(at.y + reach, screenHeight); ++y) {
            for (int x = std::max(at.x - reach, 0) / 2; 2 * x < std::min(at.x + reach, bake.paint.width);
                 ++x) {
                const Ink ink = canvas.at(x, y);
                if (isHazard(bake.hole, easel.paint.at(x, y)) && ink.colour != picture.background &&
                    canvas.shows(picture.at(x / cellWidth, y / cellSize), ink))
                    return true;
            }
        }
        return false;
    };
    for (int y = 0; y < screenHeight - reach && !grid.cells.empty(); ++y) {
        for (int x = reach; x < bake.hole.width - reach; ++x) {
            const Surface surface = grid.at(x, y);
            const bool exposed =
                surface.solid() && !(grid.at(x, y - 1).solid() && grid.at(x, y + 1).solid() &&
                                     grid.at(x - 1, y).solid() && grid.at(x + 1, y).solid());
            if (exposed &&
                bake.hole.materials.at(static_cast<std::size_t>(surface.material())).ending ==
                    Ending::Hazard &&
                !seenNear({x, y}))
                return Pixel{x, y};
        }
    }
    return std::nullopt;
}

void warnIfHidden(std::vector<Problem>& problems, const Bake& bake, const InkCanvas& canvas, const char* name,
                  Pixel at) {
    if (at.y < statusHeight + cupSize / 2) {
        problems.push_back({Severity::Warning, name,
                            fmt::format("the C64's status line hides the {}; move it below y = {}", name,
                                        statusHeight + cupSize),
                            pointOf(at)});
    } else if (at.y < screenHeight && at.x >= 0 && at.x < bake.paint.width &&
               canvas.at(at.x / 2, at.y).rank == Rank::Peg) {
        problems.push_back({Severity::Warning, name, fmt::format("a peg hides the {}", name), pointOf(at)});
    }
}

void warnOfHiddenTriggers(std::vector<Problem>& problems, const BakedHole& hole) {
    for (const Trigger& trigger : hole.triggers)
        for (const ElementKind* kind : elementKinds())
            if (kind->name == trigger.origin.kind && trigger.centre.y < statusHeight)
                problems.push_back({Severity::Warning, fmt::format("{}[{}]", kind->key, trigger.origin.index),
                                    fmt::format("the C64's status line hides the {}; move it below y = {}",
                                                kind->name, statusHeight),
                                    pointOf(trigger.centre)});
}

/// Makes the picture one that scrolls, if it can be.
void makeScroll(HolePicture& result, Picture& picture, const Easel& easel) {
    const std::optional<std::vector<SweptCells>> sweeps = findSweeps(result.capsules, picture.columns);
    InkCanvas canvas = easel.canvas;
    Overlays overlays = easel.overlays;
    Picture tiled = colourTiles(canvas, overlays, picture.background, result.capsules);
    std::vector<Change> changes = overlays.changes(canvas, tiled);
    if (sweeps)
        result.tiles = fitTiles(tiled, changes, *sweeps, easel.canvas);
    if (!result.tiles) {
        result.problems.push_back(
            {Severity::Warning, sweeps ? "shapes" : "movers",
             fmt::format("on the C64 this hole jumps from view to view instead of scrolling, since its {} "
                         "need too many of its 256 different cells; make them {}",
                         sweeps ? "doors, pegs and the like" : "capsules",
                         sweeps ? "fewer or smaller" : "shorter, or their paths")});
        return;
    }
    picture = std::move(tiled);
    result.changes = std::move(changes);
    for (std::optional<CapsulePicture>& capsule : result.capsules)
        if (capsule)
            capsule->amongTiles = true;
    if (const int replaced = result.tiles->replacedCells; replaced > 0)
        result.problems.push_back(
            {Severity::Warning, "shapes",
             fmt::format("a hole that scrolls has 256 different cells on the C64, so {} of this one's show "
                         "another that is like them; use plainer art or fewer slopes to avoid that",
                         replaced)});
}

}  // namespace

HolePicture drawHole(const Hole& hole, const Bake& bake, const Planet& planet, const Artwork& artwork,
                     WideHoles wide) {
    Easel easel(hole, bake, planet, artwork);
    InkCanvas& canvas = easel.canvas;
    HolePicture result;
    result.sky = easel.sky;
    for (const Body& body : bake.hole.clockedBodies()) {
        std::optional<CapsulePicture>& capsule = result.capsules.emplace_back();
        if (body.length > 0)
            reserveSweep(canvas, capsule.emplace(shapeCapsule(body)), easel.sky);
    }
    drawSky(easel, planet, result.problems);
    drawStamps(easel, false);
    drawGround(easel);
    drawWalls(easel);
    drawCup(easel);
    drawFrontStamps(easel, result.problems);
    drawFields(easel);
    drawGates(easel);
    drawTriggers(easel);
    drawPegs(easel);
    const ColourImage wanted = fitOwnArt(easel);
    easel.overlays.settle(canvas);

    Picture picture = canvas.toPicture();
    result.changes = easel.overlays.changes(canvas, picture);
    result.clashes = findClashes(canvas, picture);
    const std::optional<Pixel> hidden = findHiddenHazard(easel, picture);
    if (wide == WideHoles::Scroll && hole.screens > 1)
        makeScroll(result, picture, easel);
    result.bytes = encodePicture(picture);
    result.losses = findLosses(canvas, picture, wanted);
    if (!result.clashes.empty())
        result.problems.push_back(
            {Severity::Warning, "shapes",
             fmt::format(
                 "colour clash in {} of the C64's 8x8 cells, which hold three colours and the sky; move "
                 "the materials that meet at ({}, {}) apart",
                 result.clashes.size(), result.clashes[0].x, result.clashes[0].y),
             pointOf(result.clashes[0])});
    if (hidden)
        result.problems.push_back(
            {Severity::Warning, "shapes",
             fmt::format(
                 "the hazard at ({}, {}) cannot be seen on the C64: scenery or the status line covers "
                 "it, or it has the sky's colour",
                 hidden->x, hidden->y),
             pointOf(*hidden)});
    warnOfHiddenTriggers(result.problems, bake.hole);
    if (bake.playable()) {
        warnIfHidden(result.problems, bake, canvas, "tee", bake.hole.tee);
        warnIfHidden(result.problems, bake, canvas, "cup", bake.hole.cup);
    }
    return result;
}

Picture pictureAt(const HolePicture& hole, HoleState state, int clock) {
    Picture picture = decodePicture(hole.bytes);
    for (const Patch& patch : patchesFor(hole.changes, state | phaseState(clock / phaseFrames)))
        for (std::size_t line = 0; line < cellSize; ++line)
            picture.at(patch.column, patch.row).bits[line] ^= patch.bits[line];
    for (const std::optional<CapsulePicture>& capsule : hole.capsules)
        if (capsule)
            drawCapsule(picture, *capsule, clock);
    return picture;
}

}  // namespace sixiron
