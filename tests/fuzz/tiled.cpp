#include "app/import/import.hpp"
#include "core/course/project_file.hpp"
#include "tests/fuzz/fuzz.hpp"

// The input is a map and, after a zero byte, the text of every file that the map names.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    const std::string_view text = fuzz::asText(data, size);
    const std::string_view map = text.substr(0, text.find('\0'));
    const auto loadTemplate = [&](const std::string&) {
        return std::string(text.substr(std::min(map.size() + 1, size)));
    };
    Hole hole;
    try {
        hole = importTiled(map, {}, loadTemplate).hole;
    } catch (const ImportError&) {
        return 0;
    }
    fuzz::promise(!readProject(writeProject({.planets = {{.holes = {hole}}}}))
                       .project.planets[0]
                       .holes[0]
                       .shapes.empty());
    return 0;
}
