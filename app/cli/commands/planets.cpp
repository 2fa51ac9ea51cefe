#include "app/cli/command.hpp"
#include "app/services/check.hpp"
#include "core/compare/playability.hpp"
#include "core/course/validate.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

JsonOut constantsJson(const Planet& planet) {
    return JsonOut::row({{"gravity", planet.gravity},
                         {"drag", planet.drag},
                         {"wind", planet.wind},
                         {"friction", planet.friction}});
}

JsonOut planetJson(const Planet& planet, const Playability& report, const std::optional<Planet>& nearest) {
    const PlanetMeasures& measures = report.measures;
    return JsonOut::object({{"name", planet.name},
                            {"playable", report.playable()},
                            {"ground", measures.ground},
                            {"carry_screens", rounded(measures.carryScreens, 3)},
                            {"roll_screens", rounded(measures.rollScreens, 3)},
                            {"reach_screens", rounded(measures.reachScreens, 3)},
                            {"climb_screens", rounded(measures.climbScreens, 3)},
                            {"rest_seconds", measures.restSeconds},
                            {"rests", measures.rests},
                            {"power_step_px", rounded(measures.powerStep, 3)},
                            {"angle_step_px", rounded(measures.angleStep, 3)},
                            {"reasons", listJson(report.reasons)},
                            {"nearest_playable", nearest ? constantsJson(*nearest) : JsonOut()}});
}

std::string planetText(const Planet& planet, const Playability& report,
                       const std::optional<Planet>& nearest) {
    const PlanetMeasures& m = report.measures;
    std::string text =
        fmt::format("{} is {} on {}\n  carry {:.2f} screens, roll {:.2f}, climb {:.2f}; {} {:.1f} s; a step "
                    "of power moves the "
                    "ball {:.0f} px, of angle {:.0f} px\n",
                    quote(planet.name), report.playable() ? "playable" : "not playable", m.ground,
                    m.carryScreens, m.rollScreens, m.climbScreens,
                    m.rests ? "at rest in" : "still moving after", m.restSeconds, m.powerStep, m.angleStep);
    for (const std::string& reason : report.reasons)
        text += "  " + reason + '\n';
    if (!report.playable())
        text += "  " + describeCure(planet, nearest) + '\n';
    return text;
}

Result run(Call& call) {
    const Project& project = call.project();
    std::vector<Problem> problems = validatePlanets(project);
    std::erase_if(problems, [](const Problem& problem) { return !problem.path.ends_with(".friction"); });
    if (hasErrors(problems))
        throw ProjectFailure(std::move(problems));

    JsonItems items;
    std::string text;
    for (const Planet& planet : project.planets) {
        const Playability report = assessPlayability(planet, project.strength);
        const std::optional<Planet> nearest =
            report.playable() ? std::nullopt : nearestPlayable(planet, project.strength);
        items.push_back(planetJson(planet, report, nearest));
        text += planetText(planet, report, nearest);
    }
    return {{{"planets", JsonOut::array(items)}}, text};
}

const Registration registration({
    .name = "planets",
    .summary = "Measure how each planet plays, and offer playable constants for one that does not",
    .options = {projectOption},
    .examples = {"sixiron planets first-tee.golf.json"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
