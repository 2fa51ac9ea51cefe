#include "c64export/art/tiles.hpp"

#include "c64export/pack/item.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <queue>
#include <utility>

namespace sixiron {
namespace {

constexpr int codeCount = 256;
/// The split turns the status line's last raster line into character mode, where its colours are read as
/// these codes. It stays black if their letters' last lines have every bit set.
constexpr int inkCodes = 16;
constexpr int mostSweptCells = 150;
constexpr std::size_t lettersAddress = 0xE800;
/// The bitmap's cell that the first letter lies in.
constexpr int firstLetterCell = (lettersAddress - 0xE000) / cellSize;

using Letter = std::array<std::uint8_t, cellSize>;
/// By the number of their change.
using CellPatches = std::vector<std::pair<std::size_t, Letter>>;

std::optional<CellBox> boxOf(const CapsulePicture& capsule, int columns) {
    CellBox box{columns, screenRows, 0, 0};
    for (int clock = 0; clock < capsule.body.lap(); ++clock)
        for (const BlockRun run : runsAt(capsule, clock, columns)) {
            const int row = 2 * run.row / cellSize;
            box = {std::min(box.left, run.left / cellWidth), std::min(box.top, row),
                   std::max(box.right, (run.right + cellWidth - 1) / cellWidth),
                   std::max(box.bottom, row + 1)};
        }
    return box.width() > 0 ? std::optional(box) : std::nullopt;
}

bool overlap(CellBox a, CellBox b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/// Cells that can share a character.
struct CellKind {
    Letter bits{};
    CellPatches patches{};
    CellPatches
        statePatches{};  ///< Those that are no animation. Kinds can stand for each other only if these agree.
    std::int64_t weight = 0;  ///< Of its cells together.
    std::size_t shownAs = 0;
};

/// Pixels that differ, and those again that are sky in one alone.
int difference(const CellKind& a, const CellKind& b) {
    constexpr std::uint64_t lowBits = 0x5555555555555555;
    const auto lit = [](std::uint64_t bits) { return (bits | bits >> 1) & lowBits; };
    const auto first = std::bit_cast<std::uint64_t>(a.bits);
    const auto second = std::bit_cast<std::uint64_t>(b.bits);
    return 1 + 2 * std::popcount(lit(first ^ second)) + 4 * std::popcount(lit(first) ^ lit(second));
}

/// A cell matters more if it has an edge of what the ball can meet.
int weightOf(const std::vector<Ink>& inks) {
    const auto solid = std::ranges::count_if(inks, [](Ink ink) { return ink.rank >= Rank::Mark; });
    const auto open = std::ranges::count_if(
        inks, [](Ink ink) { return ink.rank < Rank::Mark && ink.rank != Rank::Accent; });
    return solid == 0 ? 1 : open == 0 ? 2 : 16;
}

bool suitsInk(const CellKind& kind) {
    return kind.bits.back() == 0xFF &&
           std::ranges::all_of(kind.patches, [](const auto& patch) { return patch.second.back() == 0; });
}

/// Has the kinds that are missed least shown as their nearest, until `room` codes and those for ink serve
/// them all.
bool mergeKinds(std::vector<CellKind>& kinds, int room) {
    auto left = std::ssize(kinds);
    auto inky = std::ranges::count_if(kinds, suitsInk);
    const auto fits = [&] { return left - std::min<std::ptrdiff_t>(inky, inkCodes) <= room; };
    if (fits())
        return true;
    using Merge = std::tuple<std::int64_t, std::size_t, std::size_t>;
    std::priority_queue<Merge, std::vector<Merge>, std::greater<>> merges;
    const auto propose = [&](std::size_t from) {
        std::pair<int, std::size_t> best{std::numeric_limits<int>::max(), from};
        for (std::size_t to = 0; to < kinds.size(); ++to)
            if (const int far = difference(kinds[from], kinds[to]);
                far < best.first && to != from && kinds[to].shownAs == to &&
                kinds[to].statePatches == kinds[from].statePatches)
                best = {far, to};
        if (best.second != from)
            merges.emplace(best.first * kinds[from].weight, from, best.second);
    };
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        propose(kind);
    while (!fits() && !merges.empty()) {
        const auto [cost, from, to] = merges.top();
        merges.pop();
        if (kinds[to].shownAs != to || cost != difference(kinds[from], kinds[to]) * kinds[from].weight) {
            propose(from);
            continue;
        }
        kinds[from].shownAs = to;
        kinds[to].weight += kinds[from].weight;
        --left;
        inky -= suitsInk(kinds[from]) ? 1 : 0;
    }
    return fits();
}

std::vector<CellPatches> patchesByCell(const Picture& picture, const std::vector<Change>& changes) {
    std::vector<CellPatches> cells(picture.cells.size());
    for (std::size_t change = 0; change < changes.size(); ++change)
        for (const Patch& patch : changes[change].patches)
            cells[static_cast<std::size_t>(patch.row * picture.columns + patch.column)].emplace_back(
                change, patch.bits);
    return cells;
}

std::vector<Change> withoutPatches(std::vector<Change> changes) {
    for (Change& change : changes)
        change.patches.clear();
    return changes;
}

void setLetter(Tiles& tiles, int code, const Letter& bits, const CellPatches& patches) {
    tiles.letters.resize(std::max(tiles.letters.size(), static_cast<std::size_t>(code) + 1));
    tiles.letters[static_cast<std::size_t>(code)] = bits;
    for (const auto& [change, flips] : patches)
        tiles.changes[change].patches.push_back(
            {(firstLetterCell + code) % screenColumns, (firstLetterCell + code) / screenColumns, flips});
}

}  // namespace

std::optional<std::vector<SweptCells>> findSweeps(const Capsules& capsules, int columns) {
    std::vector<SweptCells> sweeps;
    for (const std::optional<CapsulePicture>& capsule : capsules) {
        const std::optional<CellBox> own = capsule ? boxOf(*capsule, columns) : std::nullopt;
        if (!own)
            continue;
        CellBox box = *own;
        for (auto other = sweeps.begin(); other != sweeps.end();) {
            const CellBox met = other++->box;
            if (!overlap(box, met))
                continue;
            box = {std::min(box.left, met.left), std::min(box.top, met.top), std::max(box.right, met.right),
                   std::max(box.bottom, met.bottom)};
            sweeps.erase(other - 1);
            other = sweeps.begin();
        }
        sweeps.push_back({box});
    }
    int code = inkCodes;
    for (SweptCells& sweep : sweeps) {
        // A capsule is drawn as if into a screen under a status line.
        if (sweep.box.width() > screenColumns ||
            sweep.box.bottom - sweep.box.top > screenRows - statusHeight / cellSize)
            return std::nullopt;
        sweep.firstCode = std::exchange(code, code + sweep.box.cells());
    }
    return code - inkCodes <= mostSweptCells ? std::optional(sweeps) : std::nullopt;
}

std::optional<Tiles> fitTiles(Picture& picture, std::vector<Change>& changes, std::vector<SweptCells> sweeps,
                              const InkCanvas& canvas) {
    const std::vector<CellPatches> patches = patchesByCell(picture, changes);
    Tiles tiles{std::vector<Letter>(inkCodes, {0, 0, 0, 0, 0, 0, 0, 0xFF}),
                std::vector<std::uint8_t>(patches.size()), std::move(sweeps), withoutPatches(changes)};
    std::vector<CellKind> kinds;
    std::map<std::pair<Letter, CellPatches>, std::size_t> known;
    std::vector<std::optional<std::size_t>> kindOf(patches.size());
    for (std::size_t cell = 0; cell < patches.size(); ++cell) {
        const int column = static_cast<int>(cell) % picture.columns;
        const int row = static_cast<int>(cell) / picture.columns;
        const Letter& bits = picture.cells[cell].bits;
        const auto sweep = std::ranges::find_if(
            tiles.sweeps, [&](const SweptCells& one) { return one.box.contains(column, row); });
        if (sweep != tiles.sweeps.end()) {
            const int code =
                sweep->firstCode + (row - sweep->box.top) * sweep->box.width() + column - sweep->box.left;
            setLetter(tiles, code, bits, patches[cell]);
            tiles.map[cell] = static_cast<std::uint8_t>(code);
            continue;
        }
        const auto [found, fresh] = known.try_emplace({bits, patches[cell]}, kinds.size());
        if (fresh) {
            CellKind& kind =
                kinds.emplace_back(CellKind{bits, patches[cell], patches[cell], 0, kinds.size()});
            std::erase_if(kind.statePatches, [&](const auto& patch) {
                return (changes[patch.first].when.mask & ~phaseBits) == 0;
            });
        }
        kindOf[cell] = found->second;
        kinds[found->second].weight += weightOf(canvas.inksIn(column, row));
    }
    auto nextCode = static_cast<int>(tiles.letters.size());
    if (!mergeKinds(kinds, codeCount - nextCode))
        return std::nullopt;

    changes = withoutPatches(changes);
    std::map<std::size_t, int> codes;
    int nextInk = 0;
    for (std::size_t cell = 0; cell < patches.size(); ++cell) {
        const CellPatches* shown = &patches[cell];
        if (const std::optional<std::size_t> own = kindOf[cell]) {
            std::size_t kind = *own;
            while (kinds[kind].shownAs != kind)
                kind = kinds[kind].shownAs;
            if (!codes.contains(kind)) {
                codes[kind] = nextInk < inkCodes && suitsInk(kinds[kind]) ? nextInk++ : nextCode++;
                setLetter(tiles, codes[kind], kinds[kind].bits, kinds[kind].patches);
            }
            tiles.map[cell] = static_cast<std::uint8_t>(codes[kind]);
            tiles.replacedCells += kind == *own ? 0 : 1;
            picture.cells[cell].bits = kinds[kind].bits;
            shown = &kinds[kind].patches;
        }
        for (const auto& [change, flips] : *shown)
            changes[change].patches.push_back(
                {static_cast<int>(cell) % picture.columns, static_cast<int>(cell) / picture.columns, flips});
    }
    for (std::vector<Change>* list : {&changes, &tiles.changes})
        std::erase_if(*list, [](const Change& change) { return change.patches.empty(); });
    return tiles;
}

ByteString encodeTiles(const Tiles& tiles, const Picture& picture, std::size_t address) {
    ByteString borders;
    ByteString before(screenColumns + 1);
    for (int column = 1; column <= picture.columns; ++column) {
        for (int row = 0; row < picture.rows && column < picture.columns; ++row)
            if (const Colour left = picture.at(column - 1, row).colour;
                left != picture.at(column, row).colour)
                borders.insert(borders.end(),
                               {static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row << 3 | left),
                                picture.at(column, row).colour});
        before.push_back(static_cast<std::uint8_t>(borders.size() / 3));
    }
    borders.push_back(0);

    constexpr std::size_t headerBytes = 13 + screenRows;
    const std::size_t lettersAt = address + headerBytes + tiles.map.size();
    const std::size_t bordersAt = lettersAt + tiles.letters.size() * cellSize;
    const std::uint8_t shared = picture.cells.front().screen;
    ByteString bytes{static_cast<std::uint8_t>(picture.columns), picture.background,
                     static_cast<std::uint8_t>(shared >> 4), static_cast<std::uint8_t>(shared & 15)};
    appendWord(bytes, address + headerBytes);
    appendWord(bytes, lettersAt);
    bytes.push_back(static_cast<std::uint8_t>((tiles.letters.size() * cellSize + 255) / 256));
    appendWord(bytes, bordersAt);
    appendWord(bytes, bordersAt + borders.size());
    for (int row = 0; row < picture.rows; ++row)
        bytes.push_back(picture.at(0, row).colour);
    appendBytes(bytes, tiles.map);
    for (const Letter& letter : tiles.letters)
        appendBytes(bytes, letter);
    appendBytes(bytes, borders);
    appendBytes(bytes, before);
    return bytes;
}

ByteString encodeWindow(const Tiles& tiles, const CapsulePicture& capsule, int columns) {
    const std::optional<CellBox> own = boxOf(capsule, columns);
    // One that is never in the picture is drawn in a screen far away.
    const SweptCells sweep =
        own ? *std::ranges::find_if(tiles.sweeps,
                                    [&](const SweptCells& one) { return overlap(one.box, *own); })
            : SweptCells{{2 * columns, 0, 2 * columns + screenColumns, 1}};
    const CellBox box = sweep.box;
    // The screen's edges are the hole's own wherever the capsule may cross those, and cut it off there.
    const int left = std::max(0, box.right - screenColumns);
    const int top = box.top == 0 ? -statusHeight / cellSize : box.bottom - screenRows;
    const int firstCell = sweep.firstCode - (box.top - top) * box.width() - (box.left - left);
    ByteString bytes;
    for (const int word : {left * cellSize, top * cellSize,
                           static_cast<int>(lettersAddress) + firstCell * cellSize, box.width() * cellSize})
        appendWord(bytes, static_cast<std::size_t>(word));
    return bytes;
}

}  // namespace sixiron
