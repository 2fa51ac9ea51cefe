#include "core/solver/shot_map.hpp"

namespace sixiron {

std::vector<Stroke> allStrokes(Lie lie, int clock) {
    std::vector<Stroke> strokes(shotCount);
    for (int index = 0; index < shotCount; ++index)
        strokes[static_cast<std::size_t>(index)] = {lie, shotAt(index, clock)};
    return strokes;
}

std::vector<Shot> ShotMap::shotsThatEnd(Outcome outcome) const {
    std::vector<Shot> shots;
    for (int index = 0; index < shotCount; ++index) {
        if (ends[static_cast<std::size_t>(index)].outcome == outcome)
            shots.push_back(shotAt(index, clock));
    }
    return shots;
}

ShotMap mapShots(const BakedHole& hole, Lie lie, int clock, const SearchControl& control) {
    if (control.cancelled && control.cancelled())
        throw SearchCancelled();
    return {lie, clock, BatchEngine(hole, control.threads).play(allStrokes(lie, clock))};
}

}  // namespace sixiron
