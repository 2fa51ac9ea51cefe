#include "core/solver/shot_map.hpp"

#include "core/solver/search.hpp"

namespace sixiron {

std::vector<Shot> ShotMap::shotsThatEnd(Outcome outcome) const {
    std::vector<Shot> shots;
    for (int index = 0; index < shotCount; ++index) {
        if (ends[static_cast<std::size_t>(index)].outcome == outcome)
            shots.push_back(shotAt(index, clock));
    }
    return shots;
}

ShotMap mapShots(const BakedHole& hole, Lie lie, int clock, const SearchControl& control) {
    return solver::Simulator(hole, control).map(lie, clock);
}

}  // namespace sixiron
