#include "app/import/import.hpp"
#include "app/cli/command.hpp"
#include "app/services/check.hpp"
#include "core/compare/playability.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

JsonOut list(const std::vector<std::string>& lines) {
    return JsonOut::array(JsonItems(lines.begin(), lines.end()));
}

Result run(Call& call) {
    const std::filesystem::path output = call.output();
    Planet earth = withPreset({.name = "Earth"}, planetPresets().front());
    const ImportedHole imported = importFile(call.text("IN"), {earth});
    earth.holes.push_back(imported.hole);
    Project project;
    project.title = imported.hole.name;
    project.planets = {earth};
    saveProject(output, project);
    const std::vector<Problem> problems = checkProject(project).problems;

    std::string text = describeImport(imported) + problemsText(output.string(), problems);
    text += fmt::format("Wrote {}: one hole of {}.\n", output.string(),
                        counted(imported.hole.shapes.size(), "shape"));
    return {{{"files", list({output.string()})},
             {"screens", imported.hole.screens},
             {"shapes", imported.hole.shapes.size()},
             {"notes", list(imported.notes)},
             {"left_out", list(imported.leftOut)},
             {"problems", problemsJson(problems)}},
            text,
            hasErrors(problems) ? exitFailed : exitDone};
}

const Registration registration({
    .name = "import",
    .summary = "Make a project of one hole from an SVG drawing or a Tiled map",
    .options = {{"IN", "", "The drawing (.svg) or map (.tmx, .tmj, .json)", true},
                {"--output", "OUT", "The project to write, NAME.golf.json", true}},
    .examples = {"sixiron import canyon.svg -o canyon.golf.json",
                 "sixiron import level1.tmx -o level1.golf.json"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
