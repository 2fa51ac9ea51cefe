#pragma once

#include "core/explore/pieces.hpp"

// The holes that the C64 builds itself. Twin: runtime/explore/plan.s.

namespace sixiron::explore {

inline constexpr int holesOnPlanet = 9;
inline constexpr int attemptCount = 32;

inline constexpr int columnWidth = 8;
inline constexpr int columnCount = screenWidth / columnWidth;

// Heights count down from 16 px above the picture, so that they fit a byte.
inline constexpr int pictureTop = 16;
inline constexpr int pictureBottom = pictureTop + screenHeight;
inline constexpr int highestRoof = 36;
inline constexpr int highestLand = 64;
inline constexpr int lowestLand = 200;
inline constexpr int seaLevel = 204;
inline constexpr int skinDepth = 6;  ///< Of Stuff::Sand and those after it.

/// Where a layer's top or its underside crosses a column.
struct Edge {
    std::uint8_t left = 0;
    std::uint8_t right = 0;
    Stuff stuff = Stuff::None;  ///< None if the column lacks the layer, which then has no thickness.
};

/// A column has three layers, each of two edges: a roof, a slab and a floor.
enum EdgeName { RoofTop, RoofUnder, SlabTop, SlabUnder, FloorTop, FloorUnder, edgesInColumn };

/// A peg or a coin is in the middle of its cell, and a portal covers four from there. A field is a fan that
/// reaches up to its cell or, without air, a black hole in it.
struct Thing {
    ThingKind kind = ThingKind::Peg;
    int column = 0;
    int row = 0;  ///< Of heights.
};

struct HolePlan {
    std::array<Edge, columnCount * edgesInColumn> edges{};
    std::vector<Thing> things{};
    int tee = 0;  ///< Indices into `edges`; 0 if the plan came to nothing.
    int cup = 0;

    const Edge& edge(int index) const { return edges.at(static_cast<std::size_t>(index)); }
    const Edge& edge(int column, int name) const { return edge(column * edgesInColumn + name); }
    Edge& edge(int column, int name) {
        return edges.at(static_cast<std::size_t>(column * edgesInColumn + name));
    }
};

/// What a layer with this surface is made of beneath it.
constexpr Stuff bodyOf(Stuff surface) {
    return surface >= Stuff::Sand && surface != Stuff::None ? Stuff::Ground : surface;
}

/// `hole` counts from 0. The second half of the attempts are as easy as a first hole, and the last quarter
/// are among hills.
HolePlan planHole(const GalaxyPlanet& world, int hole, int attempt);

}  // namespace sixiron::explore
