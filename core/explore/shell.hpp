#pragma once

#include "core/explore/course.hpp"
#include "core/terrain/baked_hole.hpp"

// The C64's own bake of a plan. It keeps only the shell of the ground: the pixels that the ball can touch.
// Twin: runtime/explore/shell.s.

namespace sixiron::explore {

/// A pixel that an edge may be the nearest to.
struct Offer {
    int x = 0;  ///< From the edge's left end.
    int y = 0;
    int rank = 0;    ///< The nearer, the lower.
    int corner = 0;  ///< 0 if it faces the edge; else it faces an end, and has this of `cornerNormals`.
};

/// The offers of a top edge that falls to the right. Its mirror images serve for all other edges.
struct Brush {
    int fall = 0;
    int normal = 0;
    std::vector<Offer> offers{};
};

struct Brushes {
    std::vector<Brush> byFall{};
    std::array<int, 7> cornerNormals{};
    int wallRank = 0;
};
const Brushes& brushes();

/// From here on, a corner's offers count only above a cliff.
inline constexpr int firstLowCorner = 5;
inline constexpr int cupRank = 127;
inline constexpr int knownCells = 64;  ///< How many cells are remembered, so that they are stored once.

/// Materials are numbered in the order of their names, since that breaks ties between them.
int slotOf(const Geology& geology, Stuff stuff);

/// How deep the picture draws the surface in a colour of its own, px.
int crustDepth(Stuff stuff);

/// The C64's memory for a hole's cells, their lists and its picture.
inline constexpr std::size_t holeBudget = 5000;
/// What the C64 gets through in two seconds, with time to spare for music.
inline constexpr std::size_t effortBudget = 14800;

struct Shell {
    std::vector<Surface> pixels{};  ///< By height, and then by x.
    Pixel tee{};                    ///< As in BakedHole.
    Pixel cup{};
    std::size_t cellsBaked = 0;  ///< Those that are stored once count each time.
    std::size_t groundBytes = 0;
    std::size_t pictureBytes = 0;  ///< At most, with its changes.

    /// It grows as the C64's time to build the hole does.
    std::size_t effort() const { return 50 * cellsBaked + 3 * pictureBytes; }
    bool fits() const { return groundBytes + pictureBytes <= holeBudget && effort() <= effortBudget; }
};

Shell bakeShell(const Geology& geology, HolePlan plan);

/// Whether the ball meets the same in both. `baked` is the ordinary bake of the same plan.
bool playsAlike(const Geology& geology, const Shell& shell, const BakedHole& baked);

/// Whether its pegs, coins and portals are in cells without ground, which the picture needs.
bool thingsAreClear(const HolePlan& plan);

}  // namespace sixiron::explore
