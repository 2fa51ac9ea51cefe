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
    constexpr unsigned shotsEach = 250;
    const auto holes = static_cast<unsigned>(argc > 1 ? std::stoi(argv[1]) : 4000);
    tbb::enumerable_thread_specific<Rig> rigs(Machine::Sim65, true, false);
    std::atomic<std::size_t> frames = 0;
    std::atomic<int> differing = 0;
    tbb::parallel_for(0U, holes, [&](unsigned seed) {
        const BakedHole hole = (seed % 8 == 7 ? randomHoleWithIdeas(seed) : randomHole(seed)).bake.hole;
        Dice dice(seed);
        Jobs jobs;
        jobs.setHole(hole);
        for (unsigned i = 0; i < shotsEach; ++i) {
            const Lie lie{randomPlace(hole, dice), randomState(hole, dice)};
            frames += jobs.addShot(lie, dice.shot()).frames.size();
        }
        if (const std::string where = rigs.local().firstDifference(jobs); !where.empty()) {
            fmt::print("hole {}, {}\n", seed, where);
            ++differing;
        }
    });
    fmt::print("{} shots, {} frames; holes with a differing frame: {}\n", holes * shotsEach, frames.load(),
               differing.load());
    return differing == 0 ? 0 : 1;
}
