#pragma once

#include "core/engine/ball.hpp"

#include <optional>

namespace sixiron::explore {

inline constexpr int mostPar = 5;

struct Advice {
    int par = 0;                ///< From 1.
    std::vector<Shot> route{};  ///< Into the cup without a penalty, in no more strokes than par.
};

/// A par and a route for a few thousand shots, where the solver takes some hundred thousand. It follows one
/// player with the solver's errors, who always plays for the cup and always has middling luck. Nothing if
/// that player needs more than `mostPar` strokes. The hole must be one screen without movers.
std::optional<Advice> walkHole(const BakedHole& hole);

}  // namespace sixiron::explore
