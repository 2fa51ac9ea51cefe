#include "c64export/media/d64.hpp"
#include "core/course/words.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/drive_rom.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr std::uint16_t load = 0xFFD5;
constexpr std::uint16_t sectorAddress = 0x07FF;

/// A game on a drive that runs code.
class FastCabinet : public Cabinet {
public:
    explicit FastCabinet(const Project& project, const GameOptions& options = {})
        : Cabinet(project, options) {
        run.machine = machineWithTrueDrive();
        run.cycleLimit = 50'000'000;
        name("sector_read");
        name("fast_loader");
        name("chkin", chkin);
    }
};

}  // namespace

TEST_CASE("the fast loader brings 6,000 bytes a second under the title, at any speed of the drive") {
    const auto [speed, ntsc] = GENERATE(std::pair(28000, true), std::pair(30000, false),
                                        std::pair(31000, false), std::pair(31000, true));
    CAPTURE(speed, ntsc);
    const Project project = projectOf({lawn()});
    FastCabinet c64(project);
    c64.run.ntsc = ntsc;
    c64.run.options = {"-drive8rpm", std::to_string(speed), "-drive8wobbleamplitude", "3000"};
    const Watch& sectors = c64.watch("sector_read");
    const Watch& kernal = c64.watch("chkin");
    const Watch& title = c64.watch("sx_title");
    const Watch& trouble = c64.watch("sx_disk_trouble");
    const Screen hole = pastTitle(c64).at("sx_choosing").leave(joyFire).at("sx_aiming").screen();
    const Watch& choosing = c64.watch("sx_choosing");
    c64.play("x64sc");
    CHECK(hole.shows(pictureOf(project), 0, 2));
    CHECK(trouble.hits.empty());
    CHECK(kernal.hits.empty());

    // The play code is the one long file, and comes while the title is on the screen.
    const auto blocks = blocksFor(c64.game.disks[0].at(3).bytes.size());
    REQUIRE(blocks > 42);
    const auto first = std::ranges::find_if(
        sectors.hits, [&](const ProbeHit& hit) { return hit.cycle > title.hits.at(0).cycle; });
    REQUIRE(sectors.hits.end() - first > blocks);
    REQUIRE(first[blocks - 1].cycle < choosing.hits.at(0).cycle);
    const double seconds = double(first[blocks - 1].cycle - first->cycle) / (ntsc ? 1022727 : 985248);
    CHECK((blocks - 1) * double(blockBytes) / seconds * 30000 / speed >= 6000);
}

TEST_CASE("a sector that arrives wrong is read again") {
    const Project project = projectOf({lawn()});
    FastCabinet c64(project, {.startHole = 1});
    // The mark, the link, and the data.
    const int offset = GENERATE(0, 1, 2, 100);
    const Watch& trouble = c64.watch("sx_disk_trouble");
    for (const int sectors : {1, 5, 1, 30})
        c64.at("sector_read", sectors).write({{static_cast<std::uint16_t>(sectorAddress + offset), 0x1B}});
    const Screen hole = c64.at("sx_aiming").screen();
    const Watch& fast = c64.read({c64.range("fast_loader")});
    c64.play("x64sc");
    CHECK(trouble.hits.empty());
    CHECK(fast.bytes()[0] == 1);
    CHECK(hole.shows(pictureOf(project), 0, 2));
}

TEST_CASE("a copy that was made file by file loads quickly too, from drive 9") {
    const Project project = projectOf({lawn()});
    FastCabinet c64(project, {.startHole = 1});
    const TempDir folder;
    const std::string original = c64.writeDisk(1);
    const std::string copy = folder / "copy.d64";
    REQUIRE(runProgram({"c1541", "-format", "copy,cp", "d64", copy}).status == 0);
    for (auto file = c64.game.disks[0].rbegin(); file != c64.game.disks[0].rend(); ++file) {
        const std::string name = foldName(file->name);
        REQUIRE(runProgram({"c1541", original, "-read", name, folder / "file"}).status == 0);
        REQUIRE(runProgram({"c1541", copy, "-write", folder / "file", name}).status == 0);
    }
    c64.run.options = {"-drive9type", "1542", "-drive9truedrive", "-9", copy};
    c64.name("start", programStart);
    c64.at("start").switchDrive(false).write({{0xBA, 9}});
    const Screen hole = c64.at("sx_aiming").screen();
    const Watch& fast = c64.read({c64.range("fast_loader")});
    c64.play("x64sc");
    CHECK(fast.bytes()[0] == 1);
    CHECK(hole.shows(pictureOf(project), 0, 2));
}

TEST_CASE("a second drive, or a key that is held, leaves the loading to the KERNAL") {
    FastCabinet c64(projectOf({lawn()}));
    c64.run.cycleLimit = 150'000'000;
    c64.name("load", load);
    SECTION("a second drive") {
        c64.run.options = {"-drive9type", "1542", "-drive9truedrive"};
    }
    SECTION("a key") {
        c64.name("keys_at_boot");
        c64.run.probes.push_back(
            {.address = c64.game.labels.at("keys_at_boot"), .pass = 1, .accumulator = 0xEF});
    }
    const Watch& sectors = c64.watch("sector_read");
    // The stand-in has no files to give.
    c64.at(testMachine().trueDrive ? "sx_title" : "load");
    const Watch& fast = c64.read({c64.range("fast_loader")});
    c64.stopHere().play("x64sc");
    CHECK(fast.bytes()[0] == 0);
    CHECK(sectors.hits.empty());
}

TEST_CASE(
    "the fast loader names a disk that is pulled or a file that is gone, and goes on with the right disk") {
    const Project project = projectOf({lawn()});
    FastCabinet c64(project);
    c64.run.disk = c64.writeDisk(1);
    pastTitle(c64).at("sx_choosing");
    std::string message = "NO DISK IN THE DRIVE";
    SECTION("no disk") {
        c64.eject();
    }
    SECTION("a disk without the file") {
        message = "CANNOT FIND FILE " + c64.game.disks[0].back().name;
        c64.game.disks[0].pop_back();
        c64.insert(c64.writeDisk(1));
    }
    const Screen first = c64.leave(joyFire).at("sx_waiting").screen();
    const Screen hole = c64.insert(c64.run.disk).leave(joyFire).at("sx_aiming").screen();
    const Watch& fast = c64.read({c64.range("fast_loader")});
    c64.play("x64sc");
    CHECK_SHOWS(first, message);
    CHECK(fast.bytes()[0] == 1);
    CHECK(hole.shows(pictureOf(project), 0, 2));
}

TEST_CASE("the next hole comes while the last is cheered, and the fast loader is back after a save") {
    const Project project = projectOf({lawn(), lawn()});
    FastCabinet c64(project);
    c64.run.options = {"-attach8ro"};
    const Shot ace = findShot(project, Outcome::Holed);
    const Watch& sectors = c64.watch("sector_read", {c64.range("sx_hole_number")});
    const Watch& titles = c64.watch("sx_choosing");
    pastTitle(c64).at("sx_choosing").leave(joyFire).hit(ace).at("sx_hole_begin", 2).hit(ace);
    const Screen ending = c64.at("sx_waiting").leave(joyFire).at("sx_waiting").screen();
    c64.leave(joyFire).at("sx_choosing").leave(joyFire).at("sx_aiming");
    const Watch& fast = c64.read({c64.range("fast_loader")});
    c64.play("x64sc");
    CHECK_SHOWS(ending, "(NOT SAVED)");
    CHECK(fast.bytes()[0] == 1);

    // Both holes are read under the number of the first, and the planet's page is not read again.
    const auto under = [&](int hole) {
        return std::ranges::count_if(sectors.hits, [&](const ProbeHit& hit) {
            return hit.bytes[0] == hole && hit.cycle > titles.hits.front().cycle &&
                   hit.cycle < titles.hits[2].cycle;
        });
    };
    const auto& files = c64.game.disks[0];
    CHECK(under(1) == blocksFor(files.back().bytes.size()) + blocksFor(files.end()[-2].bytes.size()));
    // The directory and the first disk's header; then the directory again, for the planet screen's sprites.
    const auto page = std::ranges::find_if(files, [](const GameFile& file) { return file.pace > 0; });
    CHECK(under(2) <= 2 * blocksFor(32 * files.size()) + 1 + blocksFor(page[-1].bytes.size()));
}
