#include "c64export/media/d64.hpp"
#include "c64export/pack/game.hpp"
#include "c64export/pack/pack.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/every_element.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

#include <rapidcheck.h>
#include <zlib.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

using Contents = std::vector<std::pair<std::string, ByteString>>;

/// Reads a pack as docs/c64-game.md describes it. Nothing if a checksum is wrong.
std::optional<Contents> readPack(ByteString bytes, std::uint16_t checksum, const std::string& key) {
    for (std::size_t i = 0; i < bytes.size() && !key.empty(); ++i)
        bytes[i] ^= static_cast<std::uint8_t>(key[i % std::min<std::size_t>(key.size(), 64)]);
    const std::size_t indexEnd = 5 + 12 * std::size_t{bytes.at(4)};
    if (indexEnd > bytes.size() || crc16({bytes.data(), indexEnd}) != checksum)
        return std::nullopt;
    Contents contents;
    for (std::size_t line = 5; line < indexEnd; line += 12) {
        const auto word = [&](std::size_t at) {
            return uInt{bytes[line + at]} | uInt{bytes[line + at + 1]} << 8;
        };
        if (crc16({&bytes.at(word(4)), word(6)}) != word(10))
            return std::nullopt;
        ByteString unpacked(word(8) + 1);
        z_stream stream{};
        inflateInit2(&stream, -15);
        stream.next_in = &bytes[word(4)];
        stream.avail_in = word(6);
        stream.next_out = unpacked.data();
        stream.avail_out = word(8) + 1;
        const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == word(8);
        inflateEnd(&stream);
        RC_ASSERT(whole);
        unpacked.pop_back();
        contents.emplace_back(std::string(&bytes[line], &bytes[line + 4]), unpacked);
    }
    return contents;
}

/// Stretches of noise and of repeats, as a hole has.
ByteString anyBytes() {
    Dice dice(*rc::gen::arbitrary<unsigned>());
    ByteString bytes;
    for (int stretches = dice.between(0, 6); stretches > 0; --stretches)
        for (int length = dice.between(1, 700), spread = dice.oneIn(2) ? 255 : dice.between(0, 3); length > 0;
             --length)
            bytes.push_back(static_cast<std::uint8_t>(dice.between(0, spread)));
    return bytes;
}

std::pair<Contents, Pack> anyPack(const std::string& key) {
    Contents contents;
    std::vector<PackEntry> entries;
    for (std::size_t count = *rc::gen::inRange<std::size_t>(1, 5); count > 0; --count) {
        contents.emplace_back("H00" + std::to_string(count), anyBytes());
        entries.push_back(compressEntry('H', count, contents.back().second));
    }
    return {contents, writePack(entries, key)};
}

Hole smallHole() {
    return flatHole("grass", 1);
}

bool says(const std::vector<Problem>& problems, const std::string& path, const std::string& words) {
    return std::any_of(problems.begin(), problems.end(), [&](const Problem& problem) {
        return problem.path == path && problem.message.find(words) != std::string::npos;
    });
}

}  // namespace

TEST_CASE("the checksum is CRC-16/CCITT-FALSE") {
    const std::string check = "123456789";
    CHECK(crc16(ByteString(check.begin(), check.end())) == 0x29B1);
}

TEST_CASE("any entries come back from a pack, under any key") {
    CHECK(rc::check([](const std::string& key) {
        const auto [contents, pack] = anyPack(key);
        RC_ASSERT(readPack(pack.bytes, pack.checksum, key) == contents);
    }));
}

TEST_CASE("any wrong byte of a pack is noticed") {
    CHECK(rc::check([](const std::string& key) {
        Pack pack = anyPack(key).second;
        const std::size_t at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, pack.bytes.size()));
        pack.bytes[at] ^= *rc::gen::nonZero<std::uint8_t>();
        RC_ASSERT(!readPack(pack.bytes, pack.checksum, key));
    }));
}

TEST_CASE("an entry that starts its lead above its target unpacks over itself") {
    CHECK(rc::check([] {
        const ByteString bytes = anyBytes();
        const PackEntry entry = compressEntry('V', 1, bytes);
        ByteString memory(entry.lead);
        memory.insert(memory.end(), entry.packed.begin(), entry.packed.end());
        RC_ASSERT(memory.size() >= bytes.size());
        z_stream stream{};
        inflateInit2(&stream, -15);
        stream.next_out = memory.data();
        stream.avail_out = static_cast<uInt>(memory.size());
        for (std::size_t at = entry.lead; at < memory.size(); ++at) {
            std::uint8_t next = memory[at];
            stream.next_in = &next;
            stream.avail_in = 1;
            inflate(&stream, Z_NO_FLUSH);
        }
        inflateEnd(&stream);
        RC_ASSERT(std::equal(bytes.begin(), bytes.end(), memory.begin()));
    }));
}

TEST_CASE("the grand tour keeps to its sizes, and gives the same bytes twice") {
    const Project tour = loadCourse("grand-tour");
    const Game game = buildGame(tour, {}, {});
    REQUIRE(game.disks.size() == 1);
    CHECK(game.disks[0][0].bytes.size() <= 20 * 1024);
    const Game again = buildGame(tour, {}, {});
    int blocks = 0;
    for (std::size_t i = 0; i < game.disks[0].size(); ++i) {
        CHECK((game.disks[0][i].bytes == again.disks.at(0).at(i).bytes));
        blocks += blocksFor(game.disks[0][i].bytes.size());
    }

    // Fifty of its one-screen holes, each on its own planet, and what the editor's meters would say.
    Project fifty = tour;
    for (Planet& planet : fifty.planets)
        planet.holes.clear();
    const std::vector<HoleRef> refs = allHoles(tour);
    std::size_t packed = 0;
    int estimate = measureGame(tour, {}).blocks;
    for (std::size_t i = 0, count = 0; count < 50; ++i) {
        const HoleRef ref = refs[i % refs.size()];
        const Hole& hole = tour.planets[ref.planet].holes[ref.hole];
        estimate += i < refs.size() ? blocksFor(game.holes[i].packedBytes) : 0;
        if (hole.screens == 1) {
            fifty.planets[ref.planet].holes.push_back(hole);
            packed += game.holes[i % refs.size()].packedBytes;
            ++count;
        }
    }
    CHECK(packed / 50 <= 2500);
    CHECK(buildGame(fifty, {}, {}).disks.size() == 1);
    CHECK(estimate >= blocks);
    CHECK(estimate <= blocks + 50);
}

TEST_CASE("the most holes and planets go on to further disks, and one more is refused") {
    Project project;
    for (std::size_t i = 0; i < maxGameHoles; ++i) {
        if (i < maxGamePlanets)
            project.planets.push_back({.name = "World " + std::to_string(i)});
        project.planets[i % maxGamePlanets].holes.push_back(smallHole());
    }
    const Game game = buildGame(project, {}, {});
    CHECK(game.disks.size() > 1);
    for (const std::vector<GameFile>& side : game.disks) {
        std::vector<DiskFile> files;
        for (const GameFile& file : side)
            files.push_back({file.name, file.bytes});
        if (&side == &game.disks.front())
            files.insert(files.end(), {{"SCORES A", {1}}, {"SCORES B", {1}}});
        CHECK_NOTHROW(writeD64("TEST", "01", files));
    }
    project.planets.push_back({.name = "Last", .holes = {smallHole()}});
    CHECK(says(checkGame(project), "planets", "256 holes, 1 more than the C64 game's limit of 255"));
    CHECK(says(checkGame(project), "planets", "100 planets, 1 more than the C64 game's limit of 99"));
    CHECK(buildGame(project, {}, {}).disks.empty());
}

TEST_CASE("a hole with as many as it may have of every element fits") {
    Project project = everyElement();
    Hole& hole = project.planets[0].holes[0] = flatHole("grass", 2);
    for (int i = 0; i < 8; ++i) {
        const double x = 50 + 72 * i;
        const std::string name = std::to_string(i / 2);
        hole.zones.push_back(zoneBox(x, 130, x + 40, 180, {0, -5}, i % 2));
        hole.wells.push_back({{x, 50}, 30, 10, i % 2 == 0});
        hole.coins.push_back({{x, 90}});
        hole.pegs.push_back({{x + 20, 90}});
        hole.shapes.push_back(breakable(box("sand", x + 30, 20, x + 46, 36)));
        if (i % 2 != 0)
            continue;
        hole.portals.push_back({{x, 115}, {x + 72, 115}});
        hole.switches.push_back({{x + 30, 115}, name});
        hole.shapes.push_back(door(box("rock", x + 50, 120, x + 58, 180), name));
        hole.movers.push_back({.path = {{x + 40, 70}}, .radius = 3, .length = 48, .turns = 1});
    }
    const Game game = buildGame(project, {}, {});
    CAPTURE(game.holes.at(0).memoryBytes(), game.holes.at(0).pictureBytes);
    CHECK(!hasErrors(game.problems));
}

TEST_CASE("a hole that does not fit is refused with the limit, the excess and what to simplify") {
    Hole hole = flatHole();
    Dice dice(3);
    for (int i = 0; i < 400; ++i) {
        const Point at{dice.real(80, 1250), dice.real(20, 150)};
        hole.shapes.push_back({"rock", {at, {at.x + dice.real(5, 20), at.y + 3}, {at.x + 4, at.y + 15}}});
    }
    const Project project{.planets = {{.name = "Rubble", .holes = {smallHole(), hole}}}};
    const std::size_t budget = holeBudget(project);
    const HoleCost cost = measureHole(hole, bake(project, {0, 1}), project.planets[0], budget);
    REQUIRE(cost.memoryBytes() > budget);
    const std::string excess =
        std::to_string(cost.memoryBytes() - budget) + " more than the limit of " + std::to_string(budget);
    CHECK(says(cost.problems, "shapes", excess));
    CHECK(says(cost.problems, "shapes", "make it narrower"));
    const Game game = buildGame(project, {}, {});
    CHECK(game.disks.empty());
    CHECK(says(game.problems, "planets[0].holes[1].shapes", excess));
}

TEST_CASE("a project too large for one file is told to use a disk") {
    const Game game = buildGame(loadCourse("grand-tour"), {}, {.singleFile = true});
    CHECK(game.disks.empty());
    CHECK(says(game.problems, "planets", "export a disk"));
}

TEST_CASE("planets without holes are left out, and no title can take a pack's name") {
    Project project{.title = "Pack 001",
                    .planets = {{.name = "Empty"}, {.name = "Full", .holes = {smallHole()}}}};
    const Game game = buildGame(project, {}, {});
    CHECK(game.disks.at(0).at(0).name == "PACK 001 GOLF");
    project.planets.erase(project.planets.begin());
    CHECK((buildGame(project, {}, {}).disks.at(0).at(0).bytes == game.disks[0][0].bytes));
    CHECK_THROWS_AS(buildGame(project, {}, {.startHole = 2}), std::invalid_argument);
}

TEST_CASE("an unknown look, a sprite that nothing uses and a par over the stroke limit are warned of") {
    Project project{.planets = {{.name = "Earth", .holes = {smallHole()}}}};
    project.planets[0].holes[0].movers = {{.look = "Saucer"}, {.look = "dragon"}, {.look = "Cow"}};
    project.game.sprites = {{"cow", "cow.png"}, {"flagg", "flag.png"}};
    project.planets[0].holes[0].par = 13;
    const std::vector<Problem> problems = checkGame(project);
    CHECK(problems.size() == 3);
    CHECK(says(problems, "planets[0].holes[0].par", "after 12 strokes"));
    CHECK(says(problems, "planets[0].holes[0].movers[1].look", "dragon"));
    CHECK(says(problems, "game.sprites.flagg", "never shown"));
}
