#pragma once

#include "core/engine/fields.hpp"
#include "core/engine/nearby.hpp"
#include "core/engine/play.hpp"
#include "core/engine/rest.hpp"
#include "core/engine/shove.hpp"

#include <utility>

namespace sixiron {

/// The hole is nothing but ground.
inline bool isPlain(const BakedHole& hole) {
    return hole.bodies.empty() && hole.features.empty();
}

/// For a Frame that nobody watches.
struct NoObserver {
    void substep(FixedVector /*position*/) {}
    void contact(const Contact& /*contact*/) {}
    void event(const Event& /*event*/) {}
};

/// The frames of a stroke, as docs/physics.md tells them. With Mask<FixedPoint> for its ground this is the
/// C64's engine, which has a routine of the same name for each rule here. `plain` promises that the hole
/// isPlain, which only saves time.
template <class Ground, class Observer, bool plain = false>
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
        FieldEffect fields{static_cast<int>(hole_.constants.drag.raw())};
        if (!plain && ball_.frames < calmFrom)
            fields = ground_.applyFields(at_, velocity_);
        driven_ = fields.drives;
        accelerate(fields.drag);
        countSubsteps();
        if (plain || moveMovers())
            sweep();
        if (ball_.status == Outcome::Moving && ball_.frames == timeoutFrames)
            ball_.status = Outcome::Timeout;
        return ball_.status;
    }

    Pixel pixel() const { return at_.pixel(); }

    const Ball& store() {
        ball_.x = at_.fixed().x;
        ball_.y = at_.fixed().y;
        ball_.vx = velocity_.fixed().x;
        ball_.vy = velocity_.fixed().y;
        return ball_;
    }

private:
    /// What the frame does after trying a place.
    enum class Next { Move, Snapped, Retry, End };

    void accelerate(int drag) {
        velocity_ = velocity_ + velocity_.of(hole_.constants.wind, hole_.constants.gravity);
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

    /// Also finds the bodies that the sweep may meet. False if that ends the stroke.
    bool moveMovers() {
        nearby_.find(at_.pixel(), substeps_, ball_.clock, ball_.state);
        bool met = false;
        const auto meet = [&](const Body& mover, const Pose& pose) {
            met = true;
            const Touch<Arithmetic> touch = ground_.touch(mover, pose, next_ = at_);
            if (mover.hazard)
                end(touch, Ending::Hazard, mover.origin);
            else if (const Speed approach = approachSpeed(relativeTo(mover, pose), touch); approach > 0)
                bump(mover, pose, touch, approach);
            return !mover.hazard;
        };
        if (nearby_.moverBits() != 0 &&
            !MoverWalk(hole_, ground_, observer_, at_, ball_.clock, ball_.state).walkMovers(meet)) {
            if (ball_.status == Outcome::Moving)
                stop(RestRule::Crushed);
            return false;
        }
        if (met) {
            countSubsteps();
            nearby_.forget();
            nearby_.find(at_.pixel(), substeps_, ball_.clock, ball_.state);
        }
        live_ = nearby_.bits();
        return true;
    }

    void sweep() {
        const Place<Arithmetic> target = at_ + velocity_;
        findStep();
        const bool groundAlone = plain || (live_ == 0 && hole_.triggers.empty() && hole_.gates.empty());
        left_ = groundAlone ? coast(target) : substeps_;
        if (left_ == 0)
            return;
        touches_ = contacts_ = 0;
        lastTouch_ = {};
        while (left_ > 0) {
            // The last substep takes the remainder, so a free flight moves by exactly its velocity.
            next_ = left_ == 1 && touches_ == 0 ? target : at_ + step_;
            Next next = Next::Snapped;
            while (next == Next::Snapped)
                next = plain ? tryGround() : tryTriggers();
            if (next == Next::End)
                return;
            if (next == Next::Move) {
                moveTo(next_);
                --left_;
            }
        }
    }

    /// A short cut for the host: takes the substeps before the first that is blocked, and returns how many
    /// are left.
    int coast(Place<Arithmetic> target) {
        Place<Arithmetic> at = at_;
        int left = substeps_;
        for (; left > 1 && ground_.isFree(at, at + step_); --left) {
            at = at + step_;
            observer_.substep(at.fixed());
        }
        if (left == 1 && ground_.isFree(at, target)) {
            moveTo(target);
            return 0;
        }
        at_ = at;
        return left;
    }

    /// One part at a time, since a CPU stalls on reading as a whole what it has just written in halves.
    void moveTo(Place<Arithmetic> place) {
        at_.x = place.x;
        at_.y = place.y;
        observer_.substep(at_.fixed());
    }

    Next tryTriggers() {
        if (!ground_.isNearTrigger(next_))
            return tryBodies();
        for (const Trigger& trigger : hole_.triggers) {
            if (!ground_.covers(trigger, next_))
                continue;
            if (trigger.effect == Trigger::Effect::Swallows) {
                ball_.status = Outcome::Hazard;
                at_ = next_;
                return Next::End;
            }
            if (trigger.effect == Trigger::Effect::Sets) {
                set(trigger.sets, trigger.origin);
            } else if (ball_.frames < calmFrom && !ground_.covers(trigger, at_)) {
                at_ = at_.of(Fixed::fromInt(trigger.exit.x), Fixed::fromInt(trigger.exit.y));
                turnVelocity(velocity_, trigger.turn);
                nearby_.forget();
                observer_.event({ball_.frames - 1, trigger.origin});
                return Next::End;
            }
        }
        return tryBodies();
    }

    void set(HoleState bit, Origin origin) {
        if ((bit & ~ball_.state) != 0)
            observer_.event({ball_.frames - 1, origin});
        ball_.state |= bit;
    }

    Next tryBodies() {
        for (unsigned near = live_; near != 0; near &= near - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(near));
            const Body& body = hole_.bodies[i];
            const Pose& pose = nearby_.pose(i);
            if (!ground_.covers(body, pose, next_))
                continue;
            const Touch<Arithmetic> touch = ground_.touch(body, pose, next_);
            if (body.hazard)
                return end(touch, Ending::Hazard, body.origin);
            if (!body.breakable())
                return blocked(touch, relativeTo(body, pose), body.origin);
            // A peg has one chance in a frame. It lets by a ball that is not going into it, and stays.
            live_ &= ~(1U << i);
            const Speed approach = approachSpeed(velocity_, touch);
            if (approach <= 0)
                continue;
            if (touches_ == maxTouches || contacts_ == maxContacts)
                return Next::End;
            ++touches_;
            ball_.state |= body.breaks;
            bump(body, pose, touch, approach);
            lastTouch_ = {};
            findStep();
            return Next::Retry;
        }
        if (const Gate* gate = ground_.gateAt(at_, next_, ball_.state))
            return meetGround(ground_.touch(*gate, next_), gate->origin, gate->breaks);
        return tryGround();
    }

    Velocity<Arithmetic> relativeTo(const Body& body, const Pose& pose) const {
        const Pixel surface = surfaceVelocity(body, pose, next_.pixel());
        return velocity_ - Velocity<FixedPoint>{surface.x * 4096, surface.y * 4096};
    }

    /// An impulse without friction. A peg's is never soft.
    void bump(const Body& body, const Pose& pose, const Touch<Arithmetic>& touch, Speed approach) {
        const BakedMaterial& bumper = hole_.materials[bumperMaterial];
        const Response response{bumper.restitution, hole_.constants.reboundLimit(ball_.frames),
                                body.breakable() ? 0 : bumper.softLimit};
        push(Impulse(relativeTo(body, pose), approach, touch, response), touch, body.origin);
    }

    Next tryGround() {
        return ground_.isFree(at_, next_) ? Next::Move : meetGround(ground_.touch(at_, next_), {}, 0);
    }

    Next meetGround(const Touch<Arithmetic>& touch, Origin origin, HoleState breaks) {
        const Ending ending = materialOf(touch).ending;
        return ending == Ending::None ? blocked(touch, velocity_, origin, breaks)
                                      : end(touch, ending, origin);
    }

    const BakedMaterial& materialOf(const Touch<Arithmetic>& touch) const {
        return hole_.materials[static_cast<std::size_t>(touch.surface.material())];
    }

    /// By the ground or a mover. `velocity` is the ball's, as that sees it. A bounce sets the bit `breaks`.
    Next blocked(const Touch<Arithmetic>& touch, Velocity<Arithmetic> velocity, Origin origin,
                 HoleState breaks = 0) {
        if (touches_ == maxTouches)
            return wedge();
        ++touches_;
        // What rounding leaves of the last impulse must not earn another.
        if (touch != std::exchange(lastTouch_, touch))
            if (const Speed approach = approachSpeed(velocity, touch); approach > 0)
                return contacts_ == maxContacts ? Next::End
                                                : contact(touch, velocity, approach, origin, breaks);
        next_ = ground_.snap(touch, at_, next_);
        return Next::Snapped;
    }

    Next end(const Touch<Arithmetic>& touch, Ending ending, Origin origin) {
        if (ending == Ending::Hazard)
            report(touch, origin, false, velocity_);
        ball_.status = static_cast<Outcome>(ending);
        at_ = next_;
        return Next::End;
    }

    Next contact(const Touch<Arithmetic>& touch, Velocity<Arithmetic> velocity, Speed approach, Origin origin,
                 HoleState breaks) {
        const BakedMaterial& material = materialOf(touch);
        Response response =
            responseOf(material, hole_.constants, ball_.frames, touch.surface.normal(), velocity_.y < 0);
        if (breaks != 0) {
            response.softLimit = 0;
            set(breaks, origin);
        }
        const Impulse impulse(velocity, approach, touch, response);
        RestRule rule = RestRule::None;
        if (impulse.soft && (driven_ || response.belt != 0))
            rule = restRules().drift(impulse.slide == 0 && response.belt == 0 &&
                                     touch.surface.material() != bumperMaterial);
        else if (impulse.soft)
            rule = restRules().settle(touch.surface.normal(), material, impulse.leftwards,
                                      Arithmetic::raw(impulse.slide));
        else
            ball_.restSigns &= stallCount;
        push(impulse, touch, origin, rule);
        findStep();
        return ball_.status == Outcome::Moving ? Next::Retry : Next::End;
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
        if (left_ != substeps_)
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
        if (!plain && rule != RestRule::None && rule != RestRule::Grip && leansOnMover())
            rule = restRules().hold(rule);
        if (rule != RestRule::None)
            stop(rule);
    }

    bool leansOnMover() const {
        const Pixel at = at_.pixel();
        for (unsigned near = nearby_.moverBits(); near != 0; near &= near - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(near));
            const Pose& pose = nearby_.pose(i);
            const Pixel out = diagonalOf(normalAt(hole_.bodies[i], pose, at));
            if (covers(hole_.bodies[i], pose, {at.x - out.x, at.y - out.y}))
                return true;
        }
        return false;
    }

    void stop(RestRule rule) {
        ball_.status = rule == RestRule::Crushed ? Outcome::Hazard : Outcome::Rest;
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
    int touches_ = 0;
    int contacts_ = 0;
    unsigned live_ = 0;    ///< The near bodies that this frame may still meet.
    bool driven_ = false;  ///< A field has a force on the ball in this frame.
    Touch<Arithmetic> lastTouch_;
};

/// Plays a stroke on any ground, and keeps all that happened.
template <class Ground>
ShotTrace traceOn(Ground ground, const BakedHole& hole, Lie lie, Shot shot) {
    struct Log : NoObserver {
        ShotTrace trace;

        void contact(const Contact& contact) { trace.contacts.push_back(contact); }
        void event(const Event& event) { trace.events.push_back(event); }
    } log{{}, {lie, shot, launch(hole, lie, shot)}};
    Ball ball = log.trace.launched;
    for (Frame frame(ball, hole, ground, log); ball.status == Outcome::Moving;) {
        frame.advance();
        log.trace.frames.push_back(frame.store());
    }
    return std::move(log.trace);
}

}  // namespace sixiron
