#include "app/services/files.hpp"
#include "app/services/films.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/pack/film_items.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

namespace sixiron {
namespace {

using namespace test;

/// A project of one hole, with a second of video as its film.
struct Cinema {
    Cinema() {
        REQUIRE(runProgram({"ffmpeg", "-v", "error", "-f", "lavfi", "-i", "testsrc=s=128x64:d=0.96",
                            folder / "a.gif"})
                    .status == 0);
        Project project = loadCourse("first-tee");
        project.planets.resize(1);
        project.planets[0].holes.resize(1);
        project.game.films = {{"Test card", "a.gif"}};
        saveProject(file, project);
    }

    ProgramResult exported(const std::string& output, const std::vector<std::string>& options = {}) const {
        std::vector<std::string> command{buildPath("bin/sixiron"), "export", file, "--no-solve", "-o",
                                         folder / output};
        command.insert(command.end(), options.begin(), options.end());
        return runProgram(command);
    }

    TempDir folder;
    std::filesystem::path file = folder / "game.golf.json";
};

TEST_CASE_METHOD(Cinema, "an export has the preview's bytes, and reports their quality") {
    const auto reel = loadReel("a.gif", folder.path(), diskFilm, false);
    const ProgramResult result = exported("a.d64", {"--film", "1"});
    INFO(result.err);
    REQUIRE(result.status == 0);
    CHECK_THAT(result.out, Catch::Matchers::EndsWith("Film 1: " + describeReel(*reel) + '\n'));
    CHECK(readFile(folder / "a.lbl").find(".sx_film_frame") != std::string::npos);

    const std::string image = readFile(folder / "a.d64");
    const ByteString stream = filmOnDisk(reel->bytes, 0);
    CHECK(std::ranges::count_if(
              readD64(ByteString(image.begin(), image.end())).files, [&](const DiskFile& pack) {
                  return pack.bytes.size() == stream.size() &&
                         std::equal(stream.begin() + 254, stream.end(), pack.bytes.begin() + 254);
              }) == 1);
}

TEST_CASE_METHOD(Cinema, "an export says why it cannot start on a film, and never replaces one") {
    const auto refuses = [&](const ProgramResult& result, const std::string& words) {
        INFO(result.err);
        CHECK(result.status == 2);
        CHECK(result.err.find(words) != std::string::npos);
    };
    refuses(exported("a.d64", {"--film", "2"}), "there is no film 2; the project has 1 film");
    refuses(exported("a.d64", {"--film", "1", "--hole", "1"}), "not on both");
    refuses(exported("a.prg", {"--film", "1"}), "not from prg");
    refuses(exported("a.gif"), "a.gif");
    const ProgramResult single = exported("a.prg");
    CHECK(single.status == 0);
    CHECK(single.err.find("a single file has no films") != std::string::npos);
}

TEST_CASE_METHOD(Cinema, "a script exports a film, and reads its figures") {
    writeFile(folder / "a.lua",
              "print(sixiron.export('" + (folder / "a.crt").string() + "', {film = 1}).films[1].pictures)");
    const ProgramResult result = runProgram({buildPath("bin/sixiron"), "run", folder / "a.lua", file});
    INFO(result.err);
    CHECK(result.out == "24\n");
}

}  // namespace
}  // namespace sixiron
