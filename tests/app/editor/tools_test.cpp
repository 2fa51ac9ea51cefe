#include "tests/app/editor/drawing.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/random_holes.hpp"

#include <QTest>

using namespace sixiron;
using test::Drawing;
using Points = std::vector<Point>;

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
