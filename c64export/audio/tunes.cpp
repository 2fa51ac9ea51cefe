#include "c64export/audio/tunes.hpp"

namespace sixiron {
namespace {

using enum Sound;

Score teeOff() {
    const Strain verse{"D A Bm G D A G A",
                       "d5:3 a4 d5:2 e5 f#5:4 a5:2 | e5:6 c#5:2 a4:4 -:2 a4 |"
                       " b4:3 d5 f#5:2 b5:4 a5:2 f#5 | g5:6 f#5:2 e5:4 d5:2 e5 |"
                       " f#5:3 d5 f#5:2 a5:4 d6 | c#6:3 b5 a5:2 e5:6 f#5:2 |"
                       " g5:3 f#5 g5:2 b5:4 g5:2 f#5 | e5:12 -:4",
                       "1:2 1 8 1 1 8 5 8", "K:2 x S x K K S x"};
    const Strain chorus{"G A F#m Bm Em A D A",
                        "b5:6 a5:2 g5:4 d5 | c#5:2 d5 e5:4 a5:8 | a5:6 g5:2 f#5:4 c#5 |"
                        " b4:2 c#5 d5:4 f#5:8 | g5:3 f#5 e5:2 b4:4 e5:2 g5 |"
                        " a5:3 g5 e5:2 c#5:4 e5:2 g5 | f#5:4 a5 d6:8 | c#6:2 a5 g5 e5 c#5:4 -",
                        "1:3 1 8:2 1 5 8 5", "K:2 x S x H K S x"};
    return {16, {6, 6}, Bass, {verse, chorus}, {{0, Lead}, {1, Brass}, {0, Pluck}, {1, Lead}}};
}

Score fairway() {
    const Strain verse{"F Dm Gm C7 F Dm C7 F",
                       "a4:1 c5 f5:2 -:1 e5 f5 g5 | a5:3 f5:1 d5:2 - | bb4:1 d5 g5:2 -:1 f5 g5 a5 |"
                       " bb5:2 g5:1 e5 c5:2 - | a5:1 g5 f5 c5:2 a4:1 c5:2 | d5:1 f5 a5 d6:3 c6:1 a5 |"
                       " bb5:2 g5:1 c5 e5:2 g5 | f5:6 -:2",
                       "1:2 3 5 3", "K:2 x:1 H S:2 x:1 H"};
    const Strain bridge{"Bb Bbm F D7 Gm G7 C C7",
                        "d5:3 f5:1 bb5:4 | db5:3 f5:1 bb5:2 g5 | a5:3 f5:1 c5:4 |"
                        " d5:1 f#5 a5 c6:3 a5:2 | bb5:3 a5:1 g5:2 d5 | b4:1 d5 f5 g5:3 f5:2 |"
                        " e5:2 g5 c6:3 -:1 | bb5:1 g5 e5 c5:3 -:2",
                        "1:2 5 8 5", "K:2 x S x"};
    return {8, {16, 9}, SoftBass, {verse, bridge}, {{0, Flute}, {0, Pluck}, {1, Strings}, {0, Bell}}};
}

Score moonwalk() {
    const Strain drift{"Em C G D Em C Am B",
                       "b4:2 e5 g5 | g5:3 f#5:1 e5:2 | d5:2 g5 b5 | a5:6 |"
                       " b5:2 g5 e5 | c6:3 b5:1 g5:2 | a5:2 e5 c5 | d#5:4 -:2",
                       "1:4 5:2", "K:2 x x | K:2 x S:1 H"};
    const Strain rise{"C D Bm Em Am D G B7",
                      "e5:1 g5 c6:4 | f#5:1 a5 d6:4 | d6:2 b5 f#5 | g5:3 f#5:1 e5:2 |"
                      " c5:1 e5 a5:3 g5:1 | f#5:2 e5 d5 | b5:3 a5:1 g5:2 | f#5:4 -:2",
                      "1:2 5 8", "K:1 H x:2 S:1 x"};
    return {6, {13, 13}, SoftBass, {drift, rise}, {{0, Bell}, {0, Flute}, {1, Strings}, {0, Bell}}};
}

Score redDust() {
    const Strain plain{"Am Am G G F F E E",
                       "a4:2 e5 a5:10 g5:1 a5 | e5:12 -:4 | g4:2 d5 g5:10 f5:1 g5 | d5:12 -:4 |"
                       " f5:4 e5:2 f5 a5:4 c6 | b5:2 a5 f5:8 a5:4 | g#5:6 f5:2 e5:4 f5:2 d5 | e5:12 -:4",
                       "1:4 5 1:2 1 5:4", "K:2 H:1 H S:2 x K H:1 H S:2 x"};
    const Strain chase{"Dm Am E Am Dm Am F E",
                       "d5:2 f5 a5:4 d6:6 c6:2 | c6:2 b5 a5:4 e5:8 | e5:2 g#5 b5:4 d6 c6:2 b5 |"
                       " c6:4 a5:8 -:4 | f5:3 g5 a5:2 d6:4 a5 | e5:3 a5 b5:2 c6:4 e6 |"
                       " c6:2 a5 f5 a5 c6:4 a5 | b5:4 g#5 e5 -",
                       "1:2 8 5 8 1 8 5 3", "K:2 x S x K x S T"};
    return {16, {6, 6}, Bass, {plain, chase}, {{0, Flute}, {0, Brass}, {1, Lead}, {1, Brass}}};
}

Score deepFreeze() {
    const Strain frost{"Cm Ab Eb Bb Cm Ab Fm G",
                       "g4:2 c5 eb5 d5:4 c5:2 g4:4 | ab4:2 c5 eb5:8 -:4 | g4:2 bb4 eb5 d5:4 bb4:2 g4:4 |"
                       " f4:12 -:4 | g4:2 c5 eb5 d5:4 c5:2 g4:4 | ab4:2 c5 f5:4 eb5 c5 |"
                       " ab4:6 g4:2 f4:4 c5 | b4:12 -:4",
                       "1:6 5:2 8:4 5", "K:4 x:2 H S:4 x:2 H"};
    const Strain thaw{"Ab Bb Gm Cm Fm Ab G7 G",
                      "eb5:8 c5:4 eb5 | f5:8 d5:4 f5 | g5:6 bb5:2 d6:4 bb5 | c6:12 g5:4 |"
                      " ab5:8 f5:4 ab5 | c6:6 bb5:2 ab5:4 eb5 | d5:8 f5:4 d5 | b4:4 d5 g5 -",
                      "1:6 1:2 5:4 3", "K:2 x x K S:4 x:2 C"};
    return {16, {8, 8}, SoftBass, {frost, thaw}, {{0, Bell}, {1, Strings}, {0, Pluck}}};
}

Score ironworks() {
    const Strain riff{"Gm Gm Eb F Gm Gm Cm D",
                      "g4:2 g4 bb4 g4:1 d5:3 c5:2 bb4 c5 | d5:3 f5 d5:2 g4:4 - |"
                      " eb5:2 eb5 g5 eb5:1 bb5:3 g5:2 f5 eb5 | f5:3 a5 f5:2 c5:4 - |"
                      " g4:2 g4 bb4 g4:1 d5:3 c5:2 bb4 c5 | d5:3 f5 g5:2 bb5:4 a5:2 g5 |"
                      " eb5:3 g5 c6:2 bb5 g5 eb5 c5 | d5:3 f#5 a5:2 d5:4 -",
                      "1:2 1 8 1 1 8 1 5", "K:2 H S x K K S x"};
    const Strain anthem{"Eb Bb F Gm Eb Bb Cm D",
                        "g5:12 bb5:4 | f5:12 d5:4 | c5:4 f5 a5 c6 | bb5:6 a5:2 g5:8 |"
                        " g5:8 bb5:4 eb6 | d6:8 bb5:4 f5 | g5:4 eb5 c5 eb5 | d5:2 f#5 a5 c6 d6:4 -",
                        "1:2 8 1 8 1 8 1 8", "K:2 x S x K x S C"};
    return {16, {5, 5}, Bass, {riff, anthem}, {{0, Pluck}, {0, Brass}, {1, Lead}, {0, Lead}}};
}

Score clubhouse() {
    const Strain march{"C F C G C F G7 C",
                       "c5:3 c5:1 e5:2 g5 c6:6 g5:2 | a5:3 g5:1 f5:2 a5 c6:8 |"
                       " g5:3 f5:1 e5:2 g5 c5:4 e5 | d5:3 e5:1 f5:2 e5 d5:4 - |"
                       " c5:3 c5:1 e5:2 g5 c6:6 g5:2 | a5:3 b5:1 c6:2 a5 f5:4 a5 |"
                       " g5:3 a5:1 b5:2 d6 f6:4 b5 | c6:12 -:4",
                       "1:4 5 8 5", "K:2 x S x K x S:1 S x:2"};
    const Strain trio{"Am Em F C Dm Am D7 G",
                      "e5:6 a5:2 c6:4 a5 | b5:6 g5:2 e5:8 | f5:6 a5:2 c6:4 a5 | g5:6 e5:2 c5:8 |"
                      " d5:4 f5 a5 d6 | c6:6 b5:2 a5:8 | f#5:4 a5 c6 a5 | b5:3 a5:1 g5:2 d5 g5:4 -",
                      "1:6 3:2 5:4 3", "K:4 x S x"};
    return {16, {6, 6}, Bass, {march, trio}, {{0, Brass}, {1, Flute}, {0, Lead}}};
}

}  // namespace

const std::vector<BuiltInTune>& builtInTunes() {
    static const std::vector<BuiltInTune> tunes{
        {"tee-off", "bright and brisk", teeOff()},      {"fairway", "an easy swing", fairway()},
        {"moonwalk", "a weightless waltz", moonwalk()}, {"red-dust", "a desert gallop", redDust()},
        {"deep-freeze", "slow and cold", deepFreeze()}, {"ironworks", "heavy and driving", ironworks()},
        {"clubhouse", "a victory march", clubhouse()}};
    return tunes;
}

}  // namespace sixiron
