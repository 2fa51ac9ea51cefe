#pragma once

#include "c64export/film/encoder.hpp"
#include "c64export/film/quality.hpp"
#include "core/course/problem.hpp"

#include <filesystem>

namespace sixiron {

/// A film as the C64 gets it.
struct Reel {
    std::vector<std::uint8_t> bytes{};
    int pictures = 0;
    double seconds = 0;
    FilmQuality quality{};
};

// `folder` is the project file's. What these have found is remembered until a file changes.

/// Throws FileError.
std::shared_ptr<const Reel> loadReel(const std::string& file, const std::filesystem::path& folder,
                                     const FilmMedium& medium, bool dither,
                                     const SearchControl& control = {});

/// An error for each film that is missing, unreadable or too long. It encodes nothing.
std::vector<Problem> checkFilms(const Project& project, const std::filesystem::path& folder,
                                const SearchControl& control = {});

/// Its length, bytes and quality, in one line.
std::string describeReel(const Reel& reel);

}  // namespace sixiron
