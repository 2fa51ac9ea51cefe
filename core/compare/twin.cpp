#include "core/compare/twin.hpp"

#include "core/compare/referee.hpp"
#include "core/compare/rules.hpp"
#include "core/compare/true_shapes.hpp"
#include "core/compare/twin_shapes.hpp"
#include "core/compare/vector_math.hpp"
#include "core/engine/contact.hpp"
#include "core/terrain/bodies.hpp"

#include <numbers>
#include <utility>

namespace sixiron {

using namespace twin;
using namespace vectors;

namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;
// Box2D turns a body at most a quarter in a step, which rolls the ball 3.9 px. The fastest ball goes 28.3.
constexpr int spinStepsPerFrame = 8;
/// Box2D's angle for one step of a normal. It turns from x to y, which on the screen is clockwise.
constexpr double radians = -2 * std::numbers::pi / normalCount;
/// Under this speed into a surface, in px/frame, floats cannot tell whether the ball is going in.
constexpr double leastApproach = 1e-4;

/// One in a gate is taken only if there is no other, as when the gate has closed on the ball.
std::optional<Pixel> nearestFreePixel(const BakedHole& hole, Point point, HoleState state) {
    constexpr double furthest = 2;
    std::optional<Pixel> nearest;
    double least = 2 * furthest;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx) {
            const Pixel pixel{int(std::floor(point.x)) + dx, int(std::floor(point.y)) + dy};
            const double away = norm(Point{pixel.x + 0.5, pixel.y + 0.5} - point);
            const bool inGate = std::ranges::any_of(
                hole.gates, [&](const Gate& gate) { return gate.isThere(state) && gate.at(pixel).solid(); });
            const double cost = away + (inGate ? furthest : 0);
            if (away < furthest && cost < least && !hole.grid.at(pixel.x, pixel.y).solid()) {
                least = cost;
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
    void findForces();
    void limitSpeed();
    void crush();
    void setResponse(b2Contact& contact, const BakedMaterial& material, bool breaks);
    void record(b2Contact& contact, b2Vec2 before, b2Vec2 after);

    Point wayOut(const Body& body, const b2Body& placed) const;
    Point normalOf(b2Contact& contact) const;
    b2Fixture& otherOf(b2Contact& contact) const {
        return *(contact.GetFixtureA()->GetBody() == ball_ ? contact.GetFixtureB() : contact.GetFixtureA());
    }
    Part partOf(b2Contact& contact) const { return Part::of(otherOf(contact)); }
    const Body* bodyOf(Part part) const {
        return part.body < 0 ? nullptr : &hole_.bodies[std::size_t(part.body)];
    }
    const Gate* gateOf(Part part) const {
        return part.gate < 0 ? nullptr : &hole_.gates[std::size_t(part.gate)];
    }
    Motion motion() const;

    const Bake& bake_;
    const BakedHole& hole_;
    TwinOptions options_;
    b2World world_;
    Bodies bodies_;
    b2Body* ball_;

    Referee referee_;
    Trajectory* path_ = nullptr;
    int frame_ = 0;

    // Of this frame:
    Point pull_;                      ///< Gravity, wind and the fields, px/frame².
    double keep_ = 1;                 ///< Share of the velocity that drag leaves.
    std::optional<b2Vec2> unpulled_;  ///< The velocity before those two, in the step that applies them.
    bool pushed_ = false;             ///< Something has pushed the ball.
    bool onMover_ = false;            ///< A mover has.
    bool gripped_ = false;            ///< It has touched ground that could hold it alone.
};

Twin::World::World(const Bake& bake, TwinOptions options)
    : bake_(bake), hole_(bake.hole),
      options_{options.spin, std::max(options.stepsPerFrame, options.spin ? spinStepsPerFrame : 1)},
      world_({0, 0}), bodies_(addHole(world_, bake, options.spin)), ball_(bodies_.ball),
      referee_(bake, {}, 0) {
    world_.SetAllowSleeping(false);
    // The impulse that holds up the first step's gravity would be given again in the second, which has none.
    world_.SetWarmStarting(options_.stepsPerFrame == 1);
    world_.SetContactListener(this);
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
    referee_ = Referee(bake_, start.at, lie.state);
    path_ = path;

    // A ball at the top of its path is slow for one frame, never for two.
    const double restSpeed = 0.005 * norm(acceleration(hole_.constants));
    Outcome& outcome = referee_.outcome;
    int slowFrames = 0;
    for (frame_ = 0; outcome == Outcome::Moving; ++frame_) {
        stepFrame(launched.clock + frame_ + 1);
        const Motion now = motion();
        const double rim = std::abs(ball_->GetAngularVelocity()) * ballRadius / framesPerSecond;
        slowFrames = pushed_ && norm(now.velocity) + rim < restSpeed ? slowFrames + 1 : 0;
        if (outcome == Outcome::Moving && slowFrames >= 2 && (gripped_ || !onMover_))
            outcome = Outcome::Rest;
        if (outcome == Outcome::Moving && slowFrames == patience)
            crush();
        if (outcome == Outcome::Moving && frame_ + 1 == timeoutFrames)
            outcome = Outcome::Timeout;
        if (path) {
            path->frames.push_back({referee_.at, now.velocity});
            path->states.push_back(referee_.state);
        }
    }
    if (path) {
        path->launched = start;
        path->events = referee_.events;
    }
    return {outcome, referee_.at, frame_, referee_.state};
}

void Twin::World::stepFrame(int clock) {
    const float seconds = 1.0F / float(framesPerSecond * options_.stepsPerFrame);
    findForces();
    placeMovers(clock);
    limitSpeed();
    pushed_ = onMover_ = gripped_ = false;
    for (int step = 0; step < options_.stepsPerFrame && referee_.isFollowing(); ++step) {
        // Box2D divides the velocity by 1 + seconds * damping.
        ball_->SetLinearDamping(step == 0 ? float(1 / keep_ - 1) / seconds : 0);
        ball_->SetGravityScale(step == 0 ? 1 : 0);
        unpulled_ = step == 0 ? std::optional(ball_->GetLinearVelocity()) : std::nullopt;
        world_.Step(seconds, velocityIterations, positionIterations);
        referee_.follow(motion(), frame_);
    }
    if (const std::optional<Motion> exit = std::exchange(referee_.exit, std::nullopt)) {
        ball_->SetTransform(toBox(exit->at), ball_->GetAngle());
        ball_->SetLinearVelocity(toBox(exit->velocity, unitsPerSecond));
        return;
    }
    for (const auto& [body, placed] : bodies_.movers)
        if (referee_.isFollowing() && !body->hazard && norm(wayOut(*body, *placed)) > 1)
            crush();
}

void Twin::World::crush() {
    referee_.outcome = Outcome::Hazard;
    if (path_)
        path_->crushed = true;
}

/// The shortest move that frees the ball from a mover.
Point Twin::World::wayOut(const Body& body, const b2Body& placed) const {
    const Point away =
        awayFrom(body, fromBox(placed.GetPosition()), placed.GetAngle() / radians, motion().at);
    const double depth = body.disc.radius + ballRadius - norm(away);
    return depth <= 0 ? Point{} : norm(away) == 0 ? Point{0, -depth} : away * (depth / norm(away));
}

/// The engine has a mover at its baked place all through a frame, so here it passes that in the middle. Those
/// are whole pixels, so it jumps a little between frames, and takes with it a ball that is in the way.
void Twin::World::placeMovers(int clock) {
    for (const auto& [body, placed] : bodies_.movers) {
        const Point velocity = motionOf(poseAt(*body, clock - 1)).velocity;
        const Pose end = poseAt(*body, clock);
        placed->SetTransform(toBox(motionOf(end).at - velocity * 0.5),
                             float((end.angle - body->turnRate * 0.5) * radians));
        placed->SetLinearVelocity(toBox(velocity, unitsPerSecond));
        placed->SetAngularVelocity(float(body->turnRate * radians * framesPerSecond));
        const Point out = wayOut(*body, *placed);
        if (const double depth = norm(out); depth > 0.25 && !body->hazard)
            ball_->SetTransform(toBox(motion().at + out * std::min(1.0, 1 / depth)), ball_->GetAngle());
    }
}

/// The fields where the ball is at the start of a frame act all through it.
void Twin::World::findForces() {
    const TrueFields fields = frame_ + 1 < calmFrom
                                  ? fieldsAt(bake_, motion().at)
                                  : TrueFields{.drag = static_cast<int>(hole_.constants.drag.raw())};
    pull_ = acceleration(hole_.constants) + fields.pull;
    keep_ = 1 - Fixed::fromRaw(fields.drag).toDouble();
    world_.SetGravity(toBox(pull_, unitsPerSecond * framesPerSecond * options_.stepsPerFrame));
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

void Twin::World::PreSolve(b2Contact* contact, const b2Manifold*) {
    // A fast ball gets here in the middle of a step, and may have set a switch on its way.
    referee_.follow(motion(), frame_);
    const Part part = partOf(*contact);
    const Body* body = bodyOf(part);
    const Gate* gate = gateOf(part);
    if (referee_.exit || (body && (referee_.state & body->breaks) != 0) ||
        (gate && !referee_.blocks(std::size_t(part.gate)))) {
        contact->SetEnabled(false);
        return;
    }

    const BakedMaterial& material = hole_.materials[std::size_t(part.material)];
    setResponse(*contact, material, (body && body->breakable()) || (gate && gate->breaks != 0));
    if ((material.ending == Ending::Hazard || (body && body->hazard)) && referee_.isFollowing()) {
        record(*contact, ball_->GetLinearVelocity(), ball_->GetLinearVelocity());
        referee_.outcome = Outcome::Hazard;
    }
}

/// Left alone, Box2D would mix the ball's values with the surface's.
void Twin::World::setResponse(b2Contact& contact, const BakedMaterial& material, bool breaks) {
    const Point out = normalOf(contact);
    const int normal = sixiron::normalOf(std::llround(out.x * 1e6), std::llround(out.y * 1e6));
    gripped_ = gripped_ || material.grips(normal);

    // Box2D asks about the contacts that it starts a step with before it applies gravity and drag.
    const Point velocity =
        unpulled_ == ball_->GetLinearVelocity() ? (motion().velocity + pull_) * keep_ : motion().velocity;
    const b2Vec2 surface = otherOf(contact).GetBody()->GetLinearVelocityFromWorldPoint(ball_->GetPosition());
    const double approach = inner(fromBox(surface, unitsPerSecond) - velocity, out);
    const Response response = responseOf(material, hole_.constants, frame_ + 1, normal, velocity.y < 0);

    // A kick is more restitution, which must not earn more friction.
    const double restitution =
        std::min<double>(response.restitution, response.reboundLimit / std::max(approach, 1e-9)) / 256;
    const double kick = approach < leastApproach ? 0 : response.kick / approach / 256;
    contact.SetRestitution(float(restitution + kick));
    contact.SetFriction(float(response.friction / 256.0 * (1 + restitution) / (1 + restitution + kick)));
    contact.SetRestitutionThreshold(breaks ? 0 : float(response.softLimit * unitsPerSecond / 256));
    // Box2D's tangent runs anticlockwise round the ground.
    contact.SetTangentSpeed(float(-response.belt * unitsPerSecond / 256));
}

void Twin::World::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (!referee_.isFollowing() || impulse->normalImpulses[0] <= 0)
        return;
    const Part part = partOf(*contact);
    pushed_ = true;
    if (const Body* body = bodyOf(part)) {
        referee_.state |= body->breaks;
        onMover_ = onMover_ || !body->breakable();
    }
    if (const Gate* gate = gateOf(part))
        referee_.set(gate->breaks, gate->origin, frame_);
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
    path_->impacts.push_back({.frame = frame_,
                              .origin = bodyOf(part)   ? bodyOf(part)->origin
                                        : gateOf(part) ? gateOf(part)->origin
                                                       : Origin{},
                              .material = part.material,
                              .at = referee_.at,
                              .normal = normalOf(contact),
                              .before = fromBox(before, unitsPerSecond),
                              .after = fromBox(after, unitsPerSecond)});
}

/// From the surface to the ball. It is worked out where the ball touched, since the step may have moved it
/// on.
Point Twin::World::normalOf(b2Contact& contact) const {
    const b2Transform ball(toBox(referee_.at), b2Rot(0));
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
            lie.at = nearestFreePixel(bake.hole, path.end(), lie.state).value_or(lie.at);
    }
    return paths;
}

}  // namespace sixiron
