#pragma once

#include "core/engine/rules.hpp"
#include "core/engine/step.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/obstacles.hpp"

#include <bit>

namespace sixiron {

/// For a Frame that nobody watches.
struct NoObserver {
    void substep(FixedVector /*position*/) {}
    void contact(const Contact& /*contact*/) {}
};

/// One frame of the physics. The 6502 engine has a routine of the same name for each rule here.
template <class Observer>
class Frame {
public:
    Frame(Ball& ball, const BakedHole& hole, Observer& observer)
        : ball_(ball), hole_(hole), observer_(observer), at_{ball.x.raw(), ball.y.raw()},
          velocity_{static_cast<Raw>(ball.vx.raw()), static_cast<Raw>(ball.vy.raw())} {}

    Outcome step() {
        advance();
        return store();
    }

    /// Every frame that is left of the stroke.
    Outcome finish() {
        do {
            advance();
        } while (ball_.status == Outcome::Moving);
        return store();
    }

private:
    template <class Number>
    struct Pair {
        Number x = 0;
        Number y = 0;

        Pixel pixel() const { return {static_cast<int>(x >> 16), static_cast<int>(y >> 16)}; }
        FixedVector fixed() const { return {Fixed::fromRaw(x), Fixed::fromRaw(y)}; }
    };
    using Place = Pair<std::int64_t>;
    using Speed = Pair<Raw>;

    static constexpr int noGap = 1 << 20;
    /// More than a mover goes in a frame: 8 px, and what its knots round off.
    static constexpr int moverStride = 11;

    /// What the frame does after a touch.
    enum class Next { Move, Retry, End };

    void advance() {
        ++ball_.frames;
        ball_.clock = (ball_.clock + 1) & (clockCount - 1);
        accelerate();
        sweep();
        if (ball_.status == Outcome::Moving && ball_.frames == timeoutFrames)
            ball_.status = Outcome::Timeout;
    }

    Outcome store() {
        ball_.x = Fixed::fromRaw(at_.x);
        ball_.y = Fixed::fromRaw(at_.y);
        ball_.vx = Fixed::fromRaw(velocity_.x);
        ball_.vy = Fixed::fromRaw(velocity_.y);
        return ball_.status;
    }

    void accelerate() {
        velocity_.x += static_cast<Raw>(hole_.constants.wind.raw());
        velocity_.y += static_cast<Raw>(hole_.constants.gravity.raw());
        const auto drag = static_cast<int>(hole_.constants.drag.raw());
        velocity_.x -= multiplyFull(velocity_.x, drag);
        velocity_.y -= multiplyFull(velocity_.y, drag);
        clampSpeed();
    }

    void clampSpeed() {
        if (std::max(magnitudeOf(velocity_.x), magnitudeOf(velocity_.y)) > maxSpeed) [[unlikely]]
            velocity_ = {std::clamp(velocity_.x, -maxSpeed, maxSpeed),
                         std::clamp(velocity_.y, -maxSpeed, maxSpeed)};
    }

    void placeMovers() {
        moverGap_ = noGap;
        for (std::size_t i = 0; i < hole_.movers.size(); ++i) {
            movers_[i] = moverAt(hole_.movers[i], ball_.clock);
            moverGap_ = std::min(moverGap_, gapTo(movers_[i].centre, hole_.movers[i].disc));
            if (discDistance(at_.pixel(), movers_[i].centre) >= hole_.movers[i].disc.reach)
                ball_.insideMovers &= static_cast<std::uint8_t>(~(1U << i));
        }
    }

    void countSubsteps() {
        const Raw whole = (std::max(magnitudeOf(velocity_.x), magnitudeOf(velocity_.y)) + substepSlack) >> 16;
        shift_ = 0;
        while (whole >> shift_ != 0)
            ++shift_;
        substeps_ = std::min(1 << shift_, maxSubsteps);
    }

    void findStep() {
        if (substeps_ == 1) {
            step_ = {std::clamp(velocity_.x, -maxStep, maxStep), std::clamp(velocity_.y, -maxStep, maxStep)};
            return;
        }
        const auto part = [this](Raw speed) {
            const Raw size = magnitudeOf(speed);
            const Raw step =
                std::min(substeps_ == maxSubsteps ? (size >> 8) * twentieth : size >> shift_, maxStep);
            return speed < 0 ? -step : step;
        };
        step_ = {part(velocity_.x), part(velocity_.y)};
    }

    /// No more than the pixels between the ball and a disc, along the axis where they are furthest apart.
    int gapTo(Pixel centre, const Disc& disc) const {
        const int span = disc.reach / 8 + 5;  // A tangent to the curve of discSpan, which is slower to find.
        return std::max(fold(at_.pixel().x - centre.x), fold(at_.pixel().y - centre.y)) - span;
    }

    /// Whether a peg or mover may be touched in this frame. No substep ends more than a pixel from the last,
    /// so they are not looked at again until the ball could have closed the gap.
    bool cullObstacles() {
        if (pegGap_ < substeps_) {
            nearPegs_ = 0;
            pegGap_ = noGap;
            for (std::size_t i = 0; i < hole_.pegs.size(); ++i) {
                const int gap = (ball_.brokenPegs >> i & 1) != 0
                                    ? noGap
                                    : gapTo(hole_.pegs[i].centre, hole_.pegs[i].disc);
                nearPegs_ |= unsigned{gap < substeps_} << i;
                pegGap_ = std::min(pegGap_, gap);
            }
        }
        moverGap_ -= moverStride;
        if (moverGap_ < substeps_)
            placeMovers();
        pegGap_ -= substeps_;
        moverGap_ -= substeps_;
        return pegGap_ < 0 || moverGap_ < 0;
    }

    bool isFree(Place place) const { return !hole_.grid.at(place.pixel().x, place.pixel().y).solid(); }

    /// A short cut through the start of a frame: takes the substeps up to the first solid pixel, and returns
    /// how many are left.
    int coast(Place target) {
        Place at = at_;
        int left = substeps_;
        for (; left > 1 && isFree({at.x + step_.x, at.y + step_.y}); --left) {
            at = {at.x + step_.x, at.y + step_.y};
            observer_.substep(at.fixed());
        }
        if (left == 1 && isFree(target)) {
            moveTo(target);
            return 0;
        }
        at_ = at;
        return left;
    }

    /// One part at a time, since a CPU stalls on reading as a whole what it has just written in halves.
    void moveTo(Place place) {
        at_.x = place.x;
        at_.y = place.y;
        observer_.substep(at_.fixed());
    }

    void sweep() {
        const Place target{at_.x + velocity_.x, at_.y + velocity_.y};
        countSubsteps();
        findStep();
        const bool hasObstacles = anyObstacles_ && cullObstacles();
        left_ = hasObstacles ? substeps_ : coast(target);
        if (left_ == 0)
            return;
        touches_ = contacts_ = 0;
        spare_ = frameAllowance(hole_) - substeps_;
        moved_ = left_ < substeps_;
        lastSurface_ = {};
        while (left_ > 0) {
            // The last substep takes the remainder, so a free flight moves by exactly its velocity.
            next_ = left_ == 1 && touches_ == 0 ? target : Place{at_.x + step_.x, at_.y + step_.y};
            Next next = hasObstacles ? tryObstacles() : Next::Move;
            if (next == Next::Move)
                next = tryGround();
            if (next == Next::End)
                return;
            if (next == Next::Move) {
                moveTo(next_);
                moved_ = true;
                --left_;
            }
        }
    }

    Next tryObstacles() {
        if (substeps_ >= sparseSubsteps && left_ % 2 == 0)
            return Next::Move;
        const Pixel pixel = next_.pixel();
        const auto spent = [this] {
            return touches_ == maxTouches || contacts_ == maxContacts ||
                   !afford(touchEffort + impulseEffort, spare_, left_);
        };
        for (unsigned pegs = nearPegs_; pegs != 0; pegs &= pegs - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(pegs));
            const BakedPeg& peg = hole_.pegs[i];
            if ((ball_.brokenPegs >> i & 1) != 0 || discDistance(pixel, peg.centre) >= peg.disc.reach)
                continue;
            if (spent())
                return Next::End;
            ball_.brokenPegs |= static_cast<std::uint16_t>(1U << i);
            return bump(ContactKind::Peg, i, {peg.centre, 0, 0});
        }
        for (std::size_t i = 0; moverGap_ < 0 && i < hole_.movers.size(); ++i) {
            if ((ball_.insideMovers >> i & 1) != 0 ||
                discDistance(pixel, movers_[i].centre) >= hole_.movers[i].disc.reach)
                continue;
            if (spent())
                return Next::End;
            ball_.insideMovers |= static_cast<std::uint8_t>(1U << i);
            return bump(ContactKind::Mover, i, movers_[i]);
        }
        return Next::Move;
    }

    /// Bounces off a peg or mover, without friction.
    Next bump(ContactKind kind, std::size_t index, const MoverState& body) {
        ++touches_;
        const Pixel pixel = next_.pixel();
        const int normal = normalOf(2 * (pixel.x - body.centre.x) + 1, 2 * (pixel.y - body.centre.y) + 1);
        const Direction direction = normalDirections[static_cast<std::size_t>(normal)];
        const Raw approach =
            approachSpeed({velocity_.x - body.vx * 4096, velocity_.y - body.vy * 4096}, direction);
        if (approach > 0) {
            const Speed before = velocity_;
            push(approach + scale(approach, hole_.materials[bumperMaterial].restitution), 0, direction);
            lastSurface_ = {};
            report(kind, index, Surface::of(bumperMaterial, normal), false, before);
            findStep();
        }
        return Next::Retry;
    }

    Next tryGround() {
        for (;;) {
            const Surface surface = hole_.grid.at(next_.pixel().x, next_.pixel().y);
            if (!surface.solid())
                return Next::Move;
            const BakedMaterial& material = hole_.materials[static_cast<std::size_t>(surface.material())];
            if (material.ending != Ending::None) {
                if (material.ending == Ending::Hazard)
                    report(ContactKind::Ground, 0, surface, false, velocity_);
                ball_.status = static_cast<Outcome>(material.ending);
                at_ = next_;
                return Next::End;
            }
            if (touches_ == maxTouches)
                return wedge();
            if (!afford(touchEffort, spare_, left_))
                return Next::End;
            ++touches_;
            if (surface != lastSurface_) {
                lastSurface_ = surface;
                const Raw approach =
                    approachSpeed(velocity_, normalDirections[static_cast<std::size_t>(surface.normal())]);
                if (approach > 0)
                    return contacts_ == maxContacts || !afford(impulseEffort, spare_, left_)
                               ? Next::End
                               : contact(surface, material, approach);
            }
            snap(surface.normal());
        }
    }

    static Raw approachSpeed(Speed velocity, Direction normal) {
        return scale(velocity.y, normal.sin) - scale(velocity.x, normal.cos);
    }

    /// Adds an impulse out of the surface, and one against its tangent (sin, cos).
    void push(Raw out, Raw back, Direction normal) {
        ++contacts_;
        velocity_.x += scale(out, normal.cos) - scale(back, normal.sin);
        velocity_.y -= scale(out, normal.sin) + scale(back, normal.cos);
        clampSpeed();
    }

    Next contact(Surface surface, const BakedMaterial& material, Raw approach) {
        const Direction normal = normalDirections[static_cast<std::size_t>(surface.normal())];
        const bool soft = approach >> 8 < material.softLimit;
        const Raw out = soft ? approach : approach + scale(approach, material.restitution);
        const Raw slip = scale(velocity_.x, normal.sin) + scale(velocity_.y, normal.cos);
        const Raw grip = std::min(scale(out, material.friction), magnitudeOf(slip));
        const Speed before = velocity_;
        push(out, slip < 0 ? -grip : grip, normal);
        if (soft)
            settle(surface.normal(), material, slip < 0, magnitudeOf(slip) - grip);
        else
            ball_.caught &= caughtStalls;
        report(ContactKind::Ground, 0, surface, soft, before);
        if (ball_.status != Outcome::Moving)
            return Next::End;
        findStep();
        return Next::Retry;
    }

    /// Decides, after a soft contact that leaves the ball sliding at `slide`, whether it is at rest.
    void settle(int normal, const BakedMaterial& material, bool leftwards, Raw slide) {
        moveAnchor();
        const int faced = ball_.caught & (caughtFacingLeft | caughtFacingRight);
        ball_.caught &= caughtStalls;
        if (material.grips(normal)) {
            if (slide == 0)
                rest(RestRule::Grip);
            return;
        }
        const int tilt = (normal - hole_.constants.upNormal) & (normalCount - 1);
        const bool facesLeft = tilt < 512;
        const bool overhangs = tilt >= 256 && tilt <= 768;
        if (!overhangs)
            ball_.caught |= facesLeft ? caughtFacingLeft : caughtFacingRight;
        const bool between = faced == (facesLeft ? caughtFacingRight : caughtFacingLeft);
        // Uphill tells a pit from a peak, where the ball also meets one slope and then its opposite.
        const bool uphill = leftwards != facesLeft;
        if (between && uphill && !overhangs && slide >> 8 < hole_.constants.pitSpeed)
            rest(RestRule::Pit);
        else if (between || slide < crawl)
            stall();
    }

    /// The pixels block the ball where the normals say that they should not.
    Next wedge() {
        if (moved_)
            return Next::End;
        const bool creptX = creep(at_.x, step_.x, velocity_.x);
        const bool creptY = creep(at_.y, step_.y, velocity_.y);
        if (!creptX && !creptY) {
            moveAnchor();
            stall();
        }
        return Next::End;
    }

    /// Takes a step along one axis if it stays in the pixel, and else halves the speed. True if the ball got
    /// anywhere.
    static bool creep(std::int64_t& place, Raw step, Raw& speed) {
        if ((place + step) >> 16 != place >> 16) {
            speed /= 2;
            return false;
        }
        place += step;
        return step >= 256 || step < -256;
    }

    /// Starts afresh if the ball is more than a pixel from its anchor.
    void moveAnchor() {
        const auto x = static_cast<std::uint8_t>(at_.pixel().x);
        const auto y = static_cast<std::uint8_t>(at_.pixel().y);
        if (static_cast<std::uint8_t>(x - ball_.anchorX + 1) <= 2 &&
            static_cast<std::uint8_t>(y - ball_.anchorY + 1) <= 2)
            return;
        ball_.anchorX = x;
        ball_.anchorY = y;
        ball_.caught = 0;
    }

    /// A ball that turns on a slope stalls once. One that keeps stalling in the same place is
    /// stuck.
    void stall() {
        const auto now = static_cast<std::uint8_t>(ball_.frames);
        const int stalls = ball_.caught & caughtStalls;
        if (stalls == 0)
            ball_.anchorFrame = now;
        if (stalls != caughtStalls)
            ball_.caught = static_cast<std::uint8_t>(ball_.caught + caughtOneStall);
        else if (static_cast<std::uint8_t>(now - ball_.anchorFrame) >= hole_.constants.stillFrames)
            rest(RestRule::Still);
    }

    void rest(RestRule rule) {
        ball_.status = Outcome::Rest;
        ball_.restRule = rule;
        velocity_ = {};
    }

    /// Takes the next place out of its pixel along the normal's larger axis: over a stair of the mask.
    void snap(int normal) {
        const bool lands = normal >= landsFrom && normal <= landsTo && next_.pixel().y > at_.pixel().y;
        const int quarter = lands ? 1 : (normal + 128) >> 8 & 3;  // right, up, left, down
        const bool vertical = (quarter & 1) != 0;
        const bool forwards = quarter == 0 || quarter == 3;
        std::int64_t& along = vertical ? next_.y : next_.x;
        const std::int64_t pixel = (along >> 16) + (forwards ? 1 : -1);
        if (std::abs(pixel - ((vertical ? at_.y : at_.x) >> 16)) <= 1)
            along = pixel * Fixed::one + (forwards ? snapClearance : Fixed::one - snapClearance);
        else if (vertical)  // That would be two pixels in one substep, so the other axis gives way.
            next_.x = at_.x;
        else
            next_.y = at_.y;
    }

    void report(ContactKind kind, std::size_t index, Surface surface, bool soft, Speed before) {
        observer_.contact({ball_.frames - 1, kind, static_cast<int>(index), surface.material(),
                           surface.normal(), soft, at_.fixed(), next_.fixed(), before.fixed(),
                           velocity_.fixed()});
    }

    Ball& ball_;
    const BakedHole& hole_;
    Observer& observer_;
    bool anyObstacles_ = !hole_.pegs.empty() || !hole_.movers.empty();
    int pegGap_ = 0;  ///< See cullObstacles.
    int moverGap_ = 0;
    unsigned nearPegs_ = 0;
    Place at_;
    Place next_;
    Speed velocity_;
    Speed step_;
    int shift_ = 0;
    int substeps_ = 1;
    int left_ = 0;
    int spare_ = 0;
    int touches_ = 0;
    int contacts_ = 0;
    bool moved_ = false;
    Surface lastSurface_;
    std::array<MoverState, maxMovers> movers_;
};

}  // namespace sixiron
