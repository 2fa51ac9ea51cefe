#pragma once

#include "core/control/control.hpp"
#include "core/engine/batch.hpp"

namespace sixiron {

inline constexpr int shotCount = angleCount * maxPower;

/// Numbers the shots of one clock from 0, lowest shot first.
constexpr int shotIndex(Shot shot) {
    return shot.angle * maxPower + shot.power - 1;
}

constexpr Shot shotAt(int index, int clock = 0) {
    return {index / maxPower, index % maxPower + 1, clock};
}

/// Every shot at one clock, by shotIndex.
std::vector<Stroke> allStrokes(Lie lie, int clock);

/// How every shot from one lie ends.
struct ShotMap {
    Lie lie{};
    int clock = 0;
    std::vector<ShotEnd> ends{};  ///< By shotIndex.

    const ShotEnd& at(Shot shot) const { return ends[static_cast<std::size_t>(shotIndex(shot))]; }
    /// The shots that end this way, lowest first.
    std::vector<Shot> shotsThatEnd(Outcome outcome) const;
};

/// Some milliseconds of work, which is not cancelled once it has begun. Throws SearchCancelled.
ShotMap mapShots(const BakedHole& hole, Lie lie, int clock = 0, const SearchControl& control = {});

}  // namespace sixiron
