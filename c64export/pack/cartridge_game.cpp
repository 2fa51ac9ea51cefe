// Twin: runtime/storage/cartridge.s.

#include "c64export/media/petscii.hpp"
#include "c64export/pack/media.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace sixiron {
namespace {

constexpr std::size_t window = 0x8000;
constexpr std::size_t itemPlaces = 0x10;
constexpr std::size_t eapiAt = 0x3800;
constexpr std::size_t resetVectorAt = 0x3FFC;

void put(ByteString& rom, std::size_t offset, const ByteString& bytes) {
    std::ranges::copy(bytes, &rom.at(offset));
}

/// Without the places of the items.
ByteString firstBank(Cartridge kind) {
    ByteString rom(bankBytes(kind), erasedByte);
    // The KERNAL starts a cartridge that has these letters.
    put(rom, 0, wordsOf({addressOf("rom_start"), addressOf("rom_start")}));
    put(rom, 4, {0xC3, 0xC2, 0xCD, '8', '0'});
    put(rom, 9, {cartridgeMark.begin(), cartridgeMark.end()});
    Chunk driver = programPart("CARTRIDGE");
    driver.setByte("bank_end", (window + bankBytes(kind)) >> 8);
    put(rom, addressOf("rom_driver") - window, driver.bytes);
    const Chunk start = programPart("ROM");
    put(rom, start.address - window, start.bytes);
    if (kind == Cartridge::EasyFlash) {
        put(rom, eapiAt, programPart("EAPI").bytes);
        put(rom, resetVectorAt - 2,
            wordsOf({addressOf("ultimax_start"), addressOf("ultimax_start"), addressOf("ultimax_start")}));
    }
    return rom;
}

}  // namespace

void storeOnCartridge(Contents contents, const Project& project, Cartridge kind, Game& game) {
    contents.storeIn("find_in_memory", "place_from_cartridge");
    contents.items.front() = {contents.low, contents.catalogue, contents.code, contents.sprites};
    contents.menuCode().setByte("has_flash", kind == Cartridge::EasyFlash ? 1 : 0);
    contents.menuCode().setByte(
        "slot_pages",
        std::max<std::size_t>(4, std::bit_ceil((contents.plan.scores.fileBytes() + 255) / 256)));

    ByteString rom = firstBank(kind);
    for (std::size_t number = 0; number < contents.items.size(); ++number) {
        Item& item = contents.items[number];
        noteOverruns(item, contents);
        const std::size_t start = rom.size();
        put(rom, itemPlaces + 4 * number,
            wordsOf({window + start % bankBytes(kind), start / bankBytes(kind)}));
        if (const auto film = std::ranges::find(contents.films, number, &FilmItems::last);
            film != contents.films.end()) {
            appendBytes(rom, film->stream);
            continue;
        }
        for (const Chunk& chunk : item) {
            appendBytes(rom, wordsOf({chunk.address, chunk.bytes.size()}));
            appendBytes(rom, chunk.bytes);
        }
        appendBytes(rom, wordsOf({0, 0}));
        const double seconds = cartridgeSeconds(rom.size() - start);
        game.times.title += number < contents.play ? seconds : 0;
        game.times.total += seconds;
        if (contents.isHole(number))
            game.times.longest = std::max(game.times.longest, seconds);
    }
    game.times.title += cartridgeStartSeconds;
    if (rom.size() > cartridgeBytes(kind)) {
        game.problems.push_back(
            {Severity::Error, contents.films.empty() ? "planets" : "game.films",
             fmt::format(
                 "the game needs {} KB, and the cartridge holds {}; export a disk, or leave something out",
                 (rom.size() + 1023) / 1024, cartridgeBytes(kind) / 1024)});
        return;
    }
    game.memory.programBytes = rom.size();
    game.cartridge = writeCrt(kind, toPetscii(project.title).text, rom);
}

}  // namespace sixiron
