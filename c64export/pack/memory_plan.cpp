#include "c64export/pack/memory_plan.hpp"

#include "c64export/film/footage.hpp"
#include "c64export/pack/cues.hpp"
#include "c64export/pack/item.hpp"
#include "c64export/pack/limits.hpp"

#include <algorithm>

namespace sixiron {

MemoryPlan::MemoryPlan(const Project& project) : scores(scoreLayout(project)), top(addressOf("DISK_start")) {
    constexpr std::size_t otherItems =
        24;  // The program, the title, the pages, the scores and the gaps between them.
    constexpr std::size_t exploreItems = 10;  // Its overlay, its galaxies and its cue.
    const std::size_t holes = std::min(allHoles(project).size(), maxGameHoles);
    const std::size_t planets = std::min(playedPlanets(project).size(), maxGamePlanets);
    const std::size_t films = std::min(project.game.films.size(), maxFilms);
    const auto take = [this](std::size_t bytes) { return top -= std::min(bytes, top - base); };
    packSlots = std::min(otherItems + mostCues(project) + planets + holes + 2 * films +
                             (project.game.explore ? exploreItems : 0),
                         maxPacks + 1);
    places = take(2 * packSlots);
    scoresAt = take(scores.size());
    key = take(std::min(project.game.key.size(), maxKeyBytes));
    // A side holds at least eight of the largest holes.
    sideFirsts = take(4 + (holes + planets) / 4 + films);
    planetFirsts = take(2 * planets + 1);
    pars = take(holes);
}

}  // namespace sixiron
