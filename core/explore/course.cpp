#include "core/explore/course.hpp"

#include <algorithm>
#include <set>

namespace sixiron::explore {
namespace {

constexpr int lakeDepth = 16;

Point pointAt(int x, int height) {
    return {double(x), double(height - pictureTop)};
}

/// Adds a point, which takes the place of the last if that lies on the way to it.
void extend(std::vector<Point>& points, Point next) {
    if (!points.empty() && points.back() == next)
        return;
    if (points.size() >= 2) {
        const Point from = points[points.size() - 2];
        const Point last = points.back();
        if ((last.x - from.x) * (next.y - from.y) == (last.y - from.y) * (next.x - from.x))
            points.pop_back();
    }
    points.push_back(next);
}

/// A shape for each run of columns in which `stuffOf` the layer's top is the same, and not None. With a
/// depth it follows the top, and else it fills the layer.
void addShapes(Hole& hole, const Geology& geology, const HolePlan& plan, int top, int depth, auto stuffOf) {
    for (int first = 0, end = 0; first < columnCount; first = end) {
        const Stuff stuff = stuffOf(plan.edge(first, top).stuff);
        while (end < columnCount && stuffOf(plan.edge(end, top).stuff) == stuff)
            ++end;
        if (stuff == Stuff::None)
            continue;
        Shape& shape = hole.shapes.emplace_back(Shape{materialName(geology, stuff)});
        const auto add = [&](int column, int height) {
            extend(shape.points,
                   pointAt(column * columnWidth, std::clamp(height, pictureTop, pictureBottom)));
        };
        for (int column = first; column < end; ++column) {
            add(column, plan.edge(column, top).left);
            add(column + 1, plan.edge(column, top).right);
        }
        for (int column = end - 1; column >= first; --column) {
            const Edge& under = plan.edge(column, depth == 0 ? top + 1 : top);
            add(column + 1, under.right + depth);
            add(column, under.left + depth);
        }
        if (shape.points.back() == shape.points.front())
            shape.points.pop_back();
    }
}

void addThing(Hole& hole, const GalaxyPlanet& world, const Thing& thing, std::optional<Point>& wayIn) {
    const int x = thing.column * columnWidth;
    const int height = thing.row * columnWidth;
    const Point middle = pointAt(x + 4, height + 4);
    const double strength = fieldStrength * world.planet.gravity;
    switch (thing.kind) {
    case ThingKind::Peg:
        hole.pegs.push_back({middle, pegRadius});
        break;
    case ThingKind::Coin:
        hole.coins.push_back({middle});
        break;
    case ThingKind::Field:
        if (world.planet.drag == 0)
            hole.wells.push_back({middle, blackHoleRadius, strength, true});
        else
            hole.zones.push_back({{pointAt(x - 8, height), pointAt(x + 16, height),
                                   pointAt(x + 16, pictureBottom), pointAt(x - 8, pictureBottom)},
                                  {0, -strength}});
        break;
    case ThingKind::Portal:
        if (wayIn)
            hole.portals.push_back({*wayIn, pointAt(x + 8, height + 8), portalRadius});
        wayIn = pointAt(x + 8, height + 8);
        break;
    }
}

/// A material's look, and the colours that it may have, the best first.
struct Wish {
    std::string_view material;
    std::vector<int> colours;
    int accent;
    std::string_view pattern;
};

const std::vector<Wish> wishes{{"water", {6, 14}, 1, "waves"},       {"lava", {2, 8, 10}, 7, "bubbles"},
                               {"acid", {13, 5}, 1, "bubbles"},      {"sand", {7, 15, 1}, 8, "speckle"},
                               {"ice", {3, 14, 13}, 1, "glints"},    {"rubber", {4, 10, 2}, 1, "checker"},
                               {"belt", {11, 12, 6, 9}, 1, "solid"}, {"spring", {10, 2, 4, 8}, 1, "solid"}};

}  // namespace

std::string materialName(const Geology& geology, Stuff stuff) {
    return std::array<std::string, stuffCount>{geology.ground, geology.stone, geology.hazard, geology.trap,
                                               geology.patch,  "belt",        "spring"}
        .at(static_cast<std::size_t>(stuff));
}

Planet explorePlanet(const GalaxyPlanet& world) {
    Planet planet = world.planet;
    planet.blurb = world.description;
    planet.materials["belt"] = {.restitution = 0.3, .friction = 0.8, .belt = 2};
    planet.materials["spring"] = {.restitution = 0.5, .friction = 0.3, .kick = 3};
    const MaterialLook& ground = planet.look.materials.at(world.geology.ground);
    // The colours keep clear of the sky that the world would have with air, so they follow from its scheme.
    constexpr std::uint64_t someAir = std::uint64_t{0x20} << 32;
    const int sky = planetFromSeed(Seed::fromBits(world.seed.bits() | someAir)).planet.look.sky.value();
    std::set<int> taken{sky, ground.colour.value(),
                        planet.look.materials.at(world.geology.stone).colour.value()};
    for (int stuff = static_cast<int>(Stuff::Hazard); stuff < stuffCount; ++stuff) {
        const std::string name = materialName(world.geology, static_cast<Stuff>(stuff));
        const Wish& wish = *std::ranges::find(wishes, name, &Wish::material);
        const auto free = std::ranges::find_if(wish.colours, [&](int one) { return !taken.contains(one); });
        const int colour = free == wish.colours.end() ? wish.colours.back() : *free;
        taken.insert(colour);
        planet.look.materials[name] = {colour, wish.accent, std::string(wish.pattern)};
    }
    return planet;
}

Hole shapeHole(const GalaxyPlanet& world, const HolePlan& plan) {
    const auto over = [&](int index) {
        return pointAt(index / edgesInColumn * columnWidth + columnWidth / 2, plan.edge(index).left - 4);
    };
    Hole hole{.tee = over(plan.tee), .cup = over(plan.cup)};
    for (const int top : {FloorTop, SlabTop, RoofTop}) {
        addShapes(hole, world.geology, plan, top, 0,
                  [](Stuff stuff) { return stuff == Stuff::Hazard ? Stuff::Ground : bodyOf(stuff); });
        addShapes(hole, world.geology, plan, top, lakeDepth,
                  [](Stuff stuff) { return stuff == Stuff::Hazard ? stuff : Stuff::None; });
        addShapes(hole, world.geology, plan, top, skinDepth,
                  [](Stuff stuff) { return bodyOf(stuff) == stuff ? Stuff::None : stuff; });
    }
    std::optional<Point> wayIn;
    for (const Thing& thing : plan.things)
        addThing(hole, world, thing, wayIn);
    return hole;
}

}  // namespace sixiron::explore
