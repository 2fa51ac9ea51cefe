#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <QDockWidget>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>

namespace sixiron {
namespace {

TEST_CASE("the Story panel edits the designer's words and the lock, and says what will not do") {
    test::Editor editor;
    editor.document.reset(test::loadCourse("first-tee"));
    editor.find<QDockWidget>("Story").raise();
    const auto says = [&](const char* label, const char* words) {
        return test::waitFor([&] { return editor.find<QLabel>(label).text().contains(words); });
    };
    REQUIRE(says("lockNote", "always open"));
    auto& text = editor.find<QPlainTextEdit>("storyText");
    const QImage before = editor.find<QLabel>("storyPage").pixmap().toImage();
    text.setPlainText("one\ntwo\nthree");
    CHECK(editor.document.planet().blurb == "one\ntwo\nthree");
    CHECK(says("storyFault", "room for 2"));
    CHECK(editor.find<QLabel>("storyPage").pixmap().toImage() != before);

    editor.find<QTabBar>("storyTabs").setCurrentIndex(1);
    editor.document.setCurrent({1, 0});
    text.setPlainText("Go low");
    CHECK(editor.document.project().planets[1].holes[0].hint == "Go low");
    editor.type("unlock.coins", "9");
    CHECK(editor.document.planet().unlock.coins == 9);
    CHECK(says("lockNote", "can never open"));
    editor.document.undo();
    CHECK(!editor.document.planet().unlock.coins);
}

}  // namespace
}  // namespace sixiron
