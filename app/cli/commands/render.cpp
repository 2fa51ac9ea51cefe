#include "app/cli/command.hpp"
#include "app/services/artwork.hpp"
#include "app/services/check.hpp"
#include "app/services/output.hpp"
#include "c64export/art/hole_picture.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

Result run(Call& call) {
    const HoleRef ref = call.hole();
    const std::filesystem::path output = call.output();
    for (const std::filesystem::path& input : inputFiles(call.project(), call.folder()))
        refuseToReplace(input, output);
    const LoadedArtwork loaded = loadHoleArtwork(call.project(), ref, call.folder());
    if (!loaded.problems.empty())
        throw ProjectFailure(loaded.problems);
    const Planet& planet = call.project().planets[ref.planet];
    const HolePicture picture =
        drawHole(planet.holes[ref.hole], bakePlayable(call.project(), ref), planet, loaded.artwork);
    const QImage image = toQImage(pixelsOf(pictureAt(picture, 0, 0)));
    fmt::print(stderr, "{}", writeOutput(std::array{OutputFile{output, encodePng(image)}}).text);
    return {{{"files", JsonOut::array({utf8(output)})}, {"width", image.width()}, {"height", image.height()}},
            fmt::format("Wrote {}, {}x{}\n", utf8(output), image.width(), image.height())};
}

const Registration registration({
    .name = "render",
    .summary = "Save a hole's C64 picture, without sprites, as a PNG",
    .options = {projectOption, holeOption, {"--output", "OUT.png", "The file to write", true}},
    .examples = {"sixiron render first-tee.golf.json --hole 2 -o pond.png"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
