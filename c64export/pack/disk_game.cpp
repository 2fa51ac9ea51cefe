// Twin: runtime/storage/packs.s.

#include "c64export/media/carry_over.hpp"
#include "c64export/pack/film_items.hpp"
#include "c64export/pack/media.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace sixiron {
namespace {

constexpr std::size_t headerBytes = 9;
/// The most that the two chunks of noteOverruns and a hole's `leaves_room` add to a stream.
constexpr std::size_t flagBytes = 21;
/// For DiskFile::pace. The planet screen's sprites leave the loader under half of its time.
constexpr int planetPace = 76;

/// An item as it is in a pack.
struct Stored {
    std::size_t address = 0;  ///< Where it is fetched to.
    ByteString stream{};
    int pace = 0;
};

std::size_t arenaEndOf(const Item& item, const MemoryPlan& plan) {
    std::size_t end = tuneStart;
    for (const Chunk& chunk : item)
        if (chunk.address < plan.top)
            end = std::max(end, chunk.end());
    return end;
}

/// Fetches the item as low as it can be, from `floor` on, and unpacks it over itself where it is below `top`.
Stored store(Item& item, const Contents& contents, std::size_t floor, std::size_t top) {
    const std::size_t address = std::max(floor, lowestStreamAddress(item, top));
    noteOverruns(item, contents, address, address + streamOf(item).size() + flagBytes);
    packItems({&item, 1});
    Stored stored{std::max(floor, lowestStreamAddress(item, top)), streamOf(item)};
    if (stored.address + stored.stream.size() > top)
        throw std::logic_error("an item has no room to be fetched to");
    return stored;
}

/// A hole is fetched to above the one before it if there is room, so that it can come while that is still in
/// use.
std::vector<Stored> storeItems(Contents& contents) {
    const MemoryPlan& plan = contents.plan;
    std::vector<Item>& items = contents.items;
    packItems(items);
    std::vector<Stored> stored(items.size());
    for (std::size_t number = items.size() - 1; number > 0; --number) {
        Item& item = items[number];
        if (item.empty())
            continue;
        std::size_t floor = contents.floorOf(number);
        const std::size_t above = arenaEndOf(items[number - 1], plan);
        if (contents.isHole(number) && std::ranges::count(contents.rounds, number) == 0 &&
            above + streamOf(item).size() + flagBytes <= plan.top) {
            floor = above;
            items[number - 1].insert(items[number - 1].end() - 1, variable("leaves_room", 1));
            packItems({&items[number - 1], 1});
        }
        const bool underMenus =
            number < contents.holes && number != contents.menus && !contents.hasCue(number);
        const std::size_t top = underMenus ? addressOf("MENUS_start") : plan.top;
        stored[number] = store(item, contents, floor, number == contents.play ? addressOf("PLAY_end") : top);
        stored[number].pace = number >= contents.planets && number < contents.planetsEnd ? planetPace : 0;
    }
    return stored;
}

ByteString headerOf(const Stored& item, std::size_t stamp) {
    ByteString header;
    for (const std::size_t word : {stamp, item.address, item.stream.size(), std::size_t{crc16(item.stream)}})
        appendWord(header, word);
    header.push_back(packCheck(header));
    return header;
}

std::vector<std::size_t> packSizes(const std::vector<Stored>& items, std::size_t shift) {
    std::vector<std::size_t> sizes(((items.size() - 1) >> shift) + 1);
    for (std::size_t number = 0; number < items.size(); ++number)
        sizes[number >> shift] +=
            items[number].stream.empty() ? 0 : headerBytes + items[number].stream.size();
    return sizes;
}

/// Returns each side's first pack. A round, Explore or a film stays on one side if any side can hold it.
std::vector<std::size_t> spreadOverSides(const Contents& contents, const std::vector<std::size_t>& sizes,
                                         int reserved) {
    std::vector<int> wanted;
    std::ranges::transform(sizes, std::back_inserter(wanted),
                           [](std::size_t size) { return blocksFor(size); });
    std::vector<int> entries(sizes.size(), 1);
    std::vector<std::pair<std::size_t, std::size_t>> groups;
    for (std::size_t round = 0; round < contents.rounds.size(); ++round)
        groups.emplace_back(contents.rounds[round],
                            round + 1 < contents.rounds.size()
                                ? contents.rounds[round + 1] >> contents.packShift
                                : ((contents.holesEnd - 1) >> contents.packShift) + 1);
    if (contents.exploreEnd > contents.explore)
        groups.emplace_back(contents.explore, ((contents.exploreEnd - 1) >> contents.packShift) + 1);
    for (const FilmItems& film : contents.films)
        groups.emplace_back(film.first, (film.last >> contents.packShift) + 1);
    for (const auto& [item, end] : groups) {
        const std::size_t first = item >> contents.packShift;
        int blocks = 0;
        for (std::size_t pack = first; pack < end; ++pack)
            blocks += blocksFor(sizes[pack]);
        if (end > first && blocks <= diskBlocks) {
            wanted[first] = blocks;
            entries[first] = static_cast<int>(end - first);
        }
    }
    std::vector<std::size_t> firsts{0};
    int blocks = reserved;
    int files = 1 + scoreFiles;
    for (std::size_t pack = 0; pack < sizes.size(); ++pack) {
        if (blocks + wanted[pack] > diskBlocks || files + entries[pack] > diskEntries) {
            firsts.push_back(pack);
            blocks = files = 0;
        }
        blocks += blocksFor(sizes[pack]);
        ++files;
    }
    return firsts;
}

/// All of the core but what the boot file has put in place and is running.
Stored storeCore(const Contents& contents, std::size_t keyBytes) {
    Chunk kernal = programPart("DISK").slice(addressOf("DISK_start"), addressOf("loader_start"));
    kernal.setWord("key_at", contents.plan.key);
    kernal.setWord("side_firsts", contents.plan.sideFirsts);
    Item core{contents.low,     contents.catalogue,
              kernal,           contents.code.slice(addressOf("loader_end"), contents.code.end()),
              contents.sprites, variable("key_length", keyBytes)};
    packItems({&core, 1});
    return {addressOf("BOOT_end") + headerBytes, streamOf(core)};
}

ByteString diskBootFile(const Contents& contents, const Stored& core, std::size_t stamp) {
    Chunk boot = programPart("BOOT");
    boot.set("core_header", headerOf(core, stamp));
    Chunk loader = programPart("DISK").slice(addressOf("loader_start"), addressOf("DISK_end"));
    appendBytes(loader.bytes, contents.code.slice(contents.code.address, addressOf("loader_end")).bytes);
    loader.setWord("export_stamp", stamp);
    loader.setByte("pack_shift", contents.packShift);
    loader.setWord("pack_places", contents.plan.places);
    loader.setByte("pack_slots", contents.plan.packSlots);
    const Chunk menus = programPart("MENUS");
    return bootFile({boot, menus.slice(addressOf("installer_start"), menus.end()), loader}, "boot_from_disk");
}

LoadingTimes timesOf(const Contents& contents, const std::vector<Stored>& items, const Game& game) {
    const auto seconds = [&](std::size_t number) {
        std::size_t bytes = 0;
        for (const Chunk& chunk : contents.items[number])
            bytes += chunk.bytes.size();
        return bytes == 0 ? 0 : itemSeconds(items[number].stream.size(), bytes);
    };
    LoadingTimes times{.title = startSeconds(game.memory.programBytes, game.disks.front().size())};
    for (std::size_t number = 0; number < items.size(); ++number) {
        times.title += number < contents.play ? seconds(number) : 0;
        times.total += number < contents.play ? 0 : seconds(number);
        if (contents.isHole(number))
            times.longest = std::max(times.longest, seekSeconds + seconds(number));
    }
    times.total += times.title;
    return times;
}

}  // namespace

void storeOnDisks(Contents contents, const Project& project, Game& game) {
    const MemoryPlan& plan = contents.plan;
    const std::string key = project.game.key.substr(0, maxKeyBytes);
    contents.storeIn("fetch_from_disk", "place_from_disk");
    std::vector<Stored> items = storeItems(contents);
    for (Stored& item : items)
        for (std::size_t i = 0; i < item.stream.size() && !key.empty(); ++i)
            item.stream[i] ^= static_cast<std::uint8_t>(key[i % key.size()]);
    for (const FilmItems& film : contents.films)
        items[film.last] = {0, filmOnDisk(film.stream, headerBytes), filmPace};

    // The core lists the sides, and the boot file has the core's header, so each may yet grow by a block.
    items.front() = storeCore(contents, key.size());
    const int reserved = blocksFor(diskBootFile(contents, items.front(), 0).size()) + 2 +
                         scoreFiles * blocksFor(plan.scores.fileBytes());
    const std::vector<std::size_t> sizes = packSizes(items, contents.packShift);
    const std::vector<std::size_t> firsts = spreadOverSides(contents, sizes, reserved);
    if (sizes.size() + 2 > plan.packSlots || firsts.size() >= plan.key - plan.sideFirsts) {
        game.problems.push_back({Severity::Error, "planets",
                                 fmt::format("the game needs {} files on {} sides, which is more than it can "
                                             "keep track of; move some holes to another project",
                                             sizes.size(), firsts.size())});
        return;
    }
    auto side = contents.catalogue.bytes.begin() + static_cast<std::ptrdiff_t>(plan.sideFirsts - plan.top);
    *std::ranges::transform(firsts, side, [](std::size_t pack) {
         return static_cast<std::uint8_t>(pack);
     }).out = 0xFF;
    contents.low.setByte("disk_count", firsts.size());
    items.front() = storeCore(contents, key.size());
    contents.items.front() = {contents.low, programPart("DISK"), contents.code, contents.sprites};

    ByteString everything;
    for (const Stored& item : items)
        appendBytes(everything, item.stream);
    const std::size_t stamp = crc16(everything);
    game.disks.resize(firsts.size());
    game.disks.front().push_back({bootName(project), diskBootFile(contents, items.front(), stamp)});
    game.memory.programBytes = game.disks[0][0].bytes.size();
    for (std::size_t number = 0; number < items.size(); ++number) {
        if (items[number].stream.empty())
            continue;
        const std::size_t pack = number >> contents.packShift;
        std::vector<GameFile>& files =
            game.disks[static_cast<std::size_t>(std::ranges::upper_bound(firsts, pack) - firsts.begin() - 1)];
        if (const std::string name = fmt::format("PACK {:03}", pack);
            files.empty() || files.back().name != name)
            files.push_back({name, {}});
        files.back().pace = std::max(files.back().pace, items[number].pace);
        appendBytes(files.back().bytes, headerOf(items[number], stamp + number));
        appendBytes(files.back().bytes, items[number].stream);
    }
    game.times = timesOf(contents, items, game);
}

}  // namespace sixiron
