#include "app/editor/document/starter.hpp"

namespace sixiron {

Hole starterHole(std::string name) {
    return {.name = std::move(name),
            .tee = {32, 160},
            .cup = {280, 160},
            .shapes = {{.points = {{0, 168}, {320, 168}, {320, 200}, {0, 200}}}}};
}

Planet starterPlanet(std::string name) {
    return {.name = std::move(name), .drag = 0.15, .holes = {starterHole("Hole 1")}};
}

Project starterProject() {
    return {.title = "Untitled", .planets = {starterPlanet("Earth")}};
}

Project withoutPlaceholder(Project project) {
    if (project.game.explore && allHoles(project).size() == 1)
        for (Planet& planet : project.planets)
            std::erase(planet.holes, starterHole("Hole 1"));
    return project;
}

Planet withoutHoles(const Planet& planet) {
    Planet bare = planet;
    bare.holes = {};
    return bare;
}

double strengthOn(const Planet& planet, const Project& project) {
    return planet.strength.value_or(project.strength);
}

}  // namespace sixiron
