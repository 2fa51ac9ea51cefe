#pragma once

#include "core/solver/search.hpp"

#include <unordered_map>

namespace sixiron::solver {

/// The simulated player is off by up to this many steps, small errors being the likelier: each is the
/// difference of two even draws from 0 to the limit.
inline constexpr int angleError = 4;
inline constexpr int powerError = 3;

/// Chooses the simulated player's shots: those with the best expected score, given the player's errors.
///
/// It first learns the hole. From stations, rests some pixels apart, it plays a coarse table of shots and
/// works out how many strokes remain from each. A lie then borrows its station's best few shots, and
/// tunes them.
class Planner {
public:
    explicit Planner(const Search& search);

    /// The shot to aim for from each lie.
    std::vector<Shot> aim(std::span<const Lie> lies);

private:
    /// How many strokes remain from a rest: its station's and a correction for the distance.
    struct Outlook {
        int station = 0;
        int extra = 0;
    };
    struct Station {
        Lie lie{};
        int distance = 0;
        int value = 0;  ///< Expected strokes from here. All values are in 1024ths.
        std::vector<Outlook> table{};
        std::vector<Shot> favourites{};
    };
    struct Plan {
        Shot shot{};
        int value = INT32_MAX;
    };

    int stationFor(Lie lie, bool mayAdd);
    Outlook outlook(Lie from, const ShotEnd& end, bool mayAdd);
    int valueOf(Outlook outlook) const;
    Shot tableShot(int index) const;
    std::vector<std::vector<Outlook>> playTables(std::span<const Lie> lies, bool mayAdd);
    std::vector<int> expectedValues(const std::vector<Outlook>& table) const;
    std::vector<Shot> favourites(const std::vector<Outlook>& table) const;
    void learnValues();
    void tune(std::span<const Lie> lies, std::span<const std::vector<Shot>> candidates);

    const Search& search_;
    int clocks_;
    std::vector<Station> stations_;
    std::unordered_map<std::uint64_t, int> stationOfPixel_;
    std::unordered_map<std::uint64_t, Plan> plans_;
};

}  // namespace sixiron::solver
