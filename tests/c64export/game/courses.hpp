#pragma once

#include "c64export/art/hole_picture.hpp"
#include "core/engine/play.hpp"
#include "tests/support/scenes.hpp"

#include <stdexcept>

namespace sixiron::test {

inline Hole lawn(int screens = 1) {
    return {.name = "Lawn",
            .par = 2,
            .screens = screens,
            .tee = {40, 170},
            .cup = {screens * screenWidth - 200.0, 170},
            .shapes = {box("grass", 0, 180, screens * screenWidth, 200)}};
}

inline Project projectOf(std::vector<Hole> holes) {
    return {
        .title = "Test Links", .author = "Zoë", .planets = {{.name = "Earth", .holes = std::move(holes)}}};
}

inline Picture pictureOf(const Project& project, HoleRef ref = {}, WideHoles wide = WideHoles::Scroll) {
    const Planet& planet = project.planets[ref.planet];
    return decodePicture(drawHole(planet.holes[ref.hole], bake(project, ref), planet, {}, wide).bytes);
}

/// The gentlest stroke on the first hole that ends as wanted, from the tee or after an earlier stroke.
template <typename Wanted>
Shot findShot(const Project& project, Wanted wanted, std::optional<Shot> earlier = {}) {
    const BakedHole hole = bake(project, {}).hole;
    const Lie tee{hole.tee};
    const Lie lie = earlier ? nextLie(tee, playShot(hole, tee, *earlier)) : tee;
    for (int power = 1; power <= maxPower; ++power)
        for (int angle = 0; angle < angleCount / 2; ++angle)
            if (wanted(playShot(hole, lie, {angle, power})))
                return {angle, power};
    throw std::runtime_error("no stroke ends like that");
}

inline Shot findShot(const Project& project, Outcome outcome, std::optional<Shot> earlier = {}) {
    return findShot(
        project, [&](const Ball& ball) { return ball.status == outcome; }, earlier);
}

/// Straight up and down again.
inline constexpr Shot wastedShot{64, 2};

}  // namespace sixiron::test
