#pragma once

#include "c64export/art/artwork.hpp"
#include "core/course/problem.hpp"

#include <QImage>
#include <filesystem>

namespace sixiron {

struct LoadedArtwork {
    Artwork artwork{};
    std::vector<std::filesystem::path> files{};  ///< All that the project names.
    std::vector<Problem> problems{};             ///< An error for each that cannot be used.
};

/// Reads the pictures that the project's looks name, from the project file's folder.
LoadedArtwork loadArtwork(const Project& project, const std::filesystem::path& folder);

/// The project for a file in the folder `to`, naming the same pictures as it did from the folder `from`.
Project movedTo(Project project, const std::filesystem::path& from, const std::filesystem::path& to);

/// In the colours of c64Palette.
QImage toQImage(const ColourImage& image);

}  // namespace sixiron
