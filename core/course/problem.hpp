#pragma once

#include "core/course/project.hpp"

#include <algorithm>
#include <span>

namespace sixiron {

enum class Severity { Warning, Error };

/// Something wrong with a project, in words for its designer.
struct Problem {
    Severity severity = Severity::Error;
    std::string path{};             ///< JSON path, such as "planets[0].holes[1].tee".
    std::string message{};          ///< The cause and, where there is one, the cure.
    std::optional<Point> at{};      ///< The spot in the hole.
    std::optional<HoleRef> hole{};  ///< Unset for a problem of a planet or of the whole project.

    bool operator==(const Problem&) const = default;
};

inline bool hasErrors(std::span<const Problem> problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity == Severity::Error; });
}

/// Turns a problem whose path starts inside a hole ("tee") into one of the project.
inline Problem inHole(Problem problem, HoleRef ref) {
    problem.path = jsonPath(ref) + (problem.path.empty() ? "" : ".") + problem.path;
    problem.hole = ref;
    return problem;
}

}  // namespace sixiron
