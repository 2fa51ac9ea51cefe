#pragma once

namespace sixiron {

// The world is in pixels, origin top left, y down.
inline constexpr int screenWidth = 320;
inline constexpr int screenHeight = 200;
inline constexpr int maxScreens = 4;
inline constexpr int pixelsPerMetre = 32;
inline constexpr int framesPerSecond = 50;
inline constexpr double ballRadius = 2.5;  ///< px
inline constexpr int cupSize = 8;          ///< Width and depth, px.
inline constexpr int sideMargin = 8;       ///< A tee or cup stays this far from the sides, px.
inline constexpr int timeoutFrames = 3000;

inline constexpr int angleCount = 256;
inline constexpr int maxPower = 64;
inline constexpr int clockCount = 1024;

inline constexpr int maxMaterials = 8;  ///< In use on one planet, air aside.
inline constexpr int maxPegs = 16;      ///< Together with the breakable shapes.
inline constexpr int maxMovers = 4;
inline constexpr int maxZones = 8;
inline constexpr int maxWells = 8;
inline constexpr int maxPortals = 4;
inline constexpr int maxSwitches = 4;
inline constexpr int maxCoins = 8;
inline constexpr int maxDoors = 8;  ///< Shapes that the same switches open and close count as one.

inline constexpr double coinRadius = 3;  ///< px
inline constexpr double coreRadius = 4;  ///< A black hole swallows a ball whose centre comes this near, px.

/// The values that a setting may take, both ends included.
struct Range {
    double min = 0;
    double max = 0;

    constexpr bool contains(double value) const { return value >= min && value <= max; }
};

// What the fixed-point engine can hold.
inline constexpr Range strengthRange{0.5, 31.25};  ///< m/s; the top is 20 px a frame.
inline constexpr Range gravityRange{0.05, 75};     ///< m/s²
inline constexpr Range dragRange{0, 10};           ///< 1/s
inline constexpr Range windRange{-75, 75};         ///< m/s²
inline constexpr Range planetFrictionRange{0, 10};
inline constexpr Range restitutionRange{0, 1};
inline constexpr Range frictionRange{0, 3.99};  ///< A material's, before and after the planet scales it.
inline constexpr Range beltRange{-15, 15};      ///< m/s
inline constexpr Range kickRange{0, 30};        ///< m/s
inline constexpr Range radiusRange{1, 20};      ///< Of a peg or mover, px.
inline constexpr Range coordinateRange{-100000, 100000};  ///< px

}  // namespace sixiron
