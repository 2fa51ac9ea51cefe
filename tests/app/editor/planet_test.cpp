#include "core/compare/playability.hpp"
#include "tests/app/editor/sandbox.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/scenes.hpp"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

namespace sixiron {
namespace {

using test::Sandbox;
using test::waitFor;

TEST_CASE("a constant is shown beside its fixed-point value, or refused with the range", "[sandbox]") {
    Sandbox editor;
    editor.open("Planet");
    // 39.0625 m/s² is half a pixel a frame².
    editor.type("Gravity", "39,0625");
    CHECK(editor.text("Gravity note") == "C64: 00 00 00 80 00 = 39.0625 m/s²");
    editor.type("Wind", "-39.0625");
    CHECK(editor.text("Wind note").contains("80 00 00 80 00"));

    editor.type("Gravity", "274");
    CHECK(editor.text("Gravity note") == "274 is refused: the engine holds 0.05 to 75 m/s².");
    CHECK(editor.find<QDoubleSpinBox>("Gravity").value() == 39.0625);
    editor.type("Friction", "10");
    CHECK(editor.text("Friction note").contains("0 to 4.43 while \"sand\""));
    CHECK(editor.document.planet().gravity == 39.0625);
    CHECK(editor.document.planet().friction == 1);
}

TEST_CASE("materials are tuned, added, and removed unless they are in use", "[sandbox]") {
    Sandbox editor;
    editor.open("Planet");
    editor.find<QTabWidget>("planetTabs").setCurrentIndex(1);
    editor.type("Restitution", "0.25");
    CHECK(editor.document.planet().materials.at("grass").restitution == 0.25);
    CHECK(editor.text("Restitution note").contains("64/256"));
    editor.push("Reset");
    CHECK(editor.document.planet().materials.empty());

    editor.type("newMaterial", " <b>Jelly ");
    editor.type("Material friction", "1.5");
    CHECK(editor.document.planet().materials.at("<b>jelly").friction == 1.5);
    editor.document.editHole("Paint", [](Hole& hole) { hole.shapes[0].material = "<b>jelly"; });
    editor.push("Reset");
    CHECK(editor.document.planet().materials.size() == 1);
    editor.document.undo();
    editor.push("Reset");
    CHECK(editor.document.planet().materials.empty());
}

TEST_CASE("an unplayable planet is explained, and one button cures it", "[sandbox]") {
    Sandbox editor;
    editor.open("Planet");
    REQUIRE(waitFor([&] { return editor.text("verdict") == "Playable on grass"; }));
    QTest::keyClick(&editor.find<QComboBox>("preset"), Qt::Key_Down);
    CHECK(editor.document.planet().gravity == 1.62);
    editor.type("Friction", "0.02");
    const auto& cure = editor.find<QPushButton>("Use These Constants");
    REQUIRE(waitFor([&] { return cure.isVisible() && cure.isEnabled(); }));
    CHECK(editor.text("verdict").startsWith("Not playable"));
    CHECK(editor.text("reasons").contains("runs on"));
    editor.push("Use These Constants");
    CHECK(assessPlayability(editor.document.planet(), 10).playable());
    CHECK(waitFor([&] { return editor.text("verdict").startsWith("Playable"); }));
}

TEST_CASE("one shot is laid over several planets", "[sandbox]") {
    Sandbox editor;
    editor.open("Planet");
    editor.hit({64, 20});
    const auto& table = editor.find<QTreeWidget>("comparison");
    REQUIRE(waitFor([&] { return table.topLevelItemCount() == 2 + 9; }));
    const auto seconds = [&](const QString& name) {
        QTreeWidgetItem* item = table.findItems(name, Qt::MatchExactly).value(0);
        item->setCheckState(0, Qt::Checked);
        REQUIRE(waitFor([item] { return !item->text(2).isEmpty(); }));
        return item->text(2).chopped(2).toDouble();
    };
    // The bounces take 2v/g(1-e) in all, less the last small ones.
    const double speed = 10 * 20 / 64.0;
    CHECK(seconds("Mars") == Approx(2 * speed / 3.73 / 0.55).epsilon(0.15));
    CHECK(seconds("Moon preset") == Approx(2 * speed / 1.62 / 0.55).epsilon(0.15));
}

}  // namespace
}  // namespace sixiron
