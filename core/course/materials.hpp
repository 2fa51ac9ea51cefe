#pragma once

#include "core/course/project.hpp"

namespace sixiron {

/// The material of a shape that cuts.
inline constexpr std::string_view airName = "air";

/// The built-in material of that name. Air is not one.
std::optional<Material> builtInMaterial(std::string_view name);

/// A material as the planet defines it, before the planet's friction scales it; nothing if it is unknown.
std::optional<Material> findMaterial(const Planet& planet, std::string_view name);

/// Every material that a shape on the planet may name, air aside: the built-in ones, then its own.
std::vector<std::string> materialNames(const Planet& planet);

/// The materials that the hole's shapes name, air aside, in alphabetical order.
std::vector<std::string> materialsInUse(const Hole& hole);

/// The same over all of a planet's holes.
std::vector<std::string> materialsInUse(const Planet& planet);

}  // namespace sixiron
