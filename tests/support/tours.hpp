#pragma once

#include "tests/support/courses.hpp"

namespace sixiron::test {

/// Forty-five holes of ground, pegs and movers that never change, and name no file.
inline Project plainTour() {
    return readProject(readFile(sourcePath("tests/support/plain-tour.golf.json"))).project;
}

/// The grand tour without its film, and without Explore, whose proof takes minutes.
inline Project tourOfHoles() {
    Project tour = loadCourse("grand-tour");
    tour.game.explore.reset();
    tour.game.films.clear();
    return tour;
}

}  // namespace sixiron::test
