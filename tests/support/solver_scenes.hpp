#pragma once

#include "tests/support/scenes.hpp"

namespace sixiron::test {

/// On this planet, with this strength, a full shot carries about 20 px, so searches are short.
inline constexpr double heavyGravity = 25;
inline constexpr double weakStrength = 4;

/// Level sand with walls, and the cup `distance` px to the right of the tee.
inline Hole sandyHole(double distance) {
    Hole hole = flatHole("sand", 1);
    hole.edges = Edges::Wall;
    hole.cup = {hole.tee.x + distance, 170};
    return hole;
}

/// The tee is in a yard whose wall the weak golfer cannot clear, though the sky is open.
inline Hole yardHole() {
    Hole hole = sandyHole(100);
    hole.shapes.push_back(box("sand", 45, 100, 55, 180));
    return hole;
}

/// The cup is under a lid.
inline Hole sealedHole() {
    Hole hole = sandyHole(100);
    hole.shapes.push_back(box("rock", 100, 140, 160, 180));
    hole.shapes.push_back(box("air", 110, 150, 150, 180));
    return hole;
}

/// Behind the tee is a shaft, from x = 8 to 20, that is too deep for the weak golfer to get out of.
inline Hole shaftHole() {
    return {
        .edges = Edges::Wall,
        .tee = {30, 90},
        .cup = {45, 90},
        .shapes = {box("sand", 0, 100, 320, 200), box("air", 8, 100, 20, 180), box("sand", 60, 40, 70, 100)}};
}

/// The tee and the cup stand on pillars in a lake. It is for a golfer of the usual strength.
inline Hole pillarHole() {
    return {.tee = {30, 90},
            .cup = {280, 90},
            .shapes = {box("water", 0, 180, 320, 200), box("sand", 29, 100, 31, 200),
                       box("sand", 275, 100, 285, 200)}};
}

inline Mover farMover(int period) {
    return {.path = {{200, 40}, {260, 40}}, .period = period};
}

/// With movers in the yard, a proof has to play every shot from every rest at every clock.
inline Hole endlessHole() {
    Hole hole = yardHole();
    hole.movers = {{.path = {{12, 160}, {36, 160}}, .period = 1024},
                   {.path = {{20, 110}, {20, 150}}, .period = 512}};
    return hole;
}

inline Project weakProject(const Hole& hole) {
    Project project{.strength = weakStrength, .planets = {planetWith(heavyGravity)}};
    project.planets[0].holes = {hole};
    return project;
}

}  // namespace sixiron::test
