#include "app/editor/document/file_keeper.hpp"
#include "app/services/export.hpp"
#include "app/services/files.hpp"
#include "c64export/media/d64.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace sixiron {
namespace {

namespace fs = std::filesystem;
using namespace test;

struct C64Editor : Editor {
    C64Editor() { document.reset(loadCourse("first-tee"), folder / "first-tee.golf.json"); }

    /// Answers the open file dialog, and returns the text of the box that follows.
    QString saveAs(const fs::path& path) {
        auto& dialog = find<QFileDialog>("exportFile");
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
        return answering({"OK"}, [&] { static_cast<QDialog&>(dialog).accept(); }).value(0);
    }

    /// Sets the emulator's command to a script, through the dialog.
    void useEmulator(const std::string& body, const std::string& name = "my emulator") {
        const fs::path script = folder / name;
        writeFile(script, "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n" + body + '\n');
        fs::permissions(script, fs::perms::owner_all);
        trigger("Emulator");
        auto& dialog = find<QInputDialog>();
        dialog.setTextValue(QString::fromStdString('"' + script.string() + "\" {} last"));
        answering({}, [&] { dialog.accept(); });
    }

    void showLooks() {
        find<QDockWidget>("Look").raise();
        REQUIRE(waitFor([&] { return context.window()->findChild<QComboBox*>("sky") != nullptr; }));
    }

    void choose(const QString& box, const QString& text) {
        auto& choice = find<QComboBox>(box);
        REQUIRE(choice.findText(text, Qt::MatchStartsWith) >= 0);
        Q_EMIT choice.activated(choice.findText(text, Qt::MatchStartsWith));
    }
};

TEST_CASE_METHOD(C64Editor, "Export C64 Disk writes the project as it is in the window, and reports",
                 "[c64]") {
    document.edit("Rename", [](Project& project) { project.title = "Not Saved"; });
    key(Qt::Key_E, Qt::ControlModifier);
    CHECK(find<QFileDialog>("exportFile").selectedFiles().value(0).endsWith("/first-tee.d64"));
    CHECK(saveAs(folder / "game").contains(" blocks"));
    CHECK((readFile(folder / "game.d64") == prepareExport(document.project(), "x.d64", {}).files[0].content));
    CHECK(fs::exists(folder / "game.lbl"));
}

TEST_CASE_METHOD(C64Editor, "a game of Explore alone gets no hole until the editor's own is changed",
                 "[c64]") {
    const fs::path path = folder / "galaxy.golf.json";
    const Project alone{.game = {.explore = Explore{}}, .planets = {{.name = "Empty"}}};
    document.reset(alone, path);
    CHECK_FALSE(document.modified());
    REQUIRE(find<FileKeeper>().saveAs(pathText(path)));
    CHECK(loadProject(path).project == alone);

    document.editHole("Move the Cup", [](Hole& hole) { hole.cup.x -= 40; });
    REQUIRE(find<FileKeeper>().saveAs(pathText(path)));
    CHECK(allHoles(loadProject(path).project).size() == 1);
}

TEST_CASE_METHOD(C64Editor, "the editor's export tells of a backup", "[c64]") {
    writeFile(folder / "game.d64", "a damaged disk");
    key(Qt::Key_E, Qt::ControlModifier);
    auto& dialog = find<QFileDialog>("exportFile");
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    CHECK(saveAs(folder / "game.d64").contains("game.d64.bak"));
    CHECK(readFile(folder / "game.d64.bak") == "a damaged disk");
}

TEST_CASE_METHOD(C64Editor, "Export Kit takes the format and the address from its dialog", "[c64]") {
    trigger("Export Kit");
    find<QComboBox>("kitFormat").setCurrentText("ACME source");
    find<QSpinBox>("kit/address").setValue(0x4000);
    find<QDialog>("kitDialog").accept();
    saveAs(folder / "course");
    CHECK(readFile(folder / "course.a").find("\n* = $4000\n") != std::string::npos);
}

TEST_CASE_METHOD(C64Editor, "F5 runs this hole although another is broken, and Shift+F5 the disk", "[c64]") {
    useEmulator("cp \"$1\" copy && echo \"${1##*/} $2\" >part && mv part \"ran ${1##*.}\"");
    key(Qt::Key_F5, Qt::ShiftModifier);
    REQUIRE(waitFor([&] { return fs::exists(folder / "ran d64"); }));
    CHECK((readFile(folder / "copy") == prepareExport(document.project(), "x.d64", {}).files[0].content));

    document.editHole("Break", [](Hole& hole) { hole.shapes.clear(); });
    CHECK(answering({"OK"}, [&] { key(Qt::Key_F5); }).value(0).contains("planets[0].holes[0]"));
    document.setCurrent({1, 0});
    key(Qt::Key_F5);
    REQUIRE(waitFor([&] { return fs::exists(folder / "ran crt"); }));
    CHECK(readFile(folder / "ran crt") == "hole.crt last\n");
    CHECK(readFile(folder / "copy").starts_with("C64 CARTRIDGE"));
}

TEST_CASE_METHOD(C64Editor, "Ctrl+F5 runs the whole game from a cartridge", "[c64]") {
    useEmulator("cp \"$1\" copy && touch ran");
    key(Qt::Key_F5, Qt::ControlModifier);
    REQUIRE(waitFor([&] { return fs::exists(folder / "ran"); }));
    const Export cartridge =
        prepareExport(document.project(), "x.crt", {.format = exportFormat(ExportKind::Cartridge)});
    CHECK((readFile(folder / "copy") == cartridge.files[0].content));
}

TEST_CASE_METHOD(C64Editor, "Shift+F5 gives VICE the disk, and its boot file to start from", "[c64]") {
    useEmulator(
        R"(until [ "$1" = -8 ]; do shift; done; c1541 "$2" -read "*" first && cmp first "$3" && touch same)",
        "x64sc");
    key(Qt::Key_F5, Qt::ShiftModifier);
    CHECK(waitFor([&] { return fs::exists(folder / "same"); }));
}

TEST_CASE_METHOD(C64Editor, "an emulator that is missing or fails is reported with its output", "[c64]") {
    QSettings().setValue("emulator/command", "no-such-emulator");
    CHECK(
        answering({"OK"}, [&] { key(Qt::Key_F5); }).value(0).contains("\"no-such-emulator\" was not found"));
    useEmulator("echo '<b>no ROMs' >&2; exit 3");
    const QString text = answering({"OK"}, [&] { key(Qt::Key_F5); }).value(0);
    CHECK((text.contains("status 3") && text.contains("<b>no ROMs")));
}

TEST_CASE_METHOD(C64Editor, "Verify plays the project in VICE", "[c64]") {
    document.edit("Shorten", [](Project& project) { project.planets.resize(1); });
    const QString text = answering({"OK"}, [&] { trigger("Verify"); }).value(0);
    CHECK((text.contains("2 holes") && text.contains("no difference")));
}

TEST_CASE_METHOD(C64Editor, "the meters follow edits, and the disk's is close above the export's", "[c64]") {
    const auto reading = [&](const char* meter) {
        return find<QLabel>(meter).text().section(' ', 0, 0).toDouble();
    };
    const auto blocks = [&] {
        return prepareExport(document.project(), "x.d64", {.solve = false}).disk.blocks;
    };
    REQUIRE(waitFor([&] { return reading("Disk") >= blocks() && reading("Memory") > 0; }));
    CHECK(reading("Disk") <= blocks() + 10);
    const std::array before{reading("Memory"), reading("Disk"), reading("Loading")};
    document.editHole("Roughen", [](Hole& hole) {
        for (double x = 60; x < 240; x += 19)
            hole.shapes.push_back({"rock", {{x, 40 + x / 9}, {x + 13, 60}, {x + 2, 110 - x / 7}}});
    });
    CHECK(waitFor([&] {
        return reading("Memory") > before[0] && reading("Disk") > before[1] && reading("Loading") > before[2];
    }));
    document.editHole("Break", [](Hole& hole) { hole.shapes.clear(); });
    CHECK(waitFor([&] { return find<QLabel>("Memory").text() == "hole has errors"; }));
}

TEST_CASE_METHOD(C64Editor, "the Look panel edits the planet's look, and auto leaves no trace", "[c64]") {
    const Project before = document.project();
    showLooks();
    choose("sky", "purple");
    choose("sand colour", "white");
    choose("sand pattern", "bricks");
    CHECK(document.planet().look.sky == colours::purple);
    CHECK(document.planet().look.materials.at("sand") == MaterialLook{colours::white, {}, "bricks"});
    document.undo();
    CHECK(waitFor([&] { return find<QComboBox>("sky").currentText() == "purple"; }));
    CHECK(find<QComboBox>("sand pattern").currentIndex() == 0);
    choose("sky", "auto");
    choose("sand colour", "auto");
    CHECK(document.project() == before);
}

TEST_CASE_METHOD(C64Editor, "the Look panel takes a picture that can be read, and refuses any other",
                 "[c64]") {
    const Project before = document.project();
    showLooks();
    writeFile(folder / "flag.png", "not a picture");
    CHECK(answering({"OK"}, [&] { type("sprite flag", "flag.png"); }).value(0).contains("not a PNG"));
    CHECK(document.project() == before);
    QImage flag(24, 21, QImage::Format_ARGB32);
    flag.fill(Qt::red);
    REQUIRE(flag.save(QString::fromStdString(folder / "flag.png")));
    type("sprite flag", "flag.png");
    CHECK(document.project().game.sprites.at("flag") == "flag.png");
    type("sprite flag", " ");
    CHECK(document.project() == before);
}

}  // namespace
}  // namespace sixiron
