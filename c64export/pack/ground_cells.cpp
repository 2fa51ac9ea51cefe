#include "c64export/pack/ground_cells.hpp"

#include "core/terrain/surfaces.hpp"

namespace sixiron {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int rowCount = rowsAbove + screenHeight / groundCellSize;

/// A cell's exposed surfaces, by rows; the other pixels are never read, and are left free.
using CellSurfaces = std::array<Surface, groundCellSize * groundCellSize>;

Bytes encodeRuns(const CellSurfaces& surfaces, bool byColumns) {
    Bytes ends;
    std::vector<Surface> runs;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const Surface surface =
            surfaces[byColumns ? i % groundCellSize * groundCellSize + i / groundCellSize : i];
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
    bytes.push_back(groundCellSize * groundCellSize);
    for (const int shift : {0, 8})
        for (const Surface surface : runs)
            bytes.push_back(static_cast<std::uint8_t>(surface.bits >> shift));
    return bytes;
}

GroundCell cutCell(int column, int row, const auto& surfaceAt, const auto& isExposed) {
    GroundCell cell;
    CellSurfaces surfaces{};
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const int x = column * groundCellSize + static_cast<int>(i % groundCellSize);
        const int y = std::max((row - rowsAbove) * groundCellSize + static_cast<int>(i / groundCellSize),
                               -groundCellSize);
        if (!surfaceAt(x, y).solid())
            continue;
        cell.mask[i / groundCellSize] |= static_cast<std::uint8_t>(1U << i % groundCellSize);
        if (isExposed(x, y))
            surfaces[i] = surfaceAt(x, y);
    }
    const Bytes across = encodeRuns(surfaces, false);
    const Bytes down = encodeRuns(surfaces, true);
    cell.runs = down.size() < across.size() ? down : across;
    return cell;
}

}  // namespace

GroundCell outCell() {
    GroundCell cell{{}, encodeRuns({Surface::of(outMaterial, 0)}, false)};
    cell.mask.fill(0xFF);
    return cell;
}

GroundColumn cutColumn(const SurfaceGrid& grid, int index) {
    GroundColumn column;
    for (int row = 0; row < rowCount; ++row) {
        GroundCell cell = cutCell(
            index, row, [&](int x, int y) { return grid.at(x, y); },
            [&](int x, int y) { return isExposed(grid, x, y); });
        if (cell.isFree() && column.cells.empty())
            ++column.top;
        else
            column.cells.push_back(!cell.isFree() && cell.runs.empty() ? outCell() : std::move(cell));
    }
    while (!column.cells.empty() && column.cells.back() == outCell())
        column.cells.pop_back();
    return column;
}

std::vector<GroundColumn> cutGate(const Gate& gate) {
    const auto surfaceAt = [&](int x, int y) { return gate.at({x, y}); };
    const auto isExposed = [&](int x, int y) {
        for (int neighbour = 0; neighbour < 9; ++neighbour)
            if (!surfaceAt(x - 1 + neighbour % 3, y - 1 + neighbour / 3).solid())
                return true;
        return false;
    };
    const int top = gate.corner.y < 0 ? 0 : rowsAbove + gate.corner.y / groundCellSize;
    std::vector<GroundColumn> columns;
    for (int x = gate.corner.x; x < gate.corner.x + gate.columns; x += groundCellSize) {
        GroundColumn& column = columns.emplace_back(GroundColumn{top, {}});
        for (int row = top; row < rowsAbove + (gate.corner.y + gate.rows) / groundCellSize; ++row)
            column.cells.push_back(cutCell(x / groundCellSize, row, surfaceAt, isExposed));
    }
    return columns;
}

}  // namespace sixiron
