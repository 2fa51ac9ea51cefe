#include "core/compare/playability.hpp"
#include "core/engine/pinned.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

namespace sixiron {
namespace {

Planet preset(std::string_view name) {
    for (const PlanetPreset& known : planetPresets())
        if (known.name == name)
            return withPreset({}, known);
    FAIL("no preset " << name);
    return {};
}

bool mentions(const Playability& report, std::string_view words) {
    return std::any_of(report.reasons.begin(), report.reasons.end(),
                       [&](const std::string& reason) { return reason.find(words) != std::string::npos; });
}

TEST_CASE("a planet's measures follow the textbook") {
    const double gravity = GENERATE(1.62, 3.73, 9.81);
    const PlanetMeasures measures = assessPlayability({.gravity = gravity}, 10).measures;
    const double screens = 10.0 * 10 / gravity * pixelsPerMetre / screenWidth;  // v²/g
    CHECK(measures.carryScreens == Approx(screens).epsilon(0.02));
    CHECK(measures.climbScreens == Approx(screens / 2 * screenWidth / screenHeight).epsilon(0.03));
    CHECK(measures.rollScreens == Approx(screens / (2 * 0.4)).epsilon(0.08));
    // The hops of a shot straight up last 2v/g × (1 + e + e² + ...), less the last few.
    CHECK(measures.restSeconds == Approx(2 * 10 / gravity / (1 - 0.45)).epsilon(0.12));
    // The length of a shot goes with the square of its power, so a step is 2/power of it.
    const double power = maxPower / std::sqrt(screens * (1 + 0.4 * 0.4) / (2 * 0.4));
    CHECK(measures.powerStep == Approx(2 * screenWidth / power).epsilon(0.2));
}

TEST_CASE("the Earth, Mars and Jupiter presets are playable, with air or without") {
    Planet planet = preset(GENERATE("Earth", "Mars", "Jupiter"));
    CHECK(assessPlayability(planet, 10).reasons == std::vector<std::string>{});
    CHECK(nearestPlayable(planet, 10) == planet);
    planet.drag = 0;
    CHECK(assessPlayability(planet, 10).playable());
}

TEST_CASE("an airless, nearly frictionless Moon is unplayable, whatever its name") {
    Planet moon = preset("Moon");
    moon.name = "Earth";
    moon.friction = 0.05;
    const Playability report = assessPlayability(moon, 10);
    CHECK(mentions(report, "runs on"));
    CHECK(mentions(report, "waits up to"));
    CHECK(mentions(assessPlayability({.gravity = 0.05}, 10), "still moving"));
}

TEST_CASE("a planet with a strength of its own is judged and cured by that") {
    const Planet strong{.strength = 31.25};
    CHECK(assessPlayability(strong, 10).measures.carryScreens ==
          Approx(31.25 * 31.25 / 9.81 / 10).epsilon(0.02));
    CHECK(nearestPlayable(strong, 10).value().gravity == nearestPlayable({}, 31.25).value().gravity);
    CHECK(assessPlayability({.strength = 10}, 31.25).playable());
}

TEST_CASE("a planet is not judged on a belt or a spring") {
    const Planet factory{.materials = {{"grass", {.kick = 5}}, {"tread", {.belt = 2}}},
                         .holes = {{.shapes = {{"tread", {{0, 160}, {320, 160}, {320, 200}, {0, 200}}}}}}};
    CHECK(mainGround(factory) == "grass");
    CHECK(assessPlayability(factory, 10).playable());
}

TEST_CASE("each broken limit is named") {
    CHECK(mentions(assessPlayability({.gravity = 70}, 10), "flies only"));
    CHECK(mentions(assessPlayability({.wind = 30}, 10), "Against the wind"));
    CHECK(mentions(assessPlayability({.wind = -30}, 10), "Against the wind"));
    const Playability pluto = assessPlayability(preset("Pluto"), 10);
    for (const char* words : {"A full shot flies", "climbs", "step of power"})
        CHECK(mentions(pluto, words));
}

TEST_CASE("the constants offered for an unplayable planet pass") {
    const auto [planet, strength] = GENERATE(table<Planet, double>({{{.gravity = 1.62, .friction = 0.05}, 10},
                                                                    {{.gravity = 0.62}, 10},
                                                                    {{.gravity = 75, .drag = 10}, 10},
                                                                    {{.wind = -20, .friction = 0}, 10},
                                                                    {Planet{}, 31.25},
                                                                    {Planet{}, 2}}));
    REQUIRE_FALSE(assessPlayability(planet, strength).playable());
    const std::optional<Planet> nearest = nearestPlayable(planet, strength);
    REQUIRE(nearest);
    CHECK(assessPlayability(*nearest, strength).playable());
    CHECK(gravityRange.contains(nearest->gravity));
}

TEST_CASE("a gale is cured without touching gravity") {
    const Planet gale{.wind = 6};
    const std::optional<Planet> nearest = nearestPlayable(gale, 10);
    REQUIRE(nearest);
    CHECK(nearest->gravity == gale.gravity);
    CHECK(describeCure({}, Planet{.drag = 0.2, .wind = 1}) == "It is playable with drag 0.2 and wind 1.");
}

TEST_CASE("a planet is measured on the ground that lies on top of its holes") {
    Planet planet = test::loadCourse("first-tee").planets[0];
    CHECK(mainGround(planet) == "grass");
    planet.drag = 0;
    for (Hole& hole : planet.holes)
        hole.shapes.push_back({"ice", {{0, 120}, {320, 120}, {320, 122}, {0, 122}}});
    CHECK(mentions(assessPlayability(planet, 10), "of ice"));
}

TEST_CASE("a pinned shot is listed once an edit changes its ending, and not before") {
    Project project = test::loadCourse("first-tee");
    Hole& hole = project.planets[0].holes[0];
    const auto problems = [&] { return checkPinned(hole, bake(project, {0, 0})); };
    const BakedHole before = bake(project, {0, 0}).hole;
    hole.pinned = {*replayPinned(before, {.name = "chip", .shots = {{40, 20}, {40, 25}}}),
                   *replayPinned(before, {.from = Point{240, 100}, .shots = {{192, 5}}})};
    CHECK(problems().empty());

    hole.shapes.push_back({"rock", {{230, 90}, {250, 90}, {250, 110}, {230, 110}}});
    REQUIRE(problems().size() == 1);
    CHECK(problems()[0].path == "pinned[1]");
    CHECK(problems()[0].message == "the pinned shot \"192:5\" now starts in the ground or outside the hole");

    project.planets[0].gravity = 5;
    REQUIRE(problems().size() == 2);
    CHECK(problems()[0].message.starts_with("the pinned shot \"chip\" ended at rest at ("));
}

}  // namespace
}  // namespace sixiron
