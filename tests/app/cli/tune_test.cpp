// `tune`, against what `solve`, `planets` and `check` say of a project that has the value.

#include "core/course/project_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/solver_scenes.hpp"

#include <nlohmann/json.hpp>

using namespace sixiron;
using namespace sixiron::test;

namespace {

using Json = nlohmann::json;

Json run(const Project& project, std::vector<std::string> words, int status = 0) {
    const TempDir dir;
    writeFile(dir / "a.golf.json", writeProject(project));
    words.insert(words.begin() + 1, {dir / "a.golf.json", "--json"});
    words.insert(words.begin(), buildPath("bin/sixiron"));
    const ProgramResult result = runProgram(words);
    CAPTURE(result.out.substr(0, 1000), result.err);
    REQUIRE(result.status == status);
    return Json::parse(result.out);
}

}  // namespace

TEST_CASE("tune gives the solver's mean for each hole and value, and says where a hole is impossible") {
    Project project = weakProject(sandyHole(20));
    project.planets.push_back(project.planets[0]);
    project.planets[1].holes = {sandyHole(40), yardHole()};
    const Json values = run(project, {"tune", "--planet", "2", "--vary", "strength", "--from", "4", "--to",
                                      "20", "--steps", "2"})["values"];
    REQUIRE(values.size() == 2);
    for (const Json& value : values) {
        project.planets[1].strength = value["value"];
        CHECK(value["playable"] == run(project, {"planets"})["planets"][1]["playable"]);
        CHECK(value["holes"][0]["hole"] == 2);
        CHECK(value["holes"][0]["mean"] ==
              run(project, {"solve", "--hole", "2", "--quick"})["holes"][0]["player"]["mean"]);
        CHECK(value["divergence"]["flight"] < 0.1);
    }
    CHECK(values[0]["holes"][1]["impossible"] == true);
    CHECK(values[0]["holes"][1]["mean"].is_null());
    CHECK(values[1]["holes"][1]["fault"].is_null());
}

TEST_CASE("tune finds a value that gives a mean and passes the check, or says why there is none") {
    Project project = weakProject(sandyHole(250));
    project.strength = 18;
    const std::vector<std::string> ask{"tune", "--planet", "1",  "--vary",  "strength", "--from",
                                       "8",    "--to",     "18", "--steps", "3",        "--mean"};
    const auto with = [&](const std::string& mean) {
        std::vector<std::string> words = ask;
        words.push_back(mean);
        return words;
    };
    const Json none = run(project, with("15"), 1)["goal"];
    CHECK(none["value"].is_null());
    CHECK(none["summary"].get<std::string>().starts_with("No strength from 8 to 18 m/s gives a mean of 15"));
    project.strength = run(project, with("3"))["goal"]["value"];
    CHECK(std::abs(run(project, {"solve", "--quick"})["holes"][0]["player"]["mean"].get<double>() - 3) <=
          0.25);
    run(project, {"check", "--solve"});
}

TEST_CASE("tune refuses what it cannot sweep") {
    Project project = weakProject(sandyHole(20));
    project.planets.push_back(planetWith(5));
    const auto error = [&](const std::string& planet, const std::string& from) {
        return run(project, {"tune", "--planet", planet, "--vary", "gravity", "--from", from}, 2)["error"];
    };
    CHECK(error("0", "1") == "there is no such planet; the project has 2 planets");
    CHECK(error("2", "1") == "\"Test\" has no hole to tune it by");
    CHECK(error("1", "0") == "gravity must be from 0.05 to 75 m/s² on this planet, not 0");
    CHECK(error("1", "nan") == "--from must be a number, such as 2.5, not \"nan\"");
}
