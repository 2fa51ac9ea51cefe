#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

using ByteList = std::vector<std::uint8_t>;

constexpr double cyclesPerSecond = 985248;
constexpr std::size_t packetHeader = 16;
constexpr std::size_t packetBytes = packetHeader + 0x2000;
constexpr std::size_t slotBytes = 1024;

/// An EasyFlash with the packets of `scores`. VICE puts a flash driver of its own in place of one that has
/// its mark.
Cabinet flashWith(const Project& project, const ByteList& scores, bool ownDriver = false) {
    Cabinet c64(project, {.cartridge = Cartridge::EasyFlash});
    ByteList& crt = c64.game.cartridge;
    if (ownDriver)
        *std::ranges::search(crt, std::string_view("eapi")).begin() = 'x';
    crt.insert(crt.end(), scores.begin(), scores.end());
    c64.run.options = {"-easyflashcrtwrite"};
    return c64;
}

ByteList scoresAfter(const Cabinet& c64) {
    const std::string file = readFile(c64.run.image);
    return scorePackets(ByteList(file.begin(), file.end()));
}

std::string bestsWith(const Project& project, const ByteList& scores) {
    Cabinet c64 = flashWith(project, scores);
    const Screen menu = pastTitle(c64).at("sx_choosing").screen();
    c64.play();
    return menu.row(19).substr(1, menu.row(19).find_last_not_of(' '));
}

}  // namespace

TEST_CASE("a cartridge starts in a second and a half, never waits half a second, and calls no KERNAL") {
    const Cartridge kind = GENERATE(Cartridge::EasyFlash, Cartridge::MagicDesk);
    const Project project = projectOf({lawn()});
    Cabinet c64(project, {.cartridge = kind});
    c64.run.probes.push_back({.address = 0xE000, .last = 0xFFFF});
    const Watch& kernal = c64.watchProbe(c64.run.probes.size() - 1);
    c64.name("rom_start");
    const Watch& start = c64.watch("rom_start");
    const Watch& title = c64.at("sx_title").read({});
    const Watch& choosing = c64.leave(joyFire).at("sx_choosing").read({});
    const Watch& tee = c64.leave(joyFire).at("sx_hole_begin").read({});
    const Screen hole = c64.at("sx_aiming").screen();
    const Screen ending =
        c64.hit(findShot(project, Outcome::Holed)).at("sx_waiting").leave(joyFire).at("sx_waiting").screen();
    c64.play("x64sc");
    CHECK(hole.shows(pictureOf(project), 0, 2));
    // The KERNAL is what starts a Magic Desk.
    CHECK(std::ranges::all_of(kernal.hits,
                              [&](const ProbeHit& hit) { return hit.cycle < start.hits.at(0).cycle; }));
    CHECK(double(title.hits[0].cycle) < 1.5 * cyclesPerSecond);
    CHECK(double(tee.hits[0].cycle - choosing.hits[0].cycle) < 0.5 * cyclesPerSecond);
    CHECK_SHOWS(ending, kind == Cartridge::EasyFlash ? "SAVED IN FLASH" : "(NOT SAVED)");

    writeBytes(c64.run.image, c64.game.cartridge);
    const ProgramResult read = runProgram({"cartconv", "-f", c64.run.image});
    CHECK_THAT(read.out,
               Catch::Contains(kind == Cartridge::EasyFlash ? "32 (EasyFlash)" : "19 (Magic Desk)"));
    CHECK_THAT(read.out, Catch::Contains("TEST LINKS"));
}

TEST_CASE("an EasyFlash keeps its newest whole record, wherever the power goes") {
    const bool ownDriver = GENERATE(false, true);
    CAPTURE(ownDriver);
    const Project project = projectOf({lawn()});
    const auto afterRounds = [&](const ByteList& before, const std::vector<int>& rounds) {
        Cabinet c64 = flashWith(project, before, ownDriver);
        pastTitle(c64);
        for (const int strokes : rounds)
            playRound(c64, project, strokes);
        c64.at("sx_choosing").play();
        return scoresAfter(c64);
    };
    const ByteList two = afterRounds({}, {3, 2});
    REQUIRE(two.size() == packetBytes);
    CHECK(bestsWith(project, two) == "BEST 2 AAA  3 AAA");

    // The second record is cut short.
    ByteList torn = two;
    std::fill_n(&torn[packetHeader + slotBytes + 20], slotBytes - 20, erasedByte);
    CHECK(bestsWith(project, torn).starts_with("BEST 2"));
    std::fill_n(&torn[packetHeader + slotBytes + 4], slotBytes - 4, erasedByte);
    CHECK(bestsWith(project, torn) == "BEST 3 AAA");

    // The first sector is full, and the erasing of the second was cut short.
    ByteList full;
    for (std::uint8_t bank = firstScoreBank; bank <= firstScoreBank + 8; ++bank) {
        full.insert(full.end(), two.begin(), two.begin() + packetHeader);
        full.end()[-5] = bank;
        for (int slot = 0; slot < 8; ++slot)
            full.insert(full.end(), &two[packetHeader + slotBytes], &two[packetHeader + 2 * slotBytes]);
    }
    std::fill(full.end() - 0x2000, full.end(), 0x0F);
    const ByteList turned = afterRounds(full, {1});
    REQUIRE(turned.size() == full.size());
    CHECK(std::equal(full.begin(), full.end() - packetBytes, turned.begin()));
    CHECK(bestsWith(project, turned) == "BEST 1 AAA  2 AAA  3 AAA");
}
