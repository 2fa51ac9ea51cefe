#pragma once

#include "core/course/world.hpp"

#include <algorithm>
#include <chrono>

namespace sixiron {

/// Turns the uneven times at which a program wakes into 50 steps a second.
class Pacer {
public:
    static constexpr std::chrono::nanoseconds step =
        std::chrono::nanoseconds(1'000'000'000 / framesPerSecond);
    /// The most steps made up for at once. The rest of a longer stall is dropped.
    static constexpr int maxCatchUp = 10;

    /// How many steps to take, now that `elapsed` has passed since the last call.
    int stepsAfter(std::chrono::nanoseconds elapsed) {
        owed_ = std::min(owed_ + elapsed, maxCatchUp * step);
        const auto steps = static_cast<int>(owed_ / step);
        owed_ %= step;
        return steps;
    }

private:
    std::chrono::nanoseconds owed_{};
};

}  // namespace sixiron
