// The 6502 engine's figures: cycles in VICE, and the size of the normal table.

#include "tests/support/courses.hpp"
#include "tests/support/worst_frame.hpp"

#include <fmt/format.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

std::vector<BakedHole> bundledHoles() {
    std::vector<BakedHole> holes;
    for (const std::string name : {"first-tee", "grand-tour"}) {
        const Project project = loadCourse(name);
        for (const HoleRef ref : allHoles(project))
            holes.push_back(bake(project, ref).hole);
    }
    return holes;
}

/// Over seeded shots from the tees of the holes without movers, with their planets' drag replaced.
double meanCycles(const Rig& rig, const std::vector<BakedHole>& holes, Fixed drag) {
    Dice dice(1);
    double cycles = 0;
    double frames = 0;
    Jobs jobs;
    const auto flush = [&] {
        for (const JobReport& report : rig.emulate(jobs)) {
            cycles += static_cast<double>(report.cycles);
            frames += report.frames;
        }
        jobs = {};
    };
    for (BakedHole hole : holes) {
        if (!hole.clockedBodies().empty())
            continue;
        hole.constants.drag = drag;
        if (jobs.bytes().size() + encodeHole(hole).bytes.size() + 100 > Rig::jobBytes)
            flush();
        jobs.setHole(hole);
        for (int i = 0; i < 4; ++i)
            jobs.addShot({hole.tee}, {dice.between(0, angleCount / 2), dice.between(1, maxPower)});
    }
    flush();
    return cycles / frames;
}

}  // namespace

int main() {
    const Rig rig(Machine::C64, true, true);
    int worst = 0;
    for (unsigned seed = 0; seed < 24; ++seed)
        worst = std::max(worst, searchWorstFrame(rig, crowdedCave(seed), 4, 60).cycles);
    fmt::print("worst frame found                    {:6} cycles\n", worst);

    const std::vector<BakedHole> holes = bundledHoles();
    fmt::print("mean frame, no movers, no drag       {:6.0f} cycles\n", meanCycles(rig, holes, {}));
    fmt::print("mean frame, no movers, drag 0.3/s    {:6.0f} cycles\n",
               meanCycles(rig, holes, Fixed::fromDouble(0.3 / framesPerSecond)));
    fmt::print("byte multiply, 512-byte table        {:6.1f} cycles\n",
               Rig(Machine::C64, false, true).multiplyCycles());
    fmt::print("byte multiply, quarter squares       {:6.1f} cycles\n", rig.multiplyCycles());

    double screens = 0;
    double normals = 0;
    double masks = 0;
    for (const BakedHole& hole : holes) {
        const HoleImage image = encodeHole(hole);
        screens += hole.width / double{screenWidth};
        normals += static_cast<double>(image.normalBytes);
        masks += static_cast<double>(image.maskBytes);
    }
    fmt::print("normal table, a screen               {:6.0f} bytes\n", normals / screens);
    fmt::print("with the mask and the map of cells   {:6.0f} bytes\n", (normals + masks) / screens);
}
