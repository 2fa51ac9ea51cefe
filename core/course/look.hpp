#pragma once

#include <map>
#include <optional>
#include <string>

namespace sixiron {

/// Keys of a JSON object that Sixiron does not know, each with its value as JSON text. Saving keeps them.
using UnknownKeys = std::map<std::string, std::string>;

// How things look on the C64. Nothing here changes how a hole plays. Colours are the C64's, 0 to 15.
// Whatever is left unset gets a default. File names are relative to the project file.

struct MaterialLook {
    std::optional<int> colour;
    std::optional<int> accent;  ///< The pattern's second colour.
    std::string pattern;
    UnknownKeys unknown{};

    bool operator==(const MaterialLook&) const = default;
};

struct PlanetLook {
    std::optional<int> sky;
    std::string backdrop;                           ///< What the sky holds, such as "stars".
    std::string picture;                            ///< A PNG for the planet selection screen.
    std::map<std::string, MaterialLook> materials;  ///< By material name.
    UnknownKeys unknown{};

    bool operator==(const PlanetLook&) const = default;
};

struct GameSettings {
    std::string titlePicture;                    ///< A Koala file.
    std::map<std::string, std::string> sprites;  ///< PNGs, by "flag", "golfer" or a mover's look.
    int strokeLimit = 12;                        ///< A player picks the ball up after this many.
    std::string key;                             ///< Packs are XORed with it, if it is not empty.
    UnknownKeys unknown{};

    bool operator==(const GameSettings&) const = default;
};

}  // namespace sixiron
