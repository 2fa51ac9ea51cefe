// Opening, checking, saving and exporting 250 holes against 25, and what it costs to refuse a file that
// passes a limit.

#include "app/services/files.hpp"
#include "app/services/check.hpp"
#include "app/services/export.hpp"
#include "tests/support/courses.hpp"

#include <fmt/format.h>

#include <ctime>
#include <fcntl.h>
#include <fstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sixiron {
namespace {

/// Nine holes a planet, from the bundled course. No two are alike, so no cache can help.
Project projectOf(std::size_t holes) {
    const Planet earth = test::loadCourse("first-tee").planets.front();
    Project project;
    for (std::size_t i = 0; i < holes; ++i) {
        if (i % 9 == 0) {
            project.planets.push_back(earth);
            project.planets.back().holes.clear();
        }
        Hole hole = earth.holes[i % earth.holes.size()];
        hole.shapes.front().points.front().y += double(i) / 256;
        hole.shapes.front().points[2].y += double(i + holes) / 32;
        project.planets.back().holes.push_back(hole);
    }
    return project;
}

/// The least of a few runs, over all threads.
double cpuMilliseconds(int runs, const std::function<void()>& work) {
    double least = 1e300;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

void scaling(const test::TempDir& dir) {
    const auto measure = [&](std::size_t holes) {
        const Project project = projectOf(holes);
        const std::filesystem::path path = dir / fmt::format("{}.golf.json", holes);
        const double save = cpuMilliseconds(10, [&] { saveProject(path, project); });
        const double open = cpuMilliseconds(10, [&] { loadProject(path); });
        const double check = cpuMilliseconds(1, [&] { checkProject(project); });
        return std::array{open, check, save,
                          cpuMilliseconds(1, [&] { prepareExport(project, dir / "out.d64", {}); })};
    };
    const auto few = measure(25);
    const auto many = measure(250);
    const std::array names{"open", "check", "save", "export"};
    fmt::print("CPU ms    25 holes  250 holes  ratio\n");
    for (std::size_t i = 0; i < names.size(); ++i)
        fmt::print("{:8} {:9.1f} {:10.1f} {:6.1f}\n", names[i], few[i], many[i], many[i] / few[i]);
}

/// A file of `head`, `count` of `item`, and `tail`.
struct Excess {
    const char* name;
    std::string head;
    std::string item;
    std::size_t count;
    std::string tail;
};

/// The whole of `sixiron check` is measured, as a user would meet it.
void refuse(const Excess& excess, const std::filesystem::path& path) {
    // A child's peak memory starts at its parent's, so the text is never held here.
    std::ofstream out(path);
    out << excess.head;
    for (std::size_t i = 0; i < excess.count; ++i)
        out << excess.item;
    out << excess.tail;
    out.close();

    const std::string program = test::buildPath("bin/sixiron");
    const pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        open("/dev/null", O_WRONLY);
        execl(program.c_str(), "sixiron", "check", path.c_str(), nullptr);
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != 2)
        throw std::runtime_error(fmt::format("{}: the file was not refused", excess.name));
    const auto seconds = [](timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; };
    fmt::print("{:26} {:7.1f} {:6.2f} {:8}\n", excess.name,
               double(std::filesystem::file_size(path)) / (1 << 20),
               seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss >> 10);
}

void refusals(const test::TempDir& dir) {
    const std::string top = R"({"format":"sixiron","version":1,"planets":[)";
    const std::string planet = R"({"name":"P","gravity":1,"holes":[)";
    const std::string hole = R"({"tee":[9,9],"cup":[99,9],"shapes":[)";
    const std::string shape = R"({"material":"ice","points":[)";
    const std::string triangle = shape + "[0,0],[1,2],[3,1]]}";
    std::string fullHole = hole + triangle;
    for (int i = 0; i < 20; ++i)
        fullHole += ',' + triangle;

    fmt::print("Past the limit on          file MB  CPU s  peak MB\n");
    for (const Excess& excess : {
             Excess{"file size", top, std::string(1 << 10, ' '), 1 << 18, "]}"},
             Excess{"nesting", "", "[", maxFileBytes, ""},
             Excess{"keys and values", "[", R"({"":{}},)", maxFileBytes / 9, "0]"},
             Excess{"planets", top, planet + "]},", 200'000, planet + "]}]}"},
             Excess{"holes", top + planet, hole + "]},", 130'000, hole + "]}]}]}"},
             Excess{"points", top + planet + hole + shape, "[1.5,2.5],", 490'000, "[0,0]]}]}]}]}"},
             Excess{"tangled outlines", top + planet + hole + shape, "[0,0],[90,30],[0,60],[50,-9],[40,70],",
                    9999, "[9,9]]}]}]}]}"},
             Excess{"coordinates, in hole 4,096", top + planet, fullHole + "]},", maxHoles - 1,
                    R"({"tee":[9,1e9],"cup":[9,9],"shapes":[]}]}]})"},
         })
        refuse(excess, dir / "excess.golf.json");
}

}  // namespace
}  // namespace sixiron

int main() {
    const sixiron::test::TempDir dir;
    sixiron::refusals(dir);
    fmt::print("\n");
    sixiron::scaling(dir);
}
