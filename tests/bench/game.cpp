// The C64 game's figures, on the grand tour: sizes, and timing in VICE.

#include "c64export/pack/game.hpp"
#include "app/services/export.hpp"
#include "app/services/sounds.hpp"
#include "c64export/media/d64.hpp"
#include "core/engine/play.hpp"
#include "tests/c64export/game/timing.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/tours.hpp"
#include "tests/support/vice.hpp"

#include <fmt/format.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

struct Timing {
    bool ntsc = false;
    std::size_t shown = 0;  ///< Video frames with a ball in flight.
    int missed = 0;         ///< Video frames in a flight without one.
    int late = 0;           ///< By the game's own count, which takes in the aim and the swing.
};

Game gameOf(const Project& project, GameOptions options) {
    const std::filesystem::path source = coursePath("grand-tour");
    options.sound = loadSounds(project, source.parent_path()).soundtrack;
    return buildGame(project, artworkForExport(project, source), options);
}

/// Watches three seeded strokes of a hole play themselves, to its planet's tune.
void watch(const Project& project, HoleRef ref, Timing& timing) {
    Project alone = project;
    alone.planets = {project.planets[ref.planet]};
    alone.planets[0].holes = {project.planets[ref.planet].holes[ref.hole]};
    const BakedHole hole = bake(project, ref).hole;
    Dice dice(static_cast<unsigned>(holeNumber(project, ref)));
    std::vector<Shot> shots;
    while (shots.size() < 3)
        shots.push_back({dice.between(4, 56), dice.between(40, maxPower), dice.between(0, clockCount - 1)});
    const auto strokes = static_cast<int>(traceShots(hole, {hole.tee}, shots).size());

    const Game game =
        gameOf(alone, {.selfPlay = SelfPlay::Watch, .routes = {shots}, .cartridge = Cartridge::MagicDesk});
    const TempDir folder;
    writeBytes(folder / "game.crt", game.cartridge);
    const std::vector<MemoryRange> late{{game.labels.at("sx_late_frames")}};
    const ViceResult result = runVice(
        {.image = folder / "game.crt",
         .ntsc = timing.ntsc,
         .probes = {{.address = game.labels.at("sx_hole_begin"), .read = late},
                    {.address = game.labels.at("sx_next_lie"), .pass = strokes, .read = late, .stop = true},
                    {.address = game.labels.at("sx_shown")},
                    {.address = game.labels.at("sx_launch")}}});
    timing.late += result.hitsOf(1).at(0).bytes.at(0) - result.hitsOf(0).at(0).bytes.at(0);
    const int missed = missedFrames(result.hitsOf(2), result.hitsOf(3), timing.ntsc);
    if (missed > 0)
        fmt::print("  hole {} misses {}\n", holeNumber(project, ref), missed);
    timing.shown += result.hitsOf(2).size();
    timing.missed += missed;
}

}  // namespace

int main() {
    const Project tour = tourOfHoles();
    const Game game = gameOf(tour, {});
    int blocks = 0;
    for (const GameFile& file : game.disks.at(0))
        blocks += blocksFor(file.bytes.size());
    std::size_t packed = 0;
    std::size_t narrow = 0;
    for (const HoleRef ref : allHoles(tour)) {
        const Hole& hole = tour.planets[ref.planet].holes[ref.hole];
        if (hole.screens == 1) {
            packed += game.holes[static_cast<std::size_t>(holeNumber(tour, ref) - 1)].packedBytes;
            ++narrow;
        }
    }
    fmt::print("boot file                    {:6} bytes\n", game.memory.programBytes);
    fmt::print("one-screen hole, packed      {:6} bytes, the mean of {}\n", packed / narrow, narrow);
    fmt::print("holes and sound              {:6} of {} blocks\n", blocks, diskBlocks);
    fmt::print("memory for a hole            {:6} bytes; the largest takes {}\n", game.memory.budgetBytes,
               game.memory.peakBytes);
    for (const bool ntsc : {false, true}) {
        Timing timing{.ntsc = ntsc};
        fmt::print("{}\n", ntsc ? "NTSC" : "PAL");
        for (const HoleRef ref : allHoles(tour))
            watch(tour, ref, timing);
        fmt::print("  frames missed in flight    {:6}, with {} shown\n", timing.missed, timing.shown);
        fmt::print("  late by the game's count   {:6}\n", timing.late);
    }
}
