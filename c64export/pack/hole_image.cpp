#include "c64export/pack/hole_image.hpp"

#include "core/engine/rules.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/bodies.hpp"
#include "core/terrain/surfaces.hpp"

#include <map>
#include <stdexcept>
#include <utility>

// Twin: runtime/engine/hole.s. docs/engine-6502.md gives the layout.

namespace sixiron {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int cellSize = 8;
constexpr int rowsAbove = 2;  // Row 0 stands for the whole sky above row 1.
constexpr int rowCount = rowsAbove + screenHeight / cellSize;
constexpr int band = 32;
constexpr int knotCount = 128;

struct Cell {
    std::array<std::uint8_t, cellSize> mask{};  ///< Bit X of byte Y.
    Bytes runs;

    bool isFree() const { return mask == decltype(mask){}; }
    auto operator<=>(const Cell&) const = default;
};

/// A cell's exposed surfaces, by rows; the other pixels are never read, and are left free.
using CellSurfaces = std::array<Surface, cellSize * cellSize>;

Bytes encodeRuns(const CellSurfaces& surfaces, bool byColumns) {
    Bytes ends;
    std::vector<Surface> runs;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const Surface surface = surfaces[byColumns ? i % cellSize * cellSize + i / cellSize : i];
        if (!surface.solid() || (!runs.empty() && runs.back() == surface))
            continue;
        if (!runs.empty())
            ends.push_back(static_cast<std::uint8_t>(i));
        runs.push_back(surface);
    }
    if (runs.empty())
        return {};
    Bytes bytes{static_cast<std::uint8_t>(2 * runs.size() + (byColumns ? 1 : 0))};
    bytes.insert(bytes.end(), ends.begin(), ends.end());
    bytes.push_back(cellSize * cellSize);
    for (const int shift : {0, 8})
        for (const Surface surface : runs)
            bytes.push_back(static_cast<std::uint8_t>(surface.bits >> shift));
    return bytes;
}

Cell cutCell(const SurfaceGrid& grid, int column, int row) {
    Cell cell;
    CellSurfaces surfaces{};
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const int x = column * cellSize + static_cast<int>(i % cellSize);
        const int y = std::max((row - rowsAbove) * cellSize + static_cast<int>(i / cellSize), -cellSize);
        if (!grid.at(x, y).solid())
            continue;
        cell.mask[i / cellSize] |= static_cast<std::uint8_t>(1U << i % cellSize);
        if (isExposed(grid, x, y))
            surfaces[i] = grid.at(x, y);
    }
    const Bytes across = encodeRuns(surfaces, false);
    const Bytes down = encodeRuns(surfaces, true);
    cell.runs = down.size() < across.size() ? down : across;
    return cell;
}

Cell outCell() {
    Cell cell{{}, encodeRuns({Surface::of(outMaterial, 0)}, false)};
    cell.mask.fill(0xFF);
    return cell;
}

/// The cells of a column that are neither sky above them nor out of the ball's reach below.
struct Column {
    int top = 0;
    std::vector<Cell> cells;
};

Column cutColumn(const SurfaceGrid& grid, int index) {
    Column column;
    for (int row = 0; row < rowCount; ++row) {
        Cell cell = cutCell(grid, index, row);
        if (cell.isFree() && column.cells.empty())
            ++column.top;
        else
            column.cells.push_back(!cell.isFree() && cell.runs.empty() ? outCell() : std::move(cell));
    }
    while (!column.cells.empty() && column.cells.back() == outCell())
        column.cells.pop_back();
    return column;
}

class Encoder {
public:
    explicit Encoder(const BakedHole& hole) : hole_(hole) {}

    HoleImage run() {
        putConstants();
        put(imageVersion);
        // The list of sections: a number and an offset for each, and then 0.
        const bool needed[sectionCount]{true, true, !hole_.bodies.empty(), !pegs_.empty(), !movers_.empty()};
        listAt_ = size();
        image_.bytes.resize(size() + 3 * static_cast<std::size_t>(std::ranges::count(needed, true)) + 1);
        putMaterials();
        image_.constantBytes = size();
        putDiscNormals();
        putPegs();
        putMovers();
        image_.obstacleBytes = size() - image_.constantBytes;
        putGround();
        if (size() > 0xFFFF)
            throw std::length_error("the hole's ground is too intricate for the C64's 64 KB");
        return std::move(image_);
    }

private:
    std::size_t size() const { return image_.bytes.size(); }
    void put(auto value) { image_.bytes.push_back(static_cast<std::uint8_t>(value)); }
    void putWord(auto value) {
        put(value);
        put(value >> 8);
    }
    void setWord(std::size_t at, std::size_t value) {
        image_.bytes[at] = static_cast<std::uint8_t>(value);
        image_.bytes[at + 1] = static_cast<std::uint8_t>(value >> 8);
    }

    void begin(Section section) {
        image_.bytes[listAt_] = static_cast<std::uint8_t>(section);
        setWord(listAt_ + 1, size());
        listAt_ += 3;
    }
    /// Ends a section's block, and leaves room for the offsets of its tables.
    void expectTables(std::size_t count) {
        nextTableAt_ = size();
        image_.bytes.resize(size() + 2 * count);
    }
    /// In the order of `places` in hole.s.
    void place(std::size_t offset) { setWord(std::exchange(nextTableAt_, nextTableAt_ + 2), offset); }

    /// A byte for each item, and zeros up to `slots`.
    void putEach(const auto& items, std::size_t slots, auto field) {
        for (std::size_t i = 0; i < slots; ++i)
            put(i < items.size() ? static_cast<int>(field(items[i])) : 0);
    }

    void putConstants() {
        const Constants& constants = hole_.constants;
        putWord(constants.gravity.raw());
        putWord(constants.wind.magnitude());
        put(constants.wind.bytes()[0]);
        putWord(constants.drag.raw());
        putWord(constants.powerStep.raw());
        putWord(constants.upNormal);
        put(constants.pitSpeed);
        put(constants.stillFrames);
        for (const int word : {hole_.tee.x, hole_.tee.y, hole_.cup.x, hole_.cup.y, hole_.width})
            putWord(word);
        put(movers_.size());
        put(pegs_.size());
    }

    void putMaterials() {
        begin(Section::Materials);
        const auto& limits = hole_.constants.reboundLimits;
        for (const int shift : {0, 8})
            putEach(limits, limits.size(), [=](int limit) { return limit >> shift; });
        const auto putPart = [this](int BakedMaterial::*field, int shift) {
            putEach(hole_.materials, materialSlots, [=](const auto& one) { return one.*field >> shift; });
        };
        putEach(hole_.materials, materialSlots, [](const auto& one) { return one.ending; });
        for (const auto field :
             {&BakedMaterial::softLimit, &BakedMaterial::gripFrom, &BakedMaterial::gripCount})
            for (const int shift : {0, 8})
                putPart(field, shift);
        for (const int shift : {0, 8}) {
            putWord(0);
            putPart(&BakedMaterial::restitution, shift);
            putPart(&BakedMaterial::friction, shift);
            put(tiredFriction >> shift);
        }
    }

    void putDiscNormals() {
        if (hole_.bodies.empty())
            return;
        begin(Section::Discs);
        expectTables(1);
        place(size());
        int span = 0;
        for (const Body& body : hole_.bodies)
            span = std::max(span, discSpan(body.disc));
        for (int larger = 0; larger < span; ++larger)
            for (int smaller = 0; smaller <= larger; ++smaller)
                put(normalOf(2 * larger + 1, -(2 * smaller + 1)));
    }

    /// Two tables, for pegs 0 to 7 and 8 to 15. Entry N has a bit for each peg that `covers(N, from, to)`,
    /// where the peg's square spans the pixels `from` to `to` along the axis.
    void putPegTables(int count, int Pixel::*axis, auto covers) {
        for (const int half : {0, 1}) {
            place(size());
            for (int entry = 0; entry < count; ++entry) {
                unsigned bits = 0;
                for (std::size_t i = 0; i < pegs_.size(); ++i) {
                    const int centre = pegs_[i].knots[0].centre.*axis;
                    const int span = discSpan(pegs_[i].disc);
                    bits |= (covers(entry, centre - span, centre + span - 1) ? 1U : 0U) << i;
                }
                put(bits >> 8 * half);
            }
        }
    }

    void putPegs() {
        if (pegs_.empty())
            return;
        begin(Section::Pegs);
        for (const auto axis : {&Pixel::x, &Pixel::y})
            putEach(pegs_, maxPegs, [=](const Body& peg) { return peg.knots[0].centre.*axis - centreBias; });
        putEach(pegs_, maxPegs, [](const Body& peg) { return peg.disc.reach; });
        expectTables(8);
        const auto bandsFrom = [](int origin) {
            return [origin](int entry, int from, int to) {
                const int start = origin + entry * band;
                return from - maxSubsteps < start + band && to + maxSubsteps >= start;
            };
        };
        const auto lines = [](int entry, int from, int to) { return ((entry - from) & 127) <= to - from; };
        constexpr int highest = -(16 + rowsAbove) * cellSize;
        putPegTables(hole_.width / band + 1, &Pixel::x, bandsFrom(-cellSize));
        putPegTables((screenHeight - highest) / band + 1, &Pixel::y, bandsFrom(highest));
        putPegTables(128, &Pixel::x, lines);
        putPegTables(128, &Pixel::y, lines);
    }

    void putMovers() {
        if (movers_.empty())
            return;
        begin(Section::Movers);
        putEach(movers_, maxMovers, [](const Body& mover) { return mover.disc.reach; });
        putEach(movers_, maxMovers, [](const Body& mover) { return mover.knotShift; });
        putEach(movers_, maxMovers, [](const Body& mover) { return discSpan(mover.disc) + strideOf(mover); });
        expectTables(maxMovers);
        const auto speed = [](int value) { return value < 0 ? 0x80 | -value : value; };
        for (const Body& mover : movers_) {
            place(size());
            for (const int page : {0, 1, 2})
                for (std::size_t i = 0; i < knotCount; ++i) {
                    const Pose& knot = mover.knots[i % mover.knots.size()];
                    put(page == 2 ? speed(knot.vx) : knot.centre.x >> 8 * page);
                    put(page == 2 ? speed(knot.vy) : knot.centre.y >> 8 * page);
                }
        }
    }

    void putGround() {
        const std::size_t start = size();
        begin(Section::Ground);
        expectTables(6);
        // The first and the last are beside the picture, and out from top to bottom.
        std::vector<Column> columns(static_cast<std::size_t>(hole_.width / cellSize + 2));
        for (std::size_t i = 1; i + 1 < columns.size(); ++i)
            columns[i] = cutColumn(hole_.grid, static_cast<int>(i) - 1);
        place(size());
        putEach(columns, columns.size(), [](const Column& column) { return column.top; });
        place(size());
        putEach(columns, columns.size(), [](const Column& column) { return column.cells.size(); });
        const std::size_t listsAt = size();
        place(listsAt);
        place(listsAt + columns.size());
        image_.bytes.resize(listsAt + 2 * columns.size());

        // Equal cells, equal lists of cells and equal runs are each stored once.
        std::map<Cell, std::size_t> cells;
        const auto cellAt = [&](const Cell& cell) {
            const auto [found, isNew] = cells.try_emplace(cell, size());
            if (isNew) {
                image_.bytes.insert(image_.bytes.end(), cell.mask.begin(), cell.mask.end());
                putWord(0);
            }
            return found->second;
        };
        place(cellAt({}));
        place(cellAt(outCell()));
        std::vector<std::vector<std::size_t>> lists;
        for (const Column& column : columns) {
            lists.emplace_back();
            for (const Cell& cell : column.cells)
                lists.back().push_back(cellAt(cell));
        }
        std::map<std::vector<std::size_t>, std::size_t> listed;
        for (std::size_t i = 0; i < lists.size(); ++i) {
            const auto [found, isNew] = listed.try_emplace(lists[i], size());
            if (isNew)
                for (const std::size_t offset : lists[i])
                    putWord(offset);
            image_.bytes[listsAt + i] = static_cast<std::uint8_t>(found->second);
            image_.bytes[listsAt + lists.size() + i] = static_cast<std::uint8_t>(found->second >> 8);
        }
        image_.maskBytes = size() - start;

        std::map<Bytes, std::size_t> runs;
        for (const auto& [cell, offset] : cells) {
            const auto [found, isNew] = runs.try_emplace(cell.runs, size());
            if (isNew)
                image_.bytes.insert(image_.bytes.end(), cell.runs.begin(), cell.runs.end());
            setWord(offset + cellSize, found->second);
        }
        image_.normalBytes = size() - start - image_.maskBytes;
    }

    const BakedHole& hole_;
    std::span<const Body> pegs_ = hole_.breakableBodies();
    std::span<const Body> movers_ = hole_.clockedBodies();
    HoleImage image_;
    std::size_t listAt_ = 0;  ///< The next entry of the list of sections.
    std::size_t nextTableAt_ = 0;
};

}  // namespace

HoleImage encodeHole(const BakedHole& hole) {
    return Encoder(hole).run();
}

}  // namespace sixiron
