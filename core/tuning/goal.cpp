#include "core/tuning/goal.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr int maxAttempts = 32;
/// A gap between two trials is halved until it is this share of what the sweep left.
constexpr double finest = 1.0 / 32;

class Seeker {
public:
    Seeker(const Goal& goal, std::vector<Trial> trials) : goal_(goal), trials_(std::move(trials)) {
        for (const Trial& trial : trials_)
            swept_.push_back(trial.value);
    }

    /// The middle of the nearest gap that may hide a better answer than there is.
    std::optional<double> next() const {
        const Trial* best = found();
        std::optional<double> middle;
        double nearest = best ? away(best->value) : HUGE_VAL;
        for (std::size_t i = 1; i < trials_.size(); ++i) {
            const double low = trials_[i - 1].value;
            const double high = trials_[i].value;
            const double half = roundValue((low + high) / 2, high - low);
            const double distance = std::min(away(low), away(high));
            const auto above = std::ranges::upper_bound(swept_, low);
            if (distance < nearest && half > low && half < high &&
                high - low > finest * (*above - above[-1]) && mayHide(trials_[i - 1], trials_[i])) {
                nearest = distance;
                middle = half;
            }
        }
        return middle;
    }

    void add(Trial trial) {
        const auto place = std::ranges::upper_bound(trials_, trial.value, {}, &Trial::value);
        trials_.insert(place, std::move(trial));
    }

    GoalAnswer answer() const {
        if (const Trial* best = found())
            return {*best, fmt::format("With {} the round's mean is {:.2f}, and no hole breaks.", name(*best),
                                       *best->mean())};
        std::string text = fmt::format("No {} from {} to {}{} gives a mean of {}", nameOf(goal_.constant),
                                       swept_.front(), swept_.back(), unitOf(goal_.constant), goal_.mean);
        const auto missed = [&](const Trial& trial) { return std::abs(error(trial)); };
        const Trial* closest =
            least([](const Trial& trial) { return trial.sound() && trial.mean(); }, missed);
        const Trial* faulty =
            least([](const Trial& trial) { return !trial.sound(); },
                  [&](const Trial& trial) { return trial.mean() ? missed(trial) : HUGE_VAL; });
        const bool blocked = faulty && (!closest || (faulty->mean() && missed(*faulty) < missed(*closest)));
        text += blocked ? " on a playable planet without breaking a hole." : ".";
        if (closest)
            text += fmt::format(" The nearest is {:.2f}, with {}.", *closest->mean(), name(*closest));
        if (blocked)
            text += fmt::format(" The trouble is at {}{}. {}", name(*faulty),
                                faulty->mean() ? fmt::format(", which gives {:.2f}", *faulty->mean()) : "",
                                describeFaults(*faulty, goal_.firstHole));
        return {{}, text};
    }

private:
    double away(double value) const { return std::abs(value - goal_.now); }
    /// A round that cannot be finished counts as harder than any.
    double error(const Trial& trial) const { return trial.mean().value_or(HUGE_VAL) - goal_.mean; }
    bool gives(const Trial& trial) const { return trial.sound() && std::abs(error(trial)) <= goalTolerance; }

    bool mayHide(const Trial& a, const Trial& b) const {
        return (a.sound() || b.sound()) && std::min(error(a), error(b)) <= goalTolerance &&
               std::max(error(a), error(b)) >= -goalTolerance;
    }

    const Trial* least(const std::function<bool(const Trial&)>& counts,
                       const std::function<double(const Trial&)>& measure) const {
        const auto rank = [&](const Trial& trial) { return std::pair(measure(trial), away(trial.value)); };
        const Trial* best = nullptr;
        for (const Trial& trial : trials_)
            if (counts(trial) && (!best || rank(trial) < rank(*best)))
                best = &trial;
        return best;
    }

    const Trial* found() const {
        return least([&](const Trial& trial) { return gives(trial); },
                     [&](const Trial& trial) { return away(trial.value); });
    }

    std::string name(const Trial& trial) const {
        return fmt::format("{} {}", nameOf(goal_.constant), trial.value);
    }

    const Goal& goal_;
    std::vector<Trial> trials_;
    std::vector<double> swept_;
};

}  // namespace

GoalAnswer seekGoal(const Goal& goal, std::vector<Trial> trials,
                    const std::function<Trial(double)>& attempt) {
    Seeker seeker(goal, std::move(trials));
    for (int count = 0; count < maxAttempts; ++count)
        if (const std::optional<double> value = seeker.next())
            seeker.add(attempt(*value));
    return seeker.answer();
}

std::string describeFaults(const Trial& trial, int firstHole) {
    const auto first = std::ranges::find_if(trial.holes, &HoleScore::broken);
    if (first == trial.holes.end())
        return trial.playable() ? "" : "The planet is not playable. " + trial.unplayable.front();
    const auto others = std::ranges::count_if(trial.holes, &HoleScore::broken) - 1;
    return fmt::format("Hole {} breaks{}: {}.", firstHole + (first - trial.holes.begin()),
                       others > 0 ? fmt::format(", with {} more", others) : "", first->fault);
}

}  // namespace sixiron
