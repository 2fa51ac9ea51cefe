#include "core/compare/divergence.hpp"
#include "tests/app/editor/sandbox.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/scenes.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>

namespace sixiron {
namespace {

using namespace std::chrono_literals;
using test::Sandbox;
using test::waitFor;

/// How many of a widget's pixels have exactly this colour.
int countPixels(QWidget& widget, QRgb colour) {
    const QImage picture = widget.grab().toImage();
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            count += (picture.pixel(x, y) & RGB_MASK) == colour ? 1 : 0;
    return count;
}

TEST_CASE("play takes 50 steps a second at any rate of waking, and a stall is not made up for", "[sandbox]") {
    for (const auto interval : {1ms, 8ms, 25ms, 125ms}) {
        Pacer pacer;
        int steps = 0;
        for (auto time = 0ms; time < 10s; time += interval)
            steps += pacer.stepsAfter(interval);
        CHECK(steps == 500);
    }
    Sandbox editor;
    editor.session.setAim({64, 60});
    editor.session.shoot();
    editor.session.advance(7s);
    CHECK(editor.session.playhead().frame == Pacer::maxCatchUp);
    editor.session.advance(20ms);
    CHECK(editor.session.playhead().frame == Pacer::maxCatchUp + 1);
}

TEST_CASE("a drag from the ball plays one of the C64's shots in both engines", "[sandbox]") {
    Sandbox editor;
    const Point tee = editor.ball();
    const Project before = editor.document.project();

    SECTION("the drag's direction is the angle") {
        editor.drag(tee, {tee.x + 15, tee.y - 15});
        REQUIRE(editor.round().strokes.size() == 1);
        const Shot shot = editor.round().strokes[0].shot;
        CHECK(shot.angle == 32);
        CHECK(editor.session.playing());
        const Bake baked = bake(before, {0, 0});
        CHECK(editor.round().strokes[0].frames.back() == playShot(baked.hole, {baked.hole.tee}, shot));
        CHECK(editor.round().box2d.frames == Twin(baked).trace({baked.hole.tee}, shot).frames);
        REQUIRE(waitFor([&] { return editor.session.finished(); }));
        CHECK(editor.text("playStatus").contains("Box2D at"));
        CHECK(editor.ball().x > tee.x);
    }
    SECTION("a long drag is full power") {
        editor.drag(tee, {tee.x, tee.y - 400});
        CHECK(editor.round().shots() == std::vector<Shot>{{64, 64}});
    }
    SECTION("letting go on the ball, Esc and a change of hole play nothing") {
        const Shot aim = editor.session.aim();
        editor.press(tee);
        editor.hover({80, 60});
        editor.release(tee);
        editor.press(tee);
        editor.hover({80, 60});
        editor.key(Qt::Key_Escape);
        editor.release({80, 60});
        editor.press(tee);
        editor.hover({80, 60});
        editor.document.setCurrent({0, 1});
        editor.release({80, 60});
        CHECK(editor.round().empty());
        CHECK(editor.session.aim() == aim);
    }
    CHECK(editor.document.project() == before);
}

TEST_CASE("the C64's keys aim and hit, and a stroke can be taken back", "[sandbox]") {
    Sandbox editor;
    editor.key(Qt::Key_L);
    editor.session.setAim({0, 60});
    editor.key(Qt::Key_Right);
    editor.key(Qt::Key_Up, Qt::ShiftModifier);
    CHECK(editor.session.aim() == Shot{255, 64});
    for (int i = 0; i < 4; ++i) {
        editor.key(Qt::Key_Left, Qt::ShiftModifier);
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
    }
    editor.key(Qt::Key_Space);
    CHECK(editor.round().shots() == std::vector<Shot>{{31, 32}});

    // The first press skips to the end of the stroke.
    editor.key(Qt::Key_Down);
    editor.key(Qt::Key_Return);
    editor.key(Qt::Key_Return);
    REQUIRE(editor.round().shots() == std::vector<Shot>{{31, 32}, {31, 31}});
    const Point rest = centreOf(editor.round().strokes[0].frames.back().pixel());
    CHECK(editor.round().c64.launched.at == rest);

    editor.trigger("Take Back");
    CHECK(editor.round().strokes.size() == 1);
    CHECK(editor.ball() == rest);
    CHECK(editor.session.aim() == Shot{31, 31});
}

TEST_CASE("a penalty puts the ball back and costs a stroke", "[sandbox]") {
    Sandbox editor;
    const Point tee = editor.ball();
    editor.hit({100, 64});
    CHECK(editor.text("playStatus").contains("C64: out"));
    CHECK(editor.ball() == tee);
    editor.hit({32, 10});
    CHECK(editor.text("playStatus").startsWith("Stroke 3, 32:10"));
}

TEST_CASE("Alt-click drops the ball, but not into the ground", "[sandbox]") {
    Sandbox editor;
    editor.key(Qt::Key_L);
    editor.click({90.5, 30.5}, Qt::ControlModifier);
    CHECK(editor.ball() == Point{90.5, 30.5});
    editor.key(Qt::Key_V);
    editor.click({150.3, 60.8}, Qt::AltModifier);
    CHECK(editor.round().empty());
    CHECK(editor.ball() == Point{150.5, 60.5});
    editor.click({150, 195}, Qt::AltModifier);
    CHECK(editor.ball() == Point{150.5, 60.5});

    editor.hit({0, 5});
    CHECK(editor.round().c64.launched.at == Point{150.5, 60.5});
    editor.document.editHole("Bury", [](Hole& hole) {
        hole.shapes.push_back({"rock", {{130, 40}, {170, 40}, {170, 80}, {130, 80}}});
    });
    REQUIRE(editor.caughtUp());
    CHECK(editor.text("playStatus").contains("in the ground"));
    editor.session.shoot();
    CHECK(editor.round().empty());
    editor.trigger("Back to the Tee");
    CHECK(editor.round().start == editor.document.bake()->hole.tee);
}

TEST_CASE("the transport pauses, steps by frames and substeps, and slows down", "[sandbox]") {
    Sandbox editor;
    PlaySession& session = editor.session;
    // 6.4 px a frame takes eight substeps.
    session.setAim({60, 64});
    session.shoot();
    editor.trigger("Pause or Resume");
    session.advance(100ms);
    CHECK(session.playhead() == Playhead{});

    editor.key(Qt::Key_Period);
    editor.trigger("Next Substep");
    CHECK(editor.text("time").startsWith("Frame 1 + 1/8"));
    const Motion next = editor.round().c64.after(2);
    CHECK(editor.round().c64At(session.playhead()).y ==
          Approx(next.at.y - next.velocity.y * 7 / 8).margin(0.001));
    editor.trigger("Previous Substep");
    editor.trigger("Previous Substep");
    CHECK(session.playhead() == Playhead{0, 7});
    editor.trigger("Next Substep");
    CHECK(session.playhead() == Playhead{1, 0});

    editor.find<QSlider>("timeline").setValue(40);
    CHECK(session.playhead() == Playhead{40, 0});

    editor.find<QComboBox>("speed").setCurrentText("1/4×");
    editor.trigger("Replay");
    session.advance(200ms);
    CHECK(session.playhead() == Playhead{2, 4});
}

TEST_CASE("movers and pegs are drawn as they are at the playhead", "[sandbox]") {
    Sandbox editor;
    editor.document.editHole("Furnish", [](Hole& hole) {
        hole.pegs = {{{200, 40}}, {{28, 100}}};
        hole.movers = {{.path = {{100, 40}, {160, 40}}}};
    });
    REQUIRE(editor.caughtUp());
    editor.hit({64, 50, 1020});
    const int struck = editor.round().c64.impacts.at(0).frame;
    editor.session.seek(struck);
    CHECK(editor.canvas.moment().clock == struck - 4);
    CHECK(editor.canvas.moment().state == 0);
    editor.session.seek(struck + 1);
    CHECK(editor.canvas.moment().state == 2);

    editor.trigger("Back to the Tee");
    editor.key(Qt::Key_L);
    const int clock = editor.session.aim().clock;
    editor.session.advance(100ms);
    CHECK(editor.canvas.moment().clock == clock + 5);
}

TEST_CASE("a stroke under a mover is shown from the clock at which the ball is clear", "[sandbox]") {
    Sandbox editor;
    editor.document.editHole("Cover", [](Hole& hole) {
        hole = test::flatHole("sand", 1);
        hole.movers = {{.path = {{30, 178}, {94, 178}}, .period = 128}};
    });
    editor.session.setAim({64, 10});
    editor.session.shoot();
    // At a pixel a frame, the mover's centre gets 8 + 2.5 px from the ball's at 30.5.
    constexpr int clear = 11;
    CHECK(editor.canvas.moment().clock == clear);
    CHECK(editor.text("playStatus") == "Stroke 1, 64:10, waited until clock 11 for a mover to pass");
    editor.session.advance(100ms);
    CHECK(editor.canvas.moment().clock == clear + 5);
    while (!editor.session.finished())
        editor.session.advance(20ms);
    CHECK(editor.canvas.moment().clock == clear + editor.round().length());
}

TEST_CASE("a crushed ball is called that, and one in water is not", "[sandbox]") {
    Sandbox editor;
    editor.document.editHole("Press", [](Hole& hole) {
        hole = test::flatHole("ice", 1);
        hole.movers = {{.path = {{170, 176}, {234, 176}}, .period = 128, .radius = 20}};
        hole.shapes.insert(hole.shapes.end(),
                           {test::box("sand", 220, 100, 240, 180), test::box("sand", 100, 160, 240, 172),
                            test::box("water", 280, 170, 320, 180)});
    });
    REQUIRE(editor.session.startAt(Point{200, 177}));
    editor.hit({0, 4});
    CHECK(editor.text("playStatus") == "Stroke 1, 0:4 · C64: crushed · Box2D: crushed");
    CHECK(editor.round().score() == 2);
    REQUIRE(editor.session.startAt(Point{300, 150}));
    editor.hit({192, 4});
    CHECK(editor.text("playStatus") == "Stroke 1, 192:4 · C64: hazard · Box2D: hazard");
}

TEST_CASE("the split view gives each engine a picture of its own", "[sandbox]") {
    constexpr QRgb c64 = 0xffb020;
    constexpr QRgb box2d = 0xf0509c;
    Sandbox editor;
    editor.hit({40, 40});
    editor.session.seek(20);
    const int whole = editor.canvas.width();
    editor.trigger("Split View");
    auto& twin = editor.find<QWidget>("twinView");
    REQUIRE(waitFor([&] { return std::abs(twin.width() - editor.canvas.width()) <= 1; }));
    CHECK(editor.canvas.width() + twin.width() == whole);
    CHECK(countPixels(editor.canvas, c64) > 10);
    CHECK(countPixels(editor.canvas, box2d) == 0);
    CHECK(countPixels(twin, box2d) > 10);
    CHECK(countPixels(twin, c64) == 0);
}

TEST_CASE("the last stroke is played again while a point or a slider is dragged", "[sandbox]") {
    Sandbox editor;
    editor.hit({40, 36});
    const Trajectory first = editor.round().c64;

    editor.press({96, 148});
    editor.hover({96, 120});
    REQUIRE(editor.caughtUp());
    CHECK(editor.round().c64.end() != first.end());
    editor.key(Qt::Key_Escape);
    editor.release({96, 120});
    REQUIRE(editor.caughtUp());
    CHECK(editor.round().c64.frames == first.frames);

    auto& slider = editor.find<QSlider>("Gravity slider");
    editor.open("Planet");
    REQUIRE(waitFor([&] { return slider.width() > 60; }));
    const int middle = slider.height() / 2;
    QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() - 10, middle});
    CHECK(editor.document.planet().gravity > 25);
    for (const int fifths : {3, 2, 1})
        QTest::mouseMove(&slider, {slider.width() * fifths / 5, middle});
    REQUIRE(editor.caughtUp());
    CHECK(editor.round().c64.impacts.at(0).at.x > first.impacts.at(0).at.x + 10);
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, {slider.width() / 5, middle});
    CHECK(editor.document.planet().gravity == Approx(5).margin(1.5));
    CHECK(editor.document.history().count() == 1);
}

TEST_CASE("the plots mark where the balls part, move the playhead, and are saved", "[sandbox]") {
    Sandbox editor;
    editor.open("Plots");
    editor.hit({30, 44});
    const Round& round = editor.round();
    editor.type("threshold", "0,05");
    const int parting = firstFramePast(round.c64, round.box2d, 0.05).value();
    CHECK(waitFor([&] { return editor.text("parting").endsWith(QString("frame %1.").arg(parting)); }));

    QWidget* plot = editor.find<QAbstractScrollArea>("speedPlot").viewport();
    QTest::mouseClick(plot, Qt::LeftButton, {}, plot->rect().center());
    CHECK(editor.session.playhead().frame == Approx(round.length() * 0.4).margin(round.length() * 0.1));

    editor.trigger("Save Trace as CSV");
    editor.saveAs(editor.folder / "trace");
    CHECK(test::readFile(editor.folder / "trace.csv") ==
          traceCsv(round.strokes[0], round.box2d, round.bake->hole.constants));
    editor.trigger("Save Plots as PNG");
    editor.saveAs(editor.folder / "plots.png");
    const QImage picture((editor.folder / "plots.png").c_str());
    QLabel shown;
    shown.setPixmap(QPixmap::fromImage(picture));
    CHECK(picture.width() == 960);
    CHECK(countPixels(shown, 0xffb020) > 100);
}

TEST_CASE("the inspector lists both engines' contacts, with the bytes of the C64's", "[sandbox]") {
    Sandbox editor;
    editor.open("Contacts");
    editor.hit({64, 30});
    const Round& round = editor.round();
    auto& list = editor.find<QTreeView>("contacts");
    REQUIRE(waitFor([&] {
        return list.model()->rowCount() == int(round.c64.impacts.size() + round.box2d.impacts.size());
    }));
    list.setCurrentIndex(list.model()->index(0, 0));
    CHECK(editor.session.playhead().frame ==
          std::min(round.c64.impacts[0].frame, round.box2d.impacts[0].frame) + 1);
    CHECK(list.model()->index(0, 2).data() == "grass");
    CHECK(list.model()->index(0, 4).data() == "90.0°");
    CHECK(list.model()->index(0, 6).data().toDouble() ==
          Approx(0.45 * list.model()->index(0, 5).data().toDouble()).epsilon(0.01));

    // Straight up from x = 28.5, and the bounce goes up.
    const auto& numbers = editor.find<QTreeWidget>("contactNumbers");
    CHECK(numbers.topLevelItem(0)->text(2) == "00 00 1C 80 00");
    CHECK(numbers.topLevelItem(0)->text(3) == "28.50000");
    CHECK(numbers.topLevelItem(5)->text(2).startsWith("80 00 01"));
}

TEST_CASE("the ladder panel shows every model and names the largest rung", "[sandbox]") {
    Sandbox editor;
    editor.open("Ladder");
    editor.hit({30, 44});
    const auto& table = editor.find<QTreeWidget>("ladder");
    REQUIRE(waitFor([&] { return table.topLevelItemCount() == 6; }));
    const Model largest =
        largestRung(addedDistances(Ladder(*editor.round().bake).trace(editor.round().lastLie(), {30, 44})));
    CHECK(editor.text("ladderSentence").contains(modelName(largest).cause.data()));
    CHECK(table.topLevelItem(int(largest))->font(0).bold());
}

TEST_CASE("a click on the divergence map plays that shot from the same place", "[sandbox]") {
    Sandbox editor;
    editor.open("Divergence");
    REQUIRE(waitFor([&] { return editor.text("divergenceFigures").contains("shots from 28.5"); }));
    auto& map = editor.find<QWidget>("divergenceMap");
    const QRect cells = map.contentsRect();
    for (const int quarter : {1, 2}) {
        QTest::mouseClick(&map, Qt::LeftButton, {},
                          {cells.left() + cells.width() * quarter / 4, cells.top()});
        REQUIRE(editor.round().strokes.size() == 1);
        CHECK(editor.round().strokes[0].shot.angle == Approx(64 * quarter).margin(1));
        CHECK(editor.round().strokes[0].shot.power == 64);
    }
}

TEST_CASE("pinned strokes are saved, listed once they change, and accepted", "[sandbox]") {
    Sandbox editor;
    editor.open("Pinned");
    editor.hit({32, 20});
    editor.hit({40, 30});
    const Point end = editor.ball();
    editor.trigger("Pin Strokes");
    const PinnedShot pin =
        readProject(writeProject(editor.document.project())).project.planets[0].holes[0].pinned.at(0);
    CHECK(pin.shots == std::vector<Shot>{{32, 20}, {40, 30}});
    CHECK(pin.end == end);

    auto& table = editor.find<QTreeWidget>("pinned");
    const auto says = [&](const char* start) {
        return waitFor([&] { return table.topLevelItem(0)->text(4).startsWith(start); });
    };
    CHECK(says("the same"));
    editor.document.editPlanet("Blow", [](Planet& planet) { planet.wind = 1; });
    CHECK(says("changed: ended at rest"));
    editor.document.setCurrent({0, 1});
    CHECK(waitFor([&] {
        return !editor.find<QTreeWidget>("problems")
                    .findItems("pinned shot \"Pin 1\"", Qt::MatchContains, 1)
                    .empty();
    }));
    editor.document.setCurrent({0, 0});
    editor.push("Accept");
    CHECK(says("the same"));
    CHECK(editor.document.hole().pinned[0].end.x > end.x);

    editor.push("Rename");
    QTest::keyClicks(QApplication::focusWidget(), "Lay-up");
    editor.key(Qt::Key_Return);
    CHECK(waitFor([&] { return editor.document.hole().pinned[0].name == "Lay-up"; }));

    table.parentWidget()->findChild<QPushButton*>("Watch")->click();
    CHECK(editor.round().strokes.size() == 1);
    for (int i = 0; i < 1000 && editor.session.playing(); ++i)
        editor.session.advance(200ms);
    CHECK(editor.ball() == editor.document.hole().pinned[0].end);

    editor.push("Remove");
    CHECK(editor.document.hole().pinned.empty());
}

}  // namespace
}  // namespace sixiron
