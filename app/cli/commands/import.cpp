#include "app/import/import.hpp"
#include "app/cli/command.hpp"
#include "app/services/check.hpp"
#include "core/compare/playability.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

Result run(Call& call) {
    const std::filesystem::path output = call.output();
    if (call.has("--after") && !call.has("--add"))
        throw UsageError("--after needs --add");
    Project project = call.has("--add") ? call.outputProject() : Project();
    if (project.planets.empty())
        project.planets = {withPreset({.name = "Earth"}, planetPresets().front())};
    HoleRef place{project.planets.size() - 1, project.planets.back().holes.size()};
    if (call.has("--after")) {
        place = call.holeIn(project, "--after");
        ++place.hole;
    }
    ImportedHole imported = importFile(call.text("IN"), {project.planets[place.planet], project.strength});
    if (!call.has("--add"))
        project.title = imported.hole.name;
    std::string text = describeImport(imported);
    const std::optional<std::filesystem::path> picture = savePicture(imported, output.parent_path());
    if (picture)
        text += fmt::format("The art is in {}.\n", utf8(*picture));
    const int number = holeNumber(project, insertHoles(project, place, {imported}, text));
    JsonMembers json = call.save(project);
    if (picture)
        json.emplace_back("picture", utf8(*picture));
    const std::vector<Problem> problems =
        checkProject(project, {.folder = output.parent_path(), .hole = number}).problems;

    text += problemsText(utf8(output), problems);
    text += fmt::format("Wrote {}: {} of {}.\n", utf8(output),
                        call.has("--add") ? fmt::format("a new hole {}", number) : "one hole",
                        counted(imported.hole.shapes.size(), "shape"));
    json.insert(json.end(), {{"hole", number},
                             {"screens", imported.hole.screens},
                             {"shapes", imported.hole.shapes.size()},
                             {"notes", listJson(imported.notes)},
                             {"left_out", listJson(imported.leftOut)},
                             {"problems", problemsJson(problems)}});
    return {json, text, hasErrors(problems) ? exitFailed : exitDone};
}

const Registration registration({
    .name = "import",
    .summary = "Make a hole from an SVG drawing, a Tiled map or a PNG",
    .options = {{"IN", "", "The drawing (.svg), map (.tmx, .tmj, .json) or picture (.png)", true},
                {"--output", "OUT", "The project to write, NAME.golf.json", true},
                {"--add", "", "Add the hole to the project OUT, instead of replacing that"},
                Option{"--after", "N",
                       "With --add: put it after this hole, on that one's planet (default: last)"}
                    .whole()},
    .examples = {"sixiron import canyon.svg -o canyon.golf.json",
                 "sixiron import level1.tmx -o tour.golf.json --add --after 3"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
