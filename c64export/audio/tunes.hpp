#pragma once

#include "c64export/audio/notation.hpp"

namespace sixiron {

struct BuiltInTune {
    std::string name;
    std::string mood;  ///< A few words for choosing it by.
    Score score;
};

const std::vector<BuiltInTune>& builtInTunes();

// What a project has when it names nothing.
inline constexpr std::string_view defaultTitleTune = "tee-off";
inline constexpr std::string_view defaultPlayTune = "fairway";
inline constexpr std::string_view defaultEndingTune = "clubhouse";

}  // namespace sixiron
