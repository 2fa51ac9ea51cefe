#include "core/terrain/bodies.hpp"
#include "tests/c64export/game/courses.hpp"
#include "tests/c64export/kit/tools.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/every_element.hpp"
#include "tests/support/vice.hpp"

#include <fmt/format.h>

#include <regex>

namespace sixiron {
namespace {

using namespace test;

/// A kit in a folder, as `sixiron export -o course.ENDING` leaves it.
struct KitFolder {
    KitFolder(const Project& project, const KitOptions& options)
        : kit(buildKit(project, options)), ending(kitExtension(options.format)) {
        writeFile(dir / ("course" + ending), kit.main);
        for (const KitFile& file : kit.extras) {
            std::filesystem::create_directories((dir / "course-kit" / file.name).parent_path());
            writeFile(dir / "course-kit" / file.name, file.content);
        }
    }

    std::vector<std::string> shell(const std::string& commands) const {
        return {"env", "-C", dir.path(), "sh", "-ec", commands};
    }

    /// The commands in the comment that opens the example.
    std::string exampleCommands() const {
        const std::string source = extra(kit, "example" + (ending == ".h" ? ".c" : ending));
        const std::regex command("\n(?:;| \\*)     ((?:acme|64tass|cc65|cl65) .*)");
        std::string commands;
        for (std::sregex_iterator at(source.begin(), source.end(), command), end; at != end; ++at)
            commands += at->str(1) + "\n";
        return commands;
    }

    TempDir dir;
    Kit kit;
    std::string ending;
};

const std::vector<KitFormat> exampleFormats{KitFormat::Acme, KitFormat::Ca65, KitFormat::Tass64,
                                            KitFormat::C};

/// Hole 1 is two screens wide, with a mover and a row of pegs. Hole 2 has two movers, one of them large.
Project busyCourse() {
    Hole first = lawn(2);
    first.tee = {200, 170};
    first.cup = {620, 170};
    first.movers = {{.path = {{290, 150}, {290, 60}}, .period = 128, .look = "pigeon"}};
    first.pegs = {{.at = {60, 60}}, {.at = {350, 110}}, {.at = {380, 140}}, {.at = {410, 160}}};
    Hole second = lawn();
    second.movers = {{.path = {{100, 60}, {160, 60}}, .look = "alien"},
                     {.path = {{280, 80}, {240, 120}}, .radius = 16, .look = "saucer"}};
    Project project = projectOf({first, second});
    project.planets[0].look.backdrop = "none";
    return project;
}

constexpr int firstAngle = 32;

/// The frames that it takes to turn the aim, hold fire and let go.
int aimingFrames(int angle, int power) {
    return std::abs(angle - firstAngle) + power + 1;
}

/// A stroke whose flight depends on the clock, and which breaks a peg and rests on the second screen.
ShotTrace busyStroke(const BakedHole& hole) {
    for (int power = 1; power <= maxPower; ++power) {
        for (int angle = 1; angle < firstAngle; ++angle) {
            const Shot shot{angle, power, aimingFrames(angle, power)};
            const Ball ball = playShot(hole, {hole.tee}, shot);
            if (ball.status == Outcome::Rest && ball.state != 0 && ball.pixel().x > screenWidth + 20 &&
                ball.pixel() != playShot(hole, {hole.tee}, {angle, power, 0}).pixel())
                return traceShot(hole, {hole.tee}, shot);
        }
    }
    throw std::runtime_error("no stroke is that busy");
}

// The bitmap, screen memory with the sprites' pointers, colour memory, and the VIC-II.
const std::vector<MemoryRange> screenRanges{{0xE000, 8000}, {0xC000, 1024}, {0xD800, 1000}, {0xD000, 47}};

struct Shown {
    std::vector<std::uint8_t> bytes;

    int vic(int number) const { return bytes.at(static_cast<std::size_t>(10024 + number)); }
    /// The middle of a sprite that is not enlarged, on the screen.
    Pixel sprite(int number) const {
        return {vic(2 * number) + 256 * (vic(0x10) >> number & 1) - 24 + 12, vic(2 * number + 1) - 50 + 10};
    }
    /// All but the top row of cells, which has the strokes' dots.
    bool has(const Picture& picture, int firstColumn) const {
        Picture seen{40, 24, static_cast<Colour>(vic(0x21) & 15)};
        Picture wanted{40, 24, picture.background};
        for (int cell = 40; cell < 1000; ++cell) {
            const auto at = bytes.begin() + cell;
            seen.cells.push_back({{}, at[8000], at[9024]});
            std::copy_n(&bytes[8 * static_cast<std::size_t>(cell)], 8, seen.cells.back().bits.begin());
            wanted.cells.push_back(picture.at(firstColumn + cell % 40, cell / 40));
        }
        return pixelsOf(seen) == pixelsOf(wanted);
    }
};

TEST_CASE("each example, built as it says, plays the C++ engine's stroke and goes on to the next hole") {
    const KitFormat format = GENERATE(from_range(exampleFormats));
    KitOptions options = GENERATE(
        values<KitOptions>({{}, {.split = true}, {.address = 0x6400, .zeroPage = 0x1C, .split = true}}));
    options.format = format;
    const bool split = options.split;
    Project project = busyCourse();
    const KitFolder folder(project, options);
    CAPTURE(folder.ending, split, options.address);
    run(folder.shell(folder.exampleCommands()));
    if (split)
        run(folder.shell("cc1541 -q -w example.prg $(printf ' -w %s' course-kit/disk/*) example.d64"));

    const BakedHole hole = bake(project, {}).hole;
    const ShotTrace stroke = busyStroke(hole);
    const Labels labels = labelsOf(folder.kit);
    const auto at = [&](const char* label, int offset = 0) {
        return static_cast<std::uint16_t>(labels.at(label) + offset);
    };
    const auto holds = [&](const char* label, int value) {
        return fmt::format("(@cpu:${:04x} == ${:02x})", at(label), value);
    };
    // While the player aims on hole 1, sx_mover_at is called once a frame.
    const std::uint16_t frame = at("sx_mover_at");
    const ViceResult result = runVice(
        {.image = folder.dir / "example.prg",
         .disk = split ? folder.dir / "example.d64" : "",
         .ntsc = split,
         .cycleLimit = 80'000'000,
         .probes = {{.address = at("sx_frame_end"), .read = {{at("sx_ball"), ballSize}}},
                    {.address = at("sx_launch"), .pass = 1, .read = screenRanges},
                    {.address = at("sx_next_lie"), .pass = 1, .read = screenRanges, .joystick = joyFire},
                    {.address = frame,
                     .condition = holds("sx_mover_count", 2) + " && " + holds("sx_clock", 3),
                     .read = screenRanges,
                     .stop = true},
                    {.address = at("sx_init"), .write = {{at("sx_clock"), 77}}},
                    {.address = frame, .pass = 1, .joystick = joyRight},
                    {.address = frame, .pass = 1 + firstAngle - stroke.shot.angle, .joystick = joyFire},
                    {.address = frame, .pass = stroke.shot.clock, .joystick = 0},
                    // The second stroke is the gentlest, and is dropped into the cup.
                    {.address = frame,
                     .condition = holds("sx_power", 1) + " && " +
                                  holds("sx_broken", stroke.frames.back().state & 0xFF),
                     .joystick = 0},
                    {.address = at("sx_launch"),
                     .pass = 2,
                     .write = {{at("sx_lie"), static_cast<std::uint8_t>(hole.cup.x)},
                               {at("sx_lie", 1), static_cast<std::uint8_t>(hole.cup.x >> 8)},
                               {at("sx_angle"), 192}}}}},
        "x64");
    REQUIRE(result.status == 0);

    const std::vector<ProbeHit> frames = result.hitsOf(0);
    REQUIRE(frames.size() > stroke.frames.size());
    for (std::size_t i = 0; i < stroke.frames.size(); ++i)
        REQUIRE(std::ranges::equal(frames[i].bytes, ballBytes(stroke.frames[i])));
    const double cyclesASecond = split ? 1'022'727 : 985'248;
    CHECK(10 * cyclesASecond / static_cast<double>(frames[11].cycle - frames[1].cycle) ==
          Approx(50).epsilon(0.05));

    const Shown aiming{result.hitsOf(1).at(0).bytes};
    CHECK(aiming.has(pictureOf(project, {}, WideHoles::AsBitmap), 0));
    CHECK(aiming.vic(0x15) == 0b10111);  // All but the flag.
    CHECK(aiming.sprite(0) == hole.tee);
    CHECK(aiming.sprite(4) == poseAt(hole.clockedBodies()[0], stroke.shot.clock - 1).centre);

    const Shown next{result.hitsOf(3).at(0).bytes};
    CHECK(next.has(pictureOf(project, {0, 1}), 0));
    CHECK(next.vic(0x15) == 0b111111);
    CHECK(next.vic(0x1D) == 0b100000);

    const Ball& ball = stroke.frames.back();
    std::vector<Peg>& pegs = project.planets[0].holes[0].pegs;
    for (std::ptrdiff_t peg = std::ssize(pegs) - 1; peg >= 0; --peg)
        if ((ball.state >> peg & 1) != 0)
            pegs.erase(pegs.begin() + peg);
    const Shown rested{result.hitsOf(2).at(0).bytes};
    CHECK(rested.has(pictureOf(project, {}, WideHoles::AsBitmap), 40));
    CHECK(rested.sprite(0) == Pixel{ball.pixel().x - screenWidth, ball.pixel().y});
    CHECK(rested.sprite(3).x == hole.cup.x - screenWidth);
}

TEST_CASE("the examples open doors, break shapes and take coins") {
    const Project project = everyElement();
    const KitFolder folder(project, {.format = GENERATE(KitFormat::Acme, KitFormat::C)});
    CAPTURE(folder.ending);
    run(folder.shell(folder.exampleCommands()));
    const Labels labels = labelsOf(folder.kit);
    const ViceResult result =
        runVice({.image = folder.dir / "example.prg",
                 .probes = {{.address = labels.at("sx_next_lie"), .read = screenRanges, .stop = true},
                            {.address = labels.at("sx_mover_at"), .pass = 1, .joystick = joyFire},
                            {.address = labels.at("sx_mover_at"), .pass = 20, .joystick = 0},
                            {.address = labels.at("sx_launch"),
                             .write = {{labels.at("sx_angle"), 64}, {labels.at("sx_power"), 50}}}}},
                "x64");
    HolePicture picture = drawHole(project.planets[0].holes[0], bake(project, {}), project.planets[0]);
    picture.capsules.clear();
    const Shown rested{result.hitsOf(0).at(0).bytes};
    CHECK(rested.has(pictureAt(picture, 1U << firstCoinBit | 1U << firstSwitchBit | 1U << 15, 0), 0));
}

TEST_CASE("each example builds around the first bundled course, and around the grand tour's split kit") {
    const Project project = loadCourse(GENERATE("first-tee", "grand-tour"));
    for (const KitFormat format : exampleFormats) {
        const KitFolder folder(project, {.format = format});
        CAPTURE(project.title, folder.ending);
        run(folder.shell(folder.exampleCommands()));
        CHECK(readFile(folder.dir / "example.prg").starts_with("\x01\x08"));
    }
}

TEST_CASE("a C program that includes the kit gets the engine's answers through the prototypes") {
    Hole lawnWithPatrol = lawn();
    lawnWithPatrol.movers = {{.path = {{20, 170}, {100, 170}}, .period = 128}};
    lawnWithPatrol.coins = {{{300, 20}}, {{40, 174}}};
    lawnWithPatrol.switches = {{{40, 174}, "a"}};
    lawnWithPatrol.zones = {zoneBox(0, 0, 320, 200, {}, 0.5)};
    const Project project = projectOf({lawnWithPatrol});
    const KitFolder folder(project, {.format = KitFormat::C});
    writeFile(folder.dir / "main.c", R"(
        #include "course.h"
        #include "course-kit/sixiron.h"
        #define ANSWERS ((int*)0xC000)
        void main(void) {
            sx_install();
            sx_init();
            ANSWERS[0] = sx_set_hole((const void*)SX_MATHS_SQUARES_LO);
            ANSWERS[1] = sx_set_hole((const void*)SX_HOLE_1);
            ANSWERS[2] = sx_multiply(123, 211);
            ANSWERS[3] = 0;
            for (sx_clock = 0; sx_clock < 128; ++sx_clock)
                ANSWERS[3] += sx_covered();
            sx_clock = 40;
            sx_mover_at(0);
            ANSWERS[4] = sx_mover_x;
            sx_angle = 50;
            sx_power = 40;
            sx_launch();
            while (sx_step() == SX_MOVING) {}
            sx_next_lie();
            ANSWERS[5] = sx_lie.x;
            ANSWERS[6] = sx_lie.coins << 8 | sx_lie.switches;
            ANSWERS[7] = sx_coins << 8 | sx_switches;
            ANSWERS[8] = sx_events;
            sx_init();
        })");
    run(folder.shell("cl65 -t c64 -O -o main.prg main.c course-kit/sixiron.s"));
    const ViceResult result = runVice({.image = folder.dir / "main.prg",
                                       .probes = {{.address = labelsOf(folder.kit).at("sx_init"),
                                                   .pass = 2,
                                                   .read = {{0xC000, 18}},
                                                   .stop = true}}},
                                      "x64");
    const std::vector<std::uint8_t> bytes = result.hits.at(0).bytes;
    std::vector<int> answers;
    for (std::size_t at = 0; at < bytes.size(); at += 2)
        answers.push_back(bytes[at] + 256 * bytes[at + 1]);

    const BakedHole hole = bake(project, {}).hole;
    int covered = 0;
    for (int clock = 0; clock < 128; ++clock)
        covered += isCovered(hole, hole.tee, clock) ? 1 : 0;
    REQUIRE(covered > 0);
    CHECK(answers == std::vector{1, 0, 123 * 211, covered, poseAt(hole.clockedBodies()[0], 40).centre.x,
                                 playShot(hole, {hole.tee}, {50, 40, 40}).pixel().x, 0x201, 0x201, 16});
}

TEST_CASE("a program that would be broken by its place in memory does not link") {
    const auto [options, commands, cause] = GENERATE(table<KitOptions, std::string, std::string>({
        {{.format = KitFormat::Ca65}, "cl65 -t c64 -C c64-asm.cfg course.s", "runs only at $1000"},
        {{.format = KitFormat::C, .address = 0x3800, .split = true}, "", "overlaps the program"},
        {{.format = KitFormat::C, .zeroPage = 0x02}, "", "overlaps cc65's"},
    }));
    const KitFolder folder(projectOf({lawn()}), options);
    const ProgramResult result =
        runProgram(folder.shell(commands.empty() ? folder.exampleCommands() : commands));
    INFO(result.err);
    CHECK(result.status != 0);
    CHECK(result.err.find(cause) != std::string::npos);
}

}  // namespace
}  // namespace sixiron
