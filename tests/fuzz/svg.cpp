#include "app/import/import.hpp"
#include "core/course/project_file.hpp"
#include "tests/fuzz/fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    Hole hole;
    try {
        hole = importSvg(fuzz::asText(data, size), {}).hole;
    } catch (const ImportError&) {
        return 0;
    }
    const Project saved = readProject(writeProject({.planets = {{.holes = {hole}}}})).project;
    fuzz::promise(saved.planets[0].holes[0].shapes.size() == hole.shapes.size());
    return 0;
}
