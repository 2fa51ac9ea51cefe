// A million shots against the true shapes: tunnelling, false rests, timeouts and balls inside movers; as many
// again among movers and pegs; and a bounce's accuracy.

#include "core/terrain/bodies.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/random_holes.hpp"

#include <fmt/format.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

void printRow(const std::string& material, double gravity, bool bodies, unsigned holes) {
    int shots = 0;
    int tunnelled = 0;
    int inMover = 0;
    int slipped = 0;
    int timeouts = 0;
    int metBody = 0;
    int crushed = 0;
    for (unsigned seed = 0; seed < holes; ++seed) {
        const RandomHole made = randomHole(seed, material, gravity, bodies);
        Auditor auditor(made.bake);
        Dice dice(seed);
        for (int i = 0; i < 1000; ++i, ++shots) {
            const BakedHole& hole = made.bake.hole;
            Lie lie{randomPlace(hole, dice)};
            // No ball comes to lie where a mover always is.
            while (isCovered(hole, lie.at, firstClearClock(hole, lie.at, 0)))
                lie.at = randomPlace(hole, dice);
            const Audit audit = auditor.play(lie, dice.shot());
            tunnelled += audit.tunnelled;
            inMover += audit.inMover;
            slipped += audit.slipped;
            timeouts += audit.ended.status == Outcome::Timeout;
            metBody += audit.metBody;
            crushed += audit.ended.restRule == RestRule::Crushed;
        }
    }
    const double percent = 100.0 / shots;
    fmt::print("{:8} {:7} {:6} {:9} {:14} {:11.3f}% {:8.3f}% {:9.1f}% {:7.2f}%\n", material, gravity, shots,
               tunnelled, inMover, slipped * percent, timeouts * percent, metBody * percent,
               crushed * percent);
}

}  // namespace

int main(int argc, char** argv) {
    const auto holes = static_cast<unsigned>(argc > 1 ? std::stoi(argv[1]) : 40);
    fmt::print("bounce direction, mean error: {:.3f}°\n", meanBounceError(2000, 25));
    for (const bool bodies : {false, true}) {
        fmt::print(
            "\n{} movers and pegs\n"
            "material gravity  shots tunnelled inside a mover  false rests  timeouts  met a body  crushed\n",
            bodies ? "With" : "Without");
        for (const std::string material : {"grass", "rock", "sand", "ice", "rubber"})
            for (const double gravity : {0.62, 1.62, 3.73, 9.81, 24.79})
                printRow(material, gravity, bodies, holes);
    }
}
