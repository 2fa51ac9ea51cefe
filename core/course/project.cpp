#include "core/course/project.hpp"

#include <fmt/core.h>

namespace sixiron {

std::vector<HoleRef> allHoles(const Project& project) {
    std::vector<HoleRef> refs;
    for (std::size_t planet = 0; planet < project.planets.size(); ++planet)
        for (std::size_t hole = 0; hole < project.planets[planet].holes.size(); ++hole)
            refs.push_back({planet, hole});
    return refs;
}

std::string jsonPath(HoleRef ref) {
    return fmt::format("planets[{}].holes[{}]", ref.planet, ref.hole);
}

}  // namespace sixiron
