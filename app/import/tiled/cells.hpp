#pragma once

#include "app/import/tiled/values.hpp"

#include <QTransform>

#include <cstdint>
#include <vector>

namespace sixiron::tiled {

/// A tile's number in its map, with its flips in the top bits.
using Gid = std::uint32_t;

/// Throws ImportError.
Gid gidOf(const Json& value, const std::string& where);

struct Cell {
    int column = 0;
    int row = 0;
    Gid gid = 0;
};

/// The cells of a tile layer that are not empty, in any encoding and from every chunk. Throws ImportError.
std::vector<Cell> readCells(const Json& layer, const std::string& where);

/// Where a map puts its cells: in squares, diamonds, or staggered rows of diamonds or hexagons.
class Grid {
public:
    explicit Grid(const Json& map);

    QRectF box(const Cell& cell) const;
    /// Empty if the map is infinite.
    QRectF page() const;
    /// From the coordinates of objects to the picture's.
    QTransform projection() const;
    /// Into the order in which Tiled draws them.
    void sort(std::vector<Cell>& cells) const;

    bool isIsometric() const { return orientation_ == "isometric"; }
    bool isHexagonal() const { return orientation_ == "hexagonal"; }

private:
    std::string orientation_;
    std::string renderOrder_;
    QSize cells_;
    QSizeF tile_;
    double side_;  ///< Of a hexagon.
    bool infinite_;
    bool staggersColumns_;
    bool staggersEven_;
};

}  // namespace sixiron::tiled
