#include "c64export/art/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sixiron {
namespace {

constexpr int ownColours = 8;
/// Places where a row's colour changes. The tick has time for so many in view, and the game counts them in a
/// byte.
constexpr int mostBordersInView = 56;
constexpr int mostBorders = 255;

/// A pattern that is lost counts as much as a colour this far off.
constexpr int plainLoss = 480;

struct Wish {
    static constexpr int none = -1;

    Colour colour = colours::black;
    int ground = none;   ///< For a pattern's accent, the colour that it has to stand out from.
    bool solid = false;  ///< The sky will not do in its place.

    auto operator<=>(const Wish&) const = default;
};

/// With their weights.
using Wishes = std::map<Wish, int>;
using Costs = std::array<std::int64_t, ownColours>;
using Shared = std::array<Colour, 2>;

int weightOf(Rank rank) {
    return rank >= Rank::Token     ? 48
           : rank >= Rank::Body    ? 12
           : rank >= Rank::Mark    ? 8
           : rank >= Rank::Scenery ? 4
           : rank >= Rank::Accent  ? 3
                                   : 1;
}

/// How far apart two colours are in hue, whatever their brightness.
int hueDistance(Rgb a, Rgb b) {
    return (std::abs(a.r - a.g - b.r + b.g) + std::abs(a.b - a.g - b.b + b.g)) * 2 / 3;
}

/// Any wrong colour is a loss, and a far one a greater.
const std::array<std::array<int, colourCount>, colourCount> losses = [] {
    std::array<std::array<int, colourCount>, colourCount> table{};
    for (std::size_t a = 0; a < colourCount; ++a)
        for (std::size_t b = 0; b < colourCount; ++b)
            table[a][b] = a == b
                              ? 0
                              : 60 + hueDistance(c64Palette[a], c64Palette[b]) +
                                    static_cast<int>(std::sqrt(colourDistance(c64Palette[a], c64Palette[b])));
    return table;
}();

Wish wishOf(Ink ink, Colour sky) {
    const bool accent = ink.rank == Rank::Accent && ink.fallback != ink.colour;
    return {ink.colour, accent ? ink.fallback : Wish::none,
            ink.colour != sky && (accent || ink.rank >= Rank::Body)};
}

int lossOf(const Wish& wish, Colour shown, Colour sky) {
    constexpr int never = 10000;
    return wish.solid && shown == sky ? never : shown == wish.ground ? plainLoss : losses[wish.colour][shown];
}

std::vector<Wishes> wishesOf(const InkCanvas& canvas, Colour sky, const Capsules& capsules) {
    const int columns = canvas.width() / cellWidth;
    std::vector<Wishes> wishes;
    for (int row = 0; row < canvas.height() / cellSize; ++row)
        for (int column = 0; column < columns; ++column) {
            Wishes& cell = wishes.emplace_back();
            for (const Ink ink : canvas.inksIn(column, row))
                cell[wishOf(ink, sky)] += weightOf(ink.rank);
        }
    for (const std::optional<CapsulePicture>& capsule : capsules) {
        if (!capsule)
            continue;
        using namespace colours;
        const Colour colour =
            standingOutFirst(capsule->body.hazard ? std::vector{red, yellow} : std::vector{white, black}, sky)
                .front();
        for (int clock = 0; clock < capsule->body.lap(); ++clock)
            for (const BlockRun run : runsAt(*capsule, clock, columns))
                for (int x = run.left; x < run.right; ++x)
                    if (Wishes& cell = wishes[static_cast<std::size_t>(run.row * 2 / cellSize * columns +
                                                                       x / cellWidth)];
                        cell.contains({sky}))
                        cell[{colour, Wish::none, true}] = 16 * weightOf(Rank::Body);
    }
    return wishes;
}

/// What the cell loses with each colour of its own.
Costs costsOf(const Wishes& wishes, Colour sky, Shared shared) {
    Costs costs{};
    for (const auto& [wish, weight] : wishes) {
        const int without =
            std::min({lossOf(wish, sky, sky), lossOf(wish, shared[0], sky), lossOf(wish, shared[1], sky)});
        for (Colour own = 0; own < ownColours; ++own)
            costs[own] += weight * std::min(without, lossOf(wish, own, sky));
    }
    return costs;
}

Shared bestShared(const std::vector<Wishes>& wishes, Colour sky) {
    std::map<Wishes, int> counts;
    for (const Wishes& cell : wishes)
        ++counts[cell];
    std::pair<std::int64_t, Shared> best{std::numeric_limits<std::int64_t>::max(), {}};
    for (Colour first = 0; first < colourCount; ++first)
        for (auto second = static_cast<Colour>(first + 1); second < colourCount; ++second) {
            if (first == sky || second == sky)
                continue;
            std::int64_t total = 0;
            // A large plain area counts for less than its size, so that it does not take the colours from all
            // else.
            for (const auto& [cell, count] : counts)
                total +=
                    std::ranges::min(costsOf(cell, sky, {first, second})) * std::min(count, 8 + count / 8);
            best = std::min(best, {total, {first, second}});
        }
    return best.second;
}

/// The cheapest colours for a row, where each change of colour costs `toll`.
std::vector<Colour> colourRow(std::span<const Costs> row, std::int64_t toll) {
    std::vector<Costs> totals(row.begin(), row.end());
    for (std::size_t column = 1; column < row.size(); ++column) {
        const std::int64_t changed = std::ranges::min(totals[column - 1]) + toll;
        for (std::size_t own = 0; own < ownColours; ++own)
            totals[column][own] += std::min(totals[column - 1][own], changed);
    }
    std::vector<Colour> colours(row.size());
    for (std::size_t column = row.size(); column-- > 0;) {
        const auto* cheapest = std::ranges::min_element(totals[column]);
        const bool stays = column + 1 < row.size() && totals[column][colours[column + 1]] <= *cheapest + toll;
        colours[column] = stays ? colours[column + 1] : static_cast<Colour>(cheapest - totals[column].data());
    }
    return colours;
}

/// Each cell's own colour, with as many borders as the game can move.
std::vector<Colour> colourCells(std::span<const Costs> costs, std::size_t columns) {
    for (std::int64_t toll = 1;; toll += 1 + toll / 2) {
        std::vector<Colour> colours;
        std::vector<int> borders(columns);
        for (std::size_t first = 0; first < costs.size(); first += columns) {
            const std::vector<Colour> row = colourRow(costs.subspan(first, columns), toll);
            colours.insert(colours.end(), row.begin(), row.end());
            for (std::size_t column = 1; column < columns; ++column)
                borders[column] += row[column] != row[column - 1] ? 1 : 0;
        }
        std::partial_sum(borders.begin(), borders.end(), borders.begin());
        bool fits = borders.back() <= mostBorders;
        for (std::size_t column = 0; column + screenColumns < columns; ++column)
            fits = fits && borders[column + screenColumns] - borders[column] <= mostBordersInView;
        if (fits)
            return colours;
    }
}

/// Gives each ink the colour that it has among the tiles.
void recolour(InkCanvas& canvas, Overlays& overlays, const Picture& picture) {
    const auto shown = [&](Pixel at, Ink ink) {
        const Cell& cell = picture.at(at.x / cellWidth, at.y / cellSize);
        const Wish wish = wishOf(ink, picture.background);
        const std::array<Colour, 4> all{picture.background, static_cast<Colour>(cell.screen >> 4),
                                        static_cast<Colour>(cell.screen & 15), cell.colour};
        return Ink::of(std::ranges::min(
                           all, {}, [&](Colour colour) { return lossOf(wish, colour, picture.background); }),
                       ink.rank);
    };
    overlays.recolour(shown);
    for (int y = 0; y < canvas.height(); ++y)
        for (int x = 0; x < canvas.width(); ++x)
            canvas.set(x, y, shown({x, y}, canvas.at(x, y)));
}

}  // namespace

Picture colourTiles(InkCanvas& canvas, Overlays& overlays, Colour background, const Capsules& capsules) {
    Picture picture{canvas.width() / cellWidth, canvas.height() / cellSize, background};
    const std::vector<Wishes> wishes = wishesOf(canvas, background, capsules);
    const Shared shared = bestShared(wishes, background);
    std::vector<Costs> costs;
    costs.reserve(wishes.size());
    for (const Wishes& cell : wishes)
        costs.push_back(costsOf(cell, background, shared));
    for (const Colour own : colourCells(costs, static_cast<std::size_t>(picture.columns)))
        picture.cells.push_back({{}, static_cast<std::uint8_t>(shared[0] << 4 | shared[1]), own});
    recolour(canvas, overlays, picture);
    for (int y = 0; y < canvas.height(); ++y)
        for (int x = 0; x < canvas.width(); ++x) {
            Cell& cell = picture.at(x / cellWidth, y / cellSize);
            std::uint8_t& line = cell.bits[static_cast<std::size_t>(y % cellSize)];
            line = static_cast<std::uint8_t>(line << 2 | canvas.bitsFor(cell, canvas.at(x, y)));
        }
    return picture;
}

}  // namespace sixiron
