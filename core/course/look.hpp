#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sixiron {

/// Keys of a JSON object that Sixiron does not know, each with its value as JSON text. Saving keeps them.
using UnknownKeys = std::map<std::string, std::string>;

// How things look and sound on the C64. Nothing here changes how a hole plays. Colours are the C64's, 0
// to 15. Whatever is left unset gets a default. File names are relative to the project file.

struct MaterialLook {
    std::optional<int> colour;
    std::optional<int> accent;  ///< The pattern's second colour.
    std::string pattern;        ///< A built-in one's name, or a PNG.
    UnknownKeys unknown{};

    bool operator==(const MaterialLook&) const = default;
};

struct PlanetLook {
    std::optional<int> sky;
    std::string backdrop;                           ///< What the sky holds, such as "stars".
    std::string picture;                            ///< A PNG for the planet selection screen.
    std::map<std::string, MaterialLook> materials;  ///< By material name.
    std::vector<int> backdropColours{};
    UnknownKeys unknown{};

    bool operator==(const PlanetLook&) const = default;
};

/// What a hole has in place of its planet's.
struct HoleLook {
    std::optional<int> sky{};
    std::string backdrop{};
    std::vector<int> backdropColours{};
    UnknownKeys unknown{};

    bool operator==(const HoleLook&) const = default;
};

inline constexpr std::size_t maxBackdropColours = 3;

/// A spoken line: a text or a sound file. With neither, nothing is said.
struct Speech {
    std::string say{};
    std::string file{};
    UnknownKeys unknown{};

    bool operator==(const Speech&) const = default;
};

/// Each is a built-in tune's name, "none", or a .sid or .mid file.
struct GameMusic {
    std::string title{};
    std::string play{};
    std::string ending{};
    UnknownKeys unknown{};

    bool operator==(const GameMusic&) const = default;
};

struct GameSpeech {
    std::optional<Speech> title{};
    std::optional<Speech> ace{};
    std::optional<Speech> hazard{};
    std::optional<Speech> ending{};
    UnknownKeys unknown{};

    bool operator==(const GameSpeech&) const = default;
};

struct Film {
    std::string name{};
    std::string file{};   ///< A GIF, a folder of PNGs, or a video.
    std::string music{};  ///< A tune, as in GameMusic.
    UnknownKeys unknown{};

    bool operator==(const Film&) const = default;
};

/// The galaxies whose holes the C64 builds itself.
struct Explore {
    std::string seed{};       ///< Twelve hex digits.
    std::string syllables{};  ///< 32 pairs of letters.
    UnknownKeys unknown{};

    bool operator==(const Explore&) const = default;
};

struct GameSettings {
    std::string titlePicture{};                    ///< A PNG or a Koala file.
    std::map<std::string, std::string> sprites{};  ///< PNGs, by "ball", "flag", "golfer" or a look's name.
    int strokeLimit = 12;                          ///< A player picks the ball up after this many.
    std::string key{};                             ///< Packs are XORed with it, if it is not empty.
    std::string font{};                            ///< A PNG.
    bool dither = false;                           ///< Pictures mix the colours that a cell lacks.
    std::string credits{};
    std::string ending{};
    GameMusic music{};
    GameSpeech speech{};
    std::vector<Film> films{};
    std::optional<Explore> explore{};
    UnknownKeys unknown{};

    bool operator==(const GameSettings&) const = default;
};

}  // namespace sixiron
