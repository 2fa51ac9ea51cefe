#pragma once

#include "core/course/problem.hpp"

namespace sixiron {

/// A hole without a par has this one on the C64.
inline constexpr int defaultPar = 3;

int parOf(const Planet& planet);
int coinsOn(const Planet& planet);

/// The highest total for the planet's round that wins the medal.
int medalScore(const Planet& planet, Medal medal);

/// What the game asks before it opens a planet.
struct Lock {
    const Planet* before = nullptr;  ///< The planet with holes before it. The first has none, and is open.
    int score = 0;                   ///< The highest total on that one; 0 if none is asked for.
    int coins = 0;
};

Lock lockOf(const Project& project, std::size_t planet);

/// The best that can be done on a hole, as far as is known.
struct HoleBounds {
    int strokes = 1;
    int coins = 0;
};

/// An error for each lock that can never open, and a warning for one that does nothing. `bounds` is in
/// playing order; without it, every hole might be done in one, with all its coins.
std::vector<Problem> checkLocks(const Project& project, std::vector<HoleBounds> bounds = {});

}  // namespace sixiron
