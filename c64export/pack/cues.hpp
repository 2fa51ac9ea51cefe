#pragma once

#include "c64export/audio/soundtrack.hpp"
#include "c64export/pack/item.hpp"
#include "c64export/pack/limits.hpp"

// How a soundtrack shares the C64's memory with the rest of a game. Twin: runtime/system/music.s.

namespace sixiron {

/// What is loaded at tuneStart for each part of a game: a tune, the speech player, and lines that must be at
/// hand. Cues count from 1, and 0 is silence. Parts that sound alike have the same number.
class Cues {
public:
    Cues(const Project& project, const Soundtrack& sound);

    std::size_t title = 0;
    std::size_t ending = 0;
    std::size_t explore = 0;
    std::vector<std::size_t> rounds{};  ///< As in Project::planets.

    std::size_t count() const { return items_.size(); }
    std::vector<Item> items() const { return items_; }
    /// The first address that the cue leaves free.
    std::size_t endOf(std::size_t cue) const;

private:
    std::size_t add(const Cue& cue, bool speaks, const Line& first = {}, const Line& second = {});

    std::vector<Item> items_;
};

/// A film's cue lies beside the film, so it is not among those. Empty for silence.
Item filmCue(const Cue& cue);

/// No soundtrack of this project has more cues.
std::size_t mostCues(const Project& project);

/// The memory that a round's music and lines leave for each of its holes, bytes.
struct RoundRoom {
    std::size_t budget = 0;       ///< Beside what the project asks for.
    std::size_t taken = 0;        ///< By that.
    std::size_t defaultTune = 0;  ///< The part of the budget that a tune has if no hole wants it.

    /// Adds to a hole's problems what its size means for the sound, or the sound for its size.
    void explain(HoleCost& cost) const;
};

/// For the soundtrack's first planet.
RoundRoom roundRoom(const Project& project, const Soundtrack& sound);

/// The warning for a hole that pushes out its planet's default tune.
Problem noRoomForMusic();

/// A warning if Explore has no room for the tune or the lines that the project has for play.
std::vector<Problem> checkExploreRoom(const Project& project, const Soundtrack& sound);

/// An error for each tune or line that does not fit beside the menus and their pictures.
std::vector<Problem> checkMenuRoom(const Project& project, const Artwork& artwork, const Soundtrack& sound);

/// What a single file may have in place of this soundtrack, the fullest first, each with its warning.
std::vector<std::pair<Soundtrack, Problem>> quieterSoundtracks(const Soundtrack& sound);

/// The most that a soundtrack adds to a disk.
int soundBlocks(const Project& project, const Soundtrack& sound);

}  // namespace sixiron
