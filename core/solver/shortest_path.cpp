#include "core/solver/shortest_path.hpp"

#include <cmath>

namespace sixiron {
namespace {

constexpr int margin = SurfaceGrid::margin;
constexpr int diagonal = 17;  // 17 / 12 is within 0.2% of the root of two.
constexpr std::array<Pixel, 8> directions{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

int stepLength(Pixel direction) {
    return direction.x != 0 && direction.y != 0 ? diagonal : CupDistance::unit;
}

Pixel moved(Pixel from, Pixel by) {
    return {from.x + by.x, from.y + by.y};
}

bool inGrid(const SurfaceGrid& grid, Pixel pixel) {
    return pixel.x >= -margin && pixel.x < grid.columns - margin && pixel.y >= -margin &&
           pixel.y < SurfaceGrid::rows - margin;
}

bool isFree(const SurfaceGrid& grid, Pixel pixel) {
    return inGrid(grid, pixel) && !grid.at(pixel.x, pixel.y).solid();
}

bool isCup(Surface surface) {
    return surface.solid() && surface.material() == cupMaterial;
}

/// The pixels of a straight line, both ends included.
std::vector<Pixel> line(Pixel from, Pixel to) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    const auto along = [steps](int a, int b, int step) {
        const int distance = (2 * std::abs(b - a) * step + steps) / (2 * steps);
        return b < a ? a - distance : a + distance;
    };
    std::vector<Pixel> pixels;
    pixels.reserve(static_cast<std::size_t>(steps) + 1);
    for (int step = 0; step <= steps; ++step)
        pixels.push_back({along(from.x, to.x, step), along(from.y, to.y, step)});
    return pixels;
}

bool inSight(const SurfaceGrid& grid, Pixel from, Pixel to) {
    const std::vector<Pixel> pixels = line(from, to);
    return std::all_of(pixels.begin(), pixels.end() - 1, [&](Pixel pixel) { return isFree(grid, pixel); });
}

double pathLength(const std::vector<Pixel>& corners) {
    double length = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const int dx = corners[i].x - corners[i - 1].x;
        const int dy = corners[i].y - corners[i - 1].y;
        length += std::sqrt(dx * dx + dy * dy);
    }
    return length;
}

/// Pulls a path taut from its start: each corner is the last pixel of it that the one before can see.
std::vector<Pixel> pulled(const SurfaceGrid& grid, const std::vector<Pixel>& corners) {
    std::vector<Pixel> pixels{corners.front()};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const std::vector<Pixel> leg = line(corners[i - 1], corners[i]);
        pixels.insert(pixels.end(), leg.begin() + 1, leg.end());
    }
    std::vector<Pixel> taut{pixels.front()};
    for (std::size_t from = 0; from + 1 < pixels.size();) {
        std::size_t to = pixels.size() - 1;
        while (to > from + 1 && !inSight(grid, pixels[from], pixels[to]))
            --to;
        taut.push_back(pixels[to]);
        from = to;
    }
    return taut;
}

}  // namespace

CupDistance::CupDistance(const BakedHole& hole)
    : columns_(hole.grid.columns), distances_(hole.grid.cells.size(), unreachable) {
    const SurfaceGrid& grid = hole.grid;
    // Dijkstra's search. No step is longer than a diagonal, so a ring of buckets is the whole queue.
    std::array<std::vector<Pixel>, diagonal + 1> buckets;
    for (int y = -margin; y < SurfaceGrid::rows - margin; ++y) {
        for (int x = -margin; x < columns_ - margin; ++x) {
            if (isCup(grid.at(x, y))) {
                distances_[grid.index(x, y)] = 0;
                buckets[0].push_back({x, y});
            }
        }
    }
    std::size_t queued = buckets[0].size();
    for (int distance = 0; queued > 0; ++distance) {
        std::vector<Pixel>& bucket = buckets[static_cast<std::size_t>(distance) % buckets.size()];
        for (const Pixel pixel : bucket) {
            if (at(pixel) != distance)
                continue;
            for (const Pixel direction : directions) {
                const Pixel next = moved(pixel, direction);
                const int further = distance + stepLength(direction);
                if (!isFree(grid, next) || at(next) <= further)
                    continue;
                distances_[grid.index(next.x, next.y)] = further;
                buckets[static_cast<std::size_t>(further) % buckets.size()].push_back(next);
                ++queued;
            }
        }
        queued -= bucket.size();
        bucket.clear();
    }
}

int CupDistance::at(Pixel pixel) const {
    return distances_[static_cast<std::size_t>(std::max(pixel.y + margin, 0) * columns_ + pixel.x + margin)];
}

OpenArea openArea(const BakedHole& hole, Pixel from) {
    const SurfaceGrid& grid = hole.grid;
    OpenArea area{grid.columns, std::vector<std::uint8_t>(grid.cells.size()), false};
    std::vector<Pixel> pending;
    const auto visit = [&](Pixel pixel) {
        if (!inGrid(grid, pixel))
            return;
        const std::size_t index = grid.index(pixel.x, pixel.y);
        if (grid.cells[index].solid()) {
            area.reachesCup |= isCup(grid.cells[index]);
        } else if (area.open[index] == 0) {
            area.open[index] = 1;
            pending.push_back(pixel);
        }
    };
    visit({from.x, std::max(from.y, -margin)});
    while (!pending.empty()) {
        const Pixel pixel = pending.back();
        pending.pop_back();
        for (const Pixel direction : directions)
            visit(moved(pixel, direction));
    }
    return area;
}

bool cupIsSealed(const BakedHole& hole) {
    return !openArea(hole, hole.tee).reachesCup;
}

ShortestPath shortestPath(const BakedHole& hole, Pixel from) {
    const CupDistance distance(hole);
    from.y = std::max(from.y, -margin);
    if (!isFree(hole.grid, from) || !distance.reaches(from))
        return {};

    std::vector<Pixel> corners{from};
    for (Pixel at = from; distance.at(at) > 0; corners.push_back(at)) {
        at = moved(at, *std::find_if(directions.begin(), directions.end(), [&](Pixel direction) {
                       const Pixel next = moved(at, direction);
                       return inGrid(hole.grid, next) &&
                              distance.at(next) + stepLength(direction) == distance.at(at);
                   }));
    }
    // The last step enters a solid pixel, so it is left out of the pulling. Each pull leaves its corners a
    // little past the obstacles, and one from the other end takes that up.
    const Pixel cup = corners.back();
    corners.pop_back();
    for (int pull = 0; pull < 6; ++pull) {
        corners = pulled(hole.grid, corners);
        std::reverse(corners.begin(), corners.end());
    }
    corners.push_back(cup);
    return {corners, pathLength(corners)};
}

}  // namespace sixiron
