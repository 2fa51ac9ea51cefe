#include "app/cli/command.hpp"
#include "app/services/generate.hpp"
#include "core/course/words.hpp"
#include "core/explore/proof.hpp"

#include <fmt/format.h>

#include <charconv>

namespace sixiron::cli {
namespace {

const Option seedOption{"--seed", "HEX12", "Six bytes in hex; Sixiron's own if left out"};
const Option numberOption =
    Option{"--number", "N", "Which of the seed's galaxies, 1 to 8 (default 1)"}.whole(1, galaxyCount);
const Option indexOption =
    Option{"--index", "N", "The planet, 0 to 255, as `sixiron galaxy` lists it", true}.whole(
        0, planetsInGalaxy - 1);
const Option syllablesOption{"--syllables", "TEXT64",
                             "32 pairs of letters for the names; a dot is no letter"};

GalaxyAddress addressOf(const Call& call) {
    return {parseSeed(call.text("--seed", formatSeed(defaultSeed))), call.number("--number", 1),
            call.text("--syllables", std::string(defaultSyllables))};
}

JsonOut planetJson(const GalaxyPlanet& world) {
    return JsonOut::row({{"index", world.index},
                         {"name", world.name},
                         {"x", world.x},
                         {"y", world.y},
                         {"gravity", world.planet.gravity},
                         {"drag", world.planet.drag},
                         {"wind", world.planet.wind},
                         {"terrain", terrainName(world.terrain)},
                         {"ground", world.geology.ground},
                         {"hazard", world.geology.hazard},
                         {"rude", world.rude},
                         {"description", world.description}});
}

Result listGalaxy(Call& call) {
    const GalaxyAddress address = addressOf(call);
    JsonItems planets;
    std::string text = "index  name        x    y  gravity  description\n";
    std::size_t rude = 0;
    for (const GalaxyPlanet& world : makeGalaxy(address)) {
        planets.push_back(planetJson(world));
        text +=
            fmt::format("{:5}  {:8}{} {:3}  {:3}  {:7.2f}  {}\n", world.index, world.name,
                        world.rude ? '!' : ' ', world.x, world.y, world.planet.gravity, world.description);
        rude += world.rude ? 1 : 0;
    }
    std::optional<std::string> clean;
    if (rude > 0) {
        if (const std::optional<Seed> seed = nextCleanSeed(address))
            clean = formatSeed(*seed);
        text += fmt::format(
            "{} on the block list (!). {}\n", counted(rude, "name"),
            clean ? fmt::format("The next seed with none in galaxy {} is {}.", address.number, *clean)
                  : "No seed nearby has none; try other syllables.");
    }
    return {{{"seed", formatSeed(address.seed)},
             {"number", address.number},
             {"planets", JsonOut::array(planets)},
             {"next_clean_seed", clean}},
            text};
}

double strengthOf(const Call& call) {
    if (call.has("--add"))
        throw UsageError("with --add the holes are made for that project's strength; leave out --strength");
    const std::string text = call.text("--strength");
    double strength = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), strength).ptr != text.data() + text.size() ||
        !strengthRange.contains(strength))
        throw UsageError(fmt::format("--strength must be a number from {} to {}, not {}", strengthRange.min,
                                     strengthRange.max, quote(text)));
    return strength;
}

Result generate(Call& call) {
    if (call.has("--explore") && call.number("--holes", explore::holesOnPlanet) != explore::holesOnPlanet)
        throw UsageError("the C64 builds nine holes for every planet, so --explore takes no other --holes");
    const std::filesystem::path output = call.output();
    const GalaxyPlanet world = makeGalaxy(addressOf(call)).at(std::size_t(call.number("--index")));
    if (world.rude)
        call.note("warning: this planet's name is on the block list; rename it before you publish the game");

    Project project = call.has("--add") ? call.outputProject() : Project{.title = world.planet.name};
    if (call.has("--strength"))
        project.strength = strengthOf(call);
    project.planets.push_back(world.planet);
    project.planets.back() =
        call.has("--explore")
            ? explore::buildPlanet(world, explore::provePlanet(world, project.strength))
            : generatePlanet(world, call.number("--holes", 9), generateOptionsFor(project, call.control()));
    JsonMembers json = call.save(project);

    JsonItems holes;
    std::string text =
        fmt::format("{}: {}\nhole  par  screens  name\n", world.planet.name, world.description);
    for (const Hole& hole : project.planets.back().holes) {
        const int number = holeNumber(project, {project.planets.size() - 1, holes.size()});
        holes.push_back(JsonOut::row(
            {{"hole", number}, {"name", hole.name}, {"par", hole.par}, {"screens", hole.screens}}));
        text += fmt::format("{:4}  {:3}  {:7}  {}\n", number, hole.par.value(), hole.screens, hole.name);
    }
    json.insert(json.end(), {{"planet", planetJson(world)}, {"holes", JsonOut::array(holes)}});
    return {json, text + fmt::format("Wrote {}.\n", utf8(output))};
}

const Registration galaxyRegistration({
    .name = "galaxy",
    .summary = "List the 256 planets of a seeded galaxy",
    .options = {seedOption, numberOption, syllablesOption},
    .examples = {"sixiron galaxy", "sixiron galaxy --seed 0123456789AB --number 3 --json"},
    .run = listGalaxy,
});

const Registration generateRegistration({
    .name = "generate",
    .summary = "Make a project from a planet of a galaxy, with holes that are proved finishable",
    .options = {seedOption,
                numberOption,
                syllablesOption,
                indexOption,
                Option{"--holes", "N", "How many holes, 1 to 36 (default 9)"}.whole(1, maxGeneratedHoles),
                {"--explore", "", "The nine holes that the C64 builds for the planet in Explore"},
                {"--strength", "M/S", "The golfer's, for a new project (default 10)"},
                threadsOption,
                {"--output", "OUT", "The project to write, NAME.golf.json", true},
                {"--add", "", "Add the planet to the project OUT, instead of replacing that"}},
    .examples = {"sixiron generate --index 7 -o planet.golf.json",
                 "sixiron generate --index 9 -o tour.golf.json --add",
                 "sixiron generate --explore --number 2 --index 7 -o explored.golf.json"},
    .run = generate,
});

}  // namespace
}  // namespace sixiron::cli
