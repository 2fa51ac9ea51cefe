#include "c64export/pack/media.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace sixiron {
namespace {

/// The index of place_from_memory is a byte.
constexpr std::size_t mostItems = 128;

/// What a single file has no use for, and the room between the most that it unpacks and the menus.
std::vector<std::pair<std::size_t, std::size_t>> freeMemory(const Contents& contents,
                                                            std::size_t unpackedEnd) {
    std::vector<std::pair<std::size_t, std::size_t>> rooms{
        {addressOf("installer_start"), addressOf("MENUS_variables")},
        {addressOf("DISK_start"), addressOf("DISK_end")},
        {addressOf("MENUS_end"), contents.plan.top}};
    if (unpackedEnd < contents.pictureArea)
        rooms.emplace_back(unpackedEnd, contents.pictureArea);
    return rooms;
}

}  // namespace

void storeInOneFile(Contents contents, const Project& project, Game& game) {
    const MemoryPlan& plan = contents.plan;
    std::vector<Item>& items = contents.items;
    contents.storeIn("find_in_memory", "place_from_memory");
    contents.code.setWord("memory_items", plan.places);
    contents.low.setByte("overlay_in", 1);
    contents.low.setByte("play_in", 1);
    Item program{contents.low,
                 contents.menuCode().slice(addressOf("MENUS_start"), addressOf("installer_start")),
                 contents.code, items[contents.play].back(), contents.sprites};
    items[contents.menus].clear();
    items[contents.play].clear();

    std::size_t unpackedEnd = plan.base;
    for (std::size_t number = 0; number < items.size(); ++number) {
        Item& item = items[number];
        const bool isPage = number >= contents.planets && number < contents.planets + contents.rounds.size();
        for (const Chunk& chunk : item)
            if (!isPage && chunk.address >= tuneStart && chunk.address < plan.top)
                unpackedEnd = std::max(unpackedEnd, chunk.end());
        noteOverruns(item, contents);
    }
    packItems(items);

    // The largest first, each in the first room that has space for it.
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t number) { return streamOf(items[number]).size(); });
    auto rooms = freeMemory(contents, unpackedEnd);
    std::size_t lacking = std::max(unpackedEnd, addressOf("MENUS_start")) - addressOf("MENUS_start");
    Chunk places{plan.places, ByteString(2 * items.size())};
    for (const std::size_t number : order) {
        const ByteString stream = streamOf(items[number]);
        const auto room = std::ranges::find_if(
            rooms, [&](const auto& free) { return free.first + stream.size() <= free.second; });
        if (room == rooms.end() || number >= mostItems) {
            lacking += stream.size();
        } else if (!items[number].empty()) {
            places.bytes[2 * number] = static_cast<std::uint8_t>(room->first);
            places.bytes[2 * number + 1] = static_cast<std::uint8_t>(room->first >> 8);
            program.push_back({std::exchange(room->first, room->first + stream.size()), stream});
        }
    }
    if (lacking > 0) {
        game.problems.push_back(
            {Severity::Error, "planets",
             fmt::format(
                 "as one file the game needs {} bytes more than the C64's memory has; export a disk or "
                 "a cartridge, or leave out some holes",
                 lacking)});
        return;
    }
    program.insert(program.end(), {contents.catalogue, places});
    // The stream lies at the top of memory, and the chunks must not catch up with it.
    std::ranges::sort(program, {}, &Chunk::address);
    game.disks = {{{bootName(project), bootFile(std::move(program), "start_game")}}};
    game.memory.budgetBytes = addressOf("MENUS_start") - plan.base;
    game.memory.programBytes = game.disks[0][0].bytes.size();
    game.times.title =
        kernalSeconds(game.memory.programBytes) + unpackingSeconds(0xC000 - addressOf("MENUS_start"));
    game.times.total = game.times.title;
}

}  // namespace sixiron
