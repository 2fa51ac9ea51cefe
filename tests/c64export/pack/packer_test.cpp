#include "c64export/pack/hole_item.hpp"
#include "tests/c64export/pack/unpack_rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"

#include <rapidcheck.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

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
