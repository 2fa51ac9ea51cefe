#include "app/editor/document/arrange.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/sandbox/event_marks.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "c64export/art/hole_picture.hpp"
#include "core/terrain/constants.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

using namespace sixiron;

namespace {

std::vector<Point> corners(double left, double top, double right, double bottom) {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

/// An editor on a new project: grass below y = 168, the tee at x = 32 and the cup at x = 280.
struct Elements : test::Editor {
    const Hole& hole() const { return document.hole(); }
    const Selection& selection() { return window.workbench().selection(); }
    void select(std::string_view kind, std::size_t index = 0) {
        key(Qt::Key_V);
        window.workbench().select({{partKind(kind), index}});
    }
    int steps() const { return document.history().index(); }
    void change(const std::function<void(Hole&)>& edit) { document.editHole("Change", edit); }

    QImage picture() {
        document.freshBake();
        return canvas.grab().toImage();
    }

    /// The part of the canvas within 3 px of a point.
    QImage around(Point at) {
        return picture().copy(
            QRectF(canvas.toWidget({at.x - 3, at.y - 3}), canvas.toWidget({at.x + 3, at.y + 3})).toRect());
    }
};

/// A ball that falls from (100, 40) takes a coin, sets a switch, jumps to x = 200 and breaks a shape there.
struct Falling : Elements {
    Falling() {
        change([](Hole& hole) {
            hole.coins = {{{100, 55}}};
            hole.switches = {{{100, 72}, "gate"}};
            hole.portals = {{.from = {100, 100}, .to = {200, 60}, .bothWays = false}};
            hole.shapes.push_back(
                {.material = "sand", .points = corners(185, 120, 225, 140), .breakable = true});
            hole.shapes.push_back(
                {.material = "rock", .points = corners(240, 100, 260, 168), .openedBy = "Gate"});
            hole.shapes.push_back(
                {.material = "rock", .points = corners(130, 130, 160, 150), .closedBy = "gate"});
        });
        session.watch(Point{100, 40}, {{192, 1}});
        session.seek(0);
    }

    PlaySession& session = window.session();
};

}  // namespace

TEST_CASE_METHOD(Elements, "each new element's tool adds it in one step, and the hole plays", "[elements]") {
    key(Qt::Key_A);
    for (const Point point : corners(60, 60, 90, 150))
        click(point);
    key(Qt::Key_Return);
    key(Qt::Key_W);
    click({160, 60});
    key(Qt::Key_J);
    click({110, 130});
    click({220, 130});
    key(Qt::Key_I);
    click({130, 100});
    key(Qt::Key_N);
    click({150, 120});
    key(Qt::Key_M, Qt::ShiftModifier);
    click({260, 60});
    key(Qt::Key_D);
    drag({240, 120}, {250, 150});
    key(Qt::Key_D, Qt::ShiftModifier);
    drag({170, 140}, {200, 146});
    key(Qt::Key_X);
    drag({170, 110}, {200, 120});

    CHECK(steps() == 9);
    CHECK(hole().zones == std::vector<Zone>{{corners(60, 60, 90, 150), {0, -20}}});
    CHECK(hole().wells == std::vector<Well>{{{160, 60}}});
    CHECK(hole().portals == std::vector<Portal>{{{110, 130}, {220, 130}}});
    CHECK(hole().switches == std::vector<Switch>{{{130, 100}, "switch 1"}});
    CHECK(hole().coins == std::vector<Coin>{{{150, 120}}});
    CHECK(hole().movers == std::vector<Mover>{{.path = {{260, 60}}, .radius = 3, .length = 48, .turns = 1}});
    REQUIRE(hole().shapes.size() == 4);
    CHECK(hole().shapes[1].openedBy == "switch 1");
    CHECK(hole().shapes[2].closedBy == "switch 1");
    CHECK(hole().shapes[3].breakable);
    CHECK(document.freshBake()->problems.empty());
}

TEST_CASE_METHOD(Elements, "every tool has an icon of its own", "[elements]") {
    for (const char* name :
         {"Zone", "Well", "Portal", "Switch", "Coin", "Blade", "Door", "Bridge", "Breakable"}) {
        CAPTURE(name);
        trigger(name);
        CHECK(canvas.tool()->info().icon == QString(name).toLower());
        CHECK(QFile::exists(":/icons/" + canvas.tool()->info().icon + ".svg"));
    }
}

TEST_CASE_METHOD(Elements, "a new switch has a fresh name, and its shapes follow a new one", "[elements]") {
    key(Qt::Key_D);
    drag({200, 100}, {210, 140});
    key(Qt::Key_I);
    drag({80, 100}, {100, 100});
    click({140, 100});
    key(Qt::Key_D);
    drag({240, 100}, {250, 140});
    REQUIRE(hole().switches == std::vector<Switch>{{{100, 100}, "switch 1"}, {{140, 100}, "switch 2"}});
    const auto doors = [&] { return hole().shapes[1].openedBy + "," + hole().shapes[2].openedBy; };
    CHECK(doors() == "switch 1,switch 2");

    select("switch", 1);
    SECTION("even if on the way it is another's") {
        type("switch.name", "switch 12");
        CHECK(doors() == "switch 1,switch 12");
        document.undo();
        CHECK(doors() == "switch 1,switch 2");
    }
    SECTION("but not while another switch keeps the old one") {
        type("switch.name", "Switch 1");
        type("switch.name", "other");
        CHECK(hole().switches[1].name == "other");
        CHECK(doors() == "switch 1,Switch 1");
    }
    SECTION("an empty name is refused") {
        type("switch.name", " ");
        CHECK(doors() == "switch 1,switch 2");
        CHECK(find<QLineEdit>("switch.name").text() == "switch 2");
    }
    SECTION("a shape chooses among them") {
        select("shape", 2);
        auto& list = find<QComboBox>("shape.opened_by");
        CHECK(list.count() == 3);
        QTest::keyClick(&list, Qt::Key_Up);
        CHECK(doors() == "switch 1,switch 1");
        QTest::keyClick(&list, Qt::Key_Up);
        CHECK(doors() == "switch 1,");
    }
}

TEST_CASE_METHOD(Elements, "dials set sizes, angles and forces, each in one step", "[elements]") {
    change([](Hole& hole) {
        hole.movers = {{.path = {{100, 80}}, .radius = 6}};
        hole.wells = {{{200, 80}, 30}};
        hole.portals = {{{60, 40}, {260, 120}}};
        hole.zones = {{corners(120, 100, 180, 160), {0, -20}}};
    });
    select("mover");
    drag({106, 80}, {100, 54});
    CHECK(hole().movers[0] == Mover{.path = {{100, 80}}, .radius = 6, .length = 40, .angle = 90});
    drag({100, 54}, {119, 98}, Qt::ShiftModifier);
    CHECK(hole().movers[0].angle == -45);
    select("well");
    drag({230, 80}, {250, 80});
    CHECK(hole().wells[0].radius == 50);
    drag({250, 80}, {202, 80});
    CHECK(hole().wells[0] == Well{{200, 80}, 8});
    select("portal");
    drag({276, 120}, {262, 100});
    CHECK(hole().portals[0].turn == 90);
    select("zone");
    drag({150, 110}, {175, 130});
    CHECK(hole().zones[0].force == Force{25, 0});
    CHECK(steps() == 7);

    press({175, 130});
    hover({150, 150});
    key(Qt::Key_Escape);
    CHECK(hole().zones[0].force == Force{25, 0});
}

TEST_CASE_METHOD(Elements, "one end of a portal moves alone, and deleting it takes both", "[elements]") {
    change([](Hole& hole) { hole.portals = {{{60, 40}, {260, 120}}}; });
    drag({260, 120}, {200, 100});
    CHECK(hole().portals == std::vector<Portal>{{{60, 40}, {200, 100}}});
    key(Qt::Key_Delete);
    CHECK(hole().portals.empty());
}

TEST_CASE_METHOD(Elements, "a flip or a turn takes forces and angles with it, and scaling does not",
                 "[elements]") {
    change([](Hole& hole) {
        hole.zones = {{corners(120, 60, 180, 120), {3.3, -20}}};
        hole.movers = {{.path = {{100, 80}}, .length = 20, .angle = 30, .turns = 2}};
        hole.portals = {{.from = {60, 40}, .to = {200, 100}, .turn = 90}};
    });
    window.workbench().select({{partKind("zone")}, {partKind("mover")}, {partKind("portal")}});
    type("width", "100");
    CHECK(hole().zones[0].force == Force{3.3, -20});
    key(Qt::Key_H);
    CHECK(hole().zones[0].force == Force{-3.3, -20});
    CHECK(hole().movers[0].angle == 150);
    CHECK(hole().movers[0].turns == -2);
    CHECK(hole().portals[0].turn == -90);
    key(Qt::Key_Z);
    CHECK(hole().zones[0].force == Force{20, -3.3});
    CHECK(hole().movers[0].angle == 60);
    CHECK(hole().portals[0].turn == -90);
}

TEST_CASE_METHOD(Elements, "a shape inside a zone or a well can be picked", "[elements]") {
    change([](Hole& hole) {
        hole.shapes.push_back({.points = corners(100, 80, 140, 120)});
        hole.zones = {{corners(60, 30, 260, 150)}};
        hole.wells = {{{160, 100}, 80}};
    });
    click({120, 100});
    CHECK(selection() == Selection{{partKind("shape"), 1}});
    click({200, 100});
    CHECK(selection() == Selection{{partKind("zone"), 0}});
}

TEST_CASE_METHOD(Elements, "the brush does not join ground to a door", "[elements]") {
    const Shape door{.points = corners(100, 80, 140, 120), .openedBy = "a"};
    change([&](Hole& hole) { hole.shapes.push_back(door); });
    key(Qt::Key_B);
    drag({120, 100}, {180, 100});
    REQUIRE(hole().shapes.size() == 3);
    CHECK(hole().shapes[1] == door);
}

TEST_CASE_METHOD(Elements, "the panels set a force, a hole's wind, a belt and a kick", "[elements]") {
    change([](Hole& hole) { hole.zones = {{corners(120, 60, 180, 120), {0, -20}}}; });
    select("zone");
    type("zone.force x", "4,5");
    type("zone.drag", "2");
    CHECK(hole().zones[0] == Zone{corners(120, 60, 180, 120), {4.5, -20}, 2});

    CHECK(find<QWidget>("holeWind").isHidden());
    find<QCheckBox>("ownWind").click();
    type("holeWind", "-3");
    CHECK(document.planet().wind == 0);
    CHECK(document.freshBake()->hole.constants.wind == bakeAcceleration(-3));
    find<QCheckBox>("ownWind").click();
    CHECK_FALSE(hole().wind);

    QImage last = picture();
    for (const auto& [name, value] : {std::pair{"Belt", 2}, {"Belt", -2}, {"Kick", 5}}) {
        find<QDoubleSpinBox>(name).setValue(value);
        CHECK(std::exchange(last, picture()) != picture());
    }
    CHECK(document.planet().materials.at("grass") == MaterialOverride{.belt = -2, .kick = 5});
}

TEST_CASE_METHOD(Elements, "strength is changed for the project or for one planet, as the panel says",
                 "[elements]") {
    document.edit("Add", [](Project& project) { project.planets.push_back(starterPlanet("Mars")); });
    CHECK(find<QLabel>("strengthSharers").text() == "Changing it also changes every hole on \"Mars\".");
    find<QDoubleSpinBox>("Strength").setValue(12);
    CHECK(document.project().strength == 12);

    QTest::keyClick(&find<QComboBox>("strengthScope"), Qt::Key_Down);
    CHECK(document.planet().strength == 12);
    const Project before = document.project();
    find<QDoubleSpinBox>("Strength").setValue(6);
    CHECK(document.project().strength == 12);
    CHECK(changedHoles(before, document.project()) == std::set<HoleRef>{{0, 0}});
    CHECK(document.freshBake()->hole.constants.powerStep == Fixed::fromDouble(6 * speedScale / maxPower));

    Project stronger = before;
    stronger.strength = 20;
    CHECK(changedHoles(before, stronger) == std::set<HoleRef>{{1, 0}});

    QTest::keyClick(&find<QComboBox>("strengthScope"), Qt::Key_Up);
    CHECK_FALSE(document.planet().strength);
    CHECK(find<QDoubleSpinBox>("Strength").value() == 12);
}

TEST_CASE_METHOD(Elements, "a capsule is drawn at the angle of the clock", "[elements]") {
    const Point level{180, 80};
    const Point upright{160, 60};
    change([](Hole& hole) { hole.movers = {{.path = {{160, 80}}, .radius = 4, .length = 60, .turns = 1}}; });
    const auto centreAt = [&](Point at) { return picture().pixelColor(canvas.toWidget(at).toPoint()); };
    const QColor bar = centreAt(level);
    CHECK(centreAt(upright) != bar);
    canvas.setMoment({.clock = 64});
    CHECK(centreAt(upright) == bar);
    CHECK(centreAt(level) != bar);
}

TEST_CASE_METHOD(Falling, "the timeline marks each event, and a click goes there", "[elements]") {
    auto& strip = static_cast<EventMarks&>(find<QWidget>("eventMarks"));
    QStringList icons;
    for (const EventMarks::Mark& mark : strip.marks()) {
        if (!mark.c64)
            continue;
        icons.append(mark.icon);
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {strip.xOf(mark.frame), 4});
        CHECK(session.playhead().frame == mark.frame);
        if (mark.icon == "portal")
            CHECK(session.round().c64At(session.playhead()) == Point{200, 60});
    }
    CHECK(icons.join(' ').toStdString() == "coin switch portal breakable");
}

TEST_CASE_METHOD(Falling, "the canvas shows the hole's state at the timeline's frame", "[elements]") {
    const std::vector<Event>& events = session.round().c64.events;
    REQUIRE(events.size() == 4);
    // The door, the bridge and the breakable shape, away from the trail.
    for (const auto& [event, at] :
         {std::pair{events[1], Point{250, 150}}, {events[1], {152, 144}}, {events[3], {218, 134}}}) {
        session.seek(0);
        const QImage first = around(at);
        session.seek(event.frame);
        CHECK(around(at) == first);
        session.seek(event.frame + 1);
        CHECK(around(at) != first);
    }
    const Scene scene{hole(), *document.bake(), 1, canvas.moment()};
    CHECK(scene.isSpent("coin", 0));
    CHECK(scene.isSpent("switch", 0));
    CHECK(std::array{scene.hasShape(0), scene.hasShape(1), scene.hasShape(2), scene.hasShape(3)} ==
          std::array{true, false, false, true});
}

TEST_CASE_METHOD(Falling, "the C64 view follows the state and the clock", "[elements]") {
    change([](Hole& hole) { hole.movers = {{.path = {{270, 50}}, .radius = 4, .length = 50, .turns = 1}}; });
    session.startAt({});
    key(Qt::Key_1);
    const HolePicture exported = drawHole(document.hole(), *document.bake(), document.planet());
    for (const PlayMoment moment : {PlayMoment{}, {64, document.bake()->hole.stateBits()}}) {
        canvas.setMoment(moment);
        const QImage shown = picture();
        const ColourImage expected = pixelsOf(pictureAt(exported, moment.state, moment.clock));
        // The capsule's two poses, the door, the bridge and the breakable shape.
        for (const Pixel at : {Pixel{290, 50}, {270, 30}, {244, 160}, {136, 146}, {218, 134}}) {
            const Rgb colour = c64Palette[expected.at(at.x, at.y)];
            const QPointF place = canvas.toWidget({at.x + 1.0, at.y + 0.5});
            CHECK(shown.pixelColor(int(place.x()), int(place.y())) == QColor(colour.r, colour.g, colour.b));
        }
    }
}

TEST_CASE_METHOD(Falling, "a trail has no line across a portal's jump", "[elements]") {
    const Trajectory& path = session.round().c64;
    const QList<QPolygonF> lines = linesOf(path, path.length());
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].boundingRect().right() < 102);
    CHECK(lines[1].front() == QPointF(200, 60));
}

TEST_CASE_METHOD(Elements, "the Help menu opens the teaching course", "[elements]") {
    const Project course = test::loadCourse("ideas");
    trigger("Holes with Ideas");
    CHECK(document.project() == course);
    CHECK(document.path().empty());
}
