#pragma once

#include "core/engine/contact.hpp"
#include "core/engine/nearby.hpp"
#include "core/engine/play.hpp"
#include "core/engine/rest.hpp"

#include <utility>

namespace sixiron {

/// For a Frame that nobody watches.
struct NoObserver {
    void substep(FixedVector /*position*/) {}
    void contact(const Contact& /*contact*/) {}
};

/// The frames of a stroke, as docs/physics.md tells them. With Mask<FixedPoint> for its ground this is the
/// C64's engine, which has a routine of the same name for each rule here.
template <class Ground, class Observer>
class Frame {
    using Arithmetic = typename Ground::Arithmetic;
    using Speed = typename Arithmetic::Speed;

public:
    Frame(Ball& ball, const BakedHole& hole, Ground ground, Observer& observer)
        : ball_(ball), hole_(hole), ground_(ground), observer_(observer), nearby_(hole),
          at_(decltype(at_)::of(ball.x, ball.y)), velocity_(decltype(velocity_)::of(ball.vx, ball.vy)) {}

    /// Plays a frame. The ball's place and velocity stay in here until store().
    Outcome advance() {
        ++ball_.frames;
        ball_.clock = (ball_.clock + 1) & (clockCount - 1);
        accelerate();
        sweep();
        if (ball_.status == Outcome::Moving && ball_.frames == timeoutFrames)
            ball_.status = Outcome::Timeout;
        return ball_.status;
    }

    const Ball& store() {
        ball_.x = at_.fixed().x;
        ball_.y = at_.fixed().y;
        ball_.vx = velocity_.fixed().x;
        ball_.vy = velocity_.fixed().y;
        return ball_;
    }

private:
    /// What the frame does after trying a place.
    enum class Next { Move, Retry, End };

    void accelerate() {
        velocity_ = velocity_ + velocity_.of(hole_.constants.wind, hole_.constants.gravity);
        const auto drag = static_cast<int>(hole_.constants.drag.raw());
        velocity_.x -= Arithmetic::multiplyFull(velocity_.x, drag);
        velocity_.y -= Arithmetic::multiplyFull(velocity_.y, drag);
        clampSpeed(velocity_);
    }

    void countSubsteps() {
        const int whole =
            Arithmetic::pixel(std::max(std::abs(velocity_.x), std::abs(velocity_.y)) + substepSlack);
        shift_ = static_cast<int>(std::bit_width(static_cast<unsigned>(whole)));
        substeps_ = std::min(1 << shift_, maxSubsteps);
    }

    void findStep() {
        const auto part = [this](Speed speed) {
            const Speed step =
                std::min<Speed>(substeps_ == maxSubsteps ? Arithmetic::halve(std::abs(speed), 8) * twentieth
                                                         : Arithmetic::halve(std::abs(speed), shift_),
                                maxStep);
            return speed < 0 ? -step : step;
        };
        step_ = {part(velocity_.x), part(velocity_.y)};
    }

    void sweep() {
        const Place<Arithmetic> target = at_ + velocity_;
        countSubsteps();
        findStep();
        const bool nearBodies = !hole_.bodies.empty() && findBodies();
        touches_ = contacts_ = 0;
        spare_ = frameAllowance(hole_) - substeps_;
        moved_ = false;
        lastTouch_ = {};
        for (left_ = substeps_; left_ > 0;) {
            // The last substep takes the remainder, so a free flight moves by exactly its velocity.
            next_ = left_ == 1 && touches_ == 0 ? target : at_ + step_;
            Next next = nearBodies ? tryBodies() : Next::Move;
            if (next == Next::Move)
                next = tryGround();
            if (next == Next::End)
                return;
            if (next == Next::Move) {
                at_ = next_;
                observer_.substep(at_.fixed());
                moved_ = true;
                --left_;
            }
        }
    }

    /// Also notes the movers that the ball has left.
    bool findBodies() {
        const bool any = nearby_.find(at_.pixel(), substeps_, ball_.clock, ball_.state);
        for (std::size_t i = 0; ball_.insideMovers != 0 && i < hole_.bodies.size(); ++i)
            if (!ground_.covers(hole_.bodies[i], poseAt(hole_.bodies[i], ball_.clock), at_))
                ball_.insideMovers &= static_cast<std::uint8_t>(~moverBit(hole_, i));
        return any;
    }

    Next tryBodies() {
        if (substeps_ >= sparseSubsteps && left_ % 2 == 0)
            return Next::Move;
        for (unsigned near = nearby_.bits(); near != 0; near &= near - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(near));
            const Body& body = hole_.bodies[i];
            if ((ball_.state & body.breaks) != 0 || !ground_.covers(body, nearby_.pose(i), next_) ||
                (ball_.insideMovers & moverBit(hole_, i)) != 0)
                continue;
            if (touches_ == maxTouches || contacts_ == maxContacts ||
                !afford(touchEffort + impulseEffort, spare_, left_))
                return Next::End;
            ball_.state |= body.breaks;
            ball_.insideMovers |= moverBit(hole_, i);
            return bump(body, nearby_.pose(i));
        }
        return Next::Move;
    }

    Next bump(const Body& body, const Pose& pose) {
        ++touches_;
        const Touch<Arithmetic> touch = ground_.touch(body, pose, next_);
        const auto relative = velocity_ - Velocity<FixedPoint>{pose.vx * 4096, pose.vy * 4096};
        if (const Speed approach = approachSpeed(relative, touch); approach > 0) {
            push(Impulse(relative, approach, touch, hole_.materials[bumperMaterial]), touch, body.origin);
            lastTouch_ = {};
            findStep();
        }
        return Next::Retry;
    }

    Next tryGround() {
        while (!ground_.isFree(at_, next_)) {
            const Touch<Arithmetic> touch = ground_.touch(at_, next_);
            const BakedMaterial& material =
                hole_.materials[static_cast<std::size_t>(touch.surface.material())];
            if (material.ending != Ending::None)
                return end(touch, material.ending);
            if (touches_ == maxTouches)
                return wedge();
            if (!afford(touchEffort, spare_, left_))
                return Next::End;
            ++touches_;
            // What rounding leaves of the last impulse must not earn another.
            if (touch != std::exchange(lastTouch_, touch))
                if (const Speed approach = approachSpeed(velocity_, touch); approach > 0)
                    return contacts_ == maxContacts || !afford(impulseEffort, spare_, left_)
                               ? Next::End
                               : contact(touch, material, approach);
            next_ = ground_.snap(touch, at_, next_);
        }
        return Next::Move;
    }

    Next end(const Touch<Arithmetic>& touch, Ending ending) {
        if (ending == Ending::Hazard)
            report(touch, {}, false, velocity_);
        ball_.status = static_cast<Outcome>(ending);
        at_ = next_;
        return Next::End;
    }

    Next contact(const Touch<Arithmetic>& touch, const BakedMaterial& material, Speed approach) {
        const Impulse impulse(velocity_, approach, touch, material);
        RestRule rule = RestRule::None;
        if (impulse.soft)
            rule = restRules().settle(touch.surface.normal(), material, impulse.leftwards,
                                      Arithmetic::raw(impulse.slide));
        else
            ball_.restSigns &= stallCount;
        push(impulse, touch, {}, rule);
        findStep();
        return rule == RestRule::None ? Next::Retry : Next::End;
    }

    void push(const Impulse<Arithmetic>& impulse, const Touch<Arithmetic>& touch, Origin origin,
              RestRule rule = RestRule::None) {
        ++contacts_;
        const Velocity<Arithmetic> before = std::exchange(velocity_, velocity_ + impulse.change);
        clampSpeed(velocity_);
        rest(rule);
        report(touch, origin, impulse.soft, before);
    }

    /// The pixels block the ball where the normals say that they should not.
    Next wedge() {
        if (moved_)
            return Next::End;
        const bool creptX = creep(at_.x, step_.x, velocity_.x);
        const bool creptY = creep(at_.y, step_.y, velocity_.y);
        if (!creptX && !creptY)
            rest(restRules().stall());
        return Next::End;
    }

    /// Takes a step along one axis if there is room, and else halves the speed. True if the ball got
    /// anywhere.
    bool creep(typename Arithmetic::Length& place, Speed step, Speed& speed) const {
        if (!ground_.hasRoom(place, place + step)) {
            speed /= 2;
            return false;
        }
        place += step;
        return step >= 256 || step < -256;
    }

    RestRules restRules() { return {ball_, hole_.constants, at_.pixel()}; }

    void rest(RestRule rule) {
        if (rule == RestRule::None)
            return;
        ball_.status = Outcome::Rest;
        ball_.restRule = rule;
        velocity_ = {};
    }

    void report(const Touch<Arithmetic>& touch, Origin origin, bool soft, Velocity<Arithmetic> before) {
        observer_.contact({ball_.frames - 1, origin, touch.surface.material(), touch.surface.normal(), soft,
                           at_.fixed(), next_.fixed(), before.fixed(), velocity_.fixed()});
    }

    Ball& ball_;
    const BakedHole& hole_;
    Ground ground_;
    Observer& observer_;
    NearbyBodies nearby_;
    Place<Arithmetic> at_;    ///< The last free place.
    Place<Arithmetic> next_;  ///< The one being tried.
    Velocity<Arithmetic> velocity_;
    Velocity<Arithmetic> step_;
    int shift_ = 0;
    int substeps_ = 1;
    int left_ = 0;
    int spare_ = 0;
    int touches_ = 0;
    int contacts_ = 0;
    bool moved_ = false;
    Touch<Arithmetic> lastTouch_;
};

/// Plays a stroke on any ground, and keeps all that happened.
template <class Ground>
ShotTrace traceOn(Ground ground, const BakedHole& hole, Lie lie, Shot shot) {
    struct Log : NoObserver {
        ShotTrace trace;

        void contact(const Contact& contact) { trace.contacts.push_back(contact); }
    } log{{}, {lie, shot, launch(hole, lie, shot)}};
    Ball ball = log.trace.launched;
    for (Frame frame(ball, hole, ground, log); ball.status == Outcome::Moving;) {
        frame.advance();
        log.trace.frames.push_back(frame.store());
    }
    return std::move(log.trace);
}

}  // namespace sixiron
