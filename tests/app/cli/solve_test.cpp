// `solve` and `check --solve` as users' CI sees them.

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
    explicit Course(const Hole& hole) { writeFile(file, writeProject(weakProject(hole))); }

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

TEST_CASE("solve prints the same at any thread count, traps and safe route included") {
    const Course course(shaftHole());
    const Json one = course.run({"solve", "--threads", "1"}, 0);
    CHECK(one == course.run({"solve", "--threads", "7"}, 0));
    CHECK_FALSE(one["holes"][0]["traps"].empty());
    CHECK(one["holes"][0]["safe_route"]["verdict"] == "optimal");
}

TEST_CASE("a long solve shows progress, and Ctrl+C stops it cleanly") {
    Hole hole = yardHole();
    hole.movers = {farMover(1024)};
    const Course course(hole);
    // The signal is sent when the first line of progress comes.
    const std::string script = R"(exec "$0" solve "$1" --budget 2000000000 --json \
        2> >(read -r line; echo "$line" >&2; kill -INT $$; cat >/dev/null))";
    const ProgramResult result = runProgram({"bash", "-c", script, buildPath("bin/sixiron"), course.file});
    CHECK(result.status == 130);
    CHECK(result.err.find(" shots") != std::string::npos);
    CHECK(Json::parse(result.out)["holes"].empty());
}
