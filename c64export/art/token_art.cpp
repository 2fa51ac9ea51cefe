#include "c64export/art/easel.hpp"
#include "core/math/angles.hpp"

#include <cmath>

namespace sixiron {
namespace {

using namespace colours;

bool isWithin(Pixel offset, int radius) {
    return offset.x * offset.x + offset.y * offset.y <= radius * radius;
}

int halfPixels(double length) {
    return static_cast<int>(std::lround(2 * length));
}

/// Lays a drawing over a corner of the hole's pixels. Its phases stand side by side with a space between: '#'
/// is its colour, 'o' a highlight and '.' the sky.
void stamp(Easel& easel, Pixel centre, std::span<const std::string_view> rows, Colour colour,
           Condition when) {
    const std::size_t width = std::min(rows[0].find(' '), rows[0].size());
    const Pixel corner{(centre.x - static_cast<int>(width) + 1) >> 1,
                       centre.y - static_cast<int>(rows.size()) / 2};
    const Ink shine{colour == white || easel.sky == white ? pink : white, colour, Rank::Mark};
    for (std::size_t i = 0; i < width * rows.size(); ++i) {
        const Pixel at{corner.x + static_cast<int>(i % width), corner.y + static_cast<int>(i / width)};
        Phases inks;
        for (std::size_t phase = 0; phase < phaseCount; ++phase) {
            const char sign = rows[i / width][phase * (width + 1) % (rows[0].size() + 1) + i % width];
            if (sign != '.')
                inks[phase] = sign == 'o' ? shine : Ink::of(colour, Rank::Token);
        }
        if (inks != Phases{})
            easel.overlays.add(at, inks, when);
    }
}

void drawCoin(Easel& easel, const Trigger& coin) {
    if (const Frames own = lookFrames(easel, lookOf(easel.hole.coins, coin.origin)); !own.empty())
        return drawLook(easel, own, coin.centre, Rank::Token, {coin.sets, 0});
    // clang-format off
    static constexpr std::array<std::string_view, 8> spin{
        ".##. .##. .##. .##.",
        "#o## ##o. .#o. .o##",
        "#o## ##o. .#o. .o##",
        "#o## ##o. .#o. .o##",
        "#o## ##o. .#o. .o##",
        "#o## ##o. .#o. .o##",
        "#o## ##o. .#o. .o##",
        ".##. .##. .##. .##."};
    // clang-format on
    stamp(easel, coin.centre, spin, standingOutFirst({yellow, orange}, easel.sky).front(), {coin.sets, 0});
}

/// A lever, which blinks until it is thrown, and the letter that its doors have.
void drawSwitch(Easel& easel, const Trigger& lever) {
    // clang-format off
    static constexpr std::array<std::string_view, 10> unset{
        "oo..... oo..... ##..... ##.....",
        "oo..... oo..... ##..... ##.....",
        "oo..... oo..... ##..... ##.....",
        ".#..... .#..... .#..... .#.....",
        "..#.... ..#.... ..#.... ..#....",
        "..#.... ..#.... ..#.... ..#....",
        "..###.. ..###.. ..###.. ..###..",
        ".#...#. .#...#. .#...#. .#...#.",
        ".#...#. .#...#. .#...#. .#...#.",
        ".#####. .#####. .#####. .#####."};
    static constexpr std::array<std::string_view, 10> set{
        ".......",
        ".......",
        ".....##",
        ".....##",
        "....###",
        "....#..",
        "..###..",
        ".#####.",
        ".#####.",
        ".#####."};
    // clang-format on
    const auto [letter, own] = easel.switchMark(lever.sets);
    const Colour colour = own;
    const Pixel labelNear{lever.centre.x / 2, lever.centre.y - 2};
    if (Frames frames = lookFrames(easel, lookOf(easel.hole.switches, lever.origin)); !frames.empty()) {
        // The last frame shows it set. One alone is mirrored.
        ColourImage thrown = frames.back();
        if (frames.size() > 1)
            frames.pop_back();
        else
            for (auto row = thrown.pixels.begin(); row != thrown.pixels.end(); row += thrown.width)
                std::reverse(row, row + thrown.width);
        drawLook(easel, frames, lever.centre, Rank::Token, {lever.sets, 0});
        drawLook(easel, {&thrown, 1}, lever.centre, Rank::Token, {lever.sets, lever.sets});
        return easel.label(letter, labelNear, colour);
    }
    constexpr int leverSize = 16;  // Half px from its centre.
    const int radius = halfPixels(lever.disc.radius - ballRadius);
    forDisc(lever.centre, std::max(radius, leverSize), [&](Pixel at, Pixel offset) {
        const bool rim = radius > leverSize && !isWithin(offset, radius - 3);
        if (easel.isOpen(at))
            easel.overlays.add(
                at, still(rim ? Ink{colour, easel.sky, Rank::Mark} : Ink::of(easel.sky, Rank::Speck)));
    });
    stamp(easel, lever.centre, unset, colour, {lever.sets, 0});
    stamp(easel, lever.centre, set, colour, {lever.sets, lever.sets});
    easel.label(letter, labelNear, colour);
}

/// Black, in a whirl.
void drawBlackHole(Easel& easel, const Trigger& core) {
    if (!lookFrames(easel, lookOf(easel.hole.wells, core.origin)).empty())
        return;
    const int radius = halfPixels(coreRadius) + 2;
    const Ink dark = Ink::of(black, Rank::Hazard);
    const Ink glow = Ink::of(standingOutFirst({red, yellow}, easel.sky).front(), Rank::Token);
    forDisc(core.centre, radius + 10, [&](Pixel at, Pixel offset) {
        const auto distance = static_cast<int>(squareRoot(offset.x * offset.x + offset.y * offset.y));
        const int arm = (normalOf(offset.x, offset.y) + 20 * distance) / 64;
        Phases inks;
        for (int phase = 0; phase < phaseCount; ++phase)
            inks[static_cast<std::size_t>(phase)] =
                distance >= radius && (distance < radius + 2 || (arm + phaseCount - phase) % phaseCount < 2)
                    ? glow
                    : dark;
        easel.overlays.add(at, inks);
    });
}

/// A way in is a ring with a whirl inside it. An end that is only a way out is a dotted ring.
/// Both have the pair's colour and number.
void drawPortalEnd(Easel& easel, const Trigger& portal, Pixel centre, bool wayIn) {
    constexpr int roomForNumber = 16;  // Half px.
    const Colour colour =
        standingOutFirst({cyan, orange, yellow, purple, white, lightGreen, red, blue, black}, easel.sky)
            .at(static_cast<std::size_t>(portal.origin.index));
    const int radius = std::max(halfPixels(portal.disc.radius), 8) + 2;
    const auto number = static_cast<char>('1' + portal.origin.index);
    const Pixel middle{centre.x / 2, centre.y};
    if (const Frames own = lookFrames(easel, lookOf(easel.hole.portals, portal.origin), radius);
        !own.empty()) {
        drawLook(easel, own, centre, Rank::Token);
        return easel.label(number, middle, colour);
    }
    const Ink ring = Ink::of(colour, Rank::Token);
    const Ink clear = Ink::of(easel.sky, Rank::Speck);
    forDisc(centre, radius, [&](Pixel at, Pixel offset) {
        const int sector = normalOf(offset.x, offset.y) / 64;
        Phases inks;
        for (int phase = 0; phase < phaseCount; ++phase) {
            std::optional<Ink>& ink = inks[static_cast<std::size_t>(phase)];
            const bool rim = !isWithin(offset, radius - 4);
            if (wayIn)
                ink = rim || (!isWithin(offset, radius - 8) && (sector + phase) % phaseCount < 2) ? ring
                                                                                                  : clear;
            else if (rim && (sector + 1) % phaseCount < 2)
                ink = ring;
            else if (easel.isOpen(at))
                ink = clear;
        }
        easel.overlays.add(at, inks);
    });
    easel.label(number, middle, colour, {}, [&](Pixel at) {
        return radius > roomForNumber && std::abs(at.x - middle.x) <= 2 && std::abs(at.y - middle.y) <= 3;
    });
}

}  // namespace

void drawTriggers(Easel& easel) {
    const std::vector<Trigger>& triggers = easel.bake.hole.triggers;
    for (const Trigger& trigger : triggers) {
        switch (trigger.effect) {
        case Trigger::Effect::Sets:
            (trigger.sets & coinBits) != 0 ? drawCoin(easel, trigger) : drawSwitch(easel, trigger);
            break;
        case Trigger::Effect::Swallows:
            drawBlackHole(easel, trigger);
            break;
        case Trigger::Effect::Moves:
            drawPortalEnd(easel, trigger, trigger.centre, true);
            if (std::ranges::count(triggers, trigger.origin, &Trigger::origin) == 1)
                drawPortalEnd(easel, trigger, trigger.exit, false);
            break;
        }
    }
}

void drawPegs(Easel& easel) {
    const Colour sky = easel.sky;
    const Colour usual = sky == yellow || contrasting(sky) == black ? red : yellow;
    // Yellow ones would pass for coins.
    const Colour body = easel.hole.coins.empty() ? usual : standingOutFirst({purple, cyan}, sky).front();
    for (const Body& peg : easel.bake.hole.breakableBodies()) {
        // The smallest peg must still catch a pixel.
        const int radius = std::max(halfPixels(peg.disc.radius), 3);
        if (const Frames own = lookFrames(easel, lookOf(easel.hole.pegs, peg.origin), radius); !own.empty()) {
            drawLook(easel, own, peg.knots[0].centre, Rank::Peg, {peg.breaks, 0});
            continue;
        }
        forDisc(peg.knots[0].centre, radius, [&](Pixel at, Pixel offset) {
            Ink ink = Ink::of(body, Rank::Peg);
            if (isWithin({offset.x + radius / 3, offset.y + radius / 3}, radius / 3))
                ink = {sky == white ? pink : white, body, Rank::Accent};
            else if (!isWithin({offset.x + radius / 4, offset.y + radius / 4}, radius))
                ink = {sky == orange ? brown : orange, body, Rank::Accent};
            easel.overlays.add(at, still(ink), {peg.breaks, 0});
        });
    }
}

}  // namespace sixiron
