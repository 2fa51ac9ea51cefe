#pragma once

#include "core/engine/arithmetic.hpp"
#include "core/engine/rules.hpp"
#include "core/terrain/bodies.hpp"

#include <utility>

namespace sixiron {

/// Takes the movers from where they were a frame ago to where they are now, one after another and a pixel at
/// a time, then turns them likewise, and keeps the ball out of them. Twin: runtime/engine/shove.s.
template <class Ground, class Observer>
class MoverWalk {
    using At = Place<typename Ground::Arithmetic>;

public:
    MoverWalk(const BakedHole& hole, const Ground& ground, Observer& observer, At& ball, int clock,
              HoleState state)
        : movers_(hole.clockedBodies()), ground_(ground), observer_(observer), at_(ball), clock_(clock),
          state_(state) {
        for (std::size_t i = 0; i < movers_.size(); ++i)
            poses_[i] = poseAt(movers_[i], clock + clockCount - 1);
    }

    /// Calls `meet(body, pose)` when a mover first reaches the ball. False if that returns false, or if the
    /// ball is crushed.
    bool walkMovers(const auto& meet) {
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            Pixel& centre = poses_[i].centre;
            const Pose end = poseAt(movers_[i], clock_);
            const Pixel goal = end.centre;
            const int across = std::abs(goal.x - centre.x);
            const int down = std::abs(goal.y - centre.y);
            bool met = false;
            for (int error = down - across;;) {
                if (covers(i, at_) &&
                    !((std::exchange(met, true) || meet(movers_[i], poses_[i])) && shove(i)))
                    return false;
                if (centre == goal && poses_[i].angle == end.angle)
                    break;
                if (centre == goal) {
                    poses_[i].angle =
                        (poses_[i].angle + (movers_[i].turnRate < 0 ? -1 : 1)) & (normalCount - 1);
                    continue;
                }
                if (error < 0)
                    centre.x += goal.x < centre.x ? -1 : 1;
                else
                    centre.y += goal.y < centre.y ? -1 : 1;
                error += error < 0 ? 2 * down : -2 * across;
            }
        }
        return true;
    }

private:
    bool covers(std::size_t mover, At at) const { return ground_.covers(movers_[mover], poses_[mover], at); }

    bool shove(std::size_t mover) {
        for (int count = 0; count < maxShove && nudge(mover); ++count)
            if (!covers(mover, at_))
                return true;
        return false;
    }

    /// Moves the ball a pixel further from the mover, as straight outwards as there is room for.
    bool nudge(std::size_t mover) {
        // Outwards along the axis that is nearer to the normal, and along the other.
        constexpr std::array<std::array<int, 2>, 5> ways{{{1, 0}, {1, 1}, {0, 1}, {1, -1}, {-1, 1}}};
        const Body& body = movers_[mover];
        const Pose& pose = poses_[mover];
        const int normal = normalAt(body, pose, at_.pixel());
        const Pixel out = diagonalOf(normal);
        const bool wide = ((normal + 128) & 256) == 0;
        for (const auto [major, minor] : ways) {
            const At to = at_ + At::of(Fixed::fromInt((wide ? major : minor) * out.x),
                                       Fixed::fromInt((wide ? minor : major) * out.y));
            if (distanceFrom(body, pose, to.pixel()) > distanceFrom(body, pose, at_.pixel()) &&
                hasRoom(mover, to)) {
                at_ = to;
                observer_.substep(at_.fixed());
                return true;
            }
        }
        return false;
    }

    bool hasRoom(std::size_t pusher, At to) const {
        for (std::size_t i = 0; i < movers_.size(); ++i)
            if (i != pusher && covers(i, to))
                return false;
        return ground_.isFree(at_, to) && ground_.gateAt(at_, to, state_) == nullptr;
    }

    std::span<const Body> movers_;
    const Ground& ground_;
    Observer& observer_;
    At& at_;
    int clock_;
    HoleState state_;
    std::array<Pose, maxMovers> poses_;
};

}  // namespace sixiron
