#pragma once

#include "core/engine/ball.hpp"

#include <optional>

namespace sixiron {

enum class Verdict {
    Optimal,    ///< A route, and no shorter one exists.
    Found,      ///< A route; the search for a shorter one was cut.
    Unknown,    ///< The search was cut before it found a route.
    Impossible  ///< Proved: there is no route.
};

/// "optimal", "found", "unknown" or "impossible".
std::string_view verdictName(Verdict verdict);

/// A way into the cup.
struct Route {
    Verdict verdict = Verdict::Unknown;
    std::vector<Shot> shots{};  ///< As traceShots and the C64 replay them; empty if there is no route.
    int strokes = 0;            ///< With penalties. For a safe route, the worst case.

    bool exists() const { return !shots.empty(); }
    bool operator==(const Route&) const = default;
};

/// The scores of the simulated player. They depend on the hole and the start alone, never on a budget.
struct ParEstimate {
    static constexpr int rounds = 63;
    static constexpr int pickUpAt = 20;      ///< A round not holed in fewer strokes scores this...
    static constexpr int latestPickUp = 99;  ///< ...or up to this, on a hole too long for that.

    std::vector<int> scores{};  ///< One for each round, lowest first.
    int median = 0;
    int low = 0;  ///< The 10th and 90th percentiles.
    int high = 0;
    double mean = 0;
    double deviation = 0;  ///< Standard deviation, strokes.
    int unfinished = 0;    ///< Rounds in which the player picked up.

    bool operator==(const ParEstimate&) const = default;
};

struct Solution {
    Route fewest{};
    bool sealed = false;  ///< No open space joins the start to the cup; nothing was simulated.

    ParEstimate player{};
    /// The player's median, but at most four over its best round; if it finished none, four over `fewest`.
    /// Every hole with a route has one, and it is never under `fewest`.
    std::optional<int> suggestedPar{};

    /// The fewest strokes that always suffice when each angle and power may be two steps off, and each clock
    /// three frames. The shots are those played when none is.
    Route safe{};

    /// A route that takes every coin. If none is known, the one that takes the most, with the verdict
    /// Impossible or Unknown. A hole without coins has none.
    Route coins{};
    std::vector<int> missedCoins{};  ///< The indices of those that it leaves.

    std::vector<Shot> aces{};       ///< The shots from the start, at clock 0, that end in the cup.
    std::vector<Shot> timeouts{};   ///< Those that time out.
    std::int64_t timeoutsSeen = 0;  ///< Among all the shots simulated, from anywhere.

    std::vector<Pixel> rests{};           ///< Where the search for traps saw balls come to rest.
    std::vector<Pixel> traps{};           ///< The rests from which, by proof, the cup cannot be reached.
    std::vector<Pixel> suspectedTraps{};  ///< No shot at clock 0 escapes, but the proof was cut.
    bool trapsComplete = false;           ///< Every stroke was tried from every rest, so there are no others.

    std::int64_t simulated = 0;  ///< Shots, in all.

    bool operator==(const Solution&) const = default;
};

}  // namespace sixiron
