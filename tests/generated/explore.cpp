#include "core/course/materials.hpp"
#include "core/explore/proof.hpp"
#include "core/explore/shell.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/bake.hpp"
#include "core/terrain/bodies.hpp"
#include "core/terrain/constants.hpp"
#include "tests/generated/assembly.hpp"
#include "tests/generated/generated.hpp"

#include <cmath>
#include <numbers>

namespace sixiron::generated {
namespace {

using namespace explore;
using Numbers = std::vector<int>;

constexpr int kindCount = 8;
constexpr int gravitySteps = 32;
/// Keeps a grip's reach on either side of straight up from going negative.
constexpr int gripBias = 8;
/// In the order of `patterns` in picture.s.
constexpr std::array<std::string_view, 8> patternNames{"turf",   "speckle", "strata", "craters",
                                                       "glints", "bubbles", "cracks", "waves"};

/// The fields of a planet's seed; docs/galaxy.md lists them.
struct Fields {
    int kind = 0;
    int scheme = 0;
    int gravity = 0;
    int air = 1;
    int wind = 0;
    int claim = 0;
};

GalaxyPlanet worldWith(const Fields& fields) {
    const auto word = [](int value) { return static_cast<std::uint16_t>(value); };
    return planetFromSeed({word(fields.air << 5), word(fields.scheme << 10 | fields.gravity << 5),
                           word(fields.kind << 13 | fields.claim << 10 | fields.wind << 6)});
}

std::string bytes(std::string_view label, const Numbers& numbers, int shift = 0) {
    return table(label, numbers.size(), [&](std::size_t i) { return numbers[i] >> shift; });
}

std::string words(const std::string& label, const Numbers& numbers) {
    return bytes(label + "_lo", numbers) + bytes(label + "_hi", numbers, 8);
}

std::string texts(std::string_view label, int count, auto entry) {
    std::string text = fmt::format("{}:\n", label);
    for (int i = 0; i < count; ++i) {
        std::string line(entry(i));
        std::ranges::transform(line, line.begin(), [](char letter) { return char(std::toupper(letter)); });
        text += fmt::format("        .asciiz \"{}\"\n", line);
    }
    return text;
}

/// The hole that has one of each thing.
BakedHole sample() {
    Hole hole{.tee = {20, 0},
              .cup = {300, 0},
              .shapes = {{"belt", {{0, 190}, {320, 190}, {320, 200}, {0, 200}}}, {"spring"}}};
    hole.pegs = {{{50, 50}, pegRadius}};
    hole.wells = {{{100, 50}, blackHoleRadius, 1, true}};
    hole.portals = {{{150, 50}, {200, 50}, portalRadius}};
    hole.coins = {{{250, 50}}};
    return bake(hole, explorePlanet(worldWith({})), Project{}.strength).hole;
}

/// In 256ths of a step of the normal.
int angleOf(double tangent) {
    return static_cast<int>(std::atan(tangent) / (2 * std::numbers::pi) * normalCount * 256);
}

/// The materials that stop or bounce a ball, the bumper last.
std::vector<Material> allMaterials() {
    std::vector<Material> all;
    for (int kind = 0; kind < kindCount; ++kind)
        for (int stuff = 0; stuff < stuffCount; ++stuff) {
            const GalaxyPlanet world = worldWith({kind});
            const Material material =
                findMaterial(explorePlanet(world), materialName(world.geology, Stuff(stuff))).value();
            if (!material.hazard && std::ranges::count(all, material) == 0)
                all.push_back(material);
        }
    all.push_back({sample().materials[bumperMaterial].restitution / 256.0, 0});
    return all;
}

int gripOf(const Material& material) {
    return angleOf(std::round(material.friction * 256) / 256) + gripBias * 256;
}

/// The wind's angle, moved by as little as makes the 6502's rounded sums agree with the bake's.
int leanOf(const Planet& planet, std::span<const Material> materials) {
    const Constants constants = bakeConstants(planet, 1);
    const int exact = angleOf(double(constants.wind.raw()) / double(constants.gravity.raw()));
    for (const int lean : {exact, exact + 1, exact - 1, exact + 2, exact - 2})
        if (256 + ((lean + 128) >> 8) == constants.upNormal &&
            std::ranges::all_of(materials, [&](const Material& material) {
                const BakedMaterial baked = bakeMaterial("", material, 1, constants);
                return baked.gripFrom == 256 + gripBias - ((gripOf(material) - lean) >> 8) &&
                       baked.gripFrom + baked.gripCount - 1 ==
                           256 - gripBias + ((gripOf(material) + lean) >> 8);
            }))
            return lean;
    throw std::logic_error("no lean gives the bake's grips");
}

std::string materialTables() {
    const std::vector<Material> materials = allMaterials();
    Numbers restitutions, frictions, grips, leans, drags, dragsShown, geologies;
    for (const Material& material : materials) {
        const BakedMaterial baked = bakeMaterial("", material, 1, bakeConstants({}, 1));
        restitutions.push_back(baked.restitution);
        frictions.push_back(baked.friction);
        grips.push_back(gripOf(material));
    }
    for (const int wind : {5, 7})
        for (int gravity = 0; gravity < gravitySteps; ++gravity)
            leans.push_back(leanOf(worldWith({.gravity = gravity, .wind = wind}).planet,
                                   std::span(materials).first(materials.size() - 1)));
    for (int air = 0; air < 4; ++air) {
        const double drag = worldWith({.air = air}).planet.drag;
        drags.push_back(static_cast<int>(bakeDrag(drag).raw()));
        dragsShown.push_back(static_cast<int>(std::lround(100 * drag)));
    }
    for (int kind = 0; kind < kindCount; ++kind) {
        const GalaxyPlanet world = worldWith({kind});
        for (int stuff = 0; stuff < stuffCount; ++stuff) {
            const auto found = std::ranges::find(
                materials, findMaterial(explorePlanet(world), materialName(world.geology, Stuff(stuff))));
            geologies.push_back(static_cast<int>((found - materials.begin()) % std::ssize(materials)) << 4 |
                                slotOf(world.geology, Stuff(stuff)));
        }
        geologies.push_back(static_cast<int>(materials.size() - 1) << 4 | bumperMaterial);
    }
    return "\n; For each kind of world, each Stuff and then the bumper: 16 times its material, and its "
           "slot.\n" +
           bytes("geologies", geologies) +
           "; For each material. A grip is its friction's angle and GRIP_BIAS, in 256ths of a normal's "
           "step.\n" +
           bytes("restitutions", restitutions) + bytes("frictions", frictions) + words("grips", grips) +
           "; Likewise the angle of a light wind at each gravity, and then that of a strong one.\n" +
           words("leans", leans) + "; For each air.\n" + words("drags", drags) +
           bytes("drags_shown", dragsShown);
}

std::string lookTables() {
    Numbers schemes, patterns, crusts;
    for (int scheme = 0; scheme < 2 * kindCount; ++scheme) {
        const GalaxyPlanet world = worldWith({scheme / 2, scheme % 2});
        const PlanetLook look = explorePlanet(world).look;
        for (int stuff = 0; stuff < stuffCount; ++stuff) {
            const MaterialLook& one = look.materials.at(materialName(world.geology, Stuff(stuff)));
            // Turf is a crust of its colour on a body of its accent.
            schemes.push_back(one.pattern == "turf" ? *one.accent << 4 | *one.colour
                                                    : *one.colour << 4 | *one.accent);
            if (scheme % 2 == 0 && Stuff(stuff) == bodyOf(Stuff(stuff)))
                patterns.push_back(16 * static_cast<int>(std::ranges::find(patternNames, one.pattern) -
                                                         patternNames.begin()));
            if (scheme == 0)
                crusts.push_back(crustDepth(Stuff(stuff)));
        }
        schemes.push_back(*look.sky);
    }
    crusts.insert(crusts.end(), {0, cupSize});
    return "\n; For each kind of world and each of its two schemes: each Stuff's colour times 16 and its "
           "accent; the sky.\n" +
           bytes("schemes", schemes) +
           "; For each kind, the offsets of its ground's, stone's and hazard's patterns.\n" +
           bytes("kind_patterns", patterns) + "; For each Stuff, none, and the cup.\n" +
           bytes("crust_depths", crusts);
}

std::string brushTables() {
    Numbers falls, normals, parts, xs, ys, ranks;
    for (const Brush& brush : brushes().byFall) {
        falls.resize(std::size_t(brush.fall) + 1, static_cast<int>(normals.size()));
        normals.push_back(256 - brush.normal);
        for (const int part : {-1, 0, 1}) {
            parts.push_back(static_cast<int>(xs.size()));
            for (const Offer& offer : brush.offers)
                if (offer.x >> 3 == part) {
                    xs.push_back((offer.x & 7) << 3 | offer.corner);
                    ys.push_back(offer.y);
                    ranks.push_back(offer.rank);
                }
        }
    }
    parts.push_back(static_cast<int>(xs.size()));
    Numbers discNormals;
    for (int larger = 0; larger < discSpan(sample().bodies.at(0).disc); ++larger)
        for (int smaller = 0; smaller <= larger; ++smaller)
            discNormals.push_back(normalOf(2 * larger + 1, -(2 * smaller + 1)));
    const auto& corners = brushes().cornerNormals;
    return "\n; The brush for each fall; and for each brush, 256 less its normal.\n" +
           bytes("fall_brushes", falls) + bytes("brush_tilts", normals) +
           "; Each brush's first offer to the column on the left, to its own, and to that on the right.\n" +
           bytes("brush_parts", parts) + "; For each offer: 8 times its x in the column, and its corner.\n" +
           bytes("offer_xs", xs) + bytes("offer_ys", ys) + bytes("offer_ranks", ranks) +
           words("corner_normals", {corners.begin(), corners.end()}) + bytes("disc_normals", discNormals);
}

std::string pieceTables() {
    Numbers all, offsets, listed;
    for (const Piece& piece : pieces()) {
        offsets.push_back(static_cast<int>(all.size()));
        all.insert(all.end(), piece.begin(), piece.end());
    }
    for (const Menu& menu : menus())
        listed.insert(listed.end(), menu.begin(), menu.end());
    return bytes("slopes", {slopes.begin(), slopes.end()}) +
           bytes("order_spans", {orderSpans.begin(), orderSpans.end()}) +
           bytes("thing_limits", {thingLimits.begin(), thingLimits.end()}) + bytes("menus", listed) +
           words("piece_offsets", offsets) + bytes("pieces", all);
}

}  // namespace

std::string exploreConstants() {
    const BakedHole hole = sample();
    const int pieceCount = static_cast<int>(pieces().size());
    const int endOrder = pieces().front().back();
    const int wallRank = brushes().wallRank;
    const int pegReach = hole.bodies.at(0).disc.reach;
    const int pegSpan = discSpan(hole.bodies.at(0).disc);
    const int coreReach = hole.triggers.front().disc.reach;
    const int portalReach = hole.triggers.at(1).disc.reach;
    const int coinReach = hole.triggers.back().disc.reach;
    const int beltSpeed = hole.materials[0].belt;
    const int springKick = hole.materials[1].kick;
    return "; Made from core/explore, which gives the reasons.\n\n" + CONSTANT(galaxyCount) +
           CONSTANT(holesOnPlanet) + CONSTANT(attemptCount) + CONSTANT(leastPar) + CONSTANT(terrainCount) +
           CONSTANT(Terrain::Hills) + CONSTANT(Terrain::Caves) + CONSTANT(teeMenu) + CONSTANT(greenMenu) +
           CONSTANT(tailMenu) + CONSTANT(pieceCount) + CONSTANT(endOrder) + '\n' +

           CONSTANT(columnCount) + CONSTANT(pictureTop) + CONSTANT(pictureBottom) + CONSTANT(highestRoof) +
           CONSTANT(highestLand) + CONSTANT(lowestLand) + CONSTANT(seaLevel) + CONSTANT(cupSize) +
           CONSTANT(Stuff::Ground) + CONSTANT(Stuff::Stone) + CONSTANT(Stuff::Hazard) +
           CONSTANT(Stuff::Sand) + CONSTANT(Stuff::Patch) + CONSTANT(Stuff::Belt) + CONSTANT(Stuff::Spring) +
           CONSTANT(Stuff::None) + CONSTANT(ThingKind::Portal) + '\n' +

           CONSTANT(firstLowCorner) + CONSTANT(wallRank) + CONSTANT(cupRank) + CONSTANT(knownCells) +
           CONSTANT(holeBudget) + CONSTANT(cupMaterial) + CONSTANT(outMaterial) + CONSTANT(gripBias) +
           CONSTANT(pegReach) + CONSTANT(pegSpan) + CONSTANT(coreReach) + CONSTANT(portalReach) +
           CONSTANT(coinReach) + CONSTANT(blackHoleRadius) + CONSTANT(fieldStrength) + CONSTANT(beltSpeed) +
           CONSTANT(springKick);
}

std::string exploreTables() {
    return "; Made from core/explore and core/galaxy/planet.cpp.\n\n" + pieceTables() + brushTables() +
           materialTables() + lookTables() + '\n' +
           texts("kind_names", kindCount, [](int kind) { return worldWith({kind}).kind; }) +
           texts("terrain_names", terrainCount, [](int terrain) { return terrainName(Terrain(terrain)); }) +
           texts("air_names", 4, [](int air) { return worldWith({.air = air}).air; }) +
           texts("claims", 16, [](int claim) { return worldWith({.claim = claim}).claim; });
}

}  // namespace sixiron::generated
