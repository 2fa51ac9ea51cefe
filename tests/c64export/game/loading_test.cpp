#include "c64export/media/d64.hpp"
#include "c64export/pack/hole_image.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/tours.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

using ByteList = std::vector<std::uint8_t>;

/// Several sides of the plain tour's holes, and then a planet with one lawn.
Project longProject() {
    Project project = plainTour();
    const std::vector<Planet> tour = project.planets;
    project.planets.insert(project.planets.end(), tour.begin(), tour.end());
    project.planets.push_back(projectOf({lawn()}).planets[0]);
    return project;
}

}  // namespace

TEST_CASE("a missing or damaged file gives a message, and another try with a good disk goes on") {
    Project project = projectOf({lawn()});
    project.game.key = "fore";
    Cabinet c64(project, {.startHole = 1});
    const std::filesystem::path good = c64.writeDisk(1);
    const std::string name = c64.game.disks[0].back().name;
    ByteList& pack = c64.game.disks[0].back().bytes;
    std::string message = "DAMAGED FILE: " + name;
    SECTION("missing") {
        c64.game.disks[0].pop_back();
        message = "CANNOT FIND FILE " + name;
    }
    SECTION("from another export") {
        project.author = "Somebody else";
        pack = buildGame(project, {}, {.startHole = 1}).disks.at(0).back().bytes;
    }
    SECTION("cut short") {
        pack.pop_back();
    }
    SECTION("a bit of the header is wrong") {
        pack.at(3) ^= 0x40;
    }
    SECTION("a bit of the data is wrong") {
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

TEST_CASE("loading through the KERNAL fills a bar") {
    Cabinet c64 = byKernal(projectOf({lawn()}), {.startHole = 1});
    // The KERNAL's CHKIN, and the bar's 32 cells, until the play code is in.
    c64.name("chkin", 0xFFC6);
    const Watch& bars = c64.watch("chkin", {{0xCC00 + 24 * 40 + 8, 32}});
    c64.at("sx_init").stopHere().play();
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
    CHECK_SHOWS(first, "A NEW BEST SCORE (NOT SAVED)");
    CHECK_SHOWS(second, "A NEW BEST SCORE (NOT SAVED)");
}

TEST_CASE("the largest hole that is accepted is unpacked whole, over its own pack") {
    const auto withIslands = [](int count) {
        Hole hole = lawn(maxScreens);
        hole.movers = {{{{100, 50}, {200, 50}}}};
        test::Dice dice(7);
        for (int i = 0; i < count; ++i) {
            const Point at{dice.real(80, 1040), dice.real(20, 150)};
            hole.shapes.push_back(
                {i % 2 == 0 ? "rock" : "ice",
                 {at, {at.x + dice.real(5, 20), at.y + dice.real(-5, 5)}, {at.x + 4, at.y + 15}},
                 false,
                 false});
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
    CHECK(c64.game.memory.budgetBytes >= 20000);
    REQUIRE(cost.unpackingBytes < cost.packedBytes / 2);

    const ByteList image = encodeHole(bake(project, {}).hole).bytes;
    const Watch& memory = c64.at("sx_aiming").read({{0x0800, 0xC000 - 0x0800}});
    const Screen last = c64.hold(joyFire | joyRight, 150).screen();
    c64.play();
    CHECK(last.shows(pictureOf(project), 120, 2));
    CHECK(!std::ranges::search(memory.bytes(), image).empty());
}
