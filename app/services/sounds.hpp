#pragma once

#include "c64export/audio/soundtrack.hpp"
#include "core/course/problem.hpp"

#include <filesystem>

namespace sixiron {

// Files are looked for in `folder`, the project file's. What has been made once is remembered, so these are
// quick to call again. The first two throw FileError or UsageError.

/// A built-in tune, or a .sid or .mid file. Null for "none".
std::shared_ptr<const Tune> loadTune(const std::string& name, const std::filesystem::path& folder);

/// Empty if it has neither a text nor a file.
Line loadLine(const Speech& speech, const std::filesystem::path& folder);

struct LoadedSounds {
    Soundtrack soundtrack{};
    std::vector<Problem>
        problems{};  ///< An error for each that cannot be used; a warning of what is dropped.
};

/// Only the planet screen needs the planets' names spoken, and nothing can be wrong with them.
enum class PlanetNames { Spoken, LeftOut };

LoadedSounds loadSounds(const Project& project, const std::filesystem::path& folder,
                        PlanetNames names = PlanetNames::Spoken);

/// Only what is in memory with this planet's holes; it is the soundtrack's one planet. What cannot be used is
/// left out.
Soundtrack loadRoundSounds(const Project& project, std::size_t planet, const std::filesystem::path& folder);

}  // namespace sixiron
