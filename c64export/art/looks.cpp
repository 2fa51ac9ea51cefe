#include "c64export/art/looks.hpp"

#include "core/course/materials.hpp"
#include "core/course/solid_materials.hpp"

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

constexpr std::array<Theme, 7> themes{{
    {lightBlue, "clouds", lawn, granite, clay},
    {black, "stars", {green, darkGrey, "turf"}, basalt, {grey, lightGrey, "craters"}},
    {pink, "mountains", lawn, {brown, orange, "cracks"}, {red, orange, "strata"}},
    {orange, "haze", lawn, basalt, {brown, yellow, "strata"}},
    {brown, "haze", {green, orange, "turf"}, granite, {pink, white, "strata"}},
    {blue, "night", {lightGreen, darkGrey, "turf"}, granite, {lightBlue, cyan, "strata"}},
    {purple, "mountains", {lightGreen, brown, "turf"}, basalt, {orange, yellow, "strata"}},
}};

/// What a material's name suggests. Where a name occurs again, that is for when the one before is taken.
constexpr std::array<std::pair<std::string_view, Swatch>, 20> suggestions{{
    {"water", {blue, cyan, "waves"}},           {"water", {lightBlue, white, "waves"}},
    {"lava", {red, yellow, "bubbles"}},         {"lava", {orange, yellow, "bubbles"}},
    {"lava", {yellow, white, "bubbles"}},       {"sand", {yellow, orange, "speckle"}},
    {"ice", {cyan, white, "glints"}},           {"rubber", {purple, pink, "checker"}},
    {"rubber", {pink, purple, "checker"}},      {"snow", {white, cyan, "speckle"}},
    {"cloud", {white, lightGrey, "waves"}},     {"wood", {orange, brown, "bricks"}},
    {"brick", {orange, lightGrey, "bricks"}},   {"metal", {lightGrey, darkGrey, "bricks"}},
    {"steel", {lightGrey, darkGrey, "bricks"}}, {"moss", {lightGreen, brown, "turf"}},
    {"mud", {brown, orange, "waves"}},          {"acid", {lightGreen, green, "bubbles"}},
    {"methane", {blue, purple, "waves"}},       {"crystal", {lightBlue, white, "glints"}},
}};

constexpr std::array<Colour, colourCount> spareColours{orange, lightGrey, lightGreen, darkGrey, pink, brown,
                                                       white,  lightBlue, grey,       purple,   cyan, yellow,
                                                       green,  red,       blue,       black};

const Theme& themeFor(const Planet& planet) {
    constexpr Range earthlike{9, 11};  // m/s²
    const int sky =
        planet.look.sky.value_or(planet.drag > 0 || earthlike.contains(planet.gravity) ? lightBlue : black);
    const auto* found = std::ranges::find(themes, sky, &Theme::sky);
    return found != themes.end() ? *found : themes.front();
}

/// Ground may be as near to the sky as two greys are. A hazard is further from it than red is from pink.
bool showsAgainst(int sky, Colour colour, bool hazard) {
    constexpr int forGround = 12000;
    constexpr int forHazard = 34000;
    return colourDistance(c64Palette.at(static_cast<std::size_t>(sky)), c64Palette[colour]) >=
           (hazard ? forHazard : forGround);
}

bool isHazardOn(const Planet& planet, const std::string& name) {
    return findMaterial(planet, name).value_or(Material{}).hazard;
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
    if (all.empty() && isHazardOn(planet, name))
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
    if (!hole.backdropColours.empty())
        look.backdropColours = hole.backdropColours;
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
        const Swatch swatch = std::ranges::max(all, {}, [&](const Swatch& one) {
            // Grass is known by its turf, so it stays green beside trees.
            return std::pair(showsAgainst(*look.sky, one.colour, isHazardOn(planet, name)),
                             name == "grass" || !taken.contains(one.colour));
        });
        MaterialLook& material = look.materials[name];
        if (!isOneOf(material.pattern, patternNames()) && !namesFile(material.pattern))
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
        if (!namesFile(material.pattern))
            checkName("look.materials." + name + ".pattern", material.pattern, "pattern", patternNames());
    for (std::size_t i = 0; i < planet.holes.size(); ++i) {
        const std::size_t before = problems.size();
        checkName(fmt::format("holes[{}].look.backdrop", i), planet.holes[i].look.backdrop, "backdrop",
                  backdropNames());
        if (problems.size() > before)
            problems.back().hole = HoleRef{0, i};
    }

    const PlanetLook look = resolveLook(planet);
    const std::vector<std::string> solid = solidMaterials(planet);
    std::map<std::string, MaterialLook> seen;
    for (const std::string& name : materialsInUse(planet)) {
        const auto found = look.materials.find(name);
        // Under art of the user's own, the colours are not seen.
        if (found == look.materials.end() || found->second.pattern == picturePattern ||
            namesFile(found->second.pattern))
            continue;
        const MaterialLook& material = found->second;
        const std::string path = "look.materials." + name + ".colour";
        // Scenery may be no more than its accent on the sky.
        if (material.colour == look.sky &&
            (std::ranges::binary_search(solid, name) || material.pattern == "solid"))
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
