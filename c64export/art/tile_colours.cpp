#include "c64export/art/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sixiron {
namespace {

constexpr int ownColours = 8;
constexpr int screenColumns = screenWidth / cellSize;
/// Places where a row's colour changes. The tick has time for so many in view, and the game counts them in a
/// byte.
constexpr int mostBordersInView = 56;
constexpr int mostBorders = 255;

/// How much a cell wants each colour: where the sky will do in its place, and where it will not.
using Wishes = std::array<std::array<int, colourCount>, 2>;
using Costs = std::array<std::int64_t, ownColours>;
using Shared = std::array<Colour, 2>;

int weightOf(Rank rank) {
    return rank >= Rank::Token      ? 48
           : rank >= Rank::Body     ? 12
           : rank >= Rank::Mark     ? 8
           : rank >= Rank::Scenery  ? 4
           : rank >= Rank::Backdrop ? 2
                                    : 1;
}

/// Any wrong colour is a loss, and a far one a greater.
const std::array<std::array<int, colourCount>, colourCount> losses = [] {
    std::array<std::array<int, colourCount>, colourCount> table{};
    for (std::size_t a = 0; a < colourCount; ++a)
        for (std::size_t b = 0; b < colourCount; ++b)
            table[a][b] =
                a == b ? 0 : 60 + static_cast<int>(std::sqrt(colourDistance(c64Palette[a], c64Palette[b])));
    return table;
}();

std::vector<Wishes> wishesOf(const InkCanvas& canvas, Colour sky, const Capsules& capsules) {
    const int columns = canvas.width() / cellWidth;
    std::vector<Wishes> wishes;
    for (int row = 0; row < canvas.height() / cellSize; ++row)
        for (int column = 0; column < columns; ++column) {
            Wishes& cell = wishes.emplace_back();
            for (const Ink ink : canvas.inksIn(column, row))
                cell.at(ink.rank >= Rank::Body && ink.colour != sky ? 1 : 0)[ink.colour] +=
                    weightOf(ink.rank);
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
                        cell[0][sky] > 0)
                        cell[1][colour] = std::max(cell[1][colour], 8 * weightOf(Rank::Body));
    }
    return wishes;
}

/// What the cell loses with each colour of its own.
Costs costsOf(const Wishes& wishes, Colour sky, Shared shared) {
    Costs costs{};
    for (std::size_t solid = 0; solid < 2; ++solid)
        for (std::size_t colour = 0; colour < colourCount; ++colour) {
            if (wishes[solid][colour] == 0)
                continue;
            const auto& loss = losses[colour];
            const int without =
                std::min({loss[shared[0]], loss[shared[1]], solid == 1 ? loss[shared[0]] : loss[sky]});
            for (std::size_t own = 0; own < ownColours; ++own)
                costs[own] += wishes[solid][colour] *
                              (solid == 1 && own == sky ? without : std::min(without, loss[own]));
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

}  // namespace

Picture colourTiles(const InkCanvas& canvas, Colour background, const Capsules& capsules) {
    Picture picture{canvas.width() / cellWidth, canvas.height() / cellSize, background};
    const std::vector<Wishes> wishes = wishesOf(canvas, background, capsules);
    const Shared shared = bestShared(wishes, background);
    std::vector<Costs> costs;
    costs.reserve(wishes.size());
    for (const Wishes& cell : wishes)
        costs.push_back(costsOf(cell, background, shared));
    for (int index = 0; const Colour own : colourCells(costs, static_cast<std::size_t>(picture.columns))) {
        Cell& cell =
            picture.cells.emplace_back(Cell{{}, static_cast<std::uint8_t>(shared[0] << 4 | shared[1]), own});
        // Ground is never given the sky's colour.
        Cell offered = cell;
        offered.colour = own == background ? shared[0] : own;
        const Pixel corner{index % picture.columns * cellWidth, index / picture.columns * cellSize};
        for (int i = 0; i < cellWidth * cellSize; ++i) {
            std::uint8_t& line = cell.bits[static_cast<std::size_t>(i / cellWidth)];
            line = static_cast<std::uint8_t>(
                line << 2 |
                canvas.bitsFor(offered, canvas.at(corner.x + i % cellWidth, corner.y + i / cellWidth)));
        }
        ++index;
    }
    return picture;
}

}  // namespace sixiron
