#pragma once

#include "core/solver/search.hpp"

#include <map>

namespace sixiron::solver {

/// Every shot from each of many lies. Most rests lie side by side on level ground, and most shots from them
/// meet only more of it. Such a shot is played once for a whole row of lies, whatever their states.
class SideBySide {
public:
    explicit SideBySide(const Search& search) : search_(search) {}

    /// Says which lies will be asked about, and forgets the earlier ones.
    void expect(std::vector<Lie> lies);
    /// By shotIndex. The simulator counts them all.
    std::vector<ShotEnd> play(Lie lie, int clock);

private:
    struct Row {
        int last = 0;                 ///< The x of its last lie.
        int waiting = 0;              ///< Its lies that have not been played.
        std::vector<ShotEnd> ends{};  ///< From its first, among the fences.
    };

    const Search& search_;
    BakedHole fenced_;
    std::optional<BatchEngine> engine_;
    std::map<std::pair<int, int>, Row> rows_;  ///< By the y and x of the first lie.
};

}  // namespace sixiron::solver
