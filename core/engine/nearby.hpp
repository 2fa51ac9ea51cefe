#pragma once

#include "core/terrain/bodies.hpp"

#include <bit>

namespace sixiron {

/// The bodies that a frame has to try, and where they are. This only saves time: a body that it leaves out
/// could not have been met.
class NearbyBodies {
public:
    explicit NearbyBodies(const BakedHole& hole) : bodies_(hole.bodies) {
        for (const Body& body : bodies_)
            (body.breakable() ? still_ : moving_).end += 1;
        moving_.first = still_.end;
        moving_.end += still_.end;
    }

    /// For a frame at `clock`, in which the ball goes at most `travel` px from `at`. No substep ends more
    /// than a pixel from the last, so bodies are not looked at again until the ball could have closed the
    /// gap.
    void find(Pixel at, int travel, int clock, HoleState state) {
        moving_.gap -= stride;
        for (Group* group : {&still_, &moving_}) {
            const int reach = group == &moving_ ? std::max(travel, stride) : travel;
            if (group->gap < reach)
                measure(*group, at, reach, clock, state);
            group->gap -= travel;
        }
    }

    /// After the ball has been moved by other means.
    void forget() { still_.gap = moving_.gap = 0; }

    /// Bit N is set if BakedHole::bodies[N] is near.
    unsigned bits() const { return near_; }
    /// Those of the movers, which are also near if they may have run into the ball since the last frame.
    unsigned moverBits() const { return near_ >> moving_.first << moving_.first; }
    const Pose& pose(std::size_t index) const { return poses_[index]; }

private:
    struct Group {
        std::size_t first = 0;
        std::size_t end = 0;
        int gap = 0;  ///< No more than the pixels between the ball and the nearest of them.
    };

    /// More than a body goes in a frame: 8 px, and what its knots round off.
    static constexpr int stride = 11;

    void measure(Group& group, Pixel at, int travel, int clock, HoleState state) {
        group.gap = 1 << 20;
        for (std::size_t i = group.first; i < group.end; ++i) {
            near_ &= ~(1U << i);
            if ((state & bodies_[i].breaks) != 0)
                continue;
            const Pixel centre = (poses_[i] = poseAt(bodies_[i], clock)).centre;
            const int span = bodies_[i].disc.reach / 8 + 5 + (bodies_[i].length + 1) / 2 +
                             (bodies_[i].length != 0 ? 2 : 0);  // No less than spanOf, and quicker.
            const int gap = std::max(fold(at.x - centre.x), fold(at.y - centre.y)) - span;
            near_ |= unsigned{gap < travel} << i;
            group.gap = std::min(group.gap, gap);
        }
    }

    const std::vector<Body>& bodies_;
    Group still_;
    Group moving_;
    unsigned near_ = 0;
    std::array<Pose, maxPegs + maxMovers> poses_;
};

}  // namespace sixiron
