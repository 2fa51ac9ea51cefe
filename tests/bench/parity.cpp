// A million shots on random holes and planets, by the C++ engine and by the 6502's in sim65, frame by frame.

#include "tests/support/random_holes.hpp"
#include "tests/support/rig.hpp"

#include <atomic>
#include <fmt/format.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

using namespace sixiron;
using namespace sixiron::test;

int main(int argc, char** argv) {
    const std::size_t wanted = argc > 1 ? std::stoul(argv[1]) : 1'000'000;
    constexpr unsigned holesAtOnce = 16;
    tbb::enumerable_thread_specific<Rig> rigs(Machine::Sim65, true, false);
    std::atomic<std::size_t> shots = 0;
    std::atomic<std::size_t> frames = 0;
    std::atomic<int> differing = 0;
    const auto play = [&](unsigned seed) {
        const BakedHole hole = randomHole(seed).bake.hole;
        Dice dice(seed);
        Jobs jobs;
        jobs.setHole(hole);
        for (int i = 0; i < 2000; ++i) {
            const Lie lie{randomPlace(hole, dice)};
            const Shot shot = dice.shot();
            // sim65 plays 50,000 frames a second, so few of the long strokes are taken.
            if (i % 200 == 0 || playShot(hole, lie, shot).frames <= 75)
                frames += jobs.addShot(lie, shot).frames.size();
        }
        shots += jobs.expected().size();
        if (const std::string where = rigs.local().firstDifference(jobs); !where.empty()) {
            fmt::print("hole {}, {}\n", seed, where);
            ++differing;
        }
    };
    unsigned holes = 0;
    for (; shots < wanted; holes += holesAtOnce)
        tbb::parallel_for(holes, holes + holesAtOnce, play);
    fmt::print("{} shots and {} frames on {} holes; holes with a differing frame: {}\n", shots.load(),
               frames.load(), holes, differing.load());
    return differing == 0 ? 0 : 1;
}
