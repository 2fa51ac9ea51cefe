#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sixiron {

// Mono sound at speechRate, between -1 and 1.

/// Reads English text aloud. Throws UsageError if there is far too much of it for a line.
std::vector<float> speak(const std::string& text);

/// Any file that libsndfile reads. Throws FileError, or UsageError if it is far too long for a line.
std::vector<float> readRecording(const std::filesystem::path& path);

}  // namespace sixiron
