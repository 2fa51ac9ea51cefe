#include "c64export/art/looks.hpp"

#include "c64export/art/canvas.hpp"
#include "core/course/materials.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace sixiron {
namespace {

using namespace colours;

struct Swatch {
    Colour colour;
    Colour accent;
    std::string_view pattern;
};

/// A sky, with the ground that suits it.
struct Theme {
    std::string_view planet;  ///< The planet that always has it, if any.
    bool air;
    Colour sky;
    std::string_view backdrop;
    Swatch grass;
    Swatch rock;
    Swatch soil;  ///< For the planet's first material of its own.
};

constexpr Swatch lawn{green, brown, "turf"};
constexpr Swatch granite{grey, lightGrey, "cracks"};
constexpr Swatch basalt{darkGrey, grey, "cracks"};
constexpr Swatch clay{orange, brown, "strata"};

constexpr std::array<Theme, 11> themes{{
    {"earth", true, lightBlue, "clouds", lawn, granite, clay},
    {"moon", false, black, "stars", {green, darkGrey, "turf"}, basalt, {grey, lightGrey, "craters"}},
    {"mars", true, pink, "mountains", lawn, {brown, orange, "cracks"}, {red, orange, "strata"}},
    {"venus", true, orange, "haze", lawn, basalt, {brown, yellow, "strata"}},
    {"jupiter", true, brown, "haze", {green, orange, "turf"}, granite, {pink, white, "strata"}},
    {"titan", true, orange, "mountains", {green, darkGrey, "turf"}, basalt, {brown, yellow, "speckle"}},
    {"europa", false, black, "night", {green, darkGrey, "turf"}, granite, {lightGrey, white, "glints"}},
    {"pluto", false, black, "night", {green, purple, "turf"}, basalt, {pink, white, "craters"}},
    {"mercury", false, black, "stars", lawn, granite, {orange, yellow, "craters"}},
    {"neptune", true, blue, "night", {lightGreen, darkGrey, "turf"}, granite, {lightBlue, cyan, "strata"}},
    {"", true, purple, "mountains", {lightGreen, brown, "turf"}, basalt, {orange, yellow, "strata"}},
}};

/// What a material's name suggests. Where a name occurs twice, the second is for when the first is taken.
constexpr std::array<std::pair<std::string_view, Swatch>, 19> suggestions{{
    {"water", {blue, cyan, "waves"}},           {"water", {lightBlue, white, "waves"}},
    {"lava", {red, yellow, "bubbles"}},         {"lava", {orange, yellow, "bubbles"}},
    {"sand", {yellow, orange, "speckle"}},      {"ice", {cyan, white, "glints"}},
    {"rubber", {purple, pink, "checker"}},      {"rubber", {pink, purple, "checker"}},
    {"snow", {white, cyan, "speckle"}},         {"cloud", {white, lightGrey, "waves"}},
    {"wood", {orange, brown, "bricks"}},        {"brick", {orange, lightGrey, "bricks"}},
    {"metal", {lightGrey, darkGrey, "bricks"}}, {"steel", {lightGrey, darkGrey, "bricks"}},
    {"moss", {lightGreen, brown, "turf"}},      {"mud", {brown, orange, "waves"}},
    {"acid", {lightGreen, green, "bubbles"}},   {"methane", {blue, purple, "waves"}},
    {"crystal", {lightBlue, white, "glints"}},
}};

constexpr std::array<Colour, colourCount> spareColours{orange, lightGrey, lightGreen, darkGrey, pink, brown,
                                                       white,  lightBlue, grey,       purple,   cyan, yellow,
                                                       green,  red,       blue,       black};

const Theme& themeFor(const Planet& planet) {
    const std::string name = foldName(planet.name);
    std::vector<const Theme*> fitting;
    for (const Theme& theme : themes) {
        if (!theme.planet.empty() && (name == theme.planet || name == "the " + std::string(theme.planet)))
            return theme;
        if (theme.air == (planet.drag > 0))
            fitting.push_back(&theme);
    }
    return *fitting[static_cast<std::size_t>(seedOf(name)) % fitting.size()];
}

bool isOneOf(std::string_view name, std::span<const std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

/// The looks that a material would like, the best first.
std::vector<Swatch> wishes(const std::string& name, const Planet& planet, const Theme& theme) {
    std::vector<Swatch> all;
    if (name == "grass")
        all.push_back(theme.grass);
    if (name == "rock")
        all.push_back(theme.rock);
    for (const auto& [word, swatch] : suggestions)
        if (name.find(word) != std::string::npos)
            all.push_back(swatch);
    if (all.empty() && findMaterial(planet, name).value_or(Material{}).hazard)
        all.push_back({lightGreen, green, "bubbles"});
    if (all.empty())
        all.push_back(theme.soil);
    const std::string_view pattern = all.front().pattern;
    for (const Colour colour : spareColours)
        all.push_back({colour, colour == white ? lightGrey : lighter(colour), pattern});
    return all;
}

}  // namespace

PlanetLook resolveLook(const Planet& planet, const HoleLook& hole) {
    const Theme& theme = themeFor(planet);
    PlanetLook look = planet.look;
    look.sky = hole.sky.value_or(look.sky.value_or(theme.sky)) & 15;
    if (isOneOf(hole.backdrop, backdropNames()))
        look.backdrop = hole.backdrop;
    if (!isOneOf(look.backdrop, backdropNames()))
        look.backdrop = theme.backdrop;

    std::set<int> taken{*look.sky};
    for (auto& [name, material] : look.materials) {
        if (material.colour) {
            *material.colour &= 15;
            taken.insert(*material.colour);
        }
    }
    // A planet's own materials are likely to be most of its ground, so they choose before the built-in
    // ones, except for the colours that everybody expects.
    std::vector<std::string> names = materialNames(planet);
    std::stable_partition(names.begin(), names.end(), [](const std::string& name) {
        return name != "lava" && name != "rubber" && name != "rock";
    });
    for (const std::string& name : names) {
        const std::vector<Swatch> all = wishes(name, planet, theme);
        const auto free = std::find_if(all.begin(), all.end(),
                                       [&](const Swatch& swatch) { return !taken.contains(swatch.colour); });
        const Swatch swatch = free == all.end() ? all.front() : *free;
        MaterialLook& material = look.materials[name];
        if (!isOneOf(material.pattern, patternNames()))
            material.pattern = swatch.pattern;
        if (!material.colour)
            material.colour = swatch.colour;
        taken.insert(*material.colour);
        if (!material.accent) {
            // An accent in the sky's colour would eat into the ground's edge.
            const auto colour = static_cast<Colour>(*material.colour);
            material.accent = colour;
            for (const Colour accent : {darker(colour), lighter(colour), swatch.accent})
                if (accent != look.sky && accent != colour)
                    material.accent = accent;
        }
        *material.accent &= 15;
    }
    return look;
}

std::vector<Problem> checkLook(const Planet& planet) {
    std::vector<Problem> problems;
    const auto checkName = [&](const std::string& path, const std::string& name, std::string_view kind,
                               std::span<const std::string_view> known) {
        if (!name.empty() && !isOneOf(name, known))
            problems.push_back({Severity::Warning, path,
                                fmt::format("there is no {} \"{}\", so the default is used; choose from {}",
                                            kind, name, fmt::join(known, ", "))});
    };
    checkName("look.backdrop", planet.look.backdrop, "backdrop", backdropNames());
    for (const auto& [name, material] : planet.look.materials)
        checkName("look.materials." + name + ".pattern", material.pattern, "pattern", patternNames());

    const PlanetLook look = resolveLook(planet);
    std::map<std::string, MaterialLook> seen;
    for (const std::string& name : materialsInUse(planet)) {
        const auto found = look.materials.find(name);
        if (found == look.materials.end())
            continue;
        const MaterialLook& material = found->second;
        const std::string path = "look.materials." + name + ".colour";
        if (material.colour == look.sky)
            problems.push_back({Severity::Warning, path,
                                fmt::format("{} is {}, as the sky is; give one of them another colour", name,
                                            colourName(static_cast<Colour>(*look.sky)))});
        for (const auto& [other, its] : seen)
            if (its.colour == material.colour && its.pattern == material.pattern &&
                (its.accent == material.accent || its.pattern == "solid"))
                problems.push_back(
                    {Severity::Warning, path,
                     fmt::format("{} looks just like {}; give it another colour or pattern", name, other)});
        seen[name] = material;
    }
    return problems;
}

}  // namespace sixiron
