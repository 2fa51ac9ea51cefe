#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr std::uint16_t chrin = 0xFFCF;
constexpr std::uint16_t save = 0xFFD8;

}  // namespace

TEST_CASE("the drive is not asked to send a file that it could not open") {
    Cabinet c64 = byKernal(projectOf({lawn()}));
    c64.name("chkin", chkin);
    c64.name("name_stem");
    const Watch& files = c64.watch("chkin", {c64.range("name_stem")});
    c64.run.probes.back().condition = "X != $0f";
    c64.at("sx_title").play();
    // Packs, and neither file of scores.
    CHECK(!files.hits.empty());
    CHECK(std::ranges::all_of(files.hits, [](const ProbeHit& hit) { return hit.bytes[0] == 'P'; }));
}

TEST_CASE("every boot reaches the title, whatever the drive's speed") {
    // Only a true drive has a speed.
    const int boots = testMachine().trueDrive ? 200 : 2;
    for (int boot = 0; boot < boots; ++boot) {
        Cabinet c64(projectOf({lawn()}), {}, blankTitle());
        const int speed = 28000 + 3000 * boot / (boots - 1);  // Hundredths of a turn a minute.
        c64.run.options = {"-drive8rpm", std::to_string(speed), "-drive8wobbleamplitude", "3000"};
        c64.run.ntsc = boot % 2 == 1;
        c64.run.cycleLimit = testMachine().trueDrive ? 20'000'000 : 70'000'000;
        const Watch& trouble = c64.watch("sx_disk_trouble");
        CAPTURE(speed);
        CHECK_NOTHROW(c64.at("sx_title").play());
        CHECK(trouble.hits.empty());
    }
}

TEST_CASE("a drive that is off is named, and loading goes on by itself once it is back") {
    const Project project = projectOf({lawn()});
    Cabinet c64(project);
    c64.name("start_game");
    c64.name("sector_read");
    c64.name("chrin", chrin);
    std::string next = "sx_title";
    SECTION("before the title") {
        c64.at("start_game");
    }
    SECTION("at a hole") {
        pastTitle(c64).at("sx_choosing").switchDrive(false).leave(joyFire).at("sx_disk_trouble");
        next = "sx_aiming";
    }
    SECTION("in the middle of a file") {
        testMachine().trueDrive ? c64.at("sector_read", 25) : c64.at("chrin", 100);
    }
    const Screen message = c64.switchDrive(false).at("sx_waiting").screen();
    const Screen still = c64.leave(joyFire).at("sx_waiting", 100).screen();
    c64.switchDrive(true).at(next).play();
    CHECK_SHOWS(message, "DRIVE 8 DOES NOT ANSWER");
    CHECK_SHOWS(still, "DRIVE 8 DOES NOT ANSWER");
}

TEST_CASE("a boot file without its drive or its disk says so, and goes on by itself") {
    Cabinet c64(projectOf({lawn()}));
    c64.run.disk = c64.writeDisk(1);
    c64.name("start", programStart);
    c64.name("boot_from_disk");
    const bool drive = GENERATE(false, true);
    drive ? c64.at("start").switchDrive(false) : c64.at("start").eject();
    const Watch& screen = c64.at("boot_from_disk", 2).read({{0x0400, 38}});
    (drive ? c64.switchDrive(true) : c64.insert(c64.run.disk)).at("sx_title").play();
    std::string text;
    for (const std::uint8_t code : screen.bytes())
        text += static_cast<char>(code < ' ' ? code + '@' : code);
    CHECK(text == "NO DRIVE OR DISK, OR DAMAGED: PACK 000");
}

TEST_CASE("a drive that is off at a save is named, and the save goes on once it is back") {
    const Project project = projectOf({lawn()});
    Cabinet c64(project);
    c64.name("save", save);
    playToCard(pastTitle(c64), project, 1);
    SECTION("before the save") {
        c64.switchDrive(false).leave(joyFire);
    }
    SECTION("during it") {
        c64.leave(joyFire).at("save").switchDrive(false);
    }
    const Screen message = c64.at("sx_waiting").screen();
    const Screen ending = c64.switchDrive(true).at("sx_ending").screen();
    c64.at("sx_waiting", 400).play();
    CHECK_SHOWS(message, "DRIVE 8 DOES NOT ANSWER");
    CHECK_SHOWS(ending, "SAVED TO DISK");
}
