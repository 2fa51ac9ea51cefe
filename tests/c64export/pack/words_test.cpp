#include "c64export/pack/locks.hpp"
#include "c64export/pack/pages.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// Three planets of two holes, with a coin on each hole.
Project threePlanets() {
    Hole hole = flatHole("grass", 1);
    hole.coins = {{{100, 100}}};
    return {.planets = {{.name = "A", .holes = {hole, hole}},
                        {.name = "B", .holes = {hole, hole}},
                        {.name = "C", .holes = {hole, hole}}}};
}

std::string messages(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems)
        text += problem.path + ": " + problem.message + '\n';
    return text;
}

}  // namespace

TEST_CASE("text is broken between words, at its own line ends, and inside a word that is too long") {
    CHECK(creditsWords("One\r\n\r\n  two\tthree \n\n").lines ==
          std::vector<std::string>{"ONE", "", "TWO THREE"});
    CHECK(blurbWords(std::string(35, 'a') + " bb cc").lines ==
          std::vector{std::string(35, 'A') + " BB", std::string("CC")});
    CHECK(blurbWords(std::string(40, 'a')).lines == std::vector{std::string(38, 'A'), std::string("AA")});
}

TEST_CASE("a text or a name that does not fit is reported") {
    Project project = threePlanets();
    CHECK(checkWords(project).empty());
    project.planets[1].blurb = "one\ntwo\nthree";
    project.planets[2].name = "A name of twenty letters";
    project.planets[0].holes[1].hint = "⛳";
    const std::string text = messages(checkWords(project));
    CHECK_THAT(text, Catch::Contains("planets[1].blurb: this takes 3 lines of 38 letters, and the C64 has "
                                     "room for 2; it stops after \"TWO\""));
    CHECK_THAT(text, Catch::Contains("planets[2].name: the C64 has room for 19 letters"));
    CHECK_THAT(text, Catch::Contains("planets[0].holes[1].hint: the C64 has no letters for"));
}

TEST_CASE("a lock that can never open is an error") {
    Project project = threePlanets();
    SECTION("coins may come from a later planet that is open") {
        project.planets[1].unlock.coins = 4;
        CHECK(checkLocks(project).empty());
        project.planets[1].unlock.coins = 5;
        CHECK(messages(checkLocks(project)) == "planets[1].unlock: this lock can never open: it needs 5 "
                                               "coins, and only 4 can be taken before it opens\n");
    }
    SECTION("two planets wait for each other") {
        project.planets[1].unlock.coins = 3;
        project.planets[2].unlock.medal = Medal::Bronze;
        CHECK_THAT(messages(checkLocks(project)), Catch::Contains("only 2 can be taken") &&
                                                      Catch::Contains("a round on \"B\", which never opens"));
    }
    SECTION("the score is under the fewest strokes") {
        project.planets[1].unlock.score = 4;
        CHECK(checkLocks(project, {{2, 1}, {2, 1}}).empty());
        CHECK_THAT(messages(checkLocks(project, {{2, 1}, {3, 1}})),
                   Catch::Contains("a score of 4 on \"A\", which takes at least 5"));
    }
    SECTION("the first planet is always open") {
        project.planets[0].unlock.coins = 99;
        CHECK(!hasErrors(checkLocks(project)));
        CHECK_THAT(messages(checkLocks(project)), Catch::Contains("does nothing"));
    }
}
