#include "core/compare/rules.hpp"

#include "core/compare/vector_math.hpp"

namespace sixiron {

using namespace vectors;

Point acceleration(const Constants& constants) {
    return {constants.wind.toDouble(), constants.gravity.toDouble()};
}

Motion motionOf(const Pose& pose) {
    return {{double(pose.centre.x), double(pose.centre.y)}, {pose.vx / 16.0, pose.vy / 16.0}};
}

std::optional<Crossing> findCrossing(const BakedHole& hole, Point from, Point to) {
    const Point move = to - from;
    if (from.y < hole.cup.y && to.y >= hole.cup.y) {
        const Point at = from + move * ((hole.cup.y - from.y) / move.y);
        if (std::abs(at.x - hole.cup.x) < cupSize / 2.0)
            return Crossing{Outcome::Holed, at};
    }
    double share = 2;
    if (to.x < 0)
        share = -from.x / move.x;
    if (to.x >= hole.width)
        share = (hole.width - from.x) / move.x;
    if (to.y >= screenHeight)
        share = std::min(share, (screenHeight - from.y) / move.y);
    if (share <= 1)
        return Crossing{Outcome::Out, from + move * share};
    return std::nullopt;
}

}  // namespace sixiron
