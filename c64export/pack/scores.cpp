#include "c64export/pack/scores.hpp"

#include "c64export/pack/item.hpp"

#include <fmt/format.h>

namespace sixiron {

ScoreLayout scoreLayout(const Project& project) {
    constexpr std::size_t checksumBytes = 2;
    constexpr std::size_t tableBytes = 15;
    const std::size_t planets = playedPlanets(project).size();
    const std::size_t holes = allHoles(project).size();
    ScoreLayout layout{.parts = {0}, .bests = 5};
    layout.parts.push_back(layout.bests + 2 * planets);
    layout.tables = layout.parts.back() + checksumBytes;
    layout.coins = layout.tables + (planets + 1) * tableBytes;
    layout.aces = layout.coins + holes;
    layout.parts.push_back(layout.aces + holes);
    if (project.game.explore) {
        constexpr std::size_t markBytes = 512;
        layout.explored = layout.parts.back() + 2 * checksumBytes;
        layout.parts.push_back(layout.explored + markBytes);
    }
    return layout;
}

std::uint16_t gameId(const Project& project) {
    std::string text = project.title;
    for (const std::size_t index : playedPlanets(project))
        text += fmt::format("\n{}\n{}", project.planets[index].name, project.planets[index].holes.size());
    return crc16(ByteString(text.begin(), text.end()));
}

std::vector<std::size_t> playedPlanets(const Project& project) {
    std::vector<std::size_t> planets;
    for (std::size_t index = 0; index < project.planets.size(); ++index)
        if (!project.planets[index].holes.empty())
            planets.push_back(index);
    return planets;
}

}  // namespace sixiron
