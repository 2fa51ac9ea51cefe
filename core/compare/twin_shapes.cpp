#include "core/compare/twin_shapes.hpp"

#include "core/compare/rules.hpp"
#include "core/compare/vector_math.hpp"

#include <mutex>

namespace sixiron::twin {

using namespace vectors;

namespace {

void addFixture(b2Body& body, const b2Shape& shape, Part part) {
    b2FixtureDef definition;
    definition.shape = &shape;
    definition.userData.pointer = std::uintptr_t(part.gate + 1) << 16 | std::uintptr_t(part.body + 1) << 8 |
                                  std::uintptr_t(part.material);
    body.CreateFixture(&definition);
}

/// The edge from `a` to `b`. Its neighbours keep the ball from catching on the joints.
void addEdge(b2Body& body, Point before, Point a, Point b, Point after, Part part) {
    b2EdgeShape edge;
    edge.SetOneSided(toBox(before), toBox(a), toBox(b), toBox(after));
    addFixture(body, edge, part);
}

/// A wall from `bottom` to higher than a ball can fly before the timeout. It comes in pieces that grow with
/// the height, since a float cannot place a contact exactly on one very long edge.
void addWall(b2Body& body, double x, double bottom, bool facesRight, Part part) {
    for (double top = -screenHeight; bottom > -speedLimit * timeoutFrames; top *= 4) {
        if (facesRight)
            addEdge(body, {x, top - 1}, {x, top}, {x, bottom}, {x, bottom + 1}, part);
        else
            addEdge(body, {x, bottom + 1}, {x, bottom}, {x, top}, {x, top - 1}, part);
        bottom = top;
    }
}

void addLoop(b2Body& body, const Loop& loop, int gate) {
    const std::size_t count = loop.vertices.size();
    const auto vertex = [&](std::size_t i) { return loop.vertices[i % count].toPoint(); };
    for (std::size_t i = 0; i < count; ++i) {
        const Point a = vertex(i);
        const Point b = vertex(i + 1);
        const bool fromTop = a.y == -outlineMargin;
        const bool toTop = b.y == -outlineMargin;
        if (a == b || (fromTop && toTop))
            continue;
        addEdge(body, fromTop ? a - Point{0, 1} : vertex(i + count - 1), a, b,
                toTop ? b - Point{0, 1} : vertex(i + 2), {loop.materials[i], -1, gate});
        if (fromTop || toTop)
            addWall(body, a.x, -outlineMargin, fromTop, {loop.materials[i], -1, gate});
    }
}

/// Edges have a skin that the ball's radius allows for, so a disc needs the same. A capsule is an edge with
/// the disc's radius for its skin.
void addRound(b2Body& body, Point centre, const Disc& disc, int length, Part part) {
    b2CircleShape circle;
    circle.m_p = toBox(centre);
    b2EdgeShape capsule;
    capsule.SetTwoSided(toBox(centre - Point{length / 2.0, 0}), toBox(centre + Point{length / 2.0, 0}));
    circle.m_radius = capsule.m_radius = float(disc.radius * units) + b2_polygonRadius;
    addFixture(body, length == 0 ? static_cast<b2Shape&>(circle) : capsule, part);
}

/// Box2D fills its table of contact types at the first contact, without a lock.
void fillContactTable() {
    b2World world({0, 0});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    for (int i = 0; i < 2; ++i)
        addRound(*world.CreateBody(&definition), {}, {1}, 0, {});
    world.Step(0, 1, 1);
}

}  // namespace

Part Part::of(b2Fixture& fixture) {
    const std::uintptr_t bits = fixture.GetUserData().pointer;
    return {int(bits & 255), int(bits >> 8 & 255) - 1, int(bits >> 16) - 1};
}

Bodies addHole(b2World& world, const Bake& bake, bool spin) {
    static std::once_flag filled;
    std::call_once(filled, fillContactTable);

    const BakedHole& hole = bake.hole;
    b2BodyDef definition;
    b2Body& ground = *world.CreateBody(&definition);
    for (const Loop& loop : bake.outline)
        addLoop(ground, loop, -1);
    for (std::size_t i = 0; i < bake.gates.size(); ++i)
        for (const Loop& loop : bake.gates[i].outline)
            addLoop(ground, loop, int(i));
    if (hole.walls) {
        addWall(ground, 0, 2 * screenHeight, true, {wallMaterial});
        addWall(ground, hole.width, 2 * screenHeight, false, {wallMaterial});
    }

    Bodies bodies;
    definition.type = b2_kinematicBody;
    for (std::size_t i = 0; i < hole.bodies.size(); ++i) {
        const Body& body = hole.bodies[i];
        if (body.breakable())
            addRound(ground, motionOf(body.knots[0]).at, body.disc, 0, {bumperMaterial, int(i)});
        else
            addRound(*bodies.movers.emplace_back(&body, world.CreateBody(&definition)).second, {}, body.disc,
                     body.length, {bumperMaterial, int(i)});
    }

    definition.type = b2_dynamicBody;
    definition.fixedRotation = !spin;
    bodies.ball = world.CreateBody(&definition);
    // An edge's skin is two slops thick and a resting body sinks one into it.
    b2CircleShape circle;
    circle.m_radius = float(ballRadius * units) - b2_linearSlop;
    bodies.ball->CreateFixture(&circle, 1);
    return bodies;
}

}  // namespace sixiron::twin
