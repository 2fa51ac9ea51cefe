#pragma once

#include "core/course/project.hpp"

namespace sixiron {

/// Level ground with a tee and a cup: a hole that plays before anything is drawn.
Hole starterHole(std::string name);

/// An Earth-like planet with one starter hole.
Planet starterPlanet(std::string name);

Project starterProject();

/// The project as it is saved and exported. The editor always has a hole to show, so in a game of Explore one
/// starter hole, alone and untouched, stands for none.
Project withoutPlaceholder(Project project);

/// A planet's physics and look alone, which is all that the bake and the picture read of it.
Planet withoutHoles(const Planet& planet);

/// The golfer's on this planet, m/s.
double strengthOn(const Planet& planet, const Project& project);

}  // namespace sixiron
