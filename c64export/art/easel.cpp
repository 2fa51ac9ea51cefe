#include "c64export/art/easel.hpp"

#include "c64export/art/looks.hpp"
#include "core/math/angles.hpp"

#include <bit>
#include <limits>

namespace sixiron {
namespace {

using namespace colours;

/// A canvas pixel covers two of the paint's, and shows the one that matters more to the ball.
Paint narrowPaint(const Bake& bake) {
    const auto weight = [&](std::uint8_t paint) {
        return isHazard(bake.hole, paint) ? 3 : isGround(paint) ? 2 : paint != Paint::air ? 1 : 0;
    };
    Paint narrow{bake.paint.width / 2};
    narrow.pixels.reserve(bake.paint.pixels.size() / 2);
    for (std::size_t i = 0; i < bake.paint.pixels.size(); i += 2) {
        const std::uint8_t left = bake.paint.pixels[i];
        const std::uint8_t right = bake.paint.pixels[i + 1];
        narrow.pixels.push_back(left == right || weight(left) >= weight(right) ? left : right);
    }
    return narrow;
}

/// The one colour that all cells share is the one that suits the hole's picture, unless the hole names it.
PlanetLook lookWith(ColourImage picture, const Hole& hole, const Planet& planet) {
    HoleLook own = hole.look;
    if (!picture.pixels.empty() && !own.sky) {
        std::ranges::replace(picture.pixels, transparent,
                             static_cast<Colour>(resolveLook(planet).sky.value()));
        own.sky = bestBackground(picture);
    }
    return resolveLook(planet, own);
}

/// Five rows of three pixels, an octal digit each.
int letterBits(char letter) {
    constexpr std::array<int, 8> letters{025755, 065656, 034443, 065556, 026227, 061247, 061216, 055711};
    return letters.at(std::string_view("ABCD1234").find(letter));
}

}  // namespace

Easel::Easel(const Hole& drawn, const Bake& baked, const Planet& planet, const Artwork& own)
    : hole(drawn), artwork(own), bake(baked), sprites(own),
      picture(holePictureOf(drawn, own, baked.paint.width)), look(lookWith(picture, drawn, planet)),
      sky(static_cast<Colour>(look.sky.value())), paint(narrowPaint(baked)),
      canvas(baked.paint.width / cellSize, screenHeight / cellSize, sky) {}

bool Easel::isOpen(Pixel at) const {
    return canvas.contains(at.x, at.y) && !isGround(paint.at(at.x, at.y));
}

void Easel::mark(Pixel at, Colour colour) {
    if (!isOpen(at))
        return;
    for (int y = at.y - 2; y <= at.y + 2; ++y)
        for (int x = at.x - 1; x <= at.x + 1; ++x)
            if (canvas.contains(x, y) && canvas.at(x, y).rank == Rank::Backdrop)
                canvas.set(x, y, Ink::of(sky, Rank::Speck));
    canvas.set(at.x, at.y, {colour, sky, Rank::Mark});
}

void Easel::label(char letter, Pixel near, Colour colour, Condition when,
                  const std::function<bool(Pixel)>& plate) {
    constexpr int reach = 32;  // px
    const auto fits = [&](Pixel centre, const auto& test) {
        for (int y = centre.y - 3; y <= centre.y + 3; ++y)
            for (int x = centre.x - 2; x <= centre.x + 2; ++x)
                if (y < statusHeight || !canvas.contains(x, y) || !test(Pixel{x, y}))
                    return false;
        return true;
    };
    const auto isFree = [&](Pixel at) { return isOpen(at) && !overlays.covers(at); };
    std::optional<Pixel> best;
    int least = std::numeric_limits<int>::max();
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach / 2; dx <= reach / 2; ++dx) {
            const Pixel at{near.x + dx, near.y + dy};
            if (const int distance = 4 * dx * dx + dy * dy;
                distance < least && ((plate && fits(at, plate)) || fits(at, isFree))) {
                least = distance;
                best = at;
            }
        }
    }
    for (int y = -3; best && y <= 3; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const bool lit =
                std::abs(x) < 2 && std::abs(y) < 3 && (letterBits(letter) >> (3 * (2 - y) + 1 - x) & 1) != 0;
            overlays.add({best->x + x, best->y + y},
                         still(lit ? Ink{colour, sky, Rank::Mark} : Ink::of(sky, Rank::Speck)), when);
        }
    }
}

std::pair<char, Colour> Easel::switchMark(HoleState bit) const {
    const int number = std::countr_zero(bit) - firstSwitchBit;
    return {static_cast<char>('A' + number),
            standingOutFirst({lightGreen, pink, white, lightBlue, cyan, black, blue, purple, brown}, sky)
                .at(static_cast<std::size_t>(number))};
}

bool isHazard(const BakedHole& hole, std::uint8_t paint) {
    return isGround(paint) && hole.materials.at(materialOf(paint)).ending == Ending::Hazard;
}

Pixel pixelFrom(Pixel corner, int normal, int distance) {
    const Direction way = normalDirections[static_cast<std::size_t>(normal & (normalCount - 1))];
    return {(256 * corner.x + way.cos * distance) >> 9, (256 * corner.y - way.sin * distance + 128) >> 8};
}

void forDisc(Pixel corner, int radius, const std::function<void(Pixel, Pixel)>& visit) {
    for (int y = corner.y - radius / 2 - 1; y <= corner.y + radius / 2; ++y) {
        for (int x = (2 * corner.x - radius) / 4 - 1; x <= (2 * corner.x + radius) / 4; ++x) {
            const Pixel offset{4 * x + 2 - 2 * corner.x, 2 * y + 1 - 2 * corner.y};
            if (offset.x * offset.x + offset.y * offset.y <= radius * radius)
                visit({x, y}, offset);
        }
    }
}

}  // namespace sixiron
