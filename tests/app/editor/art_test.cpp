#include "app/editor/document/gallery.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/services/artwork.hpp"
#include "c64export/art/slots.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

namespace sixiron {
namespace {

using namespace colours;
using test::waitFor;

QColor shadeOf(Colour colour) {
    return {c64Palette[colour].r, c64Palette[colour].g, c64Palette[colour].b};
}

/// An editor on a saved new project: grass below y = 168, the tee at x = 32 and the cup at x = 280.
struct Artist : test::Editor {
    Artist() { document.markSaved(folder / "art.golf.json"); }

    /// As a paint program saves: beside the file, and then over it.
    void paint(const std::string& name, QSize size, Colour colour) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(shadeOf(colour));
        test::writeFile(folder / "saving", encodePng(image));
        std::filesystem::rename(folder / "saving", folder / name);
    }

    bool shows(Point at, Colour colour) {
        return waitFor([&] {
            return canvas.grab().toImage().pixelColor(canvas.toWidget(at).toPoint()) == shadeOf(colour);
        });
    }

    template <class Widget>
    Widget& awaited(const QString& name) {
        REQUIRE(waitFor([&] { return context.window()->findChild<Widget*>(name) != nullptr; }));
        return find<Widget>(name);
    }

    void showLooks() {
        find<QDockWidget>("Look").raise();
        awaited<QLineEdit>("font");
    }

    void answerFile(const std::string& name) {
        auto& dialog = find<QFileDialog>("pictureFile");
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(folder / name));
        static_cast<QDialog&>(dialog).accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void choose(const QString& box, const QString& text) {
        auto& choice = awaited<QComboBox>(box);
        REQUIRE(waitFor([&] { return choice.findText(text) >= 0; }));
        choice.setCurrentText(text);
        Q_EMIT choice.activated(choice.findText(text));
    }
};

TEST_CASE_METHOD(Artist, "the canvas shows a hole's picture, and follows its file", "[art]") {
    paint("back.png", {320, 200}, purple);
    showLooks();
    type("holePicture", "back.png");
    CHECK(shows({160, 80}, purple));
    paint("back.png", {320, 200}, orange);
    CHECK(shows({160, 80}, orange));
    paint("back.png", {320, 200}, red);
    CHECK(shows({160, 80}, red));

    const auto missing = [&] {
        return !find<QTreeWidget>("problems").findItems("back.png", Qt::MatchContains, 1).empty();
    };
    std::filesystem::remove(folder / "back.png");
    CHECK(waitFor(missing));
    paint("back.png", {320, 200}, yellow);
    CHECK(waitFor([&] { return !missing(); }));
}

TEST_CASE_METHOD(Artist, "a stamp is placed, picked by its picture and dragged", "[art]") {
    paint("tree.png", {20, 30}, red);
    trigger("Stamp");
    click({100, 100});
    answerFile("tree.png");
    REQUIRE(document.hole().stamps == std::vector<Stamp>{{"tree.png", {90, 85}}});
    click({200, 160});
    CHECK(document.hole().stamps.at(1) == Stamp{"tree.png", {190, 145}});

    key(Qt::Key_V);
    document.freshBake();
    drag({104, 108}, {144, 88});
    CHECK(document.hole().stamps[0].at == Point{130, 65});
    CHECK(shows({140, 80}, red));
    // The second stands behind the ground.
    click({200, 173});
    CHECK(window.workbench().selection().begin()->kind->name == "shape");
}

TEST_CASE_METHOD(Artist, "the canvas has the project's own golfer, flag and ball", "[art]") {
    QImage sprite(24, 21, QImage::Format_ARGB32);
    document.edit("Art", [&](Project& project) {
        for (const auto& [name, colour] : {std::pair{"golfer", cyan}, {"flag", orange}, {"ball", purple}}) {
            sprite.fill(shadeOf(colour));
            sprite.setPixel(0, 0, 0);
            const std::string file = project.game.sprites[name] = std::string(name) + ".png";
            test::writeFile(folder / file, encodePng(colour == purple ? sprite.copy(0, 0, 5, 5) : sprite));
        }
    });
    CHECK(shows({16, 160}, cyan));
    CHECK(shows({272, 156}, orange));
    CHECK(shows({32.5, 165.5}, purple));
}

TEST_CASE_METHOD(Artist, "pointing at a cell lists its colours, and those that it lost", "[art]") {
    hover({100, 170});
    CHECK(find<QLabel>("cellColours").text() == "cell: green, brown");
    constexpr std::array<Colour, 8> rows{lightBlue, red, red, blue, blue, yellow, yellow, lightGreen};
    ColourImage stripes{8, 8};
    for (const Colour colour : rows)
        stripes.pixels.insert(stripes.pixels.end(), 8, colour);
    test::writeFile(folder / "s.png", encodePng(toQImage(stripes)));
    document.editHole("Stamp", [](Hole& hole) { hole.stamps = {{"s.png", {96, 96}}}; });
    document.freshBake();
    hover({100, 100});
    CHECK(find<QLabel>("cellColours").text() ==
          "cell: light blue, red, blue, yellow; no room for light green");
}

TEST_CASE_METHOD(Artist, "a look is made from a template, and a peg wears it", "[art]") {
    showLooks();
    type("newLook", "Gem");
    awaited<QMenu>("sprite gem menu").actions().at(1)->trigger();
    answerFile("gem.png");
    CHECK(document.project().game.sprites.at("gem") == "gem.png");
    CHECK(QImage(QString::fromStdString(folder / "gem.png")).size() == QSize(96, 21));

    key(Qt::Key_O);
    click({100, 60});
    choose("peg.look", "gem");
    CHECK(document.hole().pegs.at(0).look == "gem");
    QImage gem(8, 8, QImage::Format_ARGB32);
    gem.fill(shadeOf(orange));
    gem.setPixel(0, 0, 0);
    test::writeFile(folder / "gem.png", encodePng(gem));
    key(Qt::Key_V);
    window.workbench().select({});
    CHECK(shows({100, 60}, orange));
}

TEST_CASE_METHOD(Artist, "each slot's template shows what the slot showed", "[art]") {
    using enum Slot::Kind;
    for (const Slot& slot : {Slot{Title},
                             {Font},
                             {Planet},
                             {Look, "ball"},
                             {Look, "golfer"},
                             {Look, "flag"},
                             {Look, "pigeon"},
                             {Pattern, "rock"},
                             {Hole}}) {
        const std::string name = templateName(document.project(), {}, slot);
        CAPTURE(name);
        const ColourImage before =
            drawTemplate(document.project(), {}, slot, *Gallery::of(document).artwork());
        test::writeFile(folder / name, encodePng(toIndexedImage(before)));
        document.edit("Art", [&](Project& project) { fillSlot(project, {}, slot, name); });
        REQUIRE(Gallery::of(document).artwork()->image(name) != nullptr);
        CHECK((drawTemplate(document.project(), {}, slot, *Gallery::of(document).artwork()) == before));
    }
}

TEST_CASE_METHOD(Artist, "a hole's sky and backdrop colours, and a material's PNG, are set in the Look panel",
                 "[art]") {
    const Project before = document.project();
    showLooks();
    choose("hole sky", "cyan");
    choose("hole backdrop colour 2", "yellow");
    CHECK(document.hole().look == HoleLook{cyan, "", {lightBlue, yellow}});
    CHECK(shows({160, 20}, cyan));
    choose("hole backdrop colour 1", "auto");
    choose("hole sky", "auto");
    CHECK(document.project() == before);

    paint("tile.png", {8, 8}, pink);
    choose("grass pattern", "a PNG");
    awaited<QLineEdit>("grass tile");
    type("grass tile", "tile.png");
    CHECK(shows({160, 190}, pink));
    choose("grass pattern", "auto");
    CHECK(document.project() == before);
}

TEST_CASE_METHOD(Artist, "what the designer has hidden is in the C64 view alone", "[art]") {
    document.editHole("Hide", [](Hole& hole) {
        hole.look.backdrop = "none";
        hole.shapes.push_back({.material = "sand",
                               .points = {{96, 60}, {160, 60}, {160, 100}, {96, 100}},
                               .listing = {.hidden = true}});
    });
    document.freshBake();
    CHECK(shows({101, 79.5}, lightBlue));
    key(Qt::Key_1);
    CHECK(shows({101, 79.5}, yellow));
}

}  // namespace
}  // namespace sixiron
