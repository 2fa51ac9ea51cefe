#include "app/services/sweep.hpp"

#include "app/services/proof.hpp"
#include "app/services/reports.hpp"
#include "core/analysis/solver.hpp"
#include "core/compare/playability.hpp"
#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"

#include <atomic>
#include <bit>
#include <fmt/format.h>
#include <mutex>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace sixiron {
namespace {

using Standing = HoleScore::Standing;

/// Runs the tasks on all cores, and begins them in their order.
void inOrder(std::size_t count, const SearchControl& control, const std::function<void(std::size_t)>& task) {
    const int cores = tbb::this_task_arena::max_concurrency();
    std::atomic<std::size_t> next = 0;
    tbb::parallel_for(0, control.threads > 0 ? std::min(control.threads, cores) : cores, [&](int /*worker*/) {
        for (std::size_t index = next++; index < count; index = next++) {
            if (control.stopped())
                throw SearchCancelled();
            task(index);
        }
    });
}

std::string firstError(const std::vector<Problem>& problems) {
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return error == problems.end() ? "" : error->message;
}

/// The trials of one constant of one planet, as they fill in.
class Trials {
public:
    Trials(const Project& project, Sweep sweep, const SearchControl& control,
           std::function<void(const Sweep&)> partial = {})
        : project_(project), planet_(project.planets[sweep.request.planet]), sweep_(std::move(sweep)),
          control_(control), partial_(std::move(partial)) {
        for (Trial& trial : sweep_.trials) {
            trial.unplayable = assessPlayability(planetAt(trial.value), project.strength).reasons;
            trial.holes.resize(planet_.holes.size());
            order_.push_back(&trial);
        }
        // Playable values first, as the others are slow; and every fourth first, so that the curve shows
        // early.
        std::ranges::stable_sort(order_, {}, [&](const Trial* trial) {
            return std::pair(!trial->playable(),
                             -std::countr_zero(std::size_t(trial - sweep_.trials.data()) | 4));
        });
        publish([] {});
    }

    /// Quick searches settle nearly every hole. With `prove` the rest are searched as `check --solve` does.
    void score(bool prove) {
        const std::size_t holes = planet_.holes.size();
        inOrder(order_.size() * holes, control_, [&](std::size_t index) {
            Trial& trial = *order_[index / holes];
            HoleScore& score = trial.holes[index % holes];
            if (score.standing != Standing::Pending)
                return;
            const HoleScore found = scoreHole(planet_.holes[index % holes], trial.value, prove);
            publish([&] {
                score = found;
                done_ += found.standing != Standing::Pending ? 1 : 0;
            });
        });
    }

    void diverge() {
        inOrder(order_.size(), control_, [&](std::size_t index) {
            const Agreement agreement = divergenceAt(order_[index]->value);
            publish([&] {
                order_[index]->divergence = agreement;
                ++done_;
            });
        });
    }

    const Sweep& sweep() const { return sweep_; }

private:
    Planet planetAt(double value) const { return withValue(planet_, sweep_.request.constant, value); }

    void publish(const std::function<void()>& change) {
        const std::lock_guard lock(mutex_);
        change();
        control_.report("tuning", double(done_) / double(order_.size() * (planet_.holes.size() + 1)));
        if (partial_)
            partial_(sweep_);
    }

    HoleScore scoreHole(const Hole& hole, double value, bool prove) const {
        const Bake baked = bake(hole, planetAt(value), project_.strength);
        if (!baked.playable())
            return {Standing::Broken, {}, {}, firstError(baked.problems)};
        const SearchControl control{prove ? control_.threads : 1, control_.cancelled};
        const Solution quick = solveCached(baked.hole, SolveOptions::quick(), control);
        HoleScore score{.par = quick.suggestedPar};
        const int limit = project_.game.strokeLimit;
        if (quick.fewest.exists())
            score.mean = quick.player.mean;
        if (!prove && !(score.mean && quick.fewest.strokes <= std::min(hole.par.value_or(limit), limit)))
            return score;
        const Proof proof = proveHole(hole, baked, limit, control);
        score.fault = firstError(proof.problems);
        score.standing = proof.impossible      ? Standing::Impossible
                         : score.fault.empty() ? Standing::Sound
                                               : Standing::Broken;
        score.par = proof.suggestedPar;
        if (proof.par)
            score.mean = quick.player.mean;
        return score;
    }

    /// The holes share out the shots of `diverge`, and each has at least a fifth of them.
    Agreement divergenceAt(double value) const {
        const std::size_t stride = planet_.holes.size() < 2 ? 1 : planet_.holes.size() < 5 ? 2 : 5;
        std::vector<Gap> gaps;
        for (std::size_t index = 0; index < planet_.holes.size(); ++index) {
            const Bake baked = bake(planet_.holes[index], planetAt(value), project_.strength);
            if (!baked.playable())
                continue;
            const std::vector<Shot> all = spreadShots(baked.hole.clocks() > 1);
            std::vector<Shot> shots;
            for (std::size_t i = index % stride; i < all.size(); i += stride)
                shots.push_back(all[i]);
            std::ranges::copy(measureGaps(baked, {baked.hole.tee}, shots, false, control_.silent()),
                              std::back_inserter(gaps));
        }
        return summarise(gaps);
    }

    const Project& project_;
    const Planet& planet_;
    Sweep sweep_;
    const SearchControl& control_;
    std::function<void(const Sweep&)> partial_;
    std::vector<Trial*> order_;
    std::mutex mutex_;
    std::size_t done_ = 0;
};

Sweep planSweep(const Project& project, const SweepRequest& request) {
    if (request.planet >= project.planets.size())
        throw UsageError(fmt::format("there is no such planet; the project has {}",
                                     counted(project.planets.size(), "planet")));
    const Planet& planet = project.planets[request.planet];
    if (planet.holes.empty())
        throw UsageError(fmt::format("{} has no hole to tune it by", quote(planet.name)));
    const Constant constant = request.constant;
    const Range allowed = allowedRange(planet, constant);
    for (const std::optional<double> end : {request.from, request.to})
        if (end && !allowed.contains(*end))
            throw UsageError(fmt::format("{} must be from {} to {}{} on this planet, not {}",
                                         nameOf(constant), allowed.min, allowed.max, unitOf(constant), *end));
    if (const Range friction = allowedRange(planet, Constant::Friction);
        constant != Constant::Friction && planet.friction > friction.max + 0.01)
        throw UsageError(fmt::format(
            "the engine cannot hold this planet's friction; make it {} or less first", friction.max));

    Sweep sweep{request, holeNumber(project, {request.planet, 0})};
    if (!request.from || !request.to)
        sweep.scale = usualScale(planet, constant, project.strength);
    const bool chosen = request.from || request.to;
    if (chosen) {
        const double from = request.from.value_or(sweep.scale.range.min);
        const double to = request.to.value_or(sweep.scale.range.max);
        sweep.scale = {{std::min(from, to), std::max(from, to)}};
    }
    std::vector<double> values = sweep.scale.values(request.steps);
    if (const double own = valueOf(planet, constant, project.strength);
        !chosen && allowed.contains(own) && std::ranges::count(values, own) == 0)
        values.insert(std::ranges::upper_bound(values, own), own);
    for (const double value : values)
        sweep.trials.push_back({value});
    return sweep;
}

JsonOut trialJson(const Trial& trial, int firstHole) {
    const auto hundredths = [](std::optional<double> mean) {
        return mean ? JsonOut(rounded(*mean, 2)) : JsonOut();
    };
    JsonItems holes;
    for (const HoleScore& hole : trial.holes)
        holes.push_back(JsonOut::row({{"hole", firstHole + int(holes.size())},
                                      {"mean", hundredths(hole.mean)},
                                      {"suggested_par", hole.par},
                                      {"impossible", hole.standing == Standing::Impossible},
                                      {"fault", hole.broken() ? JsonOut(hole.fault) : JsonOut()}}));
    JsonMembers members{{"value", trial.value},
                        {"playable", trial.playable()},
                        {"reasons", listJson(trial.unplayable)},
                        {"mean", hundredths(trial.mean())},
                        {"holes", JsonOut::array(holes)}};
    const auto median = [](const Spread& spread) {
        return spread.count > 0 ? JsonOut(rounded(spread.median, 6)) : JsonOut();
    };
    if (const std::optional<Agreement>& gaps = trial.divergence)
        members.emplace_back("divergence", JsonOut::row({{"shots", gaps->shots},
                                                         {"flight", median(gaps->flight)},
                                                         {"first_contact", median(gaps->firstContact)},
                                                         {"rest", median(gaps->rest)},
                                                         {"same_outcome", rounded(gaps->sameOutcome, 6)}}));
    return JsonOut::object(members);
}

}  // namespace

Sweep sweepPlanet(const Project& project, const SweepRequest& request, const SearchControl& control,
                  const std::function<void(const Sweep&)>& partial) {
    Trials trials(project, planSweep(project, request), control, partial);
    trials.score(false);
    trials.diverge();
    trials.score(true);
    return trials.sweep();
}

GoalAnswer seekMean(const Project& project, const Sweep& sweep, double mean, const SearchControl& control) {
    const auto attempt = [&](double value) {
        control.report(fmt::format("trying {} {}", nameOf(sweep.request.constant), value), -1);
        const SearchControl quiet = control.silent();
        Trials one(project, {.request = sweep.request, .trials = {{value}}}, quiet);
        one.score(false);
        one.score(true);
        return one.sweep().trials.front();
    };
    const Constant constant = sweep.request.constant;
    const double own = valueOf(project.planets[sweep.request.planet], constant, project.strength);
    std::vector<Trial> trials = sweep.trials;
    if (sweep.scale.range.contains(own) && std::ranges::count(trials, own, &Trial::value) == 0)
        trials.insert(std::ranges::upper_bound(trials, own, {}, &Trial::value), attempt(own));
    return seekGoal({constant, own, mean, sweep.firstHole}, std::move(trials), attempt);
}

JsonMembers sweepJson(const Sweep& sweep, const std::optional<GoalAnswer>& answer) {
    JsonMembers members{{"planet", sweep.request.planet + 1},
                        {"vary", nameOf(sweep.request.constant)},
                        {"values", listJson(sweep.trials, [&](const Trial& trial) {
                             return trialJson(trial, sweep.firstHole);
                         })}};
    if (answer) {
        const std::optional<Trial>& found = answer->found;
        members.emplace_back("goal",
                             JsonOut::row({{"value", found ? JsonOut(found->value) : JsonOut()},
                                           {"mean", found ? JsonOut(rounded(*found->mean(), 2)) : JsonOut()},
                                           {"summary", answer->text}}));
    }
    return members;
}

}  // namespace sixiron
