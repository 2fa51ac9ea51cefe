#pragma once

#include "c64export/art/artwork.hpp"
#include "c64export/audio/soundtrack.hpp"
#include "c64export/media/crt.hpp"
#include "c64export/pack/limits.hpp"
#include "c64export/pack/loading_time.hpp"
#include "core/explore/place.hpp"

namespace sixiron {

/// Strokes for each hole, in playing order. A hole may have none, and the list may stop early.
using Routes = std::vector<std::vector<Shot>>;

enum class SelfPlay {
    Off,    ///< The routes are the title's demonstration.
    Watch,  ///< Plays the routes from the first hole on, at the game's own pace. Where a route ends short of
            ///< the cup, the player takes over.
    Test,   ///< Plays every route from the first hole on without waiting, skipping holes that have none. Then
            ///< it passes sx_done and stores 0 at $D7FF. A file that fails to load stores 2 there.
};

/// For a project with Explore.
struct ExploreOptions {
    std::vector<std::uint64_t>
        planets{};                 ///< explore::ProvedGalaxies. A planet that it lacks cannot be played.
    explore::PlanetPlace place{};  ///< Where the chart opens.
    int hole = 0;                  ///< Boots straight into this one of that planet's, counted from 1.
    std::vector<Shot> route{};     ///< For SelfPlay::Watch, on that hole.
};

struct GameOptions {
    int startHole = 0;  ///< Boots straight into this hole, counted from 1. With 0, into the title; or, with
                        ///< self-play, into hole 1.
    SelfPlay selfPlay = SelfPlay::Off;
    bool singleFile = false;  ///< Everything goes into the boot file, which then needs no disk.
    Routes routes{};          ///< A route ends at the stroke that holes the ball, as traceShots does.
    std::vector<int> pars{};  ///< For holes without a par of their own, in playing order; 0 or missing is 3.
    std::optional<Cartridge> cartridge{};  ///< In place of disks.
    Soundtrack sound{};
    ExploreOptions explore{};
    /// From encodeFilm, one for each of the project's. With none, or in a single file, the game has no films.
    std::vector<std::vector<std::uint8_t>> films{};
    int startFilm = 0;  ///< Boots straight into this one, counted from 1.
};

struct GameFile {
    std::string name;                 ///< PETSCII, and safe for a drive.
    std::vector<std::uint8_t> bytes;  ///< To be stored as they are, as a PRG file.
    int pace = 0;                     ///< For DiskFile::pace.
};

struct GameMemory {
    std::size_t programBytes = 0;  ///< The boot file, or all of a cartridge.
    std::size_t budgetBytes = 0;   ///< holeBudget.
    std::size_t peakBytes = 0;     ///< The most of it that any hole takes.
};

struct Game {
    /// The files of each disk side, which fit it with room for the scores. The very first is the boot file.
    /// Empty if there is an error among the problems.
    std::vector<std::vector<GameFile>> disks{};
    /// Addresses, for a VICE label file. Besides the engine's: sx_hole_begin is passed when a hole is on the
    /// screen, with its number in the byte sx_hole_number; sx_aiming once a frame while a player aims;
    /// sx_view is the word that holds the x of the screen's left edge; 0 in sx_sprite_mask hides all sprites.
    std::map<std::string, std::uint16_t> labels{};
    std::vector<Problem> problems{};  ///< With paths from the project's root.
    std::vector<HoleCost> holes{};    ///< In playing order.
    GameMemory memory{};
    LoadingTimes times{};
    std::vector<std::uint8_t> cartridge{};  ///< A .crt file, if one was asked for; there are then no disks.
};

/// Bakes and packs a valid project, and reports all that the bake, checkGame and measureHole would. The same
/// arguments give the same bytes. Throws std::invalid_argument if there is no such `startHole` or
/// `startFilm`.
Game buildGame(const Project& project, const Artwork& artwork, const GameOptions& options);

}  // namespace sixiron
