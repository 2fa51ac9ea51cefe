#include "app/import/import.hpp"
#include "core/course/project_file.hpp"
#include "core/terrain/bake.hpp"
#include "tests/fuzz/fuzz.hpp"

// The input is a map and, after a zero byte, the text of every template that the map names.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    const std::string_view text = fuzz::asText(data, size);
    const std::string_view map = text.substr(0, text.find('\0'));
    const auto loadTemplate = [&](const std::string&) {
        return std::string(text.substr(std::min(map.size() + 1, size)));
    };
    const Planet planet;
    Hole hole;
    try {
        hole = importTiled(map, planet, loadTemplate).hole;
    } catch (const ImportError&) {
        return 0;
    }
    fuzz::promise(bake(readHole(writeHole(hole)), planet, Project().strength).playable());
    return 0;
}
