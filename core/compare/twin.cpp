#include "core/compare/twin.hpp"

#include "core/compare/rules.hpp"
#include "core/compare/vector_math.hpp"
#include "core/terrain/bodies.hpp"

#include <box2d/box2d.h>
#include <mutex>

namespace sixiron {

using namespace vectors;

namespace {

// Box2D moves a body at most 2 units a step, and its skin and slop are fixed in units. At 16 px a unit the
// fastest ball still fits, and the slop is half of what it would be in metres.
constexpr double units = 1.0 / 16;
constexpr double unitsPerSecond = units * framesPerSecond;
constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

b2Vec2 toBox(Point point, double scale = units) {
    return {float(point.x * scale), float(point.y * scale)};
}

Point fromBox(b2Vec2 vector, double scale = units) {
    return {vector.x / scale, vector.y / scale};
}

/// What a fixture stands for.
struct Part {
    int material = 0;
    int body = -1;  ///< Index into BakedHole::bodies; -1 for the ground.

    std::uintptr_t packed() const { return std::uintptr_t(body + 1) << 4 | std::uintptr_t(material); }
    static Part unpack(std::uintptr_t bits) { return {int(bits & 15), int(bits >> 4) - 1}; }
};

void addFixture(b2Body& body, const b2Shape& shape, Part part) {
    b2FixtureDef definition;
    definition.shape = &shape;
    definition.userData.pointer = part.packed();
    body.CreateFixture(&definition);
}

/// The edge from `a` to `b`. Its neighbours keep the ball from catching on the joints.
void addEdge(b2Body& body, Point before, Point a, Point b, Point after, int material) {
    b2EdgeShape edge;
    edge.SetOneSided(toBox(before), toBox(a), toBox(b), toBox(after));
    addFixture(body, edge, {material});
}

void addLoop(b2Body& body, const Loop& loop) {
    const std::size_t count = loop.vertices.size();
    const auto vertex = [&](std::size_t i) { return loop.vertices[i % count].toPoint(); };
    for (std::size_t i = 0; i < count; ++i)
        if (vertex(i) != vertex(i + 1))
            addEdge(body, vertex(i + count - 1), vertex(i), vertex(i + 1), vertex(i + 2), loop.materials[i]);
}

/// The walls reach higher than a ball can fly before the timeout. They come in pieces that grow with the
/// height, since a float cannot place a contact exactly on one very long edge.
void addWalls(b2Body& body, double width) {
    double bottom = 2 * screenHeight;
    for (double top = -screenHeight; bottom > -speedLimit * timeoutFrames; top *= 4) {
        addEdge(body, {0, top - 1}, {0, top}, {0, bottom}, {0, bottom + 1}, wallMaterial);
        addEdge(body, {width, bottom + 1}, {width, bottom}, {width, top}, {width, top - 1}, wallMaterial);
        bottom = top;
    }
}

/// Edges have a skin that the ball's radius allows for, so a disc needs the same.
void addDisc(b2Body& body, Point centre, const Disc& disc, Part part) {
    b2CircleShape circle;
    circle.m_p = toBox(centre);
    circle.m_radius = float(disc.radius * units) + b2_polygonRadius;
    addFixture(body, circle, part);
}

/// Box2D fills its table of contact types at the first contact, without a lock.
void fillContactTable() {
    b2World world({0, 0});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    for (int i = 0; i < 2; ++i)
        addDisc(*world.CreateBody(&definition), {}, {1}, {});
    world.Step(0, 1, 1);
}

std::optional<Pixel> nearestFreePixel(const BakedHole& hole, Point point) {
    std::optional<Pixel> nearest;
    double least = 2;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx) {
            const Pixel pixel{int(std::floor(point.x)) + dx, int(std::floor(point.y)) + dy};
            const double away = norm(Point{pixel.x + 0.5, pixel.y + 0.5} - point);
            if (away < least && !hole.grid.at(pixel.x, pixel.y).solid()) {
                least = away;
                nearest = pixel;
            }
        }
    return nearest;
}

}  // namespace

class Twin::World final : b2ContactListener {
public:
    World(const Bake& bake, TwinOptions options);
    TwinEnd play(Lie lie, Shot shot, Trajectory* path);

private:
    void PreSolve(b2Contact* contact, const b2Manifold*) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    void stepFrame(int clock);
    void placeMovers(int clock);
    void limitSpeed();
    void reach(Point point);
    void record(b2Contact& contact, b2Vec2 before, b2Vec2 after);
    Part partOf(b2Contact& contact) const;
    const Body* bodyOf(Part part) const {
        return part.body < 0 ? nullptr : &hole_.bodies[std::size_t(part.body)];
    }
    Motion motion() const;

    const BakedHole& hole_;
    TwinOptions options_;
    Point pull_;   ///< Gravity and wind, px/frame².
    double keep_;  ///< Share of the velocity that drag leaves each frame.
    b2World world_;
    b2Body* ball_ = nullptr;
    std::vector<std::pair<std::size_t, b2Body*>> movers_;  ///< With their indices in BakedHole::bodies.

    TwinEnd end_;  ///< While the ball moves, `at` is the last place where it was seen.
    unsigned insideMovers_ = 0;
    Trajectory* path_ = nullptr;
};

Twin::World::World(const Bake& bake, TwinOptions options)
    : hole_(bake.hole), options_{options.spin, std::max(options.stepsPerFrame, 1)},
      pull_(acceleration(hole_.constants)), keep_(1 - hole_.constants.drag.toDouble()),
      world_(toBox(pull_, unitsPerSecond * framesPerSecond * options_.stepsPerFrame)) {
    static std::once_flag filled;
    std::call_once(filled, fillContactTable);
    world_.SetAllowSleeping(false);
    // The impulse that holds up the first step's gravity would be given again in the second, which has none.
    world_.SetWarmStarting(options_.stepsPerFrame == 1);
    world_.SetContactListener(this);

    b2BodyDef definition;
    b2Body& ground = *world_.CreateBody(&definition);
    for (const Loop& loop : bake.outline)
        addLoop(ground, loop);
    if (hole_.walls)
        addWalls(ground, hole_.width);

    definition.type = b2_kinematicBody;
    for (std::size_t i = 0; i < hole_.bodies.size(); ++i) {
        const Body& body = hole_.bodies[i];
        if (body.breakable())
            addDisc(ground, motionOf(body.knots[0]).at, body.disc, {bumperMaterial, int(i)});
        else
            addDisc(*movers_.emplace_back(i, world_.CreateBody(&definition)).second, {}, body.disc,
                    {bumperMaterial, int(i)});
    }

    definition.type = b2_dynamicBody;
    definition.fixedRotation = !options_.spin;
    ball_ = world_.CreateBody(&definition);
    // An edge's skin is two slops thick and a resting body sinks one into it.
    b2CircleShape circle;
    circle.m_radius = float(ballRadius * units) - b2_linearSlop;
    ball_->CreateFixture(&circle, 1);
}

TwinEnd Twin::World::play(Lie lie, Shot shot, Trajectory* path) {
    const Motion start = toMotion(launch(hole_, lie, shot));
    // Disabling the ball drops the contacts of the last shot.
    ball_->SetEnabled(false);
    ball_->SetTransform(toBox(start.at), 0);
    ball_->SetLinearVelocity(toBox(start.velocity, unitsPerSecond));
    ball_->SetAngularVelocity(0);
    ball_->SetEnabled(true);
    end_ = {.at = start.at, .state = lie.state};
    insideMovers_ = ~0U;
    placeMovers(shot.clock);
    path_ = path;
    if (path)
        path->launched = start;

    // A ball at the top of its path is slow for one frame, never for two.
    const double restSpeed = 0.005 * norm(pull_);
    int slowFrames = 0;
    while (end_.outcome == Outcome::Moving) {
        stepFrame(shot.clock + end_.frames + 1);
        ++end_.frames;
        const Motion now = motion();
        const double rim = std::abs(ball_->GetAngularVelocity()) * ballRadius / framesPerSecond;
        slowFrames = norm(now.velocity) + rim < restSpeed ? slowFrames + 1 : 0;
        if (end_.outcome == Outcome::Moving && slowFrames == 2)
            end_.outcome = Outcome::Rest;
        if (end_.outcome == Outcome::Moving && end_.frames == timeoutFrames)
            end_.outcome = Outcome::Timeout;
        if (path) {
            path->frames.push_back({end_.at, now.velocity});
            path->states.push_back(end_.state);
        }
    }
    return end_;
}

void Twin::World::stepFrame(int clock) {
    const float seconds = 1.0F / float(framesPerSecond * options_.stepsPerFrame);
    placeMovers(clock);
    limitSpeed();
    for (int step = 0; step < options_.stepsPerFrame && end_.outcome == Outcome::Moving; ++step) {
        // Box2D divides the velocity by 1 + seconds * damping.
        ball_->SetLinearDamping(step == 0 ? float(1 / keep_ - 1) / seconds : 0);
        ball_->SetGravityScale(step == 0 ? 1 : 0);
        world_.Step(seconds, velocityIterations, positionIterations);
        reach(motion().at);
    }
}

/// Each mover passes through its baked place in the middle of the frame.
void Twin::World::placeMovers(int clock) {
    for (const auto& [i, body] : movers_) {
        const Motion mover = motionOf(poseAt(hole_.bodies[i], clock));
        const Point from = mover.at - mover.velocity * 0.5;
        body->SetTransform(toBox(from), 0);
        body->SetLinearVelocity(toBox(mover.velocity, unitsPerSecond));
        if (norm(end_.at - from) > hole_.bodies[i].disc.radius + ballRadius + b2_linearSlop / units)
            insideMovers_ &= ~(1U << i);
    }
}

/// Lowers the velocity so far that it is within the limit after this frame's gravity, wind and drag.
void Twin::World::limitSpeed() {
    const Point velocity = motion().velocity;
    const double top = speedLimit / keep_;
    const Point limited{std::clamp(velocity.x, -top - pull_.x, top - pull_.x),
                        std::clamp(velocity.y, -top - pull_.y, top - pull_.y)};
    if (limited != velocity)
        ball_->SetLinearVelocity(toBox(limited, unitsPerSecond));
}

/// Follows the ball to its next known place, which a fast one may reach in the middle of a step.
void Twin::World::reach(Point point) {
    if (end_.outcome != Outcome::Moving)
        return;
    const std::optional<Crossing> crossing = findCrossing(hole_, end_.at, point);
    end_.at = crossing ? crossing->at : point;
    if (crossing)
        end_.outcome = crossing->outcome;
}

void Twin::World::PreSolve(b2Contact* contact, const b2Manifold*) {
    const Part part = partOf(*contact);
    if (const Body* body = bodyOf(part);
        body && (body->breakable() ? end_.state & body->breaks : insideMovers_ >> part.body & 1) != 0) {
        contact->SetEnabled(false);
        return;
    }
    // Left alone, Box2D would mix the ball's values with the surface's.
    const BakedMaterial& material = hole_.materials[std::size_t(part.material)];
    contact->SetFriction(float(material.friction) / 256);
    contact->SetRestitution(float(material.restitution) / 256);
    contact->SetRestitutionThreshold(float(material.softLimit * unitsPerSecond / 256));

    reach(motion().at);
    if (material.ending == Ending::Hazard && end_.outcome == Outcome::Moving) {
        record(*contact, ball_->GetLinearVelocity(), ball_->GetLinearVelocity());
        end_.outcome = Outcome::Hazard;
    }
}

void Twin::World::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (end_.outcome != Outcome::Moving)
        return;
    const Part part = partOf(*contact);
    if (bodyOf(part))
        insideMovers_ |= 1U << part.body;
    if (impulse->normalImpulses[0] <= 0)
        return;
    if (bodyOf(part))
        end_.state |= bodyOf(part)->breaks;
    if (!path_)
        return;
    const b2Vec2 after = ball_->GetLinearVelocity();
    record(*contact, after, after);
    Impact& impact = path_->impacts.back();
    const Point tangent{impact.normal.y, -impact.normal.x};
    const Point push = impact.normal * impulse->normalImpulses[0] + tangent * impulse->tangentImpulses[0];
    impact.before = impact.after - push * (1 / (ball_->GetMass() * unitsPerSecond));
}

void Twin::World::record(b2Contact& contact, b2Vec2 before, b2Vec2 after) {
    if (!path_)
        return;
    // The manifold is worked out where the ball touched, since the step has moved it on.
    const b2Transform ball(toBox(end_.at), b2Rot(0));
    const bool ballFirst = contact.GetFixtureA()->GetBody() == ball_;
    const b2Transform& other =
        (ballFirst ? contact.GetFixtureB() : contact.GetFixtureA())->GetBody()->GetTransform();
    b2WorldManifold manifold;
    manifold.Initialize(contact.GetManifold(), ballFirst ? ball : other, 0, ballFirst ? other : ball, 0);
    const Part part = partOf(contact);
    path_->impacts.push_back({.frame = end_.frames,
                              .origin = bodyOf(part) ? bodyOf(part)->origin : Origin{},
                              .material = part.material,
                              .at = end_.at,
                              .normal = fromBox(manifold.normal, ballFirst ? -1 : 1),
                              .before = fromBox(before, unitsPerSecond),
                              .after = fromBox(after, unitsPerSecond)});
}

Part Twin::World::partOf(b2Contact& contact) const {
    b2Fixture* fixture =
        contact.GetFixtureA()->GetBody() == ball_ ? contact.GetFixtureB() : contact.GetFixtureA();
    return Part::unpack(fixture->GetUserData().pointer);
}

Motion Twin::World::motion() const {
    return {fromBox(ball_->GetPosition()), fromBox(ball_->GetLinearVelocity(), unitsPerSecond)};
}

Twin::Twin(const Bake& bake, TwinOptions options) : world_(std::make_unique<World>(bake, options)) {}

Twin::~Twin() = default;

TwinEnd Twin::play(Lie lie, Shot shot) {
    return world_->play(lie, shot, nullptr);
}

Trajectory Twin::trace(Lie lie, Shot shot) {
    Trajectory path;
    path.outcome = world_->play(lie, shot, &path).outcome;
    return path;
}

std::vector<Trajectory> traceTwinShots(const Bake& bake, Lie lie, std::span<const Shot> shots,
                                       TwinOptions options) {
    Twin twin(bake, options);
    std::vector<Trajectory> paths;
    for (const Shot& shot : shots) {
        const Trajectory& path = paths.emplace_back(twin.trace(lie, shot));
        if (path.outcome == Outcome::Holed)
            break;
        lie.state = path.states.back();
        if (path.outcome == Outcome::Rest)
            lie.at = nearestFreePixel(bake.hole, path.end()).value_or(lie.at);
    }
    return paths;
}

}  // namespace sixiron
