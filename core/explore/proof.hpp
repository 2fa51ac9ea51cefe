#pragma once

#include "core/control/control.hpp"
#include "core/course/problem.hpp"
#include "core/explore/caddie.hpp"
#include "core/explore/place.hpp"
#include "core/explore/plan.hpp"

namespace sixiron::explore {

inline constexpr int leastPar = 2;

/// The first attempt at a hole that the C64 has room for, plays there as its ordinary bake does, and has a
/// route within a par that suits its number.
struct ProvedHole {
    int attempt = 0;
    int par = 0;
    std::vector<Shot> route{};
};
using ProvedPlanet = std::array<ProvedHole, holesOnPlanet>;

/// No attempt at some hole could be finished.
class Unplayable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The same on every machine. Throws Unplayable.
ProvedPlanet provePlanet(const GalaxyPlanet& world, double strength);

/// The planet with the nine holes that the C64 builds.
Planet buildPlanet(const GalaxyPlanet& world, const ProvedPlanet& holes);

/// A planet's nine pars and attempts as the C64 holds them: for each hole, from the lowest bit up, two bits
/// of par less `leastPar` and five of attempt. The top bit is set, so 0 can stand for a planet that was not
/// proved.
std::uint64_t packPlanet(const ProvedPlanet& planet);

/// packPlanet of each planet, galaxy by galaxy.
using ProvedGalaxies = std::vector<std::uint64_t>;

/// Those of the planets before this one are 0, and those after it are left out.
ProvedGalaxies packAlone(PlanetPlace place, const ProvedPlanet& planet);

/// Proves all the seed's holes, or finds the proofs in the cache, which keeps each galaxy as soon as it is
/// done. `address.number` is not read. Throws Unplayable and SearchCancelled.
ProvedGalaxies proveGalaxies(GalaxyAddress address, double strength, const SearchControl& control = {});

/// The first galaxy that the settings name. Throws UsageError if they are malformed.
GalaxyAddress addressOf(const Explore& settings);

/// That planet of the project's Explore, or of the default one if it has none. Throws UsageError.
GalaxyPlanet planetAt(const Project& project, PlanetPlace place);

/// What is wrong with the project's `game.explore`, found in half a second, and then remembered: malformed
/// settings, rude names, and a strength at which the most extreme planets cannot be played.
std::vector<Problem> checkExplore(const Project& project);

}  // namespace sixiron::explore
