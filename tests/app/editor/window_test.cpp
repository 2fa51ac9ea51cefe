#include "app/editor/document/checker.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/editor/document/recovery.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/services/check.hpp"
#include "app/services/export.hpp"
#include "app/services/files.hpp"
#include "c64export/art/hole_picture.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/solver_scenes.hpp"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMimeData>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>
#include <QUndoStack>

using namespace sixiron;

namespace {

/// An editor on a copy of the first-tee course: Meadow and The Pond on Earth, Lava Tube on Mars.
struct Course : test::Editor {
    Course() {
        test::writeFile(path, test::readFile(test::coursePath("first-tee")));
        REQUIRE(window.file().open(QString::fromStdString(path)));
    }

    std::string outline() const {
        std::string text;
        for (const Planet& planet : document.project().planets) {
            text += planet.name + ":";
            for (const Hole& hole : planet.holes)
                text += " " + hole.name + ";";
        }
        return text;
    }

    /// A place in the tree's row with this name: 0 is its top and 1 its bottom.
    QPoint row(const QString& name, double height = 0.5) {
        const QRect area = tree.visualItemRect(tree.findItems(name, Qt::MatchRecursive).at(0));
        return {area.center().x(), area.top() + int(area.height() * height)};
    }

    void dragRow(QPoint from, QPoint to) {
        QTest::mousePress(tree.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(tree.viewport(), to);
        QTest::mouseRelease(tree.viewport(), Qt::LeftButton, {}, to);
    }

    void settle() {
        REQUIRE(test::waitFor([&] { return window.checker().upToDate() && !document.bakeIsBehind(); }));
    }

    QColor shownAt(Point point) {
        return canvas.grab().toImage().pixelColor(canvas.toWidget(point).toPoint());
    }

    std::filesystem::path path = folder / "première partie.golf.json";
    QTreeWidget& tree = find<QTreeWidget>("projectTree");
};

}  // namespace

TEST_CASE_METHOD(Course, "the tree adds, renames, duplicates and deletes holes and planets", "[window]") {
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, row("The Pond"));
    CHECK(document.hole().name == "The Pond");
    key(Qt::Key_D, Qt::ControlModifier);
    key(Qt::Key_H, Qt::ControlModifier);
    key(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "<b>R&D</b>");
    key(Qt::Key_Return);
    REQUIRE(test::waitFor([&] { return document.hole().name != "New Hole"; }));
    CHECK(outline() == "Earth: Meadow; The Pond; The Pond copy; <b>R&D</b>;Mars: Lava Tube;");

    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, row("Mars"));
    CHECK(document.hole().name == "Lava Tube");
    key(Qt::Key_D, Qt::ControlModifier);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, row("Earth"));
    key(Qt::Key_Delete);
    CHECK(outline() == "Mars: Lava Tube;Mars copy: Lava Tube;");
}

TEST_CASE_METHOD(Course, "holes and planets are dragged, and a hole takes its materials along", "[window]") {
    dragRow(row("Meadow"), row("The Pond", 0.8));
    CHECK(outline() == "Earth: The Pond; Meadow;Mars: Lava Tube;");
    dragRow(row("Mars"), row("Earth", 0.2));
    CHECK(outline() == "Mars: Lava Tube;Earth: The Pond; Meadow;");
    dragRow(row("Lava Tube"), row("Meadow", 0.2));
    CHECK(outline() == "Mars:Earth: The Pond; Lava Tube; Meadow;");
    CHECK(document.hole().name == "Lava Tube");
    CHECK(document.planet().materials.contains("dust"));
    dragRow(row("Meadow"), row("Mars"));
    CHECK(outline() == "Mars: Meadow;Earth: The Pond; Lava Tube;");
}

TEST_CASE_METHOD(Course, "the problems list follows edits, and a click goes to the spot", "[window]") {
    auto& list = find<QTreeWidget>("problems");
    settle();
    const int before = list.topLevelItemCount();
    document.setCurrent({0, 1});
    key(Qt::Key_T);
    click({150, 100});
    trigger("Move Earlier");
    document.setCurrent({1, 0});
    settle();
    CHECK(window.checker().problems() == checkProject(document.project(), {.solve = true}).problems);
    REQUIRE(list.topLevelItemCount() == before + 1);
    CHECK(list.topLevelItem(0)->text(0) == "1  The Pond");
    CHECK(list.topLevelItem(0)->text(1).startsWith("The tee is on a hazard"));

    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.topLevelItem(0)).center());
    CHECK(document.hole().name == "The Pond");
    CHECK(window.workbench().selection() == Selection{{partKind("tee")}});
    document.undo();
    document.undo();
    settle();
    CHECK(list.topLevelItemCount() == before);
}

TEST_CASE_METHOD(Course, "the problems list has the solver's findings", "[window]") {
    Project project = test::weakProject(test::sandyHole(30));
    project.planets[0].holes[0].par = 1;
    document.reset(project);
    settle();
    auto& list = find<QTreeWidget>("problems");
    CHECK(list.findItems("Par is 1, but the shortest route takes 2", Qt::MatchContains, 1).size() == 1);
    document.editHole("Par", [](Hole& hole) { hole.par.reset(); });
    settle();
    CHECK(list.topLevelItemCount() == 0);
    document.edit("Limit", [](Project& next) { next.game.strokeLimit = 1; });
    settle();
    CHECK(list.findItems("ends a hole after 1", Qt::MatchContains, 1).size() == 1);
}

TEST_CASE_METHOD(Course, "an edit that could not be saved is refused, and earlier ones are recovered",
                 "[window]") {
    type("holeName", "Mine");
    const Project before = document.project();
    const auto crowd = [](Hole& hole) { hole.shapes.resize(maxShapesInHole + 1, Shape(hole.shapes[0])); };
    const auto stray = [](Hole& hole) { hole.tee.x = 1e9; };
    const std::function<void()> edits[] = {
        [&] { document.editHole("Paste", crowd); },
        [&] { document.editPlanet("Import", [&](Planet& planet) { crowd(planet.holes[1]); }); },
        [&] { document.edit("Add", [](Project& project) { project.planets.resize(maxPlanets + 1); }); },
        [&] {
            document.editHole("Move", stray, Step::Drag);
            document.endDrag();
        }};
    for (const auto& edit : edits) {
        const QStringList said = answering({"OK"}, [&] {
            edit();
            REQUIRE(document.project() == before);
        });
        CHECK(said.at(0).contains("could not be saved"));
    }
    CHECK(document.history().count() == 1);
    REQUIRE(context.window()->findChild<Recovery*>()->update());
    const QFileInfoList kept = QDir(QString::fromStdString(folder / "data/sixiron/test_app_editor/recovery"))
                                   .entryInfoList({"*.golf.json"});
    CHECK(loadProject(kept.at(0).filesystemFilePath()).project == before);
}

TEST_CASE_METHOD(Course, "Save As keeps the pictures, also through undo, and the file that it replaces",
                 "[window]") {
    test::writeFile(folder / "title.koa", std::string(10003, '\0'));
    document.edit("Picture", [](Project& project) { project.game.titlePicture = "title.koa"; });
    type("holeName", "Mine");
    std::filesystem::create_directory(folder / "copies");
    const std::filesystem::path copy = folder / "copies/b.golf.json";
    std::filesystem::copy_file(path, copy);
    REQUIRE(window.file().saveAs(QString::fromStdString(copy)));
    CHECK(loadProject(copy).project.game.titlePicture == "../title.koa");
    CHECK(loadProject(copy).project == document.project());
    CHECK_FALSE(document.modified());
    document.undo();
    CHECK(document.hole().name == "Meadow");
    CHECK(document.project().game.titlePicture == "../title.koa");
    CHECK(test::readFile(folder / "copies/b.golf.json.bak") == test::readFile(path));
}

TEST_CASE_METHOD(Course, "a tee under the status line and a misspelt key are listed", "[window]") {
    key(Qt::Key_R);
    drag({10, 12}, {50, 30});
    key(Qt::Key_T);
    click({30, 4});
    document.editPlanet("Typo", [](Planet& planet) { planet.unknown["gravty"] = "3"; });
    settle();
    auto& list = find<QTreeWidget>("problems");
    CHECK(list.findItems("status line hides the tee", Qt::MatchContains, 1).size() == 1);
    CHECK(list.findItems("gravity", Qt::MatchContains, 1).size() == 1);
}

TEST_CASE_METHOD(Course, "the C64 view shows the exported colours, and each overlay draws", "[window]") {
    document.setCurrent({0, 1});
    key(Qt::Key_1);
    const ColourImage exported =
        pixelsOf(decodePicture(drawHole(document.hole(), *document.bake(), document.planet()).bytes));
    const QImage shown = canvas.grab().toImage();
    for (int y = 170; y < 198; y += 3)
        for (int x = 2; x < 318; x += 6) {
            const Rgb colour = c64Palette[exported.at(x, y)];
            const QPointF at = canvas.toWidget({x + 1.0, y + 0.5});
            REQUIRE(shown.pixelColor(int(at.x()), int(at.y())) == QColor(colour.r, colour.g, colour.b));
        }
    for (const Qt::Key overlay : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
        key(overlay);
        CHECK(canvas.grab().toImage() != shown);
        key(overlay);
    }
    const QColor sky = shownAt({160, 100});
    key(Qt::Key_R);
    drag({140, 80}, {180, 120});
    CHECK(test::waitFor([&] { return shownAt({160, 100}) != sky; }));
}

TEST_CASE_METHOD(Course, "hovering gives a pixel's material and normal", "[window]") {
    hover({30.5, 159.5});
    CHECK(find<QLabel>("readOut").text() == "30, 159 · grass · normal 90.0°");
    hover({30.5, 60.5});
    CHECK(find<QLabel>("readOut").text() == "30, 60 · air");
}

TEST_CASE_METHOD(Course, "saving keeps unknown keys, and the second save changes nothing", "[window]") {
    std::string text = test::readFile(path);
    text.insert(1, "\"studio\": {\"rev\": 7},");
    test::writeFile(folder / "other.golf.json", text);
    const QString other = QString::fromStdString(folder / "other.golf.json");
    REQUIRE(window.file().open(other));
    key(Qt::Key_S, Qt::ControlModifier);
    const std::string once = test::readFile(folder / "other.golf.json");
    CHECK(once.find("\"rev\"") != std::string::npos);
    REQUIRE(window.file().open(other));
    key(Qt::Key_S, Qt::ControlModifier);
    CHECK(test::readFile(folder / "other.golf.json") == once);
    CHECK(FileKeeper::recentFiles() == QStringList{other, QString::fromStdString(path)});
}

TEST_CASE_METHOD(Course, "saving takes a number that is still being typed", "[window]") {
    find<QWidget>("par").setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_6);
    key(Qt::Key_S, Qt::ControlModifier);
    CHECK(loadProject(path).project.planets[0].holes[0].par == 6);
}

TEST_CASE_METHOD(Course, "a failed save or open keeps the edits", "[window]") {
    type("holeName", "Mine");
    const QString nowhere = QString::fromStdString(folder / "gone" / "a.golf.json");
    CHECK(answering({"OK"}, [&] { window.file().saveAs(nowhere); }).at(0).contains("not saved"));
    test::writeFile(folder / "bad.json", "{\n\"format\": ,}");
    const QString bad = QString::fromStdString(folder / "bad.json");
    CHECK(answering({"Discard", "OK"}, [&] { window.file().open(bad); }).at(1).contains("line 2"));
    CHECK(document.hole().name == "Mine");
    CHECK(document.modified());
    CHECK(document.path() == path);
}

TEST_CASE_METHOD(Course, "closing asks, and Cancel stays", "[window]") {
    type("holeName", "Mine");
    answering({"Cancel"}, [&] { context.window()->close(); });
    CHECK(context.window()->isVisible());
    answering({"Save"}, [&] { context.window()->close(); });
    CHECK_FALSE(context.window()->isVisible());
    CHECK(loadProject(path).project.planets[0].holes[0].name == "Mine");
}

TEST_CASE_METHOD(Course, "saving over comments warns and keeps a copy", "[window]") {
    const std::string commented = "// tuned on a real C64\n" + test::readFile(path);
    test::writeFile(path, commented);
    REQUIRE(window.file().open(QString::fromStdString(path)));
    answering({"Cancel"}, [&] { trigger("Save"); });
    CHECK(test::readFile(path) == commented);
    CHECK(answering({"Save"}, [&] { trigger("Save"); }).at(0).contains("comments"));
    CHECK(test::readFile(path.string() + ".bak") == commented);
}

TEST_CASE_METHOD(Course, "a file changed on disk is reloaded, and never over unsaved edits", "[window]") {
    const auto pull = [&](const std::string& title) {
        Project theirs = test::loadCourse("first-tee");
        theirs.title = title;
        saveProject(path, theirs);
    };
    pull("Second");
    REQUIRE(test::waitFor([&] { return document.project().title == "Second"; }));
    CHECK_FALSE(document.modified());

    type("holeName", "Mine");
    answering({"Keep Mine"}, [&] { pull("Third"); });
    CHECK(document.project().title == "Second");
    document.undo();
    CHECK(document.modified());
    document.redo();
    answering({"Reload"}, [&] { pull("Fourth"); });
    CHECK(document.project().title == "Fourth");
    document.undo();
    CHECK(document.hole().name == "Mine");

    CHECK(answering({"OK"}, [&] { test::writeFile(path, "<<<<<<< HEAD"); }).at(0).contains("cannot be read"));
    CHECK(document.hole().name == "Mine");
}

TEST_CASE_METHOD(Course, "edits are offered back after a crash, and the file is untouched", "[window]") {
    const std::string saved = test::readFile(path);
    {
        MainWindow doomed;
        doomed.start(QString::fromStdString(path));
        doomed.context().document().editHole("Rename", [](Hole& hole) { hole.name = "Unsaved"; });
        REQUIRE(doomed.context().window()->findChild<Recovery*>()->update());
        CHECK(Recovery::orphans().empty());
    }
    answering({"Recover"}, [&] { window.start(); });
    CHECK(document.hole().name == "Unsaved");
    CHECK(document.modified());
    CHECK(canvas.isVisible());
    CHECK(test::readFile(path) == saved);
    trigger("Save");
    CHECK(test::readFile(path) != saved);
    CHECK(std::filesystem::is_empty(folder / "data/sixiron/test_app_editor/recovery"));
}

TEST_CASE("a new project starts from a template, which exports with no warning", "[window]") {
    const std::string title = GENERATE("Country Club", "Moon Base", "Three Worlds");
    test::Editor editor;
    editor.trigger("New");
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    REQUIRE(dialog != nullptr);
    for (QToolButton* card : dialog->findChildren<QToolButton*>())
        if (card->text().toStdString().starts_with(title))
            QTest::mouseClick(card, Qt::LeftButton);
    CHECK(editor.document.project().title == title);
    CHECK(editor.document.path().empty());
    CHECK(prepareExport(editor.document.project(), "new.d64", {}).warnings.empty());
}

TEST_CASE("the start page opens an example, and a dropped file opens too", "[window]") {
    test::Editor editor;
    editor.window.start();
    CHECK_FALSE(editor.canvas.isVisible());
    for (QToolButton* card : editor.find<QWidget>("startPage").findChildren<QToolButton*>())
        if (card->text().startsWith("First Tee"))
            QTest::mouseClick(card, Qt::LeftButton);
    CHECK(editor.canvas.isVisible());
    CHECK(editor.find<QDockWidget>("Project").isVisible());
    CHECK(editor.document.project() == test::loadCourse("first-tee"));
    CHECK(editor.document.path().empty());

    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(test::coursePath("first-tee")))});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(editor.context.window(), &enter);
    QApplication::sendEvent(editor.context.window(), &drop);
    CHECK(test::waitFor([&] { return editor.document.path() == test::coursePath("first-tee"); }));
}

TEST_CASE("the docks have their full size after the start page, with room for every tab's name", "[window]") {
    test::Editor editor;
    const auto sizes = [&] {
        QApplication::processEvents();
        return std::array{editor.find<QDockWidget>("Project").width(),
                          editor.find<QDockWidget>("Hole").width(),
                          editor.find<QDockWidget>("Problems").height()};
    };
    const std::array before = sizes();
    editor.window.start();
    QApplication::processEvents();
    editor.document.reset(test::loadCourse("first-tee"));
    CHECK(test::waitFor([&] { return editor.canvas.isVisible() && sizes() == before; }));
    for (const QTabBar* tabs : editor.context.window()->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        if (tabs->isVisible())
            CHECK(tabs->sizeHint().width() <= tabs->width());
}

TEST_CASE("the angle is shown in the game's degrees too", "[window]") {
    test::Editor editor;
    for (const auto& [angle, degrees] : {std::pair{31, "44°"}, {64, "90°"}, {255, "359°"}}) {
        editor.find<QSpinBox>("angle").setValue(angle);
        CHECK(editor.find<QLabel>("degrees").text() == degrees);
    }
}

TEST_CASE("docks and the theme are as they were left", "[window]") {
    test::Editor editor;
    static_cast<QMainWindow*>(editor.context.window())
        ->addDockWidget(Qt::RightDockWidgetArea, &editor.find<QDockWidget>("Project"));
    editor.action("Dark Theme").setChecked(false);
    editor.trigger("Dark Theme");
    REQUIRE(editor.context.window()->close());
    MainWindow next;
    auto* window = static_cast<QMainWindow*>(next.context().window());
    CHECK(window->dockWidgetArea(window->findChild<QDockWidget*>("Project")) == Qt::RightDockWidgetArea);
    CHECK(window->palette().window().color().lightness() < 80);
}

TEST_CASE_METHOD(Course, "the window fits 1366x768, and no two commands share a key", "[window]") {
    CHECK(context.window()->minimumSizeHint().width() <= 1366);
    CHECK(context.window()->minimumSizeHint().height() <= 720);
    CHECK(canvas.zoom() > 1.75);
    std::map<std::string, std::string> owners;
    for (const QAction* action : context.window()->findChildren<QAction*>())
        for (const QKeySequence& keys : action->shortcuts()) {
            const std::string name = keys.toString().toStdString();
            CAPTURE(name, owners[name], action->text().toStdString());
            CHECK((action->shortcutContext() != Qt::WindowShortcut || owners[name].empty()));
            owners[name] = action->text().toStdString();
        }
}
