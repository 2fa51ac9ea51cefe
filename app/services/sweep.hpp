#pragma once

#include "core/json/json_out.hpp"
#include "core/tuning/goal.hpp"

namespace sixiron {

// Tries a planet at many values of one constant, for `tune`, scripts and the Tune view. All of this throws
// SearchCancelled.

struct SweepRequest {
    static constexpr int maxSteps = 200;

    std::size_t planet = 0;
    Constant constant = Constant::Gravity;
    /// With either, the values are evenly spaced. With neither, they are those of usualScale and the planet's
    /// own.
    std::optional<double> from{};
    std::optional<double> to{};
    int steps = 13;

    bool operator==(const SweepRequest&) const = default;
};

struct Sweep {
    SweepRequest request{};
    int firstHole = 1;  ///< The number of the planet's first hole.
    Scale scale{};
    std::vector<Trial> trials{};  ///< Lowest value first.
};

/// Calls `partial` whenever more is known, from any thread but never from two at once. Throws UsageError for
/// a planet without holes, or a range that the engine cannot hold.
Sweep sweepPlanet(const Project& project, const SweepRequest& request, const SearchControl& control = {},
                  const std::function<void(const Sweep&)>& partial = {});

/// seekGoal, from a whole sweep of this project.
GoalAnswer seekMean(const Project& project, const Sweep& sweep, double mean,
                    const SearchControl& control = {});

/// `planet`, `vary` and `values[]`; with an answer, `goal` too.
JsonMembers sweepJson(const Sweep& sweep, const std::optional<GoalAnswer>& answer);

}  // namespace sixiron
