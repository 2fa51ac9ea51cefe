#include "core/engine/batch/stream.hpp"
#include "core/engine/mask.hpp"

namespace sixiron::batch {
namespace {

/// One ball's try at a covered pixel. A function that has a namesake in Frame is its twin. What is not left
/// to the vectors as a blocker is left to them as a free move: to where the ball is, if it does not move.
class CoveredTry {
public:
    CoveredTry(Queue& queue, std::size_t slot, Job& job)
        : queue_(queue), slot_(slot), tables_(job.tables), hole_(tables_.hole),
          cover_(tables_.covers[static_cast<std::size_t>(cell::cover.in(word(There)))]),
          end_(job.ends[static_cast<std::size_t>(tag::stroke.in(word(Tag)))]),
          frames_(tag::frames.in(word(Tag))), at_{word(X), word(Y)}, next_{word(NextX), word(NextY)} {}

    void run() {
        word(There) = 0;
        if (!tryTriggers() && !tryPegs() && (cover_.things.gates == 0 || !tryGates()))
            word(There) = isHarmless() ? cover_.ground : std::min(cover_.ground, 0);
    }

private:
    std::int32_t& word(Field row) const { return queue_.rows[row][slot_]; }
    Velocity<FixedPoint> velocity() const { return {word(Vx), word(Vy)}; }
    void setVelocity(Velocity<FixedPoint> velocity) const {
        word(Vx) = velocity.x;
        word(Vy) = velocity.y;
    }
    bool isSpent() const {
        return progress::touches.in(word(Progress)) == maxTouches ||
               progress::contacts.in(word(Progress)) == maxContacts;
    }

    /// For a ball that the triggers have let by.
    bool isHarmless() const {
        for (unsigned pegs = cover_.things.pegs; pegs != 0; pegs &= pegs - 1)
            if ((end_.state & hole_.bodies[static_cast<std::size_t>(std::countr_zero(pegs))].breaks) == 0)
                return false;
        for (unsigned gates = cover_.things.gates; gates != 0; gates &= gates - 1)
            if (hole_.gates[static_cast<std::size_t>(std::countr_zero(gates))].isThere(end_.state))
                return false;
        return true;
    }

    void endFrameAt(Place<FixedPoint> place) const {
        word(NextX) = static_cast<std::int32_t>(place.x);
        word(NextY) = static_cast<std::int32_t>(place.y);
        word(Progress) = progress::left.of(1);
    }

    /// The ball tries the same substep again.
    void push(const Impulse<FixedPoint>& impulse, std::int32_t blocker) const {
        Velocity<FixedPoint> after = velocity() + impulse.change;
        clampSpeed(after);
        setVelocity(after);
        word(NextX) = word(X);
        word(NextY) = word(Y);
        word(Blocker) = blocker;
        word(Progress) += progress::left.of(1) + progress::touches.of(1) + progress::contacts.of(1);
    }

    // These three return whether they have settled the try.

    bool tryTriggers() {
        for (unsigned near = cover_.things.triggers; near != 0; near &= near - 1) {
            const Trigger& trigger = hole_.triggers[static_cast<std::size_t>(std::countr_zero(near))];
            if (!covers(trigger, next_.pixel()))
                continue;
            if (trigger.effect == Trigger::Effect::Swallows) {
                end_ = {static_cast<std::int16_t>(next_.pixel().x),
                        static_cast<std::int16_t>(next_.pixel().y), end_.state,
                        static_cast<std::uint16_t>(frames_), Outcome::Hazard};
                word(Progress) = progress::gone.mask();
                return true;
            }
            if (trigger.effect == Trigger::Effect::Sets) {
                end_.state |= trigger.sets;
            } else if (!covers(trigger, at_.pixel())) {
                Velocity<FixedPoint> turned = velocity();
                turnVelocity(turned, trigger.turn);
                setVelocity(turned);
                endFrameAt({trigger.exit.x * Fixed::one, trigger.exit.y * Fixed::one});
                return true;
            }
        }
        return false;
    }

    /// As Frame::tryBodies.
    bool tryPegs() {
        for (unsigned near = cover_.things.pegs; near != 0; near &= near - 1) {
            const int index = std::countr_zero(near);
            const Body& peg = hole_.bodies[static_cast<std::size_t>(index)];
            const int passed = end_.frames == frames_ ? end_.x : 0;
            if ((end_.state & peg.breaks) != 0 || (passed >> index & 1) != 0 ||
                !covers(peg, peg.knots[0], next_.pixel()))
                continue;
            end_.frames = static_cast<std::uint16_t>(frames_);
            end_.x = static_cast<std::int16_t>(passed | 1 << index);
            const Touch<FixedPoint> touch = Mask<FixedPoint>(hole_).touch(peg, peg.knots[0], next_);
            const Raw approach = approachSpeed(velocity(), touch);
            if (approach <= 0)
                continue;
            if (isSpent()) {
                endFrameAt(at_);
                return true;
            }
            end_.state |= peg.breaks;
            push({velocity(),
                  approach,
                  touch,
                  {hole_.materials[bumperMaterial].restitution, hole_.constants.reboundLimit(frames_)}},
                 0);
            return true;
        }
        return false;
    }

    /// A gate is ground like any other, unless this is the contact that breaks it.
    bool tryGates() {
        const Gate* gate = Mask<FixedPoint>(hole_).gateAt(at_, next_, end_.state);
        if (gate == nullptr)
            return false;
        const auto touch = Touch<FixedPoint>::of(gate->at(next_.pixel()));
        const std::int32_t blocker = tables_.cellOf(touch.surface);
        const Raw approach = approachSpeed(velocity(), touch);
        if (gate->breaks == 0 || cell::ends.in(blocker) != 0 || isSpent() || blocker == word(Blocker) ||
            approach <= 0) {
            word(There) = blocker;
            return true;
        }
        Response response = responseOf(hole_.materials[static_cast<std::size_t>(touch.surface.material())],
                                       hole_.constants, frames_, touch.surface.normal(), word(Vy) < 0);
        response.softLimit = 0;
        end_.state |= gate->breaks;
        word(Lingering) &= ~lingering::restSigns.of(slopeSigns);
        push({velocity(), approach, touch, response}, blocker);
        return true;
    }

    Queue& queue_;
    std::size_t slot_;
    const Tables& tables_;
    const BakedHole& hole_;
    const Cover& cover_;
    ShotEnd& end_;
    int frames_;
    Place<FixedPoint> at_;
    Place<FixedPoint> next_;
};

}  // namespace

void tryCovered(Queue& queue, Picks picks, Job& job) {
    for (const std::int32_t pick : picks)
        CoveredTry(queue, static_cast<std::size_t>(pick), job).run();
}

}  // namespace sixiron::batch
