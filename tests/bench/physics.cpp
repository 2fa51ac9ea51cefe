// A million shots against the true outlines: tunnelling, false rests and timeouts; and a bounce's accuracy.

#include "core/compare/twin.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/random_holes.hpp"

#include <fmt/format.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

struct Faults {
    int shots = 0;
    int tunnelled = 0;
    int slipped = 0;
    int timeouts = 0;
    int timeoutsAlone = 0;  ///< Box2D's ball has ended by then.
    int twinAlone = 0;      ///< The other way round. This is counted on every tenth shot, times ten.
};

Faults audit(const std::string& material, double gravity, unsigned holes) {
    Faults faults;
    for (unsigned seed = 0; seed < holes; ++seed) {
        const RandomHole made = randomHole(seed, material, gravity);
        Auditor auditor(made.bake);
        Twin twin(made.bake);
        Dice dice(seed);
        for (int i = 0; i < 1000; ++i, ++faults.shots) {
            const Lie lie{randomPlace(made.bake.hole, dice)};
            const Shot shot = dice.shot();
            const Audit audit = auditor.play(lie, shot);
            faults.tunnelled += audit.tunnelled;
            faults.slipped += audit.slipped;
            if (audit.ended.status == Outcome::Timeout) {
                ++faults.timeouts;
                faults.timeoutsAlone += twin.play(lie, shot).outcome != Outcome::Timeout;
            } else if (i % 10 == 0 && twin.play(lie, shot).outcome == Outcome::Timeout) {
                faults.twinAlone += 10;
            }
        }
    }
    return faults;
}

}  // namespace

int main(int argc, char** argv) {
    const auto holes = static_cast<unsigned>(argc > 1 ? std::stoi(argv[1]) : 40);
    fmt::print("bounce direction, mean error: {:.3f}°\n\n", meanBounceError(2000, 25));
    fmt::print("material gravity  shots tunnelled  false rests  timeouts  engine alone  Box2D alone\n");
    for (const std::string material : {"grass", "rock", "sand", "ice", "rubber"})
        for (const double gravity : {0.62, 1.62, 3.73, 9.81, 24.79}) {
            const Faults faults = audit(material, gravity, holes);
            const double percent = 100.0 / faults.shots;
            fmt::print("{:8} {:7} {:6} {:9} {:11.3f}% {:8.3f}% {:12.3f}% {:11.3f}%\n", material, gravity,
                       faults.shots, faults.tunnelled, faults.slipped * percent, faults.timeouts * percent,
                       faults.timeoutsAlone * percent, faults.twinAlone * percent);
        }
}
