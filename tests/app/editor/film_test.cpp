#include "app/editor/film/film_screen.hpp"
#include "app/services/export.hpp"
#include "app/services/paths.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QTabWidget>
#include <QTest>
#include <QTimer>
#include <QToolButton>

namespace sixiron {
namespace {

using namespace test;

QRgb rgbOf(Colour colour) {
    return qRgb(c64Palette[colour].r, c64Palette[colour].g, c64Palette[colour].b);
}

/// With a folder "flash" of 0.4 s of red and then 0.4 s of green.
struct FilmEditor : Editor {
    FilmEditor() {
        std::filesystem::create_directory(folder / "flash");
        QImage image(64, 32, QImage::Format_RGB32);
        for (int picture = 0; picture < 20; ++picture) {
            image.fill(rgbOf(picture < 10 ? colours::red : colours::green));
            image.save(pathText(folder / "flash") + QString("/%1.png").arg(picture));
        }
        document.reset(loadCourse("first-tee"), folder / "first-tee.golf.json");
        find<QDockWidget>("Sound and Film").raise();
        find<QTabWidget>("soundTabs").setCurrentIndex(2);
    }

    bool tells(const QString& words) {
        return waitFor([&] { return find<QLabel>("aboutFilm").text().contains(words); });
    }

    QRgb middle() {
        const QImage shown = find<FilmScreen>().grab().toImage();
        return shown.pixel(shown.rect().center());
    }
};

TEST_CASE_METHOD(FilmEditor, "the disk meter counts the films", "[film]") {
    document.edit("Add", [](Project& project) { project.game.films.assign(5, {"flash", "flash"}); });
    const int blocks =
        prepareExport(document.project(), "x.d64", {.source = document.path(), .solve = false}).disk.blocks;
    const auto reading = [&] { return find<QLabel>("Disk").text().section(' ', 0, 0).toInt(); };
    REQUIRE(waitFor([&] { return reading() >= blocks; }));
    // As close as without films, but for each one's tune, which is packed quickly and rounded up.
    CHECK(reading() <= blocks + 10 + 5 * 2);
}

TEST_CASE_METHOD(FilmEditor, "a film is added, named and removed, with undo", "[film]") {
    QTimer::singleShot(0, [this] {
        auto& dialog = find<QFileDialog>();
        dialog.selectFile(pathText(folder / "flash"));
        static_cast<QDialog&>(dialog).accept();
    });
    find<QMenu>("filmSources").actions().back()->trigger();
    REQUIRE(document.project().game.films == std::vector<Film>{{"flash", "flash"}});
    CHECK(tells("10 pictures"));
    QTest::keyClicks(&find<QLineEdit>("filmName"), " back");
    CHECK(document.project().game.films[0].name == "flash back");
    find<QToolButton>("removeFilm").click();
    CHECK(document.project().game.films.empty());
    document.undo();
    CHECK(document.project().game.films.at(0).name == "flash back");
}

TEST_CASE_METHOD(FilmEditor, "the preview plays a film's own bytes, or says what is wrong with it",
                 "[film]") {
    document.edit("Film", [](Project& project) { project.game.films = {{"Flash", "flash", "none"}}; });
    CHECK(tells(QString("%1 bytes").arg(loadReel("flash", folder.path(), diskFilm, false)->bytes.size())));
    CHECK(middle() == rgbOf(colours::red));
    find<QToolButton>("playFilm").click();
    CHECK(waitFor([&] { return !find<FilmScreen>().playing(); }));
    CHECK(middle() == rgbOf(colours::green));
    find<QSlider>("filmPlace").setValue(2);
    CHECK(middle() == rgbOf(colours::red));
    find<QComboBox>("filmMedium").setCurrentIndex(1);
    CHECK(tells("20 pictures"));

    document.edit("Film", [](Project& project) { project.game.films[0].file = "gone.gif"; });
    CHECK(tells("gone.gif: there is no such file"));
    CHECK(!find<QToolButton>("playFilm").isEnabled());
}

}  // namespace
}  // namespace sixiron
