#include "c64export/media/d64.hpp"
#include "c64export/media/petscii.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/vice.hpp"

#include <random>

using namespace sixiron;
using namespace sixiron::test;

namespace {

std::vector<DiskFile> randomFiles(const std::vector<std::size_t>& sizes, std::mt19937& random) {
    std::vector<DiskFile> files;
    for (const std::size_t size : sizes) {
        files.push_back({"F" + std::to_string(files.size()), std::vector<std::uint8_t>(size)});
        for (std::uint8_t& byte : files.back().bytes)
            byte = static_cast<std::uint8_t>(random());
    }
    return files;
}

/// Has two other programs check the disk, and one of them read every file back.
void checkWithOtherTools(const std::vector<DiskFile>& files) {
    const TempDir dir;
    const std::vector<std::uint8_t> image = writeD64("TEST DISK", "01", files);
    REQUIRE(image.size() == d64Size);
    writeBytes(dir / "a.d64", image);
    const ProgramResult validation = runProgram({"cc1541", "-m", "-V", dir / "a.d64"});
    INFO(validation.out << validation.err);
    REQUIRE(validation.status == 0);

    writeBytes(dir / "a.d64", image);
    std::vector<std::string> command{"c1541", "-attach", dir / "a.d64", "-list"};
    for (std::size_t i = 0; i < files.size(); ++i)
        command.insert(command.end(), {"-read", "f" + std::to_string(i), dir / std::to_string(i)});
    command.emplace_back("-validate");
    const ProgramResult listing = runProgram(command);
    REQUIRE(listing.status == 0);
    CHECK_THAT(listing.out, Catch::Matchers::Predicate<std::string>([&](const std::string& out) {
                   return out.find("\n" + std::to_string(diskBlocks - blocksFor(files)) + " blocks free") !=
                          out.npos;
               }));
    for (std::size_t i = 0; i < files.size(); ++i)
        REQUIRE(
            (readFile(dir / std::to_string(i)) == std::string(files[i].bytes.begin(), files[i].bytes.end())));
    // Validating rebuilds the map of free blocks from the files, so it changes nothing if ours is right.
    CHECK((readFile(dir / "a.d64") == std::string(image.begin(), image.end())));
}

}  // namespace

TEST_CASE("an empty disk has its directory track's own entry in the map") {
    const std::vector<std::uint8_t> image = writeD64("A", "01", {});
    const auto entry = image.begin() + 0x16500 + 4 * 18;
    CHECK(std::vector<int>(entry, entry + 4) == std::vector<int>{0x11, 0xFC, 0xFF, 0x07});
    checkWithOtherTools({});
}

TEST_CASE("other tools read back files whose lengths are around a block's") {
    std::mt19937 random(1);
    checkWithOtherTools(randomFiles({1, 2, 253, 254, 255, 256, 507, 508, 509}, random));
}

TEST_CASE("a disk holds 664 blocks and 144 files, and no more") {
    std::mt19937 random(2);
    checkWithOtherTools(randomFiles({664 * 254}, random));
    CHECK_THROWS_AS(writeD64("A", "01", randomFiles({664 * 254 + 1}, random)), std::length_error);
    std::vector<std::size_t> sizes(144, 4 * 254);
    sizes.back() += 88 * 254;
    checkWithOtherTools(randomFiles(sizes, random));
    CHECK_THROWS_AS(writeD64("A", "01", randomFiles(std::vector<std::size_t>(145, 1), random)),
                    std::length_error);
}

TEST_CASE("other tools read back any set of files that fits") {
    const unsigned seed = GENERATE(range(0U, 12U));
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::vector<std::size_t> sizes(1 + random() % diskEntries);
    const std::size_t blocksEach = diskBlocks / sizes.size();
    for (std::size_t& size : sizes)
        size = (1 + random() % (blocksEach - 1)) * blockBytes + random() % 5 - 2;
    checkWithOtherTools(randomFiles(sizes, random));
}

TEST_CASE("a file that the drive could not open is refused") {
    for (const char* name : {"", "A,B", "A*", "lower", "SEVENTEEN LETTERS", "@0"})
        CHECK_THROWS_AS(writeD64("A", "01", std::vector<DiskFile>{{name, {1}}}), std::invalid_argument);
    CHECK_THROWS_AS(writeD64("A", "01", std::vector<DiskFile>{{"A", {}}}), std::invalid_argument);
    CHECK_THROWS_AS(writeD64("A", "01", std::vector<DiskFile>{{"A", {1}}, {"A", {2}}}),
                    std::invalid_argument);
}

TEST_CASE("names are spelt in the C64's letters") {
    const auto [name, spelt] = GENERATE(table<std::string, std::string>({
        {"Crème brûlée, \"Straße\"", "CREME BRULEE, \"STRASSE\""},
        {"Cafe\xCC\x81", "CAFE"},
        {"Łódź – Ærø’s…", "LODZ - AERO'S..."},
        {"Луна", "LUNA"},
        {"さくら", "SAKURA"},
        {"a_b\t{c}\n", "A-B (C) "},
    }));
    CHECK(toPetscii(name).text == spelt);
    CHECK(toPetscii(name).lost.empty());
}

TEST_CASE("characters without a spelling are reported once each") {
    CHECK(toPetscii("Go 🚀🚀☃").text == "GO ???");
    CHECK(toPetscii("Go 🚀🚀☃").lost == "🚀☃");
    CHECK(toPetscii("a\xFF").text == "A?");
}

TEST_CASE("no text breaks a disk name") {
    CHECK(toDiskName("@0: \"Golf\", #1*", "X") == "0 GOLF 1");
    CHECK(toDiskName("Fifteen letters and more", "X") == "FIFTEEN LETTERS");
    CHECK(toDiskName("🚀 ?", "GOLF") == "GOLF");
    std::mt19937 random(3);
    for (const DiskFile& text : randomFiles(std::vector<std::size_t>(200, 24), random))
        CHECK_NOTHROW(writeD64(toDiskName(std::string(text.bytes.begin(), text.bytes.end()), "X"), "01", {}));
}

TEST_CASE("labels are read as ld65 and VICE write them") {
    const Labels labels = parseLabels("al 000810 .start\r\nal C:0002 .sx_ball\nal 010000 .size\nbreak 1\n");
    CHECK(labels == Labels{{"start", 0x810}, {"sx_ball", 2}});
    CHECK(formatLabels(labels) == "al C:0002 .sx_ball\nal C:0810 .start\n");
}

TEST_CASE("VICE boots our disk, and probes read, write, steer and stop") {
    // clang-format off
    const std::vector<std::uint8_t> program{
        0x01, 0x08, 0x0B, 0x08, 10, 0, 0x9E, '2', '0', '6', '1', 0, 0, 0,  // 10 SYS2061
        0x78,                                // sei
        0xAD, 0x00, 0xDC, 0x85, 0x02,        // $080E: lda $dc00, sta 2
        0xAD, 0x01, 0xDC, 0x85, 0x03,        // lda $dc01, $0816: sta 3
        0x4C, 0x0E, 0x08};                   // $0818: jmp $080E
    // clang-format on
    const TempDir dir;
    writeBytes(dir / "a.d64", writeD64("A", "01", std::vector<DiskFile>{{"A", program}}));
    ViceRun run{.image = dir / "a.d64", .ntsc = GENERATE(false, true), .cycleLimit = 10'000'000};
    run.probes = {{.address = 0x818, .read = {{2, 3}, {0x801, 20}}},
                  {.address = 0x80E, .pass = 2, .write = {{4, 0xAB}}, .joystick = joyFire + joyUp},
                  {.address = 0x816, .pass = 12, .joystick = 0, .accumulator = 0xEF},
                  {.address = 0x80E, .pass = 14, .screenshot = dir / "a b.png", .stop = true}};
    for (int spare = 0; spare < 12; ++spare)
        run.probes.insert(run.probes.begin() + 1, {.address = 0x80E, .pass = 1 + spare});
    const ViceResult result = runVice(run);
    CHECK(result.status == 0);
    CHECK(readFile(dir / "a b.png").substr(1, 3) == "PNG");
    CHECK(result.hitsOf(12).size() == 1);

    const std::vector<ProbeHit> hits = result.hitsOf(0);
    REQUIRE(hits.size() == 13);
    const auto inputs = [&](std::size_t pass) {
        const std::vector<std::uint8_t>& bytes = hits[pass - 1].bytes;
        return std::vector<int>{~bytes[0] & 31, ~bytes[1] & 255};
    };
    CHECK(inputs(1) == std::vector{0, 0});
    CHECK(inputs(2) == std::vector{joyFire + joyUp, 0});
    CHECK(inputs(12) == std::vector{joyFire + joyUp, 16});
    CHECK(inputs(13) == std::vector{0, 0});
    CHECK(hits[1].bytes[2] == 0xAB);
    CHECK(std::equal(hits[0].bytes.begin() + 3, hits[0].bytes.end(), program.begin() + 2,
                     program.begin() + 22));
    // A bad line may steal cycles from one pass, but not from two in a row.
    CHECK(std::min(hits[1].cycle - hits[0].cycle, hits[2].cycle - hits[1].cycle) == 17);
}

TEST_CASE("VICE runs a program file, and a probe types into the KERNAL's buffer") {
    // clang-format off
    const std::vector<std::uint8_t> program{
        0x01, 0x08, 0x0B, 0x08, 10, 0, 0x9E, '2', '0', '6', '1', 0, 0, 0,  // 10 SYS2061
        0x20, 0xE4, 0xFF, 0xC9, 0x20, 0x90, 0xF9,  // $080D: jsr GETIN, cmp #$20, bcc $080D
        0x8D, 0xFF, 0xD7};                         // sta $d7ff
    // clang-format on
    const TempDir dir;
    writeBytes(dir / "a.prg", program);
    const ViceRun run{.image = dir / "a.prg",
                      .cycleLimit = 10'000'000,
                      .probes = {{.address = 0x80D, .pass = 1, .keys = "Q"}}};
    CHECK(runVice(run, "x64").status == 'Q');
}
