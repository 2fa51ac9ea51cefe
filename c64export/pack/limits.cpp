#include "c64export/pack/limits.hpp"

#include "c64export/art/looks.hpp"
#include "c64export/pack/boot_file.hpp"
#include "c64export/pack/hole_entries.hpp"
#include "core/course/element_kind.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

#include <set>

namespace sixiron {
namespace {

std::size_t planetsWithHoles(const Project& project) {
    return static_cast<std::size_t>(
        std::count_if(project.planets.begin(), project.planets.end(),
                      [](const Planet& planet) { return !planet.holes.empty(); }));
}

void checkSprites(const Project& project, std::vector<Problem>& problems) {
    const auto builtIn = moverLookNames();
    std::set<std::string> used{"flag", "golfer"};
    for (const LookInUse& use : looksInUse(project)) {
        const std::string look = spriteKey(use.look);
        used.insert(look);
        const bool own = std::any_of(project.game.sprites.begin(), project.game.sprites.end(),
                                     [&](const auto& sprite) { return spriteKey(sprite.first) == look; });
        if (!own && std::find(builtIn.begin(), builtIn.end(), look) == builtIn.end())
            problems.push_back(inHole(
                {Severity::Warning, use.path,
                 fmt::format("there is no look \"{}\", so the C64 shows a bumper; choose pigeon, alien, "
                             "saucer or bumper, or name a PNG for it in game.sprites",
                             use.look)},
                use.hole));
    }
    for (const auto& [name, file] : project.game.sprites)
        if (!used.contains(spriteKey(name)))
            problems.push_back({Severity::Warning, "game.sprites." + name,
                                "this sprite is never shown: it is neither \"flag\", \"golfer\" nor the look "
                                "of a mover"});
}

}  // namespace

std::vector<LookInUse> looksInUse(const Project& project) {
    std::vector<LookInUse> uses;
    for (const HoleRef ref : allHoles(project)) {
        const Hole& hole = project.planets[ref.planet].holes[ref.hole];
        for (const ElementKind* kind : elementKinds())
            for (std::size_t i = 0; i < kind->count(hole); ++i)
                for (const Field& field : kind->fields(hole, i))
                    if (field.names == Names::Look)
                        uses.push_back({*std::get<std::string*>(field.value), ref,
                                        fmt::format("{}[{}].{}", kind->key, i, field.key)});
    }
    return uses;
}

std::size_t holeBudget(const Project& project) {
    const std::size_t holes = std::min(allHoles(project).size(), maxGameHoles);
    const std::size_t planets = std::min(planetsWithHoles(project), maxGamePlanets);
    // At worst the sprites, the title, and each planet and hole have a pack of their own.
    const std::size_t packs = std::min(2 + planets + holes, maxPacks);
    return arenaEnd() - catalogueEnd(holes, planets, packs, project.game.key) - routeReserve;
}

HoleCost measureHole(const Hole& hole, const Bake& bake, const Planet& planet, std::size_t budget) {
    return packHole(hole, bake, planet, budget, {.sprites = SpriteSet()}).cost;
}

std::vector<Problem> checkCounts(const Project& project) {
    std::vector<Problem> problems;
    const auto limit = [&](std::size_t count, std::size_t most, std::string_view what) {
        if (count > most)
            problems.push_back({Severity::Error, "planets",
                                fmt::format("there are {} {}, {} more than the C64 game's limit of {}; move "
                                            "some to another project",
                                            count, what, count - most, most)});
    };
    limit(allHoles(project).size(), maxGameHoles, "holes");
    limit(planetsWithHoles(project), maxGamePlanets, "planets");
    return problems;
}

std::vector<Problem> checkGame(const Project& project) {
    std::vector<Problem> problems = checkCounts(project);
    for (std::size_t planet = 0; planet < project.planets.size(); ++planet) {
        for (Problem& problem : checkLook(project.planets[planet])) {
            problem.path = fmt::format("planets[{}].{}", planet, problem.path);
            problems.push_back(std::move(problem));
        }
    }
    for (const HoleRef ref : allHoles(project))
        if (const int par = project.planets[ref.planet].holes[ref.hole].par.value_or(0);
            par > project.game.strokeLimit)
            problems.push_back(inHole(
                {Severity::Warning, "par",
                 fmt::format("par is {}, but the C64 game ends a hole after {}; raise game.stroke_limit", par,
                             counted(static_cast<std::size_t>(project.game.strokeLimit), "stroke"))},
                ref));
    checkSprites(project, problems);
    return problems;
}

std::vector<Problem> checkArtwork(const Project& project, const Artwork& artwork) {
    std::vector<Problem> problems;
    const SpriteSet converted(project.game, artwork, problems);
    return problems;
}

}  // namespace sixiron
