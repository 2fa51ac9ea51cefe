#pragma once

#include "core/galaxy/galaxy.hpp"

#include <cstdint>

// What Explore's holes are put together from. `./dev generate` copies it for the 6502.

namespace sixiron::explore {

/// What the ground rises or falls by across a column of 8 px.
inline constexpr std::array<int, 17> slopes{-16, -12, -8, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 12, 16};

/// A material, by its part in the planet's geology. Those from Sand on are a skin over Ground.
enum class Stuff : std::uint8_t { Ground, Stone, Hazard, Sand, Patch, Belt, Spring, None };
inline constexpr int stuffCount = static_cast<int>(Stuff::None);

enum class ThingKind : std::uint8_t { Peg, Coin, Field, Portal };
/// The most of each on a hole; a portal counts by its ends.
inline constexpr std::array<int, 4> thingLimits{8, 4, 1, 2};

/// An order to a pen that draws the surface from left to right. Each has a number, N.
enum class Order : std::uint8_t {
    Step,    ///< Lays a column with slope N.
    Under,   ///< The slab's underside takes slope N.
    Over,    ///< The slab's top takes slope N.
    Jump,    ///< A cliff: down by 4 (N - 16) px, and further by the extra.
    Vary,    ///< The extra becomes 0 to 4 N px.
    Times,   ///< The next step is laid N times.
    UpTo,    ///< The next step is laid 1 to N times; for N = 0, as often as by the last such order.
    Use,     ///< The surface becomes Stuff N.
    Slab,    ///< Starts a slab 4 N px and the extra above the pen, without thickness.
    Thick,   ///< Lowers the slab's underside by 4 N px.
    Clear,   ///< Ends the slab.
    Sea,     ///< For N = 1 the floor drops away, and the pen draws the slab's top; for 0 it comes back.
    Either,  ///< Half of the time, the piece is upside down.
    Tee,     ///< In the next column.
    Cup,
    Peg,  ///< N cells and the extra above the pen; and so on for each ThingKind.
    Coin,
    Field,
    Portal,
    End
};

/// How many values each order's N has. An order's byte is N and the sum of those before it.
inline constexpr std::array<int, 20> orderSpans{17, 17, 17, 33, 12, 6,  8,  7,  17, 8,
                                                1,  2,  1,  1,  1,  12, 12, 12, 12, 1};

/// It ends with a step, so that it leaves the pen within the land's heights.
using Piece = std::vector<std::uint8_t>;
const std::vector<Piece>& pieces();

/// A menu lists pieces from the easiest to the hardest. The first are those of the terrains.
using Menu = std::array<std::uint8_t, 16>;
inline constexpr int teeMenu = terrainCount;
inline constexpr int greenMenu = teeMenu + 1;
inline constexpr int tailMenu = greenMenu + 1;
const std::vector<Menu>& menus();

}  // namespace sixiron::explore
