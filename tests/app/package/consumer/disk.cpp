// Reads a project from standard input, and writes a disk that shows one shot on hole 1 to standard output.
// Where the ball ends goes to standard error.
#include <c64export/media/d64.hpp>
#include <c64export/media/petscii.hpp>
#include <c64export/pack/game.hpp>
#include <core/course/project_file.hpp>
#include <core/engine/play.hpp>
#include <core/terrain/bake.hpp>

#include <iostream>
#include <iterator>

int main() {
    using namespace sixiron;
    const Project project = readProject(std::string(std::istreambuf_iterator<char>(std::cin), {})).project;
    const Shot shot{.angle = 32, .power = 40};
    const Game game = buildGame(project, {}, {.selfPlay = SelfPlay::Watch, .routes = {{shot}}});
    if (hasErrors(game.problems))
        return 1;

    const BakedHole hole = bake(project, {0, 0}).hole;
    const Pixel end = playShot(hole, {hole.tee}, shot).pixel();
    std::cerr << end.x << ' ' << end.y << '\n';

    std::vector<DiskFile> files;
    for (const GameFile& file : game.disks.front())
        files.push_back({.name = file.name, .bytes = file.bytes, .pace = file.pace});
    for (const std::uint8_t byte : writeD64(toDiskName(project.title, "GOLF"), "01", files))
        std::cout.put(static_cast<char>(byte));
}
