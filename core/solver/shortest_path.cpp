#include "core/solver/shortest_path.hpp"

#include <cmath>

namespace sixiron {
namespace {

constexpr int margin = SurfaceGrid::margin;
constexpr int diagonal = 17;  // 17 / 12 is within 0.2% of the root of two.

int stepLength(Pixel direction) {
    return direction.x != 0 && direction.y != 0 ? diagonal : CupDistance::unit;
}

Pixel moved(Pixel from, Pixel by) {
    return {from.x + by.x, from.y + by.y};
}

inline bool isFree(const SurfaceGrid& grid, Pixel pixel) {
    return isInGrid(grid, pixel) && !grid.at(pixel.x, pixel.y).solid();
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

SurfaceGrid gridFrom(const BakedHole& hole, Lie start) {
    return hole.gates.empty() ? hole.grid : openArea(hole, start).grid;
}

}  // namespace

CupDistance::CupDistance(const BakedHole& hole, Lie start)
    : columns_(hole.grid.columns), distances_(hole.grid.cells.size(), unreachable) {
    const SurfaceGrid grid = gridFrom(hole, start);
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
    const auto offer = [&](Pixel pixel, int distance) {
        if (!isFree(grid, pixel) || at(pixel) <= distance)
            return;
        distances_[grid.index(pixel.x, pixel.y)] = distance;
        buckets[static_cast<std::size_t>(distance) % buckets.size()].push_back(pixel);
        ++queued;
    };
    for (int distance = 0; queued > 0; ++distance) {
        std::vector<Pixel>& bucket = buckets[static_cast<std::size_t>(distance) % buckets.size()];
        for (const Pixel pixel : bucket) {
            if (at(pixel) != distance)
                continue;
            for (const Pixel direction : neighbours)
                offer(moved(pixel, direction), distance + stepLength(direction));
            for (const Trigger& trigger : hole.triggers)
                if (trigger.effect == Trigger::Effect::Moves && trigger.exit == pixel)
                    for (const Pixel entry : doorstepOf(trigger, grid))
                        offer(entry, distance + unit);
        }
        queued -= bucket.size();
        bucket.clear();
    }
}

int CupDistance::at(Pixel pixel) const {
    return distances_[static_cast<std::size_t>(std::max(pixel.y + margin, 0) * columns_ + pixel.x + margin)];
}

ShortestPath shortestPath(const BakedHole& hole, Pixel from) {
    from.y = std::max(from.y, -margin);
    const CupDistance distance(hole, {from});
    const SurfaceGrid grid = gridFrom(hole, {from});
    if (!isFree(grid, from) || !distance.reaches(from))
        return {};

    ShortestPath path;
    for (Pixel at = from;;) {
        // Downhill, to the cup or to a portal.
        std::vector<Pixel> corners{at};
        const auto leadsOn = [&](Pixel direction) {
            const Pixel next = moved(at, direction);
            return isInGrid(grid, next) && distance.at(next) + stepLength(direction) == distance.at(at);
        };
        while (std::ranges::any_of(neighbours, leadsOn))
            corners.push_back(at = moved(at, *std::ranges::find_if(neighbours, leadsOn)));
        // The last step into the cup enters a solid pixel, so it is left out of the pulling. Each pull leaves
        // its corners a little past the obstacles, and one from the other end takes that up.
        const bool holed = distance.at(at) == 0;
        if (holed)
            corners.pop_back();
        for (int pull = 0; pull < 6; ++pull) {
            corners = pulled(grid, corners);
            std::reverse(corners.begin(), corners.end());
        }
        if (holed)
            corners.push_back(at);
        path.corners.insert(path.corners.end(), corners.begin(), corners.end());
        path.length += pathLength(corners);
        if (holed)
            return path;
        at = std::ranges::find_if(hole.triggers, [&](const Trigger& trigger) {
                 return trigger.effect == Trigger::Effect::Moves &&
                        distance.at(trigger.exit) + CupDistance::unit == distance.at(at) &&
                        std::ranges::count(doorstepOf(trigger, grid), at) > 0;
             })->exit;
        path.jumps.push_back(path.corners.size());
    }
}

}  // namespace sixiron
