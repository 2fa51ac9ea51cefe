#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

using namespace sixiron;
using namespace sixiron::test;

TEST_CASE("NTSC is told from PAL, however late in a frame the test begins") {
    const bool ntsc = GENERATE(false, true);
    Cabinet c64(projectOf({lawn()}), {.singleFile = true});
    c64.run.ntsc = ntsc;
    c64.name("find_standard");
    c64.name("is_ntsc");
    constexpr int stub = 0x0400;
    constexpr int steps = 40;
    const int routine = c64.game.labels.at("find_standard");
    const int line = (ntsc ? 262 : 311) - 2 - 256;
    const int misleading = ntsc ? 0xFF : 0;
    // Calls it over and over, each time 5 cycles later after that line, across the end of the frame.
    // clang-format off
    const std::vector<int> code{
        0x78,                                // sei
        0x2C, 0x11, 0xD0, 0x10, 0xFB,        // bit $d011; bpl back
        0xAD, 0x12, 0xD0,                    // lda $d012
        0xC9, line, 0xD0, 0xF9,              // cmp #line; bne back
        0xA0, 1, 0x88, 0xD0, 0xFD,           // ldy #delay; dey; bne back
        0xA2, misleading,                    // ldx #misleading
        0x20, routine & 0xFF, routine >> 8,  // jsr find_standard
        0xEE, 14, stub >> 8,                 // inc delay
        0x4C, 0, stub >> 8};                 // jmp stub
    // clang-format on
    c64.name("answered", stub + 23);
    const Watch& answers = c64.watch("answered", {c64.range("is_ntsc")});
    c64.at("sx_title").write(pokesAt(stub, code));
    c64.run.probes.back().command = "r pc = $0400";
    c64.at("answered", steps).play("x64sc");
    REQUIRE(answers.hits.size() >= steps);
    for (const ProbeHit& answer : answers.hits)
        CHECK(answer.bytes[0] == ntsc);
}
