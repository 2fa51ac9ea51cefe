// Explore on the command line and in Lua.

#include "core/course/project_file.hpp"
#include "core/explore/proof.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace sixiron;
using namespace sixiron::test;
using Catch::Matchers::Contains;

namespace {

struct Explorer {
    Explorer() { writeFile(file, writeProject(project)); }

    /// All that it prints.
    static std::string run(std::vector<std::string> words, int status) {
        words.insert(words.begin(), buildPath("bin/sixiron"));
        const ProgramResult result = runProgram(words);
        CAPTURE(words, result.out, result.err);
        REQUIRE(result.status == status);
        return result.out + result.err;
    }

    Project project{.title = "Far Links", .strength = 11.5, .game = {.explore = Explore{"0123456789AB"}}};
    TempDir dir;
    std::string file = dir / "far.golf.json";
    std::string disk = dir / "far.d64";
};

}  // namespace

TEST_CASE_METHOD(Explorer, "generate --explore and Lua give the planet that the game builds") {
    const GalaxyPlanet world = explore::planetAt(project, {3, 77});
    const Planet wanted = explore::buildPlanet(world, explore::provePlanet(world, project.strength));
    const std::string made = dir / "made.golf.json";
    run({"generate", "--explore", "--seed", "0123456789AB", "--number", "3", "--index", "77", "--strength",
         "11.5", "-o", made},
        0);
    CHECK(readProject(readFile(made)).project.planets == std::vector{wanted});
    CHECK(readProject(readFile(made)).project.strength == 11.5);
    run({"check", made}, 0);

    writeFile(dir / "add.lua", R"(table.insert(project.planets, sixiron.explore("3:77"))
                                  sixiron.export(")" +
                                   disk + R"(", {explore = "3:77", hole = 9}))");
    run({"run", dir / "add.lua", file, "-o", made}, 0);
    CHECK(readProject(readFile(made)).project.planets == std::vector{wanted});
    CHECK(std::filesystem::exists(disk));

    CHECK_THAT(run({"generate", "--explore", "--index", "1", "--holes", "3", "-o", made}, 2),
               Contains("nine holes"));
    CHECK_THAT(run({"generate", "--explore", "--index", "1", "--strength", "ten", "-o", made}, 2),
               Contains("a number"));
    CHECK_THAT(run({"generate", "--explore", "--index", "1", "--strength", "1", "-o", made}, 1),
               Contains("cannot be finished"));
}

TEST_CASE_METHOD(Explorer,
                 "a project with Explore and no holes is checked and exported, one planet at a time") {
    run({"check", file}, 0);
    run({"export", file, "-o", disk, "--explore", "8:255", "--hole", "9", "--shots", "32:40"}, 0);
    CHECK_THAT(readFile(dir / "far.lbl"), Contains("sx_charting"));
    CHECK_THAT(run({"export", file, "-o", disk, "--explore", "9:0"}, 2), Contains("GALAXY:INDEX"));
    CHECK_THAT(run({"export", file, "-o", disk, "--explore", "1:0", "--hole", "10"}, 2), Contains("9 holes"));
    CHECK_THAT(run({"export", file, "-o", dir / "kit.bin", "--explore", "1:0"}, 2),
               Contains("disk or a cartridge"));
    CHECK_THAT(run({"export", file, "-o", dir / "kit.bin"}, 1), Contains("no holes"));
    CHECK_THAT(run({"export", file, "-o", dir / "far.prg"}, 1), Contains("disk or a cartridge"));
}

TEST_CASE_METHOD(Explorer, "a strength that is too weak stops an export before its proof") {
    project.strength = 2;
    writeFile(file, writeProject(project));
    CHECK_THAT(run({"check", file}, 1), Contains("strength: in Explore, at a strength of 2"));
    CHECK_THAT(run({"export", file, "-o", disk}, 1),
               Contains("strength: in Explore") && !Contains("proving"));
    CHECK_FALSE(std::filesystem::exists(disk));
}
