#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QUndoStack>

namespace sixiron {
namespace {

struct ConsoleEditor : test::Editor {
    ConsoleEditor() { trigger("Lua Console"); }

    QPlainTextEdit& input() { return find<QPlainTextEdit>("consoleInput"); }
    QPushButton& stop() { return find<QPushButton>("Stop"); }
    std::string output() { return find<QPlainTextEdit>("consoleOutput").toPlainText().toStdString(); }

    void begin(const QString& lua) {
        input().setPlainText(lua);
        key(Qt::Key_Return);
    }
    void finish() {
        REQUIRE(test::waitFor([&] { return !stop().isEnabled(); }));
    }
    void enter(const QString& lua) {
        begin(lua);
        finish();
    }
    bool shows(const std::string& ending) {
        return test::waitFor([&] { return output().ends_with(ending); });
    }
};

TEST_CASE_METHOD(ConsoleEditor, "all of a script's edits are one undo step", "[console]") {
    const Project before = document.project();
    enter("local hole, planet = sixiron.hole()\nhole.par = 7; planet.gravity = 2; project.title = 'Lua'");
    CHECK(document.hole().par == 7);
    CHECK(document.planet().gravity == 2);
    CHECK(document.history().count() == 1);
    document.undo();
    CHECK(document.project() == before);
}

TEST_CASE_METHOD(ConsoleEditor, "the console prints values as plain text, and recalls what was typed",
                 "[console]") {
    enter("x = '<b>' .. 6 * 7");
    enter("x");
    CHECK(output() == "> x = '<b>' .. 6 * 7\n> x\n<b>42");
    CHECK(document.history().count() == 0);
    key(Qt::Key_Up);
    key(Qt::Key_Up);
    CHECK(input().toPlainText() == "x = '<b>' .. 6 * 7");
    key(Qt::Key_Down);
    CHECK(input().toPlainText() == "x");
}

TEST_CASE_METHOD(ConsoleEditor, "a script that fails or leaves no hole changes nothing", "[console]") {
    enter("project.title = 'Spoilt'\nerror('no')");
    CHECK(output().ends_with("\nconsole:2: no"));
    enter("project.planets = {}");
    CHECK(output().ends_with("left no hole, so its edits were not made."));
    CHECK(document.history().count() == 0);
}

TEST_CASE_METHOD(ConsoleEditor, "Stop ends a script that floods the console", "[console]") {
    begin("project.title = 'Spoilt'; while true do print('again') end");
    REQUIRE(shows("again"));
    stop().click();
    CHECK(shows("console:1: cancelled"));
    enter("1 + 1");
    CHECK(output().ends_with("\n2"));
    CHECK(document.history().count() == 0);
}

TEST_CASE_METHOD(ConsoleEditor, "a script never overwrites an edit made while it ran", "[console]") {
    // A result reaches the window through its event loop, so the edit comes first however quick the script
    // is.
    input().setPlainText("project.title = 'Script'");
    QKeyEvent press(QEvent::KeyPress, Qt::Key_Return, {});
    QCoreApplication::sendEvent(&input(), &press);
    document.edit("Rename", [](Project& project) { project.title = "Person"; });
    finish();
    CHECK(document.project().title == "Person");
    CHECK(output().ends_with("Run it again."));
}

TEST_CASE_METHOD(ConsoleEditor, "a bundled example runs from its menu", "[console]") {
    const QList<QAction*> examples = find<QPushButton>("Examples").menu()->actions();
    REQUIRE(examples.size() == 3);
    examples.front()->trigger();
    finish();
    REQUIRE(document.hole().movers.size() == 1);
    CHECK(document.hole().movers[0].look == "pigeon");
    CHECK(document.history().undoText() == "Run pigeon-eight.lua");
}

}  // namespace
}  // namespace sixiron
