#pragma once

#include "core/course/project.hpp"

#include <set>

namespace sixiron {

/// Widening carries on the ground that reaches the right side. Narrowing keeps the tee and the cup inside.
void setScreens(Hole& hole, int screens);

/// Gives `to` those of the hole's materials that only `from` has, with their looks.
void bringMaterials(const Hole& hole, const Planet& from, Planet& to);

/// Puts the hole before the one now at `to`, which may be one past a planet's last. Returns where it ends up.
HoleRef moveHole(Project& project, HoleRef from, HoleRef to);

/// Likewise for a planet.
std::size_t movePlanet(Project& project, std::size_t from, std::size_t to);

/// The holes of `after` that do not play or look as the hole in the same place of `before` does.
std::set<HoleRef> changedHoles(const Project& before, const Project& after);

/// Puts a hole on the clipboard as the text of a project, so that its planet's materials go with it.
void copyToClipboard(Hole hole, const Planet& planet);

/// The first planet of the project on the clipboard, if there is one and it has a hole.
std::optional<Planet> planetOnClipboard();

}  // namespace sixiron
