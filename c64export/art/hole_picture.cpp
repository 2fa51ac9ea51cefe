#include "c64export/art/hole_picture.hpp"

#include "c64export/art/easel.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/art/scenery.hpp"
#include "core/course/element_kind.hpp"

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

Point pointOf(Pixel pixel) {
    return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)};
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

}  // namespace

HolePicture drawHole(const Hole& hole, const Bake& bake, const Planet& planet, const Artwork& artwork) {
    Easel easel(hole, bake, resolveLook(planet, hole.look), artwork);
    InkCanvas& canvas = easel.canvas;
    HolePicture result;
    result.sky = easel.sky;
    for (const Body& body : bake.hole.clockedBodies()) {
        std::optional<CapsulePicture>& capsule = result.capsules.emplace_back();
        if (body.length > 0)
            reserveSweep(canvas, capsule.emplace(shapeCapsule(body)), easel.sky);
    }
    // Only the tee and the cup move the backdrop, so it holds still while the ground is being drawn.
    drawBackdrop(canvas, easel.look.backdrop, easel.sky,
                 seedOf(planet.name) + bake.hole.tee.x + bake.hole.cup.x);
    drawGround(easel);
    drawFields(easel);
    drawGates(easel);
    drawTriggers(easel);
    drawPegs(easel);
    easel.overlays.settle(canvas);

    const Picture picture = canvas.toPicture();
    result.bytes = encodePicture(picture);
    result.changes = easel.overlays.changes(canvas, picture);
    result.clashes = findClashes(canvas, picture);
    if (!result.clashes.empty())
        result.problems.push_back(
            {Severity::Warning, "shapes",
             fmt::format(
                 "colour clash in {} of the C64's 8x8 cells, which hold three colours and the sky; move "
                 "the materials that meet at ({}, {}) apart",
                 result.clashes.size(), result.clashes[0].x, result.clashes[0].y),
             pointOf(result.clashes[0])});
    if (const auto hidden = findHiddenHazard(easel, picture))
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
