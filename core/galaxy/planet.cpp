#include "core/course/materials.hpp"
#include "core/galaxy/galaxy.hpp"
#include "core/galaxy/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace sixiron {
namespace {

/// The C64's colours.
enum Ink {
    Black,
    White,
    Red,
    Cyan,
    Purple,
    Green,
    Blue,
    Yellow,
    Orange,
    Brown,
    Pink,
    DarkGrey,
    Grey,
    Lime,
    SkyBlue,
    Silver
};

struct Scheme {
    Ink sky;  ///< An airless planet's is black instead.
    Ink ground;
    Ink groundAccent;
    Ink stone;
    Ink stoneAccent;
};

/// A kind of world: what it is made of, and the ways it may look.
struct Biome {
    std::string_view noun;
    std::string_view ground;
    Material surface;  ///< Of `ground`, unless that is built in.
    std::string_view pattern;
    std::string_view patch;
    std::string_view hazard;
    std::array<Scheme, 2> schemes;
};

// clang-format off
constexpr std::array<Biome, 8> biomes{{
    {"garden",   "grass",    {},           "turf",    "rubber", "water", {{{SkyBlue, Green, Brown, Grey, Silver},      {Cyan, Green, Orange, DarkGrey, Grey}}}},
    {"desert",   "dust",     {0.30, 0.55}, "strata",  "rubber", "water", {{{Pink, Red, Orange, Brown, Orange},         {Cyan, Orange, Brown, Red, Pink}}}},
    {"frozen",   "snow",     {0.25, 0.45}, "speckle", "ice",    "water", {{{SkyBlue, White, Silver, DarkGrey, Grey},   {Purple, White, Cyan, Grey, Silver}}}},
    {"volcanic", "ash",      {0.30, 0.50}, "craters", "rubber", "lava",  {{{Orange, DarkGrey, Grey, Brown, Red},       {Brown, Grey, Silver, DarkGrey, Grey}}}},
    {"jungle",   "moss",     {0.35, 0.60}, "turf",    "rubber", "water", {{{DarkGrey, Lime, Green, Orange, Brown},     {Cyan, Lime, Brown, Grey, Silver}}}},
    {"crystal",  "salt",     {0.45, 0.45}, "glints",  "ice",    "acid",  {{{Blue, Silver, White, SkyBlue, White},      {Red, Pink, White, Silver, White}}}},
    {"barren",   "regolith", {0.25, 0.60}, "craters", "ice",    "lava",  {{{Blue, Grey, Silver, DarkGrey, Grey},       {Purple, Orange, Yellow, DarkGrey, Grey}}}},
    {"fungal",   "mould",    {0.45, 0.55}, "bubbles", "rubber", "acid",  {{{Blue, Pink, White, Brown, Orange},         {Cyan, Purple, Pink, Grey, Silver}}}},
}};
// clang-format on

constexpr std::array<std::string_view, 4> airs{"no air", "thin air", "fair air", "thick air"};
// In thousandths of a 1/s.
constexpr std::array<int, 4> drags{0, 50, 150, 300};
// In hundredths of the planet's gravity, so that friction holds the ball against it.
constexpr std::array<int, 8> winds{0, 0, 0, 0, -4, 4, -8, 8};

constexpr std::array<std::string_view, 16> claims{
    "its singing pebbles",          "a very slow clubhouse bar", "caddies with six arms",
    "the rudest pigeons in space",  "its week-long sunsets",     "balls lost by the first settlers",
    "a strict dress code",          "its edible tees",           "an unfinished space lift",
    "greenkeepers who never sleep", "its annual night match",    "a putter made from a comet",
    "its echoing cries of fore",    "the galaxy's oldest divot", "a moon shaped like a wedge",
    "its honest scorecards"};

/// `count` bits of a word, from bit `lowest` up. The lowest four hardly change from planet to planet.
std::size_t field(std::uint16_t word, int lowest, int count) {
    return static_cast<std::size_t>(word >> lowest & ((1 << count) - 1));
}

std::string capitalised(std::string name) {
    std::transform(name.begin() + 1, name.end(), name.begin() + 1,
                   [](char letter) { return static_cast<char>(letter - 'A' + 'a'); });
    return name;
}

void dress(Planet& planet, const Biome& biome, const Scheme& scheme, std::size_t air) {
    const std::string ground(biome.ground);
    const std::string hazard(biome.hazard);
    if (!builtInMaterial(ground))
        planet.materials[ground] = {biome.surface.restitution, biome.surface.friction};
    if (!builtInMaterial(hazard))
        planet.materials[hazard] = {.hazard = true};

    const std::array<std::string_view, 4> backdrops{"stars", "mountains", "clouds", "haze"};
    planet.look.sky = air == 0 ? Black : scheme.sky;
    planet.look.backdrop = backdrops[air];
    planet.look.materials[ground] = {scheme.ground, scheme.groundAccent, std::string(biome.pattern)};
    planet.look.materials["rock"] = {scheme.stone, scheme.stoneAccent, "cracks"};
}

std::string describe(const GalaxyPlanet& world) {
    const Planet& planet = world.planet;
    const std::string wind =
        planet.wind == 0 ? "" : fmt::format(" and a wind to the {}", planet.wind > 0 ? "right" : "left");
    return fmt::format("A {} {} world of {}, with {}{}. It is known for {}.", weightName(planet), world.kind,
                       terrainName(world.terrain), world.air, wind, world.claim);
}

}  // namespace

std::string_view terrainName(Terrain terrain) {
    static constexpr std::array<std::string_view, terrainCount> names{
        "hills", "cliffs", "caves", "islands", "lakes", "spires", "canyons", "bumpers"};
    return names.at(static_cast<std::size_t>(terrain));
}

std::string_view weightName(const Planet& planet) {
    return planet.gravity < 6 ? "light" : planet.gravity > 12 ? "heavy" : "middling";
}

GalaxyPlanet planetFromSeed(Seed seed, std::string_view syllables) {
    GalaxyPlanet world{
        .seed = seed, .name = planetName(seed, syllables), .x = seed.w1 >> 8, .y = seed.w0 >> 8};
    world.rude = isRude(world.name);
    world.terrain = static_cast<Terrain>(field(seed.w0, 8, 3));
    const Biome& biome = biomes[field(seed.w2, 13, 3)];
    world.geology = {.ground = std::string(biome.ground),
                     .patch = std::string(biome.patch),
                     .hazard = std::string(biome.hazard)};

    const auto step = static_cast<int>(field(seed.w1, 5, 5));
    const int gravity = 300 + 15 * step + step * step;  // In hundredths: 3 to 17.26 m/s².
    const std::size_t air = field(seed.w0, 5, 2);
    const int wind = air == 0 ? 0 : gravity * winds[field(seed.w2, 6, 3)] / 100;
    Planet& planet = world.planet;
    planet.name = capitalised(world.name);
    planet.gravity = gravity / 100.0;
    planet.drag = drags[air] / 1000.0;
    planet.wind = wind / 100.0;
    world.air = airs[air];
    dress(planet, biome, biome.schemes[field(seed.w1, 10, 1)], air);
    world.kind = biome.noun;
    world.claim = claims[field(seed.w2, 10, 4)];
    world.description = describe(world);
    return world;
}

Geology geologyOf(const Planet& planet) {
    std::map<std::string, std::size_t> points;
    for (const Hole& hole : planet.holes)
        for (const Shape& shape : hole.shapes)
            points[shape.material] += shape.decor ? 0 : shape.points.size();

    Geology geology;
    std::size_t mostGround = 0;
    for (const auto& [name, count] : points) {
        const std::optional<Material> material = findMaterial(planet, name);
        if (material && material->hazard) {
            geology.hazard = name;
        } else if (name == "ice") {
            geology.patch = name;
        } else if (material && count > mostGround && name != geology.stone && name != geology.trap &&
                   name != "rubber") {
            geology.ground = name;
            mostGround = count;
        }
    }

    std::vector<std::string> inUse = materialsInUse(planet);
    for (std::string* name :
         {&geology.ground, &geology.stone, &geology.hazard, &geology.trap, &geology.patch}) {
        if (std::find(inUse.begin(), inUse.end(), *name) != inUse.end())
            continue;
        if (inUse.size() < maxMaterials)
            inUse.push_back(*name);
        else
            *name = name == &geology.ground ? inUse.front() : geology.ground;
    }
    return geology;
}

}  // namespace sixiron
