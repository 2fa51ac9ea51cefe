#pragma once

#include "tests/support/scenes.hpp"

namespace sixiron::test {

inline Shape door(Shape shape, const std::string& openedBy, const std::string& closedBy = {}) {
    shape.openedBy = openedBy;
    shape.closedBy = closedBy;
    return shape;
}

inline Shape breakable(Shape shape) {
    shape.breakable = true;
    return shape;
}

inline Zone zoneBox(double left, double top, double right, double bottom, Force force, double drag = 0) {
    return {box("", left, top, right, bottom).points, force, drag};
}

/// Two screens with every kind of element. Straight above the tee are a coin, a switch and a breakable shape.
inline Project everyElement() {
    const Hole hole{
        .name = "Everything",
        .par = 3,
        .screens = 2,
        .edges = Edges::Wall,
        .tee = {40, 170},
        .cup = {610, 170},
        .shapes = {box("grass", 0, 180, 640, 200), box("belt", 100, 180, 164, 192),
                   box("spring", 176, 180, 208, 194), breakable(box("sand", 20, 84, 68, 100)),
                   door(box("rock", 280, 60, 304, 180), "gate"),
                   door(box("rock", 84, 40, 148, 50), {}, "gate"),
                   door(box("rock", 570, 120, 576, 180), "far"), box("belt", 340, 60, 400, 76)},
        .pegs = {{{100, 80}}},
        .movers = {{.path = {{470, 90}}, .period = 256, .radius = 4, .length = 72, .turns = 1},
                   {.path = {{350, 130}, {400, 130}}, .radius = 4, .length = 40},
                   {.path = {{180, 30}, {260, 30}}, .hazard = true},
                   {.path = {{560, 50}, {600, 50}}, .radius = 3, .hazard = true, .length = 30, .turns = -2}},
        .zones = {zoneBox(216, 116, 272, 180, {0, -14}), zoneBox(490, 148, 560, 180, {}, 6)},
        .wells = {{.at = {210, 76}, .radius = 36, .hazard = true},
                  {.at = {430, 150}, .radius = 22, .pull = -8}},
        .portals = {{.from = {90, 150}, .to = {350, 160}, .bothWays = false}, {{140, 110}, {530, 110}, 10}},
        .switches = {{{40, 124}, "gate"}, {{610, 100}, "far"}},
        .coins = {{{40, 150}}, {{150, 160}}, {{370, 40}}},
        .wind = -0.2};
    return {.title = "Ideas",
            .planets = {{.name = "Earth",
                         .drag = 0.1,
                         .wind = 3,
                         .materials = {{"belt", {.belt = 2}}, {"spring", {.kick = 6}}},
                         .holes = {hole}}}};
}

}  // namespace sixiron::test
