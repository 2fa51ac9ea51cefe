#include "core/terrain/surfaces.hpp"

#include "core/math/angles.hpp"
#include "core/terrain/ground.hpp"

namespace sixiron {
namespace {

constexpr auto radius = static_cast<std::int64_t>(ballRadius * unitsPerPixel);
constexpr int margin = SurfaceGrid::margin;
constexpr Surface buried{Surface::solidBit};

std::int64_t centreOf(int pixel) {
    return std::int64_t{pixel} * unitsPerPixel + unitsPerPixel / 2;
}

int pixelOf(std::int64_t units) {
    return static_cast<int>(units >> 8);
}

/// Keeps, for each pixel within the ball's radius of an edge, the surface of the nearest edge so far.
class Grower {
public:
    Grower(SurfaceGrid& grid, int width)
        : grid_(grid), width_(width), nearest_(grid.cells.size(), radius * radius) {}

    void addEdge(Vertex from, Vertex to, int material) {
        const Vertex along{to.x - from.x, to.y - from.y};
        const std::int64_t lengthSquared = along.x * along.x + along.y * along.y;
        const std::int64_t crossLimit = radius * (squareRoot(lengthSquared) + 1);
        const Surface face = Surface::of(material, normalOf(along.y, -along.x));
        const auto [left, right] = std::minmax(from.x, to.x);
        const auto heightAt = [&](std::int64_t x) {
            return from.y + along.y * (std::clamp(x, left, right) - from.x) / along.x;
        };

        for (int x = std::max(pixelOf(left - radius), 0); x <= std::min(pixelOf(right + radius), width_ - 1);
             ++x) {
            const std::int64_t first = along.x == 0 ? from.y : heightAt(centreOf(x) - radius);
            const std::int64_t last = along.x == 0 ? to.y : heightAt(centreOf(x) + radius);
            const int lowest = std::min(pixelOf(std::max(first, last) + radius), screenHeight - 1);
            for (int y = std::max(pixelOf(std::min(first, last) - radius), -margin); y <= lowest; ++y) {
                const Vertex offset{centreOf(x) - from.x, centreOf(y) - from.y};
                const std::int64_t dot = offset.x * along.x + offset.y * along.y;
                const std::int64_t cross = offset.x * along.y - offset.y * along.x;
                if (dot <= 0)
                    offerCorner(grid_.index(x, y), offset, material);
                else if (dot >= lengthSquared)
                    offerCorner(grid_.index(x, y), {offset.x - along.x, offset.y - along.y}, material);
                else if (std::abs(cross) < crossLimit)
                    offer(grid_.index(x, y), cross * cross / lengthSquared, face);
            }
        }
    }

    /// Also buries what is inside.
    void addOutline(const Outline& outline) {
        std::vector<Polygon> borders;
        for (const Loop& loop : outline) {
            for (std::size_t i = 0; i < loop.vertices.size(); ++i)
                addEdge(loop.vertices[i], loop.vertices[(i + 1) % loop.vertices.size()], loop.materials[i]);
            borders.push_back(loop.vertices);
        }
        const auto bury = [this](int y, int from, int to) {
            std::fill_n(&grid_.cells[grid_.index(from, y)], to - from, buried);
            std::fill_n(&nearest_[grid_.index(from, y)], to - from, -1);
        };
        fillPolygons(borders, width_, bury, -margin);
    }

    /// Squared, in units; negative inside the ground.
    std::int32_t distance(int x, int y) const { return nearest_[grid_.index(x, y)]; }

private:
    void offerCorner(std::size_t index, Vertex offset, int material) {
        const std::int64_t distanceSquared = offset.x * offset.x + offset.y * offset.y;
        if (distanceSquared <= nearest_[index])
            offer(index, distanceSquared, Surface::of(material, normalOf(offset.x, offset.y)));
    }

    // A tie goes to the lower bits, so the order of the edges does not matter. A free pixel's are 0.
    void offer(std::size_t index, std::int64_t distanceSquared, Surface surface) {
        if (distanceSquared < nearest_[index] ||
            (distanceSquared == nearest_[index] && surface.bits < grid_.cells[index].bits)) {
            nearest_[index] = static_cast<std::int32_t>(distanceSquared);
            grid_.cells[index] = surface;
        }
    }

    SurfaceGrid& grid_;
    int width_;
    std::vector<std::int32_t> nearest_;  ///< Squared, in units.
};

SurfaceGrid emptyGrid(int width) {
    SurfaceGrid grid{width + 2 * margin};
    grid.cells.assign(static_cast<std::size_t>(grid.columns * SurfaceGrid::rows),
                      Surface::of(outMaterial, 0));
    for (int y = -margin; y < screenHeight; ++y)
        std::fill_n(&grid.cells[grid.index(0, y)], width, Surface{});
    return grid;
}

}  // namespace

bool isExposed(const SurfaceGrid& grid, int x, int y) {
    const int width = grid.columns - 2 * margin;
    for (int row = y - 1; row <= std::min(y + 1, screenHeight - 1); ++row)
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, width - 1); ++column)
            if (!grid.at(column, row).solid())
                return true;
    return false;
}

SurfaceGrid bakeSurfaces(const Outline& outline, int width, bool walls, std::optional<Pixel> cup) {
    SurfaceGrid grid = emptyGrid(width);
    Grower grower(grid, width);
    if (walls) {
        const std::int64_t top = centreOf(-2 * margin);
        const std::int64_t low = centreOf(screenHeight + margin);
        const std::int64_t right = std::int64_t{width} * unitsPerPixel;
        grower.addEdge({0, top}, {0, low}, wallMaterial);
        grower.addEdge({right, low}, {right, top}, wallMaterial);
    }
    grower.addOutline(outline);

    if (cup)
        for (int y = cup->y; y < std::min(cup->y + cupSize / 2, screenHeight); ++y)
            for (int x = cup->x - cupSize / 2; x < cup->x + cupSize / 2; ++x)
                if (!grid.at(x, y).solid())
                    grid.cells[grid.index(x, y)] = Surface::of(cupMaterial, normalCount / 4);

    for (int y = -margin; y < screenHeight; ++y)
        for (int x = 0; x < width; ++x)
            if (Surface& surface = grid.cells[grid.index(x, y)];
                surface.solid() && surface != buried && !isExposed(grid, x, y))
                surface = buried;
    return grid;
}

void bakeGate(Gate& gate, const Outline& outline, const Outline& ground, int width) {
    Pixel least{width, screenHeight};
    Pixel most{-1, -margin - 1};
    for (const Loop& loop : outline)
        for (const Vertex vertex : loop.vertices) {
            least = {std::min(least.x, pixelOf(vertex.x - radius)),
                     std::min(least.y, pixelOf(vertex.y - radius))};
            most = {std::max(most.x, pixelOf(vertex.x + radius)),
                    std::max(most.y, pixelOf(vertex.y + radius))};
        }
    if (outline.empty())
        return;
    gate.corner = {std::max(least.x, 0) & ~7, std::max(least.y, -margin) & ~7};
    gate.columns = (std::min(most.x, width - 1) | 7) + 1 - gate.corner.x;
    gate.rows = (std::min(most.y, screenHeight - 1) | 7) + 1 - gate.corner.y;

    SurfaceGrid own = emptyGrid(width);
    SurfaceGrid fixed = own;
    Grower ownGrower(own, width);
    Grower fixedGrower(fixed, width);
    ownGrower.addOutline(outline);
    fixedGrower.addOutline(ground);
    for (int y = gate.corner.y; y < gate.corner.y + gate.rows; ++y)
        for (int x = gate.corner.x; x < gate.corner.x + gate.columns; ++x)
            gate.cells.push_back(ownGrower.distance(x, y) < fixedGrower.distance(x, y) ? own.at(x, y)
                                                                                       : Surface{});
}

}  // namespace sixiron
