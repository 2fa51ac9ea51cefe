#pragma once

#include "app/services/named_files.hpp"
#include "c64export/art/artwork.hpp"
#include "core/course/problem.hpp"

#include <QImage>
#include <filesystem>

namespace sixiron {

struct LoadedArtwork {
    Artwork artwork{};
    std::vector<std::filesystem::path> files{};  ///< inputFiles.
    std::vector<Problem> problems{};             ///< An error for each that cannot be used.
};

/// Reads the pictures that the project names, from the project file's folder, but for those that are `known`.
LoadedArtwork loadArtwork(const Project& project, const std::filesystem::path& folder,
                          std::map<std::string, RgbaImage> known = {});

/// Only what one hole may show, and without the list of files.
LoadedArtwork loadHoleArtwork(const Project& project, HoleRef ref, const std::filesystem::path& folder);

/// A PNG file's bytes.
std::string encodePng(const QImage& image);

/// In the colours of c64Palette, and clear where it is transparent.
QImage toQImage(const ColourImage& image);

/// The same with a palette, which a paint program then offers.
QImage toIndexedImage(const ColourImage& image);

}  // namespace sixiron
