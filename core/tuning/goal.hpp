#pragma once

#include "core/tuning/constant.hpp"
#include "core/tuning/trial.hpp"

namespace sixiron {

/// A value gives a mean score if its own is this near, in strokes. The mean of 63 rounds is no surer.
inline constexpr double goalTolerance = 0.25;

struct Goal {
    Constant constant = Constant::Gravity;
    double now = 0;     ///< The planet's own value.
    double mean = 0;    ///< The score that is wanted for the round.
    int firstHole = 1;  ///< The number of the planet's first hole, for the reason.
};

struct GoalAnswer {
    std::optional<Trial> found{};
    std::string text{};  ///< Whole sentences: what was found, or why nothing was.
};

/// The value nearest to the planet's own that gives the mean, is playable and breaks no hole. It starts from
/// the trials of a sweep, lowest first, and calls `attempt` for values between them.
GoalAnswer seekGoal(const Goal& goal, std::vector<Trial> trials, const std::function<Trial(double)>& attempt);

/// Why a trial is not sound, as a sentence; empty if it is.
std::string describeFaults(const Trial& trial, int firstHole);

}  // namespace sixiron
