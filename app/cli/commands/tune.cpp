#include "app/cli/command.hpp"
#include "app/services/sweep.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

std::optional<double> decimal(const Call& call, const std::string& name) {
    if (!call.has(name))
        return std::nullopt;
    bool read = false;
    const double value = QString::fromStdString(call.text(name)).toDouble(&read);
    if (!read || !std::isfinite(value))
        throw UsageError(
            fmt::format("{} must be a number, such as 2.5, not {}", name, quote(call.text(name))));
    return value;
}

std::string cell(const HoleScore& hole) {
    if (!hole.mean)
        return hole.standing == HoleScore::Standing::Impossible ? "x " : "! ";
    return fmt::format("{:.1f}{}", *hole.mean, hole.broken() ? '!' : ' ');
}

std::string sweepText(const Project& project, const Sweep& sweep) {
    const Planet& planet = project.planets[sweep.request.planet];
    const Constant constant = sweep.request.constant;
    const double own = valueOf(planet, constant, project.strength);
    std::string text = fmt::format(
        "{} has {} {}{}. Mean scores, and the median px from Box2D at rest:\n{:>9} {:8} {:>6} ",
        quote(planet.name), nameOf(constant), own, unitOf(constant), nameOf(constant), "playable", "round");
    for (std::size_t i = 0; i < planet.holes.size(); ++i)
        text += fmt::format("{:>5} ", fmt::format("#{}", sweep.firstHole + int(i)));
    text += "  Box2D\n";
    std::string faults;
    for (const Trial& trial : sweep.trials) {
        text += fmt::format("{:>9} {:8} {:>6} ", trial.value, trial.playable() ? "yes" : "no",
                            trial.mean() ? fmt::format("{:.1f}", *trial.mean()) : "-");
        for (const HoleScore& hole : trial.holes)
            text += fmt::format("{:>6}", cell(hole));
        const Spread& rest = trial.divergence.value().rest;
        text += fmt::format("{:>7}\n", rest.count > 0 ? fmt::format("{:.2f}", rest.median) : "-");
        if (!trial.sound())
            faults += fmt::format("{:>9} {}\n", trial.value, describeFaults(trial, sweep.firstHole));
    }
    return text + (faults.empty()
                       ? ""
                       : "\nx is impossible, and ! fails `check --solve` in another way.\n" + faults);
}

Result run(Call& call) {
    const auto constant = std::ranges::find(constantNames(), call.text("--vary")) - constantNames().begin();
    const SweepRequest request{static_cast<std::size_t>(call.number("--planet") - 1), Constant(constant),
                               decimal(call, "--from"), decimal(call, "--to"),
                               call.number("--steps", SweepRequest().steps)};
    const std::optional<double> mean = decimal(call, "--mean");
    const Project& project = call.project();
    const SearchControl control = call.control();
    const Sweep sweep = sweepPlanet(project, request, control);
    if (!mean)
        return {sweepJson(sweep, {}), sweepText(project, sweep)};
    const GoalAnswer answer = seekMean(project, sweep, *mean, control);
    return {sweepJson(sweep, answer), sweepText(project, sweep) + '\n' + answer.text + '\n',
            answer.found ? exitDone : exitFailed};
}

const Registration registration({
    .name = "tune",
    .summary = "Show how a planet's holes play as one constant varies, or find the value for a mean score",
    .options =
        {projectOption,
         Option{"--planet", "N", "The planet, counted from 1", true}.whole(),
         Option{"--vary", "KEY", "gravity, friction, drag, wind or strength", true}.among(constantNames()),
         {"--mean", "STROKES", "Find the nearest value that gives the round this mean and breaks no hole"},
         {"--from", "VALUE", "One end of the sweep (default: just outside the playable band)"},
         {"--to", "VALUE", "The other end"},
         Option{"--steps", "COUNT", "How many values to try (default 13)"}.whole(2, SweepRequest::maxSteps),
         threadsOption},
    .examples = {"sixiron tune first-tee.golf.json --planet 1 --vary gravity",
                 "sixiron tune first-tee.golf.json --planet 1 --vary strength --mean 5"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
