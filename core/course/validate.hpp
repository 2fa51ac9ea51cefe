#pragma once

#include "core/course/problem.hpp"

namespace sixiron {

/// What is wrong with the project and its planets, apart from what is wrong with any one hole: no holes,
/// too many materials, or a friction that the planet scales past what the engine holds.
std::vector<Problem> validatePlanets(const Project& project);

/// "error: planets[0].gravity: MESSAGE"
std::string describe(const Problem& problem);

}  // namespace sixiron
