#pragma once

#include "c64export/audio/notation.hpp"
#include "c64export/audio/song.hpp"
#include "c64export/audio/tunes.hpp"
#include "tests/c64export/game/cabinet.hpp"
#include "tests/c64export/game/courses.hpp"

namespace sixiron::test {

/// A black Koala picture.
inline Artwork blankTitle() {
    Artwork artwork{.titlePicture = std::vector<std::uint8_t>(10003)};
    artwork.titlePicture[1] = 0x60;
    return artwork;
}

/// A game that was started with a key held, so that it loads through the KERNAL on any drive.
inline Cabinet byKernal(const Project& project, const GameOptions& options = {}) {
    Cabinet c64(project, options);
    c64.name("keys_at_boot");
    c64.run.probes.push_back({.address = c64.game.labels.at("keys_at_boot"), .pass = 1, .accumulator = 0xEF});
    return c64;
}

inline Cue someTune() {
    return {std::make_shared<const Tune>(tuneOf(songOf(builtInTunes().front().score)))};
}

inline Cabinet& pastTitle(Cabinet& c64) {
    return c64.at("sx_title").leave(joyFire);
}

/// Plays a round of one lawn in so many strokes, from the choice of planet to its scorecard.
inline Cabinet& playToCard(Cabinet& c64, const Project& project, int strokes) {
    c64.at("sx_choosing").leave(joyFire);
    for (int stroke = 1; stroke < strokes; ++stroke)
        c64.hit(wastedShot);
    return c64.hit(findShot(project, Outcome::Holed)).at("sx_waiting");
}

/// The same, and on past the ending, which it returns.
inline Screen playRound(Cabinet& c64, const Project& project, int strokes) {
    const Screen ending = playToCard(c64, project, strokes).leave(joyFire).at("sx_waiting").screen();
    c64.leave(joyFire);
    return ending;
}

}  // namespace sixiron::test
