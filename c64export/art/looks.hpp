#pragma once

#include "c64export/art/palette.hpp"
#include "core/course/problem.hpp"

namespace sixiron {

/// The values that MaterialLook::pattern and PlanetLook::backdrop may take.
std::span<const std::string_view> patternNames();
std::span<const std::string_view> backdropNames();

/// Whether a pattern or a tune is a file of the user's: no built-in name has a dot or a slash.
constexpr bool namesFile(std::string_view name) {
    return name.find_first_of("./\\") != std::string_view::npos;
}

/// The planet's look with nothing left unset, and an entry for every material that its shapes may name.
/// Defaults follow from the planet's name and air, and keep materials apart from each other and the sky.
PlanetLook resolveLook(const Planet& planet, const HoleLook& hole = {});

/// Unknown patterns and backdrops, and materials in use that look like the sky or like each other.
/// Paths start inside the planet, as "look.backdrop" does.
std::vector<Problem> checkLook(const Planet& planet);

}  // namespace sixiron
