// `solve` and `check --solve` as users' CI sees them.

#include "c64export/media/labels.hpp"
#include "core/course/project_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/solver_scenes.hpp"

#include <nlohmann/json.hpp>

using namespace sixiron;
using namespace sixiron::test;

namespace {

using Json = nlohmann::json;

struct Course {
    explicit Course(const Project& project) { writeFile(file, writeProject(project)); }
    explicit Course(const Hole& hole) : Course(weakProject(hole)) {}

    /// The par that the C64 gets for the first hole: the kit's, which the disk must share.
    int exportedPar() const {
        run({"export", "-o", dir / "kit.bin"}, 0);
        const Labels at = parseLabels(readFile(dir / "kit-kit/symbols.lbl"));
        const int par = readFile(dir / "kit.bin").at(std::size_t(at.at("sx_course_pars") - at.at("sx_kit")));
        Project twin = readProject(readFile(file)).project;
        twin.planets[0].holes[0].par = par;
        run({"export", "-o", dir / "a.d64", "--hole", "1"}, 0);
        Course(twin).run({"export", "-o", dir / "b.d64", "--hole", "1", "--no-solve"}, 0);
        CHECK((readFile(dir / "a.d64") == readFile(dir / "b.d64")));
        return par;
    }

    Json run(std::vector<std::string> words, int status) const {
        words.insert(words.begin() + 1, {file, "--json"});
        words.insert(words.begin(), buildPath("bin/sixiron"));
        const ProgramResult result = runProgram(words);
        CAPTURE(result.out.substr(0, 1000), result.err);
        REQUIRE(result.status == status);
        return Json::parse(result.out);
    }

    /// "error planets[0].holes[0].par" for each problem with the hole's par or cup.
    std::vector<std::string> problems(const std::vector<std::string>& words, int status) const {
        std::vector<std::string> found;
        const Json printed = run(words, status);
        for (const Json& problem : printed["problems"]) {
            const std::string path = problem["path"];
            if (path.ends_with(".par") || path.ends_with(".cup"))
                found.push_back(problem["severity"].get<std::string>() + " " + path.substr(path.size() - 3));
        }
        return found;
    }

    TempDir dir;
    std::string file = dir / "course.golf.json";
};

using Lines = std::vector<std::string>;

Project loadCase(const std::string& name) {
    return readProject(readFile(sourcePath("tests/app/cli/" + name + ".golf.json"))).project;
}

}  // namespace

TEST_CASE("check --solve fails a par that no route meets, and warns of one that is not the suggestion") {
    Hole hole = sandyHole(30);
    const Json solved = Course(hole).run({"solve"}, 0)["holes"][0];
    REQUIRE(solved["strokes"] == 2);
    const int suggested = solved["suggested_par"];

    hole.par = suggested;
    CHECK(Course(hole).problems({"check", "--solve"}, 0).empty());
    hole.par = suggested + 1;
    CHECK(Course(hole).problems({"check", "--solve"}, 0) == Lines{"warning par"});
    hole.par = 1;
    CHECK(Course(hole).problems({"check", "--solve"}, 1) == Lines{"error par", "warning par"});
    CHECK(Course(hole).problems({"check"}, 0).empty());
}

TEST_CASE("check reports a sealed cup at once, and one out of reach with --solve") {
    const Course sealed(sealedHole());
    CHECK(sealed.problems({"check"}, 1) == Lines{"error cup"});
    const Json solved = sealed.run({"solve"}, 1)["holes"][0];
    CHECK(solved["verdict"] == "impossible");
    CHECK(solved["simulated"] == 0);

    const Course yard(yardHole());
    CHECK(yard.problems({"check"}, 0).empty());
    CHECK(yard.problems({"check", "--solve"}, 1) == Lines{"error cup"});
    CHECK(yard.run({"solve", "--budget", "50000"}, 1)["holes"][0]["verdict"] == "unknown");
}

TEST_CASE("export refuses what check refuses, with the same problems, and writes nothing") {
    Project lowPar = weakProject(sandyHole(30));
    lowPar.planets[0].holes[0].par = 1;
    Project lowLimit = weakProject(sandyHole(30));
    lowLimit.game.strokeLimit = 1;
    for (const Project& project : {loadCase("sealed"), weakProject(yardHole()), lowPar, lowLimit}) {
        const Course course(project);
        const Json problems = course.run({"check", "--solve"}, 1)["problems"];
        for (const char* name : {"out.d64", "out.prg", "out.s"}) {
            CHECK(course.run({"export", "-o", course.dir / name}, 1)["problems"] == problems);
            CHECK_FALSE(std::filesystem::exists(course.dir / name));
        }
    }
    const Course sealed(loadCase("sealed"));
    CHECK(sealed.problems({"export", "-o", sealed.dir / "out.d64", "--no-solve"}, 1) == Lines{"error cup"});
}

TEST_CASE("a hole whose shortest known route passes the stroke limit is an error") {
    CHECK(Course(loadCase("over-limit-nopar")).problems({"check", "--solve"}, 1) == Lines{"error cup"});
}

TEST_CASE("an export never ships a par under the fewest strokes known") {
    CHECK(Course(loadCase("par-fallback")).exportedPar() >= 4);

    // With a mover, no search that is cut short proves how few strokes will do.
    Hole hole = sandyHole(60);
    hole.movers = {farMover(1024)};
    hole.par = 2;
    const Course course(hole);
    CHECK(course.problems({"check", "--solve"}, 0) == Lines{"warning par", "warning par"});
    CHECK(course.exportedPar() >= 3);
}

TEST_CASE("too many holes are refused before any hole is looked at") {
    Project project = weakProject(sealedHole());
    project.planets[0].holes.resize(2500, sealedHole());
    const Course course(project);
    for (const Lines& words : {Lines{"check", "--solve"}, Lines{"export", "-o", course.dir / "out.d64"},
                               Lines{"export", "-o", course.dir / "out.s"}}) {
        const Json printed = course.run(words, 1);
        REQUIRE(printed["problems"].size() == 1);
        CHECK(printed["problems"][0]["message"].get<std::string>().starts_with("there are 2500 holes"));
    }
}

TEST_CASE("solve prints the same at any thread count, traps and safe route included") {
    const Course course(shaftHole());
    const Json one = course.run({"solve", "--threads", "1"}, 0);
    CHECK(one == course.run({"solve", "--threads", "7"}, 0));
    CHECK_FALSE(one["holes"][0]["traps"].empty());
    CHECK(one["holes"][0]["safe_route"]["verdict"] == "optimal");
}

TEST_CASE("a long solve shows progress, and Ctrl+C stops it cleanly") {
    const Course course(endlessHole());
    // The signal is sent when the first line of progress comes.
    const std::string script = R"(exec "$0" solve "$1" --budget 2000000000 --threads 1 --json \
        2> >(read -r line; echo "$line" >&2; kill -INT $$; cat >/dev/null))";
    const ProgramResult result = runProgram({"bash", "-c", script, buildPath("bin/sixiron"), course.file});
    CHECK(result.status == 130);
    CHECK(result.err.find(" shots") != std::string::npos);
    CHECK(Json::parse(result.out)["holes"].empty());
}

TEST_CASE("a second run takes its answers from the user's cache, and mends a damaged one") {
    const Course course(flatHole("grass", 1));
    const std::filesystem::path cache = course.dir / "caches/sixiron";
    const auto solve = [&](const std::string& setting) {
        return runProgram({"env", setting, "XDG_CACHE_HOME=" + cache.parent_path().string(),
                           buildPath("bin/sixiron"), "solve", course.file, "--quick", "--json"})
            .out;
    };
    const std::string answer = solve("SIXIRON_CACHE=");
    CHECK_FALSE(exists(cache));
    CHECK(solve("--unset=SIXIRON_CACHE") == answer);
    const std::filesystem::path file = std::filesystem::directory_iterator(cache)->path();
    // An answer that is found again replaces the file, which parts it from its other name.
    create_hard_link(file, course.dir / "link");
    CHECK(solve("--unset=SIXIRON_CACHE") == answer);
    CHECK(hard_link_count(file) == 2);
    writeFile(file, "damaged");
    CHECK(solve("SIXIRON_CACHE=" + cache.string()) == answer);
    CHECK(hard_link_count(file) == 1);
}
