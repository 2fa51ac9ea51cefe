#pragma once

#include "c64export/art/palette.hpp"
#include "core/course/problem.hpp"

namespace sixiron {

/// The pattern of ground that shows the hole's picture.
inline constexpr std::string_view picturePattern = "picture";

/// The built-in values that MaterialLook::pattern and PlanetLook::backdrop may take.
std::span<const std::string_view> patternNames();
std::span<const std::string_view> backdropNames();

/// Whether a pattern or a tune is a file of the user's: no built-in name has a dot or a slash.
constexpr bool namesFile(std::string_view name) {
    return name.find_first_of("./\\") != std::string_view::npos;
}

/// The planet's look on a hole, with an entry for every material that its shapes may name, and nothing left
/// unset but backdropColours. Defaults follow from the sky, or else from the air and the gravity. They keep
/// materials apart from each other and the sky.
PlanetLook resolveLook(const Planet& planet, const HoleLook& hole = {});

/// Unknown patterns and backdrops, and materials in use that look like the sky or like each other.
/// Paths start inside the planet, as "look.backdrop" does; a Problem::hole is on planet 0.
std::vector<Problem> checkLook(const Planet& planet);

}  // namespace sixiron
