#include "app/editor/document/job.hpp"
#include "app/editor/panels/number_field.hpp"
#include "core/terrain/bake.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <QTest>
#include <QThread>
#include <QUndoStack>

using namespace sixiron;

TEST_CASE("a drag is one undo step, and one that ends where it began is none", "[document]") {
    const test::Sandboxed qt;
    Document document;
    const Project before = document.project();
    const auto dragGravity = [&](std::initializer_list<double> values) {
        for (const double gravity : values)
            document.editPlanet(
                "Gravity", [&](Planet& planet) { planet.gravity = gravity; }, Step::Drag);
        document.endDrag();
    };
    dragGravity({5, before.planets[0].gravity});
    CHECK_FALSE(document.modified());
    dragGravity({5, 4, 3});
    CHECK(document.history().count() == 1);
    document.undo();
    CHECK(document.project() == before);
    document.redo();
    CHECK(document.planet().gravity == 3);
}

TEST_CASE("another edit in the middle of a drag keeps both", "[document]") {
    const test::Sandboxed qt;
    Document document;
    document.editHole(
        "Move", [](Hole& hole) { hole.tee.x = 50; }, Step::Drag);
    document.editHole("Rename", [](Hole& hole) { hole.name = "Late"; });
    document.cancelDrag();
    CHECK(document.hole().tee.x == 50);
    CHECK(document.hole().name == "Late");
    CHECK(document.history().count() == 2);
}

TEST_CASE("undo returns to the hole that was edited", "[document]") {
    const test::Sandboxed qt;
    Document document;
    document.reset(test::loadCourse("first-tee"));
    document.setCurrent({1, 0});
    document.editHole("Par", [](Hole& hole) { hole.par = 9; });
    document.setCurrent({0, 1});
    document.undo();
    CHECK(document.current() == HoleRef{1, 0});
    CHECK(document.holeNumber() == 3);
    CHECK(document.hole().par == 1);
}

TEST_CASE("a project without holes is given one, and counts as changed", "[document]") {
    const test::Sandboxed qt;
    Document document;
    document.reset({});
    CHECK(document.bake()->playable());
    CHECK(document.modified());
}

TEST_CASE("the bake catches up with the last of many quick edits", "[document]") {
    const test::Sandboxed qt;
    Document document;
    for (int x = 40; x <= 60; ++x)
        document.editHole(
            "Move", [&](Hole& hole) { hole.tee.x = x; }, Step::Merge);
    CHECK(document.history().count() == 1);
    REQUIRE(test::waitFor([&] { return !document.bakeIsBehind(); }));
    CHECK(document.bake()->hole.tee.x == 60);
}

TEST_CASE("a job delivers only its newest result, and reports a failure", "[document]") {
    const test::Sandboxed qt;
    Job job;
    std::vector<int> results;
    std::atomic<bool> begun = false;
    const auto keep = [&](int result) { results.push_back(result); };
    job.start(
        [&](const SearchControl& control) {
            begun = true;
            while (!control.cancelled())
                QThread::msleep(1);
            return 1;
        },
        keep);
    REQUIRE(test::waitFor([&] { return begun.load(); }));
    job.start([](const SearchControl&) { return 2; }, keep);
    REQUIRE(test::waitFor([&] { return !job.running(); }));
    CHECK(results == std::vector{2});

    QString failure;
    QObject::connect(&job, &Job::failed, [&](const QString& message) { failure = message; });
    job.start([](const SearchControl&) -> int { throw std::runtime_error("no disk"); }, keep);
    REQUIRE(test::waitFor([&] { return !job.running(); }));
    CHECK(failure == "no disk");
}

TEST_CASE("a number field takes a point or a comma in any locale", "[document]") {
    const test::Sandboxed qt;
    NumberField field({0, 75}, 2, " m/s²");
    field.setLocale(GENERATE(QLocale::German, QLocale::English));
    const auto [typed, value] =
        GENERATE(table<const char*, double>({{"3.7", 3.7}, {"3,7", 3.7}, {",5", 0.5}, {"900", 75}}));
    field.selectAll();
    QTest::keyClicks(&field, typed);
    QTest::keyClick(&field, Qt::Key_Return);
    CHECK(field.value() == value);
    CHECK(field.cleanText() == QString::number(value));
}

TEST_CASE("dragging a point in the window moves it, and Ctrl+Z puts it back", "[document]") {
    test::Editor editor;
    const Project before = editor.document.project();
    editor.drag({320, 168}, {320, 120});
    CHECK(editor.document.hole().shapes[0].points[1] == Point{320, 120});
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    CHECK(editor.document.project() == before);
}
