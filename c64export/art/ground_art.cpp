#include "c64export/art/brush.hpp"
#include "c64export/art/easel.hpp"
#include "c64export/art/scenery.hpp"

#include <set>
#include <utility>

namespace sixiron {
namespace {

using namespace colours;

Brush brushFor(const Easel& easel, const std::string& material, bool hazard) {
    const auto found = easel.look.materials.find(material);
    return {found != easel.look.materials.end() ? found->second : easel.look.materials.at("rock"), hazard,
            easel.artwork, &easel.picture};
}

std::vector<Brush> brushesOf(const Easel& easel) {
    std::vector<Brush> brushes;
    for (const BakedMaterial& material : easel.bake.hole.materials)
        brushes.push_back(brushFor(easel, material.name, material.ending == Ending::Hazard));
    return brushes;
}

/// Ground carries on past the picture's edges.
bool isSolid(const Paint& paint, Pixel at) {
    return at.x < 0 || at.x >= paint.width || at.y < 0 || at.y >= screenHeight ||
           isGround(paint.at(at.x, at.y));
}

/// A pixel's place under the surface, px.
struct Footing {
    int along = 0;  ///< Clockwise round the ground.
    int depth = 0;
};

/// Nothing if the pixel is `reach` px or more from the air. Tops and undersides come before sides.
std::optional<Footing> footingOf(const Paint& paint, Pixel at, int reach) {
    for (int depth = 0; depth < reach; ++depth)
        if (!isSolid(paint, {at.x, at.y - depth - 1}))
            return Footing{2 * at.x, depth};
    for (int depth = 0; depth < reach; ++depth)
        if (!isSolid(paint, {at.x, at.y + depth + 1}))
            return Footing{-2 * at.x, depth};
    for (int depth = 0; 2 * depth < reach; ++depth)
        for (const int side : {1, -1})
            if (!isSolid(paint, {at.x + side * (depth + 1), at.y}))
                return Footing{side * at.y, 2 * depth};
    return std::nullopt;
}

/// Under a belt's surface chevrons run its way. Under a spring's there is a plate, and arrows that point out.
std::optional<Phases> livelyInks(const Paint& paint, Pixel at, const BakedMaterial& material, Ink body) {
    constexpr int bandDepth = 5;
    constexpr std::array<std::string_view, 8> spring{"######", "######", "......", "..#...",
                                                     ".###..", "#####.", "..#...", "..#..."};
    const int band = material.belt != 0 ? bandDepth : 0;
    const auto footing = footingOf(paint, at, band + (material.kick != 0 ? int{spring.size()} : 0));
    if (!footing)
        return std::nullopt;
    const Ink bright{contrasting(body.colour), body.colour, Rank::Body};
    if (footing->depth >= band) {
        const std::string_view row = spring.at(static_cast<std::size_t>(footing->depth - band));
        return still(row[static_cast<std::size_t>(std::abs(footing->along) / 2) % row.size()] == '#' ? bright
                                                                                                     : body);
    }
    const int ahead =
        (material.belt > 0 ? footing->along : -footing->along) + 2 * std::abs(footing->depth - bandDepth / 2);
    Phases inks;
    for (int phase = 0; phase < phaseCount; ++phase)
        inks[static_cast<std::size_t>(phase)] = ((ahead - 2 * phase) & 7) < 4 ? bright : body;
    return inks;
}

/// Scenery has a shadow where it meets ground of its own colour, or nobody could tell where that ends.
Ink sceneryInk(const Easel& easel, std::span<const Brush> ground, const Brush& brush, Pixel at) {
    const Ink ink = brush.scenery(at.x, at.y);
    for (const Pixel step : {Pixel{-1, 0}, {1, 0}, {0, -1}, {0, -2}, {0, 1}, {0, 2}}) {
        const Pixel next{at.x + step.x, at.y + step.y};
        if (ink.rank != Rank::Own && easel.canvas.contains(next.x, next.y) && !easel.isOpen(next) &&
            ground[materialOf(easel.paint.at(next.x, next.y))].colour() == brush.colour())
            return {brush.colour() == black ? darkGrey : black, easel.sky, Rank::Scenery};
    }
    return ink;
}

bool isInCup(const Bake& bake, Pixel at) {
    const Pixel cup = bake.hole.cup;
    return std::abs(2 * at.x + 1 - cup.x) <= cupSize / 2 && std::abs(at.y - cup.y) <= cupSize / 2 &&
           cup != Pixel{};
}

/// The pixels that touch each other, one list for each island.
std::vector<std::vector<Pixel>> islandsOf(std::set<Pixel> pixels) {
    std::vector<std::vector<Pixel>> islands;
    while (!pixels.empty()) {
        std::vector<Pixel> island{pixels.extract(pixels.begin()).value()};
        for (std::size_t next = 0; next < island.size(); ++next)
            for (int i = 0; i < 9; ++i)
                if (const Pixel at{island[next].x + i % 3 - 1, island[next].y + i / 3 - 1};
                    pixels.erase(at) != 0)
                    island.push_back(at);
        islands.push_back(std::move(island));
    }
    return islands;
}

Pixel middleOf(std::span<const Pixel> pixels) {
    Pixel sum;
    for (const Pixel at : pixels)
        sum = {sum.x + at.x, sum.y + at.y};
    const auto count = static_cast<int>(pixels.size());
    return std::ranges::min(pixels, {}, [&](Pixel at) {
        return 2 * std::abs(at.x - sum.x / count) + std::abs(at.y - sum.y / count);
    });
}

/// A door or bridge has a dashed edge in its switch's colour, and its letter. A breakable shape has cracks.
class GateArt {
public:
    GateArt(Easel& easel, std::size_t number)
        : easel_(easel), gate_(easel.bake.hole.gates[number]),
          paint_{easel.paint.width, std::vector<std::uint8_t>(easel.paint.pixels.size(), Paint::air)} {
        for (const auto& [index, material] : easel.bake.gates[number].pixels) {
            paint_.pixels[index / 2] = material;
            pixels_.insert(
                {static_cast<int>(index / 2) % paint_.width, static_cast<int>(index / 2) / paint_.width});
        }
        for (const HoleState bit : {gate_.opens, gate_.closes})
            if (bit != 0)
                marks_.push_back(easel.switchMark(bit));
    }

    /// The edge alone, while a bridge is yet to come.
    void drawGhost() const {
        for (const Pixel at : pixels_)
            if (gate_.closes != 0 && isDash(at) && easel_.isOpen(at))
                easel_.overlays.add(at, still({dashColour(at), easel_.sky, Rank::Mark}), {bits(), 0});
    }

    void drawBody(std::span<const Brush> brushes) const {
        for (const Pixel at : pixels_) {
            const std::size_t material = paint_.at(at.x, at.y);
            const Brush& brush = brushes[material];
            const auto lively =
                livelyInks(paint_, at, easel_.bake.hole.materials.at(material), brush.plain(at.x, at.y));
            // A gate's own marks take the place of the material's pattern.
            Phases inks = lively.value_or(still(brush.plain(at.x, at.y)));
            if (gate_.breaks != 0 && isCrack(at))
                inks = still(Ink::of(easel_.sky, Rank::Speck));
            if (!marks_.empty() && isDash(at))
                inks = still({dashColour(at), brush.colour(), Rank::Mark});
            easel_.overlays.add(at, inks, {bits(), gate_.closes});
        }
    }

    void drawLetters() const {
        if (marks_.empty())
            return;
        for (const std::vector<Pixel>& island : islandsOf(pixels_)) {
            std::function<bool(Pixel)> plate = [&](Pixel at) { return pixels_.contains(at) && !onEdge(at); };
            for (const auto& [letter, colour] : marks_)
                easel_.label(letter, middleOf(island), colour, {gate_.opens | gate_.breaks, 0},
                             std::exchange(plate, nullptr));
        }
    }

private:
    HoleState bits() const { return gate_.opens | gate_.closes | gate_.breaks; }
    bool onEdge(Pixel at) const {
        return !isSolid(paint_, {at.x - 1, at.y}) || !isSolid(paint_, {at.x + 1, at.y}) ||
               !isSolid(paint_, {at.x, at.y - 1}) || !isSolid(paint_, {at.x, at.y + 1});
    }
    bool isDash(Pixel at) const { return onEdge(at) && (2 * at.x + at.y) % 8 < 4; }
    Colour dashColour(Pixel at) const {
        return marks_[static_cast<std::size_t>(2 * at.x + at.y) / 8 % marks_.size()].second;
    }
    static bool isCrack(Pixel at) {
        constexpr std::array<std::uint8_t, 16> cracks{0x20, 0x20, 0x10, 0x10, 0x2C, 0xC3, 0x02, 0x02,
                                                      0x04, 0x04, 0x0A, 0x31, 0xC0, 0x40, 0x40, 0x20};
        return (cracks[static_cast<std::size_t>(at.y & 15)] << (at.x & 7) & 0x80) != 0;
    }

    Easel& easel_;
    const Gate& gate_;
    Paint paint_;
    std::set<Pixel> pixels_;
    std::vector<std::pair<char, Colour>> marks_;
};

}  // namespace

void drawGround(Easel& easel) {
    const std::vector<Brush> brushes = brushesOf(easel);
    const SceneryMap scenery(easel.hole, easel.bake.paint.width);
    std::map<std::string, Brush> sceneryBrushes;
    InkCanvas& canvas = easel.canvas;
    for (int x = 0; x < canvas.width(); ++x) {
        // Ground at the top of the picture has no crust, and nor has that under the cup.
        for (int y = 0, depth = screenHeight; y < canvas.height(); ++y, ++depth) {
            const std::uint8_t paint = easel.paint.at(x, y);
            if (isGround(paint)) {
                const Brush& brush = brushes.at(materialOf(paint));
                canvas.set(x, y, brush.ground(x, y, depth));
                const BakedMaterial& material = easel.bake.hole.materials.at(materialOf(paint));
                if (const auto lively = livelyInks(easel.paint, {x, y}, material, Ink::of(brush.colour())))
                    easel.overlays.add({x, y}, *lively);
                else if (const auto ripple = brush.ripple(x, depth))
                    easel.overlays.add({x, y}, *ripple);
            } else if (isInCup(easel.bake, {x, y})) {
                depth = cupSize;
            } else if (paint == Paint::air) {
                depth = -1;
            } else {
                const int from = easel.bake.paint.at(2 * x, y) == paint ? 2 * x : 2 * x + 1;
                const std::string& material = scenery.materialAt(from, y);
                if (!sceneryBrushes.contains(material))
                    sceneryBrushes.emplace(material, brushFor(easel, material, false));
                canvas.set(x, y, sceneryInk(easel, brushes, sceneryBrushes.at(material), {x, y}));
                depth = scenery.coversGround(from, y) ? depth : -1;
            }
        }
    }
}

void drawWalls(Easel& easel) {
    const Ink ink{standingOutFirst({white, blue}, easel.sky).front(), easel.sky, Rank::Mark};
    const int last = easel.canvas.width() - 1;
    for (int y = 0; y < screenHeight && easel.bake.hole.walls; ++y)
        for (int depth = 0; depth < (y % cellSize < 2 ? 2 : 1); ++depth)
            for (const int x : {depth, last - depth})
                if (easel.isOpen({x, y}))
                    easel.canvas.set(x, y, ink);
}

/// It is black, and has a lining wherever black would not show.
void drawCup(Easel& easel) {
    constexpr int distinct = 50000;
    InkCanvas& canvas = easel.canvas;
    const Pixel cup = easel.bake.hole.cup;
    std::vector<Pixel> pit;
    std::vector<Colour> round;
    for (int y = std::max(cup.y - cupSize / 2, 0); y <= std::min(cup.y + cupSize, screenHeight - 1); ++y) {
        for (int x = std::max(cup.x - cupSize, 0) / 2; x < std::min((cup.x + cupSize) / 2, canvas.width());
             ++x) {
            if (!easel.isOpen({x, y}))
                round.push_back(canvas.at(x, y).colour);
            else if (isInCup(easel.bake, {x, y}))
                pit.push_back({x, y});
        }
    }
    const auto against = [&](Colour colour) {
        return std::ranges::count_if(round, [&](Colour other) {
            return colourDistance(c64Palette[colour], c64Palette[other]) >= distinct;
        });
    };
    Colour lining = black;
    if (easel.sky == black || 6 * against(black) < std::ssize(round))
        lining = std::ranges::max({white, yellow, red}, {}, [&](Colour colour) {
            return colour != easel.sky && 2 * against(colour) > std::ssize(round);
        });
    for (const Pixel at : pit) {
        const auto inPit = [&](int dx, int dy) {
            return std::ranges::count(pit, Pixel{at.x + dx, at.y + dy}) > 0;
        };
        canvas.set(at.x, at.y,
                   Ink::of(inPit(-1, 0) && inPit(1, 0) && inPit(0, 1) ? black : lining, Rank::Token));
    }
}

void drawGates(Easel& easel) {
    const std::vector<Brush> brushes = brushesOf(easel);
    std::vector<GateArt> gates;
    for (std::size_t i = 0; i < easel.bake.gates.size(); ++i)
        gates.emplace_back(easel, i).drawGhost();
    for (const GateArt& gate : gates)
        gate.drawBody(brushes);
    for (const GateArt& gate : gates)
        gate.drawLetters();
}

}  // namespace sixiron
