#include "app/editor/document/checker.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/solver/outcome_map.hpp"
#include "core/engine/play.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/solver_scenes.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QTest>
#include <QToolButton>

using namespace sixiron;
using namespace sixiron::test;

namespace {

struct Solving : Editor {
    std::string text(const QString& name) { return find<QLabel>(name).text().toStdString(); }

    void waitForStatus(const std::string& status) {
        waitFor([&] { return !document.bakeIsBehind() && text("solverStatus") == status; });
        REQUIRE(text("solverStatus") == status);
    }

    void solveProject(const Project& project) {
        document.reset(project);
        trigger("Solve Hole");
        waitForStatus("From the tee");
    }

    void press(const QString& button) { QTest::mouseClick(&find<QToolButton>(button), Qt::LeftButton); }

    void setGravity(double gravity) {
        document.editPlanet("Gravity", [=](Planet& planet) { planet.gravity = gravity; });
    }

    /// The tree's marks on a hole, once it has been compared.
    std::string marks(HoleRef ref) {
        const auto joined = [&] {
            QString all;
            for (const Badge& badge : context.badges(ref))
                all += badge.text;
            return all.toStdString();
        };
        waitFor([&] { return joined() != "…"; });
        return joined();
    }

    QColor canvasColour(Point at) {
        return canvas.grab().toImage().pixelColor(canvas.toWidget(at).toPoint());
    }
};

}  // namespace

TEST_CASE_METHOD(Solving, "the solver panel does nothing until it is seen", "[solver]") {
    QTest::qWait(200);
    CHECK(text("solverStatus").empty());
    trigger("Solve Hole");
    waitForStatus("From the tee");
    CHECK_THAT(text("fewestStrokes"), Catch::Matchers::EndsWith("(optimal)"));
}

TEST_CASE_METHOD(Solving, "the solver panel follows an edit and a dropped ball", "[solver]") {
    solveProject(weakProject(sandyHole(15)));
    CHECK(text("fewestStrokes") == "1 stroke (optimal)");

    document.editHole("Move Cup", [](Hole& hole) { hole.cup.x += 20; });
    waitForStatus("From the tee");
    CHECK(text("fewestStrokes") == "2 strokes (optimal)");
    CHECK(text("aces") == "none");

    REQUIRE(window.session().startAt(Point{55, 177}));
    waitForStatus("From the dropped ball");
    CHECK(text("fewestStrokes") == "1 stroke (optimal)");
    CHECK_FALSE(find<QToolButton>("usePar").isEnabled());

    document.editHole("Bury", [](Hole& hole) { hole.shapes.push_back(box("rock", 48, 160, 58, 180)); });
    waitForStatus("The dropped ball is in the ground.");
    CHECK(text("fewestStrokes").empty());
}

TEST_CASE_METHOD(Solving, "a watched route ends in the cup", "[solver]") {
    solveProject(weakProject(sandyHole(35)));
    const QString button = GENERATE("watchFewest", "watchSafe");
    press(button);
    PlaySession& session = window.session();
    for (int tick = 0; tick < 2000 && !session.round().holed(); ++tick)
        session.advance(std::chrono::milliseconds(20));
    CHECK(session.round().holed());
    CHECK(session.round().score() >= 2);
}

TEST_CASE_METHOD(Solving, "taking the suggested par is one step of the history", "[solver]") {
    solveProject(weakProject(sandyHole(35)));
    press("usePar");
    CHECK(document.hole().par == solve(document.bake()->hole, SolveOptions::quick()).suggestedPar);
    REQUIRE(document.hole().par);
    document.undo();
    CHECK_FALSE(document.hole().par);
}

TEST_CASE_METHOD(Solving, "a new hole's par is automatic, and follows the hole until one is set",
                 "[solver]") {
    for (const char* command : {"Duplicate Hole or Planet", "Add Hole", "Add Planet"})
        trigger(command);
    REQUIRE(document.holeNumber() == 4);
    for (const HoleRef ref : allHoles(document.project()))
        CHECK_FALSE(document.project().planets[ref.planet].holes[ref.hole].par);

    std::set<int> pars;
    document.reset(weakProject(sandyHole(15)));
    for (const double distance : {15, 60}) {
        document.editHole("Move Cup", [=](Hole& hole) { hole.cup.x = hole.tee.x + distance; });
        const int par = solve(document.freshBake()->hole, SolveOptions::quick()).suggestedPar.value();
        waitFor([&] { return text("automaticPar") != "solving…"; });
        CHECK(text("automaticPar") == "now " + std::to_string(par));
        pars.insert(par);
    }
    CHECK(pars.size() == 2);
    CHECK_FALSE(document.hole().par);

    type("par", "7");
    CHECK(document.hole().par == 7);
    CHECK(find<QLabel>("automaticPar").isHidden());
    type("par", "0");
    CHECK_FALSE(document.hole().par);
}

TEST_CASE_METHOD(Solving, "the map has a colour for each outcome, and a click plays the shot", "[solver]") {
    Project project = loadCourse("first-tee");
    project.planets[0].holes.erase(project.planets[0].holes.begin());
    solveProject(project);
    auto& map = dynamic_cast<OutcomeMap&>(find<QWidget>("outcomeMap"));
    const QImage picture = map.grab().toImage();
    const BakedHole& hole = document.bake()->hole;
    std::map<Outcome, std::map<QRgb, int>> seen;
    for (int index = 0; index < shotCount; index += 7) {
        const QPointF at = map.centreOf(shotAt(index));
        ++seen[playShot(hole, {hole.tee}, shotAt(index)).status][picture.pixel(int(at.x()), int(at.y()))];
    }
    std::set<QRgb> commonest;
    for (const Outcome outcome : {Outcome::Rest, Outcome::Holed, Outcome::Hazard, Outcome::Out}) {
        REQUIRE(seen.contains(outcome));
        commonest.insert(std::max_element(seen[outcome].begin(), seen[outcome].end(), [](auto a, auto b) {
                             return a.second < b.second;
                         })->first);
    }
    CHECK(commonest.size() == 4);
    // The cup is to the right, so the shots to the left get little room.
    const auto widthOf = [&](int from, int to) {
        return map.centreOf({to, 1}).x() - map.centreOf({from, 1}).x();
    };
    CHECK(widthOf(0, 64) > 4 * widthOf(96, 160));

    QTest::mouseClick(&map, Qt::LeftButton, {}, map.centreOf({40, 50}).toPoint());
    REQUIRE(map.marked());
    CHECK(std::abs(map.marked()->angle - 40) + std::abs(map.marked()->power - 50) <= 2);
    CHECK(window.session().round().shots() == std::vector{*map.marked()});
}

TEST_CASE_METHOD(Solving, "traps are named in the panel and drawn on the hole", "[solver]") {
    solveProject(weakProject(shaftHole()));
    CHECK(text("traps").find("rests at (10, 177)") != std::string::npos);
    const QColor colour = canvasColour({14, 177.5});
    CHECK(colour.red() > 2 * colour.green());
}

TEST_CASE_METHOD(Solving, "a long search stops on Cancel, and an edit replaces it", "[solver]") {
    document.reset(weakProject(endlessHole()));
    trigger("Solve Hole");
    waitForStatus("From the tee: solving…");
    for (QToolButton* button : context.window()->findChildren<QToolButton*>()) {
        if (button->text() == "Cancel")
            button->click();
    }
    waitForStatus("Stopped; F6 starts again.");

    trigger("Solve Hole");
    waitForStatus("From the tee: solving…");
    document.editHole("Replace", [](Hole& hole) { hole = sandyHole(15); });
    waitForStatus("From the tee");
    CHECK(text("fewestStrokes") == "1 stroke (optimal)");
}

TEST_CASE_METHOD(Solving, "the check of many holes stops on Cancel, and says which it did not solve",
                 "[solver]") {
    Project project = weakProject(endlessHole());
    project.planets[0].holes.resize(3, Hole(project.planets[0].holes[0]));
    document.reset(project);
    auto& checker = *document.findChild<Checker*>();
    const auto said = [&](const Problem& problem) {
        return problem.message.starts_with("the check was cancelled");
    };
    REQUIRE(waitFor([&] {
        for (QToolButton* button : context.window()->findChildren<QToolButton*>())
            if (button->text() == "Cancel")
                button->click();
        return std::ranges::count_if(checker.problems(), said) == 3;
    }));
    CHECK(checker.upToDate());
}

TEST_CASE_METHOD(Solving, "the marks of the rests leave the tee clear", "[solver]") {
    solveProject(loadCourse("first-tee"));
    const Point tee = centreOf(document.bake()->hole.tee);
    const auto picture = [&](double reach) {
        const QRectF box(canvas.toWidget({tee.x - reach, tee.y - reach}),
                         canvas.toWidget({tee.x + reach, tee.y + reach}));
        return canvas.grab(box.toRect()).toImage();
    };
    const QImage near = picture(6), around = picture(40);
    for (QCheckBox* box : find<QWidget>("solverPanel").findChildren<QCheckBox*>())
        if (box->text() == "Rests")
            box->click();
    CHECK(picture(6) == near);
    CHECK(picture(40) != around);
}

TEST_CASE_METHOD(Solving, "F1 tints the space that the ball can reach, and no other", "[solver]") {
    document.reset(weakProject(sealedHole()));
    const Point sky{60, 100};
    const Point underLid{143, 174};
    const QColor plainSky = canvasColour(sky);
    const QColor plainUnderLid = canvasColour(underLid);
    key(Qt::Key_F1);
    CHECK(waitFor([&] { return canvasColour(sky) != plainSky; }));
    CHECK(canvasColour(underLid) == plainUnderLid);

    const QColor sealedSky = canvasColour(sky);
    document.editHole("Open", [](Hole& hole) { hole.shapes.push_back(box("air", 95, 160, 115, 180)); });
    CHECK(waitFor([&] { return canvasColour(sky) != sealedSky; }));
    CHECK(canvasColour(underLid) != plainUnderLid);
    key(Qt::Key_F1);
    CHECK(canvasColour(sky) == plainSky);
}

TEST_CASE_METHOD(Solving, "after a change to a planet the tree marks holes that changed par or broke",
                 "[solver]") {
    // At a fifth of the gravity the golfer clears the yard's wall, and reaches the far cup sooner.
    Hole yard = yardHole();
    yard.shapes.back() = box("sand", 45, 155, 55, 180);
    Project project = weakProject(yard);
    project.planets[0].gravity = heavyGravity / 5;
    project.planets[0].holes.push_back(sandyHole(70));
    project.planets.push_back(weakProject(sandyHole(70)).planets[0]);
    document.reset(project);
    CHECK(marks({0, 0}).empty());

    setGravity(15);
    setGravity(heavyGravity);
    const auto parOf = [](const Project& in) {
        return std::to_string(solve(bake(in, {0, 1}).hole, SolveOptions::quick()).suggestedPar.value());
    };
    const std::string change = parOf(project) + " → " + parOf(document.project());
    CHECK(marks({0, 0}) == "broke");
    CHECK(marks({0, 1}) == change);
    CHECK(marks({1, 0}).empty());

    SECTION("the marks go when the planet is as it was") {
        setGravity(heavyGravity / 5);
        CHECK(marks({0, 0}).empty());
    }
    SECTION("a mark follows its hole, until that is edited") {
        document.editPlanet("Swap", [](Planet& planet) { std::swap(planet.holes[0], planet.holes[1]); });
        CHECK(marks({0, 0}) == change);
        document.editHole("Set Par", [](Hole& hole) { hole.par = 5; });
        CHECK(marks({0, 0}).empty());
        CHECK(marks({0, 1}) == "broke");
    }
    SECTION("once they are cleared, the next change is measured from there") {
        trigger("Clear Par Changes");
        CHECK(marks({0, 0}).empty());
        setGravity(heavyGravity / 5);
        CHECK(marks({0, 0}) == "mended");
    }
}
