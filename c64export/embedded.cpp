#include "c64export/embedded.hpp"

#include <stdexcept>

namespace sixiron {

std::string_view embeddedText(std::string_view name) {
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.name == name)
            return file.content;
    throw std::out_of_range("this build has no embedded " + std::string(name));
}

std::vector<std::uint8_t> embeddedBytes(std::string_view name) {
    const std::string_view content = embeddedText(name);
    return {content.begin(), content.end()};
}

Labels embeddedLabels(std::string_view name) {
    return parseLabels(embeddedText(name));
}

}  // namespace sixiron
