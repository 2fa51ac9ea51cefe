// How far the fixed-point engine parts from Box2D on every bundled hole, and at each element.

#include "core/compare/divergence.hpp"
#include "tests/core/compare/element_holes.hpp"
#include "tests/support/courses.hpp"

#include <fmt/format.h>

namespace {

using namespace sixiron;

void printLine(std::string_view title, const Agreement& gaps) {
    fmt::print("{:34.34} {:7.4f} {:7.4f} {:7.2f} {:7.2f} {:7.2f} {:7.2f} {:7.2f} {:7.2f} {:6.1f}%\n", title,
               gaps.flight.median, gaps.flight.p95, gaps.firstContact.median, gaps.firstContact.p95,
               gaps.skimContact.median, gaps.skimContact.p95, gaps.rest.median, gaps.rest.p95,
               gaps.sameOutcome * 100);
}

}  // namespace

int main() {
    fmt::print("{:34} {:>15} {:>15} {:>15} {:>15} {:>7}\n", "C64 to Box2D, px: median and p95", "flight",
               "first contact", "of skims", "rest", "same");
    std::vector<Gap> all;
    Agreement worst{.sameOutcome = 1};
    for (const std::string& course : test::courseNames()) {
        const Project project = test::loadCourse(course);
        for (const HoleRef ref : allHoles(project)) {
            const Bake baked = bake(project, ref);
            const std::vector<Gap> gaps =
                measureGaps(baked, {baked.hole.tee}, spreadShots(!baked.hole.clockedBodies().empty()));
            const Agreement hole = summarise(gaps);
            printLine(fmt::format("{} {} {}", course, holeNumber(project, ref),
                                  project.planets[ref.planet].holes[ref.hole].name),
                      hole);
            all.insert(all.end(), gaps.begin(), gaps.end());
            for (const auto spread :
                 {&Agreement::flight, &Agreement::firstContact, &Agreement::skimContact, &Agreement::rest}) {
                (worst.*spread).median = std::max((worst.*spread).median, (hole.*spread).median);
                (worst.*spread).p95 = std::max((worst.*spread).p95, (hole.*spread).p95);
            }
            worst.sameOutcome = std::min(worst.sameOutcome, hole.sameOutcome);
        }
    }
    printLine(fmt::format("all {} shots", all.size()), summarise(all));
    printLine("the worst hole in each column", worst);
    for (Gap& gap : all)
        gap.skims = false;
    const Spread together = summarise(all).firstContact;
    fmt::print("first contact with the skims counted in: median {:.2f}, p95 {:.2f}\n", together.median,
               together.p95);
    fmt::print("to reach on every hole: flight p95 0.05, first contact p95 2, rest median 1\n");

    fmt::print("\n{:34} {:>15} {:>23}\n", "each element; to reach: median 1.5", "rest",
               "end, of shots that meet it");
    for (const test::ElementHole& hole : test::elementHoles()) {
        const auto [every, met] = hole.measure();
        fmt::print("{:34} {:7.2f} {:7.2f} {:7.2f} {:7.2f} {:7}\n", hole.name, every.rest.median,
                   every.rest.p95, met.median, met.p95, met.count);
    }
}
