#include "core/galaxy/layout.hpp"

#include "core/course/element_kind.hpp"
#include "core/galaxy/site.hpp"

namespace sixiron {
namespace {

constexpr int teeWidth = 48;

const Feature& choose(Site& site, const std::vector<Feature>& features, const Feature* previous) {
    std::vector<const Feature*> lots;
    for (const Feature& feature : features) {
        const int weight = feature.weight[static_cast<std::size_t>(site.request.terrain)];
        if (feature.fromLevel <= site.request.level && !(feature.tall && site.roofed))
            lots.insert(lots.end(), std::size_t(&feature == previous ? weight / 4 : weight), &feature);
    }
    return *site.dice.pick(lots);
}

/// Longer holes for harder levels, and for a golfer who hits farther.
int chooseScreens(Site& site) {
    const int reach = std::clamp(site.request.carry, 160, 360);
    const int length = reach * (site.request.level * 2 + site.dice.between(-10, 70)) / 100;
    return std::clamp((length + screenWidth / 2) / screenWidth, 1, site.request.mostScreens);
}

/// Ends the skyline where the ground goes on in a straight line, and drops the points on the way.
void closeGround(Site& site) {
    Site::Corners& line = site.skyline;
    for (std::size_t i = line.size() - 2; i > 0 && !site.smooth; --i)
        if (line[i - 1].y == line[i].y && line[i].y == line[i + 1].y)
            line.erase(line.begin() + std::ptrdiff_t(i));
    line.push_back({site.hole.width(), screenHeight});
    line.push_back({0, screenHeight});
    site.addBehind(site.request.geology.ground, line, site.smooth);
    site.hole.shapes.insert(site.hole.shapes.begin(), site.behind.begin(), site.behind.end());
}

void mirror(Hole& hole) {
    const auto flip = [&](Point& point) { point.x = hole.width() - point.x; };
    flip(hole.tee);
    flip(hole.cup);
    for (const ElementKind* kind : elementKinds())
        for (std::size_t i = 0; i < kind->count(hole); ++i)
            for (Point* place : placesOf(kind->fields(hole, i)))
                flip(*place);
    for (Zone& zone : hole.zones)
        zone.force.x = 0 - zone.force.x;
}

std::string chooseName(Dice& dice, const std::vector<const Feature*>& features) {
    static constexpr auto adjectives = std::to_array<std::string_view>(
        {"Lonely", "Silent", "Broken", "Old",      "Hidden", "Crooked", "Pilot's", "Far",
         "Bitter", "Lucky",  "Misty",  "Comet",    "Sleepy", "Hollow",  "Miner's", "Lost",
         "Grim",   "Bright", "Echo",   "Caddie's", "Wild",   "Amber",   "Fool's",  "Twilight"});
    std::vector<std::string_view> nouns;
    for (const Feature* feature : features)
        std::copy_if(feature->nouns.begin(), feature->nouns.end(), std::back_inserter(nouns),
                     [](std::string_view noun) { return !noun.empty(); });
    std::string name(dice.pick(adjectives));
    return name.append(" ").append(dice.pick(nouns));
}

}  // namespace

Hole layOutHole(const LayoutRequest& request, Seed seed) {
    // By Terrain: the chance of rounded land, and of pegs or a mover over a stretch, in percent.
    static constexpr std::array<int, terrainCount> roundness{90, 15, 50, 50, 80, 25, 15, 50};
    const int obstacles = (request.terrain == Terrain::Bumpers ? 40 : 8) + request.level / 6;

    Site site{request, Dice(seed)};
    Hole& hole = site.hole;
    site.smooth = site.dice.percent(roundness[static_cast<std::size_t>(request.terrain)]);
    // Where the ball flies far, a ceiling keeps it from passing over everything.
    site.roofed = site.dice.percent(
        request.terrain == Terrain::Caves ? 40 : request.level * std::min(request.carry, 800) / 2500);
    hole.screens = chooseScreens(site);
    hole.edges = site.dice.percent(80 - request.level / 2) ? Edges::Wall : Edges::Out;

    site.right = teeWidth;
    site.to(0, site.dice.between(Site::highest + (site.roofed ? 56 : 8), Site::lowest));
    site.to(50, site.y);
    site.to(100, site.y);
    hole.tee = {20, double(site.y - 10)};

    const int greenFrom = hole.width() - site.dice.between(92, 116);
    std::vector<const Feature*> features;
    for (int count = std::max((greenFrom - teeWidth) / site.dice.between(76, 130), 1); count > 0; --count) {
        site.left = site.right;
        site.right += (greenFrom - site.left) / count + (count > 1 ? site.dice.between(-12, 12) : 0);
        features.push_back(&choose(site, fairways(), features.empty() ? nullptr : features.back()));
        features.back()->build(site);
        if (site.crest(site.left, site.right) >= Site::highest && site.dice.percent(obstacles * 2))
            (site.dice.percent(50) ? addPegs : addMover)(site);
        else if (site.dice.percent(20 + request.level / 3))
            addIdea(site);
        else if (site.dice.percent(30))
            addCoins(site);
    }
    const bool steep = request.terrain == Terrain::Cliffs || request.terrain == Terrain::Spires ||
                       request.terrain == Terrain::Caves;
    if (steep && site.dice.percent(request.level / 2))
        addBarrier(site);
    site.left = site.right;
    site.right = hole.width();
    features.push_back(&choose(site, greens(), nullptr));
    features.back()->build(site);

    if (site.roofed)
        addCeiling(site);
    closeGround(site);
    hole.name = chooseName(site.dice, features);
    if (site.dice.percent(20))
        mirror(hole);
    return hole;
}

}  // namespace sixiron
