#include "tests/support/catch.hpp"
#include "tests/support/explore_rig.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::explore;

namespace {

/// Among every few pixels that are well inside the ground or well clear of it, those that the picture draws
/// as the other. Elements are drawn in the ground's inks, so with any of those the air is not looked at.
int misdrawn(const Picture& picture, const Bake& baked) {
    int count = 0;
    for (int y = 8; y < screenHeight - 8; y += 3)
        for (int x = 4; x < screenWidth - 4; x += 6) {
            int solid = 0;
            for (const auto& [dx, dy] :
                 {std::pair{0, 0}, {1, 0}, {-3, -7}, {3, -7}, {-3, 4}, {3, 4}, {0, -7}, {0, 4}})
                solid += baked.paint.at(x + dx, y + dy) != Paint::air ? 1 : 0;
            const int ink = picture.at(x / 8, y / 8).bits.at(std::size_t(y % 8)) >> (6 - x % 8) & 3;
            const bool drawn = ink == 1 || ink == 2;
            const bool plain = baked.hole.features.empty() && std::abs(x - baked.hole.cup.x) > cupSize;
            count += (solid == 8 && !drawn) || (solid == 0 && drawn && plain) ? 1 : 0;
        }
    return count;
}

}  // namespace

TEST_CASE("the 6502 gives all 2,048 planets the host's names, places, words, colours and constants") {
    const GalaxyAddress elite{parseSeed("5A4A0248B753"), 1,
                              "..LEXEGEZACEBISOUSESARMAINDIREA.ERATENBERALAVETIEDORQUANTEISRION"};
    GalaxyAddress address = GENERATE_COPY(GalaxyAddress{}, elite);
    test::ExploreRig rig(address, 13.7);
    for (; address.number <= galaxyCount; ++address.number)
        CHECK(rig.firstDifference(address.number, makeGalaxy(address)) == "");
}

TEST_CASE("a planet whose syllables are all dots is unnamed on the 6502 too") {
    const GalaxyAddress address{.syllables = std::string(64, '.')};
    const std::vector<GalaxyPlanet> worlds = makeGalaxy(address);
    CHECK(test::ExploreRig(address).firstDifference(1, std::span(worlds).first(2)).empty());
}

TEST_CASE("the late attempts, which are tamer, are the same on the 6502") {
    const GalaxyPlanet world = makeGalaxy({}).at(5);
    ProvedPlanet late;
    for (int attempt = 15; ProvedHole & hole : late)
        hole = {std::exchange(attempt, attempt + 2), leastPar, {{32, 40}}};
    CHECK(test::ExploreRig().play(1, world, late, 2).difference == "");
}

TEST_CASE("504 holes that the 6502 builds have their projects' ground, and play the same frames") {
    GalaxyAddress address;
    test::ExploreRig rig;
    std::set<std::vector<Cell>> pictures;
    std::map<std::string, int> seen;
    for (; address.number <= galaxyCount; ++address.number) {
        const std::vector<GalaxyPlanet> worlds = makeGalaxy(address);
        for (const GalaxyPlanet& world : std::span(worlds).subspan(std::size_t(address.number) * 20, 7)) {
            const ProvedPlanet proved = provePlanet(world, Project{}.strength);
            const test::ExploreRig::Report report = rig.play(address.number, world, proved, 4);
            REQUIRE(report.difference == "");
            for (const Picture& picture : report.pictures)
                pictures.insert(picture.cells);
            const Planet planet = buildPlanet(world, proved);
            for (auto picture = report.pictures.begin(); const Hole& hole : planet.holes) {
                CHECK(misdrawn(*picture++, bake(hole, planet, Project{}.strength)) == 0);
                for (const Shape& shape : hole.shapes)
                    ++seen[shape.material];
                for (const auto& [name, count] : {std::pair{"peg", hole.pegs.size()},
                                                  {"coin", hole.coins.size()},
                                                  {"zone", hole.zones.size()},
                                                  {"well", hole.wells.size()},
                                                  {"portal", hole.portals.size()}})
                    seen[name] += count != 0 ? 1 : 0;
            }
        }
    }
    CHECK(pictures.size() == 504);
    for (const char* name : {"rock", "sand", "ice", "rubber", "water", "lava", "belt", "spring", "peg",
                             "coin", "zone", "well", "portal"}) {
        INFO(name);
        CHECK(seen[name] >= 3);
    }
}
