#include "c64export/pack/locks.hpp"

#include "core/course/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sixiron {

int parOf(const Planet& planet) {
    int par = 0;
    for (const Hole& hole : planet.holes)
        par += hole.par.value_or(defaultPar);
    return par;
}

int coinsOn(const Planet& planet) {
    std::size_t coins = 0;
    for (const Hole& hole : planet.holes)
        coins += hole.coins.size();
    return static_cast<int>(coins);
}

int medalScore(const Planet& planet, Medal medal) {
    const auto holes = static_cast<int>(planet.holes.size());
    const int silver = (holes + 1) / 2;
    return parOf(planet) + (medal == Medal::Gold     ? 0
                            : medal == Medal::Silver ? silver
                                                     : std::max(holes, silver + 1));
}

Lock lockOf(const Project& project, std::size_t planet) {
    Lock lock;
    for (std::size_t index = 0; index < planet; ++index)
        if (!project.planets[index].holes.empty())
            lock.before = &project.planets[index];
    if (lock.before == nullptr)
        return lock;
    const Unlock& unlock = project.planets[planet].unlock;
    lock.score = unlock.score.value_or(0);
    if (unlock.medal != Medal::None) {
        const int score = medalScore(*lock.before, unlock.medal);
        lock.score = std::min(unlock.score.value_or(score), score);
    }
    lock.coins = unlock.coins.value_or(0);
    return lock;
}

std::vector<Problem> checkLocks(const Project& project, std::vector<HoleBounds> bounds) {
    const std::size_t count = project.planets.size();
    std::vector<HoleBounds> totals(count, {0, 0});
    for (std::size_t i = 0; const HoleRef ref : allHoles(project)) {
        if (i == bounds.size())
            bounds.push_back({1, static_cast<int>(project.planets[ref.planet].holes[ref.hole].coins.size())});
        totals[ref.planet].strokes += bounds[i].strokes;
        totals[ref.planet].coins += bounds[i++].coins;
    }

    std::vector<bool> open(count);
    int coins = 0;
    const auto obstacle = [&](std::size_t planet) -> std::string {
        const Lock lock = lockOf(project, planet);
        if (lock.coins > coins)
            return fmt::format("it needs {}, and only {} can be taken before it opens",
                               counted(static_cast<std::size_t>(lock.coins), "coin"), coins);
        if (lock.score == 0)
            return "";
        const auto before = static_cast<std::size_t>(lock.before - project.planets.data());
        if (lock.score < totals[before].strokes)
            return fmt::format("it needs a score of {} on {}, which takes at least {}", lock.score,
                               quote(lock.before->name), totals[before].strokes);
        return open[before]
                   ? ""
                   : fmt::format("it needs a round on {}, which never opens", quote(lock.before->name));
    };
    for (bool opened = true; std::exchange(opened, false);)
        for (std::size_t planet = 0; planet < count; ++planet)
            if (!open[planet] && obstacle(planet).empty()) {
                open[planet] = opened = true;
                coins += totals[planet].coins;
            }

    std::vector<Problem> problems;
    for (std::size_t planet = 0; planet < count; ++planet) {
        const Unlock& unlock = project.planets[planet].unlock;
        const std::string path = fmt::format("planets[{}].unlock", planet);
        if (project.planets[planet].holes.empty())
            continue;
        if (!open[planet])
            problems.push_back({Severity::Error, path, "this lock can never open: " + obstacle(planet)});
        else if (lockOf(project, planet).before == nullptr &&
                 (unlock.score || unlock.coins || unlock.medal != Medal::None))
            problems.push_back(
                {Severity::Warning, path, "the first planet is always open, so this lock does nothing"});
    }
    return problems;
}

}  // namespace sixiron
