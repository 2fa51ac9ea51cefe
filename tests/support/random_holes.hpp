#pragma once

#include "core/engine/play.hpp"
#include "core/terrain/bake.hpp"

#include <random>
#include <set>

namespace sixiron::test {

/// Seeded numbers that are the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    /// From `low` to `high`, both included.
    int between(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
    }
    double real(double low, double high) { return low + (high - low) * between(0, 10000) / 10000; }
    bool oneIn(int count) { return between(1, count) == 1; }
    Shot shot() { return {between(0, angleCount - 1), between(1, maxPower), between(0, clockCount - 1)}; }

private:
    std::mt19937 engine_;
};

struct RandomHole {
    Hole hole;
    Planet planet;
    double strength = 10;
    Bake bake;
};

/// A playable hole on a random planet: hills, notches, caves, islands, thin walls, stalactites, every
/// built-in material and two of the planet's own, and often pegs and movers.
RandomHole randomHole(unsigned seed);

/// The same kinds of ground, all of one material and with walls on, without wind or drag. With `bodies` it
/// has movers, and often pegs.
RandomHole randomHole(unsigned seed, const std::string& material, double gravity, bool bodies = false);

/// As the first, with some of every other element: zones, wells, portals, switches, doors, bridges, breakable
/// shapes, coins, belts, springs, capsules and hazardous movers.
RandomHole randomHoleWithIdeas(unsigned seed);

/// Any state that the hole can be in; most often its first.
HoleState randomState(const BakedHole& hole, Dice& dice);

/// Which of those elements a stroke met, such as "belt" or "turning capsule".
std::set<std::string> ideasMet(const BakedHole& hole, const ShotTrace& trace);

/// Every name that ideasMet gives.
std::vector<std::string> ideaNames();

/// A free pixel: most often on the ground, sometimes in mid-air.
Pixel randomPlace(const BakedHole& hole, Dice& dice);

}  // namespace sixiron::test
