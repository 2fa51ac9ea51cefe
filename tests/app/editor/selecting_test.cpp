#include "tests/app/editor/drawing.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/random_holes.hpp"

#include <QApplication>
#include <QClipboard>
#include <QTest>
#include <QUndoStack>

using namespace sixiron;
using test::Drawing;
using Points = std::vector<Point>;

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
