#include "tests/support/random_holes.hpp"

#include "core/terrain/bodies.hpp"

#include <cmath>

namespace sixiron::test {
namespace {

using Names = std::vector<std::string>;

const std::string& pick(const Names& names, Dice& dice) {
    return names[static_cast<std::size_t>(dice.between(0, static_cast<int>(names.size()) - 1))];
}

Point around(Point centre, double spread, Dice& dice) {
    return {centre.x + dice.real(-spread, spread), centre.y + dice.real(-spread, spread)};
}

Shape blob(const std::string& material, Point centre, double size, Dice& dice) {
    Shape shape{.material = material, .smooth = dice.oneIn(2)};
    for (const Point corner : {Point{-1, 0}, {-0.5, -0.6}, {0.5, -0.6}, {1, 0}, {0.5, 0.6}, {-0.5, 0.6}})
        shape.points.push_back(
            around({centre.x + corner.x * size, centre.y + corner.y * size}, size / 3, dice));
    return shape;
}

Hole drawGround(const Names& solids, const Names& patches, Dice& dice) {
    Hole hole;
    hole.screens = dice.oneIn(3) ? dice.between(2, maxScreens) : 1;
    const double width = hole.width();
    double y = dice.between(120, 180);
    Shape hills{.material = pick(solids, dice),
                .points = {{0, 200}, {0, y}, {20, y}, {40, y}, {60, y}},
                .smooth = dice.oneIn(3)};
    for (double x = 70; x < width; x += dice.real(4, 50)) {
        y = dice.oneIn(4) ? y : std::clamp(y + dice.real(-25, 25), 90.0, 188.0);
        hills.points.push_back({x, y});
    }
    hills.points.insert(hills.points.end(), {{width, y}, {width, 200}});
    hole.shapes.push_back(hills);

    for (int i = dice.between(2, 6) * hole.screens; i > 0; --i) {
        const Point at{dice.real(90, width), dice.real(20, 190)};
        const int kind = dice.between(0, 5);
        if (kind == 0 && at.y < 60) {
            hole.shapes.push_back({pick(solids, dice), {{at.x - 15, 0}, {at.x + 9, 0}, at}});
            continue;
        }
        if (kind == 0) {
            hole.shapes.push_back(
                {pick(solids, dice), {at, {at.x + 1, at.y}, {at.x + 1, at.y + 60}, {at.x, at.y + 60}}});
            continue;
        }
        // Thrown by itself, since compilers evaluate a call's arguments in different orders.
        const double size = dice.real(8, kind == 1 ? 30 : 36);
        hole.shapes.push_back(kind == 1 ? blob("air", {at.x, dice.real(120, 170)}, size, dice)
                                        : blob(pick(patches, dice), at, size, dice));
    }
    hole.tee = {30, 0};
    hole.cup = {dice.real(70, width - 10), 0};
    return hole;
}

void addObstacles(Hole& hole, Dice& dice) {
    const auto place = [&] {
        return Point{dice.real(25, std::min(hole.width(), 600) - 25), dice.real(25, 175)};
    };
    for (int i = dice.oneIn(2) ? std::min(dice.between(1, 3 * maxPegs), maxPegs) : 0; i > 0; --i)
        hole.pegs.push_back({place(), dice.oneIn(5) ? dice.real(1, 20) : 4});
    for (int i = dice.oneIn(2) ? dice.between(1, maxMovers) : 0; i > 0; --i) {
        Mover mover{.period = 64 << dice.between(0, 4), .radius = dice.real(1, 20), .timed = dice.oneIn(4)};
        const Point centre = place();
        for (int point = dice.between(1, 4); point > 0; --point)
            mover.path.push_back(around(centre, 48, dice));
        hole.movers.push_back(mover);
    }
}

Point anywhere(const Hole& hole, Dice& dice) {
    return {dice.real(10, std::min(hole.width(), 600) - 10), dice.real(2, 170)};
}

void addFields(Hole& hole, double gravity, Dice& dice) {
    const double strong = std::min(2 * gravity, windRange.max);
    for (int i = dice.between(0, dice.oneIn(4) ? maxZones : 2); i > 0; --i) {
        const Point at = anywhere(hole, dice);
        const Force force{dice.real(-strong, strong), dice.real(-strong, strong)};
        Zone& zone = hole.zones.emplace_back(Zone{blob("", at, 70, dice).points});
        zone.force = dice.oneIn(4) ? Force{} : force;
        zone.drag = dice.oneIn(2) ? 0 : dice.real(0, 25);
    }
    for (int i = dice.between(0, dice.oneIn(4) ? maxWells : 2); i > 0; --i)
        hole.wells.push_back({anywhere(hole, dice), dice.real(8, dice.oneIn(4) ? maxWellRadius : 70),
                              dice.real(-strong, strong), dice.oneIn(2)});
}

void addTriggers(Hole& hole, const BakedHole& bare, Dice& dice) {
    const auto inAir = [&] {
        for (;;)
            if (const Point at = anywhere(hole, dice);
                !bare.grid.at(int(std::lround(at.x)), int(std::lround(at.y))).solid())
                return at;
    };
    for (int i = dice.between(0, maxPortals); i > 0; --i)
        hole.portals.push_back({inAir(), inAir(), dice.real(2, 20), 45 * dice.between(-8, 8), dice.oneIn(2)});
    for (int i = dice.between(1, maxSwitches); i > 0; --i)
        hole.switches.push_back({inAir(), std::to_string(i), dice.real(1, 20)});
    for (int i = dice.between(0, maxCoins); i > 0; --i)
        hole.coins.push_back({inAir()});
}

void addGates(Hole& hole, Dice& dice) {
    const auto aSwitch = [&] { return std::to_string(dice.between(1, int(hole.switches.size()))); };
    hole.pegs.resize(std::min<std::size_t>(hole.pegs.size(), 6));
    for (int i = dice.between(1, 10); i > 0; --i) {
        const Point at = anywhere(hole, dice);
        const std::string material =
            hole.shapes[std::size_t(dice.between(0, int(hole.shapes.size()) - 1))].material;
        Shape shape = blob(material == "air" ? "rock" : material, at, dice.oneIn(2) ? 30 : 10, dice);
        const int kind = dice.between(0, 5);
        shape.breakable = kind < 2;
        if (kind == 1 || kind == 2 || kind == 3)
            shape.openedBy = aSwitch();
        if (kind > 2)
            shape.closedBy = aSwitch();
        if (shape.closedBy == shape.openedBy)
            shape.closedBy.clear();
        hole.shapes.push_back(shape);
    }
}

void addCapsules(Hole& hole, Dice& dice) {
    for (Mover& mover : hole.movers) {
        mover.hazard = dice.oneIn(6);
        if (dice.oneIn(4))
            continue;
        mover.length = dice.real(1, maxBodyLength);
        mover.angle = dice.oneIn(3) ? 0 : dice.real(-180, 180);
        mover.turns = dice.between(-2, 2);
        mover.radius = dice.oneIn(4) ? mover.radius : dice.real(1, 5);
    }
}

bool bakes(RandomHole& made) {
    made.bake = bake(made.hole, made.planet, made.strength);
    return made.bake.playable();
}

}  // namespace

RandomHole randomHole(unsigned seed) {
    Dice dice(seed);
    for (;;) {
        RandomHole made;
        Planet& planet = made.planet;
        planet.gravity = dice.oneIn(4) ? dice.real(0.05, 2) : dice.real(2, dice.oneIn(8) ? 75 : 25);
        planet.drag = dice.oneIn(2) ? 0 : dice.real(0, dice.oneIn(6) ? 10 : 0.6);
        planet.wind = dice.oneIn(2) ? 0 : planet.gravity * dice.real(-0.4, 0.4);
        planet.friction = dice.oneIn(2) ? 1 : dice.real(0, 2);
        planet.materials["moss"] = {dice.real(0, 1), dice.real(0, 1.99)};
        planet.materials["steel"] = {dice.oneIn(2) ? 1.0 : 0.0, dice.oneIn(2) ? 0.0 : 1.0};
        made.strength = dice.oneIn(3) ? std::min(dice.real(10, 40), strengthRange.max) : 10;
        const Names solids{"grass", "rock", "sand", "ice", "rubber", "moss", "steel"};
        Names patches = solids;
        patches.push_back(dice.oneIn(2) ? "water" : "lava");
        made.hole = drawGround(solids, patches, dice);
        made.hole.edges = dice.oneIn(3) ? Edges::Out : Edges::Wall;
        addObstacles(made.hole, dice);
        if (bakes(made))
            return made;
    }
}

RandomHole randomHole(unsigned seed, const std::string& material, double gravity, bool bodies) {
    Dice dice(seed);
    for (;;) {
        RandomHole made;
        made.planet.gravity = gravity;
        made.hole = drawGround({material}, {material}, dice);
        made.hole.edges = Edges::Wall;
        while (bodies && made.hole.movers.empty())
            addObstacles(made.hole, dice);
        if (bakes(made))
            return made;
    }
}

RandomHole randomHoleWithIdeas(unsigned seed) {
    const RandomHole plain = randomHole(seed);
    Dice dice(~seed);
    for (;;) {
        RandomHole made{plain.hole, plain.planet, plain.strength, {}};
        for (const Shape& shape : made.hole.shapes)
            if (shape.material != "air" && dice.oneIn(5))
                made.planet.materials[shape.material].belt = dice.real(-5, 5);
            else if (shape.material != "air" && dice.oneIn(8))
                made.planet.materials[shape.material].kick = dice.real(0, 12);
        addFields(made.hole, made.planet.gravity, dice);
        addTriggers(made.hole, plain.bake.hole, dice);
        addGates(made.hole, dice);
        addCapsules(made.hole, dice);
        if (bakes(made))
            return made;
    }
}

HoleState randomState(const BakedHole& hole, Dice& dice) {
    return dice.oneIn(2) ? 0 : HoleState(dice.between(0, (1 << firstCoinBit) - 1)) & hole.stateBits();
}

std::vector<std::string> ideaNames() {
    return {"zone",           "syrup",  "well",    "black hole",      "portal",
            "switch",         "coin",   "door",    "bridge",          "break",
            "belt",           "spring", "capsule", "turning capsule", "hazardous mover",
            "rest in a field"};
}

std::set<std::string> ideasMet(const BakedHole& hole, const ShotTrace& trace) {
    std::set<std::string> met;
    const auto note = [&](bool so, const char* name) {
        if (so)
            met.insert(name);
    };
    for (const Event& event : trace.events)
        met.emplace(event.name());
    for (const Contact& contact : trace.contacts) {
        const BakedMaterial& material = hole.materials[std::size_t(contact.material)];
        note(material.belt != 0, "belt");
        note(material.kick != 0, "spring");
        if (const auto gate = std::ranges::find(hole.gates, contact.origin, &Gate::origin);
            gate != hole.gates.end())
            note(gate->breaks == 0, gate->closes != 0 ? "bridge" : "door");
        if (const auto body = std::ranges::find(hole.bodies, contact.origin, &Body::origin);
            body != hole.bodies.end())
            note(body->hazard || body->length != 0, body->hazard          ? "hazardous mover"
                                                    : body->turnRate != 0 ? "turning capsule"
                                                                          : "capsule");
    }
    const Ball& ended = trace.frames.back();
    for (std::size_t frame = 0; frame + 1 < trace.frames.size(); frame += 4) {
        const Pixel at = trace.frames[frame].pixel();
        for (std::size_t i = 0; i < hole.zones.size(); ++i)
            note((hole.featuresAt(at) >> i & 1) != 0, hole.zones[i].drag != 0 ? "syrup" : "zone");
        for (const BakedWell& well : hole.wells)
            note(std::hypot(at.x - well.centre.x, at.y - well.centre.y) < well.radius - 2, "well");
    }
    for (const Trigger& trigger : hole.triggers)
        note(trigger.effect == Trigger::Effect::Swallows && covers(trigger, ended.pixel()), "black hole");
    note(ended.status == Outcome::Rest && (hole.featuresAt(ended.pixel()) & feature::zones) != 0,
         "rest in a field");
    return met;
}

Pixel randomPlace(const BakedHole& hole, Dice& dice) {
    for (;;) {
        const Pixel pixel{dice.between(0, hole.width - 1), dice.between(-20, screenHeight - 1)};
        if (!hole.grid.at(pixel.x, pixel.y).solid())
            return dice.oneIn(5) ? pixel : dropBall(hole, pixel);
    }
}

}  // namespace sixiron::test
