#pragma once

#include "core/compare/ladder.hpp"
#include "core/compare/split.hpp"
#include "core/control/control.hpp"

namespace sixiron {

/// How far apart two models of one stroke are, px.
struct Gap {
    /// The greatest distance before either ball first touches anything, or the frame that ends its stroke.
    double flight = 0;
    /// Between the first contacts; a ball that has none counts where it ends. Unset if neither has one.
    std::optional<double> firstContact{};
    /// The first contact came before the ball was ever a pixel clear of the ground. Such a ball runs along
    /// the ground from the start, and where it first touches is no landing.
    bool skims = false;
    /// Between the ends. Unset unless at least one ball rests or is holed.
    std::optional<double> rest{};
    double end = 0;  ///< Between the ends, whatever the outcomes.
    bool sameOutcome = true;
};

Gap measureGap(const Trajectory& a, const Trajectory& b, const TrueGround& ground);

/// The distance between the balls once `count` frames have passed, px.
double distanceAfter(const Trajectory& a, const Trajectory& b, int count);

/// The least number of frames after which the balls are more than `threshold` px apart.
std::optional<int> firstFramePast(const Trajectory& a, const Trajectory& b, double threshold);

/// Kinetic energy and the potential of gravity and wind, J/kg. The potential is 0 at the picture's bottom
/// left.
double energyOf(const Motion& motion, const Constants& constants);

struct Spread {
    double median = 0;
    double p95 = 0;
    std::size_t count = 0;  ///< Of the values; with none, the others are 0.
};

/// Percentiles by nearest rank.
Spread spreadOf(std::vector<double> values);

/// The shots that a hole is measured by: every upward direction and all strengths, evenly. `movers` spreads
/// them over the clock too.
std::vector<Shot> spreadShots(bool movers);

/// The gaps of many shots.
struct Agreement {
    std::size_t shots = 0;
    Spread flight{};
    Spread firstContact{};  ///< Of the shots that fly.
    Spread skimContact{};   ///< Of those that skim.
    Spread rest{};
    double sameOutcome = 0;  ///< Share of the shots.
};

Agreement summarise(std::span<const Gap> gaps);

/// The fixed-point engine against Box2D over spreadShots from the tee.
struct Divergence : Agreement {
    PerModel<Spread> added{};  ///< Of addedDistances, over the shots that count for `rest`.
    std::size_t splits = 0;    ///< How many of all the shots end over `splitDistance` apart.
    /// How many of those split at each element, by Split::element; the most first.
    std::vector<std::pair<std::string, std::size_t>> splitsAt{};

    /// explainLadder for the medians, and the element at which most shots split.
    std::string explain() const;
};

/// The hole must be playable. Throws SearchCancelled. `control.threads` is not read.
Divergence measureDivergence(const Bake& bake, bool spin = false, const SearchControl& control = {});

/// The gap for each of these shots, in their order. Throws SearchCancelled.
std::vector<Gap> measureGaps(const Bake& bake, Lie lie, std::span<const Shot> shots, bool spin = false,
                             const SearchControl& control = {});

/// A line for each frame, the launch being frame 0: both balls, their distance and the C64's bytes.
std::string traceCsv(const ShotTrace& fixed, const Trajectory& box2d, const Constants& constants);

}  // namespace sixiron
