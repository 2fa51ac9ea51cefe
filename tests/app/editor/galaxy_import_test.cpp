#include "app/services/check.hpp"
#include "app/services/files.hpp"
#include "core/explore/proof.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QTreeWidget>

using namespace sixiron;
using namespace sixiron::test;

namespace {

std::vector<int> listed(Editor& editor) {
    std::vector<int> indices;
    for (QTreeWidgetItemIterator it(&editor.find<QTreeWidget>("planets"), QTreeWidgetItemIterator::NotHidden);
         *it; ++it)
        indices.push_back((*it)->text(0).toInt());
    return indices;
}

/// True if the window takes the files.
bool drop(Editor& editor, const std::vector<std::filesystem::path>& paths) {
    QList<QUrl> urls;
    for (const std::filesystem::path& path : paths)
        urls << QUrl::fromLocalFile(QString::fromStdString(path.string()));
    QMimeData data;
    data.setUrls(urls);
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter({400, 300}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(editor.context.window(), &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent event({400, 300}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(editor.context.window(), &event);
    return event.isAccepted() && event.dropAction() == Qt::CopyAction;
}

const std::string drawing =
    R"(<svg viewBox="0 0 320 200"><rect y="170" width="320" height="30" fill="gold"/><text>Fore</text></svg>)";

}  // namespace

TEST_CASE("the star map searches, filters and previews a galaxy", "[sources]") {
    Editor editor;
    editor.trigger("Star Map");
    const std::vector<GalaxyPlanet> galaxy = makeGalaxy({});
    CHECK(listed(editor).size() == 256);
    CHECK(waitFor([&] { return !editor.find<QLabel>("preview").pixmap().isNull(); }));

    editor.find<QComboBox>("terrainFilter").setCurrentText("caves");
    editor.find<QComboBox>("gravityFilter").setCurrentText("heavy");
    std::vector<int> expected;
    for (const GalaxyPlanet& world : galaxy)
        if (world.terrain == Terrain::Caves && world.planet.gravity > 12)
            expected.push_back(world.index);
    REQUIRE(expected.size() > 1);
    CHECK(listed(editor) == expected);

    const GalaxyPlanet& last = galaxy[std::size_t(expected.back())];
    auto& chart = editor.find<QWidget>("chart");
    const QPointF place(14 + (chart.width() - 28) * last.x / 255.0,
                        14 + (chart.height() - 28) * last.y / 255.0);
    QMouseEvent click(QEvent::MouseButtonPress, place, place, Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(&chart, &click);
    CHECK(editor.find<QLabel>("about").text().toStdString().starts_with(last.planet.name));

    editor.find<QLineEdit>("find").setText(
        QString::fromStdString(galaxy[std::size_t(expected[0])].name).toLower());
    CHECK(listed(editor) == std::vector{expected[0]});
    editor.find<QLineEdit>("find").setText("no such place");
    CHECK(listed(editor).empty());
    CHECK_FALSE(editor.find<QPushButton>("addPlanet").isEnabled());
}

TEST_CASE("the star map turns Explore on for its seed, and then adds the holes that the C64 builds",
          "[sources]") {
    Editor editor;
    editor.trigger("Star Map");
    auto& box = editor.find<QCheckBox>("explore");
    auto& seed = editor.find<QLineEdit>("seed");
    const auto settings = [&] { return editor.context.document().project().game.explore; };
    seed.setText("0123456789ab");
    box.click();
    CHECK(settings() == Explore{"0123456789AB"});

    seed.setText("5A4A0248B753");
    CHECK_FALSE(box.isChecked());
    box.click();
    CHECK(settings() == Explore{"5A4A0248B753"});
    editor.trigger("Undo Turn Explore On");
    CHECK(seed.text() == "0123456789AB");
    CHECK(box.isChecked());

    editor.find<QPushButton>("addPlanet").click();
    const Project& project = editor.context.document().project();
    REQUIRE(waitFor([&] { return project.planets.size() == 2; }));
    const GalaxyPlanet world = explore::planetAt(project, {1, 0});
    CHECK(project.planets[1].holes ==
          explore::buildPlanet(world, explore::provePlanet(world, project.strength)).holes);
    box.click();
    CHECK_FALSE(settings());
}

TEST_CASE("the star map takes a seed, and offers a clean one for a rude galaxy", "[sources]") {
    Editor editor;
    editor.key(Qt::Key_G, Qt::ControlModifier);
    auto& clean = editor.find<QPushButton>("cleanSeed");
    CHECK(clean.isHidden());
    editor.find<QLineEdit>("seed").setText("5A4A");
    CHECK(editor.find<QLabel>("notice").text().contains("twelve hex digits"));

    editor.find<QLineEdit>("seed").setText("5a4a0248b753");
    editor.find<QLineEdit>("syllables")
        .setText("..LEXEGEZACEBISOUSESARMAINDIREA.ERATENBERALAVETIEDORQUANTEISRION");
    editor.find<QLineEdit>("find").setText("7");
    CHECK(editor.find<QLabel>("about").text().startsWith("Lave, at 20, 173."));
    editor.find<QSpinBox>("galaxy").setValue(7);
    REQUIRE_FALSE(clean.isHidden());
    clean.click();
    CHECK(clean.isHidden());
}

TEST_CASE("a planet is added from the star map and its hole rolled again, each in one undo step",
          "[sources]") {
    Editor editor;
    const Project before = editor.document.project();
    editor.trigger("Star Map");
    editor.find<QLineEdit>("find").setText("8");
    editor.find<QSpinBox>("holes").setValue(1);
    editor.find<QPushButton>("addPlanet").click();
    REQUIRE(waitFor([&] { return editor.document.project().planets.size() == 2; }));
    CHECK(editor.document.planet().name == makeGalaxy({})[8].planet.name);

    const Hole first = editor.document.hole();
    editor.trigger("Roll Hole Again");
    REQUIRE(waitFor([&] { return editor.document.hole() != first; }));
    CHECK(editor.document.hole().par.has_value());
    CHECK_FALSE(hasErrors(checkProject(editor.document.project()).problems));
    editor.document.undo();
    CHECK(editor.document.hole() == first);
    editor.document.undo();
    CHECK(editor.document.project() == before);
}

TEST_CASE("dropped drawings become holes in one undo step, with a report", "[sources]") {
    Editor editor;
    const Project before = editor.document.project();
    writeFile(editor.folder / "Düne.svg", drawing);
    writeFile(editor.folder / "bad.tmx", "<map");
    CHECK_FALSE(drop(editor, {editor.folder / "notes.txt"}));
    REQUIRE(
        drop(editor, {editor.folder / "Düne.svg", editor.folder / "bad.tmx", editor.folder / "Düne.svg"}));
    REQUIRE(waitFor([&] { return editor.document.planet().holes.size() == 3; }));
    CHECK(editor.document.hole().name == "Düne");
    CHECK(editor.find<QPlainTextEdit>("importReport").toPlainText().contains("Left out: text \"Fore\""));
    CHECK(editor.find<QMessageBox>().text().contains("bad.tmx: line 1"));
    editor.document.undo();
    CHECK(editor.document.project() == before);
}

TEST_CASE("a map's art is written beside the project, or beside the map until there is one", "[sources]") {
    Editor editor;
    const std::filesystem::path maps = editor.folder / "maps";
    std::filesystem::copy(sourcePath("tests/app/import/cases"), maps);
    editor.document.reset(editor.document.project());
    REQUIRE(drop(editor, {maps / "tile-layer.tmx"}));
    REQUIRE(waitFor([&] { return editor.document.planet().holes.size() == 2; }));
    CHECK(editor.document.hole().picture == maps / "tile-layer-art.png");
    editor.document.markSaved(editor.folder / "game.golf.json");
    REQUIRE(drop(editor, {maps / "tile-objects.tmx"}));
    REQUIRE(waitFor([&] { return editor.document.planet().holes.size() == 3; }));
    CHECK(editor.document.hole().picture == "tile-objects-art.png");
    CHECK(std::filesystem::exists(editor.folder / "tile-objects-art.png"));
}

TEST_CASE("File > Import adds the chosen drawing", "[sources]") {
    Editor editor;
    writeFile(editor.folder / "dune.svg", drawing);
    QTimer::singleShot(0, [&] {
        QDialog& dialog = editor.find<QFileDialog>();
        editor.find<QLineEdit>("fileNameEdit").setText(QString::fromStdString(editor.folder / "dune.svg"));
        dialog.accept();
    });
    editor.trigger("Import");
    CHECK(waitFor([&] { return editor.document.hole().name == "dune"; }));
}

TEST_CASE("a dropped project is opened, not imported, whatever its name", "[sources]") {
    Editor editor;
    Project project = editor.document.project();
    project.title = "Dropped";
    saveProject(editor.folder / "plain.json", project);
    drop(editor, {editor.folder / "plain.json"});
    CHECK(waitFor([&] { return editor.document.project() == project; }));
}

TEST_CASE("a hole that would give its planet too many materials goes on a copy of it", "[sources]") {
    Editor editor;
    editor.document.editPlanet("Fill", [](Planet& planet) {
        for (const char* name : {"a", "b", "c", "d", "e", "f", "g"}) {
            planet.materials[name] = {.friction = 0.5};
            planet.holes[0].shapes.push_back({name, {{150, 190}, {160, 190}, {160, 200}}});
        }
    });
    writeFile(editor.folder / "dune.svg", drawing);
    REQUIRE(drop(editor, {editor.folder / "dune.svg"}));
    REQUIRE(waitFor([&] { return editor.document.project().planets.size() == 2; }));
    CHECK(editor.document.hole().name == "dune");
    CHECK_FALSE(hasErrors(checkPlanets(editor.document.project())));
}
