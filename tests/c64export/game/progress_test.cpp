#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

const GameOptions onCartridge{.cartridge = Cartridge::EasyFlash};

/// Two planets of one lawn each. A wasted shot on the first takes a coin.
Project twoPlanets() {
    Project project = projectOf({lawn()});
    project.planets.push_back(project.planets[0]);
    project.planets[1].name = "Twin";
    project.planets[0].holes[0].coins = {{{40, 150}}};
    return project;
}

constexpr Shot coinShot{64, 30};

}  // namespace

TEST_CASE("a planet stays locked until the medal is won and the coins are taken") {
    Project project = twoPlanets();
    project.planets[0].holes[0].par = 1;
    project.planets[1].unlock = {.medal = Medal::Gold, .coins = 1};
    project.planets[1].blurb = "Much like home.";
    const Shot ace =
        findShot(project, [](const Ball& ball) { return ball.status == Outcome::Holed && ball.state == 0; });
    Cabinet c64(project, onCartridge);
    const auto finishRound = [&] {
        const Screen ending = c64.at("sx_waiting").leave(joyFire).at("sx_waiting").screen();
        return std::pair(ending, c64.leave(joyFire).at("sx_choosing").screen());
    };
    const Screen locked = pastTitle(c64).at("sx_choosing").tap(joyRight).screen();
    const Screen back = c64.tap(joyFire).tap(joyLeft).screen();
    c64.leave(joyFire).hit(coinShot).hit(findShot(project, Outcome::Holed, coinShot));
    const auto [silver, stillLocked] = finishRound();
    c64.tap(joyLeft).leave(joyFire).hit(ace);
    const auto [gold, open] = finishRound();
    const Screen first = c64.tap(joyLeft).screen();
    c64.tap(joyRight).leave(joyFire).at("sx_aiming").play();

    CHECK_SHOWS(locked, "TWIN > MUCH LIKE HOME.");
    CHECK_SHOWS(locked, "LOCKED. TO OPEN IT: WIN GOLD (1) ON EARTH TAKE 1 COIN IN ALL");
    CHECK_FALSE(has(locked.text(), "PAUSE"));
    CHECK_SHOWS(back, "FIRE HITS HOLD FIRE: <> LOOK AHEAD v PAUSE");
    CHECK_SHOWS(silver, "SILVER");
    CHECK_SHOWS(stillLocked, "LOCKED");
    CHECK_SHOWS(gold, "GOLD");
    CHECK_SHOWS(open, "FIRE: TEE OFF");
    CHECK_SHOWS(first, "BEST 1 AAA 2 AAA o GOLD COINS 1/1 ACES 1");
}

TEST_CASE("a whole tour ends with the author's words and a table, under the initials that were given") {
    Project project = twoPlanets();
    project.game.ending = "You have been everywhere.";
    project.game.credits = "Holes by Zoë\n\nThanks for playing";
    const Shot ace = findShot(project, Outcome::Holed);
    Cabinet c64(project, onCartridge);
    const Screen menu = c64.at("sx_title").leave(joyDown).at("sx_waiting").screen();
    const Screen credits = c64.tap(joyDown, 2).leave(joyFire).at("sx_waiting").screen();
    c64.leave(joyFire).at("sx_waiting").tap(joyDown).leave(joyFire).at("sx_choosing").leave(joyFire).hit(ace);
    c64.at("sx_waiting").tap(joyUp).tap(joyRight).tap(joyDown).leave(joyFire).at("sx_waiting").leave(joyFire);
    const Screen hole = c64.at("sx_choosing").leave(joyFire).at("sx_aiming").screen();
    c64.hit(wastedShot).hit(ace).at("sx_waiting").leave(joyFire).at("sx_waiting").leave(joyFire);
    const Screen end = c64.at("sx_waiting").screen();
    c64.play();

    CHECK_SHOWS(menu, "> PLAY A PLANET PLAY THE WHOLE TOUR CREDITS");
    CHECK_SHOWS(credits, "CREDITS HOLES BY ZOE THANKS FOR PLAYING");
    CHECK_SHOWS(hole, "HOLE 1 PAR 2");
    CHECK_SHOWS(end, "THE END YOU HAVE BEEN EVERYWHERE. PLAYER 1 3 1 UNDER PAR BEST 3 BZA");
}

TEST_CASE("four players take turns, and the card has them all") {
    const Project project = projectOf({lawn()});
    const Shot ace = findShot(project, Outcome::Holed);
    Cabinet c64(project, onCartridge);
    pastTitle(c64).at("sx_choosing").tap(joyDown, 3).leave(joyFire);
    c64.hit(wastedShot, 0)
        .hit(wastedShot, 1)
        .hit(ace, 2)
        .hit(wastedShot, 3)
        .hit(ace, 0)
        .hit(wastedShot, 1)
        .hit(ace, 3)
        .hit(ace, 1);
    const Screen card = c64.at("sx_waiting").screen();
    // The fourth player's round pushes the second's out of the table, so all give initials.
    for (int player = 0; player < 4; ++player)
        c64.leave(joyFire).at("sx_waiting");
    const Screen ending = c64.screen();
    const Screen menu = c64.leave(joyFire).at("sx_choosing").screen();
    c64.play();
    CHECK_SHOWS(card, "P1 2 P2 3 P3 1 P4 2");
    CHECK_SHOWS(ending, "PLAYER 3 WINS!");
    CHECK_SHOWS(menu, "BEST 1 AAA 2 AAA 3 AAA");
}

TEST_CASE("a holed shot can be seen again, frame for frame, and counts once") {
    Hole hole = lawn();
    hole.movers = {{{{20, 40}, {300, 40}}, 512, 8}};
    const Project project = projectOf({hole});
    const Shot ace = findShot(project, Outcome::Holed);
    const BakedHole baked = bake(project, {}).hole;
    const std::size_t frames = traceShot(baked, {baked.tee}, ace).frames.size();
    Cabinet c64(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk});
    const Watch& shown = c64.watch("sx_shown", {c64.range("sx_ball_shown", 4), {0xD008, 2}});
    c64.name("cheer");
    c64.hit(ace).at("cheer").write({{Cabinet::holdingAddress, 1}}).leave(joyUp);
    const Screen replay =
        c64.at("sx_shown", static_cast<int>(frames) + 1).write({{Cabinet::holdingAddress, 0}}).screen();
    const Screen card = c64.at("sx_waiting").screen();
    c64.play();
    CHECK_SHOWS(replay, "REPLAY");
    CHECK_SHOWS(card, "P1 1 ");
    REQUIRE(shown.hits.size() == 2 * frames);
    for (std::size_t frame = 0; frame < frames; ++frame)
        REQUIRE(shown.hits[frame].bytes == shown.hits[frames + frame].bytes);
}
