#include "core/galaxy/names.hpp"

#include <algorithm>
#include <array>

namespace sixiron {
namespace {

// English obscenities and slurs, cut to the stems that syllables can spell.
constexpr auto blockList = std::to_array<std::string_view>({
    "ANAL",   "ANUS",  "ARSE",  "BITCH", "BONER", "BOOB", "CLIT",  "COCK", "COON", "CRAP",  "CUM",  "CUNT",
    "DICK",   "DILDO", "DYKE",  "FAG",   "FUCK",  "FUK",  "GOOK",  "HOMO", "JIZ",  "KIKE",  "KKK",  "NAZI",
    "NEGRO",  "NIGA",  "NIGER", "NIGG",  "PAKI",  "PEDO", "PENIS", "PISS", "PORN", "PUSSY", "RAPE", "RAPIS",
    "RETARD", "SEMEN", "SEX",   "SHIT",  "SLUT",  "SPIC", "TITS",  "TURD", "TWAT", "VAGIN", "WANK", "WHORE",
});

}  // namespace

std::string planetName(Seed seed, std::string_view syllables) {
    std::string name;
    for (int count = (seed.w0 & 0x40) != 0 ? 4 : 3; count > 0; --count) {
        name += syllables.substr(2 * std::size_t{seed.w2 >> 8 & 31U}, 2);
        seed.twist();
    }
    std::erase(name, '.');
    return name.empty() ? "UNNAMED" : name;
}

bool isRude(std::string_view name) {
    return std::any_of(blockList.begin(), blockList.end(),
                       [&](std::string_view word) { return name.find(word) != std::string_view::npos; });
}

}  // namespace sixiron
