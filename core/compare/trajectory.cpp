#include "core/compare/trajectory.hpp"

#include <cmath>
#include <numbers>

namespace sixiron {

double Impact::normalDegrees() const {
    return std::fmod(std::atan2(-normal.y, normal.x) * 180 / std::numbers::pi + 360, 360);
}

Motion Trajectory::after(int count) const {
    return count <= 0 ? launched : frames[static_cast<std::size_t>(std::min(count, length()) - 1)];
}

Point toPoint(FixedVector vector) {
    return {vector.x.toDouble(), vector.y.toDouble()};
}

Motion toMotion(const Ball& ball) {
    return {toPoint({ball.x, ball.y}), toPoint({ball.vx, ball.vy})};
}

Point normalVector(int normal) {
    const double angle = normal * 2 * std::numbers::pi / normalCount;
    return {std::cos(angle), -std::sin(angle)};
}

Trajectory toTrajectory(const ShotTrace& trace) {
    Trajectory path{.launched = toMotion(trace.launched), .outcome = trace.outcome()};
    path.crushed = trace.frames.back().restRule == RestRule::Crushed;
    path.frames.reserve(trace.frames.size());
    for (const Ball& ball : trace.frames) {
        path.frames.push_back(toMotion(ball));
        path.states.push_back(ball.state);
    }
    for (const Contact& contact : trace.contacts)
        path.impacts.push_back({contact.frame, contact.origin, contact.material, toPoint(contact.at),
                                normalVector(contact.normal), toPoint(contact.before),
                                toPoint(contact.after)});
    return path;
}

}  // namespace sixiron
