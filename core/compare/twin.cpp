#include "core/compare/twin.hpp"

#include "core/compare/rules.hpp"
#include "core/compare/vector_math.hpp"
#include "core/engine/contact.hpp"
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
// It also turns a body at most a quarter in a step, which rolls the ball 3.9 px. The fastest ball goes 28.3.
constexpr int spinStepsPerFrame = 8;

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

/// A wall from `bottom` to higher than a ball can fly before the timeout. It comes in pieces that grow with
/// the height, since a float cannot place a contact exactly on one very long edge.
void addWall(b2Body& body, double x, double bottom, bool facesRight, int material) {
    for (double top = -screenHeight; bottom > -speedLimit * timeoutFrames; top *= 4) {
        if (facesRight)
            addEdge(body, {x, top - 1}, {x, top}, {x, bottom}, {x, bottom + 1}, material);
        else
            addEdge(body, {x, bottom + 1}, {x, bottom}, {x, top}, {x, top - 1}, material);
        bottom = top;
    }
}

void addLoop(b2Body& body, const Loop& loop) {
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
                toTop ? b - Point{0, 1} : vertex(i + 2), loop.materials[i]);
        if (fromTop || toTop)
            addWall(body, a.x, -outlineMargin, fromTop, loop.materials[i]);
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
    void crush();
    Point wayOut(std::size_t body, Point centre) const;
    void limitSpeed();
    void reach(Point point);
    void record(b2Contact& contact, b2Vec2 before, b2Vec2 after);
    Point normalOf(b2Contact& contact) const;
    b2Fixture& otherOf(b2Contact& contact) const {
        return *(contact.GetFixtureA()->GetBody() == ball_ ? contact.GetFixtureB() : contact.GetFixtureA());
    }
    Part partOf(b2Contact& contact) const { return Part::unpack(otherOf(contact).GetUserData().pointer); }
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

    TwinEnd end_;           ///< While the ball moves, `at` is the last place where it was seen.
    bool onMover_ = false;  ///< In this frame a mover has pushed the ball.
    bool gripped_ = false;  ///< And so has ground that could hold it alone.
    Trajectory* path_ = nullptr;
};

Twin::World::World(const Bake& bake, TwinOptions options)
    : hole_(bake.hole),
      options_{options.spin, std::max(options.stepsPerFrame, options.spin ? spinStepsPerFrame : 1)},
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
    if (hole_.walls) {
        addWall(ground, 0, 2 * screenHeight, true, wallMaterial);
        addWall(ground, hole_.width, 2 * screenHeight, false, wallMaterial);
    }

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
    const Ball launched = launch(hole_, lie, shot);
    const Motion start = toMotion(launched);
    // Disabling the ball drops the contacts of the last shot.
    ball_->SetEnabled(false);
    ball_->SetTransform(toBox(start.at), 0);
    ball_->SetLinearVelocity(toBox(start.velocity, unitsPerSecond));
    ball_->SetAngularVelocity(0);
    ball_->SetEnabled(true);
    end_ = {.at = start.at, .state = lie.state};
    path_ = path;
    if (path)
        path->launched = start;

    // A ball at the top of its path is slow for one frame, never for two.
    const double restSpeed = 0.005 * norm(pull_);
    int slowFrames = 0;
    while (end_.outcome == Outcome::Moving) {
        stepFrame(launched.clock + end_.frames + 1);
        ++end_.frames;
        const Motion now = motion();
        const double rim = std::abs(ball_->GetAngularVelocity()) * ballRadius / framesPerSecond;
        slowFrames = norm(now.velocity) + rim < restSpeed ? slowFrames + 1 : 0;
        if (end_.outcome == Outcome::Moving && slowFrames >= 2 && (gripped_ || !onMover_))
            end_.outcome = Outcome::Rest;
        if (end_.outcome == Outcome::Moving && slowFrames == patience)
            crush();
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
    onMover_ = gripped_ = false;
    for (int step = 0; step < options_.stepsPerFrame && end_.outcome == Outcome::Moving; ++step) {
        // Box2D divides the velocity by 1 + seconds * damping.
        ball_->SetLinearDamping(step == 0 ? float(1 / keep_ - 1) / seconds : 0);
        ball_->SetGravityScale(step == 0 ? 1 : 0);
        world_.Step(seconds, velocityIterations, positionIterations);
        reach(motion().at);
    }
    for (const auto& [i, body] : movers_)
        if (end_.outcome == Outcome::Moving && norm(wayOut(i, fromBox(body->GetPosition()))) > 1)
            crush();
}

void Twin::World::crush() {
    end_.outcome = Outcome::Hazard;
    if (path_)
        path_->crushed = true;
}

/// The shortest move that frees the ball from a body whose centre is here.
Point Twin::World::wayOut(std::size_t body, Point centre) const {
    const Point away = motion().at - centre;
    const double depth = hole_.bodies[body].disc.radius + ballRadius - norm(away);
    return depth <= 0 ? Point{} : norm(away) == 0 ? Point{0, -depth} : away * (depth / norm(away));
}

/// Each mover reaches its baked place at the end of the frame. Those are whole pixels, so it jumps a little
/// between frames, and takes with it a ball that is in the way.
void Twin::World::placeMovers(int clock) {
    for (const auto& [i, body] : movers_) {
        const Point velocity = motionOf(poseAt(hole_.bodies[i], clock - 1)).velocity;
        const Point from = motionOf(poseAt(hole_.bodies[i], clock)).at - velocity;
        const Point out = wayOut(i, from);
        if (const double depth = norm(out); depth > 0.25)
            ball_->SetTransform(toBox(motion().at + out * std::min(1.0, 1 / depth)), ball_->GetAngle());
        body->SetTransform(toBox(from), 0);
        body->SetLinearVelocity(toBox(velocity, unitsPerSecond));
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
    const HoleState breaks = bodyOf(part) ? bodyOf(part)->breaks : 0;
    if ((end_.state & breaks) != 0) {
        contact->SetEnabled(false);
        return;
    }
    reach(motion().at);

    // Left alone, Box2D would mix the ball's values with the surface's.
    const BakedMaterial& material = hole_.materials[std::size_t(part.material)];
    const Point out = normalOf(*contact);
    const int normal = sixiron::normalOf(std::llround(out.x * 1e6), std::llround(out.y * 1e6));
    const Point velocity = motion().velocity;
    const b2Vec2 surface = otherOf(*contact).GetBody()->GetLinearVelocity();
    const double approach = std::max(inner(fromBox(surface, unitsPerSecond) - velocity, out), 1e-9);
    contact->SetFriction(float(frictionAt(end_.frames + 1, material, normal, velocity.y < 0)) / 256);
    contact->SetRestitution(
        float(std::min<double>(material.restitution,
                               hole_.constants.reboundLimit(end_.frames + 1) / approach)) /
        256);
    contact->SetRestitutionThreshold(breaks != 0 ? 0 : float(material.softLimit * unitsPerSecond / 256));
    gripped_ = gripped_ || material.grips(normal);

    if (material.ending == Ending::Hazard && end_.outcome == Outcome::Moving) {
        record(*contact, ball_->GetLinearVelocity(), ball_->GetLinearVelocity());
        end_.outcome = Outcome::Hazard;
    }
}

void Twin::World::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (end_.outcome != Outcome::Moving)
        return;
    const Part part = partOf(*contact);
    if (impulse->normalImpulses[0] <= 0)
        return;
    if (const Body* body = bodyOf(part)) {
        end_.state |= body->breaks;
        onMover_ = onMover_ || !body->breakable();
    }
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
    const Part part = partOf(contact);
    path_->impacts.push_back({.frame = end_.frames,
                              .origin = bodyOf(part) ? bodyOf(part)->origin : Origin{},
                              .material = part.material,
                              .at = end_.at,
                              .normal = normalOf(contact),
                              .before = fromBox(before, unitsPerSecond),
                              .after = fromBox(after, unitsPerSecond)});
}

/// From the surface to the ball. It is worked out where the ball touched, since the step may have moved it
/// on.
Point Twin::World::normalOf(b2Contact& contact) const {
    const b2Transform ball(toBox(end_.at), b2Rot(0));
    const bool ballFirst = contact.GetFixtureA()->GetBody() == ball_;
    const b2Transform& other = otherOf(contact).GetBody()->GetTransform();
    b2WorldManifold manifold;
    manifold.Initialize(contact.GetManifold(), ballFirst ? ball : other, 0, ballFirst ? other : ball, 0);
    return fromBox(manifold.normal, ballFirst ? -1 : 1);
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
