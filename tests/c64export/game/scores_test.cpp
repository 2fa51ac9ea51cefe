#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

using ByteList = std::vector<std::uint8_t>;

/// A file from a disk image, by VICE's own reader; empty if there is none.
ByteList fileOn(const std::string& disk, const std::string& name) {
    const TempDir folder;
    runProgram({"c1541", disk, "-read", name, folder / "file"});
    const std::string bytes = std::filesystem::exists(folder / "file") ? readFile(folder / "file") : "";
    return {bytes.begin(), bytes.end()};
}

ByteList fixture(const std::string& name) {
    const std::string bytes = readFile(sourcePath("tests/c64export/game/" + name));
    return {bytes.begin(), bytes.end()};
}

/// The first planet's best total in a file of scores.
int bestIn(const std::string& disk, const std::string& name) {
    return fileOn(disk, name).at(7);
}

}  // namespace

TEST_CASE("best scores go to two files in turn, and are there after the next start") {
    const Project project = projectOf({lawn()});
    Cabinet c64(project);
    const Screen three = playRound(pastTitle(c64), project, 3);
    const Screen four = playRound(c64, project, 4);
    const Screen two = playRound(c64, project, 2);
    c64.at("sx_choosing").play();
    CHECK_SHOWS(three, "A NEW BEST SCORE, SAVED TO DISK");
    CHECK_SHOWS(four, "A TOP THREE ROUND, SAVED TO DISK");
    CHECK_SHOWS(two, "A NEW BEST SCORE, SAVED TO DISK");
    CHECK(bestIn(c64.run.disk, "scores a") == 3);
    CHECK(bestIn(c64.run.disk, "scores b") == 2);

    Cabinet again(project);
    again.run.disk = c64.run.disk;
    const Screen menu = pastTitle(again).at("sx_choosing").screen();
    const Screen one = playRound(again, project, 1);
    again.at("sx_choosing").play();
    CHECK_SHOWS(menu, "BEST 2 AAA 3 AAA 4 AAA");
    CHECK_SHOWS(one, "SAVED TO DISK");
    CHECK(bestIn(c64.run.disk, "scores a") == 1);
    CHECK(bestIn(c64.run.disk, "scores b") == 2);
}

TEST_CASE("saved scores are read unless they are spoilt or another game's") {
    Project project = projectOf({lawn()});
    ByteList newer = fixture("scores-1-a.prg");
    std::string expected = "BEST 2";
    SECTION("both files are whole, and the hole has been edited since") {
        project.planets[0].holes[0].cup.x += 50;
    }
    SECTION("the newer one is spoilt") {
        newer.at(7) = 1;
        expected = "BEST 3";
    }
    SECTION("they are another game's") {
        project.title = "Other Links";
        expected = "BEST -";
    }
    Cabinet c64(project);
    c64.game.disks[0].push_back({"SCORES A", newer});
    c64.game.disks[0].push_back({"SCORES B", fixture("scores-1-b.prg")});
    const Screen menu = pastTitle(c64).at("sx_choosing").screen();
    c64.play();
    CHECK_SHOWS(menu, expected);
}

TEST_CASE("scores of version 2 are read whole, beside a file of version 1") {
    Cabinet c64(projectOf({lawn()}));
    c64.game.disks[0].push_back({"SCORES A", fixture("scores-2.prg")});
    c64.game.disks[0].push_back({"SCORES B", fixture("scores-1-b.prg")});
    const Screen menu = pastTitle(c64).at("sx_choosing").screen();
    c64.play();
    CHECK_SHOWS(menu, "BEST 2 ZED");
    CHECK_SHOWS(menu, "4 ABC");
    CHECK_SHOWS(menu, "ACES 1");
}

TEST_CASE("a write-protected disk is no error, and the score stands until the power goes") {
    const Project project = projectOf({lawn()});
    Cabinet c64(project);
    c64.run.disk = c64.writeDisk(1);
    c64.run.options = {"-attach8ro"};
    const std::string before = readFile(c64.run.disk);
    const Screen ending = playRound(pastTitle(c64), project, 1);
    const Screen menu = c64.at("sx_choosing").screen();
    c64.play();
    CHECK_SHOWS(ending, "A NEW BEST SCORE (NOT SAVED)");
    CHECK_SHOWS(menu, "BEST 1");
    CHECK((readFile(c64.run.disk) == before));
}

TEST_CASE("scores are never written to another game's disk, even one with the same pictures") {
    const Project project = projectOf({lawn()});
    Project another = project;
    another.title = "Other Links";
    Cabinet other(another, {}, blankTitle());
    other.game.disks[0].push_back({"SCORES B", fixture("scores-1-b.prg")});
    if (GENERATE(false, true))
        other.game.disks[0] = {{"LETTER", {1, 2, 3}}};
    const std::filesystem::path foreign = other.writeDisk(1);
    const std::string before = readFile(foreign);

    Cabinet c64(project, {}, blankTitle());
    c64.run.disk = c64.writeDisk(1);
    const Screen ask =
        playToCard(pastTitle(c64), project, 1).insert(foreign).leave(joyFire).at("sx_waiting").screen();
    const Screen ending = c64.insert(c64.run.disk).leave(joyFire).at("sx_waiting").screen();
    c64.play();
    CHECK_SHOWS(ask, "INSERT DISK 1 TO SAVE");
    CHECK((readFile(foreign) == before));
    CHECK_SHOWS(ending, "SAVED TO DISK");
    CHECK(bestIn(c64.run.disk, "scores b") == 1);
}

TEST_CASE("a record that was set while the disk was out is saved after the next round") {
    const Project project = projectOf({lawn()});
    Cabinet c64(project);
    c64.run.disk = c64.writeDisk(1);
    const Screen ask =
        playToCard(pastTitle(c64), project, 1).eject().leave(joyFire).at("sx_waiting").screen();
    const Screen declined = c64.insert(c64.run.disk).leave(joyFire | joyDown).at("sx_waiting").screen();
    const Screen later = playRound(c64.leave(joyFire), project, 2);
    c64.at("sx_choosing").play();
    CHECK_SHOWS(ask, "INSERT DISK 1 TO SAVE");
    CHECK_SHOWS(declined, "A NEW BEST SCORE (NOT SAVED)");
    CHECK_SHOWS(later, "SAVED TO DISK");
    CHECK(bestIn(c64.run.disk, "scores b") == 1);
}

TEST_CASE("a disk's records are kept although it was not in the drive at the start") {
    const Project project = projectOf({lawn()});
    Cabinet c64(project);
    const std::filesystem::path fresh = c64.writeDisk(1);
    c64.game.disks[0].push_back({"SCORES A", fixture("scores-1-a.prg")});
    c64.game.disks[0].push_back({"SCORES B", fixture("scores-1-b.prg")});
    const std::filesystem::path used = c64.writeDisk(1);
    SECTION("no disk was") {
        c64.name("start_game");
        pastTitle(c64.at("start_game").eject().at("sx_waiting").insert(used).leave(joyFire));
    }
    SECTION("a copy without scores was") {
        c64.run.disk = fresh;
        playToCard(pastTitle(c64), project, 4).insert(used).leave(joyFire).at("sx_waiting").leave(joyFire);
    }
    const Screen menu = c64.at("sx_choosing").screen();
    c64.play();
    CHECK_SHOWS(menu, "BEST 2");
    CHECK(bestIn(used, "scores a") == 2);
    CHECK(bestIn(used, "scores b") <= 3);
}
