#include "app/editor/document/arrange.hpp"
#include "app/editor/document/workbench.hpp"
#include "core/terrain/bake.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/random_holes.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTest>
#include <QUndoStack>

using namespace sixiron;

namespace {

using Points = std::vector<Point>;

/// An editor on a new project: grass below y = 168, the tee at x = 32 and the cup at x = 280.
struct Drawing : test::Editor {
    const Hole& hole() const { return document.hole(); }
    const Shape& top() const { return hole().shapes.back(); }
    const Selection& selection() { return window.workbench().selection(); }
    int steps() const { return document.history().index(); }

    void pick(const QString& name, const QString& text) {
        auto& list = find<QComboBox>(name);
        const int row = list.findText(text);
        REQUIRE(row >= 0);
        while (list.currentIndex() != row)
            QTest::keyClick(&list, list.currentIndex() < row ? Qt::Key_Down : Qt::Key_Up);
    }

    /// Leaves it selected, with the Select tool chosen.
    void box(Point from, Point to) {
        key(Qt::Key_R);
        drag(from, to);
        key(Qt::Key_V);
    }

    /// What the bake has at a pixel.
    std::string materialAt(int x, int y) {
        const auto bake = document.freshBake();
        const std::uint8_t paint = bake->paint.at(x, y);
        return paint == Paint::air ? "air" : bake->hole.materials[paint & 15U].name;
    }

    QRectF bounds() const { return boundsOf(top().points); }
};

}  // namespace

TEST_CASE_METHOD(Drawing, "a polygon closes on its first point, on Enter or on a double-click", "[tools]") {
    key(Qt::Key_P);
    for (const Point point : Points{{100, 100}, {140, 100}, {150, 60}, {120, 70}})
        click(point);
    key(Qt::Key_Backspace);
    key(Qt::Key_Return);
    CHECK(top().points == Points{{100, 100}, {140, 100}, {150, 60}});

    pick("drawMaterial", "rock");
    QTest::mouseClick(&find<QWidget>("drawSmooth"), Qt::LeftButton, {}, {8, 8});
    for (const Point point : Points{{200, 100}, {240, 100}, {220, 60}, {201, 101}})
        click(point);
    CHECK(top() == Shape{"rock", {{200, 100}, {240, 100}, {220, 60}}, true});

    click({20, 40});
    click({60, 40});
    doubleClick({40, 80});
    CHECK(top().points == Points{{20, 40}, {60, 40}, {40, 80}});
    CHECK(steps() == 3);
}

TEST_CASE_METHOD(Drawing, "Esc drops a polygon, and two points make none", "[tools]") {
    key(Qt::Key_P);
    click({100, 100});
    click({140, 100});
    key(Qt::Key_Return);
    CHECK(canvas.tool()->busy());
    click({140, 60});
    key(Qt::Key_Escape);
    key(Qt::Key_Return);
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(Drawing, "rectangles snap to the ground or the grid, and an ellipse has its area",
                 "[tools]") {
    key(Qt::Key_R);
    drag({101, 61}, {141, 83});
    CHECK(bounds() == QRectF(101, 61, 40, 22));
    drag({101, 61}, {141, 83}, Qt::ControlModifier);
    CHECK(bounds() == QRectF(104, 64, 40, 16));
    drag({60, 140}, {80, 166});
    CHECK(bounds().bottom() == 168);
    key(Qt::Key_7);
    drag({101, 61}, {141, 83});
    CHECK(bounds() == QRectF(104, 64, 40, 16));
    drag({101, 61}, {141, 83}, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(bounds() == QRectF(101, 61, 40, 40));

    key(Qt::Key_E);
    drag({160, 40}, {240, 88});
    int area = 0;
    for (int y = 30; y < 100; ++y)
        for (int x = 150; x < 250; ++x)
            area += materialAt(x, y) == "grass";
    CHECK(area == Approx(3.14159 * 40 * 24).epsilon(0.01));
}

TEST_CASE_METHOD(Drawing, "the brush adds to the ground, carves it, and keeps few points", "[tools]") {
    key(Qt::Key_B);
    press({100, 170});
    for (int y = 169; y > 100; --y)
        hover({100 + (y % 2) * 0.3, double(y)});
    release({100, 100});
    CHECK(hole().shapes.size() == 1);
    CHECK(top().points.size() < 16);
    CHECK(materialAt(104, 120) == "grass");
    CHECK(materialAt(108, 120) == "air");

    drag({80, 140}, {120, 140}, Qt::ShiftModifier);
    CHECK(hole().shapes.size() == 2);
    CHECK(materialAt(100, 140) == "air");
    CHECK(materialAt(100, 120) == "grass");

    // A cave cannot be part of an outline, so it becomes a shape of air.
    drag({180, 186}, {220, 186}, Qt::ShiftModifier);
    CHECK(top().material == "air");
    CHECK(materialAt(200, 186) == "air");
    CHECK(materialAt(200, 172) == "grass");
    CHECK(steps() == 3);
}

TEST_CASE_METHOD(Drawing, "fill repaints a shape, and pours into a hollow up to the click", "[tools]") {
    box({100, 120}, {110, 170});
    box({200, 120}, {210, 170});
    pick("drawMaterial", "water");
    key(Qt::Key_F);
    click({150, 140});
    CHECK(materialAt(110, 140) == "water");
    CHECK(materialAt(199, 167) == "water");
    CHECK(materialAt(150, 139) == "air");
    CHECK(materialAt(90, 160) == "air");
    pick("drawMaterial", "ice");
    click({105, 130});
    CHECK(hole().shapes[1].material == "ice");
}

TEST_CASE_METHOD(Drawing, "a strip changes the surface's material and not its shape", "[tools]") {
    document.reset(test::loadCourse("first-tee"));
    const SurfaceGrid before = document.bake()->hole.grid;
    pick("drawMaterial", "sand");
    key(Qt::Key_S);
    const bool backwards = GENERATE(false, true);
    backwards ? drag({200, 165}, {100, 145}) : drag({100, 145}, {200, 165});
    CHECK(materialAt(176, 174) == "sand");
    CHECK(materialAt(176, 181) == "grass");
    CHECK(materialAt(60, 162) == "grass");
    const BakedHole& after = document.freshBake()->hole;
    // Its ends are rounded to a hundredth of a pixel, which can tip a pixel that was on the border.
    int tipped = 0;
    for (std::size_t i = 0; i < before.cells.size(); ++i)
        tipped += before.cells[i].solid() != after.grid.cells[i].solid();
    CHECK(tipped <= 2);
    for (int x = 108; x < 192; ++x) {
        const Pixel ball = dropBall(after, {x, 0});
        REQUIRE(after.materials[std::size_t(after.grid.at(x, ball.y + 1).material())].name == "sand");
    }
}

TEST_CASE_METHOD(Drawing, "the tee and the cup are never left buried or at a side", "[tools]") {
    key(Qt::Key_T);
    click({1, 190});
    key(Qt::Key_C);
    drag({100, 100}, {200, 180});
    CHECK(steps() == 2);
    box({0, 120}, {60, 180});
    const auto bake = document.freshBake();
    CHECK(bake->playable());
    CHECK(bake->hole.tee == Pixel{8, 117});
    CHECK(bake->hole.cup == Pixel{200, 172});
}

TEST_CASE_METHOD(Drawing, "the top edge pulls points and clips strokes, and a roof pushes the tee down",
                 "[tools]") {
    key(Qt::Key_T);
    click({32, 40});
    box({1, 1}, {80, 60});
    CHECK(bounds() == QRectF(0, 0, 80, 60));
    CHECK(document.freshBake()->playable());
    CHECK(document.bake()->hole.tee == Pixel{32, 165});

    key(Qt::Key_B);
    drag({200, 40}, {200, -20});
    CHECK(bounds().top() == 0);
}

TEST_CASE_METHOD(Drawing, "pegs stop at the limit, and a mover's path can be edited", "[tools]") {
    key(Qt::Key_O);
    for (int i = 0; i <= maxPegs; ++i)
        click({60.0 + 12 * i, 40});
    CHECK(hole().pegs.size() == maxPegs);
    type("peg.radius", "5,5");
    CHECK(hole().pegs.back() == Peg{{240, 40}, 5.5});

    key(Qt::Key_M);
    click({100, 90});
    click({200, 90});
    key(Qt::Key_Return);
    pick("mover.period", "512 frames, 10.2 s");
    key(Qt::Key_V);
    doubleClick({150, 90});
    drag({150, 90}, {150, 120});
    REQUIRE(hole().movers.size() == 1);
    CHECK(hole().movers[0].path.size() == 3);
    CHECK(std::ranges::count(hole().movers[0].path, Point{150, 120}) == 1);
    CHECK(hole().movers[0].period == 512);
}

TEST_CASE_METHOD(Drawing,
                 "the smaller of two bodies takes a click, and the inspector sets each kind's own field",
                 "[tools]") {
    document.editHole("Add", [](Hole& hole) {
        hole.pegs = {{{112, 90}, 6}, {{200, 60}, 20}};
        hole.movers = {{.path = {{100, 90}}, .radius = 20}, {.path = {{188, 60}}, .radius = 6}};
    });
    click({112, 95});
    CHECK(selection() == Selection{{partKind("peg"), 0}});
    click({188, 65}, Qt::ShiftModifier);
    CHECK(selection() == Selection{{partKind("peg"), 0}, {partKind("mover"), 1}});
    type("peg.radius", "99");
    type("mover.radius", "3");
    pick("mover.look", "pigeon");
    CHECK(hole().pegs[0].radius == radiusRange.max);
    CHECK(hole().movers[1] == Mover{.path = {{188, 60}}, .radius = 3, .look = "pigeon"});
}

TEST_CASE_METHOD(Drawing, "every kind of element is duplicated, cut and pasted", "[tools]") {
    for (const ElementKind* table : elementKinds()) {
        CAPTURE(table->name);
        Part part{partKind(table->name)};
        document.editHole("Add", [&](Hole& hole) {
            part.index = table->add(hole);
            if (Points* list = listOf(hole, part))
                list->resize(3);
            for (double step = 0; Point * place : placesOf(hole, part)) {
                *place = {100 + 20 * step, 60 + 10 * step * step};
                ++step;
            }
        });
        const Hole before = hole();
        window.workbench().select({part});
        key(Qt::Key_D, Qt::ControlModifier);
        CHECK(pointsOf(hole(), Part{part.kind, part.index + 1}).front() == Point{108, 52});
        const Hole doubled = hole();
        key(Qt::Key_X, Qt::ControlModifier);
        CHECK(hole() == before);
        key(Qt::Key_V, Qt::ControlModifier);
        CHECK(hole() == doubled);
    }
}

TEST_CASE_METHOD(Drawing, "a click, Shift-click or band selects shapes or points", "[tools]") {
    box({100, 60}, {140, 100});
    box({180, 60}, {220, 100});
    click({120, 80});
    CHECK(selection() == Selection{{partKind("shape"), 1}});
    click({200, 80}, Qt::ShiftModifier);
    CHECK(selection().size() == 2);
    click({120, 80}, Qt::ShiftModifier);
    CHECK(selection() == Selection{{partKind("shape"), 2}});
    key(Qt::Key_Escape);
    drag({80, 30}, {200, 80});
    CHECK(selection() ==
          Selection{{partKind("shape"), 1, 0}, {partKind("shape"), 1, 1}, {partKind("shape"), 2, 0}});
    key(Qt::Key_Up);
    key(Qt::Key_Up, Qt::ShiftModifier);
    CHECK(hole().shapes[1].points == Points{{100, 51}, {140, 51}, {140, 100}, {100, 100}});
    key(Qt::Key_Delete);
    CHECK(hole().shapes.size() == 2);
    CHECK(top().points.size() == 3);
    CHECK(steps() == 4);
}

TEST_CASE_METHOD(Drawing, "a shape is moved, scaled and rotated by its handles, and by typing", "[tools]") {
    box({100, 60}, {160, 100});
    drag({130, 80}, {140, 90});
    CHECK(bounds() == QRectF(110, 70, 60, 40));
    const double reach = 7 / canvas.zoom();
    drag({170 + 1.7 * reach, 90}, {190 + 1.7 * reach, 95});
    CHECK(bounds() == QRectF(110, 70, 80, 40));
    drag({150, 70 - 4.7 * reach}, {250, 90});
    CHECK(bounds() == QRectF(130, 50, 40, 80));
    CHECK(top().points[0] == Point{170, 50});
    CHECK(steps() == 4);
    key(Qt::Key_H);
    CHECK(top().points[0] == Point{130, 50});
    key(Qt::Key_H, Qt::ShiftModifier);
    CHECK(top().points[0] == Point{130, 130});
    key(Qt::Key_Z);
    CHECK(top().points[0] == Point{110, 70});
    type("x", "20,5");
    type("y", "30.25");
    type("width", "10");
    CHECK(bounds() == QRectF(20.5, 30.25, 10, 40));
}

TEST_CASE_METHOD(Drawing, "shapes are reordered, duplicated and made scenery", "[tools]") {
    box({100, 150}, {140, 190});
    pick("shape.material", "rock");
    CHECK(materialAt(120, 180) == "rock");
    key(Qt::Key_End);
    CHECK(materialAt(120, 180) == "grass");
    key(Qt::Key_PageUp);
    CHECK(materialAt(120, 180) == "rock");
    key(Qt::Key_D, Qt::ControlModifier);
    CHECK(bounds() == QRectF(108, 142, 40, 40));
    QTest::mouseClick(&find<QWidget>("shape.decor"), Qt::LeftButton, {}, {8, 8});
    CHECK(materialAt(146, 146) == "rock");
    CHECK_FALSE(document.bake()->hole.grid.at(146, 146).solid());
}

TEST_CASE("shapes are copied to another window with their planet's material", "[tools]") {
    Shape copied;
    {
        Drawing first;
        first.document.reset(test::loadCourse("first-tee"));
        first.document.setCurrent({1, 0});
        first.click({40, 195});
        copied = first.hole().shapes[first.selection().begin()->index];
        REQUIRE(copied.material == "dust");
        first.key(Qt::Key_X, Qt::ControlModifier);
        CHECK(std::ranges::count(first.hole().shapes, copied) == 0);
    }
    Drawing second;
    second.key(Qt::Key_V, Qt::ControlModifier);
    CHECK(second.top() == copied);
    CHECK(second.document.planet().materials.at("dust").restitution == 0.3);
    QApplication::clipboard()->setText("{ not a project");
    second.key(Qt::Key_V, Qt::ControlModifier);
    CHECK(second.steps() == 1);
}

TEST_CASE_METHOD(Drawing, "Undo, Delete, Esc or a change of hole in the middle of a drag leaves no trace",
                 "[tools]") {
    document.reset(test::loadCourse("first-tee"));
    const Project before = document.project();
    for (const Qt::Key tool : {Qt::Key_V, Qt::Key_R, Qt::Key_B, Qt::Key_S, Qt::Key_T, Qt::Key_O})
        for (const QKeyCombination interruption :
             {Qt::CTRL | Qt::Key_Z, QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_PageDown,
              QKeyCombination(Qt::Key_Delete)}) {
            // With nothing to undo or to delete, those keys do nothing and the gesture goes on.
            document.setCurrent({0, 0});
            document.editHole("Par", [](Hole& hole) { hole.par = 7; });
            window.workbench().select({{partKind("shape"), 0, 3}});
            CAPTURE(tool, interruption.key());
            key(tool);
            press({132, 152});
            hover({170, 110});
            key(interruption.key(), interruption.keyboardModifiers());
            release({180, 100});
            REQUIRE(steps() == 1);
            document.undo();
            REQUIRE(document.project() == before);
        }
}

TEST_CASE_METHOD(Drawing, "the wheel zooms about the pointer, and Space or the middle button pans",
                 "[tools]") {
    const QPointF at = canvas.toWidget({100, 150});
    const double zoom = canvas.zoom();
    QWheelEvent wheel(at, canvas.mapToGlobal(at), {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&canvas, &wheel);
    CHECK(canvas.zoom() == Approx(2 * zoom));
    CHECK(QLineF(canvas.toWidget({100, 150}), at).length() < 1e-6);

    const auto pan = [&](Qt::MouseButton button) {
        QTest::mousePress(&canvas, button, {}, {200, 200});
        QTest::mouseMove(&canvas, {230, 190});
        QTest::mouseRelease(&canvas, button, {}, {230, 190});
    };
    pan(Qt::MiddleButton);
    QTest::keyPress(&canvas, Qt::Key_Space);
    pan(Qt::LeftButton);
    QTest::keyRelease(&canvas, Qt::Key_Space);
    CHECK(QLineF(canvas.toWidget({100, 150}), at + QPointF(60, -20)).length() < 1e-6);
    CHECK(steps() == 0);
    key(Qt::Key_0);
    CHECK(canvas.zoom() == Approx(zoom));
}

TEST_CASE_METHOD(Drawing, "the right-click menu drops the ball as an Alt-click does", "[tools]") {
    const QPoint at = canvas.toWidget({200, 100}).toPoint();
    const QImage onTee = canvas.grab().toImage();
    click(canvas.toHole(at), Qt::AltModifier);
    canvas.abortTool();
    const QImage dropped = canvas.grab().toImage();
    CHECK(dropped != onTee);
    trigger("Back to the Tee");
    QTest::mouseClick(&canvas, Qt::RightButton, {}, at);
    REQUIRE(QApplication::activePopupWidget());
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_E);
    CHECK(canvas.grab().toImage() == dropped);
}

TEST_CASE_METHOD(Drawing, "Undo and the tools' keys work from a number field", "[tools]") {
    find<QWidget>("par").setFocus();
    key(Qt::Key_Up);
    CHECK(hole().par == 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    CHECK(steps() == 0);
    key(Qt::Key_B);
    CHECK(canvas.tool()->info().name == "&Brush");
}

TEST_CASE_METHOD(Drawing, "a wider hole keeps its ground, and a narrower one its cup", "[tools]") {
    drag({320, 168}, {320, 150});
    type("screens", "3");
    CHECK(top().points == Points{{0, 168}, {320, 150}, {960, 150}, {960, 200}, {0, 200}});
    key(Qt::Key_C);
    click({900, 100});
    type("screens", "2");
    CHECK(document.freshBake()->playable());
}

TEST_CASE_METHOD(Drawing, "a random sequence of edits undoes back to the same bytes, and redoes", "[tools]") {
    document.reset(test::loadCourse("first-tee"));
    const std::string first = writeProject(document.project());
    test::Dice dice(GENERATE(1U, 2U, 3U));
    const auto place = [&] { return Point{dice.real(-10, hole().width() + 10), dice.real(20, 205)}; };
    const auto oneOf = [&](const auto& list) { return list.begin()[dice.between(0, int(list.size()) - 1)]; };
    const std::vector keys{
        Qt::Key_V,      Qt::Key_V,      Qt::Key_V,    Qt::Key_P,    Qt::Key_R, Qt::Key_E, Qt::Key_B,
        Qt::Key_F,      Qt::Key_S,      Qt::Key_T,    Qt::Key_C,    Qt::Key_O, Qt::Key_M, Qt::Key_Return,
        Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Down, Qt::Key_H, Qt::Key_Z, Qt::Key_End};
    const QStringList commands{"Add Hole",
                               "Add Planet",
                               "Duplicate Hole or Planet",
                               "Delete Hole or Planet",
                               "Move Earlier",
                               "Move Later",
                               "Copy Hole",
                               "Paste Hole",
                               "Next Hole",
                               "Previous Hole",
                               "Copy",
                               "Cut",
                               "Paste",
                               "Duplicate",
                               "Select All"};
    const std::vector<const char*> materials{"air", "grass", "rock", "water"};
    std::map<int, std::string> bytesAfter{{0, first}};
    bool editing = true;
    const QObject listener;
    QObject::connect(&document.history(), &QUndoStack::indexChanged, &listener, [&](int step) {
        if (editing)
            bytesAfter[step] = writeProject(document.project());
    });
    for (int i = 0; i < 400; ++i) {
        switch (dice.between(0, 9)) {
        case 0:
        case 1:
            key(oneOf(keys));
            break;
        case 2:
            trigger(oneOf(commands));
            break;
        case 3:
            click(place());
            break;
        case 4:
            doubleClick(place());
            break;
        case 5:
            press(place());
            hover(place());
            dice.oneIn(2) ? key(oneOf(keys)) : trigger(oneOf(commands));
            release(place());
            break;
        case 6:
            window.workbench().options.material = oneOf(materials);
            window.workbench().options.smooth = dice.oneIn(3);
            editing = false;
            key(dice.oneIn(3) ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
            editing = true;
            REQUIRE(writeProject(document.project()) == bytesAfter.at(steps()));
            break;
        default:
            drag(place(), place(), dice.oneIn(4) ? Qt::ShiftModifier : Qt::NoModifier);
        }
        REQUIRE(writeProject(document.project()) == bytesAfter.at(steps()));
        if (dice.oneIn(20))
            QApplication::processEvents();
    }
    canvas.abortTool();
    editing = false;
    const int last = steps();
    CHECK(last > 40);
    CHECK(writeProject(readProject(bytesAfter.at(last)).project) == bytesAfter.at(last));
    while (steps() > 0)
        key(Qt::Key_Z, Qt::ControlModifier);
    CHECK(writeProject(document.project()) == first);
    CHECK_FALSE(document.modified());
    while (steps() < last)
        key(Qt::Key_Y, Qt::ControlModifier);
    CHECK(writeProject(document.project()) == bytesAfter.at(last));
}
