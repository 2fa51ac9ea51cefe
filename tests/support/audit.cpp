#include "tests/support/audit.hpp"

#include "core/course/materials.hpp"
#include "core/terrain/bodies.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"

#include <cmath>
#include <functional>
#include <numbers>

namespace sixiron::test {
namespace {

struct Watcher : FrameObserver {
    std::function<void(Pixel)> onSubstep;
    double gain = 0;
    bool metBody = false;
    bool jumped = false;  ///< Through a portal, in this frame.

    void substep(FixedVector position) override { onSubstep({position.x.floor(), position.y.floor()}); }
    void event(const Event& event) override { jumped = jumped || event.name() == "portal"; }
    void contact(const Contact& contact) override {
        const auto speed = [](FixedVector v) { return std::hypot(v.x.toDouble(), v.y.toDouble()); };
        metBody = metBody || !contact.origin.kind.empty();
        if (contact.origin.kind != "mover")
            gain = std::max(gain, speed(contact.after) - speed(contact.before));
    }
};

}  // namespace

Auditor::Auditor(const Bake& bake) : hole_(bake.hole), clear_(bake.hole.grid.cells.size()) {
    for (const Loop& loop : bake.outline)
        for (std::size_t i = 0; i < loop.vertices.size(); ++i)
            edges_.push_back({loop.vertices[i].toPoint(),
                              loop.vertices[(i + 1) % loop.vertices.size()].toPoint(), loop.materials[i]});
    if (hole_.walls)
        for (const double x : {0, hole_.width})
            edges_.push_back({{x, -70000}, {x, 300}, wallMaterial});
}

Auditor::Nearest Auditor::nearest(Point point) const {
    point.y = std::max(point.y, -outlineMargin / 2.0);
    Nearest best{1e18, {}, 0};
    for (const Edge& edge : edges_) {
        const Point along{edge.to.x - edge.from.x, edge.to.y - edge.from.y};
        const Point offset{point.x - edge.from.x, point.y - edge.from.y};
        const double share = std::clamp(
            (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y), 0.0, 1.0);
        const Point away{offset.x - share * along.x, offset.y - share * along.y};
        if (const double squared = away.x * away.x + away.y * away.y; squared < best.distance)
            best = {squared, away, edge.material};
    }
    const double distance = std::sqrt(best.distance);
    return {distance, {best.normal.x / distance, best.normal.y / distance}, best.material};
}

bool Auditor::isClear(Pixel pixel) {
    signed char& known = clear_[hole_.grid.index(pixel.x, pixel.y)];
    if (known == 0)
        known = nearest({pixel.x + 0.5, pixel.y + 0.5}).distance >= ballRadius - 0.001 ? 1 : -1;
    return known > 0;
}

bool Auditor::holds(Pixel pixel) const {
    constexpr double halfNormal = std::numbers::pi / normalCount;
    const Point up{-hole_.constants.wind.toDouble(), -hole_.constants.gravity.toDouble()};
    struct Touch {
        Point at, normal;
        double tilt, grip;
    };
    std::vector<Touch> touches;
    for (int row = -2; row <= 2; ++row)
        for (int column = -2; column <= 2; ++column) {
            const Point at{pixel.x + 0.5 + column / 2.0, pixel.y + 0.5 + row / 2.0};
            const Nearest face = nearest(at);
            if (face.distance > ballRadius + 0.5)
                continue;
            const Point n = face.normal;
            const Touch touch{
                at, n, std::atan2(up.x * n.y - up.y * n.x, up.x * n.x + up.y * n.y),
                std::atan(hole_.materials[static_cast<std::size_t>(face.material)].friction / 256.0)};
            if (std::abs(touch.tilt) <= touch.grip + halfNormal)
                return true;
            for (const Touch& other : touches) {
                const bool closesIn = (at.x - other.at.x) * (n.x - other.normal.x) +
                                          (at.y - other.at.y) * (n.y - other.normal.y) <
                                      0;
                if (closesIn && touch.tilt * other.tilt < 0 &&
                    std::abs(touch.tilt - other.tilt) < std::numbers::pi + touch.grip + other.grip)
                    return true;
            }
            touches.push_back(touch);
        }
    return false;
}

Audit Auditor::play(Lie lie, Shot shot) {
    Audit audit{launch(hole_, lie, shot)};
    Watcher watcher;
    Pixel last = lie.at;
    watcher.onSubstep = [&](Pixel pixel) {
        if (std::abs(pixel.x - last.x) > 1 || std::abs(pixel.y - last.y) > 1 || !isClear(pixel))
            audit.tunnelled = true;
        last = pixel;
    };
    for (const Ball& ball = audit.ended; ball.status == Outcome::Moving;) {
        watcher.jumped = false;
        stepFrame(audit.ended, hole_, watcher);
        if (watcher.jumped)
            last = ball.pixel();
        for (const Body& mover : hole_.clockedBodies()) {
            const Pose pose = poseAt(mover, ball.clock);
            const double angle = pose.angle * 2 * std::numbers::pi / normalCount;
            const Point at{ball.x.toDouble() - pose.centre.x, ball.y.toDouble() - pose.centre.y};
            const double apart = std::hypot(
                std::max(std::abs(at.x * std::cos(angle) - at.y * std::sin(angle)) - mover.length / 2.0, 0.0),
                at.x * std::sin(angle) + at.y * std::cos(angle));
            if (ball.status != Outcome::Hazard && !watcher.jumped &&
                apart < mover.disc.radius + ballRadius - 1)
                audit.inMover = true;
        }
    }
    audit.metBody = watcher.metBody;
    audit.slipped = audit.ended.status == Outcome::Rest && !holds(audit.ended.pixel());
    audit.gain = watcher.gain;
    return audit;
}

double meanBounceError(int slopes, int shotsEach) {
    constexpr std::array names{"grass", "rock", "sand", "ice", "rubber"};
    Dice dice(1);
    double total = 0;
    int count = 0;
    for (int i = 0; i < slopes; ++i) {
        const std::string name = names[static_cast<std::size_t>(i) % names.size()];
        const Material material = *builtInMaterial(name);
        const double tilt = dice.real(-1.5, 1.5);
        const Point along{std::cos(tilt), std::sin(tilt)};
        const Point out{along.y, -along.x};
        const auto place = [&](double way, double height) {
            return Point{200 + way * along.x + height * out.x, 90 + way * along.y + height * out.y};
        };
        Hole hole = flatHole("grass", 1);
        hole.shapes.push_back({name, {place(-70, 0), place(70, 0), place(0, -10)}});
        const BakedHole baked = bake(hole, planetWith(9.81), 10).hole;
        for (int j = 0; j < shotsEach; ++j) {
            const Lie lie{*placeBall(baked, place(dice.real(-20, 20), 8))};
            const ShotTrace trace = traceShot(baked, lie, dice.shot());
            if (trace.contacts.empty())
                continue;
            const Contact& contact = trace.contacts.front();
            const Point at{contact.at.x.toDouble() - 200, contact.at.y.toDouble() - 90};
            if (contact.soft || std::hypot(at.x, at.y) > 60 || at.x * out.x + at.y * out.y < 0)
                continue;
            const Point in{contact.before.x.toDouble(), contact.before.y.toDouble()};
            const double slip = in.x * along.x + in.y * along.y;
            const double push = -(1 + material.restitution) * (in.x * out.x + in.y * out.y);
            const double grip = std::clamp(slip, -material.friction * push, material.friction * push);
            const double exact =
                std::atan2(in.y + push * out.y - grip * along.y, in.x + push * out.x - grip * along.x);
            const double found = std::atan2(contact.after.y.toDouble(), contact.after.x.toDouble());
            total += std::abs(std::remainder(found - exact, 2 * std::numbers::pi));
            ++count;
        }
    }
    return total / count * 180 / std::numbers::pi;
}

}  // namespace sixiron::test
