// The engines against Box2D, and the solver's times, on the bundled holes with walls on.
// Arguments, if any, name the project files to use instead.

#include "core/analysis/solver.hpp"
#include "core/compare/twin.hpp"
#include "core/engine/play.hpp"
#include "core/solver/shot_map.hpp"
#include "tests/support/courses.hpp"

#include <cmath>
#include <ctime>
#include <fmt/format.h>
#include <sys/resource.h>
#include <thread>

using namespace sixiron;

namespace {

struct NamedHole {
    std::string name;
    Bake bake;

    /// The holes that show one element each count only for the slowest.
    bool isSummed() const { return !name.starts_with("ideas "); }
    int screens() const { return bake.hole.width / screenWidth; }
};

std::vector<NamedHole> loadHoles(std::vector<std::filesystem::path> files) {
    if (files.empty())
        files = {test::coursePath("first-tee"), test::coursePath("grand-tour"), test::coursePath("ideas")};
    std::vector<NamedHole> holes;
    for (const std::filesystem::path& file : files) {
        Project project = readProject(test::readFile(file)).project;
        for (const HoleRef ref : allHoles(project)) {
            Hole& hole = project.planets[ref.planet].holes[ref.hole];
            hole.edges = Edges::Wall;
            holes.push_back({fmt::format("{} {}", file.stem().stem().string(), holeNumber(project, ref)),
                             bake(project, ref)});
        }
    }
    return holes;
}

/// The shortest of some runs, in seconds.
double timeOf(int runs, const std::function<void()>& work, clockid_t clock = CLOCK_MONOTONIC) {
    const auto now = [clock] {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    };
    double best = 1e9;
    for (int run = 0; run < runs; ++run) {
        const double start = now();
        work();
        best = std::min(best, now() - start);
    }
    return best;
}

/// The mean for work on one thread, leaving out the time when other programs had the core. The work is
/// repeated for a tenth of a second, so a fast engine is no more measured with cold caches than a slow one.
double cpuTimeOf(const std::function<void()>& work) {
    double total = 0;
    int runs = 0;
    for (; total < 0.1; ++runs)
        total += timeOf(1, work, CLOCK_THREAD_CPUTIME_ID);
    return total / runs;
}

/// Every `stride`th shot from the tee.
std::vector<Stroke> teeShots(const BakedHole& hole, int stride) {
    std::vector<Stroke> strokes;
    for (int index = 0; index < shotCount; index += stride)
        strokes.push_back({{hole.tee}, shotAt(index)});
    return strokes;
}

/// Seconds.
struct EngineTimes {
    double box2d = 0;
    double scalar = 0;
    double batch = 0;
    double mapOnOne = 0;   ///< All shots from the tee, on one thread...
    double mapOnTwo = 0;   ///< ...and on two.
    double mapsApart = 0;  ///< Two such maps at once that share nothing: the most that the machine can give.
};

/// Box2D is too slow for every shot of every hole. The stride is odd, so every power is played.
constexpr int comparedStride = 3;

EngineTimes timeEngines(const Bake& bake) {
    const BakedHole& hole = bake.hole;
    const std::vector<Stroke> strokes = teeShots(hole, comparedStride);
    const std::vector<Stroke> all = teeShots(hole, 1);
    Twin twin(bake);
    const BatchEngine one(hole, 1);
    const BatchEngine two(hole, 2);
    std::vector<ShotEnd> scalarEnds(strokes.size());
    std::vector<ShotEnd> batchEnds;
    const auto playInBox2d = [&] {
        for (const Stroke& stroke : strokes)
            twin.play(stroke.lie, stroke.shot);
    };
    const auto playOneByOne = [&] {
        for (std::size_t i = 0; i < strokes.size(); ++i)
            scalarEnds[i] = ShotEnd::of(playShot(hole, strokes[i].lie, strokes[i].shot));
    };
    const BatchEngine other(hole, 1);
    constexpr int repeats = 4;
    const auto playApart = [&] {
        const auto repeat = [&](const BatchEngine& engine) {
            for (int i = 0; i < repeats; ++i)
                engine.play(all);
        };
        const std::jthread second([&] { repeat(other); });
        repeat(one);
    };
    const EngineTimes times{cpuTimeOf(playInBox2d),
                            cpuTimeOf(playOneByOne),
                            cpuTimeOf([&] { batchEnds = one.play(strokes); }),
                            timeOf(7, [&] { one.play(all); }),
                            timeOf(7, [&] { two.play(all); }),
                            timeOf(5, playApart) / repeats};
    if (batchEnds != scalarEnds)
        throw std::logic_error("the batch engine differs from the scalar one");
    return times;
}

void printFigure(std::string_view what, const std::string& measured) {
    fmt::print("{:52} {:>34}\n", what, measured);
}

/// "median 3.1, worst 9.0"
std::string spreadOf(std::vector<double> values, int digits, std::string_view unit) {
    if (values.empty())
        return "no such hole";
    std::sort(values.begin(), values.end());
    return fmt::format("median {0:.{2}f} {3}, worst {1:.{2}f} {3}", values[values.size() / 2], values.back(),
                       digits, unit);
}

void compareEngines(const std::vector<NamedHole>& holes) {
    const auto shots = static_cast<double>(teeShots(holes.front().bake.hole, comparedStride).size());
    fmt::print("Shots a second on one core, for {} shots from each tee ({})\n", shots,
               BatchEngine::instructionSet());
    fmt::print("{:16} {:>7} {:>15} {:>16} {:>10} {:>9}\n", "hole", "Box2D", "scalar", "batch", "2 threads",
               "16,384");
    EngineTimes sum;
    std::vector<double> maps;
    std::pair<double, std::string> slowest{HUGE_VAL, ""};
    for (const NamedHole& hole : holes) {
        const EngineTimes times = timeEngines(hole.bake);
        fmt::print("{:16} {:7.0f} {:9.0f} {:4.0f}x {:10.0f} {:4.0f}x {:9.2f}x {:6.1f} ms\n", hole.name,
                   shots / times.box2d, shots / times.scalar, times.box2d / times.scalar, shots / times.batch,
                   times.box2d / times.batch, times.mapOnOne / times.mapOnTwo, 1000 * times.mapOnTwo);
        std::fflush(stdout);
        slowest = std::min(slowest, {times.box2d / times.batch, hole.name});
        if (!hole.isSummed())
            continue;
        sum = {sum.box2d + times.box2d,       sum.scalar + times.scalar,     sum.batch + times.batch,
               sum.mapOnOne + times.mapOnOne, sum.mapOnTwo + times.mapOnTwo, sum.mapsApart + times.mapsApart};
        maps.push_back(1000 * times.mapOnTwo);
    }
    fmt::print("\n");
    printFigure("scalar engine", fmt::format("{:.0f}x Box2D", sum.box2d / sum.scalar));
    printFigure("batch engine, one core", fmt::format("{:.0f}x Box2D", sum.box2d / sum.batch));
    printFigure("its slowest hole", fmt::format("{:.0f}x Box2D, {}", slowest.first, slowest.second));
    printFigure("two threads", fmt::format("{:.2f}x one", sum.mapOnOne / sum.mapOnTwo));
    printFigure("two engines that share nothing",
                fmt::format("{:.2f}x one", 2 * sum.mapOnOne / sum.mapsApart));
    printFigure("all 16,384 shots from one spot, two threads", spreadOf(maps, 1, "ms"));
}

void timeSolver(const std::vector<NamedHole>& holes) {
    fmt::print(
        "\nThe solver on two threads: fewest strokes with par, then with traps and the safe route too\n");
    fmt::print("{:16} {:>7} {:>4} {:>6} {:>7} {:8} {:>10} {:>7} {:>7}\n", "hole", "screens", "pegs", "movers",
               "strokes", "verdict", "shots", "fewest", "all");
    std::vector<double> oneScreen;
    std::vector<double> fourScreens;
    double total = 0;
    for (const NamedHole& named : holes) {
        const BakedHole& hole = named.bake.hole;
        Solution solution;
        const double fewest =
            timeOf(1, [&] { solution = solve(hole, SolveOptions::fewest(), {.threads = 2}); });
        const double all = timeOf(1, [&] { solve(hole, {}, {.threads = 2}); });
        fmt::print("{:16} {:7} {:4} {:6} {:7} {:8} {:10} {:5.2f} s {:5.2f} s\n", named.name, named.screens(),
                   hole.breakableBodies().size(), hole.clockedBodies().size(), solution.fewest.strokes,
                   verdictName(solution.fewest.verdict), solution.simulated, fewest, all);
        std::fflush(stdout);
        if (!named.isSummed())
            continue;
        total += timeOf(
            1, [&] { solve(hole, SolveOptions::fewest(), {.threads = 1}); }, CLOCK_THREAD_CPUTIME_ID);
        if (named.screens() == 1 && hole.clockedBodies().empty())
            oneScreen.push_back(fewest);
        if (named.screens() == maxScreens)
            fourScreens.push_back(fewest);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("\n");
    printFigure("fewest strokes, one screen without movers", spreadOf(oneScreen, 2, "s"));
    printFigure("fewest strokes, four screens", spreadOf(fourScreens, 2, "s"));
    printFigure("fewest strokes, all the holes, on one core", fmt::format("{:.1f} s", total));
    printFigure("peak memory of this whole run", fmt::format("{} MB", usage.ru_maxrss / 1024));
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<NamedHole> holes = loadHoles({argv + 1, argv + argc});
    compareEngines(holes);
    timeSolver(holes);
}
