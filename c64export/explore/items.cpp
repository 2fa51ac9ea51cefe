#include "c64export/explore/items.hpp"

#include "c64export/art/sprites.hpp"
#include "c64export/pack/hole_item.hpp"
#include "core/explore/proof.hpp"
#include "core/terrain/constants.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr std::size_t exploreOverlay = 2;
constexpr std::size_t packedParsAddress = 0xD800;
constexpr std::size_t strokeBytes = 4;

Item overlayItem(const Project& project, const Artwork& artwork, const MemoryPlan& plan,
                 std::span<const Shot> route) {
    const GalaxyAddress address = explore::addressOf(project.game.explore.value());
    Chunk code = programPart("EXPLORE");
    code.set("explore_seed", wordsOf({address.seed.w0, address.seed.w1, address.seed.w2}));
    code.set("explore_syllables", {address.syllables.begin(), address.syllables.end()});
    code.setWord("explore_power_step",
                 static_cast<std::size_t>(bakeConstants({}, project.strength).powerStep.raw()));
    code.setWord("explore_marks", plan.scoresAt + plan.scores.explored);
    const SpriteSet sprites(artwork);
    ByteString inks;
    for (Colour sky = 0; sky < colourCount; ++sky)
        inks.push_back(static_cast<std::uint8_t>(sprites.ball(sky).colour << 4 | sprites.flag(sky).colour));
    for (Colour sky = 0; sky < colourCount; ++sky)
        inks.push_back(static_cast<std::uint8_t>(aimColours(sky).front() << 4 | aimColours(sky).back()));
    code.set("explore_inks", inks);

    Chunk strokes{addressOf("EXPLORE_end")};
    for (const Shot& shot : route)
        appendBytes(strokes.bytes,
                    wordsOf({std::size_t(shot.power << 8 | shot.angle), std::size_t(shot.clock)}));
    ByteString first = wordsOf({strokes.address});
    first.push_back(static_cast<std::uint8_t>(route.size()));
    code.set("explore_route", first);

    Item item{code, variable("overlay_in", exploreOverlay)};
    if (!route.empty())
        item.insert(item.begin() + 1, strokes);
    return item;
}

Item galaxyItem(std::span<const std::uint64_t> planets) {
    Chunk pars{packedParsAddress};
    for (int shift = 0; shift < 64; shift += 8)
        for (const std::uint64_t planet : planets)
            pars.bytes.push_back(static_cast<std::uint8_t>(planet >> shift));
    return {pars, variable("overlay_in", exploreOverlay)};
}

}  // namespace

void addExploreItems(Contents& contents, const Project& project, const Artwork& artwork,
                     const ExploreOptions& wanted) {
    contents.add(overlayItem(project, artwork, contents.plan, wanted.route));
    std::vector<std::uint64_t> planets = wanted.planets;
    planets.resize(std::size_t{galaxyCount} * planetsInGalaxy);
    for (std::size_t at = 0; at < planets.size(); at += planetsInGalaxy)
        contents.add(galaxyItem(std::span(planets).subspan(at, planetsInGalaxy)));
}

void linkExplore(Contents& contents, const Project& project, const ExploreOptions& wanted) {
    contents.low.setWord("explore_items", contents.explore);
    contents.low.setByte("explore_cue", contents.cues.explore);
    contents.low.setByte("explore_galaxy", static_cast<std::size_t>(wanted.place.galaxy - 1));
    contents.low.setByte("explore_index", static_cast<std::size_t>(wanted.place.index));
    contents.low.setByte("explore_hole", static_cast<std::size_t>(wanted.hole));

    // Marks that were saved under another seed are not taken in.
    const Seed seed = explore::addressOf(*project.game.explore).seed;
    const ByteString tag = wordsOf({crc16(wordsOf({seed.w0, seed.w1, seed.w2}))});
    std::ranges::copy(tag,
                      &contents.catalogue.bytes.at(contents.plan.scoresAt + contents.plan.scores.explored -
                                                   tag.size() - contents.plan.top));
}

std::vector<Problem> checkExploreOptions(const Project& project, const GameOptions& options) {
    if (!project.game.explore)
        return {};
    if (options.singleFile)
        return {{Severity::Error, "game.explore",
                 "Explore does not fit in one file; export a disk or a cartridge"}};
    const std::size_t end = addressOf("EXPLORE_end");
    const std::size_t top = MemoryPlan(project).top;
    if (end > top)
        return {{Severity::Error, "game.explore",
                 fmt::format(
                     "Explore needs {} bytes more of the C64's memory than the lists of the project's own "
                     "holes and planets leave; move some of those to another project",
                     end - top)}};
    if (const std::size_t most = std::min((top - end) / strokeBytes, maxRouteStrokes);
        options.explore.route.size() > most)
        return {{Severity::Error, "game.explore",
                 fmt::format("the C64 has room for {} strokes that play themselves, not {}", most,
                             options.explore.route.size())}};
    return {};
}

std::vector<std::uint64_t> typicalPars() {
    std::vector<std::uint64_t> planets;
    Dice dice(defaultSeed);
    while (planets.size() < std::size_t{galaxyCount} * planetsInGalaxy) {
        explore::ProvedPlanet planet;
        for (int number = 0; explore::ProvedHole & hole : planet) {
            hole.attempt = dice.between(0, ++number / 3);
            hole.par = explore::leastPar + dice.between(0, number / 4);
        }
        planets.push_back(explore::packPlanet(planet));
    }
    return planets;
}

}  // namespace sixiron
