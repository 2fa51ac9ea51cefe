#include "app/editor/sound/sid_player.hpp"
#include "app/services/check.hpp"
#include "app/services/sounds.hpp"
#include "c64export/audio/preview.hpp"
#include "tests/app/sound/signals.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

namespace sixiron {
namespace {

using namespace test;

TEST_CASE("a project that names nothing has three tunes, and says its planets' names") {
    Project project = loadCourse("first-tee");
    const LoadedSounds loaded = loadSounds(project, {});
    const Soundtrack& track = loaded.soundtrack;
    CHECK(loaded.problems.empty());
    CHECK(track.title.tune == loadTune("tee-off", {}));
    CHECK(track.planets[0].tune == loadTune("fairway", {}));
    CHECK(track.ending.tune == loadTune("Clubhouse", {}));
    CHECK(track.planets[0].line == loadLine({.say = project.planets[0].name}, {}));
    CHECK(lineSeconds(track.planets[0].line) > 0.2);
    CHECK(track.ace.empty());

    project.game.music.play = "moonwalk";
    CHECK(loadSounds(project, {}).soundtrack.planets[0].tune == loadTune("moonwalk", {}));
    project.planets[0].music = "none";
    project.planets[0].speech = Speech();
    CHECK(loadSounds(project, {}).soundtrack.planets[0].tune == nullptr);
    CHECK(loadSounds(project, {}).soundtrack.planets[0].line.empty());
}

TEST_CASE("any name of a planet is said or passed over, and is never a problem") {
    Project project = loadCourse("first-tee");
    for (const std::string& name : {std::string("Ærøskøbing 9"), std::string("Марс"), std::string("???"),
                                    std::string("🙂"), std::string(""), std::string(300, '7')}) {
        project.planets[0].name = name;
        const LoadedSounds loaded = loadSounds(project, {});
        CHECK(loaded.problems.empty());
        CHECK(loaded.soundtrack.planets[0].line.empty() == (name != "Марс" && !name.ends_with('9')));
    }
}

TEST_CASE("a text gives the same bytes whatever was said before, at under 2,000 a second") {
    STATIC_REQUIRE(speechRate >= 6000);
    const Line first = loadLine({.say = "Six swift shots"}, {});
    for (const char* text : {"A", "That was a very good shot, and the next one will be better"}) {
        const Line line = loadLine({.say = text}, {});
        CHECK(double(line.size()) <= 2000 * lineSeconds(line));
        CHECK(line.size() <= maxLineBytes);
    }
    CHECK(loadLine({.say = "Six swift shots "}, {}) == first);
}

TEST_CASE("a sound file keeps its pitch and length at any rate and channel count") {
    const TempDir dir;
    for (const auto& [rate, channels] : {std::pair(8000U, 1U), {44100U, 2U}, {96000U, 6U}}) {
        writeFile(dir / "a.wav", wavFile(1, rate, channels,
                                         [](double at) { return at > 0.2 && at < 0.7 ? tone(700, at) : 0; }));
        const Line line = loadLine({.file = "a.wav"}, dir.path());
        CHECK(lineSeconds(line) == Approx(0.57).margin(0.02));
        CHECK(shareAt(std::span<const float>(slopes(decodeLine(line))).subspan(400, 2400), speechRate, 700) >
              0.9);
    }
}

TEST_CASE("check names each sound that is missing, unreadable or too long, and what a MIDI file loses") {
    const TempDir dir;
    const auto hum = [](double at) { return tone(300, at); };
    writeFile(dir / "long.wav", wavFile(6, 8000, 1, hum));
    writeFile(dir / "huge.wav", wavFile(31, 8000, 1, hum).replace(40, 4, "\xF0\xFF\xFF\x7F"));
    writeFile(dir / "huge.sid", "PSID");
    for (const char* name : {"huge.wav", "huge.sid"})
        std::filesystem::resize_file(dir / name, 2'000'000'000);
    writeFile(dir / "silent.wav", wavFile(1, 8000, 1, [](double) { return 0; }));
    writeFile(dir / "text.mid", "hello");
    writeFile(dir / "real.sid", psidFile(trackerSource(), {.magic = "RSID"}));
    writeFile(dir / "full.mid", midiFile({midiTrack({{0, 99, 60}, {0, 99, 61}, {0, 99, 62}, {0, 99, 63}})}));

    Project project = loadCourse("first-tee");
    project.planets.resize(1);
    project.planets.resize(4, project.planets[0]);
    project.game.music = {"gone.sid", "moonwlak", "text.mid"};
    project.game.speech = {Speech{.file = "long.wav"}, Speech{.file = "huge.wav"}, Speech{.file = "text.mid"},
                           Speech{.file = "silent.wav"}};
    project.planets[0].music = "real.sid";
    project.planets[1].music = "huge.sid";
    project.planets[2].music = "full.mid";
    project.planets[2].speech = Speech{.file = "gone.wav"};
    project.planets[3].speech = Speech{.say = std::string(5000, 'a')};
    const std::vector<Problem> problems = checkPlanets(project, {.folder = dir.path()});
    const auto finds = [&](const char* path, const char* words, Severity severity = Severity::Error) {
        const auto found = std::ranges::find(problems, path, &Problem::path);
        INFO(path);
        REQUIRE(found != problems.end());
        INFO(found->message);
        CHECK(found->message.find(words) != std::string::npos);
        CHECK(found->severity == severity);
    };
    finds("game.music.title", "gone.sid: cannot be read");
    finds("game.music.play", "did you mean \"moonwalk\"");
    finds("game.music.ending", "text.mid: this is neither");
    finds("game.speech.title.file", "long.wav: it is too long: it lasts 6.0 s");
    finds("game.speech.ace.file", "huge.wav: it is too long");
    finds("game.speech.hazard.file", "text.mid: this is not a sound file");
    finds("game.speech.ending.file", "nothing to hear");
    finds("planets[0].music", "real.sid: an RSID");
    finds("planets[1].music", "huge.sid: larger than");
    finds("planets[2].music", "1 of 4 notes", Severity::Warning);
    finds("planets[2].speech.file", "gone.wav: cannot be read");
    finds("planets[3].speech.say", "too long");
}

TEST_CASE("the preview of a line sounds like it, about as loud on either chip") {
    const TempDir dir;
    writeFile(dir / "a.wav", wavFile(0.5, 8000, 1, [](double at) { return tone(700, at); }));
    std::vector<double> powers;
    for (const SidModel model : {SidModel::Mos6581, SidModel::Mos8580}) {
        std::vector<short> samples(4000);
        SidPlayer(previewOf(loadLine({.file = "a.wav"}, dir.path())), model, 8000).render(samples);
        const std::vector<float> heard = slopes(std::span(samples).subspan(2000));
        CHECK(shareAt(heard, 8000, 700) > 0.8);
        powers.push_back(dot(heard, heard));
    }
    CHECK(10 * std::log10(powers[1] / powers[0]) == Approx(0).margin(3));
}

}  // namespace
}  // namespace sixiron
