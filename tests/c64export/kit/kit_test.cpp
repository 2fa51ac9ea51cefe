#include "c64export/art/hole_picture.hpp"
#include "c64export/kit/relocation.hpp"
#include "c64export/pack/hole_image.hpp"
#include "tests/c64export/kit/tools.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/every_element.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace sixiron {
namespace {

using namespace test;
using Catch::Matchers::Predicate;

/// What the format's own tool makes of a file of the kit.
std::string translate(KitFormat format, const std::string& source, int address, const std::string& array) {
    const TempDir dir;
    const std::string in = dir / ("in" + std::string(kitExtension(format)));
    const std::string out = dir / "out";
    writeFile(in, source);
    if (format == KitFormat::Ca65) {
        run({"ca65", "-o", dir / "in.o", in});
        writeFile(dir / "cfg",
                  "MEMORY { M: start = %S, size = $10000 - %S, file = %O; } SEGMENTS { CODE: load = M; }");
        run({"ld65", "-S", std::to_string(address), "-C", dir / "cfg", "-o", out, dir / "in.o"});
    } else if (format == KitFormat::Acme) {
        run({"acme", "--setpc", std::to_string(address), "-f", "plain", "-o", out, in});
    } else if (format == KitFormat::Tass64) {
        run({"64tass", "-q", "-b", "-o", out, in});
    } else {
        writeFile(dir / "main.c",
                  fmt::format("#include \"in.h\"\n#include <stdio.h>\nint main(void) {{ return "
                              "fwrite({0}, sizeof {0}, 1, stdout) != 1; }}\n",
                              array));
        run({"cc", "-std=c99", "-Wall", "-o", dir / "main", dir / "main.c"});
        run({"cc65", "-t", "c64", "-o", dir / "main.s", dir / "main.c"});
        return runProgram({dir / "main"}).out;
    }
    return readFile(out);
}

/// Names that try to leave a comment or a string in each language.
Project awkwardProject() {
    Project project = loadCourse("first-tee");
    project.title = "\"; !byte 1\n.byte 2 */ // \\";
    project.author = "Zoë O'Neil, 山田 ?\?/";
    project.planets[0].name = "a\r\n#error\n{0} $ % \\";
    project.planets[0].holes[0].name = std::string("nul\0here ?\?/", 12);
    return project;
}

TEST_CASE("each assembler and the C compiler make the bin format's bytes, whatever the names") {
    const Project project = awkwardProject();
    KitOptions options{.address = 0x4000, .zeroPage = 0x31, .split = GENERATE(false, true)};
    const Kit bin = buildKit(project, options);
    REQUIRE(bin.split == options.split);
    REQUIRE(std::ssize(bin.main) == bin.bytes);
    for (const KitFormat format : {KitFormat::Ca65, KitFormat::Acme, KitFormat::Tass64, KitFormat::C}) {
        options.format = format;
        const std::string ending(kitExtension(format));
        CAPTURE(ending);
        const Kit kit = buildKit(project, options);
        CHECK((translate(format, kit.main, options.address, "sx_kit_bytes") == bin.main));
        if (kit.split)
            CHECK((translate(format, extra(kit, "hole-2" + ending), 0x2345, "sx_hole_2_bytes") ==
                   extra(bin, "hole-2.bin")));
    }
}

TEST_CASE("the relocated engine is what ld65 links from the kit's own source") {
    const EngineBuild build{GENERATE(false, true), GENERATE(false, true)};
    const auto place = GENERATE(values<EnginePlace>({{0x0200, 0xC000, 0x02}, {0x9700, 0x0400, 0x8D}}));
    const Kit kit = buildKit(loadCourse("first-tee"), {.address = place.address,
                                                       .zeroPage = place.zeroPage,
                                                       .workspace = place.workspace,
                                                       .engine = build,
                                                       .hole = 1,
                                                       .split = true});
    const TempDir dir;
    std::filesystem::create_directory(dir / "engine");
    for (const KitFile& file : kit.extras)
        if (file.name.starts_with("engine/"))
            writeFile(dir / file.name, file.content);
    run({"ca65", "-D", fmt::format("SX_QUARTER_SQUARES={:d}", build.quarterSquares), "-D",
         fmt::format("SX_UNINTENDED_OPCODES={:d}", build.unintendedOpcodes), "-o", dir / "engine.o",
         dir / "engine/engine.s"});
    run({"ld65", "-D", fmt::format("SX_LINK_ADDRESS={}", place.address), "-D",
         fmt::format("SX_LINK_WORKSPACE={}", place.workspace), "-D",
         fmt::format("SX_LINK_ZERO_PAGE={}", place.zeroPage), "-C", dir / "engine/engine.cfg", "-Ln",
         dir / "labels", "-o", dir / "engine.bin", dir / "engine.o"});

    const std::string linked = readFile(dir / "engine.bin");
    REQUIRE(std::ssize(linked) == engineSize(build).code);
    CHECK(kit.main.starts_with(linked));
    const Labels ours = labelsOf(kit);
    const Labels theirs = parseLabels(readFile(dir / "labels"));
    for (const char* name : {"sx_init", "sx_step", "sx_ball", "sx_status", "sx_lie", "sx_mover_y"})
        CHECK(ours.at(name) == theirs.at(name));
}

TEST_CASE("the kit's symbols point at the course, the holes and the tables") {
    Project project = loadCourse("first-tee");
    project.planets[0].holes[1].par.reset();
    const Kit kit = buildKit(project, {.pars = {9, 4}});
    const Labels labels = labelsOf(kit);
    const auto from = [&](int address) {
        return kit.main.substr(static_cast<std::size_t>(address - 0x1000));
    };
    const auto byteAt = [&](const std::string& label, int index) {
        return from(labels.at(label) + index)[0] & 0xFF;
    };
    const auto wordAt = [&](const std::string& label, int index) {
        return byteAt(label + "_lo", index) | byteAt(label + "_hi", index) << 8;
    };

    CHECK(std::string(from(labels.at("sx_course_title")).c_str()) == "FIRST TEE");
    CHECK(std::string(from(labels.at("sx_hole_2_name")).c_str()) == "THE POND");
    CHECK(byteAt("sx_course_pars", 0) == 2);
    CHECK(byteAt("sx_course_pars", 1) == 4);
    CHECK(byteAt("sx_course_planets", 2) == 2);
    // 9.81 m/s² at 32 px a metre and 50 frames a second, in 65536ths.
    CHECK(byteAt("sx_planet_1", 3) * 256 + byteAt("sx_planet_1", 4) == std::lround(9.81 * 32 / 2500 * 65536));
    for (int n = 0; n < 256; ++n) {
        REQUIRE(wordAt("sx_maths_squares", n) == n * n);
        REQUIRE(std::abs(static_cast<std::int16_t>(wordAt("sx_maths_sines", n)) -
                         16384 * std::sin(n * std::numbers::pi / 128)) <= 1);
    }
    for (int index = 0; const HoleRef ref : allHoles(project)) {
        const Bake baked = bake(project, ref);
        const std::vector<std::uint8_t> image = encodeHole(baked.hole).bytes;
        const std::vector<std::uint8_t> picture =
            drawHole(project.planets[ref.planet].holes[ref.hole], baked, project.planets[ref.planet]).bytes;
        CHECK(from(wordAt("sx_course_holes", index)).starts_with(std::string(image.begin(), image.end())));
        CHECK(from(wordAt("sx_course_pictures", index))
                  .starts_with(std::string(picture.begin(), picture.end())));
        if (index == 0) {
            const std::string koala = extra(kit, "pictures/hole-1-1.koa");
            CHECK(readKoala(std::vector<std::uint8_t>(koala.begin(), koala.end())) == decodePicture(picture));
        }
        ++index;
    }
}

TEST_CASE("the kit has a hole's own wind, coins and capsules, and a planet's own strength") {
    Project project = everyElement();
    project.planets[0].strength = 20;
    const Kit kit = buildKit(project, {});
    const Labels labels = labelsOf(kit);
    const auto byteAt = [&](const std::string& label, int index = 0) {
        return kit.main.at(static_cast<std::size_t>(labels.at(label) + index - 0x1000)) & 0xFF;
    };
    const auto fraction = [&](const std::string& label, int index) {
        return 256 * byteAt(label, index + 3) + byteAt(label, index + 4);
    };
    CHECK(byteAt("sx_course_winds") == 0x80);
    CHECK(fraction("sx_course_winds", 0) == std::lround(0.2 * 32 / 2500 * 65536));
    CHECK(fraction("sx_planet_1", 5) == std::lround(3.0 * 32 / 2500 * 65536));
    CHECK(fraction("sx_planet_1", 15) == std::lround(20.0 / 64 * 32 / 50 * 65536));
    CHECK(byteAt("sx_course_coins") == 3);
    const int offset = byteAt("sx_course_capsule_offsets_lo") + 256 * byteAt("sx_course_capsule_offsets_hi");
    CHECK(labels.at("sx_hole_1") + offset == labels.at("sx_hole_1_capsules"));

    // The second mover is a level capsule, 48 px by 8, and the third a disc.
    const auto word = [&](int index) {
        return byteAt("sx_hole_1_capsules", index) + 256 * byteAt("sx_hole_1_capsules", index + 1);
    };
    const int shape = word(2) + word(word(2) + 2);
    CHECK(byteAt("sx_hole_1_capsules", shape) == 8 / 2);
    CHECK(byteAt("sx_hole_1_capsules", shape + 2) == 64 - 48 / 4);
    CHECK(word(4) == 0);
}

TEST_CASE("holes that do not fit beside the engine get files of their own") {
    Project project = loadCourse("first-tee");
    project.planets[0].holes.resize(20, Hole(project.planets[0].holes[1]));
    const Kit kit = buildKit(project, {});
    CHECK(kit.split);
    CHECK(!labelsOf(kit).contains("sx_course_holes_lo"));
    CHECK((extra(kit, "hole-20.bin") == extra(kit, "hole-2.bin")));
}

TEST_CASE("a place where the engine cannot run is refused with the cause") {
    const auto [options, cause] = GENERATE(table<KitOptions, std::string>({
        {{.address = 0x1010}, "start on a page"},
        {{.address = 0x0100}, "between $0200"},
        {{.address = 0xFF00}, "end of memory"},
        {{.address = 0xC000, .workspace = 0x0400}, "I/O"},
        {{.zeroPage = 0xF0}, "zero page"},
        {{.zeroPage = 0x01}, "zero page"},
        {{.workspace = 0x1100}, "overlaps"},
        {{.workspace = 0x0F00}, "overlaps"},
        {{.workspace = 0xD000}, "I/O"},
    }));
    CAPTURE(cause);
    CHECK_THROWS_WITH(buildKit(loadCourse("first-tee"), options),
                      Predicate<std::string>([&text = cause](const std::string& message) {
                          return message.find(text) != std::string::npos;
                      }));
}

TEST_CASE("addresses are read in hex and decimal") {
    for (const char* text : {"$C000", "$c000", "0xC000", "49152"})
        CHECK(parseAddress(text) == 0xC000);
    for (const char* text : {"", "$", "C000", "$10000", "-1", "49152x"})
        CHECK(!parseAddress(text));
}

TEST_CASE("a zero page that overlaps the KERNAL's, or in C cc65's, is warned of") {
    const int lastClear = 0x90 - engineSize({}).zeroPage;
    const auto [format, zeroPage, warning] = GENERATE_COPY(table<KitFormat, int, std::string>({
        {KitFormat::C, KitOptions{}.zeroPage, ""},
        {KitFormat::Ca65, lastClear, ""},
        {KitFormat::Ca65, lastClear + 1, "KERNAL"},
        {KitFormat::Bin, 0x80, "KERNAL"},
        {KitFormat::Acme, 0x02, ""},
        {KitFormat::C, 0x1B, "cc65"},
    }));
    CAPTURE(zeroPage);
    const Kit kit = buildKit(loadCourse("first-tee"), {.format = format, .zeroPage = zeroPage, .hole = 1});
    REQUIRE(kit.problems.size() == (warning.empty() ? 0 : 1));
    for (const Problem& problem : kit.problems) {
        CHECK(problem.severity == Severity::Warning);
        CHECK(problem.message.find(warning) != std::string::npos);
    }
}

}  // namespace
}  // namespace sixiron
