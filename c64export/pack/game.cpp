#include "c64export/pack/game.hpp"

#include "c64export/art/screens.hpp"
#include "c64export/embedded.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/boot_file.hpp"
#include "c64export/pack/hole_entries.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <stdexcept>

namespace sixiron {
namespace {

/// A pack takes no more once it would pass this, bytes: a 1541 loads that much in 15 s.
constexpr std::size_t comfortablePack = 6000;
/// The first disk keeps room for two files of scores, and for the copy that replacing one needs.
constexpr int scoreBlocks = 3;
constexpr std::size_t scoreFiles = 2;

/// Entries that are unpacked together, and so share a pack.
struct Parcel {
    std::vector<PackEntry> entries{};
    std::size_t arenaBytes = 0;  ///< What they leave in the arena.
    bool startsPack = false;     ///< It shares none with the parcel before.
};

Parcel pictureParcel(char letter, std::size_t number, const Picture& picture) {
    const ByteString bytes = encodePicture(picture);
    return {{compressEntry(letter, number, bytes)}, bytes.size()};
}

/// The title, and then each planet's picture.
std::vector<Parcel> menuParcels(const Project& project, const Artwork& artwork,
                                std::vector<Problem>& problems) {
    std::vector<Parcel> parcels;
    try {
        parcels.push_back(pictureParcel('T', 0, drawTitle(project, artwork).picture));
    } catch (const std::invalid_argument& error) {
        problems.push_back({Severity::Error, "game.title_picture", error.what()});
        parcels.emplace_back(pictureParcel('T', 0, {}));
    }
    // The game knows its own disk by this pack's index, and two games may have the same pictures.
    ByteString identity;
    appendWord(identity, gameId(project));
    parcels[0].entries.insert(parcels[0].entries.begin(), compressEntry('G', 0, identity));
    for (const Planet& planet : project.planets) {
        if (planet.holes.empty())
            continue;
        parcels.push_back(pictureParcel('P', parcels.size(), drawPlanet(planet, artwork).picture));
    }
    return parcels;
}

std::vector<PackedHole> packHoles(const Project& project, const GameOptions& options, const Artwork& artwork,
                                  std::size_t budget) {
    const std::vector<HoleRef> refs = allHoles(project);
    std::vector<PackedHole> holes(refs.size());
    tbb::parallel_for(std::size_t{0}, refs.size(), [&](std::size_t i) {
        const Planet& planet = project.planets[refs[i].planet];
        const Bake baked = bake(project, refs[i]);
        std::vector<Problem> problems = baked.problems;
        HoleExtras extras{.number = i + 1, .artwork = artwork};
        if (i < options.routes.size())
            extras.route = options.routes[i];
        if (extras.route.size() > maxRouteStrokes)
            problems.push_back({Severity::Error, "",
                                fmt::format("the C64 plays at most {} strokes of a hole by itself, not {}",
                                            maxRouteStrokes, extras.route.size())});
        if (!hasErrors(problems))
            holes[i] = packHole(planet.holes[refs[i].hole], baked, planet, budget, extras);
        problems.insert(problems.end(), holes[i].cost.problems.begin(), holes[i].cost.problems.end());
        holes[i].cost.problems = std::move(problems);
    });
    return holes;
}

/// Fills packs with the parcels in order, and returns each one's pack. A pack of several parcels leaves room
/// for any of them to be unpacked, so that it is loaded only once.
std::vector<std::size_t> fillPacks(std::span<const Parcel> parcels, std::size_t limit, std::size_t budget,
                                   std::vector<std::vector<PackEntry>>& packs) {
    std::vector<std::size_t> numbers;
    std::size_t bytes = 0;
    std::size_t largest = 0;
    for (const Parcel& parcel : parcels) {
        std::size_t stored = 0;
        for (const PackEntry& entry : parcel.entries)
            stored += entry.storedBytes();
        largest = std::max(largest, parcel.arenaBytes);
        if (numbers.empty() || parcel.startsPack || bytes + stored > limit ||
            bytes + stored + largest > budget ||
            packs.back().size() + parcel.entries.size() > maxPackEntries) {
            packs.emplace_back();
            bytes = packHeaderBytes;
            largest = parcel.arenaBytes;
        }
        packs.back().insert(packs.back().end(), parcel.entries.begin(), parcel.entries.end());
        bytes += stored;
        numbers.push_back(packs.size() - 1);
    }
    return numbers;
}

Catalogue makeCatalogue(const Project& project, const SpriteSet& sprites, std::span<const Parcel> menus,
                        std::span<const Parcel> holes, std::size_t budget) {
    Catalogue catalogue;
    std::vector<std::vector<PackEntry>> packs;
    for (const std::size_t limit : {comfortablePack, budget}) {
        packs = {{compressEntry('S', 0, sprites.commonShapes())}};
        catalogue.planetPacks = fillPacks(menus, limit, budget, packs);
        catalogue.planetPacks.erase(catalogue.planetPacks.begin());
        catalogue.holePacks = fillPacks(holes, limit, budget, packs);
        if (packs.size() <= maxPacks)
            break;
    }
    for (const std::vector<PackEntry>& entries : packs)
        catalogue.packs.push_back({writePack(entries, project.game.key), entries.size()});
    return catalogue;
}

/// Gives each pack but the sprites' a disk. A round stays on one side if any side can hold it.
void spreadOverDisks(Catalogue& catalogue, const std::vector<HoleRef>& refs, std::size_t bootBytes) {
    const auto blocksOf = [&](std::size_t pack) {
        return blocksFor(catalogue.packs[pack].pack.bytes.size());
    };
    std::vector<int> roundBlocks(catalogue.packs.size());
    for (std::size_t hole = 0, first = 0; hole < refs.size(); ++hole) {
        const std::size_t pack = catalogue.holePacks[hole];
        first = refs[hole].hole == 0 ? pack : first;
        if (hole == 0 || pack != catalogue.holePacks[hole - 1])
            roundBlocks[first] += blocksOf(pack);
    }
    catalogue.disks = 1;
    int blocks = blocksFor(bootBytes) + scoreBlocks;
    std::size_t files = 1 + scoreFiles;
    for (std::size_t pack = 1; pack < catalogue.packs.size(); ++pack) {
        const bool keepTogether = roundBlocks[pack] > 0 && roundBlocks[pack] <= diskBlocks;
        if (blocks + (keepTogether ? roundBlocks[pack] : blocksOf(pack)) > diskBlocks ||
            files == diskEntries) {
            ++catalogue.disks;
            blocks = 0;
            files = 0;
        }
        catalogue.packs[pack].disk = catalogue.disks;
        blocks += blocksOf(pack);
        ++files;
    }
}

/// In a single file no pack is ever overwritten, so all of them and the largest parcel must fit at once.
void checkSingleFile(const Project& project, const Catalogue& catalogue, std::span<const Parcel> menus,
                     std::span<const Parcel> holes, Game& game) {
    std::size_t largest = catalogue.packs.front().pack.bytes.size();
    for (const std::span<const Parcel> parcels : {menus, holes})
        for (const Parcel& parcel : parcels)
            largest = std::max(largest, parcel.arenaBytes);
    const std::size_t end = arenaStart(project, catalogue) + largest;
    if (end > arenaEnd())
        game.problems.push_back(
            {Severity::Error, "planets",
             fmt::format("as one file the game needs {} bytes more than the C64's memory has; export a disk, "
                         "or leave out some holes",
                         end - arenaEnd())});
    else
        game.memory = {0, arenaEnd() - arenaStart(project, catalogue), largest};
}

std::string packName(std::size_t number) {
    return fmt::format("PACK {:03}", number);
}

std::string bootName(const Project& project) {
    const std::string name = toDiskName(project.title, "SIXIRON");
    const bool taken = (name.size() == packName(0).size() && name.starts_with("PACK ")) ||
                       name == "SCORES A" || name == "SCORES B";
    return taken ? name + " GOLF" : name;
}

}  // namespace

GameCost measureGame(const Project& project, const Artwork& artwork) {
    std::vector<Problem> ignored;
    const SpriteSet sprites(artwork);
    const std::vector<Parcel> menus = menuParcels(project, artwork, ignored);
    Catalogue catalogue = makeCatalogue(project, sprites, menus, {}, holeBudget(project));
    GameCost cost{.blocks = scoreBlocks};
    for (const PlacedPack& placed : std::span(catalogue.packs).subspan(1))
        cost.blocks += blocksFor(placed.pack.bytes.size());
    catalogue.holePacks.resize(allHoles(project).size());
    catalogue.packs.resize(catalogue.packs.size() + catalogue.holePacks.size());
    cost.bootBytes = bootFileBytes(project, catalogue);
    cost.blocks += blocksFor(cost.bootBytes);
    return cost;
}

Game buildGame(const Project& project, const Artwork& artwork, const GameOptions& options) {
    const std::vector<HoleRef> refs = allHoles(project);
    if (options.startHole < 0 || static_cast<std::size_t>(options.startHole) > refs.size())
        throw std::invalid_argument(fmt::format("there is no hole {}", options.startHole));
    Game game{.problems = checkGame(project), .memory = {.budgetBytes = holeBudget(project)}};
    if (refs.empty())
        game.problems.push_back({Severity::Error, "planets", "the project has no holes"});
    if (hasErrors(game.problems))
        return game;

    const std::size_t budget = game.memory.budgetBytes;
    const SpriteSet sprites(artwork);
    const std::vector<Parcel> menus = menuParcels(project, artwork, game.problems);
    std::vector<Parcel> holes;
    for (PackedHole& hole : packHoles(project, options, artwork, budget)) {
        const HoleRef ref = refs[holes.size()];
        const HoleCost& cost = game.holes.emplace_back(std::move(hole.cost));
        for (const Problem& problem : cost.problems)
            game.problems.push_back(inHole(problem, ref));
        game.memory.peakBytes = std::max(game.memory.peakBytes, cost.memoryBytes());
        holes.push_back({std::move(hole.entries), cost.memoryBytes() - cost.unpackingBytes, ref.hole == 0});
    }
    if (hasErrors(game.problems))
        return game;

    Catalogue catalogue = makeCatalogue(project, sprites, menus, holes, budget);
    if (catalogue.packs.size() > maxPacks)
        game.problems.push_back(
            {Severity::Error, "planets",
             fmt::format("the game needs {} files, {} more than the limit of {}; move "
                         "some holes to another project",
                         catalogue.packs.size(), catalogue.packs.size() - maxPacks, maxPacks)});
    else if (options.singleFile)
        checkSingleFile(project, catalogue, menus, holes, game);
    if (hasErrors(game.problems))
        return game;
    if (!options.singleFile)
        spreadOverDisks(catalogue, refs, bootFileBytes(project, catalogue));

    game.disks.resize(std::max<std::size_t>(catalogue.disks, 1));
    game.disks[0].push_back({bootName(project), writeBootFile(project, options, catalogue, artwork)});
    game.memory.programBytes = game.disks[0][0].bytes.size();
    for (std::size_t i = 0; i < catalogue.packs.size(); ++i)
        if (auto& [pack, entries, disk] = catalogue.packs[i]; disk != 0)
            game.disks[disk - 1].push_back({packName(i), std::move(pack.bytes)});
    for (const auto& [name, address] : embeddedLabels("game.lbl"))
        if (name.starts_with("sx_"))
            game.labels[name] = address;
    return game;
}

}  // namespace sixiron
