#include "c64export/art/hole_picture.hpp"

#include "c64export/art/looks.hpp"
#include "c64export/art/scenery.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

using namespace colours;

bool isGround(std::uint8_t paint) {
    return paint != Paint::air && (paint & Paint::decorBit) == 0;
}

std::size_t materialOf(std::uint8_t paint) {
    return paint & (Paint::decorBit - 1U);
}

bool isHazard(const BakedHole& hole, std::uint8_t paint) {
    return isGround(paint) && hole.materials.at(materialOf(paint)).ending == Ending::Hazard;
}

/// A canvas pixel covers two of the paint's, and shows the one that matters more to the ball.
std::uint8_t paintAt(const Bake& bake, int x, int y) {
    const auto weight = [&](std::uint8_t paint) {
        return isHazard(bake.hole, paint) ? 3 : isGround(paint) ? 2 : paint != Paint::air ? 1 : 0;
    };
    const std::uint8_t left = bake.paint.at(2 * x, y);
    const std::uint8_t right = bake.paint.at(2 * x + 1, y);
    return left == right || weight(left) >= weight(right) ? left : right;
}

void drawGround(InkCanvas& canvas, const Bake& bake, const PlanetLook& look) {
    std::vector<Brush> brushes;
    for (const BakedMaterial& material : bake.hole.materials) {
        const auto found = look.materials.find(material.name);
        brushes.emplace_back(found != look.materials.end() ? found->second : look.materials.at("rock"),
                             material.ending == Ending::Hazard);
    }
    const Pixel cup = bake.hole.cup;
    const Ink pit{look.sky == black ? darkGrey : black, static_cast<Colour>(*look.sky), Rank::Body};
    for (int x = 0; x < canvas.width(); ++x) {
        const bool overCup = bake.playable() && std::abs(2 * x + 1 - cup.x) <= cupSize / 2;
        // Ground at the top of the picture has no crust.
        for (int y = 0, depth = screenHeight; y < canvas.height(); ++y) {
            const std::uint8_t paint = paintAt(bake, x, y);
            if (isGround(paint)) {
                canvas.set(x, y, brushes.at(materialOf(paint)).ground(x, y, depth++));
            } else if (overCup && y >= cup.y - cupSize / 2 && y <= cup.y + cupSize / 2) {
                canvas.set(x, y, pit);
                depth = cupSize;
            } else {
                depth = 0;
                if (paint != Paint::air)
                    canvas.set(x, y, brushes.at(materialOf(paint)).scenery(x, y));
            }
        }
    }
}

/// A pixel of a peg, and what it covers.
struct Covered {
    Pixel at;
    Ink ink;
    Ink under;
};

std::vector<Covered> drawPeg(InkCanvas& canvas, const Body& peg, Colour sky) {
    const Pixel centre = peg.knots[0].centre;
    const Colour body = sky == yellow || contrasting(sky) == black ? red : yellow;
    const Colour shine = sky == white ? pink : white;
    // In half px, from the peg's centre to a pixel's. The smallest peg must still catch a pixel.
    const int radius = std::max(static_cast<int>(std::lround(2 * peg.disc.radius)), 3);
    std::vector<Covered> covered;
    for (int y = std::max(centre.y - radius, 0); y < std::min(centre.y + radius, canvas.height()); ++y) {
        for (int x = std::max((centre.x - radius) / 2, 0);
             x < std::min((centre.x + radius) / 2 + 1, canvas.width()); ++x) {
            const int dx = 4 * x + 2 - 2 * centre.x;
            const int dy = 2 * y + 1 - 2 * centre.y;
            const auto within = [&](int shift, int reach) {
                return (dx + shift) * (dx + shift) + (dy + shift) * (dy + shift) <= reach * reach;
            };
            if (!within(0, radius))
                continue;
            Ink ink = Ink::of(body, Rank::Peg);
            if (within(radius / 3, radius / 3))
                ink = {shine, body, Rank::Accent};
            else if (!within(radius / 4, radius))
                ink = {sky == orange ? brown : orange, body, Rank::Accent};
            covered.push_back({{x, y}, ink, canvas.at(x, y)});
            canvas.set(x, y, ink);
        }
    }
    return covered;
}

/// Where pegs overlap, a pixel goes with the last of them, and leaves what was under the first.
std::vector<std::vector<PegPatch>> pegPatches(const InkCanvas& canvas, const Picture& picture,
                                              const std::vector<std::vector<Covered>>& pegs) {
    std::map<Pixel, std::pair<std::size_t, Ink>> owners;
    for (std::size_t peg = 0; peg < pegs.size(); ++peg)
        for (const Covered& pixel : pegs[peg])
            owners.try_emplace(pixel.at, peg, pixel.under).first->second.first = peg;

    std::vector<std::vector<PegPatch>> patches(pegs.size());
    for (const auto& [at, owner] : owners) {
        const int column = at.x / cellWidth;
        const int row = at.y / cellSize;
        std::vector<PegPatch>& list = patches[owner.first];
        auto patch = std::find_if(list.begin(), list.end(),
                                  [&](const PegPatch& p) { return p.column == column && p.row == row; });
        if (patch == list.end())
            patch = list.insert(list.end(), {column, row});
        const Cell& cell = picture.at(column, row);
        // What has no colour left in the cell turns to sky, rather than to a ghost of the peg.
        const bool lost = !canvas.shows(cell, owner.second) && owner.second.rank < Rank::Body;
        const int change =
            canvas.bitsFor(cell, canvas.at(at.x, at.y)) ^ (lost ? 0 : canvas.bitsFor(cell, owner.second));
        patch->bits[static_cast<std::size_t>(at.y % cellSize)] |=
            static_cast<std::uint8_t>(change << (6 - 2 * (at.x % cellWidth)));
    }
    return patches;
}

std::vector<Pixel> findClashes(const InkCanvas& canvas, const Picture& picture) {
    std::vector<Pixel> clashes;
    for (int row = statusHeight / cellSize; row < picture.rows; ++row) {
        for (int column = 0; column < picture.columns; ++column) {
            bool lost = false;
            for (int i = 0; i < cellWidth * cellSize && !lost; ++i) {
                const Ink ink = canvas.at(column * cellWidth + i % cellWidth, row * cellSize + i / cellWidth);
                lost = ink.rank >= Rank::Body && !canvas.shows(picture.at(column, row), ink);
            }
            if (lost)
                clashes.push_back({column * cellSize, row * cellSize});
        }
    }
    return clashes;
}

Point pointOf(Pixel pixel) {
    return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)};
}

/// The first place where the ball can touch a hazard, and none is to be seen near it.
std::optional<Pixel> findHiddenHazard(const Bake& bake, const InkCanvas& canvas, const Picture& picture) {
    constexpr int reach = 6;
    const SurfaceGrid& grid = bake.hole.grid;
    const auto seenNear = [&](Pixel at) {
        for (int y = std::max(at.y - reach, statusHeight); y < std::min(at.y + reach, screenHeight); ++y) {
            for (int x = std::max(at.x - reach, 0) / 2; 2 * x < std::min(at.x + reach, bake.paint.width);
                 ++x) {
                const Ink ink = canvas.at(x, y);
                if (isHazard(bake.hole, paintAt(bake, x, y)) && ink.colour != picture.background &&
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

}  // namespace

void appendPatches(std::vector<std::uint8_t>& bytes, std::span<const PegPatch> patches) {
    for (const PegPatch& patch : patches) {
        bytes.push_back(static_cast<std::uint8_t>(patch.column));
        bytes.push_back(static_cast<std::uint8_t>(patch.row));
        bytes.insert(bytes.end(), patch.bits.begin(), patch.bits.end());
    }
}

HolePicture drawHole(const Bake& bake, const Planet& planet) {
    const PlanetLook look = resolveLook(planet);
    const auto sky = static_cast<Colour>(*look.sky);
    InkCanvas canvas(bake.paint.width / cellSize, screenHeight / cellSize, sky);
    // Only the tee and the cup move the backdrop, so it holds still while the ground is being drawn.
    drawBackdrop(canvas, look.backdrop, sky, seedOf(planet.name) + bake.hole.tee.x + bake.hole.cup.x);
    drawGround(canvas, bake, look);
    std::vector<std::vector<Covered>> pegs;
    for (const Body& peg : bake.hole.breakableBodies())
        pegs.push_back(drawPeg(canvas, peg, sky));

    const Picture picture = canvas.toPicture();
    HolePicture result{
        encodePicture(picture), pegPatches(canvas, picture, pegs), findClashes(canvas, picture), {}};
    if (!result.clashes.empty())
        result.problems.push_back(
            {Severity::Warning, "shapes",
             fmt::format(
                 "colour clash in {} of the C64's 8x8 cells, which hold three colours and the sky; move "
                 "the materials that meet at ({}, {}) apart",
                 result.clashes.size(), result.clashes[0].x, result.clashes[0].y),
             pointOf(result.clashes[0])});
    if (const auto hidden = findHiddenHazard(bake, canvas, picture))
        result.problems.push_back(
            {Severity::Warning, "shapes",
             fmt::format(
                 "the hazard at ({}, {}) cannot be seen on the C64: scenery or the status line covers "
                 "it, or it has the sky's colour",
                 hidden->x, hidden->y),
             pointOf(*hidden)});
    if (bake.playable()) {
        warnIfHidden(result.problems, bake, canvas, "tee", bake.hole.tee);
        warnIfHidden(result.problems, bake, canvas, "cup", bake.hole.cup);
    }
    return result;
}

}  // namespace sixiron
