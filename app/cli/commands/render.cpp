#include "app/cli/command.hpp"
#include "app/services/artwork.hpp"
#include "app/services/check.hpp"
#include "app/services/output.hpp"
#include "c64export/art/hole_picture.hpp"

#include <QBuffer>
#include <fmt/format.h>

namespace sixiron::cli {
namespace {

Result run(Call& call) {
    const HoleRef ref = call.hole();
    const std::filesystem::path output = call.output();
    for (const std::filesystem::path& picture : loadArtwork(call.project(), call.folder()).files)
        refuseToReplace(picture, output);
    const HolePicture picture =
        drawHole(bakePlayable(call.project(), ref), call.project().planets[ref.planet]);
    const QImage image = toQImage(pixelsOf(pictureAt(picture, 0, 0)));
    QBuffer png;
    image.save(&png, "png");
    fmt::print(stderr, "{}", writeOutput(std::array{OutputFile{output, png.data().toStdString()}}).text);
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
