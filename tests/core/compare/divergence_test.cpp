#include "core/compare/divergence.hpp"
#include "core/compare/doubles.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <numeric>

namespace sixiron {
namespace {

Trajectory line(std::vector<Point> places, Outcome outcome, std::optional<int> contactFrame = {}) {
    Trajectory path{.launched = {places.front()}, .outcome = outcome};
    for (const Point place : places) {
        const Point last = path.after(path.length()).at;
        path.frames.push_back({place, {place.x - last.x, place.y - last.y}});
    }
    if (contactFrame)
        path.impacts.push_back({.frame = *contactFrame, .at = places[std::size_t(*contactFrame)]});
    return path;
}

TEST_CASE("a gap's flight stops at the earlier contact, and its rest needs a ball in play") {
    const TrueGround ground(bake(test::loadCourse("first-tee"), {0, 0}));
    const Trajectory a = line({{0, 0}, {10, 0}, {20, 0}, {30, 0}}, Outcome::Rest, 2);
    const Trajectory b = line({{0, 1}, {10, 2}, {20, 9}, {23, 4}, {30, 7}}, Outcome::Out, 3);
    const Gap gap = measureGap(a, b, ground);
    CHECK(gap.flight == 2);
    CHECK(gap.firstContact == 5);
    CHECK(gap.rest == 7);
    CHECK_FALSE(gap.sameOutcome);
    CHECK(firstFramePast(a, b, 2) == 3);
    CHECK_FALSE(firstFramePast(a, b, 9));

    Trajectory pushed = b;
    pushed.frames[1].velocity.y = 0;
    CHECK(measureGap(a, pushed, ground).flight == 1);

    const Trajectory gone = line({{0, 0}, {-1, 0}}, Outcome::Out);
    CHECK_FALSE(measureGap(gone, gone, ground).firstContact);
    CHECK_FALSE(measureGap(gone, b, ground).rest);

    // The ground is at y = 160 here, so the ball touches it at 157.5.
    const Trajectory putt = line({{10, 157}, {20, 157}, {30, 157.5}}, Outcome::Rest, 2);
    const Trajectory chip = line({{10, 157}, {20, 156}, {30, 157.5}}, Outcome::Rest, 2);
    CHECK(measureGap(putt, putt, ground).skims);
    CHECK_FALSE(measureGap(chip, chip, ground).skims);
}

TEST_CASE("percentiles go by nearest rank") {
    std::vector<double> values(200);
    std::iota(values.rbegin(), values.rend(), 1);
    CHECK(spreadOf(values).median == 100);
    CHECK(spreadOf(values).p95 == 190);
    CHECK(spreadOf({}).count == 0);
}

TEST_CASE("a ball's energy is v²/2 + gh in metres and seconds") {
    const Bake earth = bake(test::loadCourse("first-tee"), {0, 0});
    // 2 m up, at 5 m/s.
    CHECK(energyOf({{0, screenHeight - 64}, {0, 3.2}}, earth.hole.constants) ==
          Approx(12.5 + 2 * 9.81).epsilon(0.001));
}

TEST_CASE("the ladder names its largest rung, and tells chaos from error") {
    PerModel<double> added;
    added[Model::Rules] = 1;
    added[Model::Mask] = 4;
    added[Model::FinerBox2d] = 0.1;
    CHECK(explainLadder(added, 5).find("4.00 px, comes from the pixel mask") != std::string::npos);
    CHECK(explainLadder(added, 5).find("chaos") == std::string::npos);
    added[Model::FinerBox2d] = 6;
    CHECK(largestRung(added) == Model::Mask);
    CHECK(explainLadder(added, 5).find("chaos") != std::string::npos);
}

TEST_CASE("the ladder's last model in doubles follows the fixed-point engine") {
    Project project = test::loadCourse("first-tee");
    Hole& hole = project.planets[1].holes[0];
    hole.pegs = {{{60, 120}, 6}, {{90, 90}, 9}};
    hole.movers = {{.path = {{20, 60}, {140, 110}}, .period = 128}};
    const Bake cave = bake(project, {1, 0});
    const TrueGround ground(cave);
    std::vector<double> contacts;
    std::vector<double> ends;
    for (const Shot& shot : spreadShots(true)) {
        const Gap gap =
            measureGap(traceInDoubles(cave, ground, GroundDetail::StoredNormals, {cave.hole.tee}, shot),
                       toTrajectory(traceShot(cave.hole, {cave.hole.tee}, shot)), ground);
        contacts.push_back(gap.firstContact.value_or(0));
        ends.push_back(gap.end);
    }
    CHECK(spreadOf(contacts).p95 < 0.05);
    CHECK(spreadOf(ends).median < 0.5);
}

TEST_CASE("the models on the true outline keep the ball above it, to a fraction of a pixel") {
    // The ball touches this ground at y = 157.6, and the mask at 158.
    const Hole hole{.tee = {40, 100},
                    .cup = {300, 100},
                    .shapes = {{.points = {{0, 160.1}, {320, 160.1}, {320, 200}, {0, 200}}}}};
    const Bake flat = bake(hole, {}, 10);
    const PerModel<Trajectory> paths = Ladder(flat).trace({flat.hole.tee}, {64, 30});
    for (const Model model : allModels)
        CHECK(paths[model].outcome == Outcome::Rest);
    CHECK(paths[Model::Box2d].end().y == Approx(157.6).margin(0.1));
    for (const Motion& motion : paths[Model::Rules].frames)
        REQUIRE(motion.at.y <= 157.6);
    for (const Model model : {Model::Mask, Model::StoredNormals, Model::FixedPoint})
        CHECK(std::floor(paths[model].end().y) == 157);
}

TEST_CASE("every model comes to rest in the corner between a slope and a wall") {
    const Bake cave = bake(test::loadCourse("first-tee"), {1, 0});
    for (const Trajectory& path : Ladder(cave).trace({cave.hole.tee}, {42, 41}).values) {
        CHECK(path.outcome == Outcome::Rest);
        CHECK(path.end().x == Approx(screenWidth - ballRadius).margin(0.6));
    }
}

TEST_CASE("a trace as CSV has a line for the launch and for each frame of the longer stroke") {
    const Bake meadow = bake(test::loadCourse("first-tee"), {0, 0});
    const ShotTrace fixed = traceShot(meadow.hole, {meadow.hole.tee}, {32, 30});
    const Trajectory box2d = Twin(meadow).trace(fixed.lie, fixed.shot);
    const std::string csv = traceCsv(fixed, box2d, meadow.hole.constants);
    const auto lines = std::count(csv.begin(), csv.end(), '\n');
    CHECK(lines == 2 + std::max(int(fixed.frames.size()), box2d.length()));
    CHECK(std::count(csv.begin(), csv.end(), ',') == lines * 14);
    CHECK(csv.ends_with(ballHex(fixed.frames.back()) + '\n'));
}

TEST_CASE("measuring divergence can be cancelled") {
    const Bake meadow = bake(test::loadCourse("first-tee"), {0, 0});
    CHECK_THROWS_AS(measureDivergence(meadow, false, {.cancelled = [] { return true; }}), SearchCancelled);
}

TEST_CASE("on every bundled hole the engines keep within the stated distances") {
    int holes = 0;
    for (const std::string& course : test::courseNames()) {
        const Project project = test::loadCourse(course);
        for (const HoleRef ref : allHoles(project)) {
            INFO(course << " " << jsonPath(ref));
            const Bake baked = bake(project, ref);
            const std::vector<Shot> shots = spreadShots(!baked.hole.clockedBodies().empty());
            REQUIRE(shots.size() >= 500);
            const Agreement agreement = summarise(measureGaps(baked, {baked.hole.tee}, shots));
            // The engine knows where a field begins, and which way a well pulls, only by whole pixels. So
            // some shots cross a well's rim a frame apart, and a frame of a strong pull parts them in
            // proportion.
            double pull = 0;
            for (const Well& well : project.planets[ref.planet].holes[ref.hole].wells)
                pull = std::max(pull, std::abs(well.pull));
            const double scale = pull > 25 ? pull / 5 : 1;
            const bool fields = !baked.hole.zones.empty() || !baked.hole.wells.empty();
            CHECK(agreement.flight.median <= 0.05);
            CHECK(agreement.flight.p95 <= (fields ? scale : 0.05));
            CHECK(agreement.firstContact.median <= 2);
            CHECK(agreement.firstContact.p95 <= 2 * scale);
            CHECK(agreement.rest.median <= 1);
            CHECK(agreement.rest.count > 100);
            ++holes;
        }
    }
    CHECK(holes >= 3);
}

}  // namespace
}  // namespace sixiron
