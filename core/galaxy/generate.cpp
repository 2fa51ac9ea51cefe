#include "core/galaxy/generate.hpp"

#include "core/analysis/solver.hpp"
#include "core/compare/playability.hpp"
#include "core/galaxy/layout.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

constexpr double easiestMean = 2.0;  ///< The player's mean scores that a planet's holes aim for.
constexpr double hardestMean = 5.0;
constexpr double nearEnough = 0.3;
constexpr int lowestPar = 2;
constexpr int highestPar = 6;
constexpr int solvesForAHole = 4;  ///< The nearest of this many good ones is taken.
constexpr int drawsForAHole = 60;

struct RatedHole {
    Hole hole;
    double mean = 0;
};

void suit(LayoutRequest& request, const Planet& planet, double projectStrength) {
    const double gravity = std::max(planet.gravity, gravityRange.min);
    const double strength = planet.strength.value_or(projectStrength);
    // Roughly how far a full shot flies.
    request.carry = int(pixelsPerMetre * strength * strength /
                        (gravity + planet.drag * strength + std::abs(planet.wind)));
    request.gravity = int(std::lround(gravity * 100));
    request.air = planet.drag > 0;
}

/// Gives the hole its par and returns the player's mean score, if the hole is fit to be played.
std::optional<double> rate(Hole& hole, const Planet& planet, const GenerateOptions& options) {
    const Bake baked = bake(hole, planet, options.strength);
    if (!baked.problems.empty() || (options.fits && !options.fits(hole, baked, planet)))
        return std::nullopt;
    const Solution solution = solve(baked.hole, SolveOptions::quick(), options.control.silent());
    hole.par = solution.suggestedPar;
    if (hole.par != solution.player.median || hole.par < lowestPar || hole.par > highestPar ||
        solution.player.unfinished > ParEstimate::rounds / 20)
        return std::nullopt;
    return solution.player.mean;
}

/// Draws holes until one plays near the mean score that is wanted, going easier or harder after each miss.
/// Its name and mean differ from those of `others`.
RatedHole findHole(const Planet& planet, LayoutRequest request, Seed seed, double wanted,
                   const std::vector<RatedHole>& others, const GenerateOptions& options) {
    suit(request, planet, options.strength);
    request.level = std::clamp(int(100 * (wanted - easiestMean) / (hardestMean - easiestMean)), 0, 100);
    const auto isTaken = [&](auto&& same) { return std::any_of(others.begin(), others.end(), same); };
    std::optional<RatedHole> best;
    for (int draw = 0, solved = 0; draw < drawsForAHole && solved < solvesForAHole; ++draw) {
        Hole hole = layOutHole(request, branch(seed, std::uint64_t(draw)));
        if (isTaken([&](const RatedHole& other) { return other.hole.name == hole.name; }))
            continue;
        // The playability report judges a planet by its main ground, which must not be the slippery kind.
        const std::string main = mainGround({.materials = planet.materials, .holes = {hole}});
        if (main == request.geology.patch && main != request.geology.ground)
            continue;
        const std::optional<double> mean = rate(hole, planet, options);
        const int change = mean ? int(20 * (wanted - *mean)) : hole.par == 1 ? 10 : -5;
        request.level = std::clamp(request.level + change, 0, 100);
        if (!mean || isTaken([&](const RatedHole& other) { return other.mean == *mean; }))
            continue;
        ++solved;
        if (!best || std::abs(*mean - wanted) < std::abs(best->mean - wanted))
            best = {std::move(hole), *mean};
        if (std::abs(*mean - wanted) <= nearEnough)
            break;
    }
    if (!best)
        throw GenerateError(
            fmt::format("none of {} holes drawn for {} could be finished in {} strokes and fit the C64; "
                        "see the planet's playability report",
                        drawsForAHole, planet.name, highestPar));
    return *best;
}

}  // namespace

Planet generatePlanet(const GalaxyPlanet& world, int holes, const GenerateOptions& options) {
    if (holes < 1 || holes > maxGeneratedHoles)
        throw std::invalid_argument(
            fmt::format("a planet gets 1 to {} holes, not {}", maxGeneratedHoles, holes));
    std::vector<RatedHole> rated;
    for (int number = 0; number < holes; ++number) {
        options.control.report("making holes", double(number) / holes);
        const double wanted = easiestMean + (hardestMean - easiestMean) * (number + 0.5) / holes;
        rated.push_back(findHole(world.planet, {world.terrain, world.geology},
                                 branch(world.seed, std::uint64_t(number)), wanted, rated, options));
    }
    options.control.report("making holes", 1);
    std::sort(rated.begin(), rated.end(),
              [](const RatedHole& a, const RatedHole& b) { return a.mean < b.mean; });
    Planet planet = world.planet;
    for (RatedHole& entry : rated)
        planet.holes.push_back(std::move(entry.hole));
    return planet;
}

std::vector<Hole> sketchHoles(const GalaxyPlanet& world, int count, double strength) {
    LayoutRequest request{.terrain = world.terrain, .geology = world.geology, .level = 50, .mostScreens = 1};
    suit(request, world.planet, strength);
    std::vector<Hole> holes;
    for (int number = 0; number < count; ++number)
        holes.push_back(layOutHole(request, branch(world.seed, std::uint64_t(number))));
    return holes;
}

Hole rollHoleAgain(const Planet& planet, const Hole& old, const GenerateOptions& options) {
    Seed seed = defaultSeed;
    for (const Shape& shape : old.shapes)
        for (const Point point : shape.points)
            seed = branch(seed, std::uint64_t(std::int64_t(point.x * screenHeight + point.y)));
    std::vector<RatedHole> others;
    for (const Hole& hole : planet.holes)
        others.push_back({{.name = hole.name}});
    const auto terrain = static_cast<Terrain>(Dice(seed).between(0, terrainCount - 1));
    const double wanted = std::clamp(double(old.par.value_or(3)), easiestMean, hardestMean);
    return findHole(planet, {terrain, geologyOf(planet)}, seed, wanted, others, options).hole;
}

}  // namespace sixiron
