#include "app/services/sounds.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/sound_files.hpp"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

namespace sixiron {
namespace {

using namespace test;

struct SoundEditor : Editor {
    SoundEditor() {
        document.reset(loadCourse("first-tee"), folder / "first-tee.golf.json");
        find<QDockWidget>("Sound and Film").raise();
    }

    void choose(const QString& box, const QString& text) {
        auto& list = find<QComboBox>(box);
        REQUIRE(list.findText(text) >= 0);
        Q_EMIT list.activated(list.findText(text));
    }

    bool tells(const QString& box, const QString& words) {
        return waitFor([&] { return find<QLabel>("about " + box).text().contains(words); });
    }

    /// The only sound devices from now on are those of this ALSA configuration.
    void useDevices(const std::string& configuration) {
        writeFile(folder / "alsa.conf", configuration);
        qputenv("ALSA_CONFIG_PATH", (folder / "alsa.conf").c_str());
        qputenv("JACK_DEFAULT_SERVER", "sixiron-test");
        qputenv("JACK_NO_START_SERVER", "1");
        qputenv("PULSE_SERVER", ("unix:" + (folder / "none").string()).c_str());
    }
};

TEST_CASE_METHOD(SoundEditor, "the Sound and Film panel chooses tunes, and shows their bytes and losses",
                 "[sound]") {
    const auto bytes = [](const char* tune) {
        return QString("%L1 bytes").arg(loadTune(tune, {})->block.bytes.size());
    };
    CHECK(tells("planetTune", bytes("fairway")));
    choose("playTune", "moonwalk");
    CHECK(document.project().game.music.play == "moonwalk");
    CHECK(tells("planetTune", bytes("moonwalk")));
    CHECK(find<QComboBox>("planetTune").currentText() == "(moonwalk)");
    choose("planetTune", "none");
    CHECK(document.planet().music == "none");
    choose("planetTune", "(moonwalk)");
    CHECK(document.planet().music.empty());

    writeFile(folder / "full.mid",
              midiFile({midiTrack({{0, 99, 60}, {0, 99, 61}, {0, 99, 62}, {0, 99, 63}})}));
    document.edit("Tunes", [](Project& project) { project.game.music = {"full.mid", "", "gone.sid"}; });
    CHECK(tells("titleTune", "Dropped: 1 of 4 notes"));
    CHECK(find<QComboBox>("titleTune").currentText() == "full.mid");
    CHECK(tells("endingTune", "gone.sid: cannot be read"));
    CHECK(!find<QToolButton>("play endingTune").isEnabled());
}

TEST_CASE_METHOD(SoundEditor, "a typed line is one step of undo, and a planet can be silent", "[sound]") {
    find<QTabWidget>("soundTabs").setCurrentIndex(1);
    QTest::keyClicks(&find<QLineEdit>("aceLine"), "Hole in one");
    CHECK(document.project().game.speech.ace == Speech{.say = "Hole in one"});
    CHECK(tells("aceLine", QString("%L1 bytes").arg(loadLine({.say = "Hole in one"}, {}).size())));
    document.undo();
    CHECK(!document.project().game.speech.ace);
    CHECK(waitFor([&] { return find<QLineEdit>("aceLine").text().isEmpty(); }));

    CHECK(find<QLineEdit>("planetLine").placeholderText().toStdString() == document.planet().name);
    find<QMenu>("sources planetLine").actions().at(1)->trigger();
    CHECK(document.planet().speech == Speech());
}

TEST_CASE_METHOD(SoundEditor, "the panel plays to a sound device, and says so when there is none",
                 "[sound]") {
    REQUIRE(tells("planetLine", "bytes"));
    useDevices("pcm.default { type plug; slave.pcm absent }");
    find<QToolButton>("play planetLine").click();
    CHECK(find<QLabel>("soundTrouble").text().startsWith("There is no sound device"));

    const std::string heard = folder / "heard.raw";
    useDevices("pcm.default { type file; format raw; file \"" + heard + "\"; slave.pcm { type null } }");
    find<QToolButton>("play planetLine").click();
    CHECK(find<QLabel>("soundTrouble").text().isEmpty());
    CHECK(waitFor([&] {
        const std::string samples = readFile(heard);
        return samples.size() > 40'000 && std::set(samples.end() - 10'000, samples.end()).size() > 200;
    }));
}

}  // namespace
}  // namespace sixiron
