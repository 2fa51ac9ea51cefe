#pragma once

#include "c64export/audio/speech.hpp"

#include <memory>

namespace sixiron {

/// What is heard in one part of the game. With no tune or an empty line, there is none.
struct Cue {
    std::shared_ptr<const Tune> tune{};
    Line line{};
    // What the project did not ask for gives way where there is no room for it.
    bool tuneIsDefault = false;
    bool lineIsDefault = false;
};

/// A project's music and speech, as the C64 gets them. An empty one is a game with effects alone.
struct Soundtrack {
    Cue title{};
    Cue ending{};
    std::vector<Cue>
        planets{};  ///< As in Project::planets: the tune for its holes, and its planet screen's line.
    std::vector<Cue> films{};
    Line ace{};
    Line hazard{};
    Cue explore{};  ///< For its chart and its holes.

    const Cue& planet(std::size_t index) const {
        static const Cue silence;
        return index < planets.size() ? planets[index] : silence;
    }
};

}  // namespace sixiron
