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

TEST_CASE("the planet's page in the Story panel has the automatic pars that an export gives") {
    Project project = test::loadCourse("first-tee");
    project.planets[1].unlock.medal = Medal::Bronze;
    test::Editor editor;
    editor.find<QDockWidget>("Story").raise();
    const auto open = [&](std::optional<int> par) {
        for (Hole& hole : project.planets[0].holes)
            hole.par = par;
        editor.document.reset(project);
        editor.document.setCurrent({1, 0});
    };
    const auto page = [&] { return editor.find<QLabel>("storyPage").pixmap().toImage(); };
    const auto changedFrom = [&](const QImage& old) {
        REQUIRE(test::waitFor([&] { return page() != old; }));
        return page();
    };
    open(3);
    const QImage three = changedFrom({});
    open(2);  // The solver's for both holes.
    const QImage two = changedFrom(three);
    open(4);
    changedFrom(two);
    open(std::nullopt);
    CHECK(test::waitFor([&] { return page() == two; }));
}

}  // namespace
}  // namespace sixiron
