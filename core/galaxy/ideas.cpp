#include "core/galaxy/site.hpp"

namespace sixiron {
namespace {

/// So many percent of the planet's gravity, to a hundredth of a m/s².
double ofGravity(const Site& site, int percent) {
    const int hundredths = std::clamp(site.request.gravity * percent / 100, -7500, 7500);
    return hundredths / 100.0;
}

Point above(const Site& site, int percent, int height) {
    return {double(site.at(percent)), double(std::max(site.crest(site.left, site.right) - height, 36))};
}

/// Between two columns of the stretch, from `height` above its crest down.
void addZone(Site& site, int from, int to, int height, Force force, double drag) {
    const int top = std::max(site.crest(site.left, site.right) - height, 16);
    if (site.hole.zones.size() < maxZones)
        site.hole.zones.push_back({Site::points({{site.at(from), top},
                                                 {site.at(to), top},
                                                 {site.at(to), screenHeight},
                                                 {site.at(from), screenHeight}}),
                                   force, drag});
}

/// It leans, so that it does not hold the ball up for ever.
void geyser(Site& site) {
    addZone(site, 35, 65, 80, {ofGravity(site, 40), ofGravity(site, -150)}, 0);
}

void fan(Site& site) {
    addZone(site, 10, 90, 90, {ofGravity(site, site.dice.percent(50) ? 70 : -50), 0}, 0);
}

void mist(Site& site) {
    addZone(site, 25, 75, 50, {}, 2);
}

void lightRoom(Site& site) {
    addZone(site, 5, 95, 100, {0, ofGravity(site, -60)}, 0);
}

/// Weaker than gravity, so that the ball cannot hang in it.
void well(Site& site) {
    const bool black = site.request.level >= 30 && site.dice.percent(60);
    if (site.hole.wells.size() < maxWells)
        site.hole.wells.push_back(
            {above(site, 50, 56), 44, ofGravity(site, black || site.dice.percent(50) ? 90 : -90), black});
}

/// A short cut over the stretch.
void portal(Site& site) {
    if (site.hole.portals.size() < maxPortals)
        site.hole.portals.push_back({above(site, 5, 22), above(site, 95, 30), 10, 0, false});
}

void windmill(Site& site) {
    if (site.hole.movers.size() < maxMovers)
        site.hole.movers.push_back({.path = {above(site, 50, 40)},
                                    .radius = 3,
                                    .length = 56,
                                    .turns = site.dice.percent(50) ? 1 : -1});
}

}  // namespace

void addIdea(Site& site) {
    const LayoutRequest& request = site.request;
    const auto has = [&](std::initializer_list<Terrain> terrains) {
        return std::ranges::count(terrains, request.terrain) > 0;
    };
    std::vector<void (*)(Site&)> ideas{request.air ? fan : well};
    const auto offer = [&](bool suits, void (*idea)(Site&)) {
        if (suits)
            ideas.push_back(idea);
    };
    offer(request.air && has({Terrain::Lakes, Terrain::Islands, Terrain::Spires}), geyser);
    offer(request.air && has({Terrain::Lakes, Terrain::Caves}), mist);
    offer(request.gravity > 1200, lightRoom);
    offer(has({Terrain::Caves, Terrain::Canyons, Terrain::Islands}), portal);
    offer(has({Terrain::Bumpers}) || (request.air && has({Terrain::Hills})), windmill);
    site.dice.pick(ideas)(site);
}

void addBarrier(Site& site) {
    const int x = site.right;
    const auto slab = [&](int top, int bottom) -> Shape& {
        return site.addInFront(site.request.geology.stone,
                               {{x - 4, top}, {x + 4, top}, {x + 4, bottom}, {x - 4, bottom}});
    };
    if (site.dice.percent(50) && site.hole.switches.empty()) {
        slab(0, site.y + 4).openedBy = "gate";
        site.hole.switches.push_back({above(site, 40, 20), "gate", 8});
    } else if (site.hole.pegs.empty()) {
        for (int brick = 0; brick < 3; ++brick)
            slab(site.y - 20 * brick - 19, site.y - 20 * brick).breakable = true;
    }
}

void addCoins(Site& site) {
    for (const auto& [percent, height] : {std::pair{25, 24}, {50, 34}, {75, 24}})
        if (site.hole.coins.size() < maxCoins)
            site.hole.coins.push_back({above(site, percent, height)});
}

}  // namespace sixiron
