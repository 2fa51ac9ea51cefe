#include "app/editor/sandbox/session.hpp"
#include "core/analysis/solver.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/solver_scenes.hpp"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>

using namespace sixiron;
using namespace sixiron::test;

namespace {

struct Tuning : Editor {
    bool waitForText(const QString& label, const QString& part) {
        return waitFor([&] { return find<QLabel>(label).text().contains(part); });
    }

    void pressButton(const QString& text) {
        for (QPushButton* button : context.window()->findChildren<QPushButton*>())
            if (!button->visibleRegion().isEmpty() && button->text().startsWith(text))
                return QTest::mouseClick(button, Qt::LeftButton);
        FAIL("no button " << text.toStdString());
    }

    Solution solution() { return solve(document.freshBake()->hole, SolveOptions::quick()); }

    QColor colourAt(Point at) { return canvas.grab().toImage().pixelColor(canvas.toWidget(at).toPoint()); }
};

}  // namespace

TEST_CASE_METHOD(Tuning, "the Tune view takes a clicked or sought value as one step", "[tuning]") {
    Project project = weakProject(sandyHole(250));
    project.strength = 18;
    document.reset(project);
    find<QComboBox>("tuneConstant").setCurrentText("Strength");
    trigger("Tune Planet");
    type("tuneFrom", "8");
    type("tuneTo", "20");
    REQUIRE(waitForText("tuneReadout", "Click a value"));

    auto& plot = find<QWidget>("scorePlot");
    QTest::mouseClick(&plot, Qt::LeftButton, {}, {plot.width() - 5, plot.height() / 2});
    CHECK(document.planet().strength == 20);
    CHECK(document.history().count() == 1);
    CHECK(find<QLabel>("tuneReadout")
              .text()
              .contains(QString("mean is %1.").arg(solution().player.mean, 0, 'f', 1)));

    type("tuneMean", "3");
    pressButton("Find");
    REQUIRE(waitForText("tuneAnswer", "no hole breaks"));
    pressButton("Use Strength");
    CHECK(std::abs(solution().player.mean - 3) <= 0.25);
    document.undo();
    document.undo();
    CHECK(document.project() == project);
}

TEST_CASE_METHOD(Tuning, "dragging the cup colours the ground from easy to hard, and shows the par",
                 "[tuning]") {
    document.reset(weakProject(sandyHole(60)));
    const Point near{44, 183}, far{170, 183};
    const QColor sand = colourAt(far);
    press({90, 165});
    hover({80, 165});
    hover({70, 165});
    CHECK(waitFor([&] { return colourAt(far).red() > 3 * colourAt(far).green(); }));
    CHECK(waitFor([&] { return colourAt(near).blue() > 2 * colourAt(near).red(); }));
    const QString par = QString("Par %1,").arg(solution().suggestedPar.value());
    CHECK(waitFor([&] { return canvas.accessibleDescription().startsWith(par); }));
    release({70, 165});
    CHECK(colourAt(far) == sand);
    CHECK(canvas.accessibleDescription().isEmpty());
}

TEST_CASE_METHOD(Tuning, "the par follows a shape that is dragged into the ball's way", "[tuning]") {
    Hole hole = sandyHole(40);
    hole.shapes.push_back(box("rock", 200, 100, 210, 180));
    document.reset(weakProject(hole));
    press({205, 140});
    hover({190, 140});
    CHECK(waitFor([&] { return canvas.accessibleDescription().startsWith("Par"); }));
    hover({50, 140});
    CHECK(waitFor([&] { return canvas.accessibleDescription() == "No route found"; }));
}

TEST_CASE_METHOD(Tuning, "the Course panel flags easy holes, and plays the shots that beat them",
                 "[tuning]") {
    Project project = weakProject(sandyHole(9));
    project.planets[0].holes.push_back(sandyHole(35));
    project.planets[0].holes[1].pegs = {{.at = {200, 100}}};
    document.reset(project);
    trigger("Review Course");
    REQUIRE(waitForText("courseSummary", "mean"));
    auto& flags = find<QTreeWidget>("courseFlags");
    REQUIRE(flags.topLevelItemCount() == 2);
    CHECK(flags.topLevelItem(0)->text(1).startsWith("Aced by"));
    flags.setCurrentItem(flags.topLevelItem(1));
    CHECK(document.holeNumber() == 2);
    pressButton("Watch");
    for (int tick = 0; tick < 2000 && !window.session().round().holed(); ++tick)
        window.session().advance(std::chrono::milliseconds(20));
    CHECK(window.session().round().holed());

    document.editHole("Remove", [](Hole& hole) { hole.pegs.clear(); });
    REQUIRE(waitForText("courseSummary", "mean"));
    CHECK(flags.topLevelItemCount() == 1);
}
