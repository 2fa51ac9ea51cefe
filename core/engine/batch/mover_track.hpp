#pragma once

#include "core/terrain/baked_hole.hpp"

#include <cmath>

namespace sixiron::batch {

/// Where a mover is at each clock, as a capsule that is a little too large. It serves to rule a touch out, so
/// how its numbers are rounded changes no result.
struct MoverTrack {
    explicit MoverTrack(const Body& mover);

    /// Whether a ball that is within `reach` px of this pixel's centre may touch the mover at this clock.
    bool isNear(Pixel pixel, int clock, float reach) const {
        const std::int32_t centre = centres[static_cast<std::size_t>(clock)];
        const std::int32_t axis = axes[static_cast<std::size_t>(clock)];
        const auto x = static_cast<float>(pixel.x - (centre >> 16)) + 0.5F;
        const auto y = static_cast<float>(pixel.y - static_cast<std::int16_t>(centre)) + 0.5F;
        const auto cos = static_cast<float>(axis >> 16) / 256;
        const auto sin = static_cast<float>(static_cast<std::int16_t>(axis)) / 256;
        const float along = std::max(std::abs(x * cos - y * sin) - halfLength, 0.0F);
        const float across = x * sin + y * cos;
        const float limit = radius + reach * axisSlack;
        return along * along + across * across < limit * limit;
    }

    /// An axis may be this much longer than 1.
    static constexpr float axisSlack = 1.01F;

    float radius = 0;      ///< It touches no pixel whose centre is further than this from its axis, px.
    float halfLength = 0;  ///< Of that axis.
    float stride = 0;      ///< No part of it moves further than this in a frame.
    /// These words have a signed number in each half: x or the cosine in the high one.
    std::array<std::int32_t, clockCount> centres{};
    std::array<std::int32_t, clockCount> axes{};
};

}  // namespace sixiron::batch
