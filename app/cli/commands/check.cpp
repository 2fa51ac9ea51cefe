#include "app/services/check.hpp"
#include "app/cli/command.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

Result run(Call& call) {
    const ProjectFile file = loadProject(call.text("FILE"));
    ProjectCheck check = checkProject(
        file.project, {.folder = call.folder(), .solve = call.has("--solve"), .control = call.control()});
    std::vector<Problem>& problems = check.problems;
    problems.insert(problems.begin(), file.warnings.begin(), file.warnings.end());

    std::string text = check.holes.empty() ? "" : "hole  normals   packed  memory  name\n";
    for (const HoleCheck& hole : check.holes)
        text += fmt::format("{:4} {:6} B {:6} B {:6}%  {}\n", holeNumber(file.project, hole.ref),
                            hole.normalBytes, hole.packedBytes,
                            (100 * hole.memoryBytes + check.budgetBytes - 1) / check.budgetBytes,
                            quote(file.project.planets[hole.ref.planet].holes[hole.ref.hole].name));

    const auto errors =
        static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity));
    text += problemsText(call.text("FILE"), problems);
    text += fmt::format("{}, {}, {}\n", counted(check.holes.size(), "hole"), counted(errors, "error"),
                        counted(problems.size() - errors, "warning"));
    return {checkJson(file.project, check), text, errors > 0 ? exitFailed : exitDone};
}

const Registration registration({
    .name = "check",
    .summary = "List what is wrong with a project, and each hole's size on the C64",
    .options = {projectOption,
                {"--solve", "",
                 "Also prove that every hole can be finished within its par and the stroke limit"}},
    .examples = {"sixiron check first-tee.golf.json", "sixiron check first-tee.golf.json --solve --json"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
