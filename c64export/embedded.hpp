#pragma once

#include "c64export/media/labels.hpp"

#include <vector>

namespace sixiron {

/// A file that the build put into the library; see assembler.cmake.
struct EmbeddedFile {
    std::string_view name;
    std::string_view content;
};

const std::vector<EmbeddedFile>& embeddedFiles();

// Each of these throws std::out_of_range if nothing was embedded under `name`.
std::string_view embeddedText(std::string_view name);
std::vector<std::uint8_t> embeddedBytes(std::string_view name);
Labels embeddedLabels(std::string_view name);

}  // namespace sixiron
