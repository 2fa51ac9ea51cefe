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
///
/// Each state of the hole needs stations of its own, and there may be thousands of states. It starts with the
/// first and the last, in which every bit is set, and guesses at those between. When a guess turns out wrong
/// it learns that state too.
class Planner {
public:
    explicit Planner(const Search& search);

    /// The shot to aim for from each lie.
    std::vector<Shot> aim(std::span<const Lie> lies);
    int statesKnown() const { return countOf(known_); }
    /// Whether it has played so few shots that it would learn more states.
    bool hasTime() const;

private:
    /// How many strokes remain from a rest: its station's and a correction for the distance.
    struct Outlook {
        int station = 0;
        int extra = 0;
        int later = 0;  ///< For a state that is not known: the station in a later one...
        int share = 0;  ///< ...and how much that one counts, in 256ths.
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

    bool knows(HoleState state) const { return std::ranges::count(known_, state) != 0; }
    int apart(int station, Pixel pixel) const;
    int spacing(Pixel pixel) const;
    int stationFor(Lie lie, bool mayAdd = false);
    Outlook outlook(Lie lie);
    Outlook outlook(Lie from, const ShotEnd& end);
    int valueOf(Outlook outlook) const;
    std::size_t tableSize() const;
    Shot tableShot(int index) const;
    std::vector<ShotEnd> playTables(std::span<const Lie> lies) const;
    std::vector<Outlook> table(Lie from, std::span<const ShotEnd> ends);
    std::vector<int> expectedValues(const std::vector<Outlook>& table) const;
    std::vector<Shot> favourites(const std::vector<Outlook>& table) const;
    void explore();
    void learn();
    void tune(std::span<const Lie> lies, std::span<const std::vector<Shot>> candidates);
    void plan(std::span<const Lie> lies);
    bool learnFromSurprises(std::span<const Lie> lies);

    const Search& search_;
    int tableAngles_;
    HoleState last_;
    std::vector<HoleState> known_;  ///< The states that have stations.
    std::vector<Station> stations_;
    std::vector<ShotEnd> ends_;  ///< Of each station's table in turn.
    std::unordered_map<std::uint64_t, int> stationOfLie_;
    std::unordered_map<std::uint64_t, Plan> plans_;
};

}  // namespace sixiron::solver
