#include "app/services/artwork.hpp"
#include "app/services/files.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/picture.hpp"
#include "c64export/media/d64.hpp"
#include "core/engine/ball.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/vice.hpp"

#include <QImage>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>
#include <unistd.h>

// export, render and verify as users run them, judged by VICE and other disk tools.

namespace sixiron {
namespace {

namespace fs = std::filesystem;
using namespace test;
using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// A folder with a copy of first-tee, in which the program runs.
struct Workshop {
    TempDir dir;
    std::string file = "my course.golf.json";
    Project project = loadCourse("first-tee");
    Words prefix{};  ///< What runs the program.

    Workshop() { fs::copy_file(coursePath("first-tee"), dir / file); }

    void save() const { saveProject(dir / file, project); }

    ProgramResult run(const std::string& name, const Words& arguments) const {
        Words command{"env", "-u", "DISPLAY", "-C", dir.path()};
        command.insert(command.end(), prefix.begin(), prefix.end());
        command.insert(command.end(), {buildPath("bin/sixiron"), name, file});
        command.insert(command.end(), arguments.begin(), arguments.end());
        return runProgram(command);
    }

    Json json(const std::string& name, Words arguments, int status = 0) const {
        arguments.emplace_back("--json");
        const ProgramResult result = run(name, arguments);
        INFO(result.out.substr(0, 2000) << result.err);
        REQUIRE(result.status == status);
        return Json::parse(result.out);
    }

    Labels labels(const std::string& name) const { return parseLabels(readFile(dir / name)); }

    std::set<std::string> listing() const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(dir.path()))
            names.insert(entry.path().lexically_relative(dir.path()));
        return names;
    }

    /// A program in the folder that stands in for the emulator.
    std::string script(const std::string& body) const {
        writeFile(dir / "emulator", "#!/bin/sh\n" + body + '\n');
        fs::permissions(dir / "emulator", fs::perms::owner_all);
        return dir / "emulator";
    }
};

TEST_CASE_METHOD(Workshop,
                 "cc1541 and c1541 accept first-tee's disk, and count the blocks that export prints") {
    const Json printed = json("export", {"-o", "out.d64"});
    CHECK(printed["files"] == Json{"out.d64", "out.lbl"});
    CHECK(printed["problems"].empty());
    const std::string image = readFile(dir / "out.d64");
    const ProgramResult listed = runProgram({"c1541", "-attach", dir / "out.d64", "-validate", "-list"});
    CHECK(listed.status == 0);
    CHECK(has(listed.out, "\"first tee\""));
    CHECK(has(listed.out, fmt::format("\n{} blocks free", diskBlocks - printed["blocks"].get<int>())));
    CHECK((readFile(dir / "out.d64") == image));
    CHECK(runProgram({"cc1541", "-V", dir / "out.d64"}).status == 0);
}

TEST_CASE_METHOD(Workshop,
                 "the export sinks a ball in VICE, with sx_ball equal to shoot's state on every frame") {
    const auto [output, ntsc] = GENERATE(table<std::string, bool>(
        {{"out.d64", false}, {"out.d64", true}, {"out.prg", false}, {"out.crt", true}}));
    CAPTURE(output, ntsc);
    // The first stroke lands in the pond, so the solver's route from the tee follows it.
    const std::string shots =
        "32:34," + json("solve", {"--hole", "2", "--quick"})["holes"][0]["shots"].get<std::string>();
    const Json strokes = json("shoot", {"--hole", "2", "--shots", shots})["shots"];
    REQUIRE(strokes.front()["outcome"] == "hazard");
    REQUIRE(strokes.back()["outcome"] == "holed");
    Words expected;
    for (const Json& stroke : strokes)
        for (const Json& frame : stroke["frames"])
            expected.push_back(frame["state"]);

    json("export", {"-o", output, "--hole", "2", "--shots", shots, "--no-solve"});
    const Labels at = labels("out.lbl");
    const ViceResult result =
        runVice({.image = dir / output,
                 .ntsc = ntsc,
                 .probes = {{.address = at.at("sx_frame_end"), .read = {{at.at("sx_ball"), ballSize}}},
                            {.address = at.at("sx_frame_begin")},
                            {.address = at.at("sx_frame_end"),
                             .pass = static_cast<int>(expected.size()),
                             .read = {{at.at("sx_ball"), ballSize}},
                             .stop = true}}},
                output == "out.d64" && !ntsc ? "x64sc" : "x64");
    REQUIRE(result.status == 0);
    CHECK(result.hitsOf(1).size() == expected.size());
    std::vector<ProbeHit> hits = result.hitsOf(0);
    hits.resize(expected.size() - 1);
    hits.push_back(result.hitsOf(2).at(0));
    for (std::size_t i = 0; i < expected.size(); ++i) {
        std::string state;
        for (const std::uint8_t byte : hits[i].bytes)
            state += fmt::format("{:02x}", byte);
        CAPTURE(i);
        REQUIRE(state == expected[i]);
    }
}

TEST_CASE_METHOD(Workshop, "render equals VICE's screenshot below the status line") {
    const auto [hole, ntsc] = GENERATE(table<std::string, bool>({{"2", false}, {"3", true}}));
    project.planets[1].holes[0].pegs = {{.at = {150, 60}}, {.at = {171, 75}, .radius = 7}};
    save();
    json("render", {"--hole", hole, "-o", "ours.png"});
    json("export", {"--hole", hole, "-o", "out.prg", "--no-solve"});
    const Labels at = labels("out.lbl");
    const std::uint16_t aiming = at.at("sx_aiming");
    const ViceResult result =
        runVice({.image = dir / "out.prg",
                 .ntsc = ntsc,
                 .probes = {{.address = aiming, .pass = 1, .write = {{at.at("sx_sprite_mask"), 0}}},
                            {.address = aiming,
                             .pass = 6,
                             .read = {{at.at("sx_view"), 2}},
                             .screenshot = dir / "vice.png",
                             .stop = true}}});
    REQUIRE(result.status == 0);
    const std::vector<std::uint8_t> view = result.hitsOf(1).at(0).bytes;
    const QImage ours(QString::fromStdString(dir / "ours.png"));
    const QImage theirs(QString::fromStdString(dir / "vice.png"));
    const HoleRef ref = allHoles(project).at(std::stoul(hole) - 1);
    REQUIRE(ours.size() == QSize(project.planets[ref.planet].holes[ref.hole].width(), screenHeight));
    const ScreenshotOrigin origin = screenshotOrigin(ntsc);
    // Water and lava ripple, and the game may be half way from one phase to the next.
    const Planet& planet = project.planets[ref.planet];
    const HolePicture drawn = drawHole(planet.holes[ref.hole], bake(project, ref), planet);
    std::vector<QImage> phases{ours};
    for (int phase = 1; phase < phaseCount; ++phase)
        phases.push_back(toQImage(pixelsOf(pictureAt(drawn, 0, phase * phaseFrames))));
    CHECK(ours == toQImage(pixelsOf(pictureAt(drawn, 0, 0))));
    int different = 0;
    for (int y = statusHeight; y < screenHeight; ++y)
        for (int x = 0; x < screenWidth; ++x)
            different += std::ranges::none_of(phases, [&](const QImage& phase) {
                return phase.pixel(view[0] + 256 * view[1] + x, y) ==
                       theirs.pixel(origin.x + x, origin.y + y);
            });
    CHECK(different == 0);
}

TEST_CASE_METHOD(Workshop,
                 "the same project gives the same bytes in any folder, locale, time zone and core count") {
    Workshop other;
    other.prefix = {"TZ=Asia/Tokyo", "LC_ALL=C", "taskset", "-c", std::to_string(sched_getcpu())};
    for (const char* output : {"out.d64", "out.crt", "kit.s"}) {
        const Json files = json("export", {"-o", output})["files"];
        REQUIRE(other.json("export", {"-o", output})["files"] == files);
        for (const Json& name : files)
            CHECK((readFile(dir / name.get<std::string>()) == readFile(other.dir / name.get<std::string>())));
    }
}

TEST_CASE_METHOD(Workshop, "the format comes from --format, or else from the output's ending") {
    for (const char* format : {"d64", "prg", "crt", "bin", "ca65", "acme", "64tass", "kickass", "c"}) {
        const Json printed = json("export", {"-o", "x.out", "--format", format, "--no-solve", "--hole", "1"});
        CHECK(printed["format"] == format);
        for (const Json& name : printed["files"])
            CHECK(fs::file_size(dir / name.get<std::string>()) > 0);
    }
    CHECK(json("export", {"-o", "X.PRG", "--no-solve"})["format"] == "prg");
    CHECK(json("export", {"-o", "game", "--no-solve"})["format"] == "d64");
}

TEST_CASE_METHOD(Workshop, "an export that cannot be made has status 2, a cause, and writes nothing") {
    const auto [arguments, cause] = GENERATE(table<Words, std::string>({
        {{"-o", "./my course.golf.json"}, "would replace the input"},
        {{"-o", "link.d64"}, "would replace the input"},
        {{"-o", "out.lbl"}, "label file"},
        {{"-o", "taken.d64"}, "taken.lbl: cannot be written: it is a folder"},
        {{"-o", "missing/out.d64"}, "cannot be written"},
        {{"-o", "out.asm"}, "--format"},
        {{"-o", "out.d64", "--shots", "32:40"}, "--hole"},
        {{"-o", "out.d64", "--hole", "4"}, "from 1 to 3"},
        {{"-o", "out.d64", "--address", "0x4000"}, "for the kit"},
        {{"-o", "out.d64", "--format", "d64", "--cartridge", "magicdesk"}, "for the format crt"},
        {{"-o", "out.s", "--address", "C000"}, "such as 0xC000"},
    }));
    fs::create_symlink(file, dir / "link.d64");
    fs::create_directory(dir / "taken.lbl");
    const std::set<std::string> before = listing();
    Words all = arguments;
    all.emplace_back("--no-solve");
    const ProgramResult result = run("export", all);
    CAPTURE(arguments, result.err);
    CHECK(result.status == 2);
    CHECK(has(result.err, cause));
    CHECK(listing() == before);
    CHECK((readFile(dir / file) == readFile(coursePath("first-tee"))));
}

TEST_CASE_METHOD(Workshop, "a full disk or a read-only folder leaves every old file whole") {
    // The kit's main file fits under the limit, and its example does not.
    const auto [output, fault] = GENERATE(table<std::string, std::string>(
        {{"old.d64", "full"}, {"old.bin", "full"}, {"old.d64", "read-only"}}));
    Words arguments{"-o", output, "--no-solve"};
    if (output == "old.bin")
        arguments.emplace_back("--split");
    Json files = json("export", arguments)["files"];
    // An example that is there and edited would be left alone.
    if (const auto example = std::find(files.begin(), files.end(), "old-kit/example.a");
        example != files.end()) {
        fs::remove(dir / example->get<std::string>());
        files.erase(example);
    }
    const std::uintmax_t room = output == "old.bin" ? fs::file_size(dir / output) : 100'000;
    for (const Json& name : files)
        writeFile(dir / name.get<std::string>(), "old");
    const std::set<std::string> before = listing();
    if (fault == "full") {
        prefix = {"prlimit", "--fsize=" + std::to_string(room)};
    } else {
        fs::permissions(dir.path(), fs::perms(0555));
        if (geteuid() == 0)
            prefix = {"setpriv", "--bounding-set=-dac_override"};
    }
    const ProgramResult result = run("export", arguments);
    fs::permissions(dir.path(), fs::perms::owner_all);
    CAPTURE(output, fault, result.err);
    CHECK(result.status == 2);
    CHECK(has(result.err, "cannot be written"));
    CHECK(listing() == before);
    for (const Json& name : files)
        CHECK(readFile(dir / name.get<std::string>()) == "old");
}

TEST_CASE_METHOD(Workshop, "a hole with an error stops the export with status 1") {
    project.planets[0].holes[1].tee = {150, 100};
    save();
    for (const char* output : {"out.d64", "out.s"})
        CHECK(json("export", {"-o", output}, 1)["problems"][0]["path"] == "planets[0].holes[1].tee");
    CHECK(listing() == std::set{file});
}

TEST_CASE_METHOD(Workshop,
                 "lost letters export with a warning, and verify plays a hole that cannot be finished") {
    project.title = "Golf, \"d'été\": ⛳";
    project.planets.resize(1);
    save();
    const Json problems = json("export", {"-o", "out.d64"})["problems"];
    REQUIRE(problems.size() == 1);
    CHECK(problems[0]["path"] == "title");
    CHECK(has(problems[0]["message"].get<std::string>(), "⛳"));
    CHECK(runProgram({"cc1541", "-V", dir / "out.d64"}).status == 0);

    Hole& hole = project.planets[0].holes[0];
    hole.shapes.push_back(
        {"rock",
         {{240, 160}, {240, 100}, {310, 100}, {310, 160}, {300, 160}, {300, 110}, {250, 110}, {250, 160}}});
    save();
    const Json holes = json("verify", {})["holes"];
    REQUIRE(holes.size() == 2);
    CHECK((holes[0]["matches"] == true && holes[0]["holed"] == false && holes[0]["frames"] > 0));
    CHECK((holes[1]["matches"] == true && holes[1]["holed"] == true));
}

TEST_CASE_METHOD(Workshop, "the user's pictures reach the disk, and are never replaced by it") {
    json("export", {"-o", "plain.d64", "--no-solve"});
    project.game.sprites["flag"] = "art\\my flag.png";
    save();
    CHECK(has(json("export", {"-o", "out.d64"}, 2)["error"].get<std::string>(), "game.sprites.flag"));
    fs::create_directory(dir / "art");
    QImage flag(24, 21, QImage::Format_ARGB32);
    flag.fill(Qt::red);
    REQUIRE(flag.save(QString::fromStdString(dir / "art/my flag.png")));
    json("export", {"-o", "out.d64", "--no-solve"});
    CHECK((readFile(dir / "out.d64") != readFile(dir / "plain.d64")));
    json("export", {"-o", "art/my flag.png", "--no-solve"}, 2);
}

TEST_CASE_METHOD(Workshop, "verify reports the first frame in which the C64 differs") {
    // This emulator spoils the low byte of the ball's x before the 7th frame.
    json("export", {"-o", "out.d64", "--no-solve"});
    const Labels at = labels("out.lbl");
    const std::string emulator = script(fmt::format("sed -i '$d' script\nprintf '%s\\n' 'trace exec {:04x}' "
                                                    "'ignore 3 6' 'command 3 \"> {:04x} 55; disable 3\"' x "
                                                    ">>script\nexec x64 \"$@\"",
                                                    at.at("sx_frame_begin"), at.at("sx_ball") + 4));
    const Words arguments{"--hole", "1", "--shots", "32:40", "--emulator", emulator};
    const Json hole = json("verify", arguments, 1)["holes"][0];
    CHECK(hole["matches"] == false);
    CHECK(hole["difference"]["stroke"] == 1);
    CHECK(hole["difference"]["frame"] == 7);
    CHECK(hole["difference"]["expected"] ==
          json("shoot", {"--hole", "1", "--shots", "32:40"})["shots"][0]["frames"][6]["state"]);
}

TEST_CASE_METHOD(Workshop, "verify fails, and says why, without VICE or with one that does not run") {
    const ProgramResult broken = run("verify", {"--hole", "1", "--emulator", script("echo no ROMs; exit 3")});
    CHECK(broken.status == 1);
    CHECK((has(broken.err, "no ROMs") && has(broken.err, "status 3")));
    prefix = {"PATH=" + dir.path().string()};
    CHECK(has(json("verify", {}, 1)["error"].get<std::string>(), "Install VICE"));
}

TEST_CASE_METHOD(Workshop, "a game too large for a side goes on to a second, from which verify plays") {
    std::vector<Hole>& holes = project.planets[1].holes;
    holes.resize(130, Hole(holes[0]));
    save();
    CHECK(json("export", {"-o", "out.d64", "--no-solve"})["files"] ==
          Json{"out.d64", "out-2.d64", "out.lbl"});
    CHECK(runProgram({"cc1541", "-V", dir / "out-2.d64"}).status == 0);
    CHECK(json("verify", {"--hole", "132", "--shots", "40:30"})["holes"][0]["matches"] == true);
}

TEST_CASE_METHOD(Workshop, "verify holes out on every hole of the grand tour, with no difference") {
    file = coursePath("grand-tour");
    const Json holes = json("verify", {})["holes"];
    REQUIRE(holes.size() == allHoles(loadCourse("grand-tour")).size());
    for (const Json& hole : holes) {
        CAPTURE(hole.dump());
        CHECK((hole["matches"] == true && hole["holed"] == true));
    }
}

TEST_CASE_METHOD(Workshop, "an EasyFlash's scores are carried over to the next, or else kept in a backup") {
    json("export", {"-o", "out.crt", "--no-solve"});
    const std::string fresh = readFile(dir / "out.crt");
    // A packet for the low chip of bank 48.
    const std::string scores =
        std::string("CHIP\0\0\x20\x10\0\2\0\x30\x80\0\x20\0", 16) + std::string(0x2000, 's');
    writeFile(dir / "out.crt", fresh + scores);
    CHECK(json("export", {"-o", "out.crt", "--no-solve"})["backups"].empty());
    CHECK((readFile(dir / "out.crt") == fresh + scores));

    CHECK(has(run("export", {"-o", "out.crt", "--cartridge", "magicdesk", "--no-solve"}).out,
              "keeps no scores"));
    CHECK((readFile(dir / "out.crt.bak") == fresh + scores));
}

TEST_CASE_METHOD(Workshop, "verify passes on NTSC, and from either cartridge") {
    const Words arguments = GENERATE(Words{"--ntsc"}, Words{"--format", "crt"},
                                     Words{"--format", "crt", "--cartridge", "magicdesk", "--ntsc"});
    const Json holes = json("verify", arguments)["holes"];
    REQUIRE(holes.size() == 3);
    for (const Json& hole : holes)
        CHECK((hole["matches"] == true && hole["holed"] == true));
}

}  // namespace
}  // namespace sixiron
