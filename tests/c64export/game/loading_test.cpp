#include "c64export/media/d64.hpp"
#include "c64export/pack/hole_image.hpp"
#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/random_holes.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

using ByteList = std::vector<std::uint8_t>;

/// Plays a round of one lawn in so many strokes, from the choice of planet to the ending.
Screen playRound(Cabinet& c64, const Project& project, int strokes) {
    c64.at("sx_choosing").leave(joyFire);
    for (int stroke = 1; stroke < strokes; ++stroke)
        c64.hit(wastedShot);
    const Screen ending =
        c64.hit(findShot(project, Outcome::Holed)).at("sx_waiting").leave(joyFire).at("sx_waiting").screen();
    c64.leave(joyFire);
    return ending;
}

Cabinet& pastTitle(Cabinet& c64) {
    return c64.at("sx_title").leave(joyFire);
}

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

/// Several sides of the grand tour's holes, and then a planet with one lawn.
Project longProject() {
    Project project = loadCourse("grand-tour");
    const std::vector<Planet> tour = project.planets;
    project.planets.insert(project.planets.end(), tour.begin(), tour.end());
    project.planets.push_back(projectOf({lawn()}).planets[0]);
    return project;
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
    CHECK(four.text().find("BEST") == std::string::npos);
    CHECK_SHOWS(two, "A NEW BEST SCORE, SAVED TO DISK");
    // After the load address, which is wherever the arena is.
    const auto body = [](const ByteList& file) { return ByteList(file.begin() + 2, file.end()); };
    for (const auto& [name, copy] :
         {std::pair{"scores b", "scores-1-b.prg"}, {"scores a", "scores-1-a.prg"}}) {
        REQUIRE(fileOn(c64.run.disk, name).size() == 9);
        CHECK(body(fileOn(c64.run.disk, name)) == body(fixture(copy)));
    }

    Cabinet again(project);
    again.run.disk = c64.run.disk;
    const Screen menu = pastTitle(again).at("sx_choosing").screen();
    const Screen one = playRound(again, project, 1);
    again.at("sx_choosing").play();
    CHECK_SHOWS(menu, "BEST 2");
    CHECK_SHOWS(one, "SAVED TO DISK");
    CHECK(fileOn(c64.run.disk, "scores b").at(7) == 1);
    CHECK(fileOn(c64.run.disk, "scores a").at(7) == 2);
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

TEST_CASE("a missing or damaged file gives a message, and another try with a good disk goes on") {
    Project project = projectOf({lawn()});
    project.game.key = "fore";
    Cabinet c64(project, {.startHole = 1});
    const std::filesystem::path good = c64.writeDisk(1);
    ByteList& pack = c64.game.disks[0].back().bytes;
    std::string message = "DAMAGED FILE: PACK 002";
    SECTION("missing") {
        c64.game.disks[0].pop_back();
        message = "CANNOT FIND FILE PACK 002";
    }
    SECTION("cut short") {
        pack.pop_back();
    }
    SECTION("a bit of the index is wrong") {
        pack.at(4) ^= 0x40;
    }
    SECTION("a bit of the last entry is wrong") {
        pack.at(pack.size() - 20) ^= 1;
    }
    const Screen first = c64.at("sx_waiting").screen();
    const Screen second = c64.leave(joyFire).at("sx_waiting").screen();
    const Screen hole = c64.insert(good).leave(joyFire).at("sx_aiming").screen();
    c64.play();
    CHECK_SHOWS(first, message);
    CHECK_SHOWS(first, "FIRE: TRY AGAIN");
    CHECK_SHOWS(second, message);
    CHECK(hole.shows(pictureOf(project), 0, 2));
}

TEST_CASE("loading fills a bar") {
    Cabinet c64(projectOf({lawn()}), {.startHole = 1});
    // The KERNAL's CHRIN, and the bar's 32 cells.
    c64.game.labels["chrin"] = 0xFFCF;
    const Watch& bars = c64.watch("chrin", {{0xCC00 + 24 * 40 + 8, 32}});
    c64.at("sx_aiming").play();
    std::vector<long> lengths;
    for (const ProbeHit& hit : bars.hits)
        lengths.push_back(std::count(hit.bytes.begin(), hit.bytes.end(), colours::green * 0x11));
    lengths.erase(std::unique(lengths.begin(), lengths.end()), lengths.end());
    CHECK(std::is_sorted(lengths.begin(), lengths.end()));
    CHECK(lengths.size() >= 30);
}

TEST_CASE("a long game asks for its second disk, and for the first again to save the score") {
    const Project project = longProject();
    const HoleRef last = allHoles(project).back();
    Cabinet c64(project);
    REQUIRE(c64.game.disks.size() == 2);
    c64.run.disk = c64.writeDisk(1);
    pastTitle(c64).at("sx_choosing").tap(joyLeft).leave(joyFire);
    const Screen ask = c64.at("sx_waiting").screen();
    const Screen hole = c64.insert(c64.writeDisk(2)).leave(joyFire).at("sx_aiming").screen();
    Project alone = projectOf({lawn()});
    alone.strength = project.strength;
    c64.hit(findShot(alone, Outcome::Holed)).at("sx_waiting").leave(joyFire);
    const Screen askBack = c64.at("sx_waiting").screen();
    const Screen ending = c64.insert(c64.run.disk).leave(joyFire).at("sx_waiting").screen();
    c64.play();
    CHECK_SHOWS(ask, "INSERT DISK 2 FIRE");
    CHECK(hole.shows(pictureOf(project, last), 0, 2));
    CHECK_SHOWS(askBack, "INSERT DISK 1 TO SAVE");
    CHECK_SHOWS(ending, "SAVED TO DISK");
}

TEST_CASE("a single file plays a round without a disk") {
    Project project = projectOf({lawn()});
    project.game.key = "a key that is longer than the sixty-four bytes which the game keeps of it";
    Cabinet c64(project, {.singleFile = true});
    REQUIRE(c64.game.disks.size() == 1);
    REQUIRE(c64.game.disks[0].size() == 1);
    const Screen first = playRound(pastTitle(c64), project, 2);
    const Screen second = playRound(c64, project, 1);
    c64.at("sx_choosing").play();
    CHECK_SHOWS(first, "A NEW BEST SCORE PRESS FIRE");
    CHECK_SHOWS(second, "A NEW BEST SCORE PRESS FIRE");
}

TEST_CASE("the largest hole that is accepted is unpacked whole, over its own pack") {
    const auto withIslands = [](int count) {
        Hole hole = lawn(maxScreens);
        hole.movers = {{{{100, 50}, {200, 50}}}};
        Dice dice(7);
        for (int i = 0; i < count; ++i) {
            const Point at{dice.real(80, 1040), dice.real(20, 150)};
            hole.shapes.push_back(
                {i % 2 == 0 ? "rock" : "ice",
                 {at, {at.x + dice.real(5, 20), at.y + dice.real(-5, 5)}, {at.x + 4, at.y + 15}},
                 false,
                 i % 3 != 0});
        }
        return projectOf({hole});
    };
    int fits = 0;
    for (int step = 256; step > 0; step /= 2)
        if (!hasErrors(buildGame(withIslands(fits + step), {}, {}).problems))
            fits += step;
    const Project project = withIslands(fits);
    Cabinet c64(project, {.startHole = 1});
    const HoleCost& cost = c64.game.holes[0];
    REQUIRE(cost.memoryBytes() + 1000 > c64.game.memory.budgetBytes);
    REQUIRE(cost.unpackingBytes < cost.packedBytes / 2);

    const ByteList image = encodeHole(bake(project, {}).hole).bytes;
    const Watch& memory = c64.at("sx_aiming").read({{0x0800, 0xC000 - 0x0800}});
    for (int screen = 1; screen < maxScreens; ++screen)
        c64.leave(joyFire).leave(joyFire | joyRight);
    const Screen last = c64.leave(joyFire).screen();
    c64.play();
    CHECK(last.shows(pictureOf(project), 120, 2));
    for (const ByteList& part : {image, encodePicture(pictureOf(project))})
        CHECK((std::search(memory.bytes().begin(), memory.bytes().end(), part.begin(), part.end()) !=
               memory.bytes().end()));
}
