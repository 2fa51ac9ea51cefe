#include "app/services/check.hpp"
#include "app/services/export.hpp"
#include "app/services/sounds.hpp"
#include "c64export/audio/tunes.hpp"
#include "c64export/pack/cues.hpp"
#include "core/explore/proof.hpp"
#include "tests/app/sound/signals.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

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

/// Two planets. The second's hole has so many rocks in its sky that it is under 1,000 bytes short of the
/// budget.
Project withFullHole() {
    Project project = projectOf({lawn()});
    project.planets.push_back({.name = "Mars", .holes = {lawn(4)}});
    std::vector<Shape>& shapes = project.planets[1].holes[0].shapes;
    for (std::mt19937 random(1);;) {
        const HoleCheck check = checkHole(project, {1, 0}, bake(project, {1, 0}));
        const int spare = int(holeBudget(project)) - int(check.memoryBytes);
        REQUIRE((spare >= 0 && check.memoryBytes > 0));
        if (spare < 1000)
            return project;
        for (int more = spare / 400; more > 0; --more) {
            const auto near = [&](std::size_t at) { return double(at + random() % 8); };
            const std::size_t x = 26 * (shapes.size() % 48), y = 20 + 26 * (shapes.size() / 48);
            shapes.push_back({.material = "rock",
                              .points = {{near(x + 8), near(y)},
                                         {near(x + 16), near(y + 8)},
                                         {near(x + 8), near(y + 16)},
                                         {near(x), near(y + 8)}}});
        }
    }
}

TEST_CASE(
    "a hole that fills the memory pushes out its planet's default tune, but not one that was asked for") {
    Project project = withFullHole();
    const ProjectCheck check = checkProject(project);
    CHECK(check.holes[1].memoryBytes > 19'000);
    CHECK(!hasErrors(check.problems));
    CHECK(tells(check.problems, "planets[1].holes[0].shapes", "no memory for music", Severity::Warning));

    Cabinet c64(project, {.startHole = 2, .sound = loadSounds(project, {}).soundtrack});
    CHECK(tells(c64.game.problems, "planets[1].holes[0].shapes", "no memory for music", Severity::Warning));
    const Watch& full = c64.at("sx_aiming", 20).read({{0xD400, 14}});
    c64.leave(joyFire | joyDown).at("sx_paused").tap(joyRight, 2).leave(joyFire);
    c64.at("sx_choosing").leave(joyRight).at("sx_choosing", 2).leave(joyFire);
    const Watch& other = c64.at("sx_aiming", 20).read({{0xD400, 14}});
    c64.play();
    CHECK(full.bytes() == std::vector<std::uint8_t>(14));
    CHECK(other.bytes() != std::vector<std::uint8_t>(14));

    project.game.music.play = "fairway";
    CHECK(tells(checkProject(project).problems, "planets[1].holes[0].shapes",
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

TEST_CASE("Explore has room for every built-in tune, and gives up a long line before its tune") {
    Project project{.game = {.explore = Explore{}}};
    for (const BuiltInTune& tune : builtInTunes()) {
        project.game.music.play = tune.name;
        CHECK(checkExploreRoom(project, loadSounds(project, {}).soundtrack).empty());
    }
    project.game.speech.ace = Speech{"what a truly splendid hole in one"};
    CHECK(tells(checkPlanets(project), "game.speech", "without speech", Severity::Warning));

    // With a silent title, the scores are put together where Explore's tune lies.
    project.game.music.title = project.game.music.ending = "none";
    const explore::ProvedPlanet proved =
        explore::provePlanet(explore::planetAt(project, {}), project.strength);
    Cabinet c64(project, {.sound = loadSounds(project, {}).soundtrack,
                          .explore = {explore::packAlone({}, proved), {}, 1}});
    c64.name("cue_record");
    c64.at("sx_aiming").tap(joyFire | joyDown).at("sx_paused").tap(joyLeft).leave(joyFire);
    c64.at("sx_key_typed").write({}).run.probes.back().accumulator = 'V';
    const Watch& tune = c64.at("sx_key_typed", 3).read({c64.range("cue_record", 2)});
    const Screen chart = c64.screen();
    c64.play();
    CHECK(tune.bytes().at(1) != 0);
    CHECK_SHOWS(chart, "VISITED 1");
    CHECK(chart.text().find("V SAVE") == std::string::npos);
}

}  // namespace
}  // namespace sixiron
