#include "c64export/media/labels.hpp"
#include "c64export/pack/hole_item.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_holes.hpp"

#include <rapidcheck.h>
#include <zlib.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr std::size_t target = 0x1000;

struct Unpacked {
    ByteString bytes;
    long cycles = 0;
};

/// By the game's own decoder, with the stream as low as lowestStreamAddress allows, so over itself.
Unpacked unpackOn6502(const Item& item) {
    static const TempDir folder;
    static const std::string program = [] {
        const std::string rig = sourcePath("tests/c64export/pack/unpack_rig");
        runProgram({"ca65", "-I", sourcePath("c64export/runtime"), "-o", folder / "rig.o", rig + ".s"});
        runProgram(
            {"ld65", "-C", rig + ".cfg", "-o", folder / "rig", "-Ln", folder / "labels", folder / "rig.o"});
        return readFile(folder / "rig");
    }();
    static const Labels labels = parseLabels(readFile(folder / "labels"));
    constexpr std::size_t fileStart = 0x0200 - 12;
    const std::size_t streamAt = std::max(target, lowestStreamAddress(item, 0xFFFF));
    const std::size_t size = item.back().end() - target;
    std::string image = program;
    for (const auto& [label, word] : {std::pair{"stream_at", streamAt}, {"first", target}, {"count", size}})
        image.replace(labels.at(label) - fileStart, 2,
                      {static_cast<char>(word), static_cast<char>(word >> 8)});
    image.resize(streamAt - fileStart);
    const ByteString stream = streamOf(item);
    writeFile(folder / "run", image.append(stream.begin(), stream.end()));
    const ProgramResult result = runProgram({"sim65", "-c", "-x", "20000000", folder / "run"});
    const std::string& out = result.out;
    if (out.size() <= size)
        throw std::runtime_error(result.err);
    return {{out.begin(), out.begin() + static_cast<std::ptrdiff_t>(size)}, std::stol(out.substr(size))};
}

/// Stretches of noise, of a few values, and of what came before, with lengths about those at which the format
/// turns.
ByteString anyBytes(Dice& dice) {
    ByteString bytes{0};
    for (int stretches = dice.between(0, 6); stretches > 0; --stretches) {
        const int spread = dice.oneIn(2) ? 255 : dice.between(0, 3);
        const auto distance =
            static_cast<std::size_t>(dice.oneIn(3) ? dice.between(1, static_cast<int>(bytes.size())) : 0);
        for (int length = dice.oneIn(2) ? dice.between(1, 700)
                                        : 255 * dice.between(1, 2) + dice.between(-2, 2);
             length > 0; --length)
            bytes.push_back(distance > 0 ? bytes[bytes.size() - distance]
                                         : static_cast<std::uint8_t>(dice.between(0, spread)));
    }
    return bytes;
}

std::size_t deflatedSize(const ByteString& bytes) {
    constexpr std::size_t zlibWrapping = 6;
    ByteString packed(compressBound(bytes.size()));
    uLongf size = packed.size();
    compress2(packed.data(), &size, bytes.data(), bytes.size(), Z_BEST_COMPRESSION);
    return size - zlibWrapping;
}

}  // namespace

TEST_CASE("the checksum is CRC-16/CCITT-FALSE") {
    const std::string check = "123456789";
    CHECK(crc16(ByteString(check.begin(), check.end())) == 0x29B1);
}

TEST_CASE("any chunks come back through the 6502's decoder, unpacked over their own stream") {
    CHECK(rc::check([](unsigned seed, bool quick) {
        Dice dice(seed);
        Item item{{target, anyBytes(dice)}};
        item.push_back({item.front().end(), anyBytes(dice)});
        packItems({&item, 1}, quick ? Effort::Quick : Effort::Best);
        ByteString whole = item.front().bytes;
        appendBytes(whole, item.back().bytes);
        RC_ASSERT(unpackOn6502(item).bytes == whole);
    }));
}

TEST_CASE("a match is found at the greatest distance, and nothing is taken from beyond it") {
    const std::size_t distance = GENERATE(16319, 16320);
    Dice dice(1);
    Item item{{target, {}}};
    ByteString& bytes = item.front().bytes;
    while (bytes.size() < distance + 1000)
        bytes.push_back(bytes.size() < distance ? static_cast<std::uint8_t>(dice.between(0, 255))
                                                : bytes[bytes.size() - distance]);
    packItems({&item, 1});
    CHECK((unpackOn6502(item).bytes == bytes));
    CHECK((streamOf(item).size() < bytes.size()) == (distance == 16319));
}

TEST_CASE("a stream is as the format says, so it is the same on every machine") {
    // Two literals, a match of six at distance two, and the end.
    CHECK(packBytes(ByteString{7, 9, 7, 9, 7, 9, 7, 9}).stream ==
          ByteString{0b100'1'0'1'1'0, 7, 9, 2 << 2 | 2, 0b1'0000000, 0});
}

TEST_CASE("the tour's holes pack to 94% of DEFLATE, and unpack at 45 cycles a byte") {
    const Project tour = loadCourse("grand-tour");
    std::vector<Item> items;
    for (const HoleRef ref : allHoles(tour)) {
        const Planet& planet = tour.planets[ref.planet];
        items.push_back(
            {packHole(planet.holes[ref.hole], bake(tour, ref), planet, holeBudget(tour), {.artwork = {}})
                 .item.back()});
    }
    packItems(items);
    double ours = 0;
    double deflated = 0;
    double bytes = 0;
    double cycles = 0;
    for (const Item& item : items) {
        const Unpacked unpacked = unpackOn6502(item);
        REQUIRE((unpacked.bytes == item.front().bytes));
        ours += double(item.front().packed.stream.size());
        deflated += double(deflatedSize(unpacked.bytes));
        bytes += double(unpacked.bytes.size());
        cycles += double(unpacked.cycles);
    }
    CAPTURE(ours, deflated, bytes);
    CHECK(ours / deflated <= 0.94);
    CHECK(cycles / bytes <= 45);
}
