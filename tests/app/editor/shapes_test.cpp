#include "app/editor/document/arrange.hpp"
#include "app/editor/document/workbench.hpp"
#include "core/terrain/bake.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"

#include <QDockWidget>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace sixiron;

namespace {

Shape block(const std::string& material, double left, double top, double right, double bottom) {
    return {material, {{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

/// An editor on a new project, with grass below y = 168, and the list in view.
struct Shapes : test::Editor {
    Shapes() { find<QDockWidget>("Shapes").raise(); }

    const Hole& hole() const { return document.hole(); }
    const Selection& selection() { return window.workbench().selection(); }
    static Part shape(std::size_t index, int point = Part::whole) {
        return {partKind("shape"), index, point};
    }

    void add(const std::vector<Shape>& shapes) {
        document.editHole("Add", [&](Hole& edited) {
            edited.shapes.insert(edited.shapes.end(), shapes.begin(), shapes.end());
        });
    }

    bool lists(const QStringList& names) {
        return test::waitFor([&] {
            QStringList shown;
            for (int row = 0; row < list.topLevelItemCount(); ++row)
                shown << list.topLevelItem(row)->text(0);
            return shown == names;
        });
    }

    void clickCell(int row, int column, Qt::KeyboardModifiers modifiers = {}) {
        const QRect cell = list.visualRect(list.model()->index(row, column));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers, {cell.left() + 9, cell.center().y()});
    }

    std::string materialAt(int x, int y) {
        const auto bake = document.freshBake();
        const std::uint8_t paint = bake->paint.at(x, y);
        return paint == Paint::air ? "air" : bake->hole.materials[paint & 15U].name;
    }

    QRgb colourAt(Point at) { return canvas.grab().toImage().pixel(canvas.toWidget(at).toPoint()); }

    QTreeWidget& list = find<QTreeWidget>("shapeList");
};

}  // namespace

TEST_CASE_METHOD(Shapes, "the list names, selects and reorders a hole's things, the front one first",
                 "[shapes]") {
    add({block("rock", 100, 100, 140, 140), block("sand", 120, 100, 160, 140),
         block("ice", 200, 100, 220, 140)});
    document.editHole("Add", [](Hole& edited) { edited.pegs = {{{60, 60}}}; });
    REQUIRE(lists({"peg 1", "ice", "sand", "rock", "grass"}));

    clickCell(3, 0);
    CHECK(selection() == Selection{shape(1)});
    list.editItem(list.topLevelItem(3));
    QLineEdit* field = list.findChild<QLineEdit*>();
    QTest::keyClicks(field, "<b>Tower");
    QTest::keyClick(field, Qt::Key_Return);
    REQUIRE(test::waitFor([&] { return hole().shapes[1].listing.label == "<b>Tower"; }));

    find<QPushButton>("shapeListRaise").click();
    CHECK(materialAt(130, 120) == "rock");
    CHECK(selection() == Selection{shape(2)});
    REQUIRE(lists({"peg 1", "ice", "<b>Tower", "sand", "grass"}));
    clickCell(1, 0, Qt::ControlModifier);
    find<QPushButton>("shapeListRaise").click();
    find<QPushButton>("shapeListLower").click();
    CHECK(lists({"peg 1", "sand", "ice", "<b>Tower", "grass"}));
    document.undo();
    document.undo();
    CHECK(materialAt(130, 120) == "sand");

    click({210, 120});
    CHECK(test::waitFor([&] { return list.selectedItems() == QList{list.topLevelItem(1)}; }));
}

TEST_CASE_METHOD(Shapes, "a switch is listed by its name, and as a switch just once", "[shapes]") {
    key(Qt::Key_I);
    click({100, 100});
    CHECK(lists({"switch 1", "grass"}));
    document.editHole("Rename", [](Hole& edited) { edited.switches[0].name = "red"; });
    CHECK(lists({"switch red", "grass"}));
}

TEST_CASE("moved elements lie together in their order, and the rest keep theirs", "[shapes]") {
    Hole hole;
    for (const char* name : {"a", "b", "c", "d", "e", "f"})
        hole.shapes.push_back({name});
    const Selection moved = moveParts(hole, partKind("shape"), std::vector<std::size_t>{0, 1, 5}, 3);
    std::string order;
    for (const Shape& shape : hole.shapes)
        order += shape.material;
    CHECK(order == "cabfde");
    CHECK(indicesOf(moved, partKind("shape")) == std::vector<std::size_t>{1, 2, 3});
}

TEST_CASE_METHOD(Shapes, "what is hidden or locked is left alone by the tools, and plays as before",
                 "[shapes]") {
    const QRgb sky = colourAt({120, 120});
    add({block("rock", 100, 100, 140, 140)});
    const Shape rock = hole().shapes[1];
    const BakedHole baked = document.freshBake()->hole;
    REQUIRE(lists({"rock", "grass"}));
    const bool hide = GENERATE(true, false);
    clickCell(0, hide ? 1 : 2);
    CHECK(hole().shapes[1].listing == Listing{"", hide, !hide});
    CHECK(document.freshBake()->hole == baked);
    CHECK((colourAt({120, 120}) == sky) == hide);

    canvas.setFocus();
    drag({120, 120}, {130, 90});
    key(Qt::Key_B);
    drag({90, 120}, {150, 120}, Qt::ShiftModifier);
    trigger("Select All");
    trigger("Delete");
    REQUIRE(hole().shapes.size() == 1);
    CHECK(hole().shapes[0].points == rock.points);
}

TEST_CASE_METHOD(Shapes, "a click picks what is seen, and not a buried edge", "[shapes]") {
    add({block("air", 100, 120, 140, 190), block("rock", 60, 150, 120, 200)});
    click({100, 175});
    CHECK(selection() == Selection{shape(2)});
    key(Qt::Key_Escape);
    click({100, 190});
    CHECK(selection() == Selection{shape(2)});
    key(Qt::Key_Escape);
    click({140, 135});  // Air in the sky.
    CHECK(selection().empty());
    click({130, 180});  // The pit that it cuts.
    CHECK(selection() == Selection{shape(1)});
    click({100, 190});
    CHECK(selection() == Selection{shape(1, 3)});
}

TEST_CASE_METHOD(Shapes, "corners and curves mix in one shape, and corners follow edits of its points",
                 "[shapes]") {
    add({block("rock", 100, 80, 160, 140)});
    const auto edited = [&]() -> const Shape& { return hole().shapes[1]; };
    doubleClick({100, 80});
    CHECK(edited().smooth);
    CHECK(edited().corners == std::vector{1, 2, 3});
    CHECK(materialAt(115, 77) == "rock");
    CHECK(materialAt(159, 139) == "rock");
    CHECK(materialAt(160, 110) == "air");
    CHECK(materialAt(130, 140) == "air");

    doubleClick({160, 110});
    CHECK(edited().corners == std::vector{1, 2, 3, 4});
    key(Qt::Key_U);
    CHECK(edited().corners == std::vector{1, 3, 4});
    key(Qt::Key_Delete);
    CHECK(edited().corners == std::vector{1, 2, 3});
    doubleClick({100, 80});
    CHECK(edited() == block("rock", 100, 80, 160, 140));

    Hole wide{.shapes = {
                  {.points = {{0, 150}, {320, 150}, {320, 200}, {90, 190}}, .smooth = true, .corners = {3}}}};
    setScreens(wide, 2);
    CHECK(wide.shapes[0].points.at(std::size_t(wide.shapes[0].corners.at(0))) == Point{90, 190});
}

TEST_CASE_METHOD(Shapes, "a pond goes round its islands", "[shapes]") {
    add({block("rock", 80, 80, 240, 168), block("air", 90, 70, 230, 160), block("sand", 110, 120, 130, 135),
         block("ice", 160, 110, 210, 150), block("air", 170, 120, 200, 140)});
    window.workbench().options.material = "water";
    key(Qt::Key_F);
    click({145, 100});
    CHECK(hole().shapes.size() == 7);
    CHECK(materialAt(120, 128) == "sand");
    CHECK(materialAt(165, 130) == "ice");
    CHECK(materialAt(185, 130) == "air");
    for (int x = 90; x < 230; ++x)
        for (const int y : {105, 155})
            CHECK(materialAt(x, y) == "water");
    click({185, 130});
    CHECK(materialAt(185, 135) == "water");
    CHECK(materialAt(185, 125) == "air");
}
