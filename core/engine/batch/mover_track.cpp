#include "core/engine/batch/mover_track.hpp"

#include "core/terrain/bodies.hpp"

#include <numbers>

namespace sixiron::batch {

MoverTrack::MoverTrack(const Body& mover) : halfLength(static_cast<float>(mover.length) / 2) {
    // A capsule's offsets are rounded to half pixels.
    radius =
        static_cast<float>(std::sqrt(2 * mover.disc.reach) + (mover.length == 0 ? 0.01 : 0.4)) * axisSlack;
    const auto halves = [](int high, int low) { return high << 16 | (low & 0xFFFF); };
    double longest = 0;
    for (int clock = 0; clock < clockCount; ++clock) {
        const Pose pose = poseAt(mover, clock);
        const Pixel next = poseAt(mover, clock + 1).centre;
        const Direction axis = normalDirections[static_cast<std::size_t>(pose.angle)];
        centres[static_cast<std::size_t>(clock)] = halves(pose.centre.x, pose.centre.y);
        axes[static_cast<std::size_t>(clock)] = halves(axis.cos, axis.sin);
        longest = std::max(longest, std::hypot(next.x - pose.centre.x, next.y - pose.centre.y));
    }
    // The table of directions is rounded too, which may add a step to a turn.
    const double turn =
        mover.turnRate == 0 ? 0 : 2 * std::numbers::pi * (std::abs(mover.turnRate) + 1) / normalCount;
    stride = static_cast<float>(longest + turn * halfLength);
}

}  // namespace sixiron::batch
