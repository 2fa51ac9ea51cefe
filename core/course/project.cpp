#include "core/course/project.hpp"

#include <fmt/format.h>

namespace sixiron {

std::vector<HoleRef> allHoles(const Project& project) {
    std::vector<HoleRef> refs;
    for (std::size_t planet = 0; planet < project.planets.size(); ++planet)
        for (std::size_t hole = 0; hole < project.planets[planet].holes.size(); ++hole)
            refs.push_back({planet, hole});
    return refs;
}

int holeNumber(const Project& project, HoleRef ref) {
    std::size_t before = ref.hole;
    for (std::size_t planet = 0; planet < ref.planet; ++planet)
        before += project.planets[planet].holes.size();
    return static_cast<int>(before) + 1;
}

std::string jsonPath(HoleRef ref) {
    return fmt::format("planets[{}].holes[{}]", ref.planet, ref.hole);
}

}  // namespace sixiron
