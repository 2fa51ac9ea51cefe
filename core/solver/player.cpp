#include "core/solver/player.hpp"

#include "core/solver/planner.hpp"

#include <cmath>
#include <utility>

namespace sixiron::solver {
namespace {

/// One round's errors. Each round has its own sequence, so it is not changed by how the others go.
class Nerves {
public:
    explicit Nerves(int round) : state_(static_cast<std::uint64_t>(round)) {}

    Shot spoil(Shot shot) {
        const int angle = error(angleError);
        return offBy(shot, angle, error(powerError));
    }

private:
    int error(int limit) {
        const int first = draw(limit + 1);
        return first - draw(limit + 1);
    }

    /// SplitMix64.
    int draw(int count) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return static_cast<int>((bits ^ bits >> 31) % static_cast<std::uint64_t>(count));
    }

    std::uint64_t state_;
};

struct Round {
    Nerves nerves;
    Lie lie{};
    int score = 0;
    bool holed = false;
    Route route{Verdict::Found};  ///< Without the strokes that changed nothing.

    void record(Shot shot, const ShotEnd& end) {
        const int cost = isPenalty(end.outcome) ? 2 : 1;
        score += cost;
        holed = end.outcome == Outcome::Holed;
        if (holed || end.next(lie) != lie) {
            route.shots.push_back(shot);
            route.strokes += cost;
        }
        lie = end.next(lie);
    }
};

ParEstimate summarise(std::vector<int> scores, int pickUpAt) {
    std::sort(scores.begin(), scores.end());
    const int count = countOf(scores);
    int sum = 0;
    int squares = 0;
    for (const int score : scores) {
        sum += score;
        squares += score * score;
    }
    return {.scores = scores,
            .median = item(scores, count / 2),
            .low = item(scores, count / 10),
            .high = item(scores, count - 1 - count / 10),
            .mean = static_cast<double>(sum) / count,
            .deviation = std::sqrt(count * squares - sum * sum) / count,
            .unfinished = static_cast<int>(std::count(scores.begin(), scores.end(), pickUpAt))};
}

PlayedRounds playAll(const Search& search, Planner& planner) {
    std::vector<Round> rounds;
    for (int round = 0; round < ParEstimate::rounds; ++round)
        rounds.push_back({Nerves(round), search.start()});

    // The rounds go in step, so that their shots are planned and played in large batches.
    int pickUpAt = ParEstimate::pickUpAt;
    for (int nearest = INT32_MAX;;) {
        std::vector<Round*> playing;
        std::vector<Lie> lies;
        for (Round& round : rounds) {
            // A long hole gets more strokes, for as long as some round gets nearer than any has been.
            if (const int left = round.holed ? 0 : search.distance.at(round.lie.at); left < nearest) {
                nearest = left;
                pickUpAt = std::clamp(2 * round.score, pickUpAt, ParEstimate::latestPickUp);
            }
            if (!round.holed && round.score + 1 < pickUpAt) {
                playing.push_back(&round);
                lies.push_back(round.lie);
            }
        }
        if (playing.empty())
            break;
        const std::vector<Shot> aims = planner.aim(lies);
        std::vector<Stroke> strokes;
        for (std::size_t i = 0; i < playing.size(); ++i)
            strokes.push_back({lies[i], playing[i]->nerves.spoil(aims[i])});
        const std::vector<ShotEnd> ends = search.simulator.play(strokes);
        for (std::size_t i = 0; i < playing.size(); ++i)
            playing[i]->record(strokes[i].shot, ends[i]);
    }

    Route best;
    std::vector<int> scores;
    for (const Round& round : rounds) {
        scores.push_back(round.holed ? round.score : pickUpAt);
        if (round.holed && (!best.exists() || round.route.strokes < best.strokes))
            best = round.route;
    }
    return {summarise(scores, pickUpAt), best};
}

}  // namespace

PlayedRounds playRounds(const Search& search) {
    Planner planner(search);
    int known = planner.statesKnown();
    PlayedRounds best = playAll(search, planner);
    // A state that the player learns during a round may call for other shots before it.
    while (std::exchange(known, planner.statesKnown()) < planner.statesKnown() && planner.hasTime()) {
        if (PlayedRounds again = playAll(search, planner); again.estimate.mean < best.estimate.mean)
            best = std::move(again);
    }
    return best;
}

std::optional<int> suggestPar(const PlayedRounds& played, const Route& fewest, bool hasState) {
    constexpr int mostOverBest = 4;
    const ParEstimate& player = played.estimate;
    // The player has studied every state, and a person has not. So where the median is also the best round,
    // and a fifth of the rounds miss it, par leaves a stroke for finding out.
    const bool tight = hasState && played.best.exists() && player.median == item(player.scores, 0) &&
                       item(player.scores, countOf(player.scores) * 4 / 5) > player.median;
    if (played.best.exists())
        return std::min(player.median + (tight ? 1 : 0), played.best.strokes + mostOverBest);
    return fewest.exists() ? std::optional(fewest.strokes + mostOverBest) : std::nullopt;
}

}  // namespace sixiron::solver
