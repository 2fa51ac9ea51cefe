#pragma once

#include "core/analysis/solver.hpp"
#include "core/engine/play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/solver_scenes.hpp"

namespace sixiron::test {

inline BakedHole weakly(const Hole& hole) {
    const Bake baked = bake(hole, planetWith(heavyGravity), weakStrength);
    REQUIRE(baked.playable());
    return baked.hole;
}

/// A project in this folder.
inline Project loadCase(const std::string& name) {
    return readProject(readFile(sourcePath("tests/core/solver/" + name + ".golf.json"))).project;
}

/// The score of a route with its penalties, or 0 if its last shot does not hole the ball.
inline int scoreOf(const BakedHole& hole, Lie lie, const std::vector<Shot>& shots) {
    const std::vector<ShotTrace> traces = traceShots(hole, lie, shots);
    if (traces.empty() || traces.size() != shots.size() || traces.back().outcome() != Outcome::Holed)
        return 0;
    int score = 0;
    for (const ShotTrace& trace : traces)
        score += isPenalty(trace.outcome()) ? 2 : 1;
    return score;
}

}  // namespace sixiron::test
