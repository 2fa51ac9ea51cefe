#include "core/terrain/obstacles.hpp"

#include "core/math/angles.hpp"
#include "core/terrain/constants.hpp"
#include "core/terrain/outline.hpp"

#include <bit>
#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr int maxKnots = 128;
constexpr int maxMoverSpeed = 127;  // 16ths of a px/frame
constexpr int lowestMover = 255 - moverMargin;

Disc bakeDisc(double radius) {
    radius = std::clamp(radius, radiusRange.min, radiusRange.max);
    const double across = 2 * (radius + ballRadius);
    return {radius, static_cast<int>(std::ceil((across * across - 2) / 8))};
}

Pixel nearestCorner(Vertex vertex) {
    return {static_cast<int>((vertex.x + unitsPerPixel / 2) >> 8),
            static_cast<int>((vertex.y + unitsPerPixel / 2) >> 8)};
}

/// `count` places along the closed path, at even times.
std::vector<Vertex> sampleLap(const Mover& mover, int count) {
    Polygon path = flatten(Shape{.points = mover.path}, 0);
    if (mover.timed) {
        // A repeated point is a pause here, so it stays.
        path.resize(mover.path.size());
        std::transform(mover.path.begin(), mover.path.end(), path.begin(), Vertex::from);
    }
    path.push_back(path.front());
    std::vector<std::int64_t> ways{0};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vertex leg{path[i].x - path[i - 1].x, path[i].y - path[i - 1].y};
        ways.push_back(
            ways.back() +
            count * (mover.timed ? 1 : std::max<std::int64_t>(squareRoot(leg.x * leg.x + leg.y * leg.y), 1)));
    }
    std::vector<Vertex> places;
    for (int knot = 0; knot < count; ++knot) {
        const std::int64_t way = ways.back() / count * knot;
        const auto to =
            static_cast<std::size_t>(std::upper_bound(ways.begin(), ways.end(), way) - ways.begin());
        const auto mix = [&](std::int64_t a, std::int64_t b) {
            return a + (b - a) * (way - ways[to - 1]) / (ways[to] - ways[to - 1]);
        };
        places.push_back({mix(path[to - 1].x, path[to].x), mix(path[to - 1].y, path[to].y)});
    }
    return places;
}

/// Returns what is wrong with the mover instead, if anything is.
std::string addMover(const Mover& mover, BakedHole& hole) {
    if (mover.path.empty())
        return "a mover needs a path of at least one point";
    for (const Point point : mover.path)
        if (!Range{-moverMargin, double(hole.width + moverMargin)}.contains(point.x) ||
            !Range{-moverMargin, lowestMover}.contains(point.y))
            return fmt::format("the path strays too far from the picture at [{}, {}]; keep x from {} to {} "
                               "and y from {} to {}",
                               point.x, point.y, -moverMargin, hole.width + moverMargin, -moverMargin,
                               lowestMover);

    const int period =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(mover.period, 64, clockCount))));
    const int count = std::min(period, maxKnots);
    BakedMover baked{bakeDisc(mover.radius), std::countr_zero(static_cast<unsigned>(period / count)), {}};
    const auto speed = [&](std::int64_t from, std::int64_t to) {
        const std::int64_t unit = std::int64_t{unitsPerPixel / 16} << baked.knotShift;
        return static_cast<int>((to - from + (to < from ? -unit : unit) / 2) / unit);
    };
    const std::vector<Vertex> places = sampleLap(mover, count);
    int fastest = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vertex next = places[(i + 1) % places.size()];
        const MoverState knot{nearestCorner(places[i]), speed(places[i].x, next.x),
                              speed(places[i].y, next.y)};
        fastest = std::max({fastest, std::abs(knot.vx), std::abs(knot.vy)});
        baked.knots.push_back(knot);
    }
    if (fastest > maxMoverSpeed)
        return fmt::format("the mover goes {:.2f} px a frame, and the C64's limit is {:.2f}; shorten its "
                           "path or give it a longer period",
                           fastest / 16.0, maxMoverSpeed / 16.0);
    hole.movers.push_back(std::move(baked));
    return {};
}

void checkCount(std::string_view what, std::size_t count, std::size_t limit, std::vector<Problem>& problems) {
    if (count > limit)
        problems.push_back({Severity::Error, std::string(what),
                            fmt::format("the hole has {} {}, and the C64's limit is {}; remove {}", count,
                                        what, limit, count - limit)});
}

}  // namespace

void bakeObstacles(const Hole& hole, BakedHole& baked, std::vector<Problem>& problems) {
    checkCount("pegs", hole.pegs.size(), maxPegs, problems);
    for (std::size_t i = 0; i < std::min<std::size_t>(hole.pegs.size(), maxPegs); ++i) {
        const Peg& peg = hole.pegs[i];
        if (Range{0, double(baked.width)}.contains(peg.at.x) && Range{0, screenHeight}.contains(peg.at.y))
            baked.pegs.push_back({nearestCorner(Vertex::from(peg.at)), bakeDisc(peg.radius)});
        else
            problems.push_back(
                {Severity::Error, fmt::format("pegs[{}].at", i), "the peg is outside the picture", peg.at});
    }

    checkCount("movers", hole.movers.size(), maxMovers, problems);
    for (std::size_t i = 0; i < std::min<std::size_t>(hole.movers.size(), maxMovers); ++i) {
        const Mover& mover = hole.movers[i];
        if (std::string fault = addMover(mover, baked); !fault.empty())
            problems.push_back({Severity::Error, fmt::format("movers[{}].path", i), std::move(fault),
                                mover.path.empty() ? std::nullopt : std::optional(mover.path.front())});
    }
}

}  // namespace sixiron
