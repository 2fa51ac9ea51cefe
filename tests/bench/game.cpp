// The C64 game's figures, on the grand tour: sizes, and timing in VICE.

#include "c64export/pack/game.hpp"
#include "c64export/media/d64.hpp"
#include "core/engine/play.hpp"
#include "tests/c64export/game/timing.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/vice.hpp"

#include <fmt/format.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

struct Timing {
    bool ntsc = false;
    std::size_t shown = 0;      ///< Video frames with a ball in flight.
    int missed = 0;             ///< Video frames in a flight without one.
    int late = 0;               ///< By the game's own count, which takes in the aim and the swing.
    long long slowestView = 0;  ///< Cycles.
};

/// Watches three seeded strokes of a hole play themselves.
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
        buildGame(alone, {}, {.selfPlay = SelfPlay::Watch, .singleFile = true, .routes = {shots}});
    const TempDir folder;
    writeBytes(folder / "game.prg", game.disks.at(0).at(0).bytes);
    const std::vector<MemoryRange> late{{game.labels.at("sx_late_frames")}};
    const ViceResult result = runVice(
        {.image = folder / "game.prg",
         .ntsc = timing.ntsc,
         .probes = {{.address = game.labels.at("sx_hole_begin"), .read = late},
                    {.address = game.labels.at("sx_next_lie"), .pass = strokes, .read = late, .stop = true},
                    {.address = game.labels.at("sx_view_begin")},
                    {.address = game.labels.at("sx_view_end")},
                    {.address = game.labels.at("sx_shown")},
                    {.address = game.labels.at("sx_launch")}}});
    timing.late += result.hitsOf(1).at(0).bytes.at(0) - result.hitsOf(0).at(0).bytes.at(0);
    const std::vector<ProbeHit> begun = result.hitsOf(2);
    const std::vector<ProbeHit> ended = result.hitsOf(3);
    std::vector<ProbeHit> breaks = result.hitsOf(5);
    breaks.insert(breaks.end(), begun.begin(), begun.end());
    timing.shown += result.hitsOf(4).size();
    timing.missed += missedFrames(result.hitsOf(4), breaks, timing.ntsc);
    for (std::size_t i = 0; i < ended.size(); ++i)
        timing.slowestView = std::max(timing.slowestView, ended[i].cycle - begun[i].cycle);
}

}  // namespace

int main() {
    const Project tour = loadCourse("grand-tour");
    const Game game = buildGame(tour, {}, {});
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
    fmt::print("the whole game               {:6} of {} blocks\n", blocks, diskBlocks);
    fmt::print("memory for a hole            {:6} bytes; the largest takes {}\n", game.memory.budgetBytes,
               game.memory.peakBytes);
    for (const bool ntsc : {false, true}) {
        Timing timing{.ntsc = ntsc};
        for (const HoleRef ref : allHoles(tour))
            watch(tour, ref, timing);
        fmt::print("{}\n", ntsc ? "NTSC" : "PAL");
        fmt::print("  slowest change of screen   {:6.1f} frames\n",
                   double(timing.slowestView) / frameCycles(ntsc));
        fmt::print("  frames missed in flight    {:6}, with {} shown\n", timing.missed, timing.shown);
        fmt::print("  late by the game's count   {:6}\n", timing.late);
    }
}
