#include "core/course/validate.hpp"

#include "core/course/materials.hpp"
#include "core/course/solid_materials.hpp"
#include "core/course/words.hpp"

#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

void validatePlanet(const Planet& planet, const std::string& path, std::vector<Problem>& problems) {
    if (planet.holes.empty())
        problems.push_back({Severity::Warning, path + ".holes", quote(planet.name) + " has no holes"});

    const std::vector<std::string> names = solidMaterials(planet);
    if (names.size() > maxMaterials)
        problems.push_back({Severity::Error, path,
                            fmt::format("{} uses {} materials, and the C64 holds {} a planet; do without {}",
                                        quote(planet.name), names.size(), maxMaterials, oneOf(names))});

    for (const std::string& name : names) {
        const std::optional<Material> material = findMaterial(planet, name);
        if (!material || material->hazard || material->friction * planet.friction <= frictionRange.max)
            continue;
        problems.push_back(
            {Severity::Error, path + ".friction",
             fmt::format(
                 "this scales the friction of {} to {:g}, and the engine holds {} to {}; use {} or less",
                 quote(name), material->friction * planet.friction, frictionRange.min, frictionRange.max,
                 std::floor(100 * frictionRange.max / material->friction) / 100)});
    }
}

}  // namespace

std::vector<Problem> validatePlanets(const Project& project) {
    std::vector<Problem> problems;
    if (allHoles(project).empty() && !project.game.explore)
        return {{Severity::Error, "planets", "the project has no holes"}};
    for (std::size_t i = 0; i < project.planets.size(); ++i)
        validatePlanet(project.planets[i], fmt::format("planets[{}]", i), problems);
    return problems;
}

std::string describe(const Problem& problem) {
    return fmt::format("{}: {}{}{}", problem.severity == Severity::Error ? "error" : "warning", problem.path,
                       problem.path.empty() ? "" : ": ", problem.message);
}

}  // namespace sixiron
