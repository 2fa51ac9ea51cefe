#include "c64export/audio/psid.hpp"
#include "tests/c64export/audio/listen.hpp"
#include "tests/support/sound_files.hpp"
#include "tests/support/vice.hpp"

#include <numeric>
#include <random>
#include <set>

namespace sixiron {
namespace {

using namespace test;

TEST_CASE("a PSID that cannot be used is refused with the cause") {
    const auto says = [](const std::string& file, const char* words) {
        const std::string message = refusal([&] { tuneOfPsid(file); });
        INFO(message);
        CHECK(message.find(words) != std::string::npos);
        CHECK(message.find("; ") != std::string::npos);  // The cure follows.
    };
    const std::string plain = trackerSource();
    const auto playing = [](const char* code) { return psidFile(trackerSource("", code)); };
    says(psidFile(plain, {.magic = "RSID"}), "RSID");
    says(psidFile(plain, {.address = 0xC000, .play = 0xC003}), "loads at $C000");
    says(psidFile(plain, {.play = 0}), "interrupt of its own");
    says(psidFile(trackerSource("lda #$63\n sta $DC04\n lda #$26\n sta $DC05"), {.speed = 1}),
         "wants 100 calls");
    says(psidFile(plain + ".res 9000"), "too large");
    says(psidFile(plain + ".res 7900"), "too large");
    says(psidFile().substr(0, 100), "cut short");
    says(playing("ldx #0\n: nop\n nop\n nop\n dex\n bne :-"), "too slow: it takes");
    says(playing(": jmp :-"), "does not return");
    says(playing("jmp $EA31"), "$EA31");
    says(playing("sta $C800"), "writes to $C800");
    says(playing("sta $D420"), "writes to $D420");
    says(playing(".byte 2"), "crashes");
    says(playing("ldy #0\n sty $20\n lda #$D4\n sta $21\n sta ($20),y"), "through a pointer");
    says(playing("lda $03\n and #1\n sta :+ +1\n: sta $D400"), "code that it changes");
    // Slow only in one frame of its fourth minute.
    says(playing("inc late\n bne :++\n inc late+1\n lda late+1\n cmp #40\n bne :++\n ldx #0\n: inc $20,x\n "
                 "dec $20,x\n"
                 " dex\n bne :-\n: rts\nlate: .word 0"),
         "too slow");
}

TEST_CASE("a PSID and the game keep their own zero page") {
    const Tune tune = tuneOfPsid(psidFile());
    Listener quiet(tune), busy(tune);
    for (int tick = 0; tick < 40; ++tick) {
        std::vector<std::uint8_t> game(254);
        std::iota(game.begin(), game.end(), std::uint8_t(7 * tick));
        std::ranges::copy(game, busy.cpu.memory.begin() + 2);
        quiet.tick();
        busy.tick();
        CHECK(std::equal(game.begin(), game.end(), busy.cpu.memory.begin() + 2));
        CHECK(busy.pitch(0) == quiet.pitch(0));
    }
}

TEST_CASE("a PSID that reads past its end finds zeros there") {
    Listener listener(tuneOfPsid(psidFile(trackerSource("", "lda notes+9\n ora notes+40\n sta $D415"))));
    listener.tick();
    CHECK(listener.sid(0x15) == 0);
}

TEST_CASE("a PSID lends its third voice, unfiltered, and gets it back with what it set only once") {
    const Tune tune = tuneOfPsid(psidFile());
    Listener alone(tune), sharing(tune);
    std::fill_n(sharing.cpu.memory.begin() + 0xD40E, 7, 0x55);
    for (int tick = 0; tick < 20; ++tick) {
        alone.tick();
        sharing.tick(sidBorrowed);
        for (std::size_t offset = 0; offset < 21; ++offset)
            CHECK(sharing.sid(offset) == (offset < 14 ? alone.sid(offset) : 0x55));
        CHECK(sharing.sid(0x17) == 0xF1);
    }
    for (const int state : {sidDisturbed, 0}) {
        alone.tick();
        sharing.tick(state);
        for (std::size_t offset = 0; offset < 25; ++offset)
            CHECK(sharing.sid(offset) == alone.sid(offset));
    }
}

TEST_CASE("a PSID keeps its pitch and tempo on the other standard") {
    for (const bool forNtsc : {false, true}) {
        const Tune tune = tuneOfPsid(psidFile(trackerSource(), {.flags = forNtsc ? 0x18U : 0x14U}));
        Listener home(tune, forNtsc), abroad(tune, !forNtsc);
        for (int tick = 0; tick < 200; ++tick) {
            home.tick();
            abroad.tick();
            for (std::size_t voice = 0; voice < 3; ++voice)
                CHECK(abroad.pitch(voice) == Approx(home.pitch(voice)).margin(0.03));
        }
        // The tune counts its calls in the filter's cutoff.
        CHECK(abroad.sid(0x16) == Approx(forNtsc ? 200 * 59.826 / 50.125 : 200).margin(1));
    }
}

/// Every instruction that does not jump, on random data, with all that it changes stored from $0400 on.
Block everyInstruction() {
    std::mt19937 random(2);
    const auto byte = [&] { return std::uint8_t(random()); };
    const std::set<int> refused{0x00, 0x20, 0x40, 0x60, 0x4C, 0x6C, 0x08, 0x28, 0x48, 0x68, 0x58, 0x9A, 0xBA,
                                0x6B, 0x8B, 0xAB, 0x93, 0x9B, 0x9C, 0x9E, 0x9F, 0xBB, 0x02, 0x22, 0x42, 0x62};
    Block block{0x1000};
    for (int address = 0x10; address < 0x100; ++address)  // Any two of these bytes point into the data.
        block.append({{0xA9, std::uint8_t(0xB0 + byte() % 14), 0x85, std::uint8_t(address)}});
    int results = 0x400;
    for (int pass = 0; pass < 2; ++pass)
        for (const bool pointers : {true, false})  // Pointers come first: the others spoil them.
            for (int opcode = 0; opcode < 256; ++opcode) {
                const int column = opcode & 0x1F;
                const bool indirect = (column & 0x0D) == 1;
                if (refused.contains(opcode) || column == 0x12 || indirect != pointers ||
                    (pointers && pass == 1))
                    continue;
                // LDA PHA LDA LDX LDY PLP, with interrupts off and no decimal mode.
                block.append({{0xA9, std::uint8_t((byte() | 4) & ~8), 0x48, 0xA9, byte(), 0xA2,
                               std::uint8_t(byte() % 96), 0xA0, std::uint8_t(byte() % 96), 0x28,
                               std::uint8_t(opcode)}});
                if (column == 0x10)
                    block.append({{1, 0xE8}});  // Over an INX.
                else if ((column & 0x0C) == 0x0C || column == 0x19 || column == 0x1B)
                    block.append({{byte(), 0xB4}});
                else if ((column & 0x0D) != 8)
                    block.bytes.push_back(std::uint8_t(0x10 + byte() % 128));
                block.append({{0x08, 0xD8, 0x86, 2, 0x45, 2, 0x84, 2, 0x45, 2}});  // PHP CLD, and A ^= X ^ Y.
                block.appendInstruction(0x8D, results++);
                block.bytes.push_back(0x68);
                block.appendInstruction(0x8D, results++);
            }
    // SED, 58 + 46 + 1 and 12 - 21 in decimal, CLD, RTS.
    block.append(
        {{0xF8, 0x38, 0xA9, 0x58, 0x69, 0x46, 0x85, 3, 0xA9, 0x12, 0xE9, 0x21, 0x85, 4, 0xD8, 0x60}});
    return block;
}

TEST_CASE("the 6502 that tunes are tried on has VICE's results and cycles") {
    Block block = everyInstruction();
    // The data is read and written at $B000 to $BFFF, so the program first copies some code there.
    const std::string start = assembled(R"(
        .byte 11, 8, 0, 0, $9E, "2061", 0, 0, 0
        sei
        lda #$35
        sta 1
        lda #0
        sta $D011
:       lda $D011
        bpl :-
:       lda $D011
        bmi :-
:       lda $D011
        bpl :-
        ldx #0
:
    .repeat 16, page
        lda $1000+256*page,x
        sta $B000+256*page,x
    .endrepeat
        inx
        bne :-
        jmp $0F00
        .res $0F00 - *
        jsr $1000
        brk
        .res $1000 - *)",
                                        0x801);
    const TempDir dir;
    writeFile(dir / "a.prg", "\1\10" + start + std::string(block.bytes.begin(), block.bytes.end()));
    const std::vector<MemoryRange> ranges{{0x10, 0xF0}, {3, 2}, {0x400, 800}, {0xB000, 0x1000}};
    const ViceResult vice =
        runVice({.image = dir / "a.prg",
                 .probes = {{.address = 0x1000}, {.address = 0xF03, .read = ranges, .stop = true}}});
    REQUIRE(vice.hits.size() == 2);

    Cpu cpu(block, block.end());
    std::copy_n(block.bytes.begin(), 0x1000, cpu.memory.begin() + 0xB000);
    REQUIRE(cpu.call(0x1000, 0, false, 100'000) == Cpu::End::Returned);
    std::vector<std::uint8_t> bytes;
    for (const MemoryRange range : ranges)
        std::copy_n(cpu.memory.begin() + range.address, range.size, std::back_inserter(bytes));
    CHECK(std::ranges::mismatch(bytes, vice.hits[1].bytes).in1 - bytes.begin() == std::ssize(bytes));
    CHECK(cpu.cycles == vice.hits[1].cycle - vice.hits[0].cycle);
}

}  // namespace
}  // namespace sixiron
