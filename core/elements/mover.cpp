#include "core/terrain/baking.hpp"
#include "core/terrain/bodies.hpp"

#include <bit>
#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr int maxKnots = 128;
constexpr int maxMoverSpeed = 127;  // 16ths of a px/frame
constexpr int moverMargin = 32;     // px that its centre may be above the picture, or beside it
constexpr int lowestMover = 255 - moverMargin;

std::vector<Field> fields(Mover& mover) {
    return {{.key = "look",
             .value = &mover.look,
             .label = "Look",
             .help = "Its sprite, such as pigeon",
             .names = Names::Look},
            {"period",
             &mover.period,
             "Lap",
             "How long a lap takes",
             false,
             {},
             "frames",
             {64, 128, 256, 512, 1024}},
            {"radius", &mover.radius, "Radius", "Its size", false, radiusRange, "px"},
            {"timed", &mover.timed, "Timed", "Each leg of the path takes the same time, whatever its length"},
            {"hazard", &mover.hazard, "Hazard", "Touching it costs a stroke"},
            {"length",
             &mover.length,
             "Length",
             "Between the centres of a capsule's ends; 0 is a disc",
             false,
             {0, maxBodyLength},
             "px"},
            {"angle",
             &mover.angle,
             "Angle",
             "Of a capsule at clock 0, anticlockwise from level",
             false,
             {-360, 360},
             "degrees"},
            {"turns",
             &mover.turns,
             "Turns",
             "Whole turns of a capsule in a lap, anticlockwise",
             false,
             {-maxTurnRate, maxTurnRate}},
            // On a timed path a repeated point is a pause.
            {.key = "path",
             .value = &mover.path,
             .help = "Closed",
             .required = true,
             .range = {1},
             .repeats = mover.timed}};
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

void bakeMover(const Mover& mover, Baking& baking) {
    if (mover.path.empty())
        return baking.fail("path", "a mover needs a path of at least one point");
    const auto fail = [&](std::string message) {
        baking.fail("path", std::move(message), mover.path.front());
    };
    for (const Point point : mover.path)
        if (!Range{-moverMargin, double(baking.width() + moverMargin)}.contains(point.x) ||
            !Range{-moverMargin, lowestMover}.contains(point.y))
            return fail(fmt::format(
                "the path strays too far from the picture at [{}, {}]; keep x from {} to {} "
                "and y from {} to {}",
                point.x, point.y, -moverMargin, baking.width() + moverMargin, -moverMargin, lowestMover));

    const int period =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(mover.period, 64, clockCount))));
    const int count = std::min(period, maxKnots);
    const int knotShift = std::countr_zero(static_cast<unsigned>(period / count));
    const auto speed = [&](std::int64_t from, std::int64_t to) {
        const std::int64_t unit = std::int64_t{unitsPerPixel / 16} << knotShift;
        return static_cast<int>((to - from + (to < from ? -unit : unit) / 2) / unit);
    };
    const std::vector<Vertex> places = sampleLap(mover, count);
    std::vector<Pose> knots;
    int fastest = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vertex next = places[(i + 1) % places.size()];
        const Pose knot{nearestCorner(places[i]), speed(places[i].x, next.x), speed(places[i].y, next.y)};
        fastest = std::max({fastest, std::abs(knot.vx), std::abs(knot.vy)});
        knots.push_back(knot);
    }
    Body body{.knots = std::move(knots),
              .knotShift = knotShift,
              .look = mover.look,
              .hazard = mover.hazard,
              .length = static_cast<int>(std::lround(std::clamp<double>(mover.length, 0, maxBodyLength)))};
    if (body.length > 0) {
        body.angle = static_cast<int>(std::lround(mover.angle * normalCount / 360)) & (normalCount - 1);
        body.turnRate = mover.turns * (clockCount / period);
        if (std::abs(body.turnRate) > maxTurnRate)
            return baking.fail(
                "turns",
                fmt::format(
                    "the mover turns more than once in {} frames; give it fewer turns or a longer period",
                    clockCount / maxTurnRate),
                mover.path.front());
        fastest += turningSpeed(body, body.length + 2 * static_cast<int>(mover.radius + ballRadius + 3));
    }
    if (fastest > maxMoverSpeed)
        return fail(
            fmt::format("the mover goes {:.2f} px a frame, and the C64's limit is {:.2f}; shorten its "
                        "path or give it a longer period{}",
                        fastest / 16.0, maxMoverSpeed / 16.0, body.turnRate != 0 ? ", or turn it less" : ""));
    baking.addClockedBody(std::move(body), mover.radius);
}

}  // namespace

template <>
ElementTable<Mover> elementTable() {
    return {"mover", "movers", maxMovers, fields, bakeMover};
}

}  // namespace sixiron
