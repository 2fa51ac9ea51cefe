#include "app/services/check.hpp"
#include "app/services/export.hpp"
#include "app/services/sounds.hpp"
#include "tests/app/sound/signals.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

#include <QImage>
#include <random>

namespace sixiron {
namespace {

using namespace test;

bool tells(const std::vector<Problem>& problems, const char* path, const char* words, Severity severity) {
    return std::ranges::any_of(problems, [&](const Problem& problem) {
        return problem.path == path && problem.severity == severity &&
               problem.message.find(words) != std::string::npos;
    });
}

/// Two planets. The second's hole has a picture of noise, which leaves it under 1,000 bytes short of the
/// budget.
Project withFullHole(const TempDir& dir) {
    Project project = projectOf({lawn()});
    project.planets.push_back({.name = "Mars", .holes = {lawn(3)}});
    project.planets[1].holes[0].picture = "noise.png";
    for (int width = 640;;) {
        std::mt19937 random(1);
        QImage noise(960, 200, QImage::Format_RGB32);
        noise.fill(Qt::black);
        for (int x = 0; x < width; x += 2)
            for (int y = 0; y < 176; ++y)
                for (const QRgb colour = random() % 2 == 0 ? 0xFFFFFFFF : 0xFF000000;
                     const int column : {x, x + 1})
                    noise.setPixel(column, y, colour);
        REQUIRE(noise.save((dir / "noise.png").c_str()));
        const HoleCheck check = checkHole(project, {1, 0}, bake(project, {1, 0}), {.folder = dir.path()});
        const int spare = int(holeBudget(project)) - int(check.memoryBytes);
        if (spare >= 0 && spare < 1000)
            return project;
        width += (spare - 500) / 28;
        REQUIRE((width > 0 && width < 960));
    }
}

TEST_CASE(
    "a hole that fills the memory pushes out its planet's default tune, but not one that was asked for") {
    const TempDir dir;
    Project project = withFullHole(dir);
    const ProjectCheck check = checkProject(project, {.folder = dir.path()});
    CHECK(check.holes[1].memoryBytes > 19'500);
    CHECK(!hasErrors(check.problems));
    CHECK(tells(check.problems, "planets[1].holes[0].shapes", "no memory for music", Severity::Warning));

    Cabinet c64(project, {.startHole = 2, .sound = loadSounds(project, {}).soundtrack},
                artworkForExport(project, dir / "a.golf.json"));
    CHECK(tells(c64.game.problems, "planets[1].holes[0].shapes", "no memory for music", Severity::Warning));
    const Watch& full = c64.at("sx_aiming", 20).read({{0xD400, 14}});
    c64.leave(joyFire | joyDown).at("sx_paused").tap(joyRight, 2).leave(joyFire);
    c64.at("sx_choosing").leave(joyRight).at("sx_choosing", 2).leave(joyFire);
    const Watch& other = c64.at("sx_aiming", 20).read({{0xD400, 14}});
    c64.play();
    CHECK(full.bytes() == std::vector<std::uint8_t>(14));
    CHECK(other.bytes() != std::vector<std::uint8_t>(14));

    project.game.music.play = "fairway";
    CHECK(tells(checkProject(project, {.folder = dir.path()}).problems, "planets[1].holes[0].shapes",
                "The tune and the lines for play take", Severity::Error));
}

TEST_CASE("what does not fit beside the menus is named, and a name that was not asked for gives way") {
    const TempDir dir;
    writeFile(dir / "long.wav", wavFile(4.4, 8000, 1, [](double at) { return tone(300 + 100 * at, at); }));
    writeFile(dir / "large.sid", psidFile(trackerSource() + ".res 5000, 1"));
    const auto problems = [&](const auto& change) {
        Project project = projectOf({lawn()});
        change(project);
        return checkPlanets(project, {.folder = dir.path()});
    };
    const auto crowded = [&](auto place) {
        return problems([&](Project& project) {
            project.game.music.title = project.game.music.ending = "large.sid";
            place(project) = Speech{.file = "long.wav"};
        });
    };
    CHECK(tells(crowded([](Project& project) -> auto& { return project.game.speech.title; }),
                "game.speech.title", "the menus lack", Severity::Error));
    CHECK(tells(crowded([](Project& project) -> auto& { return project.planets[0].speech; }),
                "planets[0].speech", "the menus lack", Severity::Error));
    CHECK(tells(crowded([](Project& project) -> auto& { return project.game.speech.ending; }),
                "game.speech.ending", "the menus lack", Severity::Error));
    CHECK(problems([](Project& project) { project.game.music.title = "large.sid"; }).empty());

    Project project = projectOf({lawn()});
    project.game.music.title = "large.sid";
    project.planets[0].name = "1234567";
    const Export game =
        prepareExport(project, dir / "a.d64", {.source = dir / "a.golf.json", .solve = false});
    CHECK(tells(game.warnings, "planets[0].speech", "not said", Severity::Warning));
}

TEST_CASE("the largest tune and the longest line for play leave a small hole playable") {
    const TempDir dir;
    writeFile(dir / "long.wav", wavFile(4.4, 8000, 1, [](double at) { return tone(300 + 100 * at, at); }));
    writeFile(dir / "largest.sid", psidFile(trackerSource() + ".res 7500, 1"));
    Project project = projectOf({lawn()});
    project.game.music.play = "largest.sid";
    project.game.speech.ace = Speech{.file = "long.wav"};
    Cabinet c64(project, {.sound = loadSounds(project, dir.path()).soundtrack});
    const Screen card = playToCard(pastTitle(c64), project, 1).screen();
    c64.play();
    CHECK_SHOWS(card, "PLAYER 1 1 1 UNDER PAR");
}

TEST_CASE("a single file leaves out the sound that it has no room for, and says so") {
    Project project = projectOf({lawn()});
    project.game.speech.ending = Speech{.say = "That was a very good round, and the next one will be better"};
    Cabinet c64(project, {.singleFile = true, .sound = loadSounds(project, {}).soundtrack});
    CHECK(tells(c64.game.problems, "game", "no room for speech", Severity::Warning));
    const Watch& playing =
        pastTitle(c64).at("sx_choosing").leave(joyFire).at("sx_aiming", 20).read({{0xD400, 14}});
    c64.play();
    CHECK(playing.bytes() != std::vector<std::uint8_t>(14));
}

}  // namespace
}  // namespace sixiron
